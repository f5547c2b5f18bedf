import sys

HEADINGS = "NESW"
OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
BAG_SIZE = 3
MUD_COST = 3
GEM_POINTS = 10
FULL_BAG_BONUS = 5


class Robot:
    def __init__(self, grid, capacity):
        self.grid = grid
        self.capacity = capacity
        self.battery = capacity
        self.home = next((r, row.index("R")) for r, row in enumerate(grid) if "R" in row)
        self.row, self.col = self.home
        grid[self.row][self.col] = "."
        self.heading = 0
        self.bag = 0
        self.steps = 0
        self.score = 0
        self.visited = {self.home}

    def inside(self, row, col):
        return 0 <= row < len(self.grid) and 0 <= col < len(self.grid[0])

    def turn(self, quarters):
        self.heading = (self.heading + quarters) % 4
        print("Facing", HEADINGS[self.heading])

    def step(self, direction):
        """Take one step, or return the reason why it cannot be taken."""
        down, across = OFFSETS[direction]
        row, col = self.row + down, self.col + across
        if not self.inside(row, col):
            return "Edge"
        if self.grid[row][col] == "#":
            return "Wall"
        cost = MUD_COST if self.grid[row][col] == "~" else 1
        if self.bag == BAG_SIZE:
            cost += 1
        if cost > self.battery:
            return "Low battery"
        self.battery -= cost
        self.row, self.col = row, col
        self.steps += 1
        self.visited.add((row, col))
        return None

    def travel(self, direction, count):
        for _ in range(count):
            problem = self.step(direction)
            if problem:
                print(problem)
                break
        print(f"At {self.row + 1},{self.col + 1} battery {self.battery}")

    def take(self):
        if self.grid[self.row][self.col] != "*":
            print("No gem here")
        elif self.bag == BAG_SIZE:
            print("Bag full")
        else:
            self.grid[self.row][self.col] = "."
            self.bag += 1
            print("Carrying", self.bag)

    def unload(self):
        if (self.row, self.col) != self.home:
            print("Not at home")
        elif self.bag == 0:
            print("Bag empty")
        else:
            print("Delivered", self.bag)
            self.score += GEM_POINTS * self.bag
            if self.bag == BAG_SIZE:
                self.score += FULL_BAG_BONUS
            self.bag = 0

    def charge(self):
        if self.grid[self.row][self.col] != "C":
            print("No charger here")
            return
        self.battery = min(self.capacity, self.battery + (self.capacity + 1) // 2)
        print("Battery", self.battery)

    def scan(self):
        down, across = OFFSETS[self.heading]
        row, col, distance = self.row + down, self.col + across, 1
        while self.inside(row, col) and self.grid[row][col] != "#":
            if self.grid[row][col] == "*":
                print("Gem at distance", distance)
                return
            row, col, distance = row + down, col + across, distance + 1
        print("Nothing seen")

    def report(self):
        self.grid[self.row][self.col] = "R"
        for row in self.grid:
            print("".join(row))
        print(f"Steps {self.steps}, visited {len(self.visited)}, score {self.score}")


def main():
    lines = sys.stdin.read().splitlines()
    rows, _, capacity = map(int, lines[0].split())
    robot = Robot([list(line) for line in lines[1:rows + 1]], capacity)
    for line in lines[rows + 1:]:
        words = line.split()
        if words[0] == "LEFT":
            robot.turn(-1)
        elif words[0] == "RIGHT":
            robot.turn(1)
        elif words[0] == "MOVE":
            robot.travel(robot.heading, int(words[1]))
        elif words[0] == "BACK":
            robot.travel((robot.heading + 2) % 4, int(words[1]))
        elif words[0] == "TAKE":
            robot.take()
        elif words[0] == "UNLOAD":
            robot.unload()
        elif words[0] == "CHARGE":
            robot.charge()
        elif words[0] == "SCAN":
            robot.scan()
    robot.report()


main()
