BASE = {"knight": (30, 5), "mage": (20, 8)}
party, foes = {}, {}


def full(h):
    return BASE[h["class"]][0] + 5 * (h["level"] - 1)


def unfit(name):
    if name not in party:
        return f"No hero {name}"
    return f"{name} has fallen" if party[name]["hp"] == 0 else None


def no_room(name, item):
    if item in party[name]["bag"]:
        return f"{name} already has {item}"
    return "Bag full" if len(party[name]["bag"]) == 3 else None


def top(h, kind):
    return max([v for k, v in h["bag"].values() if k == kind], default=0)


def fight(name, h, foe):
    start, power, damage = foes[foe]
    bonus = top(h, "weapon")
    if h["class"] == "mage":
        bonus //= 2
    damage += BASE[h["class"]][1] + 2 * (h["level"] - 1) + bonus
    if damage < start:
        foes[foe] = (start, power, damage)
        h["hp"] -= min(h["hp"], max(power - top(h, "shield"), 1))
        print(f"{name} {h['hp']}, {foe} {start - damage}")
        if not h["hp"]:
            print(name, "falls")
        return
    del foes[foe]
    print(f"{name} slays {foe}, +{start + power} xp")
    h["xp"] += start + power
    while h["xp"] >= h["level"] * 20:
        h["xp"] -= h["level"] * 20
        h["level"] += 1
        h["hp"] = full(h)
        print(name, "reaches level", h["level"])


for text in input().split(","):
    op, name, *a = text.split(":")
    h = party.get(name)
    if op == "hero" and name in party or op == "monster" and name in foes:
        print("Name taken:", name)
    elif op == "hero":
        party[name] = {"class": a[0], "level": 1, "xp": 0, "hp": BASE[a[0]][0], "bag": {}}
        print(name, "joins")
    elif op == "monster":
        foes[name] = (int(a[0]), int(a[1]), 0)
        print(name, "appears")
    elif unfit(name):
        print(unfit(name))
    elif op == "attack":
        if a[0] in foes:
            fight(name, h, a[0])
        else:
            print("No monster", a[0])
    elif op == "take":
        error = no_room(name, a[0])
        if not error:
            h["bag"][a[0]] = (a[1], int(a[2]))
        print(error or f"{name} takes {a[0]}")
    elif a[0] not in h["bag"]:
        print(name, "has no", a[0])
    elif op == "give":
        error = unfit(a[1]) or no_room(a[1], a[0])
        if not error:
            party[a[1]]["bag"][a[0]] = h["bag"].pop(a[0])
        print(error or f"{a[1]} takes {a[0]}")
    elif h["bag"][a[0]][0] != "potion":
        print("Cannot drink", a[0])
    else:
        h["hp"] = min(h["hp"] + h["bag"].pop(a[0])[1], full(h))
        print(name, "has", h["hp"], "health")

for name, h in sorted(party.items(), key=lambda p: (-p[1]["level"], -p[1]["xp"])):
    print(f"{name} level {h['level']}, xp {h['xp']}, health {h['hp']}/{full(h)}")
print("Monsters left:", len(foes))
