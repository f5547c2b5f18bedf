import sys

BINARY = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "div": lambda a, b: int(a / b),
    "mod": lambda a, b: a - b * int(a / b),
    "less": lambda a, b: int(a < b),
}


def show(s):
    print("Stack:", " ".join(map(str, s)) or "empty")


def attempt(s, env, op, x="", k="0"):
    """Run one instruction on copies of the state, and return what went wrong, if anything."""
    try:
        if op in BINARY:
            b, a = s.pop(), s.pop()
            s.append(BINARY[op](a, b))
        elif op == "push":
            s.append(env[x] if x.isalpha() else int(x))
        elif op == "pop":
            s.pop()
        elif op == "dup":
            s.append(s[-1])
        elif op in ("swap", "roll"):
            s.append(s.pop(-int(x or 2)))
        elif op == "store":
            env[x] = s.pop()
        elif op == "inc":
            env[x] += int(k)
        elif op == "free":
            del env[x]
        elif op == "print":
            print(s[-1])
        else:
            show(s)
    except KeyError:
        return "unknown variable " + x
    except IndexError:
        return "stack underflow"
    except ZeroDivisionError:
        return "division by zero"
    if len(s) > 8:
        return "stack overflow"
    if len(env) > 4:
        return "too many variables"
    if any(v not in range(-32768, 32768) for v in s + list(env.values())):
        return "out of range"


stack, names, peak, failed = [], {}, 0, 0
for number, line in enumerate(sys.stdin, 1):
    new_stack, new_names = stack[:], dict(names)
    error = attempt(new_stack, new_names, *line.split())
    if error:
        print(f"Line {number}: {error}")
        failed += 1
    else:
        stack, names = new_stack, new_names
    peak = max(peak, len(stack))
show(stack)
for name in sorted(names):
    print(name, "=", names[name])
print(f"Peak depth {peak}, errors {failed}")
