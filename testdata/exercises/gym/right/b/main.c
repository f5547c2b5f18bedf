#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IS(word) (!strcmp(op, word))
#define PLACE (-1)

/* spot[c] is 0 for nothing, PLACE for a place, or the position on the waiting list of class c. */
struct member { char name[16], plan; int credits, visits, spot[80]; } mem[80];
struct lesson { char name[16]; int hour, free, waiting, cost; } les[80];
int members, lessons;

int by_name(const void *a, const void *b) { return strcmp(a, b); }

int by_visits(const void *a, const void *b) {
    const struct member *x = a, *y = b;
    return x->visits != y->visits ? y->visits - x->visits : strcmp(x->name, y->name);
}

int find_class(const char *name) {
    for (int c = 0; c < lessons; c++) if (!strcmp(les[c].name, name)) return c;
    return -1;
}

void drop(struct member *m, int c) {
    int was = m->spot[c];
    m->spot[c] = 0;
    if (!les[c].waiting) { les[c].free++; return; }
    les[c].waiting--;
    for (struct member *o = mem; o < mem + members; o++)
        if (o->spot[c] > 0 && o->spot[c] > was && --o->spot[c] == 0) {
            o->spot[c] = PLACE;
            printf("%s moves into %s\n", o->name, les[c].name);
        }
}

void book(struct member *m, int c) {
    int held = 0, busy = 0;
    for (int k = 0; k < lessons; k++) if (m->spot[k]) { held++; busy |= les[k].hour == les[c].hour; }
    if (m->spot[c]) printf("%s already holds %s\n", m->name, les[c].name);
    else if (busy) printf("%s is busy\n", m->name);
    else if (held >= 2 + (m->plan == 'P')) printf("%s holds too many\n", m->name);
    else if (m->credits < les[c].cost) printf("%s needs more credits\n", m->name);
    else if (les[c].waiting == 3) printf("%s is full\n", les[c].name);
    else if (les[c].free) {
        m->credits -= les[c].cost, m->spot[c] = PLACE, les[c].free--;
        printf("%s booked %s\n", m->name, les[c].name);
    } else {
        int at = ++les[c].waiting;
        for (int i = 0; i < members; i++)
            if (m->plan == 'P' && mem[i].plan == 'B' && mem[i].spot[c] > 0) mem[i].spot[c]++, at--;
        m->credits -= les[c].cost, m->spot[c] = at;
        printf("%s waits for %s at position %d\n", m->name, les[c].name, at);
    }
}

void show(int c) {
    int n = 0;
    printf("%s:", les[c].name);
    for (int i = 0; i < members; i++) if (mem[i].spot[c] == PLACE) printf(" %s", mem[i].name), n++;
    printf("%s; waiting:", n ? "" : " -");
    for (int at = 1; at <= 3; at++)
        for (int i = 0; i < members; i++) if (mem[i].spot[c] == at) printf(" %s", mem[i].name);
    puts(les[c].waiting ? "" : " -");
}

void run(int c) {
    int n = 0;
    for (int i = 0; i < members; i++) {
        if (mem[i].spot[c] == PLACE) mem[i].visits++, n++;
        if (mem[i].spot[c] > 0) mem[i].credits += les[c].cost;
        mem[i].spot[c] = 0;
    }
    printf("%s ran with %d, turned away %d\n", les[c].name, n, les[c].waiting);
    les[c].name[0] = 0;
}

void leave(struct member *m) {
    printf("Goodbye %s\n", m->name);
    for (;;) {
        int c = -1;
        for (int k = 0; k < lessons; k++) if (m->spot[k] && (c < 0 || strcmp(les[k].name, les[c].name) < 0)) c = k;
        if (c < 0) break;
        drop(m, c);
    }
    *m = mem[--members];
}

int main(void) {
    char text[64], op[16], a[16], b[16];
    while (scanf("%63[^,\n],", text) == 1) {
        int size = 0;
        sscanf(text, "%15[^:]:%15[^:]:%15[^:]:%d", op, a, b, &size);
        qsort(mem, members, sizeof *mem, by_name);
        struct member *m = bsearch(a, mem, members, sizeof *mem, by_name);
        int c = find_class(IS("book") || IS("cancel") ? b : a);
        if (IS("join")) {
            if (m) { printf("%s is already a member\n", a); continue; }
            m = &mem[members++];
            *m = (struct member){.plan = b[0], .credits = b[0] == 'P' ? 10 : 5};
            printf("Welcome %s, %d credits\n", strcpy(m->name, a), m->credits);
        } else if (IS("class")) {
            if (c >= 0) { printf("%s already exists\n", a); continue; }
            int h = atoi(b);
            les[lessons] = (struct lesson){.hour = h, .free = size, .cost = h > 16 && h < 20 ? 3 : 2};
            printf("Added %s at %02d:00\n", strcpy(les[lessons++].name, a), h);
        } else if (IS("run") || IS("show")) {
            if (c < 0) printf("No class %s\n", a);
            else if (IS("run")) run(c);
            else show(c);
        } else if (!m) printf("No member %s\n", a);
        else if (IS("buy")) printf("%s has %d credits\n", a, m->credits += atoi(b) + atoi(b) / 10);
        else if (IS("leave")) leave(m);
        else if (c < 0) printf("No class %s\n", b);
        else if (IS("book")) book(m, c);
        else if (!m->spot[c]) printf("%s does not hold %s\n", a, b);
        else {
            int back = les[c].cost - (m->plan == 'B' && m->spot[c] == PLACE);
            m->credits += back;
            printf("%s cancelled %s, refund %d\n", a, b, back);
            drop(m, c);
        }
    }
    qsort(mem, members, sizeof *mem, by_visits);
    printf("Members: %d\n", members);
    for (int i = 0; i < members; i++)
        printf("%s %c visits %d credits %d\n", mem[i].name, mem[i].plan, mem[i].visits, mem[i].credits);
    return 0;
}
