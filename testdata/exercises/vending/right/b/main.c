#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct slot { char name[12]; int price, left, sold; } slots[4];
int used, credit, sales, cash, have[5], worth[5] = {100, 50, 20, 10, 5};
char text[400];

int find(char *name) {
    for (int i = 0; i < used; i++)
        if (!strcmp(slots[i].name, name)) return i;
    return -1;
}
int tube(int v) {
    for (int i = 0; i < 5; i++)
        if (worth[i] == v) return i;
    printf("Bad coin: %d\n", v);
    return -1;
}
int change(int amount) {
    int take[5], rest = amount, len = 0;
    for (int i = 0; i < 5; i++) {
        take[i] = rest / worth[i];
        if (take[i] > have[i]) take[i] = have[i];
        rest -= take[i] * worth[i];
    }
    if (rest) { puts("No change"); return 0; }
    strcpy(text, "none");
    for (int i = 0; i < 5; i++)
        for (; take[i]; take[i]--, have[i]--) len += sprintf(text + len, len ? "+%d" : "%d", worth[i]);
    cash -= amount;
    credit = 0;
    return 1;
}
int order(const void *x, const void *y) {
    const struct slot *p = x, *q = y;
    return p->sold != q->sold ? q->sold - p->sold : strcmp(p->name, q->name);
}

int main(void) {
    char line[4000], s[16];
    int a, b, i;
    scanf("%3999s", line);
    for (char *c = strtok(line, ","); c; c = strtok(NULL, ",")) {
        if (sscanf(c, "stock:%[a-z]:%d:%d", s, &a, &b) == 3) {
            i = find(s);
            if (i < 0 && used == 4) puts("Machine full");
            else if (b + (i < 0 ? 0 : slots[i].left) > 10) puts("Slot overflow");
            else {
                if (i < 0) {
                    i = used++;
                    strcpy(slots[i].name, s);
                    slots[i].left = slots[i].sold = 0;
                }
                slots[i].price = a;
                slots[i].left += b;
                printf("%s: %d at %d\n", s, slots[i].left, a);
            }
        } else if (sscanf(c, "load:%d:%d", &a, &b) == 2) {
            if ((i = tube(a)) < 0) continue;
            have[i] += b;
            cash += a * b;
            printf("Box holds %d\n", cash);
        } else if (sscanf(c, "coin:%d", &a) == 1) {
            if ((i = tube(a)) < 0) continue;
            if (credit + a > 300) { puts("Credit limit"); continue; }
            have[i]++;
            cash += a;
            credit += a;
            printf("Credit %d\n", credit);
        } else if (!strcmp(c, "refund")) {
            if (change(credit)) printf("Returned %s\n", text);
        } else {
            char *name = strchr(c, ':') + 1;
            if ((i = find(name)) < 0) printf("Unknown product: %s\n", name);
            else if (c[0] == 'r') {
                printf("Removed %d %s\n", slots[i].left, name);
                slots[i] = slots[--used];
            } else if (!slots[i].left) printf("Sold out: %s\n", name);
            else if (credit < slots[i].price) printf("Insert %d more\n", slots[i].price - credit);
            else if (change(credit - slots[i].price)) {
                slots[i].left--;
                slots[i].sold++;
                sales += slots[i].price;
                printf("Vend %s, change %s\n", name, text);
            }
        }
    }
    qsort(slots, used, sizeof *slots, order);
    for (struct slot *p = slots; p < slots + used; p++)
        printf("%s: %d left, %d sold%s\n", p->name, p->left, p->sold, p->left <= 2 ? " (low)" : "");
    printf("Sales %d, box %d, credit %d\n", sales, cash, credit);
    return 0;
}
