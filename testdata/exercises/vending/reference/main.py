from dataclasses import dataclass

COINS = (100, 50, 20, 10, 5)
MAX_PRODUCTS = 4
SLOT_SIZE = 10
MAX_CREDIT = 300
LOW_STOCK = 2


@dataclass
class Product:
    price: int = 0
    items: int = 0
    sold: int = 0


class Machine:
    def __init__(self):
        self.products = {}
        self.box = {value: 0 for value in COINS}
        self.credit = 0
        self.sales = 0

    def box_total(self):
        return sum(value * count for value, count in self.box.items())

    def pay_out(self, owed):
        """Take coins from the box and describe them, or return None if the amount cannot be paid."""
        left = dict(self.box)
        paid = []
        for value in COINS:
            while left[value] > 0 and value <= owed:
                left[value] -= 1
                owed -= value
                paid.append(str(value))
        if owed > 0:
            return None
        self.box = left
        return "+".join(paid) or "none"

    def stock(self, name, price, count):
        if name not in self.products and len(self.products) >= MAX_PRODUCTS:
            return "Machine full"
        product = self.products.get(name, Product())
        if product.items + count > SLOT_SIZE:
            return "Slot overflow"
        product.items += count
        product.price = price
        self.products[name] = product
        return f"{name}: {product.items} at {price}"

    def load(self, value, count):
        if value not in COINS:
            return f"Bad coin: {value}"
        self.box[value] += count
        return f"Box holds {self.box_total()}"

    def coin(self, value):
        if value not in COINS:
            return f"Bad coin: {value}"
        if self.credit + value > MAX_CREDIT:
            return "Credit limit"
        self.box[value] += 1
        self.credit += value
        return f"Credit {self.credit}"

    def buy(self, name):
        if name not in self.products:
            return f"Unknown product: {name}"
        product = self.products[name]
        if product.items == 0:
            return f"Sold out: {name}"
        if self.credit < product.price:
            return f"Insert {product.price - self.credit} more"
        change = self.pay_out(self.credit - product.price)
        if change is None:
            return "No change"
        product.items -= 1
        product.sold += 1
        self.sales += product.price
        self.credit = 0
        return f"Vend {name}, change {change}"

    def refund(self):
        coins = self.pay_out(self.credit)
        if coins is None:
            return "No change"
        self.credit = 0
        return f"Returned {coins}"

    def remove(self, name):
        if name not in self.products:
            return f"Unknown product: {name}"
        return f"Removed {self.products.pop(name).items} {name}"

    def report(self):
        for name in sorted(self.products, key=lambda n: (-self.products[n].sold, n)):
            product = self.products[name]
            note = " (low)" if product.items <= LOW_STOCK else ""
            print(f"{name}: {product.items} left, {product.sold} sold{note}")
        print(f"Sales {self.sales}, box {self.box_total()}, credit {self.credit}")


def main():
    machine = Machine()
    actions = {
        "stock": machine.stock,
        "load": machine.load,
        "coin": machine.coin,
        "buy": machine.buy,
        "refund": machine.refund,
        "remove": machine.remove,
    }
    for command in input().strip().split(","):
        word, *fields = command.split(":")
        print(actions[word](*[int(field) if field.isdigit() else field for field in fields]))
    machine.report()


main()
