import sys

OPENS = 6 * 60
CLOSES = 22 * 60
EVENING = 18 * 60
EVENING_HOURS = 2
FREE_MINUTES = 15
RETURN_MINUTES = 30
QUEUE_LENGTH = 2


def parse_time(text):
    hours, minutes = text.split(":")
    return int(hours) * 60 + int(minutes)


def format_time(minutes):
    return f"{minutes // 60:02d}:{minutes % 60:02d}"


def format_length(minutes):
    return f"{minutes // 60}h{minutes % 60:02d}"


def format_money(pence):
    return f"{pence // 100}.{pence % 100:02d}"


class Stay:
    """The time that one car spends in a bay."""

    def __init__(self, plate, start, quick_return):
        self.plate = plate
        self.start = start
        self.quick_return = quick_return
        self.end = None

    def length(self):
        return self.end - self.start


class Tariff:
    """The prices, and the cars that have a permit."""

    def __init__(self, rate, cap):
        self.rate = rate
        self.cap = cap
        self.permits = set()

    def hours_charged(self, stay):
        if stay.length() <= FREE_MINUTES and not stay.quick_return:
            return 0
        hours = max(1, (stay.length() + 59) // 60)
        if stay.start >= EVENING:
            hours = min(hours, EVENING_HOURS)
        return hours

    def fee(self, stay):
        fee = self.hours_charged(stay) * self.rate
        fee = min(fee, self.cap)
        if stay.plate in self.permits:
            fee = (fee + 1) // 2
        return fee


class CarPark:
    def __init__(self, bays, tariff):
        self.bays = [None] * bays
        self.tariff = tariff
        self.queue = []
        self.last_left = {}
        self.finished = []
        self.takings = 0
        self.turned_away = 0
        self.now = 0

    def say(self, message):
        print(format_time(self.now), message)

    def bay_of(self, plate):
        for bay, stay in enumerate(self.bays):
            if stay is not None and stay.plate == plate:
                return bay
        return None

    def free_bays(self):
        return [bay for bay, stay in enumerate(self.bays) if stay is None]

    def is_open(self):
        return OPENS <= self.now < CLOSES

    def is_here(self, plate):
        return self.bay_of(plate) is not None or plate in self.queue

    def left_recently(self, plate):
        if plate not in self.last_left:
            return False
        return self.now - self.last_left[plate] <= RETURN_MINUTES

    def park(self, plate, bay):
        self.bays[bay] = Stay(plate, self.now, self.left_recently(plate))
        self.say(f"{plate} parks in bay {bay + 1}")

    def arrive(self, plate):
        if not self.is_open():
            self.say("Closed")
            return
        if self.is_here(plate):
            self.say(f"{plate} is already here")
            return
        free = self.free_bays()
        if free:
            self.park(plate, free[0])
        elif len(self.queue) < QUEUE_LENGTH:
            self.queue.append(plate)
            self.say(f"{plate} waits at position {len(self.queue)}")
        else:
            self.turned_away += 1
            self.say(f"{plate} turned away")

    def finish_stay(self, bay):
        stay = self.bays[bay]
        stay.end = self.now
        fee = self.tariff.fee(stay)
        self.bays[bay] = None
        self.takings += fee
        self.finished.append(stay)
        self.last_left[stay.plate] = self.now
        self.say(f"{stay.plate} pays {format_money(fee)} for {format_length(stay.length())}")

    def leave(self, plate):
        if plate in self.queue:
            self.queue.remove(plate)
            self.say(f"{plate} leaves the queue")
            return
        bay = self.bay_of(plate)
        if bay is None:
            self.say(f"{plate} is not here")
            return
        self.finish_stay(bay)
        if self.queue:
            self.park(self.queue.pop(0), bay)

    def permit(self, plate):
        if plate in self.tariff.permits:
            self.say(f"{plate} already has a permit")
        else:
            self.tariff.permits.add(plate)
            self.say(f"{plate} gets a permit")

    def status(self):
        self.say(f"Free {len(self.free_bays())}, waiting {len(self.queue)}")

    def longest_stay(self):
        longest = None
        for stay in self.finished:
            if longest is None or stay.length() > longest.length():
                longest = stay
        return longest

    def report(self):
        for bay, stay in enumerate(self.bays):
            if stay is not None:
                print(f"Bay {bay + 1}: {stay.plate} since {format_time(stay.start)}")
        longest = self.longest_stay()
        if longest is None:
            print("No finished stays")
        else:
            print(f"Longest stay: {longest.plate} {format_length(longest.length())}")
        print(f"Takings {format_money(self.takings)}, turned away {self.turned_away}")


def main():
    bays, rate, cap = map(int, sys.stdin.readline().split())
    car_park = CarPark(bays, Tariff(rate, cap))
    for line in sys.stdin:
        fields = line.split()
        car_park.now = parse_time(fields[0])
        if fields[1] == "IN":
            car_park.arrive(fields[2])
        elif fields[1] == "OUT":
            car_park.leave(fields[2])
        elif fields[1] == "PERMIT":
            car_park.permit(fields[2])
        elif fields[1] == "STATUS":
            car_park.status()
    car_park.report()


if __name__ == "__main__":
    main()
