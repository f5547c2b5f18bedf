todo, done = {}, {}
day, last, points = 1, 0, 0


def line(n):
    t = todo.get(n) or done[n]
    mark = " DONE" if n in done else " OVERDUE" if t["due"] < day else ""
    return f"#{n} {t['title']} (p{t['level']}, day {t['due']}){mark}"


print("1 Add, 2 Finish, 3 Delete, 4 Postpone, 5 List, 6 Search, 7 Next day, 0 Quit")
while (pick := int(input())) != 0:
    if pick == 1:
        title, level, due = input(), int(input()), int(input())
        if level not in (1, 2, 3):
            print("Invalid priority")
        elif due < day:
            print("Day has passed")
        elif title.lower() in [t["title"].lower() for t in todo.values()]:
            print("Duplicate task")
        else:
            last += 1
            todo[last] = {"title": title, "level": level, "due": due, "moves": 0}
            print(f"Added #{last}")
    elif pick in (2, 3, 4):
        n = int(input())
        extra = int(input()) if pick == 4 else 0
        if n not in todo and n not in done:
            print("No such task")
        elif pick == 3:
            print("Deleted", (todo if n in todo else done).pop(n)["title"])
        elif n in done:
            print("Already done")
        elif pick == 2:
            t = done[n] = todo.pop(n)
            won = 20 - 5 * t["level"]
            if day > t["due"]:
                won = won // 2
            points += won
            print(f"Finished #{n}, {won} points")
        elif todo[n]["moves"] == 2:
            print("Postponed too often")
        else:
            t = todo[n]
            t["moves"] += 1
            t["due"] = extra + (day if t["due"] < day else t["due"])
            print(f"#{n} now due on day {t['due']}")
    elif pick == 5:
        ids = sorted(todo, key=lambda n: (todo[n]["due"], todo[n]["level"], n))
        print("\n".join(map(line, ids)) or "Nothing to do")
    elif pick == 6:
        text = input().lower()
        ids = [n for n, t in {**todo, **done}.items() if text in t["title"].lower()]
        print("\n".join(map(line, sorted(ids))) or "No matches")
    elif pick == 7:
        day += 1
        dues = [t["due"] for t in todo.values()]
        print(f"Day {day}: {dues.count(day)} due, {sum(d < day for d in dues)} overdue")
    else:
        print("Invalid choice")
print(f"Goodbye: {len(todo)} open, {len(done)} done, {points} points")
