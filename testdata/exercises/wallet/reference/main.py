"""A menu-driven wallet. All money is held in pence."""

MENU = "1 Add 2 Spend 3 Budget 4 Undo 5 Report 6 New month 0 Quit"
CAPACITY = 50000
CASHBACK_FROM = 5000


def read_amount():
    whole, pence = input().split(".")
    return int(whole) * 100 + int(pence)


def pounds(pence):
    return f"{pence // 100}.{pence % 100:02d}"


class Wallet:
    def __init__(self):
        self.balance = 0
        self.savings = 0
        self.month = 1
        self.budgets = {}
        self.spent = {}
        self.history = []  # (category or None, amount, change in the balance)

    def add(self, amount):
        if self.balance + amount > CAPACITY:
            print("Wallet full")
            return
        self.balance += amount
        self.history.append((None, amount, amount))
        print(f"Balance {pounds(self.balance)}")

    def spend(self, category, amount):
        budget = self.budgets.get(category)
        total = self.spent.get(category, 0) + amount
        if amount > self.balance:
            print("Not enough money")
            return
        if budget is not None and total > budget:
            print(f"Over budget by {pounds(total - budget)}")
            return
        cashback = amount * 2 // 100 if amount >= CASHBACK_FROM else 0
        self.balance += cashback - amount
        self.spent[category] = total
        self.history.append((category, amount, cashback - amount))
        print(f"Balance {pounds(self.balance)}, cashback {pounds(cashback)}")
        if budget is not None and total * 100 >= budget * 80:
            print(f"Warning: {category}")

    def set_budget(self, category, amount):
        spent = self.spent.get(category, 0)
        if spent > amount:
            print(f"Already spent {pounds(spent)}")
            return
        self.budgets[category] = amount
        print(f"Budget for {category} is {pounds(amount)}")

    def undo(self):
        if not self.history:
            print("Nothing to undo")
            return
        category, amount, change = self.history.pop()
        self.balance -= change
        if category is not None:
            self.spent[category] -= amount
            if self.spent[category] == 0:
                del self.spent[category]
        print(f"Undone, balance {pounds(self.balance)}")

    def report(self):
        if not self.spent:
            print("No spending")
            return
        total = sum(self.spent.values())
        for category, amount in sorted(self.spent.items(), key=lambda item: (-item[1], item[0])):
            percent = (amount * 200 + total) // (total * 2)
            print(f"{category} {pounds(amount)} {percent}%")

    def close_month(self):
        saved = self.balance // 1000 * 100
        self.balance -= saved
        self.savings += saved
        self.spent.clear()
        self.history.clear()
        print(f"Month {self.month} closed, saved {pounds(saved)}")
        self.month += 1


def main():
    wallet = Wallet()
    print(MENU)
    while True:
        choice = input()
        if choice == "0":
            break
        if choice == "1":
            wallet.add(read_amount())
        elif choice == "2":
            category = input()
            wallet.spend(category, read_amount())
        elif choice == "3":
            category = input()
            wallet.set_budget(category, read_amount())
        elif choice == "4":
            wallet.undo()
        elif choice == "5":
            wallet.report()
        elif choice == "6":
            wallet.close_month()
        else:
            print("Invalid choice")
    print(f"Goodbye: balance {pounds(wallet.balance)}, savings {pounds(wallet.savings)}")


if __name__ == "__main__":
    main()
