money, kind, used = {}, {}, {}
months = 0
LOW = {"C": -200, "S": 0}
for text in input().split(","):
    op, *a = text.split(":")
    names = a[:2] if op == "send" else a[:1]
    missing = [n for n in names if n not in money]
    if op != "open" and missing:
        print("No such account:", missing[0])
    elif op == "open":
        if not missing:
            print("Account exists:", a[0])
        elif a[1] == "S" and int(a[2]) < 100:
            print("Opening deposit too small")
        else:
            money[a[0]], kind[a[0]], used[a[0]] = int(a[2]), a[1], 0
            print("Opened", a[0], "with", money[a[0]])
    elif op == "dep":
        money[a[0]] += int(a[1])
        print(f"{a[0]}: {money[a[0]]}")
    elif op == "wd":
        who, x = a[0], int(a[1])
        fee = {"C": 2, "S": 5}[kind[who]] if used[who] >= 2 else 0
        if x > 500:
            print("Over limit")
        elif money[who] - x - fee < LOW[kind[who]]:
            print("Insufficient funds")
        else:
            used[who] += 1
            money[who] -= x + fee
            print(f"{who}: {money[who]} (fee {fee})")
    elif op == "send":
        x = int(a[2])
        fee = 0 if x < 1000 else x // 100
        if a[0] == a[1]:
            print("Same account")
        elif money[a[0]] - x - fee < LOW[kind[a[0]]]:
            print("Insufficient funds")
        else:
            money[a[0]] -= x + fee
            money[a[1]] += x
            print(f"Sent {x} (fee {fee})")
    elif op == "month":
        months += 1
        plus = {n: m * (2 if m < 5000 else 3) // 100 for n, m in money.items() if kind[n] == "S"}
        minus = {n: -(m // 10) for n, m in money.items() if m < 0}
        for n in money:
            money[n] += plus.get(n, 0) - minus.get(n, 0)
            used[n] = 0
        print(f"Month {months}: interest {sum(plus.values())}, charges {sum(minus.values())}")
    elif money[a[0]] < 0:
        print("Cannot close", a[0])
    else:
        print(f"Closed {a[0]}, paid {money.pop(a[0])}")
for n in sorted(money, key=lambda n: (-money[n], n)):
    print(n, kind[n], money[n])
print("Bank holds", sum(money.values()))
