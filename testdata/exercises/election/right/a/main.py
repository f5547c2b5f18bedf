race = [input() for _ in range(int(input()))]
papers = []
spoiled = 0
for number, line in enumerate(iter(input, "END"), 1):
    names = line.split(",")
    unknown = [n for n in names if n not in race]
    repeated = [n for i, n in enumerate(names) if n in names[:i]]
    if len(names) > 4:
        print(f"Ballot {number}: too many choices")
    elif unknown:
        print(f"Ballot {number}: unknown candidate {unknown[0]}")
    elif repeated:
        print(f"Ballot {number}: repeated candidate {repeated[0]}")
    else:
        papers.append(names)
        continue
    spoiled += 1
print(f"Valid {len(papers)}, spoiled {spoiled}")
if not papers:
    print("No winner")

rounds = []
while papers:
    tops = [p[0] for p in papers if p]
    votes = {n: tops.count(n) for n in race}
    rounds.append(votes)
    print("Round", len(rounds))
    order = sorted(race, key=lambda n: (-votes[n], n))
    for n in order:
        share = (100 * votes[n] + len(tops) // 2) // len(tops)
        print(f"{n} {votes[n]} ({share}%)")
    if [] in papers:
        print("Exhausted", papers.count([]))
    if votes[order[0]] > len(tops) / 2:
        print("Winner:", order[0])
        break
    if len(set(votes.values())) == 1:
        print("Tie:", ", ".join(order))
        break
    out = [n for n in race if votes[n] == 0]
    if not out:
        out = [min(reversed(race), key=lambda n: (votes[n], rounds[0][n]))]
    for n in out:
        print("Eliminated:", n)
        race.remove(n)
    papers = [[n for n in p if n in race] for p in papers]
