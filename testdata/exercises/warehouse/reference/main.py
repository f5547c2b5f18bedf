import sys

CAPACITY = 500
BULK_UNITS = 50
MARK_UP = 20
BULK_MARK_UP = 10
PACK = 10


class Refused(Exception):
    """A command that cannot be carried out, with the message to print."""


def divide_up(number, divisor):
    return (number + divisor - 1) // divisor


class Batch:
    def __init__(self, units, cost, last_day):
        self.units = units
        self.cost = cost
        self.last_day = last_day

    def worth(self):
        return self.units * self.cost


class Item:
    def __init__(self, minimum):
        self.minimum = minimum
        self.batches = []

    def stock(self):
        return sum(batch.units for batch in self.batches)

    def worth(self):
        return sum(batch.worth() for batch in self.batches)

    def is_low(self):
        return self.stock() < self.minimum

    def add(self, batch):
        """Keeps the batches in the order in which they will be used."""
        place = 0
        while place < len(self.batches) and self.batches[place].last_day <= batch.last_day:
            place += 1
        self.batches.insert(place, batch)

    def take(self, units):
        """Removes the units and returns what they cost."""
        cost = 0
        while units > 0:
            batch = self.batches[0]
            taken = min(units, batch.units)
            cost += taken * batch.cost
            batch.units -= taken
            units -= taken
            if batch.units == 0:
                self.batches.pop(0)
        return cost

    def remove_expired(self, today):
        """Removes the batches that are out of date and returns them."""
        expired = []
        for batch in list(self.batches):
            if batch.last_day < today:
                self.batches.remove(batch)
                expired.append(batch)
        return expired

    def order_size(self):
        wanted = 2 * self.minimum - self.stock()
        return divide_up(wanted, PACK) * PACK


class Warehouse:
    def __init__(self):
        self.items = {}
        self.today = 1
        self.sales = 0
        self.waste = 0

    def find(self, name):
        if name not in self.items:
            raise Refused(f"Unknown item: {name}")
        return self.items[name]

    def check_unused(self, name):
        if name in self.items:
            raise Refused(f"Already listed: {name}")

    def free_space(self):
        return CAPACITY - sum(item.stock() for item in self.items.values())

    def list_item(self, name, minimum):
        self.check_unused(name)
        self.items[name] = Item(minimum)
        print(f"Listed {name}")

    def receive(self, name, units, cost, last_day):
        item = self.find(name)
        if last_day < self.today:
            raise Refused("Already expired")
        free = self.free_space()
        if units > free:
            raise Refused(f"No space: only {free} free")
        item.add(Batch(units, cost, last_day))
        print(f"{name}: {item.stock()} in stock")

    def ship(self, name, units):
        item = self.find(name)
        if units > item.stock():
            raise Refused(f"Not enough {name}: short by {units - item.stock()}")
        was_low = item.is_low()
        cost = item.take(units)
        percent = BULK_MARK_UP if units >= BULK_UNITS else MARK_UP
        price = cost + divide_up(cost * percent, 100)
        self.sales += price
        print(f"Shipped {units} {name} for {price}")
        if item.is_low() and not was_low:
            print(f"Low stock: {name}")

    def wait(self, days):
        self.today += days
        units = 0
        worth = 0
        for item in self.items.values():
            for batch in item.remove_expired(self.today):
                units += batch.units
                worth += batch.worth()
        self.waste += worth
        print(f"Day {self.today}: discarded {units} worth {worth}")

    def rename(self, name, new):
        item = self.find(name)
        self.check_unused(new)
        self.items[new] = item
        del self.items[name]
        print(f"Renamed {name} to {new}")

    def drop(self, name):
        if self.find(name).stock() > 0:
            raise Refused(f"Still in stock: {name}")
        del self.items[name]
        print(f"Dropped {name}")

    def reorder(self):
        orders = []
        for name, item in self.items.items():
            if item.is_low():
                orders.append((item.order_size(), name))
        if not orders:
            print("Nothing to order")
        orders.sort(key=lambda order: (-order[0], order[1]))
        for units, name in orders:
            print(f"Order {units} {name}")

    def report(self):
        for name in sorted(self.items):
            item = self.items[name]
            print(f"{name}: {item.stock()} units worth {item.worth()}")
        print(f"Sales {self.sales}, waste {self.waste}")


def carry_out(warehouse, fields):
    command = fields[0]
    if command == "item":
        warehouse.list_item(fields[1], int(fields[2]))
    elif command == "receive":
        warehouse.receive(fields[1], int(fields[2]), int(fields[3]), int(fields[4]))
    elif command == "ship":
        warehouse.ship(fields[1], int(fields[2]))
    elif command == "wait":
        warehouse.wait(int(fields[1]))
    elif command == "rename":
        warehouse.rename(fields[1], fields[2])
    elif command == "drop":
        warehouse.drop(fields[1])
    elif command == "reorder":
        warehouse.reorder()
    else:
        raise ValueError(f"Unknown command: {command}")


def main():
    warehouse = Warehouse()
    for line in sys.stdin:
        try:
            carry_out(warehouse, line.strip().split("|"))
        except Refused as refusal:
            print(refusal)
    warehouse.report()


main()
