import sys

beds, price, taken, inside = {}, {}, {}, {}
booked, extras = {}, {}
history = []
income = 0


def quote(room, start, end):
    weekend = len([d for d in range(start, end) if d % 7 in (5, 6)])
    total = (end - start) * price[room] + weekend * (price[room] // 4)
    return total - total // 10 if end - start > 6 else total


for line in sys.stdin:
    op, *a = [int(w) if w.isdigit() else w for w in line.split()]
    if op == "room":
        if a[0] in beds:
            print("Room", a[0], "exists")
        else:
            beds[a[0]], price[a[0]], taken[a[0]] = a[1], a[2], set()
            print("Room", a[0], "added")
    elif op == "book":
        name, room, start, end, people = a
        if name in booked:
            print(name, "already has a booking")
        elif room not in beds:
            print("No room", room)
        elif start >= end:
            print("Bad dates")
        elif beds[room] < people:
            print("Room too small")
        elif taken[room] & set(range(start, end)):
            print("Room taken")
        else:
            taken[room] |= set(range(start, end))
            booked[name] = (start, room, end)
            extras[name] = 0
            print("Booked", name, "in", room, "for", quote(room, start, end))
    elif op == "find":
        fits = [(price[r], r) for r in beds if beds[r] >= a[2] and taken[r].isdisjoint(range(a[0], a[1]))]
        if a[0] >= a[1]:
            print("Bad dates")
        elif fits:
            room = min(fits)[1]
            print("Try", room, "at", quote(room, a[0], a[1]))
        else:
            print("Nothing free")
    elif op == "charge":
        if a[0] not in beds:
            print("No room", a[0])
        elif a[0] not in inside:
            print("Room empty")
        else:
            name = inside[a[0]]
            extras[name] += a[1]
            print(name, "owes", extras[name], "in extras")
    elif a[0] not in booked:
        print("No booking for", a[0])
    else:
        name = a[0]
        start, room, end = booked[name]
        cost = quote(room, start, end)
        here = inside.get(room) == name
        if op == "leave" and not here:
            print(name, "has not arrived")
        elif op == "leave":
            cost += extras[name]
            if history.count(name) > 1:
                cost -= min(20, extras[name])
            history.append(name)
            income += cost
            del booked[name], inside[room]
            taken[room] -= set(range(start, end))
            print(name, "pays", cost)
        elif here:
            print(name, "has already arrived")
        elif op == "cancel":
            fee = cost if a[1] >= start else cost - cost // 2 if start - a[1] < 7 else 0
            income += fee
            del booked[name]
            taken[room] -= set(range(start, end))
            print(f"Cancelled {name}, fee {fee}")
        elif room in inside:
            print("Room occupied")
        else:
            inside[room] = name
            print(f"Welcome {name}, room {room}")

for name in sorted(booked, key=booked.get):
    start, room, end = booked[name]
    print(name, room, f"{start}-{end}", "staying" if inside.get(room) == name else "booked")
print("Takings", income)
