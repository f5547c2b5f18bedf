DESCRIPTIONS = {"Warrior": "brute force", "Mage": "arcane energy", "Archer": "precision strike"}


def scaled(damage, style):
    if style == "aggressive":
        return damage * 3 // 2
    if style == "defensive":
        return damage // 2
    return damage


class Character:
    def __init__(self, kind, name, max_health, level, power):
        self.kind, self.name, self.level, self.power = kind, name, level, power
        self.health = self.max_health = max_health
        self.bonus = {"weapon": 0, "armor": 0}
        self.style = "balanced"
        self.condition = None

    def damage(self):
        if self.kind == "Warrior":
            return self.power + self.level
        if self.kind == "Mage":
            return 2 * self.power
        return self.power + 2 * self.level

    def wound(self, damage):
        self.health = max(0, self.health - damage)
        print(f"{self.name} takes {damage} damage! Health: {self.health}/{self.max_health}")

    def attack(self, target):
        dealt = scaled(self.damage() + self.bonus["weapon"], self.style)
        print(f"{self.name} strikes with {DESCRIPTIONS[self.kind]} for {dealt} damage!")
        target.wound(max(0, scaled(dealt, target.style) - target.bonus["armor"]))

    def heal(self, amount):
        if self.kind != "Mage":
            print(f"{self.name} cannot heal")
            return
        self.health = min(self.max_health, self.health + amount)
        print(f"{self.name} channels healing magic! Health: {self.health}/{self.max_health}")

    def act(self, action, argument):
        if self.condition == "Stunned":
            print(f"{self.name} is stunned and cannot act")
        else:
            action(argument)
        if self.condition == "Poisoned":
            print(f"{self.name} suffers from poison!")
            self.wound(self.poison)
        if self.condition:
            self.actions -= 1
            if self.actions == 0:
                self.cure()

    def afflict(self, condition, actions):
        self.condition, self.actions = condition, actions
        print(f"{self.name} is {condition.lower()}!")

    def cure(self):
        self.condition = None
        print(f"{self.name} is back to normal")

    def status(self):
        state = "Alive" if self.health > 0 else "Defeated"
        line = f"{self.name} ({self.kind}) - Level {self.level} - Health: {self.health}/{self.max_health} - {state}"
        print(line + " - " + self.condition if self.condition else line)


characters = {}
for command in input().split(","):
    verb, name, *fields = command.split(":")
    if verb.startswith("CREATE_"):
        kind = verb[7:].title()
        characters[name] = Character(kind, name, int(fields[0]), int(fields[1]), int(fields[2]))
        print(f"{name} the {kind} joins the battle!")
        continue
    c = characters[name]
    if verb == "ATTACK":
        c.act(c.attack, characters[fields[0]])
    elif verb == "HEAL":
        c.act(c.heal, int(fields[0]))
    elif verb == "STATUS":
        c.status()
    elif verb == "EQUIP":
        c.bonus[fields[0]] = int(fields[2])
        print(f"{name} equips {fields[1]} ({fields[0]} +{fields[2]})")
    elif verb == "STYLE":
        c.style = fields[0]
        print(f"{name} switches to the {c.style} style")
    elif verb == "POISON":
        c.poison = int(fields[0])
        c.afflict("Poisoned", int(fields[1]))
    elif verb == "STUN":
        c.afflict("Stunned", int(fields[0]))
    elif verb == "CURE":
        c.cure()

print("--- Battle Summary ---")
for c in characters.values():
    c.status()
