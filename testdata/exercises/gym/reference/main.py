"""Members, classes and waiting lists of a gym."""

STARTING_CREDITS = {"B": 5, "P": 10}
MOST_HELD = {"B": 2, "P": 3}
PEAK_HOURS = range(17, 20)
LONGEST_WAITING_LIST = 3


class Refused(Exception):
    """A command cannot be carried out; the text is the message to print."""


class Member:
    def __init__(self, name, plan):
        self.name = name
        self.plan = plan
        self.credits = STARTING_CREDITS[plan]
        self.visits = 0


class GymClass:
    def __init__(self, name, hour, places):
        self.name = name
        self.hour = hour
        self.places = places
        self.booked = []
        self.waiting = []

    def cost(self):
        return 3 if self.hour in PEAK_HOURS else 2

    def is_held_by(self, member):
        return member in self.booked or member in self.waiting

    def has_free_place(self):
        return len(self.booked) < self.places

    def add_to_waiting_list(self, member):
        """Returns the member's position, counting from 1."""
        index = len(self.waiting)
        if member.plan == "P":
            index = sum(1 for other in self.waiting if other.plan == "P")
        self.waiting.insert(index, member)
        return index + 1

    def remove(self, member):
        if member in self.waiting:
            self.waiting.remove(member)
            return
        self.booked.remove(member)
        if self.waiting:
            first = self.waiting.pop(0)
            self.booked.append(first)
            print(f"{first.name} moves into {self.name}")


class Gym:
    def __init__(self):
        self.members = {}
        self.classes = {}

    def find_member(self, name):
        if name not in self.members:
            raise Refused(f"No member {name}")
        return self.members[name]

    def find_class(self, name):
        if name not in self.classes:
            raise Refused(f"No class {name}")
        return self.classes[name]

    def held_by(self, member):
        held = [lesson for lesson in self.classes.values() if lesson.is_held_by(member)]
        return sorted(held, key=lambda lesson: lesson.name)

    def join(self, name, plan):
        if name in self.members:
            raise Refused(f"{name} is already a member")
        member = Member(name, plan)
        self.members[name] = member
        print(f"Welcome {name}, {member.credits} credits")

    def add_class(self, title, hour, places):
        if title in self.classes:
            raise Refused(f"{title} already exists")
        lesson = GymClass(title, int(hour), int(places))
        self.classes[title] = lesson
        print(f"Added {title} at {lesson.hour:02d}:00")

    def buy(self, name, amount):
        member = self.find_member(name)
        bought = int(amount)
        member.credits += bought + bought // 10
        print(f"{name} has {member.credits} credits")

    def book(self, name, title):
        member = self.find_member(name)
        lesson = self.find_class(title)
        held = self.held_by(member)
        if lesson in held:
            raise Refused(f"{name} already holds {title}")
        if any(other.hour == lesson.hour for other in held):
            raise Refused(f"{name} is busy")
        if len(held) >= MOST_HELD[member.plan]:
            raise Refused(f"{name} holds too many")
        if member.credits < lesson.cost():
            raise Refused(f"{name} needs more credits")
        if len(lesson.waiting) >= LONGEST_WAITING_LIST:
            raise Refused(f"{title} is full")
        member.credits -= lesson.cost()
        if lesson.has_free_place():
            lesson.booked.append(member)
            print(f"{name} booked {title}")
        else:
            position = lesson.add_to_waiting_list(member)
            print(f"{name} waits for {title} at position {position}")

    def cancel(self, name, title):
        member = self.find_member(name)
        lesson = self.find_class(title)
        if not lesson.is_held_by(member):
            raise Refused(f"{name} does not hold {title}")
        refund = lesson.cost()
        if member.plan == "B" and member in lesson.booked:
            refund -= 1
        member.credits += refund
        print(f"{name} cancelled {title}, refund {refund}")
        lesson.remove(member)

    def run(self, title):
        lesson = self.find_class(title)
        for member in lesson.booked:
            member.visits += 1
        for member in lesson.waiting:
            member.credits += lesson.cost()
        del self.classes[title]
        print(f"{title} ran with {len(lesson.booked)}, turned away {len(lesson.waiting)}")

    def show(self, title):
        lesson = self.find_class(title)
        booked = sorted(member.name for member in lesson.booked)
        waiting = [member.name for member in lesson.waiting]
        print(f"{title}: {listing(booked)}; waiting: {listing(waiting)}")

    def leave(self, name):
        member = self.find_member(name)
        print(f"Goodbye {name}")
        for lesson in self.held_by(member):
            lesson.remove(member)
        del self.members[name]

    def report(self):
        print(f"Members: {len(self.members)}")
        for member in sorted(self.members.values(), key=lambda m: (-m.visits, m.name)):
            print(f"{member.name} {member.plan} visits {member.visits} credits {member.credits}")


def listing(names):
    if not names:
        return "-"
    return " ".join(names)


def main():
    gym = Gym()
    actions = {
        "join": gym.join,
        "class": gym.add_class,
        "buy": gym.buy,
        "book": gym.book,
        "cancel": gym.cancel,
        "run": gym.run,
        "show": gym.show,
        "leave": gym.leave,
    }
    for command in input().strip().split(","):
        word, *fields = command.split(":")
        try:
            actions[word](*fields)
        except Refused as error:
            print(error)
    gym.report()


if __name__ == "__main__":
    main()
