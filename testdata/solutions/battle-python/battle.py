class Character:
    def __init__(self, name, max_health, level):
        self.name = name
        self.max_health = max_health
        self.health = max_health
        self.level = level

    def attack(self, target):
        damage = self.damage()
        print(f"{self.name} strikes with {self.description} for {damage} damage!")
        target.take_damage(damage)

    def take_damage(self, damage):
        self.health = self.health - damage
        if self.health < 0:
            self.health = 0
        print(f"{self.name} takes {damage} damage! Health: {self.health}/{self.max_health}")

    def heal(self, amount):
        print(f"{self.name} cannot heal")

    def status(self):
        state = "Alive" if self.health > 0 else "Defeated"
        return f"{self.name} ({self.kind}) - Level {self.level} - Health: {self.health}/{self.max_health} - {state}"


class Warrior(Character):
    kind = "Warrior"
    description = "brute force"

    def __init__(self, name, max_health, level, strength):
        super().__init__(name, max_health, level)
        self.strength = strength

    def damage(self):
        return self.strength + self.level


class Mage(Character):
    kind = "Mage"
    description = "arcane energy"

    def __init__(self, name, max_health, level, intelligence, mana):
        super().__init__(name, max_health, level)
        self.intelligence = intelligence
        self.mana = mana

    def damage(self):
        return 2 * self.intelligence

    def heal(self, amount):
        self.health += amount
        if self.health > self.max_health:
            self.health = self.max_health
        print(f"{self.name} channels healing magic! Health: {self.health}/{self.max_health}")


characters = {}


def join(character):
    characters[character.name] = character
    print(f"{character.name} the {character.kind} joins the battle!")


for command in input().split(","):
    parts = command.split(":")
    if parts[0] == "CREATE_WARRIOR":
        join(Warrior(parts[1], int(parts[2]), int(parts[3]), int(parts[4])))
    elif parts[0] == "CREATE_MAGE":
        join(Mage(parts[1], int(parts[2]), int(parts[3]), int(parts[4]), int(parts[5])))
    elif parts[0] == "ATTACK":
        characters[parts[1]].attack(characters[parts[2]])
    elif parts[0] == "HEAL":
        characters[parts[1]].heal(int(parts[2]))
    elif parts[0] == "STATUS":
        print(characters[parts[1]].status())

print("--- Battle Summary ---")
for character in characters.values():
    print(character.status())
