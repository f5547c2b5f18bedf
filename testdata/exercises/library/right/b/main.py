copies, people, loans, history = {}, {}, [], []
now = 0


def free(b):
    return copies[b] - len([x for x in loans if x[1] == b])


for w in map(str.split, iter(input, "QUIT")):
    op, who = w[:2]
    mine = [x for x in loans if x[2] == who]
    this = [x for x in mine if x[1] == w[-1]]
    p = people.get(who)
    if op == "WAIT":
        now += int(w[1])
        print("Day", now)
    elif op == "ADD":
        copies[who] = copies.get(who, 0) + int(w[2])
        print(f"{who}: {free(who)} on shelf")
    elif op == "JOIN":
        print("Already a member" if p else "Welcome " + who)
        people.setdefault(who, {"adult": w[2] == "adult", "debt": 0})
    elif not p:
        print("Unknown member", who)
    elif op == "PAY":
        change = max(0, int(w[2]) - p["debt"])
        p["debt"] -= int(w[2]) - change
        print(f"Owes {p['debt']}, change {change}")
    elif op == "STATUS":
        print(who, "owes", p["debt"])
        for x in sorted(mine):
            print(f"- {x[1]} due {x[0]}" + (" LATE" if now > x[0] else ""))
    elif w[2] not in copies:
        print("Unknown book", w[2])
    elif op == "BORROW":
        if p["debt"] >= 200:
            print("Blocked")
        elif this:
            print("Already borrowed")
        elif len(mine) >= (3 if p["adult"] else 2):
            print("Too many loans")
        elif free(w[2]) == 0:
            print("No copies")
        else:
            loans.append([now + 14, w[2], who, 0])
            history.append(w[2])
            print("Due on day", now + 14)
    elif not this:
        print("Not borrowed")
    elif op == "RETURN":
        loans.remove(this[0])
        fine = min(300, max(0, now - this[0][0]) * (20 if p["adult"] else 5))
        p["debt"] += fine
        print(f"Returned late, fine {fine}" if fine else "Returned")
    elif now > this[0][0]:
        print("Overdue")
    elif this[0][3] >= 2:
        print("Renewal limit")
    else:
        this[0][0] += 7
        this[0][3] += 1
        print("Due on day", this[0][0])
print("Loans out:", len(loans))
if history:
    top = max(sorted(history), key=history.count)
    print(f"Most borrowed: {top} ({history.count(top)})")
else:
    print("Nothing borrowed")
