#include <stdio.h>
#include <string.h>

/* The grid is surrounded by zero bytes, which mark the edge. */
char g[16][16], seen[16][16];

int main(void) {
    int rows, cols, full, y = 0, x = 0, dy = -1, dx = 0, bag = 0, steps = 0, cells = 1, score = 0;
    char cmd[16];
    scanf("%d %d %d", &rows, &cols, &full);
    for (int i = 1; i <= rows; i++) {
        scanf("%14s", g[i] + 1);
        for (int j = 1; j <= cols; j++)
            if (g[i][j] == 'R') { y = i; x = j; g[i][j] = '.'; }
    }
    int hy = y, hx = x, power = full;
    seen[y][x] = 1;
    while (scanf("%15s", cmd) == 1) {
        if (!strcmp(cmd, "LEFT") || !strcmp(cmd, "RIGHT")) {
            int s = cmd[0] == 'R' ? 1 : -1, t = dy;
            dy = s * dx;
            dx = -s * t;
            printf("Facing %c\n", dy < 0 ? 'N' : dy > 0 ? 'S' : dx > 0 ? 'E' : 'W');
        } else if (!strcmp(cmd, "MOVE") || !strcmp(cmd, "BACK")) {
            int n, s = cmd[0] == 'M' ? 1 : -1;
            scanf("%d", &n);
            while (n--) {
                char next = g[y + s * dy][x + s * dx];
                int need = (next == '~' ? 3 : 1) + (bag == 3);
                if (!next) { puts("Edge"); break; }
                if (next == '#') { puts("Wall"); break; }
                if (need > power) { puts("Low battery"); break; }
                power -= need;
                y += s * dy;
                x += s * dx;
                steps++;
                if (!seen[y][x]) { seen[y][x] = 1; cells++; }
            }
            printf("At %d,%d battery %d\n", y, x, power);
        } else if (!strcmp(cmd, "TAKE")) {
            if (g[y][x] != '*') puts("No gem here");
            else if (bag == 3) puts("Bag full");
            else { g[y][x] = '.'; printf("Carrying %d\n", ++bag); }
        } else if (!strcmp(cmd, "UNLOAD")) {
            if (y != hy || x != hx) puts("Not at home");
            else if (!bag) puts("Bag empty");
            else { printf("Delivered %d\n", bag); score += bag == 3 ? 35 : 10 * bag; bag = 0; }
        } else if (!strcmp(cmd, "CHARGE")) {
            if (g[y][x] != 'C') { puts("No charger here"); continue; }
            power += full - full / 2;
            if (power > full) power = full;
            printf("Battery %d\n", power);
        } else {
            int d = 1;
            char c;
            while ((c = g[y + d * dy][x + d * dx]) && c != '#' && c != '*') d++;
            if (c == '*') printf("Gem at distance %d\n", d);
            else puts("Nothing seen");
        }
    }
    g[y][x] = 'R';
    for (int i = 1; i <= rows; i++) puts(g[i] + 1);
    printf("Steps %d, visited %d, score %d\n", steps, cells, score);
    return 0;
}
