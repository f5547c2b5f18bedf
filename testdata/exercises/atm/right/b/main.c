#include <stdio.h>
#include <string.h>

struct card { int id; char pin[8]; int balance, fails, today, n, log[64]; };
struct card cards[3] = {{1001, "4321", 500}, {1002, "1111", 1200}, {1003, "9070", 60}};
struct card *cur;
int n50 = 4, n20 = 20;

int no_card(void) {
    if (!cur) puts("No card");
    return !cur;
}

void insert(void) {
    int id;
    char pin[8];
    scanf("%d %7s", &id, pin);
    if (cur) { puts("Card already inserted"); return; }
    if (id < 1001 || id > 1003) { puts("Unknown card"); return; }
    struct card *c = &cards[id - 1001];
    if (c->fails < 3 && !strcmp(pin, c->pin)) {
        c->fails = 0;
        cur = c;
        printf("Hello %d\n", id);
    } else if (++c->fails >= 3) puts("Card blocked");
    else printf("Wrong PIN, %d left\n", 3 - c->fails);
}

void withdraw(void) {
    int x, a = -1, b = 0;
    scanf("%d", &x);
    if (no_card()) return;
    int debit = x + (x < 50 ? 2 : 0);
    for (int i = 0; i <= n50; i++)
        for (int j = 0; j <= n20; j++)
            if (50 * i + 20 * j == x) { a = i; b = j; }
    if (cur->today + x > 300) puts("Daily limit");
    else if (cur->balance < debit) puts("Insufficient funds");
    else if (a < 0) printf("Cannot make %d\n", x);
    else {
        n50 -= a;
        n20 -= b;
        cur->today += x;
        cur->balance -= debit;
        cur->log[cur->n++] = -debit;
        printf("Paid %d x 50, %d x 20, balance %d\n", a, b, cur->balance);
    }
}

void deposit(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    if (no_card()) return;
    if (!a && !b) puts("No notes");
    else if (a + b > 10) puts("Too many notes");
    else {
        int x = 50 * a + 20 * b;
        n50 += a;
        n20 += b;
        cur->balance += x;
        cur->log[cur->n++] = x;
        printf("Deposited %d, balance %d\n", x, cur->balance);
    }
}

void change_pin(void) {
    char p[8], q[8];
    scanf("%7s %7s", p, q);
    if (no_card()) return;
    if (strcmp(p, q)) puts("PINs differ");
    else if (!strcmp(p, cur->pin)) puts("PIN unchanged");
    else if (p[0] == p[1] && p[1] == p[2] && p[2] == p[3]) puts("PIN too simple");
    else {
        strcpy(cur->pin, p);
        puts("PIN changed");
    }
}

int main(void) {
    int choice;
    puts("1 Insert card, 2 Withdraw, 3 Deposit, 4 Statement, 5 Change PIN, 6 Return card, 0 Quit");
    while (scanf("%d", &choice) == 1 && choice != 0) {
        switch (choice) {
        case 1: insert(); break;
        case 2: withdraw(); break;
        case 3: deposit(); break;
        case 4:
            if (no_card()) break;
            for (int i = 1; i <= 3 && i <= cur->n; i++) printf("%+d\n", cur->log[cur->n - i]);
            printf("Balance %d\n", cur->balance);
            break;
        case 5: change_pin(); break;
        case 6:
            if (no_card()) break;
            printf("Goodbye %d\n", cur->id);
            cur = NULL;
            break;
        default: puts("Invalid choice");
        }
    }
    if (cur) printf("Goodbye %d\n", cur->id);
    printf("Notes left: %d x 50, %d x 20\n", n50, n20);
    return 0;
}
