import sys

clock, here, up = 0, 0, True
riders, calls = {}, {}
legs, rides, waits = [], [], [0]
parking = 0

for line in sys.stdin:
    op, *a = line.split()
    stops = set(calls) | {r[1] for r in riders.values()}
    if op in ("enter", "call") and int(a[-1]) > 12:
        text = "No such floor"
    elif op in ("enter", "call") and int(a[-1]) == here:
        text = "Already there"
    elif op == "enter":
        load = int(a[1]) + sum(r[0] for r in riders.values())
        if a[0] in riders:
            text = a[0] + " is already inside"
        elif len(riders) > 3:
            text = "Lift full"
        elif load > 320:
            text = "Overloaded"
        else:
            clock += 2
            riders[a[0]] = (int(a[1]), int(a[2]), clock)
            text = f"{a[0]} enters, load {load}"
    elif op == "call":
        text = "Already called" if int(a[0]) in calls else "Called to " + a[0]
        calls.setdefault(int(a[0]), clock)
    elif op == "wait":
        clock += int(a[0])
        text = f"Waiting at {here}"
        if int(a[0]) >= 30 and here and not stops:
            parking += here
            here, up, text = 0, True, "Parked"
    elif op == "status":
        text = f"At {here} going {'up' if up else 'down'}, {len(riders)} inside, {len(calls)} called"
    elif not stops:
        text = "Nowhere to go"
    else:
        ahead = [s for s in stops if (s > here) == up]
        if not ahead:
            up = not up
        there = min(ahead or stops, key=lambda s: abs(s - here))
        gap = abs(there - here)
        out = [n for n in riders if riders[n][1] == there]
        clock += (3 * gap if gap < 5 else 2 * gap) + 4 + len(out)
        rides += [clock - riders.pop(n)[2] for n in out]
        if there in calls:
            waits.append(clock - calls.pop(there))
        legs.append(gap)
        here = there
        text = f"Floor {here}, out: {' '.join(out) or 'nobody'}"
    print(f"[{clock // 60}:{clock % 60:02}] {text}")

print(f"Trips {len(legs)}, floors travelled {sum(legs) + parking}")
print(f"Delivered {len(rides)}" + (f", average ride {int(sum(rides) / len(rides) + 0.5)}" if rides else ""))
print("Longest wait", max(waits))
