#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct club { char name[16], form[44]; int games, w, d, l, gf, ga, pts, run, best; } club[80];
int clubs, met[80][80], home[80][80], away[80][80];

int find(const char *s) {
    for (int i = 0; i < clubs; i++)
        if (!strcmp(club[i].name, s)) return i;
    return -1;
}

int enter(const char *s) {
    if (find(s) < 0) strcpy(club[clubs++].name, s);
    return find(s);
}

void update(struct club *c, int f, int a) {
    c->gf += f;
    c->ga += a;
    c->form[c->games++] = f > a ? 'W' : f == a ? 'D' : 'L';
    if (f > a) { c->w++; c->pts += 3; }
    else if (f == a) { c->d++; c->pts++; }
    else { c->l++; c->pts += f > 2 && a == f + 1; }
    c->run = f < a ? 0 : c->run + 1;
    if (c->run > c->best) c->best = c->run;
}

/* One number that orders clubs by points, then goal difference, then goals scored. */
long long key(const struct club *c) { return c->pts * 10000000LL + (c->gf - c->ga) * 1000 + c->gf; }

int order(const void *p, const void *q) {
    const struct club *a = p, *b = q;
    return key(a) > key(b) ? -1 : key(a) < key(b) ? 1 : strcmp(a->name, b->name);
}

void table(void) {
    struct club t[80];
    memcpy(t, club, sizeof t);
    qsort(t, clubs, sizeof t[0], order);
    if (!clubs) puts("No teams");
    for (int i = 0; i < clubs; i++) {
        struct club *c = &t[i];
        int first = i;
        while (first > 0 && key(&t[first - 1]) == key(c)) first--;
        printf("%d. %s %dw %dd %dl %d:%d %s%d %dpts\n", first + 1, c->name, c->w, c->d, c->l, c->gf, c->ga,
               c->gf > c->ga ? "+" : "", c->gf - c->ga, c->pts);
    }
}

int main(void) {
    int n, x, y;
    char line[64], op[16], s[16], t[16];
    scanf("%d", &n);
    for (int k = 1; k <= n; k++) {
        scanf(" %15[^;];%15[^;];%d;%d", s, t, &x, &y);
        if (!strcmp(s, t)) { printf("Result %d: a team cannot play itself\n", k); continue; }
        int a = enter(s), b = enter(t);
        if (met[a][b]) { printf("Result %d: already played\n", k); continue; }
        met[a][b] = 1;
        home[a][b] = x;
        away[b][a] = y;
        update(&club[a], x, y);
        update(&club[b], y, x);
    }
    while (scanf("%63s", line) == 1) {
        sscanf(line, "%15[^;];%15[^;];%15s", op, s, t);
        if (op[0] == 'T') { table(); continue; }
        int a = find(s);
        if (a < 0) { printf("Unknown team: %s\n", s); continue; }
        struct club *c = &club[a];
        if (op[0] == 'F') {
            printf("%s: ", s);
            for (int i = 1; i <= 5 && i <= c->games; i++) putchar(c->form[c->games - i]);
            putchar('\n');
        } else if (op[0] == 'R') {
            printf("%s: %d unbeaten\n", s, c->best);
        } else if (op[0] == 'D') {
            c->pts -= atoi(t);
            printf("%s now has %dpts\n", s, c->pts);
        } else {
            int b = find(t);
            if (b < 0) { printf("Unknown team: %s\n", t); continue; }
            if (!met[a][b] && !met[b][a]) { puts("Never met"); continue; }
            x = home[a][b] + away[a][b];
            y = home[b][a] + away[b][a];
            printf("%s %d-%d %s", s, x, y, t);
            if (x == y && away[a][b] != away[b][a]) printf(" (%s on away goals)", away[a][b] > away[b][a] ? s : t);
            putchar('\n');
        }
    }
    return 0;
}
