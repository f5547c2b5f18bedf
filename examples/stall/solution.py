import sys

stock = {}
takings = 0
for line in sys.stdin:
    verb, item, *rest = line.split()
    if verb == "add":
        count, price = int(rest[0]), int(rest[1])
        stock[item] = {"count": count, "price": price}
        print(f"Added {count} {item}")
    elif item not in stock:
        print(f"No {item}")
    elif verb == "sell":
        count = int(rest[0])
        if count > stock[item]["count"]:
            print(f"Only {stock[item]['count']} {item} left")
            continue
        cost = count * stock[item]["price"]
        if count >= 10:
            cost -= cost // 5
        stock[item]["count"] -= count
        takings += cost
        print(f"Sold {count} {item} for {cost}")
    elif verb == "show":
        print(f"{item}: {stock[item]['count']}")
print(f"Takings: {takings}")
