package custom

import (
	"testing"

	"example.com/umpire/internal/testenv"
)

func TestVerbsAreToldFromNamesByWhatTheSolutionDoes(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	for solution, takesAnyWord := range map[string]bool{
		"import sys\nfor line in sys.stdin: print(line.upper(), end='')":                  true,
		"import sys\nfor line in sys.stdin: print('more' if line[0] in 'pg' else 'less')": false,
	} {
		l := openLab(t, "", "put 3\nget 1\nput 9\nget 2\n", "main.py", solution)
		if l.shapes.IsFair("zed 1\n") != takesAnyWord || !l.shapes.IsFair("get 1\n") {
			t.Errorf("%s\ngives\n%s", solution, l.shapes.Text())
		}
	}
}

func TestTheSolutionShowsHowALineIsRead(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	for name, c := range map[string]struct{ solution, example, fair, unfair string }{
		"verbs within a literal": {`for line in sys.stdin:
    verb, _, name = line.strip().partition(": ")
    print({"doctor comes": "In", "call next": "Next", "show board": "Board"}[verb], name)`,
			"doctor comes: Tom\nshow board\ncall next: Tom\ndoctor comes: Uma\ncall next: Uma\n", "show board\n", "doctor comes\n"},
		"titles with numbers and commas": {`for verb, title, pages in (line.strip().split("|") for line in sys.stdin): print(verb == "add", title, int(pages))`,
			"add|101 Soups|30\nadd|Tides, Tables|7\nadd|Moths|12\nadd|Lights 2|9\n", "add|Tides, Tables|1\nadd|Lights 2|1\nadd|101 Soups|1\n", "add|Moths|1\nadd|Moths|1\n"},
		"words that are no phrase": {`for words in map(str.split, sys.stdin): print(words[0] == "door", words[1], "Locked" if len(words) == 4 else "Open")`,
			"door hall\ndoor cellar needs key\ndoor yard\ndoor shed needs bar\n", "door hall needs key\n", "door hall needs\n"},
		"ids that the program hands out": {`last = 1000
for verb, *rest in map(str.split, sys.stdin):
    last += verb == "open"
    print(last if verb == "open" else verb == "put" and int(rest[0]) <= last or verb == "see")`,
			"open\nput 1001 5\nopen\nput 1002 7\nsee 1001\nsee 1002\n", "open\nput 1001 5\nput 1001 5\n", "open\nput 1001\n"},
		"an id that a menu refuses": {`have = set()
for choice in iter(input, "0"):
    id = int(input())
    if choice == "1" and id not in have: have.add(id); print(input())
    else: print(choice == "2" and id in have)`,
			"2\n2041\n1\n2041\nTom\n1\n1777\nUma\n1\n2041\n2\n1777\n1\n3300\nJo\n0\n", "1\n1777\nTom\n1\n1777\n0\n", "1\n1777\nTom\n1\n30\n0\n"},
		"a verb that is left to an else, among names": {`for time, first, *rest in map(str.split, sys.stdin):
    print(first + " is in" if len(rest) == 2 else first + " is gone" if rest else "Next" if first == "call" else "Board")`,
			"08:05 Ann arrives early\n08:06 Bo arrives late\n08:12 board\n08:20 call\n08:30 Ann leaves\n08:31 Bo leaves\n",
			"08:00 board\n08:01 Cy arrives late\n08:02 board\n", "08:00 Cy\n"},
		"keywords that are left to an else": {`for verb, name, kind in map(str.split, sys.stdin): print(verb == "sell", name, 9 if kind == "gold" else 5)`,
			"sell ann gold\nsell bo plain\nsell cy child\nsell di senior\n", "sell al child\nsell ed child\n", "sell al zed\n"},
		"names that are never printed": {`seen = set()
for verb, name in map(str.split, sys.stdin):
    print(name == "all" or name in seen); verb == "add" and seen.add(name)`,
			"add ann\nadd bo\nhas ann\nhas all\nhas bo\nadd cy\nhas cy\n", "add zed\nhas zed\n", "has ann\n"},
		"words that only fill a sentence": {`for w in map(str.split, sys.stdin): print(w[1] if w[0] == "Add" else w[2] if w[0] == "What" else w[3])`,
			"Add Ann\nAdd Bo\nWhat does Ann have\nHow much does Bo have\nWhat does Bo have\n", "Add Al\nWhat does Al have\n", "Add Al\nWhat zed Al have\n"},
		"a menu that ends by itself": {`wrong = 0
for choice in iter(input, "0"):
    if choice == "2": print("Hello"); continue
    amount, pin = input(), input(); wrong += pin != "1234"; print(amount, wrong)
    if wrong == 2: break`,
			"1\n50\n1234\n2\n1\n20\n1111\n1\n30\n4200\n2\n0\n", "2\n1\n5\n1234\n0\n", "1\n5\n0\n"},
		"settings that look like data": {`goal, day = int(input()), int(input())
for steps in iter(input, "-1"): print(int(steps) > goal, day)`,
			"8000\n5\n8450\n730\n12004\n9310\n-1\n", "900\n4\n7000\n-1\n", "900\n730\n7000\n-1\n"},
	} {
		l := openLab(t, "", c.example, "main.py", "import sys\n"+c.solution+"\n")
		if l.misreading != "" || !l.shapes.IsFair(c.fair) || l.shapes.IsFair(c.unfair) {
			t.Errorf("%s: %s\n%s", name, l.misreading, l.shapes.Text())
		}
	}
}
