#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct acc { char name[16]; char type; long bal; int count; } all[64];
int n;

struct acc *get(char *s) {
    for (int i = 0; i < n; i++)
        if (!strcmp(all[i].name, s)) return &all[i];
    return NULL;
}
long room(struct acc *p) { return p->type == 'C' ? p->bal + 200 : p->bal; }
int cmp(const void *x, const void *y) {
    const struct acc *p = x, *q = y;
    return p->bal == q->bal ? strcmp(p->name, q->name) : p->bal < q->bal ? 1 : -1;
}

int main(void) {
    char line[4000], s[16], t[16], c;
    long x, sum = 0;
    int month = 1;
    struct acc *p, *q;
    scanf("%3999s", line);
    for (char *w = strtok(line, ","); w; w = strtok(NULL, ",")) {
        if (sscanf(w, "open:%[a-z]:%c:%ld", s, &c, &x) == 3) {
            if (get(s)) printf("Account exists: %s\n", s);
            else if (c == 'S' && x < 100) puts("Opening deposit too small");
            else {
                p = &all[n++];
                strcpy(p->name, s); p->type = c; p->bal = x; p->count = 0;
                printf("Opened %s with %ld\n", s, x);
            }
        } else if (w[0] == 'm') {
            long up = 0, down = 0;
            for (p = all; p < all + n; p++) {
                p->count = 0;
                if (p->bal < 0) { x = (9 - p->bal) / 10; down += x; p->bal -= x; }
                if (p->type == 'S') { x = p->bal * (p->bal > 4999 ? 3 : 2) / 100; up += x; p->bal += x; }
            }
            printf("Month %d: interest %ld, charges %ld\n", month++, up, down);
        } else {
            sscanf(w, "%*[a-z]:%[a-z]:%ld", s, &x);
            if (!(p = get(s))) printf("No such account: %s\n", s);
            else if (w[0] == 'd') printf("%s: %ld\n", s, p->bal += x);
            else if (w[0] == 'w') {
                int fee = p->count < 2 ? 0 : p->type == 'C' ? 2 : 5;
                if (x > 500) puts("Over limit");
                else if (x + fee > room(p)) puts("Insufficient funds");
                else { p->count++; printf("%s: %ld (fee %d)\n", s, p->bal -= x + fee, fee); }
            } else if (w[0] == 's') {
                sscanf(w, "send:%*[a-z]:%[a-z]:%ld", t, &x);
                long cost = x > 999 ? x + x / 100 : x;
                if (!(q = get(t))) printf("No such account: %s\n", t);
                else if (p == q) puts("Same account");
                else if (cost > room(p)) puts("Insufficient funds");
                else { p->bal -= cost; q->bal += x; printf("Sent %ld (fee %ld)\n", x, cost - x); }
            } else if (p->bal < 0) printf("Cannot close %s\n", s);
            else { printf("Closed %s, paid %ld\n", s, p->bal); *p = all[--n]; }
        }
    }
    qsort(all, n, sizeof all[0], cmp);
    for (p = all; p < all + n; p++) { printf("%s %c %ld\n", p->name, p->type, p->bal); sum += p->bal; }
    printf("Bank holds %ld\n", sum);
    return 0;
}
