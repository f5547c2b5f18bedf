#include <stdio.h>
#include <string.h>

struct hero { char name[16]; int mage, level, xp, hp, max, str, load, shown; } hs[64];
struct monster { char name[16]; int hp, start, power; } ms[64];
struct thing { char name[16], kind; int value; struct hero *owner; } ts[64];
int nh, nm, nt;

struct hero *hero(char *s) {
    for (int i = 0; i < nh; i++)
        if (!strcmp(hs[i].name, s)) return &hs[i];
    return NULL;
}
struct monster *monster(char *s) {
    for (int i = 0; i < nm; i++)
        if (!strcmp(ms[i].name, s)) return &ms[i];
    return NULL;
}
struct thing *thing(struct hero *h, char *s) {
    for (int i = 0; i < nt; i++)
        if (ts[i].owner == h && !strcmp(ts[i].name, s)) return &ts[i];
    return NULL;
}
struct hero *able(char *s) {
    struct hero *h = hero(s);
    if (!h) printf("No hero %s\n", s);
    else if (!h->hp) printf("%s has fallen\n", s);
    else return h;
    return NULL;
}
int accepts(struct hero *h, char *s) {
    if (thing(h, s)) printf("%s already has %s\n", h->name, s);
    else if (h->load == 3) puts("Bag full");
    else {
        h->load++;
        printf("%s takes %s\n", h->name, s);
        return 1;
    }
    return 0;
}
int best(struct hero *h, char kind) {
    int v = 0;
    for (int i = 0; i < nt; i++)
        if (ts[i].owner == h && ts[i].kind == kind && ts[i].value > v) v = ts[i].value;
    return v;
}
void attack(struct hero *h, struct monster *m) {
    m->hp -= h->str + best(h, 'w') / (h->mage ? 2 : 1);
    if (m->hp > 0) {
        int hit = m->power - best(h, 's');
        h->hp -= hit < 1 ? 1 : hit;
        if (h->hp < 0) h->hp = 0;
        printf("%s %d, %s %d\n", h->name, h->hp, m->name, m->hp);
        if (!h->hp) printf("%s falls\n", h->name);
        return;
    }
    printf("%s slays %s, +%d xp\n", h->name, m->name, m->start + m->power);
    h->xp += m->start + m->power;
    *m = ms[--nm];
    while (h->xp >= 20 * h->level) {
        h->xp -= 20 * h->level++;
        h->hp = h->max += 5;
        h->str += 2;
        printf("%s reaches level %d\n", h->name, h->level);
    }
}

int main(void) {
    char line[4000], a[16], b[16], c[16];
    int x, y;
    struct hero *h, *other;
    struct thing *t;
    scanf("%3999s", line);
    for (char *w = strtok(line, ","); w; w = strtok(NULL, ",")) {
        if (sscanf(w, "monster:%[a-z]:%d:%d", a, &x, &y) == 3) {
            if (monster(a)) { printf("Name taken: %s\n", a); continue; }
            ms[nm] = (struct monster){"", x, x, y};
            strcpy(ms[nm++].name, a);
            printf("%s appears\n", a);
            continue;
        }
        sscanf(w, "%*[a-z]:%[a-z]:%[a-z]:%[a-z]:%d", a, b, c, &x);
        if (w[0] == 'h') {
            if (hero(a)) { printf("Name taken: %s\n", a); continue; }
            hs[nh] = b[0] == 'm' ? (struct hero){"", 1, 1, 0, 20, 20, 8} : (struct hero){"", 0, 1, 0, 30, 30, 5};
            strcpy(hs[nh++].name, a);
            printf("%s joins\n", a);
        } else if (!(h = able(a))) continue;
        else if (w[0] == 'a') {
            if (monster(b)) attack(h, monster(b));
            else printf("No monster %s\n", b);
        } else if (w[0] == 't') {
            if (!accepts(h, b)) continue;
            ts[nt] = (struct thing){"", c[0], x, h};
            strcpy(ts[nt++].name, b);
        } else if (!(t = thing(h, b))) printf("%s has no %s\n", a, b);
        else if (w[0] == 'g') {
            if ((other = able(c)) && accepts(other, b)) { t->owner = other; h->load--; }
        } else if (t->kind != 'p') printf("Cannot drink %s\n", b);
        else {
            t->owner = NULL;
            h->load--;
            h->hp = h->hp + t->value > h->max ? h->max : h->hp + t->value;
            printf("%s has %d health\n", a, h->hp);
        }
    }
    for (int i = 0; i < nh; i++) {
        h = NULL;
        for (struct hero *p = hs; p < hs + nh; p++)
            if (!p->shown && (!h || p->level > h->level || (p->level == h->level && p->xp > h->xp))) h = p;
        h->shown = 1;
        printf("%s level %d, xp %d, health %d/%d\n", h->name, h->level, h->xp, h->hp, h->max);
    }
    printf("Monsters left: %d\n", nm);
    return 0;
}
