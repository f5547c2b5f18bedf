package custom

import (
	"strings"
	"testing"

	"example.com/umpire/internal/testenv"
)

func TestTheSolutionShowsWhetherTheShapesAreWrong(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	for name, c := range map[string]struct{ example, solution, misreading, note string }{
		"lines that come in threes": {"1 2\n3 4 5\n6\n7 8 9\n1\n2 3\n4\n5 6\n7 8 9\n", `import sys
lines = iter(sys.stdin)
for first in lines: print(first, next(lines), next(lines))
`, "without the last few", ""},
		"a heading among the rows": {"name,quiz,exam\nann,3,4\nbob,5,EX\ncy,1,2\ndi,EX,EX\ned,4,4\n", `import sys
input()
for line in sys.stdin: print(sum(int(mark) for mark in line.strip().split(",")[1:] if mark != "EX"))
`, "cannot read", ""},
		"a promise that the stack is not empty": {"push 3\npush 5\npop\npush 1\npop\npop\n", `import sys
stack = []
for verb, *rest in map(str.split, sys.stdin): print(stack.append(int(rest[0])) or "Pushed" if verb == "push" else stack.pop() if verb == "pop" else 0)
`, "", "give a second --reference"},
		"columns of fixed width": {"ann     30\nbeatrix  4\ncy     100\n", "import sys\nfor line in sys.stdin: print(line[:7], int(line[7:]))\n",
			"needs the spaces", ""},
		"a promise that most inputs break": {"put 3 3\nput 50 50\nput 7 7\nput 50 50\nput 9 9\nget 5 1\nget 9 5\nget 8 4\n", `import sys
for verb, a, b in map(str.split, sys.stdin): print(1 // (int(a) - int(b) == {"put": 0, "get": 4}[verb]))
`, "fails on most", ""},
		"nothing wrong": {"put 3\nput 5\nput 1\n", "import sys\nfor line in sys.stdin: print(line == 'put')\n", "", ""},
	} {
		l := openLab(t, "", c.example, "main.py", c.solution)
		says := func(text, want string) bool { return strings.Contains(text, want) && (text == "") == (want == "") }
		if !says(l.misreading, c.misreading) || !says(strings.Join(l.notes, ""), c.note) {
			t.Errorf("%s: the misreading is %q, and the notes are %q", name, l.misreading, l.notes)
		}
	}
}

func TestOnlyLinesThatTheSolutionPassesOverAreComments(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	for solution, areComments := range map[string]bool{
		"import sys\nfor line in sys.stdin: line[0] == '#' or print(line == 'put', line)\n": true,
		"import sys\nfor line in sys.stdin: print(line == 'put', line)\n":                   false,
	} {
		l := openLab(t, "", "put 3\n# ann\nput 5\nput 1\n", "main.py", solution)
		if strings.Contains(l.shapes.Text(), `skip = ["#"]`) != areComments {
			t.Errorf("%s\ngives\n%s", solution, l.shapes.Text())
		}
	}
}
