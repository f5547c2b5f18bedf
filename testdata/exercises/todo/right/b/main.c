#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { GONE, OPEN, DONE };
char title[100][40], small[100][40];
int state[100], pri[100], due[100], moved[100], top, day = 1, points;

int number(void) {
    int n = 0;
    scanf("%d", &n);
    return n;
}
void words(char *plain, char *lower) {
    scanf(" %39[^\n]", plain);
    do *lower++ = tolower(*plain); while (*plain++);
}
void show(int i) {
    printf("#%d %s (p%d, day %d)", i, title[i], pri[i], due[i]);
    puts(state[i] == DONE ? " DONE" : due[i] < day ? " OVERDUE" : "");
}
int usable(int i) {
    if (state[i] == GONE) puts("No such task");
    if (state[i] == DONE) puts("Already done");
    return state[i] == OPEN;
}

int main(void) {
    char s[40], low[40];
    int c;
    puts("1 Add, 2 Finish, 3 Delete, 4 Postpone, 5 List, 6 Search, 7 Next day, 0 Quit");
    while ((c = number())) {
        int i, n = 0, m = 0;
        if (c == 1) {
            words(s, low);
            int p = number(), d = number();
            for (i = 1; i <= top; i++) n += state[i] == OPEN && !strcmp(small[i], low);
            if (p < 1 || p > 3) puts("Invalid priority");
            else if (d < day) puts("Day has passed");
            else if (n) puts("Duplicate task");
            else {
                state[++top] = OPEN;
                strcpy(title[top], s);
                strcpy(small[top], low);
                pri[top] = p;
                due[top] = d;
                printf("Added #%d\n", top);
            }
        } else if (c == 2) {
            if (!usable(i = number())) continue;
            n = (4 - pri[i]) * 5 / (due[i] < day ? 2 : 1);
            points += n;
            state[i] = DONE;
            printf("Finished #%d, %d points\n", i, n);
        } else if (c == 3) {
            i = number();
            if (state[i] == GONE) puts("No such task");
            else printf("Deleted %s\n", title[i]);
            state[i] = GONE;
        } else if (c == 4) {
            i = number();
            n = number();
            if (!usable(i)) continue;
            if (++moved[i] > 2) { puts("Postponed too often"); continue; }
            if (due[i] < day) due[i] = day;
            due[i] += n;
            printf("#%d now due on day %d\n", i, due[i]);
        } else if (c == 5) {
            for (int d = 1; d < 400; d++)
                for (int p = 1; p <= 3; p++)
                    for (i = 1; i <= top; i++)
                        if (state[i] == OPEN && due[i] == d && pri[i] == p) { show(i); n++; }
            if (!n) puts("Nothing to do");
        } else if (c == 6) {
            words(s, low);
            for (i = 1; i <= top; i++)
                if (state[i] != GONE && strstr(small[i], low)) { show(i); n++; }
            if (!n) puts("No matches");
        } else if (c == 7) {
            day++;
            for (i = 1; i <= top; i++) {
                n += state[i] == OPEN && due[i] == day;
                m += state[i] == OPEN && due[i] < day;
            }
            printf("Day %d: %d due, %d overdue\n", day, n, m);
        } else puts("Invalid choice");
    }
    int count[3] = {0};
    for (int i = 1; i <= top; i++) count[state[i]]++;
    printf("Goodbye: %d open, %d done, %d points\n", count[OPEN], count[DONE], points);
    return 0;
}
