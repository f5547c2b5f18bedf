import math
import sys

speed, slots, quota = map(int, input().split())
rank, jobs, used, waits = {}, {}, {}, {}
active = end = None


def in_order():
    return sorted(rank, key=lambda j: (-rank[j], j))


def begin(t):
    global active, end
    active = in_order()[0] if rank else None
    if active:
        del rank[active]
        end = t + math.ceil(jobs[active]["sheets"] / speed)
        waits[active] = t - jobs[active]["at"]
        print(t, "Job", active, "started")


def finish():
    print(end, "Job", active, "done")
    begin(end)


for line in sys.stdin:
    now, word, *a = line.split()
    now = int(now)
    while active and end <= now:
        finish()
    if word == "status":
        rest = " ".join(map(str, in_order())) or "none"
        print(now, f"Printing job {active} until {end}, waiting: {rest}" if active else "Idle")
    elif word == "print":
        need = math.ceil(int(a[1]) / int(a[2]))
        left = quota - used.setdefault(a[0], 0)
        if len(rank) == slots:
            print(now, "Queue full")
        elif need > left:
            print(now, a[0], "has only", left, "sheets left")
        else:
            j = len(jobs) + 1
            jobs[j] = {"user": a[0], "sheets": need, "at": now}
            rank[j] = int(a[3])
            used[a[0]] += need
            print(now, f"Job {j} accepted, sheets {need}")
            if not active:
                begin(now)
    else:
        j = int(a[0])
        if j not in rank:
            print(now, f"Job {j} is printing" if j == active else f"No waiting job {j}")
        elif word == "cancel":
            del rank[j]
            used[jobs[j]["user"]] -= jobs[j]["sheets"]
            print(now, "Job", j, "cancelled")
        elif rank[j] == 3:
            print(now, "Job", j, "is already urgent")
        else:
            rank[j] += 1
            print(now, "Job", j, "has priority", rank[j])
while active:
    finish()
print(f"Jobs {len(waits)}, sheets {sum(jobs[j]['sheets'] for j in waits)}")
if waits:
    worst = max(sorted(waits), key=waits.get)
    print("Longest wait", waits[worst], "by job", worst)
