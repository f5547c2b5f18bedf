import sys
from dataclasses import dataclass, field

DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
HOUR = 60
DAY = 24 * HOUR

LONGEST_SHIFT = {"staff": 12 * HOUR, "manager": 12 * HOUR, "trainee": 8 * HOUR}
SHORTEST_SHIFT = HOUR
BREAK_AFTER = 6 * HOUR
BREAK_LENGTH = 30
PAY_STEP = 15

NORMAL_WEEK = 35 * HOUR
NIGHT_BEGINS = 22 * HOUR
NIGHT_ENDS = 5 * HOUR
NIGHT_ALLOWANCE = 800

TAX_FREE = 20000
HIGHER_BAND = 60000
BASIC_PERCENT = 20
HIGHER_PERCENT = 40


def parse_time(text):
    hours, minutes = text.split(":")
    return int(hours) * HOUR + int(minutes)


def parse_money(text):
    pounds, pence = text.split(".")
    return int(pounds) * 100 + int(pence)


def show_time(minutes):
    return f"{minutes // HOUR}:{minutes % HOUR:02d}"


def show_money(pence):
    return f"{pence // 100}.{pence % 100:02d}"


def divide_to_nearest(top, bottom):
    return (2 * top + bottom) // (2 * bottom)


@dataclass
class Shift:
    """A shift, with its start and length in minutes."""

    day: str
    start: int
    length: int

    @property
    def begins(self):
        """Minutes since the start of Monday."""
        return DAYS.index(self.day) * DAY + self.start

    @property
    def ends(self):
        return self.begins + self.length

    def overlaps(self, other):
        return self.begins < other.ends and other.begins < self.ends

    def paid_time(self):
        minutes = self.length
        if minutes > BREAK_AFTER:
            minutes -= BREAK_LENGTH
        return minutes - minutes % PAY_STEP

    def is_night(self):
        return self.start >= NIGHT_BEGINS or self.start < NIGHT_ENDS


@dataclass
class Employee:
    """An employee, with the hourly rate in pence."""

    number: int
    name: str
    grade: str
    rate: int
    shifts: list = field(default_factory=list)

    def refusal(self, shift):
        """The reason why the shift cannot be recorded, or None."""
        if shift.length > LONGEST_SHIFT[self.grade]:
            return "Shift too long"
        if shift.length < SHORTEST_SHIFT:
            return "Shift too short"
        if any(shift.overlaps(other) for other in self.shifts):
            return "Overlapping shift"
        return None

    def paid_time(self):
        return sum(shift.paid_time() for shift in self.shifts)

    def basic_pay(self):
        return divide_to_nearest(self.paid_time() * self.rate, HOUR)

    def overtime(self):
        if self.grade == "manager":
            return 0
        minutes = max(0, self.paid_time() - NORMAL_WEEK)
        return divide_to_nearest(minutes * self.rate, 2 * HOUR)

    def sunday_bonus(self):
        minutes = sum(shift.paid_time() for shift in self.shifts if shift.day == "Sun")
        return divide_to_nearest(minutes * self.rate, 4 * HOUR)

    def night_allowance(self):
        return NIGHT_ALLOWANCE * sum(1 for shift in self.shifts if shift.is_night())

    def gross(self):
        return self.basic_pay() + self.overtime() + self.sunday_bonus() + self.night_allowance()

    def tax(self):
        gross = self.gross()
        basic_part = max(0, min(gross, HIGHER_BAND) - TAX_FREE)
        higher_part = max(0, gross - HIGHER_BAND)
        return (basic_part * BASIC_PERCENT + higher_part * HIGHER_PERCENT) // 100


def read_employees(lines):
    employees = {}
    for _ in range(int(next(lines))):
        number, name, grade, rate = next(lines).split(",")
        employees[int(number)] = Employee(int(number), name, grade, parse_money(rate))
    return employees


def make_shift(day, start_text, finish_text):
    start = parse_time(start_text)
    finish = parse_time(finish_text)
    if finish <= start:
        finish += DAY
    return Shift(day, start, finish - start)


def record_shift(employees, line):
    number, day, start, finish = line.split()
    employee = employees.get(int(number))
    if employee is None:
        return f"Unknown employee {number}"
    shift = make_shift(day, start, finish)
    refusal = employee.refusal(shift)
    if refusal:
        return refusal
    employee.shifts.append(shift)
    return f"{employee.name}: {day} {show_time(shift.paid_time())}"


def payslip(employee):
    gross = employee.gross()
    tax = employee.tax()
    return (
        f"{employee.number} {employee.name}: {show_time(employee.paid_time())}, "
        f"gross {show_money(gross)}, tax {show_money(tax)}, net {show_money(gross - tax)}"
    )


def print_report(employees):
    working = [employee for employee in employees if employee.shifts]
    working.sort(key=lambda employee: (-employee.gross(), employee.number))
    for employee in working:
        print(payslip(employee))
    for employee in employees:
        if not employee.shifts:
            print(f"{employee.number} {employee.name}: no shifts")
    gross = sum(employee.gross() for employee in working)
    tax = sum(employee.tax() for employee in working)
    print(f"Total gross {show_money(gross)}, tax {show_money(tax)}")


def main():
    lines = (line.strip() for line in sys.stdin)
    employees = read_employees(lines)
    for line in lines:
        if line == "END":
            break
        print(record_shift(employees, line))
    print_report(list(employees.values()))


main()
