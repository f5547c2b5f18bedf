#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct item { char name[48]; int id, min; } items[100];
struct lot { int id, left, cost, last; } lots[100];
int n, nlots, ids;

struct item *get(char *s) {
    for (int i = 0; i < n; i++)
        if (!strcmp(items[i].name, s)) return &items[i];
    return NULL;
}
/* The units of one item, or of all items if p is NULL. */
int stock(struct item *p) {
    int sum = 0;
    for (int i = 0; i < nlots; i++)
        if (!p || lots[i].id == p->id) sum += lots[i].left;
    return sum;
}
int take_one(struct item *p) {
    struct lot *best = NULL;
    for (struct lot *l = lots; l < lots + nlots; l++)
        if (l->id == p->id && l->left > 0 && (!best || l->last < best->last)) best = l;
    best->left--;
    return best->cost;
}
int by_name(const void *a, const void *b) {
    return strcmp(((const struct item *)a)->name, ((const struct item *)b)->name);
}

int main(void) {
    char line[200], s[48], t[48];
    int x, y, z, day = 1, sales = 0, waste = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (sscanf(line, "wait|%d", &x) == 1) {
            day += x;
            y = z = 0;
            for (int i = 0; i < nlots; i++)
                if (lots[i].last < day) {
                    y += lots[i].left;
                    z += lots[i].left * lots[i].cost;
                    lots[i].left = 0;
                }
            waste += z;
            printf("Day %d: discarded %d worth %d\n", day, y, z);
            continue;
        }
        if (!strncmp(line, "reorder", 7)) {
            int any = 0;
            for (x = 400; x > 0; x -= 10)
                for (struct item *p = items; p < items + n; p++)
                    if (stock(p) < p->min && (2 * p->min - stock(p) + 9) / 10 * 10 == x) {
                        printf("Order %d %s\n", x, p->name);
                        any = 1;
                    }
            if (!any) puts("Nothing to order");
            continue;
        }
        sscanf(line, "%*[a-z]|%47[a-z ]", s);
        struct item *p = get(s);
        if (sscanf(line, "item|%*[^|]|%d", &x) == 1) {
            if (p) printf("Already listed: %s\n", s);
            else {
                strcpy(items[n].name, s);
                items[n].id = ids++;
                items[n++].min = x;
                printf("Listed %s\n", s);
            }
        } else if (!p) printf("Unknown item: %s\n", s);
        else if (sscanf(line, "receive|%*[^|]|%d|%d|%d", &x, &y, &z) == 3) {
            int space = 500 - stock(NULL);
            if (z < day) puts("Already expired");
            else if (x > space) printf("No space: only %d free\n", space);
            else {
                lots[nlots++] = (struct lot){p->id, x, y, z};
                printf("%s: %d in stock\n", s, stock(p));
            }
        } else if (sscanf(line, "ship|%*[^|]|%d", &x) == 1) {
            int had = stock(p), sum = 0;
            if (had < x) { printf("Not enough %s: short by %d\n", s, x - had); continue; }
            for (int i = 0; i < x; i++) sum += take_one(p);
            sum += x >= 50 ? (sum + 9) / 10 : (sum + 4) / 5;
            sales += sum;
            printf("Shipped %d %s for %d\n", x, s, sum);
            if (had >= p->min && had - x < p->min) printf("Low stock: %s\n", s);
        } else if (sscanf(line, "rename|%*[^|]|%47[a-z ]", t) == 1) {
            if (get(t)) printf("Already listed: %s\n", t);
            else {
                strcpy(p->name, t);
                printf("Renamed %s to %s\n", s, t);
            }
        } else if (stock(p)) printf("Still in stock: %s\n", s);
        else {
            *p = items[--n];
            printf("Dropped %s\n", s);
        }
        qsort(items, n, sizeof items[0], by_name);
    }
    for (struct item *p = items; p < items + n; p++) {
        int worth = 0;
        for (int i = 0; i < nlots; i++)
            if (lots[i].id == p->id) worth += lots[i].left * lots[i].cost;
        printf("%s: %d units worth %d\n", p->name, stock(p), worth);
    }
    printf("Sales %d, waste %d\n", sales, waste);
    return 0;
}
