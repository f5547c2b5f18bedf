#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MONEY(p) (p) / 100, (p) % 100

struct category { char name[16]; int budget, spent; } cat[64], sorted[64];
struct step { struct category *on; int amount, before; } steps[64];
int cats, depth, cash, savings, month;

int read_money(void) {
    double x;
    scanf("%lf", &x);
    return (int)(x * 100 + 0.5);
}

struct category *read_category(void) {
    int i = 0;
    scanf("%15s", cat[cats].name);
    while (strcmp(cat[i].name, cat[cats].name)) i++;
    if (i == cats) cats++;
    return &cat[i];
}

int compare(const void *a, const void *b) {
    const struct category *x = a, *y = b;
    return x->spent != y->spent ? y->spent - x->spent : strcmp(x->name, y->name);
}

void report(void) {
    int sum = 0;
    for (int i = 0; i < cats; i++) sorted[i] = cat[i], sum += cat[i].spent;
    qsort(sorted, cats, sizeof *sorted, compare);
    if (!sum) puts("No spending");
    for (struct category *c = sorted; c < sorted + cats && c->spent; c++)
        printf("%s %d.%02d %d%%\n", c->name, MONEY(c->spent), (c->spent * 100 + sum / 2) / sum);
}

int main(void) {
    int choice;
    puts("1 Add 2 Spend 3 Budget 4 Undo 5 Report 6 New month 0 Quit");
    while (scanf("%d", &choice) == 1 && choice) {
        struct category *c = choice == 2 || choice == 3 ? read_category() : NULL;
        int x = choice <= 3 ? read_money() : 0;
        if (choice == 1) {
            if (cash + x > 50000) { puts("Wallet full"); continue; }
            steps[depth++] = (struct step){NULL, x, cash};
            cash += x;
            printf("Balance %d.%02d\n", MONEY(cash));
        } else if (choice == 2) {
            int over = c->budget ? c->spent + x - c->budget : 0, back = x >= 5000 ? x / 50 : 0;
            if (x > cash) { puts("Not enough money"); continue; }
            if (over > 0) { printf("Over budget by %d.%02d\n", MONEY(over)); continue; }
            steps[depth++] = (struct step){c, x, cash};
            cash -= x - back;
            c->spent += x;
            printf("Balance %d.%02d, cashback %d.%02d\n", MONEY(cash), MONEY(back));
            if (c->budget && c->spent * 10 >= c->budget * 8) printf("Warning: %s\n", c->name);
        } else if (choice == 3) {
            if (c->spent > x) { printf("Already spent %d.%02d\n", MONEY(c->spent)); continue; }
            c->budget = x;
            printf("Budget for %s is %d.%02d\n", c->name, MONEY(x));
        } else if (choice == 4) {
            if (!depth) { puts("Nothing to undo"); continue; }
            struct step s = steps[--depth];
            cash = s.before;
            if (s.on) s.on->spent -= s.amount;
            printf("Undone, balance %d.%02d\n", MONEY(cash));
        } else if (choice == 5) {
            report();
        } else if (choice == 6) {
            x = cash / 1000 * 100;
            cash -= x, savings += x, depth = 0;
            for (int i = 0; i < cats; i++) cat[i].spent = 0;
            printf("Month %d closed, saved %d.%02d\n", ++month, MONEY(x));
        } else {
            puts("Invalid choice");
        }
    }
    printf("Goodbye: balance %d.%02d, savings %d.%02d\n", MONEY(cash), MONEY(savings));
    return 0;
}
