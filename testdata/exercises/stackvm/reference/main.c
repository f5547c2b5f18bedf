#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STACK_SIZE 8
#define MAX_VARIABLES 4
#define LOWEST (-32768)
#define HIGHEST 32767

struct variable {
    char name[16];
    int value;
};

static int stack[STACK_SIZE];
static struct variable variables[MAX_VARIABLES];
static int depth, peak, variable_count, line_number, errors;

static void fail(const char *message) {
    printf("Line %d: %s\n", line_number, message);
    errors++;
}

static struct variable *find(const char *name) {
    for (int i = 0; i < variable_count; i++) {
        if (strcmp(variables[i].name, name) == 0) return &variables[i];
    }
    return NULL;
}

static struct variable *require(const char *name) {
    struct variable *v = find(name);
    if (v == NULL) {
        char message[64];
        snprintf(message, sizeof message, "unknown variable %s", name);
        fail(message);
    }
    return v;
}

static int has(int count) {
    if (depth >= count) return 1;
    fail("stack underflow");
    return 0;
}

static int fits(int value) {
    if (value >= LOWEST && value <= HIGHEST) return 1;
    fail("out of range");
    return 0;
}

static void push(int value) {
    if (depth == STACK_SIZE) {
        fail("stack overflow");
        return;
    }
    stack[depth++] = value;
    if (depth > peak) peak = depth;
}

static void push_operand(const char *operand) {
    if (islower((unsigned char)operand[0])) {
        struct variable *v = require(operand);
        if (v != NULL) push(v->value);
    } else {
        push(atoi(operand));
    }
}

static void roll(int n) {
    if (!has(n)) return;
    int moved = stack[depth - n];
    for (int i = depth - n; i < depth - 1; i++) stack[i] = stack[i + 1];
    stack[depth - 1] = moved;
}

static void calculate(const char *op) {
    if (!has(2)) return;
    int a = stack[depth - 2], b = stack[depth - 1], result;
    if (b == 0 && (strcmp(op, "div") == 0 || strcmp(op, "mod") == 0)) {
        fail("division by zero");
        return;
    }
    if (strcmp(op, "add") == 0) result = a + b;
    else if (strcmp(op, "sub") == 0) result = a - b;
    else if (strcmp(op, "mul") == 0) result = a * b;
    else if (strcmp(op, "div") == 0) result = a / b;
    else if (strcmp(op, "mod") == 0) result = a % b;
    else result = a < b;
    if (!fits(result)) return;
    depth--;
    stack[depth - 1] = result;
}

static void store(const char *name) {
    if (!has(1)) return;
    struct variable *v = find(name);
    if (v == NULL && variable_count == MAX_VARIABLES) {
        fail("too many variables");
        return;
    }
    if (v == NULL) {
        v = &variables[variable_count++];
        strcpy(v->name, name);
    }
    v->value = stack[--depth];
}

static void increase(const char *name, int amount) {
    struct variable *v = require(name);
    if (v != NULL && fits(v->value + amount)) v->value += amount;
}

static void release(const char *name) {
    struct variable *v = require(name);
    if (v != NULL) *v = variables[--variable_count];
}

static void show(void) {
    printf("Stack:");
    if (depth == 0) printf(" empty");
    for (int i = 0; i < depth; i++) printf(" %d", stack[i]);
    printf("\n");
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const struct variable *)a)->name, ((const struct variable *)b)->name);
}

int main(void) {
    char line[100];
    while (fgets(line, sizeof line, stdin) != NULL) {
        char op[16] = "", operand[16] = "";
        int amount = 0;
        line_number++;
        sscanf(line, "%15s %15s %d", op, operand, &amount);
        if (strcmp(op, "push") == 0) {
            push_operand(operand);
        } else if (strcmp(op, "pop") == 0) {
            if (has(1)) depth--;
        } else if (strcmp(op, "dup") == 0) {
            if (has(1)) push(stack[depth - 1]);
        } else if (strcmp(op, "swap") == 0) {
            roll(2);
        } else if (strcmp(op, "roll") == 0) {
            roll(atoi(operand));
        } else if (strcmp(op, "store") == 0) {
            store(operand);
        } else if (strcmp(op, "inc") == 0) {
            increase(operand, amount);
        } else if (strcmp(op, "free") == 0) {
            release(operand);
        } else if (strcmp(op, "print") == 0) {
            if (has(1)) printf("%d\n", stack[depth - 1]);
        } else if (strcmp(op, "show") == 0) {
            show();
        } else {
            calculate(op);
        }
    }
    show();
    qsort(variables, variable_count, sizeof variables[0], by_name);
    for (int i = 0; i < variable_count; i++) printf("%s = %d\n", variables[i].name, variables[i].value);
    printf("Peak depth %d, errors %d\n", peak, errors);
    return 0;
}
