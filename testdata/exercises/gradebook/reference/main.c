/* Gradebook: model solution. All arithmetic is in integers, so that rounding is exact. */
#include <stdio.h>

#define MAX_STUDENTS 40
#define HOMEWORKS 4
#define EXAM_PASS 40
#define FREE_ABSENCES 3
#define BARRED_ABSENCES 10

typedef struct {
    char name[21];
    int homework[HOMEWORKS];
    int exam;
    int absences;
    int score;
    char grade;
} Student;

static int score_of(const Student *s)
{
    int sum = 0;
    int lowest = s->homework[0];
    for (int i = 0; i < HOMEWORKS; i++) {
        sum += s->homework[i];
        if (s->homework[i] < lowest)
            lowest = s->homework[i];
    }
    /* 0.4 * sum / 3 + 0.6 * exam, in thirtieths */
    int score = (4 * (sum - lowest) + 18 * s->exam + 15) / 30;
    if (s->absences > FREE_ABSENCES)
        score -= 2 * (s->absences - FREE_ABSENCES);
    return score < 0 ? 0 : score;
}

static char grade_of(const Student *s)
{
    if (s->exam < EXAM_PASS || s->absences >= BARRED_ABSENCES)
        return 'F';
    if (s->score >= 90)
        return 'A';
    if (s->score >= 80)
        return 'B';
    if (s->score >= 70)
        return 'C';
    if (s->score >= 60)
        return 'D';
    return 'F';
}

static int median_tenths(const Student students[], int n)
{
    int sorted[MAX_STUDENTS];
    for (int i = 0; i < n; i++) {
        int j = i;
        while (j > 0 && sorted[j - 1] > students[i].score) {
            sorted[j] = sorted[j - 1];
            j--;
        }
        sorted[j] = students[i].score;
    }
    if (n % 2 == 1)
        return 10 * sorted[n / 2];
    return 5 * (sorted[n / 2 - 1] + sorted[n / 2]);
}

int main(void)
{
    Student students[MAX_STUDENTS];
    int counts[6] = {0};
    int n, total = 0, best = -1;

    if (scanf("%d", &n) != 1 || n < 1 || n > MAX_STUDENTS) {
        printf("Invalid class size\n");
        return 1;
    }
    for (int i = 0; i < n; i++) {
        Student *s = &students[i];
        int *h = s->homework;
        if (scanf("%20s %d %d %d %d %d %d", s->name, h, h + 1, h + 2, h + 3, &s->exam, &s->absences) != 7) {
            printf("Invalid record\n");
            return 1;
        }
        s->score = score_of(s);
        s->grade = grade_of(s);
        printf("%s %d %c", s->name, s->score, s->grade);
        if (s->exam < EXAM_PASS)
            printf(" (exam)");
        else if (s->absences >= BARRED_ABSENCES)
            printf(" (attendance)");
        printf("\n");

        total += s->score;
        counts[s->grade - 'A']++;
        if (s->grade != 'F' && (best < 0 || s->score > students[best].score))
            best = i;
    }

    int average = (20 * total + n) / (2 * n);
    int median = median_tenths(students, n);
    printf("Average: %d.%d\n", average / 10, average % 10);
    printf("Median: %d.%d\n", median / 10, median % 10);
    printf("Best: %s\n", best < 0 ? "none" : students[best].name);
    printf("A=%d B=%d C=%d D=%d F=%d\n", counts[0], counts[1], counts[2], counts[3], counts[5]);
    return 0;
}
