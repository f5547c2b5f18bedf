#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HMS(t) (t) / 3600, (t) / 60 % 60, (t) % 60

/* time is 0 while there is no result, and -1 after dropping out. */
struct runner { int bib, time; char name[24], cat[3], club[16]; } r[32];
struct team { char *club; int size, total; } team[32];
int n, teams;

struct runner *find(int bib) {
    for (int i = 0; i < n; i++) if (r[i].bib == bib) return &r[i];
    return NULL;
}

int by_time(const void *a, const void *b) {
    const struct runner *x = a, *y = b;
    return x->time != y->time ? x->time - y->time : x->bib - y->bib;
}

int by_total(const void *a, const void *b) {
    const struct team *x = a, *y = b;
    return x->total != y->total ? x->total - y->total : strcmp(x->club, y->club);
}

int read_time(const char *text) {
    return atoi(text) * 3600 + atoi(text + 2) * 60 + atoi(text + 5);
}

int main(void) {
    int count, age, bib, done = 0, out = 0;
    char word[16], extra[16];
    scanf("%d", &count);
    while (count--) {
        struct runner *p = &r[n];
        scanf("%d;%23[^;];%c;%d;%15s", &p->bib, p->name, &p->cat[0], &age, p->club);
        p->cat[1] = age < 40 ? 'S' : age < 60 ? 'V' : 'G';
        if (find(p->bib)) printf("Duplicate bib %d\n", p->bib);
        else if (age < 18) printf("%s is too young\n", p->name);
        else n++;
    }
    printf("Registered: %d\n", n);
    while (scanf("%d %15s", &bib, word) == 2) {
        struct runner *p = find(bib);
        if (word[0] == 'P') scanf("%15s", extra);
        if (!p) printf("Unknown bib %d\n", bib);
        else if (word[0] == 'P') {
            if (p->time <= 0) { printf("%s has not finished\n", p->name); continue; }
            p->time += read_time(extra);
            printf("%s now has %d:%02d:%02d\n", p->name, HMS(p->time));
        } else if (p->time != 0) printf("%s already has a result\n", p->name);
        else if (word[0] == 'D' || read_time(word) > 21600) {
            p->time = -1, out++;
            printf("%s %s\n", p->name, word[0] == 'D' ? "dropped out" : "missed the cut-off");
        } else {
            p->time = read_time(word), done++;
            printf("%s finished in %s\n", p->name, word);
        }
    }
    qsort(r, n, sizeof *r, by_time);
    for (int i = n - done; i < n; i++) {
        int place = 1, star = 1, pace = (int)(r[i].time / 42.195 + 0.5), k = 0;
        for (int j = n - done; r[j].time < r[i].time; j++) {
            place++;
            if (!strcmp(r[j].cat, r[i].cat)) star = 0;
        }
        printf("%d. %s %s %d:%02d:%02d ", place, r[i].name, r[i].cat, HMS(r[i].time));
        printf("%d:%02d/km%s\n", pace / 60, pace % 60, star ? " *" : "");
        if (r[i].club[0] == '-') continue;
        while (k < teams && strcmp(team[k].club, r[i].club)) k++;
        if (k == teams) team[teams++].club = r[i].club;
        if (++team[k].size <= 2) team[k].total += r[i].time;
    }
    qsort(team, teams, sizeof *team, by_total);
    for (int k = 0; k < teams; k++)
        if (team[k].size >= 2) printf("Team %s %d:%02d:%02d\n", team[k].club, HMS(team[k].total));
    printf("Finished %d, dropped out %d, no result %d\n", done, out, n - done - out);
    return 0;
}
