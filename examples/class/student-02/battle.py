fighters = {}


def status(name):
    f = fighters[name]
    state = "Alive" if f["health"] > 0 else "Defeated"
    return f"{name} ({f['kind']}) - Level {f['level']} - Health: {f['health']}/{f['max']} - {state}"


for command in input().split(","):
    verb, name, *rest = command.split(":")
    if verb.startswith("CREATE"):
        kind = verb[7:].title()
        health, level, power = map(int, rest[:3])
        damage = 2 * power if kind == "Mage" else power + level
        fighters[name] = {"kind": kind, "health": health, "max": health, "level": level, "damage": damage}
        print(f"{name} the {kind} joins the battle!")
    elif verb == "ATTACK":
        f, target = fighters[name], fighters[rest[0]]
        target["health"] = max(0, target["health"] - f["damage"])
        weapon = "arcane energy" if f["kind"] == "Mage" else "brute force"
        print(f"{name} strikes with {weapon} for {f['damage']} damage!")
        print(f"{rest[0]} takes {f['damage']} damage! Health: {target['health']}/{target['max']}")
    elif verb == "STATUS":
        print(status(name))
    elif fighters[name]["kind"] == "Mage":
        f = fighters[name]
        f["health"] = min(f["max"], f["health"] + int(rest[0]))
        print(f"{name} channels healing magic! Health: {f['health']}/{f['max']}")
    else:
        print(f"{name} cannot heal")

print("--- Battle Summary ---")
for name in fighters:
    print(status(name))
