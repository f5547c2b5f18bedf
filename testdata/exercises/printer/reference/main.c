#include <stdio.h>
#include <string.h>

#define MAX 100
#define URGENT 3
#define FOREVER 1000000

struct user {
    char name[16];
    int left;
};

struct job {
    int number;
    struct user *owner;
    int sheets;
    int priority;
    int submitted;
};

static int speed, slots, quota;
static struct user users[MAX];
static int user_count;
static struct job queue[MAX]; /* kept in printing order */
static int waiting;
static int last_number;
static int current; /* the job being printed, or 0 */
static int ends_at;
static int jobs_printed, sheets_printed;
static int longest_wait = -1, longest_job;

static struct user *find_user(const char *name) {
    for (int i = 0; i < user_count; i++) {
        if (strcmp(users[i].name, name) == 0) {
            return &users[i];
        }
    }
    struct user *user = &users[user_count++];
    strcpy(user->name, name);
    user->left = quota;
    return user;
}

static int goes_before(struct job a, struct job b) {
    if (a.priority != b.priority) {
        return a.priority > b.priority;
    }
    return a.number < b.number;
}

static void insert(struct job job) {
    int i = waiting++;
    while (i > 0 && goes_before(job, queue[i - 1])) {
        queue[i] = queue[i - 1];
        i--;
    }
    queue[i] = job;
}

static struct job take(int index) {
    struct job job = queue[index];
    waiting--;
    for (int i = index; i < waiting; i++) {
        queue[i] = queue[i + 1];
    }
    return job;
}

static void start_next(int time) {
    if (current != 0 || waiting == 0) {
        return;
    }
    struct job job = take(0);
    int wait = time - job.submitted;
    if (wait > longest_wait || (wait == longest_wait && job.number < longest_job)) {
        longest_wait = wait;
        longest_job = job.number;
    }
    current = job.number;
    ends_at = time + (job.sheets + speed - 1) / speed;
    jobs_printed++;
    sheets_printed += job.sheets;
    printf("%d Job %d started\n", time, current);
}

static void advance(int time) {
    while (current != 0 && ends_at <= time) {
        printf("%d Job %d done\n", ends_at, current);
        current = 0;
        start_next(ends_at);
    }
}

static void submit(int time, const char *name, int pages, int sides, int priority) {
    struct user *user = find_user(name);
    int sheets = sides == 2 ? (pages + 1) / 2 : pages;
    if (waiting >= slots) {
        printf("%d Queue full\n", time);
    } else if (sheets > user->left) {
        printf("%d %s has only %d sheets left\n", time, name, user->left);
    } else {
        struct job job = {++last_number, user, sheets, priority, time};
        user->left -= sheets;
        insert(job);
        printf("%d Job %d accepted, sheets %d\n", time, job.number, sheets);
        start_next(time);
    }
}

/* Returns the job's index in the queue, or prints an error and returns -1. */
static int find_waiting(int time, int number) {
    for (int i = 0; i < waiting; i++) {
        if (queue[i].number == number) {
            return i;
        }
    }
    if (number == current) {
        printf("%d Job %d is printing\n", time, number);
    } else {
        printf("%d No waiting job %d\n", time, number);
    }
    return -1;
}

static void cancel(int time, int number) {
    int index = find_waiting(time, number);
    if (index >= 0) {
        struct job job = take(index);
        job.owner->left += job.sheets;
        printf("%d Job %d cancelled\n", time, number);
    }
}

static void boost(int time, int number) {
    int index = find_waiting(time, number);
    if (index < 0) {
        return;
    }
    if (queue[index].priority == URGENT) {
        printf("%d Job %d is already urgent\n", time, number);
        return;
    }
    struct job job = take(index);
    job.priority++;
    insert(job);
    printf("%d Job %d has priority %d\n", time, number, job.priority);
}

static void status(int time) {
    if (current == 0) {
        printf("%d Idle\n", time);
        return;
    }
    printf("%d Printing job %d until %d, waiting:", time, current, ends_at);
    for (int i = 0; i < waiting; i++) {
        printf(" %d", queue[i].number);
    }
    puts(waiting == 0 ? " none" : "");
}

int main(void) {
    int time, pages, sides, priority, number;
    char word[16], name[16];
    if (scanf("%d %d %d", &speed, &slots, &quota) != 3) {
        return 1;
    }
    while (scanf("%d %15s", &time, word) == 2) {
        advance(time);
        if (strcmp(word, "print") == 0 && scanf("%15s %d %d %d", name, &pages, &sides, &priority) == 4) {
            submit(time, name, pages, sides, priority);
        } else if (strcmp(word, "cancel") == 0 && scanf("%d", &number) == 1) {
            cancel(time, number);
        } else if (strcmp(word, "boost") == 0 && scanf("%d", &number) == 1) {
            boost(time, number);
        } else if (strcmp(word, "status") == 0) {
            status(time);
        }
    }
    advance(FOREVER);
    printf("Jobs %d, sheets %d\n", jobs_printed, sheets_printed);
    if (jobs_printed > 0) {
        printf("Longest wait %d by job %d\n", longest_wait, longest_job);
    }
    return 0;
}
