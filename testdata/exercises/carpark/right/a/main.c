#include <stdio.h>
#include <string.h>

/* One record for each plate. bay and place are 0 when the car is not parked or not queueing. */
struct car { char plate[12]; int bay, place, since, left, permit; } cars[64];
int count;

struct car *lookup(const char *plate) {
    for (int i = 0; i < count; i++)
        if (!strcmp(cars[i].plate, plate)) return &cars[i];
    strcpy(cars[count].plate, plate);
    cars[count].left = -1000;
    return &cars[count++];
}

struct car *in_bay(int b) {
    for (int i = 0; i < count; i++)
        if (cars[i].bay == b) return &cars[i];
    return NULL;
}

struct car *unqueue(int place) {
    struct car *gone = NULL;
    for (int i = 0; i < count; i++) {
        if (cars[i].place == place) { gone = &cars[i]; gone->place = 0; }
        else if (cars[i].place > place) cars[i].place--;
    }
    return gone;
}

int main(void) {
    int bays, rate, cap, h, m, parked = 0, waiting = 0, sum = 0, away = 0, best = -1;
    char what[12], p[12], best_plate[12] = "";
    scanf("%d %d %d", &bays, &rate, &cap);
    while (scanf("%d:%d %11s", &h, &m, what) == 3) {
        int t = h * 60 + m;
        printf("%02d:%02d ", h, m);
        if (what[0] == 'S') { printf("Free %d, waiting %d\n", bays - parked, waiting); continue; }
        scanf("%11s", p);
        struct car *c = lookup(p);
        if (what[0] == 'P') {
            printf("%s %s a permit\n", p, c->permit ? "already has" : "gets");
            c->permit = 1;
        } else if (what[0] == 'I') {
            if (h < 6 || h >= 22) puts("Closed");
            else if (c->bay || c->place) printf("%s is already here\n", p);
            else if (parked < bays) {
                int b = 1;
                while (in_bay(b)) b++;
                c->bay = b;
                c->since = t;
                parked++;
                printf("%s parks in bay %d\n", p, b);
            } else if (waiting < 2) printf("%s waits at position %d\n", p, c->place = ++waiting);
            else { away++; printf("%s turned away\n", p); }
        } else if (c->place) {
            unqueue(c->place);
            waiting--;
            printf("%s leaves the queue\n", p);
        } else if (!c->bay) {
            printf("%s is not here\n", p);
        } else {
            int len = t - c->since, hours = (len - 1) / 60 + 1;
            if (c->since >= 1080 && hours > 2) hours = 2;
            int fee = len <= 15 && c->since - c->left > 30 ? 0 : hours * rate;
            if (fee > cap) fee = cap;
            if (c->permit) fee -= fee / 2;
            printf("%s pays %d.%02d for %dh%02d\n", p, fee / 100, fee % 100, len / 60, len % 60);
            sum += fee;
            if (len > best) { best = len; strcpy(best_plate, p); }
            struct car *next = unqueue(1);
            if (next) {
                waiting--;
                next->bay = c->bay;
                next->since = t;
                printf("%02d:%02d %s parks in bay %d\n", h, m, next->plate, next->bay);
            } else parked--;
            c->bay = 0;
            c->left = t;
        }
    }
    for (int b = 1; b <= bays; b++) {
        struct car *c = in_bay(b);
        if (c) printf("Bay %d: %s since %02d:%02d\n", b, c->plate, c->since / 60, c->since % 60);
    }
    if (best < 0) puts("No finished stays");
    else printf("Longest stay: %s %dh%02d\n", best_plate, best / 60, best % 60);
    printf("Takings %d.%02d, turned away %d\n", sum / 100, sum % 100, away);
    return 0;
}
