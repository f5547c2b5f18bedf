MENU = "1 Insert card, 2 Withdraw, 3 Deposit, 4 Statement, 5 Change PIN, 6 Return card, 0 Quit"
DAILY_LIMIT = 300
TRIES = 3


class Card:
    def __init__(self, number, pin, balance):
        self.number = number
        self.pin = pin
        self.balance = balance
        self.wrong = 0
        self.withdrawn = 0
        self.history = []

    def record(self, change):
        self.balance += change
        self.history.append(change)


class Machine:
    def __init__(self):
        cards = [Card("1001", "4321", 500), Card("1002", "1111", 1200), Card("1003", "9070", 60)]
        self.cards = {card.number: card for card in cards}
        self.card = None
        self.fifties = 4
        self.twenties = 20

    def insert(self, number, pin):
        if self.card is not None:
            return "Card already inserted"
        if number not in self.cards:
            return "Unknown card"
        card = self.cards[number]
        if card.wrong >= TRIES:
            return "Card blocked"
        if pin != card.pin:
            card.wrong += 1
            return "Card blocked" if card.wrong >= TRIES else f"Wrong PIN, {TRIES - card.wrong} left"
        card.wrong = 0
        self.card = card
        return f"Hello {number}"

    def choose_notes(self, amount):
        most = min(self.fifties, amount // 50)
        for fifties in range(most, -1, -1):
            rest = amount - 50 * fifties
            if rest % 20 == 0 and rest // 20 <= self.twenties:
                return fifties, rest // 20
        return None

    def withdraw(self, answer):
        amount = int(answer)
        fee = 2 if amount < 50 else 0
        if self.card.withdrawn + amount > DAILY_LIMIT:
            return "Daily limit"
        if amount + fee > self.card.balance:
            return "Insufficient funds"
        notes = self.choose_notes(amount)
        if notes is None:
            return f"Cannot make {amount}"
        self.fifties -= notes[0]
        self.twenties -= notes[1]
        self.card.withdrawn += amount
        self.card.record(-amount - fee)
        return f"Paid {notes[0]} x 50, {notes[1]} x 20, balance {self.card.balance}"

    def deposit(self, first, second):
        fifties, twenties = int(first), int(second)
        if fifties + twenties == 0:
            return "No notes"
        if fifties + twenties > 10:
            return "Too many notes"
        self.fifties += fifties
        self.twenties += twenties
        amount = 50 * fifties + 20 * twenties
        self.card.record(amount)
        return f"Deposited {amount}, balance {self.card.balance}"

    def statement(self):
        lines = [f"{change:+d}" for change in reversed(self.card.history[-3:])]
        return "\n".join(lines + [f"Balance {self.card.balance}"])

    def change_pin(self, new, again):
        if new != again:
            return "PINs differ"
        if new == self.card.pin:
            return "PIN unchanged"
        if len(set(new)) == 1:
            return "PIN too simple"
        self.card.pin = new
        return "PIN changed"

    def return_card(self):
        number = self.card.number
        self.card = None
        return f"Goodbye {number}"


def main():
    machine = Machine()
    actions = {
        "1": (machine.insert, 2),
        "2": (machine.withdraw, 1),
        "3": (machine.deposit, 2),
        "4": (machine.statement, 0),
        "5": (machine.change_pin, 2),
        "6": (machine.return_card, 0),
    }
    print(MENU)
    while True:
        choice = input().strip()
        if choice == "0":
            break
        if choice not in actions:
            print("Invalid choice")
            continue
        action, count = actions[choice]
        answers = [input().strip() for _ in range(count)]
        if choice != "1" and machine.card is None:
            print("No card")
        else:
            print(action(*answers))
    if machine.card is not None:
        print(machine.return_card())
    print(f"Notes left: {machine.fifties} x 50, {machine.twenties} x 20")


main()
