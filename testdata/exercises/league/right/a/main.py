import sys

lines = sys.stdin.read().split()
n = int(lines[0])
played, lost_points = {}, {}
for k, line in enumerate(lines[1:n + 1], 1):
    h, a, x, y = line.split(";")
    if h == a:
        print(f"Result {k}: a team cannot play itself")
    elif (h, a) in played:
        print(f"Result {k}: already played")
    else:
        played[h, a] = int(x), int(y)
names = sorted({t for pair in played for t in pair})


def games(t):
    return [score if pair[0] == t else score[::-1] for pair, score in played.items() if t in pair]


def letters(t):
    return "".join("W" if x > y else "D" if x == y else "L" for x, y in games(t))


def merit(t):
    g = games(t)
    points = sum(3 if x > y else 1 if x == y or (x >= 3 and y == x + 1) else 0 for x, y in g)
    return points - lost_points.get(t, 0), sum(x - y for x, y in g), sum(x for x, _ in g)


for line in lines[n + 1:]:
    op, *args = line.split(";")
    unknown = [t for t in args if t.isalpha() and t not in names]
    if unknown:
        print("Unknown team:", unknown[0])
    elif op == "TABLE":
        if not names:
            print("No teams")
        for t in sorted(names, key=merit, reverse=True):
            points, diff, goals = merit(t)
            place = 1 + sum(merit(u) > merit(t) for u in names)
            tally = " ".join(f"{letters(t).count(c)}{c.lower()}" for c in "WDL")
            print(f"{place}. {t} {tally} {goals}:{goals - diff} {'+' * (diff > 0)}{diff} {points}pts")
    elif op == "FORM":
        print(f"{args[0]}: {letters(args[0])[::-1][:5]}")
    elif op == "RUN":
        print(f"{args[0]}: {max(map(len, letters(args[0]).split('L')))} unbeaten")
    elif op == "DEDUCT":
        t = args[0]
        lost_points[t] = lost_points.get(t, 0) + int(args[1])
        print(f"{t} now has {merit(t)[0]}pts")
    else:
        a, b = args
        a_home, b_away = played.get((a, b), (0, 0))
        b_home, a_away = played.get((b, a), (0, 0))
        x, y = a_home + a_away, b_home + b_away
        note = f" ({a if a_away > b_away else b} on away goals)" if x == y and a_away != b_away else ""
        print(f"{a} {x}-{y} {b}{note}" if (a, b) in played or (b, a) in played else "Never met")
