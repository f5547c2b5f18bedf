"""Lending library: model solution."""
import sys

LOAN_DAYS = 14
RENEWAL_DAYS = 7
MAX_RENEWALS = 2
BLOCKING_DEBT = 200
MAX_FINE = 300
LOAN_LIMIT = {"adult": 3, "child": 2}
DAILY_FINE = {"adult": 20, "child": 5}


class Refused(Exception):
    """A command cannot be carried out; the message says why."""


class Book:
    def __init__(self, title):
        self.title = title
        self.on_shelf = 0
        self.times_borrowed = 0


class Loan:
    def __init__(self, title, due):
        self.title = title
        self.due = due
        self.renewals = 0

    def days_late(self, today):
        return max(0, today - self.due)


class Member:
    def __init__(self, kind):
        self.kind = kind
        self.debt = 0
        self.loans = {}

    def loan_of(self, title):
        if title not in self.loans:
            raise Refused("Not borrowed")
        return self.loans[title]


class Library:
    def __init__(self):
        self.today = 0
        self.books = {}
        self.members = {}

    def member(self, name):
        if name not in self.members:
            raise Refused(f"Unknown member {name}")
        return self.members[name]

    def book(self, title):
        if title not in self.books:
            raise Refused(f"Unknown book {title}")
        return self.books[title]

    def add(self, title, copies):
        if title not in self.books:
            self.books[title] = Book(title)
        book = self.books[title]
        book.on_shelf += copies
        print(f"{title}: {book.on_shelf} on shelf")

    def join(self, name, kind):
        if name in self.members:
            raise Refused("Already a member")
        self.members[name] = Member(kind)
        print(f"Welcome {name}")

    def borrow(self, name, title):
        member = self.member(name)
        book = self.book(title)
        if member.debt >= BLOCKING_DEBT:
            raise Refused("Blocked")
        if title in member.loans:
            raise Refused("Already borrowed")
        if len(member.loans) >= LOAN_LIMIT[member.kind]:
            raise Refused("Too many loans")
        if book.on_shelf == 0:
            raise Refused("No copies")
        loan = Loan(title, self.today + LOAN_DAYS)
        member.loans[title] = loan
        book.on_shelf -= 1
        book.times_borrowed += 1
        print(f"Due on day {loan.due}")

    def give_back(self, name, title):
        member = self.member(name)
        book = self.book(title)
        late = member.loan_of(title).days_late(self.today)
        del member.loans[title]
        book.on_shelf += 1
        if late == 0:
            print("Returned")
            return
        fine = min(late * DAILY_FINE[member.kind], MAX_FINE)
        member.debt += fine
        print(f"Returned late, fine {fine}")

    def renew(self, name, title):
        member = self.member(name)
        book = self.book(title)
        loan = member.loan_of(book.title)
        if loan.days_late(self.today) > 0:
            raise Refused("Overdue")
        if loan.renewals >= MAX_RENEWALS:
            raise Refused("Renewal limit")
        loan.renewals += 1
        loan.due += RENEWAL_DAYS
        print(f"Due on day {loan.due}")

    def pay(self, name, amount):
        member = self.member(name)
        taken = min(amount, member.debt)
        member.debt -= taken
        print(f"Owes {member.debt}, change {amount - taken}")

    def wait(self, days):
        self.today += days
        print(f"Day {self.today}")

    def status(self, name):
        member = self.member(name)
        print(f"{name} owes {member.debt}")
        loans = sorted(member.loans.values(), key=lambda loan: (loan.due, loan.title))
        for loan in loans:
            line = f"- {loan.title} due {loan.due}"
            if loan.days_late(self.today) > 0:
                line += " LATE"
            print(line)

    def summary(self):
        out = sum(len(member.loans) for member in self.members.values())
        print(f"Loans out: {out}")
        best = None
        for title in sorted(self.books):
            book = self.books[title]
            if best is None or book.times_borrowed > best.times_borrowed:
                best = book
        if best is None or best.times_borrowed == 0:
            print("Nothing borrowed")
        else:
            print(f"Most borrowed: {best.title} ({best.times_borrowed})")


def execute(library, words):
    command = words[0]
    if command == "ADD":
        library.add(words[1], int(words[2]))
    elif command == "JOIN":
        library.join(words[1], words[2])
    elif command == "BORROW":
        library.borrow(words[1], words[2])
    elif command == "RETURN":
        library.give_back(words[1], words[2])
    elif command == "RENEW":
        library.renew(words[1], words[2])
    elif command == "PAY":
        library.pay(words[1], int(words[2]))
    elif command == "WAIT":
        library.wait(int(words[1]))
    elif command == "STATUS":
        library.status(words[1])
    else:
        raise Refused(f"Unknown command {command}")


def main():
    library = Library()
    for line in sys.stdin:
        words = line.split()
        if not words:
            continue
        if words[0] == "QUIT":
            break
        try:
            execute(library, words)
        except Refused as reason:
            print(reason)
    library.summary()


if __name__ == "__main__":
    main()
