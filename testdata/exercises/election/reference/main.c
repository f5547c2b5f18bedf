#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_CANDIDATES 8
#define MAX_BALLOTS 100
#define MAX_CHOICES 4

struct candidate {
    char name[16];
    int in_race;
    int votes;
    int first_votes;
};

struct ballot {
    int length;
    int choice[MAX_CANDIDATES];
};

static struct candidate candidates[MAX_CANDIDATES];
static struct ballot ballots[MAX_BALLOTS];
static int candidate_count, valid;

static int find(const char *name) {
    for (int i = 0; i < candidate_count; i++) {
        if (strcmp(candidates[i].name, name) == 0) return i;
    }
    return -1;
}

/* Stores the ballot, or says why it is spoiled. */
static void take_ballot(char *line, int number) {
    char *names[MAX_CANDIDATES];
    struct ballot ballot = {0};
    for (char *name = strtok(line, ","); name && ballot.length < MAX_CANDIDATES; name = strtok(NULL, ",")) {
        names[ballot.length++] = name;
    }
    if (ballot.length > MAX_CHOICES) {
        printf("Ballot %d: too many choices\n", number);
        return;
    }
    for (int i = 0; i < ballot.length; i++) {
        ballot.choice[i] = find(names[i]);
        if (ballot.choice[i] < 0) {
            printf("Ballot %d: unknown candidate %s\n", number, names[i]);
            return;
        }
    }
    for (int i = 1; i < ballot.length; i++) {
        for (int j = 0; j < i; j++) {
            if (ballot.choice[i] == ballot.choice[j]) {
                printf("Ballot %d: repeated candidate %s\n", number, names[i]);
                return;
            }
        }
    }
    ballots[valid++] = ballot;
}

/* Counts one round and returns the number of live ballots. */
static int count_votes(void) {
    int live = 0;
    for (int i = 0; i < candidate_count; i++) candidates[i].votes = 0;
    for (int b = 0; b < valid; b++) {
        for (int k = 0; k < ballots[b].length; k++) {
            struct candidate *c = &candidates[ballots[b].choice[k]];
            if (c->in_race) {
                c->votes++;
                live++;
                break;
            }
        }
    }
    return live;
}

static int by_standing(const void *left, const void *right) {
    const struct candidate *a = left, *b = right;
    if (a->votes != b->votes) return b->votes - a->votes;
    return strcmp(a->name, b->name);
}

static void eliminate(int fewest) {
    struct candidate *loser = NULL;
    for (int i = 0; i < candidate_count; i++) {
        struct candidate *c = &candidates[i];
        if (!c->in_race || c->votes != fewest) continue;
        if (fewest == 0) {
            c->in_race = 0;
            printf("Eliminated: %s\n", c->name);
        } else if (loser == NULL || c->first_votes <= loser->first_votes) {
            loser = c;
        }
    }
    if (loser != NULL) {
        loser->in_race = 0;
        printf("Eliminated: %s\n", loser->name);
    }
}

/* Returns 1 when the election is decided. */
static int run_round(int round) {
    struct candidate table[MAX_CANDIDATES];
    int size = 0;
    int live = count_votes();
    for (int i = 0; i < candidate_count; i++) {
        if (round == 1) candidates[i].first_votes = candidates[i].votes;
        if (candidates[i].in_race) table[size++] = candidates[i];
    }
    qsort(table, size, sizeof table[0], by_standing);
    printf("Round %d\n", round);
    for (int i = 0; i < size; i++) {
        printf("%s %d (%d%%)\n", table[i].name, table[i].votes, (200 * table[i].votes + live) / (2 * live));
    }
    if (live < valid) printf("Exhausted %d\n", valid - live);
    if (2 * table[0].votes > live) {
        printf("Winner: %s\n", table[0].name);
        return 1;
    }
    if (table[0].votes == table[size - 1].votes) {
        for (int i = 0; i < size; i++) printf("%s%s", i == 0 ? "Tie: " : ", ", table[i].name);
        printf("\n");
        return 1;
    }
    eliminate(table[size - 1].votes);
    return 0;
}

int main(void) {
    char line[256];
    int total = 0;
    if (scanf("%d", &candidate_count) != 1) return 1;
    for (int i = 0; i < candidate_count; i++) {
        if (scanf("%15s", candidates[i].name) != 1) return 1;
        candidates[i].in_race = 1;
    }
    while (scanf("%255s", line) == 1 && strcmp(line, "END") != 0) {
        take_ballot(line, ++total);
    }
    printf("Valid %d, spoiled %d\n", valid, total - valid);
    if (valid == 0) {
        printf("No winner\n");
        return 0;
    }
    int round = 1;
    while (!run_round(round)) round++;
    return 0;
}
