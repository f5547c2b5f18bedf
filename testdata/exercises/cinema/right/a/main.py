import sys

height, width = map(int, input().split())
letters = "ABCDEFGHIJ"[:height]
every = [r + str(n) for r in letters for n in range(1, width + 1)]
sold = {}
till = 0


def cost(seat, kind):
    p = {"A": 625, letters[-1]: 1195}.get(seat[0], 850)
    return {"ADULT": p, "SENIOR": p - 200, "CHILD": p - p // 2}[kind]


def pounds(p):
    return f"{p / 100:.2f}"


def mine(who):
    return [s for s in every if s in sold and sold[s][0] == who]


for line in sys.stdin:
    op, *a = line.split()
    if op == "MAP":
        for r in letters:
            print(r, "".join(sold[s][1][0] if s in sold else "." for s in every if s[0] == r))
    elif op == "LIST":
        print(a[0] + ": " + " ".join(mine(a[0])) if mine(a[0]) else a[0] + " has no seats")
    elif op == "GROUP":
        k = int(a[1])
        blocks = [[r + str(n + i) for i in range(k)] for r in letters[::-1] for n in range(1, width - k + 2)]
        blocks = [b for b in blocks if not any(s in sold for s in b)]
        if len(mine(a[0])) + k > 6:
            print("Too many seats")
        elif not blocks:
            print("No room for", k)
        else:
            b = blocks[0]
            p = cost(b[0], "ADULT")
            p -= p // 10 if k > 3 else 0
            sold.update({s: (a[0], "ADULT", p) for s in b})
            till += p * k
            print(f"{a[0]} booked {b[0]}-{b[-1]} for {pounds(p * k)}")
    elif a[1] not in every or op == "MOVE" and a[2] not in every:
        print("No such seat")
    elif op == "BOOK":
        if a[1] in sold:
            print("Seat taken")
        elif len(mine(a[0])) == 6:
            print("Too many seats")
        else:
            p = cost(a[1], a[2])
            sold[a[1]] = (a[0], a[2], p)
            till += p
            print(a[0], "booked", a[1], "for", pounds(p))
    elif a[1] not in mine(a[0]):
        print("Not your seat")
    elif op == "CANCEL":
        back = sold.pop(a[1])[2] * 75 // 100
        till -= back
        print(a[0], "refunded", pounds(back))
    elif a[2] in sold:
        print("Seat taken")
    else:
        who, kind, before = sold.pop(a[1])
        after = max(before, cost(a[2], kind))
        sold[a[2]] = (who, kind, after)
        till += after - before
        print(f"{who} moved to {a[2]}, extra {pounds(after - before)}")

print(f"Sold {len(sold)} of {len(every)} ({int(100 * len(sold) / len(every) + 0.5)}%)")
print("Takings", pounds(till))
if sold:
    print("Best customer:", min((t[0] for t in sold.values()), key=lambda w: (-len(mine(w)), w)))
