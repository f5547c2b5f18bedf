#include <stdio.h>
#include <string.h>

int id[10], rate[10], mins[10], sun[10], gross[10], shown[10];
int owner[60], first[60], last[60], shifts;
char name[10][24], grade[10][12];
const char *week = "MonTueWedThuFriSatSun";

int main(void) {
    int n, a, b, who, h1, m1, h2, m2;
    char day[8];
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d,%[^,],%[^,],%d.%d", &id[i], name[i], grade[i], &a, &b);
        rate[i] = a * 100 + b;
    }
    while (scanf("%d %s %d:%d %d:%d", &who, day, &h1, &m1, &h2, &m2) == 6) {
        int e = 0, clash = 0, d = (strstr(week, day) - week) / 3;
        while (e < n && id[e] != who) e++;
        int s = d * 1440 + h1 * 60 + m1, f = d * 1440 + h2 * 60 + m2;
        if (f <= s) f += 1440;
        int len = f - s;
        for (int k = 0; k < shifts; k++)
            if (owner[k] == e && s < last[k] && f > first[k]) clash = 1;
        if (e == n) printf("Unknown employee %d\n", who);
        else if (len > 720 || (grade[e][0] == 't' && len > 480)) puts("Shift too long");
        else if (len < 60) puts("Shift too short");
        else if (clash) puts("Overlapping shift");
        else {
            owner[shifts] = e;
            first[shifts] = s;
            last[shifts++] = f;
            if (len > 360) len -= 30;
            len -= len % 15;
            mins[e] += len;
            if (d == 6) sun[e] += len;
            if (h1 >= 22 || h1 < 5) gross[e] += 800;
            printf("%s: %s %d:%02d\n", name[e], day, len / 60, len % 60);
        }
    }
    for (int i = 0; i < n; i++) {
        gross[i] += (mins[i] * rate[i] + 30) / 60 + (sun[i] * rate[i] + 120) / 240;
        if (grade[i][0] != 'm' && mins[i] > 2100) gross[i] += ((mins[i] - 2100) * rate[i] + 60) / 120;
    }
    int sum = 0, taxes = 0;
    for (;;) {
        int e = -1;
        for (int i = 0; i < n; i++) {
            if (shown[i] || !mins[i]) continue;
            if (e < 0 || gross[i] > gross[e] || (gross[i] == gross[e] && id[i] < id[e])) e = i;
        }
        if (e < 0) break;
        shown[e] = 1;
        int g = gross[e], tax = ((g > 20000 ? g - 20000 : 0) + (g > 60000 ? g - 60000 : 0)) / 5;
        sum += g;
        taxes += tax;
        printf("%d %s: %d:%02d, ", id[e], name[e], mins[e] / 60, mins[e] % 60);
        printf("gross %.2f, tax %.2f, net %.2f\n", g / 100.0, tax / 100.0, (g - tax) / 100.0);
    }
    for (int i = 0; i < n; i++)
        if (!mins[i]) printf("%d %s: no shifts\n", id[i], name[i]);
    printf("Total gross %.2f, tax %.2f\n", sum / 100.0, taxes / 100.0);
    return 0;
}
