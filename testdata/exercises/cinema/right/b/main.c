#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char who[150][16], kind[150];
int paid[150], R, S, cash;

int place(char *s) {
    int r = s[0] - 'A', n = atoi(s + 1);
    return r >= R || n > S ? -1 : r * S + n - 1;
}
int held(char *name) {
    int n = 0;
    for (int i = 0; i < R * S; i++) n += !strcmp(who[i], name);
    return n;
}
int fare(int i, char k) {
    int p = i < S ? 625 : i / S == R - 1 ? 1195 : 850;
    return k == 'C' ? (p + 1) / 2 : k == 'S' ? p - 200 : p;
}
void give(int i, char *name, char k, int p) {
    strcpy(who[i], name);
    kind[i] = k;
    paid[i] = p;
}
void group(char *name, int n) {
    if (held(name) + n > 6) { puts("Too many seats"); return; }
    for (int r = R - 1; r >= 0; r--)
        for (int c = 0; c + n <= S; c++) {
            int k = 0, at = r * S + c;
            while (k < n && !who[at + k][0]) k++;
            if (k < n) continue;
            int p = fare(at, 'A');
            if (n >= 4) p = p - p / 10;
            for (k = 0; k < n; k++) give(at + k, name, 'A', p);
            cash += n * p;
            printf("%s booked %c%d-%c%d for %.2f\n", name, 'A' + r, c + 1, 'A' + r, c + n, n * p / 100.0);
            return;
        }
    printf("No room for %d\n", n);
}

int main(void) {
    char line[100], op[16], name[16], x[16], y[16];
    scanf("%d %d ", &R, &S);
    while (fgets(line, sizeof line, stdin)) {
        sscanf(line, "%s %s %s %s", op, name, x, y);
        if (!strcmp(op, "MAP")) {
            for (int i = 0; i < R * S; i++) {
                if (i % S == 0) printf("%c ", 'A' + i / S);
                putchar(who[i][0] ? kind[i] : '.');
                if (i % S == S - 1) putchar('\n');
            }
        } else if (op[0] == 'L') {
            printf(held(name) ? "%s:" : "%s has no seats", name);
            for (int i = 0; i < R * S; i++)
                if (!strcmp(who[i], name)) printf(" %c%d", 'A' + i / S, i % S + 1);
            putchar('\n');
        } else if (op[0] == 'G') {
            group(name, atoi(x));
        } else {
            int i = place(x), j = op[0] == 'M' ? place(y) : 0;
            if (i < 0 || j < 0) puts("No such seat");
            else if (op[0] == 'B') {
                if (who[i][0]) puts("Seat taken");
                else if (held(name) >= 6) puts("Too many seats");
                else {
                    give(i, name, y[0], fare(i, y[0]));
                    cash += paid[i];
                    printf("%s booked %s for %.2f\n", name, x, paid[i] / 100.0);
                }
            } else if (strcmp(who[i], name)) puts("Not your seat");
            else if (op[0] == 'C') {
                int back = paid[i] * 3 / 4;
                cash -= back;
                who[i][0] = 0;
                printf("%s refunded %.2f\n", name, back / 100.0);
            } else if (who[j][0]) puts("Seat taken");
            else {
                int more = fare(j, kind[i]) - paid[i];
                if (more < 0) more = 0;
                give(j, name, kind[i], paid[i] + more);
                who[i][0] = 0;
                cash += more;
                printf("%s moved to %s, extra %.2f\n", name, y, more / 100.0);
            }
        }
    }
    int n = R * S - held(""), top = -1;
    printf("Sold %d of %d (%d%%)\nTakings %.2f\n", n, R * S, (1000 * n / (R * S) + 5) / 10, cash / 100.0);
    for (int i = 0; i < R * S; i++) {
        if (!who[i][0]) continue;
        int lead = top < 0 ? 1 : held(who[i]) - held(who[top]);
        if (lead > 0 || (lead == 0 && strcmp(who[i], who[top]) < 0)) top = i;
    }
    if (top >= 0) printf("Best customer: %s\n", who[top]);
    return 0;
}
