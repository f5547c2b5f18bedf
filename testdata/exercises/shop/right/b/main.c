#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MONEY(p) (p) / 100, (p) % 100

/* Every word gets a number, whether it names an item, a customer or a coupon. */
char word[200][16], deal[200];
int words, price[200], shelf[200], sold[200], percent[200], cart[200][200], load[200], takings;

int id(const char *s) {
    for (int i = 0; i < words; i++)
        if (!strcmp(word[i], s)) return i;
    strcpy(word[words], s);
    return words++;
}

int by_name(const void *a, const void *b) { return strcmp(word[*(const int *)a], word[*(const int *)b]); }

int by_sales(const void *a, const void *b) {
    int d = sold[*(const int *)b] - sold[*(const int *)a];
    return d ? d : by_name(a, b);
}

int cost(int i, int n) {
    if (deal[i] == 'm') return (n - n / 3) * price[i];
    if (deal[i] == 'b' && n >= 5) return (n * price[i] * 85 + 99) / 100;
    return n * price[i];
}

void pay(int c, int k) {
    int list[200], n = 0, sum = 0;
    for (int i = 0; i < words; i++)
        if (cart[c][i]) { list[n++] = i; sum += cost(i, cart[c][i]); }
    if (!n) { puts("Empty basket"); return; }
    if (k >= 0 && !percent[k]) { printf("Invalid coupon: %s\n", word[k]); return; }
    if (k >= 0 && sum < 1000) { puts("Spend 10.00 to use a coupon"); return; }
    qsort(list, n, sizeof(int), by_name);
    for (int j = 0; j < n; j++) {
        int i = list[j];
        printf("%d x %s %d.%02d\n", cart[c][i], word[i], MONEY(cost(i, cart[c][i])));
        sold[i] += cart[c][i];
        cart[c][i] = 0;
    }
    load[c] = 0;
    if (k >= 0) {
        int off = (sum * percent[k] + 50) / 100;
        printf("Coupon -%d.%02d\n", MONEY(off));
        sum -= off;
        percent[k] = 0;
    }
    if (sum < 2500) { puts("Packing 1.50"); sum += 150; }
    printf("%s pays %d.%02d\n", word[c], MONEY(sum));
    takings += sum;
}

int main(void) {
    char text[100];
    while (scanf("%99[^,\n]%*c", text) == 1) {
        char op[16], x[16], y[16] = "";
        int q = 0;
        sscanf(text, "%15[^:]:%15[^:]:%15[^:]:%d", op, x, y, &q);
        int a = id(x);
        if (op[0] == 's') {
            price[a] = atoi(y);
            shelf[a] += q;
            printf("%s: %d on shelf at %d.%02d\n", x, shelf[a], MONEY(price[a]));
        } else if (op[0] == 'c') {
            if (percent[a]) printf("Coupon exists: %s\n", x);
            else { percent[a] = atoi(y); printf("Coupon %s gives %s%%\n", x, y); }
        } else if (op[0] == 'p') {
            pay(a, y[0] ? id(y) : -1);
        } else if (op[0] == 'o') {
            if (!price[a]) printf("Unknown item: %s\n", x);
            else { deal[a] = y[0]; printf("Offer on %s: %s\n", x, y); }
        } else {
            int i = id(y), adding = op[0] == 'a';
            if (!price[i]) printf("Unknown item: %s\n", y);
            else if (adding && q > shelf[i]) printf("Only %d %s left\n", shelf[i], y);
            else if (adding && load[a] + q > 20) puts("Basket full");
            else if (!adding && !cart[a][i]) printf("Not in basket: %s\n", y);
            else {
                if (!adding) q = q > cart[a][i] ? -cart[a][i] : -q;
                cart[a][i] += q;
                load[a] += q;
                shelf[i] -= q;
                printf("%s has %d %s\n", x, cart[a][i], y);
            }
        }
    }
    int list[200], n = 0;
    for (int i = 0; i < words; i++)
        if (price[i]) list[n++] = i;
    qsort(list, n, sizeof(int), by_sales);
    for (int j = 0; j < n; j++) {
        int i = list[j], left = shelf[i];
        for (int c = 0; c < words; c++) left += cart[c][i];
        printf("%s sold %d, left %d%s\n", word[i], sold[i], left, left < 3 ? " (reorder)" : "");
    }
    printf("Takings %d.%02d\n", MONEY(takings));
    return 0;
}
