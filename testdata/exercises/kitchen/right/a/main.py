import sys


def money(p):
    return "%d.%02d" % divmod(p, 100)


seats, sitting, price, stock, eaten, tickets = {}, {}, {}, {}, {}, {}
issued = takings = 0
for line in sys.stdin:
    word, *a = [int(x) if x.isdigit() else x for x in line.split()]
    if word in ("order", "bill") and a[0] not in sitting:
        print(f"Table {a[0]} is empty" if a[0] in seats else f"No table {a[0]}")
    elif word == "table":
        print(f"Table {a[0]} exists" if a[0] in seats else f"Table {a[0]} seats {a[1]}")
        seats.setdefault(a[0], a[1])
    elif word == "dish":
        price[a[0]] = a[1]
        stock[a[0]] = stock.get(a[0], 0) + a[2]
        print(f"{a[0]} costs {money(a[1])}, {stock[a[0]]} left")
    elif word == "seat":
        free = sorted((n, t) for t, n in seats.items() if t not in sitting and n >= a[1])
        if any(p[0] == a[0] for p in sitting.values()):
            print(a[0], "is already seated")
        elif not free:
            print("No room for", a[0])
        else:
            sitting[free[0][1]] = (a[0], a[1], [])
            print(a[0], "at table", free[0][1])
    elif word == "order":
        t, d, n = a
        if d not in stock:
            print("Unknown dish", d)
        elif stock[d] < n:
            print("Only", stock[d], d, "left")
        else:
            issued += 1
            stock[d] -= n
            tickets[issued] = (t, d, n, n * price[d])
            print(f"Ticket {issued}: {n} {d} for table {t}")
    elif word == "cook" and not tickets:
        print("Nothing to cook")
    elif word == "cook":
        k = min(tickets)
        t, d, n, cost = tickets.pop(k)
        sitting[t][2].append(cost)
        eaten[d] = eaten.get(d, 0) + n
        print("Served ticket", k, "to table", t)
    elif word == "cancel" and a[0] not in tickets:
        print("Ticket", a[0], "is not waiting")
    elif word == "cancel":
        t, d, n, cost = tickets.pop(a[0])
        stock[d] += n
        print("Cancelled ticket", a[0])
    elif any(k[0] == a[0] for k in tickets.values()):
        print("Table", a[0], "is still waiting")
    else:
        who, n, costs = sitting.pop(a[0])
        food = sum(costs)
        off = 0 if food < 6000 else 500
        tip = (food - off + 5) // 10 if n > 5 else 0
        total = food - off + tip
        takings += total
        print(f"{who}: food {money(food)}, discount {money(off)}, service {money(tip)}")
        print(f"Total {money(total)}, each {money(-(-total // n))}")
print("Takings", money(takings))
if eaten:
    top = max(sorted(eaten), key=eaten.get)
    print(f"Favourite {top} ({eaten[top]})")
else:
    print("Nothing served")
