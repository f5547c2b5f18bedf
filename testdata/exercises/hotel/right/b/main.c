#include <stdio.h>
#include <string.h>

enum { NONE, BOOKED, STAYING };
struct guest { char name[16]; int state, room, from, to, cost, extras, visits; } g[100];
int n, beds[1000], price[1000];

struct guest *read_guest(void) {
    scanf("%15s", g[n].name);
    int i = 0;
    while (strcmp(g[i].name, g[n].name)) i++;
    if (i == n) n++;
    return &g[i];
}
int clash(int r, int from, int to) {
    for (int i = 0; i < n; i++)
        if (g[i].state != NONE && g[i].room == r && !(to <= g[i].from || from >= g[i].to)) return 1;
    return 0;
}
struct guest *staying_in(int r) {
    for (int i = 0; i < n; i++)
        if (g[i].state == STAYING && g[i].room == r) return &g[i];
    return NULL;
}
int cost(int r, int from, int to) {
    int sum = 0;
    for (int d = from; d < to; d++) sum += d % 7 >= 5 ? price[r] * 5 / 4 : price[r];
    return to - from < 7 ? sum : sum - sum / 10;
}

int main(void) {
    char op[16];
    int r, x, y, k, total = 0;
    struct guest *p;
    while (scanf("%15s", op) == 1) {
        if (!strcmp(op, "room")) {
            scanf("%d %d %d", &r, &x, &y);
            printf("Room %d %s\n", r, beds[r] ? "exists" : "added");
            if (!beds[r]) { beds[r] = x; price[r] = y; }
        } else if (!strcmp(op, "book")) {
            p = read_guest();
            scanf("%d %d %d %d", &r, &x, &y, &k);
            if (p->state != NONE) printf("%s already has a booking\n", p->name);
            else if (!beds[r]) printf("No room %d\n", r);
            else if (y <= x) puts("Bad dates");
            else if (k > beds[r]) puts("Room too small");
            else if (clash(r, x, y)) puts("Room taken");
            else {
                p->state = BOOKED; p->room = r; p->from = x; p->to = y;
                p->cost = cost(r, x, y);
                p->extras = 0;
                printf("Booked %s in %d for %d\n", p->name, r, p->cost);
            }
        } else if (!strcmp(op, "find")) {
            int best = 0;
            scanf("%d %d %d", &x, &y, &k);
            for (r = 1; r < 1000; r++)
                if (beds[r] >= k && !clash(r, x, y) && (!best || price[r] < price[best])) best = r;
            if (y <= x) puts("Bad dates");
            else if (!best) puts("Nothing free");
            else printf("Try %d at %d\n", best, cost(best, x, y));
        } else if (!strcmp(op, "charge")) {
            scanf("%d %d", &r, &x);
            if (!beds[r]) printf("No room %d\n", r);
            else if (!(p = staying_in(r))) puts("Room empty");
            else printf("%s owes %d in extras\n", p->name, p->extras += x);
        } else {
            p = read_guest();
            if (op[0] == 'c') scanf("%d", &x);
            if (p->state == NONE) printf("No booking for %s\n", p->name);
            else if (op[0] == 'l') {
                if (p->state != STAYING) { printf("%s has not arrived\n", p->name); continue; }
                if (p->visits++ >= 2) p->extras = p->extras > 20 ? p->extras - 20 : 0;
                total += p->cost + p->extras;
                p->state = NONE;
                printf("%s pays %d\n", p->name, p->cost + p->extras);
            } else if (p->state == STAYING) printf("%s has already arrived\n", p->name);
            else if (op[0] == 'c') {
                int fee = x + 7 <= p->from ? 0 : x < p->from ? (p->cost + 1) / 2 : p->cost;
                total += fee;
                p->state = NONE;
                printf("Cancelled %s, fee %d\n", p->name, fee);
            } else if (staying_in(p->room)) puts("Room occupied");
            else {
                p->state = STAYING;
                printf("Welcome %s, room %d\n", p->name, p->room);
            }
        }
    }
    for (x = 1; x <= 365; x++)
        for (r = 1; r < 1000; r++)
            for (p = g; beds[r] && p < g + n; p++)
                if (p->state != NONE && p->from == x && p->room == r)
                    printf("%s %d %d-%d %s\n", p->name, r, x, p->to, p->state == STAYING ? "staying" : "booked");
    printf("Takings %d\n", total);
    return 0;
}
