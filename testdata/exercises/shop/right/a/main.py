from collections import Counter

price, deal, codes = {}, {}, {}
bought, sold, held = Counter(), Counter(), Counter()
till = 0


def pounds(p):
    return "%d.%02d" % divmod(p, 100)


def on_shelf(item):
    return bought[item] - sold[item] - sum(n for (_, i), n in held.items() if i == item)


def line_cost(item, n):
    whole = n * price[item]
    savings = {"multi": n // 3 * price[item], "bulk": whole * 15 // 100 if n > 4 else 0}
    return whole - savings.get(deal.get(item), 0)


def checkout(who, code=None):
    lines = sorted((i, n) for (w, i), n in held.items() if w == who and n)
    due = sum(line_cost(i, n) for i, n in lines)
    if not lines:
        print("Empty basket")
    elif code and code not in codes:
        print("Invalid coupon:", code)
    elif code and due < 1000:
        print("Spend 10.00 to use a coupon")
    else:
        for i, n in lines:
            print(n, "x", i, pounds(line_cost(i, n)))
            sold[i] += n
            del held[who, i]
        if code:
            off = (due * codes.pop(code) + 50) // 100
            print("Coupon -" + pounds(off))
            due -= off
        if due < 2500:
            print("Packing 1.50")
            due += 150
        print(who, "pays", pounds(due))
        return due
    return 0


for text in input().strip().split(","):
    op, *a = text.split(":")
    if op == "stock":
        price[a[0]] = int(a[1])
        bought[a[0]] += int(a[2])
        print(f"{a[0]}: {on_shelf(a[0])} on shelf at {pounds(price[a[0]])}")
    elif op == "coupon":
        print(f"Coupon exists: {a[0]}" if a[0] in codes else f"Coupon {a[0]} gives {a[1]}%")
        codes.setdefault(a[0], int(a[1]))
    elif op == "pay":
        till += checkout(*a)
    elif a[-2] not in price:
        print("Unknown item:", a[-2])
    elif op == "offer":
        deal[a[0]] = a[1]
        print(f"Offer on {a[0]}: {a[1]}")
    else:
        who, item, qty = a[0], a[1], int(a[2])
        if op == "add" and qty > on_shelf(item):
            print("Only", on_shelf(item), item, "left")
        elif op == "add" and qty + sum(held[who, i] for i in price) > 20:
            print("Basket full")
        elif op == "drop" and held[who, item] == 0:
            print("Not in basket:", item)
        else:
            held[who, item] = max(0, held[who, item] + (qty if op == "add" else -qty))
            print(who, "has", held[who, item], item)

for item in sorted(price, key=lambda i: (-sold[i], i)):
    left = bought[item] - sold[item]
    print(f"{item} sold {sold[item]}, left {left}" + (" (reorder)" if left < 3 else ""))
print("Takings", pounds(till))
