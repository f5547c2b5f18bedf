def secs(text):
    h, m, s = map(int, text.split(":"))
    return (h * 60 + m) * 60 + s


def clock(t):
    return f"{t // 3600}:{t % 3600 // 60:02}:{t % 60:02}"


names, cats, clubs, times, out = {}, {}, {}, {}, set()
for _ in range(int(input())):
    bib, name, sex, age, club = input().split(";")
    if bib in names:
        print("Duplicate bib", bib)
    elif int(age) < 18:
        print(name, "is too young")
    else:
        names[bib] = name
        cats[bib] = sex + ("S" if int(age) < 40 else "V" if int(age) < 60 else "G")
        clubs[bib] = club
print("Registered:", len(names))

for line in iter(input, "END"):
    bib, what, *more = line.split()
    if bib not in names:
        print("Unknown bib", bib)
    elif more and bib in times:
        times[bib] += secs(more[0])
        print(names[bib], "now has", clock(times[bib]))
    elif more:
        print(names[bib], "has not finished")
    elif bib in times or bib in out:
        print(names[bib], "already has a result")
    elif what == "DNF" or what > "6:00:00":
        out.add(bib)
        print(names[bib], "dropped out" if what == "DNF" else "missed the cut-off")
    else:
        times[bib] = secs(what)
        print(names[bib], "finished in", what)

for bib in sorted(times, key=lambda b: (times[b], int(b))):
    faster = [b for b in times if times[b] < times[bib]]
    star = "" if cats[bib] in [cats[b] for b in faster] else " *"
    m, s = divmod(round(times[bib] / 42.195), 60)
    print(f"{len(faster) + 1}. {names[bib]} {cats[bib]} {clock(times[bib])} {m}:{s:02}/km{star}")
teams = []
for club in set(clubs.values()) - {"-"}:
    own = sorted(t for b, t in times.items() if clubs[b] == club)
    if len(own) > 1:
        teams.append((sum(own[:2]), club))
for total, club in sorted(teams):
    print("Team", club, clock(total))
print(f"Finished {len(times)}, dropped out {len(out)}, no result {len(names) - len(times) - len(out)}")
