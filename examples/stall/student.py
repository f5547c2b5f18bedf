import sys

counts, prices, total = {}, {}, 0
for words in map(str.split, sys.stdin):
    name = words[1]
    if words[0] == "add":
        counts[name], prices[name] = int(words[2]), int(words[3])
        print("Added", counts[name], name)
    elif name not in counts:
        print("No", name)
    elif words[0] == "show":
        print(name + ":", counts[name])
    elif int(words[2]) > counts[name]:
        print("Only", counts[name], name, "left")
    else:
        wanted = int(words[2])
        full = wanted * prices[name]
        paid = full - full // 5 if wanted > 10 else full
        counts[name] -= wanted
        total += paid
        print("Sold", wanted, name, "for", paid)
print("Takings:", total)
