#include <stdio.h>
#include <string.h>

#define MONEY(p) (p) / 100, (p) % 100

int seats[100], guests[100], owed[100];
char party[100][16], dish[100][16];
int price[100], stock[100], sold[100], dishes;
struct { int table, dish, count, cost, open; } ticket[100];
int tickets, takings;

int find(const char *name) {
    int d = 0;
    while (d < dishes && strcmp(dish[d], name)) d++;
    return d;
}

int in_use(int t) {
    if (!seats[t]) printf("No table %d\n", t);
    else if (!guests[t]) printf("Table %d is empty\n", t);
    return guests[t];
}

void seat(const char *name, int n) {
    for (int t = 1; t < 100; t++)
        if (guests[t] && !strcmp(party[t], name)) { printf("%s is already seated\n", name); return; }
    for (int size = n; size <= 12; size++)
        for (int t = 1; t < 100; t++)
            if (seats[t] == size && !guests[t]) {
                guests[t] = n;
                strcpy(party[t], name);
                printf("%s at table %d\n", name, t);
                return;
            }
    printf("No room for %s\n", name);
}

void bill(int t) {
    for (int k = 1; k <= tickets; k++)
        if (ticket[k].open && ticket[k].table == t) { printf("Table %d is still waiting\n", t); return; }
    int off = owed[t] >= 6000 ? 500 : 0, total = owed[t] - off, tip = 0;
    if (guests[t] >= 6) tip = total / 10 + (total % 10 >= 5);
    total += tip;
    int each = total / guests[t] + (total % guests[t] != 0);
    printf("%s: food %d.%02d, discount %d.%02d, service %d.%02d\n", party[t], MONEY(owed[t]), MONEY(off), MONEY(tip));
    printf("Total %d.%02d, each %d.%02d\n", MONEY(total), MONEY(each));
    takings += total;
    guests[t] = owed[t] = 0;
}

int main(void) {
    char line[100], s[16];
    int t, n, p, k, d;
    while (fgets(line, sizeof line, stdin)) {
        if (sscanf(line, "table %d %d", &t, &n) == 2) {
            if (seats[t]) printf("Table %d exists\n", t);
            else printf("Table %d seats %d\n", t, seats[t] = n);
        } else if (sscanf(line, "dish %15s %d %d", s, &p, &n) == 3) {
            if ((d = find(s)) == dishes) strcpy(dish[dishes++], s);
            price[d] = p;
            stock[d] += n;
            printf("%s costs %d.%02d, %d left\n", s, MONEY(p), stock[d]);
        } else if (sscanf(line, "seat %15s %d", s, &n) == 2) {
            seat(s, n);
        } else if (sscanf(line, "order %d %15s %d", &t, s, &n) == 3) {
            if (!in_use(t)) continue;
            if ((d = find(s)) == dishes) { printf("Unknown dish %s\n", s); continue; }
            if (stock[d] < n) { printf("Only %d %s left\n", stock[d], s); continue; }
            stock[d] -= n;
            k = ++tickets;
            ticket[k].table = t, ticket[k].dish = d, ticket[k].count = n;
            ticket[k].cost = n * price[d], ticket[k].open = 1;
            printf("Ticket %d: %d %s for table %d\n", k, n, s, t);
        } else if (sscanf(line, "cancel %d", &k) == 1) {
            if (!ticket[k].open) { printf("Ticket %d is not waiting\n", k); continue; }
            ticket[k].open = 0;
            stock[ticket[k].dish] += ticket[k].count;
            printf("Cancelled ticket %d\n", k);
        } else if (sscanf(line, "bill %d", &t) == 1) {
            if (in_use(t)) bill(t);
        } else {
            for (k = 1; k <= tickets && !ticket[k].open; k++) {}
            if (k > tickets) { puts("Nothing to cook"); continue; }
            ticket[k].open = 0;
            owed[ticket[k].table] += ticket[k].cost;
            sold[ticket[k].dish] += ticket[k].count;
            printf("Served ticket %d to table %d\n", k, ticket[k].table);
        }
    }
    int top = 0;
    for (d = 1; d < dishes; d++)
        if (sold[d] > sold[top] || (sold[d] == sold[top] && strcmp(dish[d], dish[top]) < 0)) top = d;
    printf("Takings %d.%02d\n", MONEY(takings));
    if (sold[top]) printf("Favourite %s (%d)\n", dish[top], sold[top]);
    else puts("Nothing served");
    return 0;
}
