COLOURS = ["Red", "Blue", "Green", "Yellow"]


class Generator:
    def __init__(self, seed):
        self.state = (seed ^ 25214903917) % 2**48

    def next(self):
        self.state = (self.state * 25214903917 + 11) % 2**48
        return self.state // 2**17

    def next_int(self, n):
        if n & (n - 1) == 0:
            return n * self.next() // 2**31
        while True:
            bits = self.next()
            value = bits % n
            if bits - value + (n - 1) < 2**31:
                return value

    def shuffle(self, items):
        for i in range(len(items) - 1, 0, -1):
            j = self.next_int(i + 1)
            items[i], items[j] = items[j], items[i]


def face(card):
    return card.split("/")[0]


def colour(card):
    return card.split("/")[1]


def new_deck():
    deck = []
    for c in COLOURS:
        deck.append(f"0/{c}")
        for f in list("123456789") + ["Skip", "Reverse", "+2"]:
            deck += [f"{f}/{c}"] * 2
    return deck + ["Wild/Black"] * 4 + ["+4/Black"] * 4


class Game:
    def __init__(self):
        self.human = "Player"
        self.decks = 1
        self.opponents = 1
        self.seats = []
        self.stack = []
        self.rules = {"hand": 7, "penalty": 3}
        self.started = self.over = self.paused = self.said_uno = False

    def start(self):
        self.started = True
        self.pile = new_deck() * self.decks
        self.random.shuffle(self.pile)
        for card in self.stack:
            self.pile.remove(card)
        self.pile = self.stack + self.pile
        self.seat = 0
        self.direction = 1
        if not self.seats:
            self.seats = [self.human, "AI 1", "AI 2"][: self.opponents + 1]
            self.random.shuffle(self.seats)
            self.seat = self.random.next_int(len(self.seats))
        self.hands = {name: [] for name in self.seats}
        for name in self.seats * self.rules["hand"]:
            self.hands[name].append(self.pile.pop(0))
        while not face(self.pile[0]).isdigit():
            self.pile.append(self.pile.pop(0))
        self.discards = [self.pile.pop(0)]
        self.colour = colour(self.top())
        print("Player order: " + " -> ".join(self.seats))
        print(f"{self.mover()} goes first.")
        print(f"Top card: {self.top()}")
        self.play_ais()

    def mover(self):
        return self.seats[self.seat]

    def advance(self):
        self.seat = (self.seat + self.direction) % len(self.seats)

    def top(self):
        return self.discards[-1]

    def shown_top(self):
        return f"{self.top()} ({self.colour})" if colour(self.top()) == "Black" else self.top()

    def fits(self, card):
        return colour(card) == "Black" or colour(card) == self.colour or face(card) == face(self.top())

    def draw(self, count):
        name = self.mover()
        for _ in range(count):
            if not self.pile:
                self.pile, self.discards = self.discards[:-1], self.discards[-1:]
                if not self.pile:
                    print("No card is left to draw.")
                    return
                self.random.shuffle(self.pile)
                print("The discards are shuffled into a new draw pile.")
            card = self.pile.pop(0)
            self.hands[name].append(card)
            print(f"{name} draws {card}." if name == self.human else f"{name} draws a card.")

    def end_turn(self):
        self.paused = self.said_uno = False
        self.advance()

    def say_uno(self):
        print(f"{self.mover()} says UNO!")
        self.said_uno = True

    def play(self, card, picked, automatic):
        name = self.mover()
        hand = self.hands[name]
        hand.remove(card)
        self.discards.append(card)
        if colour(card) == "Black":
            self.colour = picked
            print(f"{name} plays {card} and picks {picked}.")
        else:
            self.colour = colour(card)
            print(f"{name} plays {card}.")
        if len(hand) == 0:
            print(f"{name} has won!")
            self.over = True
            return
        if len(hand) == 1 and not self.said_uno:
            if not automatic:
                print(f"{name} has one card left.")
                self.paused = True
                return
            self.say_uno()
        self.take_effect()

    def take_effect(self):
        played = face(self.top())
        skips = played in ("Skip", "+2", "+4")
        if played == "Reverse":
            print("The order of play is reversed.")
            self.direction = -self.direction
            skips = len(self.seats) == 2
        if skips:
            self.advance()
            self.draw({"+2": 2, "+4": 4}.get(played, 0))
            print(f"{self.mover()} is skipped.")
        self.end_turn()

    def play_as_ai(self):
        hand = self.hands[self.mover()]
        fitting = [card for card in hand if self.fits(card)]
        coloured = [card for card in fitting if colour(card) != "Black"]
        if fitting:
            held = [colour(card) for card in hand]
            self.play((coloured or fitting)[0], max(COLOURS, key=held.count), True)
        else:
            self.draw(1)
            self.end_turn()

    def play_ais(self):
        while not self.over and self.mover() != self.human:
            self.play_as_ai()

    def end_pause(self, says_uno):
        if not self.paused:
            return
        if says_uno:
            self.say_uno()
        else:
            print(f"{self.human} did not say UNO.")
            self.draw(self.rules["penalty"])
        self.take_effect()
        self.play_ais()

    def move(self, verb, fields):
        hand = self.hands[self.human]
        if verb == "HAND":
            print(f"{self.human}'s hand: " + ", ".join(hand))
            print(f"Top card: {self.shown_top()}")
        elif verb in ("UNO", "PASS") and self.paused:
            self.end_pause(verb == "UNO")
        elif verb == "UNO" and len(hand) == 2 and not self.said_uno:
            self.say_uno()
        elif verb == "UNO":
            print(f"{self.human} cannot say UNO now.")
        elif verb == "PASS":
            print(f"{self.human} cannot pass now.")
        elif verb == "AUTO":
            self.end_pause(True)
            turns = int(fields[0]) if fields else -1
            while turns != 0 and not self.over:
                self.play_as_ai()
                self.play_ais()
                turns -= 1
        elif verb in ("PLAY", "DRAW"):
            self.end_pause(False)
            if not self.over:
                self.take_turn(hand, fields)
            self.play_ais()

    def take_turn(self, hand, fields):
        if not fields and any(self.fits(card) for card in hand):
            print(f"{self.human} cannot draw while holding a card that fits.")
        elif not fields:
            self.draw(1)
            self.end_turn()
        elif fields[0] not in hand:
            print(f"{self.human} does not hold {fields[0]}.")
        elif not self.fits(fields[0]):
            print(f"{fields[0]} does not fit on {self.shown_top()}.")
        else:
            self.play(fields[0], fields[-1], False)


game = Game()
for command in input().split(","):
    verb, *fields = command.split(":")
    if verb == "SEED":
        game.random = Generator(int(fields[0]))
    elif verb == "RULE":
        game.rules[fields[0]] = int(fields[1])
    elif verb == "PLAYER":
        game.human = fields[0]
    elif verb == "DECKS":
        game.decks = int(fields[0])
    elif verb == "AI":
        game.opponents = int(fields[0])
    elif verb == "ORDER":
        game.seats = fields
    elif verb == "STACK":
        game.stack = fields
    else:
        if not game.started:
            game.start()
        game.move(verb, fields)
if not game.started:
    game.start()
if not game.over:
    print("Game not finished.")
