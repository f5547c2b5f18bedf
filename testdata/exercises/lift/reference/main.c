#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TOP_FLOOR 12
#define MAX_PEOPLE 4
#define MAX_LOAD 320
#define EXPRESS_FLOORS 5
#define DOOR_SECONDS 4
#define PARK_SECONDS 30

typedef struct {
    char name[16];
    int weight;
    int target;
    int entered;
} Passenger;

static Passenger inside[MAX_PEOPLE];
static int people;
static int called[TOP_FLOOR + 1];
static int called_at[TOP_FLOOR + 1];
static int now, position, direction = 1;
static int trips, travelled, delivered, ride_total, longest_wait;

static void stamp(void) {
    printf("[%d:%02d] ", now / 60, now % 60);
}

static void say(const char *message) {
    stamp();
    puts(message);
}

/* Prints the error and returns 0 if the lift cannot be sent to this floor. */
static int check_floor(int level) {
    if (level > TOP_FLOOR) {
        say("No such floor");
        return 0;
    }
    if (level == position) {
        say("Already there");
        return 0;
    }
    return 1;
}

/* The nearest stop in the given direction, or -1 if there is none. */
static int next_stop(int step) {
    for (int level = position + step; level >= 0 && level <= TOP_FLOOR; level += step) {
        if (called[level]) {
            return level;
        }
        for (int i = 0; i < people; i++) {
            if (inside[i].target == level) {
                return level;
            }
        }
    }
    return -1;
}

static int has_stops(void) {
    return next_stop(1) >= 0 || next_stop(-1) >= 0;
}

static void enter(Passenger newcomer) {
    if (!check_floor(newcomer.target)) {
        return;
    }
    int load = newcomer.weight;
    for (int i = 0; i < people; i++) {
        if (strcmp(inside[i].name, newcomer.name) == 0) {
            stamp();
            printf("%s is already inside\n", newcomer.name);
            return;
        }
        load += inside[i].weight;
    }
    if (people == MAX_PEOPLE) {
        say("Lift full");
    } else if (load > MAX_LOAD) {
        say("Overloaded");
    } else {
        now += 2;
        newcomer.entered = now;
        inside[people++] = newcomer;
        stamp();
        printf("%s enters, load %d\n", newcomer.name, load);
    }
}

static void call(int level) {
    if (!check_floor(level)) {
        return;
    }
    if (called[level]) {
        say("Already called");
        return;
    }
    called[level] = 1;
    called_at[level] = now;
    stamp();
    printf("Called to %d\n", level);
}

static void go(void) {
    if (!has_stops()) {
        say("Nowhere to go");
        return;
    }
    if (next_stop(direction) < 0) {
        direction = -direction;
    }
    int stop = next_stop(direction);
    int distance = abs(stop - position);
    now += distance * (distance >= EXPRESS_FLOORS ? 2 : 3) + DOOR_SECONDS;
    position = stop;
    travelled += distance;
    trips++;

    Passenger leaving[MAX_PEOPLE];
    int out = 0, staying = 0;
    for (int i = 0; i < people; i++) {
        if (inside[i].target == stop) {
            leaving[out++] = inside[i];
        } else {
            inside[staying++] = inside[i];
        }
    }
    people = staying;
    now += out;
    delivered += out;
    if (called[stop] && now - called_at[stop] > longest_wait) {
        longest_wait = now - called_at[stop];
    }
    called[stop] = 0;

    stamp();
    printf("Floor %d, out:", stop);
    for (int i = 0; i < out; i++) {
        ride_total += now - leaving[i].entered;
        printf(" %s", leaving[i].name);
    }
    puts(out == 0 ? " nobody" : "");
}

static void pass_time(int seconds) {
    now += seconds;
    if (seconds >= PARK_SECONDS && !has_stops() && position != 0) {
        travelled += position;
        position = 0;
        direction = 1;
        say("Parked");
    } else {
        stamp();
        printf("Waiting at %d\n", position);
    }
}

static void status(void) {
    int calls = 0;
    for (int level = 0; level <= TOP_FLOOR; level++) {
        calls += called[level];
    }
    stamp();
    printf("At %d going %s, %d inside, %d called\n", position, direction > 0 ? "up" : "down", people, calls);
}

int main(void) {
    char word[16];
    int number;
    Passenger next = {0};
    while (scanf("%15s", word) == 1) {
        if (strcmp(word, "enter") == 0 && scanf("%15s %d %d", next.name, &next.weight, &next.target) == 3) {
            enter(next);
        } else if (strcmp(word, "call") == 0 && scanf("%d", &number) == 1) {
            call(number);
        } else if (strcmp(word, "wait") == 0 && scanf("%d", &number) == 1) {
            pass_time(number);
        } else if (strcmp(word, "go") == 0) {
            go();
        } else if (strcmp(word, "status") == 0) {
            status();
        }
    }
    printf("Trips %d, floors travelled %d\n", trips, travelled);
    if (delivered == 0) {
        puts("Delivered 0");
    } else {
        printf("Delivered %d, average ride %d\n", delivered, (2 * ride_total + delivered) / (2 * delivered));
    }
    printf("Longest wait %d\n", longest_wait);
    return 0;
}
