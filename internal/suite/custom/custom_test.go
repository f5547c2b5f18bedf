package custom

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/internal/testenv"
	"example.com/umpire/transcripts"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noProgress(string, int) func() { return func() {} }

func newBuilder(t *testing.T, level sandbox.Level) *program.Builder {
	box, err := sandbox.New(level)
	must(t, err)
	builder, err := program.NewBuilder(box, nil)
	must(t, err)
	t.Cleanup(builder.Close)
	return builder
}

// openLab gets solutions running that are one file each, and learns from one example.
func openLab(t *testing.T, level sandbox.Level, example, name string, solutions ...string) *lab {
	var paths []string
	for _, text := range solutions {
		paths = append(paths, testenv.Files{name: text}.Write(t))
	}
	limits := sandbox.Limits{CPU: 2 * time.Second, Memory: 256 << 20}
	panel, err := reference.OpenPanel(t.Context(), newBuilder(t, level), paths, limits, transcripts.Options{})
	must(t, err)
	l := &lab{panel: panel, progress: noProgress}
	t.Cleanup(func() { l.close(); panel.Close() })
	given, err := l.answered(t.Context(), "the example", example)
	must(t, err)
	l.examples = []*sample{given}
	must(t, l.open(t.Context()))
	must(t, l.learn(t.Context()))
	return l
}

func TestAnExampleReadsTheSameHoweverItWasSaved(t *testing.T) {
	for saved, want := range map[string]string{
		"a 1\nb":                             "a 1\nb\n",
		"\ufeffa 1\r\nb\r\n\r\n":             "a 1\nb\n",
		"a 1\nb\n  \n":                       "a 1\nb\n",
		"a 1\rb\r":                           "a 1\nb\n",
		"\xff\xfea\x00\r\x00\n\x00\xe9\x00":  "a\né\n",
		"\xfe\xff\x00a\x00\r\x00\n\x00\xe9":  "a\né\n",
		"\ufeff \r\n":                        "is empty",
		"PK\x03\x04\x14\x00\x06\x00\x08\xff": "not plain text",
	} {
		example, err := ReadExample(filepath.Join(testenv.Files{"in.txt": saved}.Write(t), "in.txt"))
		if example.Input != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gives %q, %v", saved, example.Input, err)
		}
	}
}

func TestAnInputOnWhichRightProgramsMayDifferIsNoCase(t *testing.T) {
	testenv.Need(t, "python3")
	const solution = `a, b, c = map(float, input().split())
if a == 7: raise ValueError
if a == 8: print("Invalid amount")
if a == 9: print(OWN)
print("over" if a + b > c else "under", f"{b / 8:.2f}", round(c / 4))
`
	l := openLab(t, "", "9.10 4.30 3.70\n", "main.py",
		strings.Replace(solution, "OWN", "1", 1), strings.Replace(solution, "OWN", "2", 1))
	for input, want := range map[string]bool{
		"0.10 0.40 0.60": true,
		"0.25 0.50 0.75": true,  // on the boundary, and exact in doubles
		"0.30 0.40 0.70": false, // on the boundary, and not
		"0.10 1.00 0.40": false, // 0.125 is printed
		"0.10 0.40 2.00": false, // 0.5 is rounded
		"7.00 0.40 0.40": false,
		"8.00 0.40 0.40": false,
		"9.00 0.40 0.40": false,
	} {
		s, err := l.fairCase(t.Context(), &l.workers[0], input+"\n")
		if must(t, err); (s != nil) != want {
			t.Errorf("%s is a case: %t", input, !want)
		}
	}
}

func TestASolutionThatReadsTheDigitsItselfIsTriedOnAnyCents(t *testing.T) {
	testenv.Need(t, "python3")
	for _, example := range []string{"12.50\n", "12.40\n"} {
		l := openLab(t, "", example, "main.py", `print(int(input().replace(".", "")) * 2)`)
		s, err := l.fairCase(t.Context(), &l.workers[0], "19.99\n")
		if must(t, err); s == nil {
			t.Errorf("after the example %q, 19.99 is no case", example)
		}
	}
}

func TestTheSolutionShowsWhereACommandOfAMenuEnds(t *testing.T) {
	testenv.Need(t, "python3")
	const solution = `while (choice := input()) != "0":
    print(input() + input() if choice == "1" else input() if choice == "3" else "No")
`
	l := openLab(t, "", "1\n5\n6\n3\n7\n9\n1\n7777\n7777\n3\n1\n0\n", "main.py", solution)
	if !l.shapes.IsFair("9\n3\n2\n1\n4\n4\n0\n") || l.shapes.IsFair("3\n2\n") || l.shapes.IsFair("1\n4\n0\n") {
		t.Error(l.shapes.Text())
	}
}

func TestAnInputMustAnswerJustWhatAMenuAsks(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `while (choice := input()) != "0":
    if choice != "1": print("Shown" if choice == "2" else "No")
    elif int(input()) > 5: print("Too many")
    else: print("Added", input())
`
	l := openLab(t, "", "1\n3\n2\n2\n1\n8\n1\n5\n0\n2\n1\n9\n0\n", "main.py", solution)
	for input, want := range map[string]bool{
		"1\n7\n1\n1\n2\n2\n0\n": true,
		"1\n4\n2\n2\n2\n0\n":    true,
		"1\n4\n1\n2\n2\n0\n":    true,
		"1\n4\n1\n7\n2\n0\n":    false, // a choice is taken for an answer, and an answer for a choice
	} {
		s, err := l.fairCase(t.Context(), &l.workers[0], input)
		if must(t, err); (s != nil) != want {
			t.Errorf("%q is a case: %t, by\n%s", input, !want, l.shapes.Text())
		}
	}
}

func TestSettingUpComesFirstOnlyIfTheSolutionNeedsThat(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `import sys
begun = False
for verb, name in map(str.split, sys.stdin):
    begun = begun or verb == "see"
    print("Added" if verb == "add" and not LATE else "Seen", name)
`
	for late, takesAnyOrder := range map[string]bool{"False": true, "begun": false} {
		l := openLab(t, "", "add ann\nadd bo\nadd cy\nadd di\nadd ed\nadd flo\nsee ann\nsee bo\n", "main.py", strings.Replace(solution, "LATE", late, 1))
		if l.shapes.IsFair("add al\nsee al\nadd bo\n") != takesAnyOrder {
			t.Errorf("%s:\n%s", late, l.shapes.Text())
		}
	}
}

func TestOnlyAWordThatTheSolutionLooksForBecomesAKeyword(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `import sys
MOST = 3
for verb, count, kind in map(str.split, sys.stdin):
    print(kind[0], "SOLD", min(int(count), MOST) * (2 if kind == "ADULT" else 0 if kind == "BABY" else 1) if verb == "buy" else "CHILD")
`
	l := openLab(t, "", "buy 2 ADULT\nbuy 5 CHILD\nbuy 1 ADULT\n", "main.py", solution)
	if must(t, l.findKeywords(t.Context())); !slices.Equal(l.newWords, []string{"BABY"}) || !l.shapes.IsFair("buy 1 BABY\n") {
		t.Errorf("%q:\n%s", l.newWords, l.shapes.Text())
	}
}

func TestAnInputThatOverfillsAnArrayIsNoCase(t *testing.T) {
	testenv.Need(t, "gcc")
	const solution = `#include <stdio.h>
int seen[8], spare[8];
int main(void) { int n; scanf("%d", &n); seen[n] = 1; printf("%d\n", n); }
`
	l := openLab(t, "", "7\n", "main.c", solution)
	for input, want := range map[string]bool{"7\n": false, "8\n": true} {
		isShaky, err := l.isShaky(t.Context(), &l.workers[1], &sample{input: input})
		if must(t, err); isShaky != want {
			t.Errorf("%q is shaky: %t", input, isShaky)
		}
	}
}

func TestANameIsUnknownOnlyWhereTheSolutionExpectsThat(t *testing.T) {
	testenv.Need(t, "python3")
	const solution = `import sys
have = {}
for verb, name, *rest in map(str.split, sys.stdin):
    if verb == "open": have[name] = 5
    elif name not in have: print("No", name)
    elif verb == "see": print("Has", have[name])
    elif int(rest[1]) > have[name]: print("Too much")
    else: have[rest[0]] += 1; print("Sent")
`
	l := openLab(t, "", "open ann\nopen bo\nsee zed\nsee ann\nsend ann bo 9\nsend bo ann 2\n", "main.py", solution)
	if !l.shapes.IsFair("open al\nsend cy al 9\n") || l.shapes.IsFair("open al\nsend al cy 9\n") {
		t.Error(l.shapes.Text())
	}
}

func TestANameMustExistWhereTheSolutionOnlyFailsToNotice(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `import sys
have, rivals = set(), set()
for verb, name, *rest in map(str.split, sys.stdin):
    if verb == "add": have.add(name)
    elif verb == "clash": rivals |= {name, rest[0]}
    else: print("Unknown" if name not in have else "Clashes" if name in rivals else "Fine")
`
	l := openLab(t, "", "add ann\nadd bo\nsee zed\nsee ann\nclash ann bo\nsee ann\nsee bo\n", "main.py", solution)
	if !l.shapes.IsFair("add al\nsee cy\n") || l.shapes.IsFair("add al\nclash al cy\n") {
		t.Error(l.shapes.Text())
	}
}

func TestABugAtLargeIsChasedFromTheInputsThatCaughtItsNeighbours(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `import sys
scores = {}
for verb, name, *rest in map(str.split, sys.stdin):
    scores[name] = 0 if verb == "join" else scores[name] + int(rest[0])
print(sorted(scores, key=lambda name: (-scores[name], name)))
`
	l := openLab(t, "", "join tom\njoin uma\nscore tom 731\nscore uma 402\nscore uma 955\n", "main.py", solution)
	must(t, l.plantBugs(t.Context()))
	tieBreak := l.mutants[slices.IndexFunc(l.mutants, func(m *mutant) bool { return m.String() == "without `, name`" })]
	wasAtLarge := tieBreak.isAtLarge()
	if must(t, l.pursue(t.Context(), l.asTheyAre)); !wasAtLarge || tieBreak.isAtLarge() {
		t.Errorf("it was at large: %t, and still is: %t", wasAtLarge, tieBreak.isAtLarge())
	}
}

func TestARangeGrowsNoFurtherThanABugNeeds(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `seats, party, price = int(input()), int(input()), int(input()[1:])
if party <= seats and party > 8: print((price + 5) // 10)
`
	l := openLab(t, "", "6\n4\n$200\n", "main.py", solution)
	must(t, l.plantBugs(t.Context()))
	m := l.mutants[slices.IndexFunc(l.mutants, func(m *mutant) bool { return m.String() == "`6` in place of `5`" })]
	m.caughtBy = &sample{input: "13\n13\n$3474\n"}
	if must(t, l.lower(t.Context(), m)); m.caughtBy.input != "9\n9\n$194\n" {
		t.Errorf("got %q by\n%s", m.caughtBy.input, l.shapes.Text())
	}
}

func TestAZeroThatNoExampleHasIsProposed(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `import sys
for verb, row in map(str.split, sys.stdin): print("Fine" if verb == "row" and 1 <= int(row) <= 5 else "No such row")
`
	l := openLab(t, "", "row 1\nrow 9\nrow 5\nrow 6\n", "main.py", solution)
	must(t, l.plantBugs(t.Context()))
	must(t, l.stepOver(t.Context()))
	var said strings.Builder
	if l.report(l.examples).Write(&said); !strings.HasSuffix(said.String(), "again.\n    row 0\n") || l.shapes.IsFair("row 0\n") {
		t.Error(said.String())
	}
}

func TestANameComesInAnotherCaseOnlyIfThatIsMeant(t *testing.T) {
	testenv.Slow(t)
	testenv.Need(t, "python3")
	const solution = `import sys
have = set()
for verb, name in map(str.split, sys.stdin):
    key = name%s
    print(have.add(key) or "Added" if verb == "add" else "Here" if verb == "see" and key in have else "Unknown")
`
	const example = "add Tom\nadd Uma\nsee Tom\nsee Uma\nsee Tom\n"
	for _, c := range []struct {
		example, evening string
		want             bool
	}{{example, ".lower()", true}, {example, "", false}, {strings.ToLower(example), ".lower()", false}} {
		l := openLab(t, "", c.example, "main.py", fmt.Sprintf(solution, c.evening))
		if l.shapes.IsFair("add Cy\nsee CY\n") != c.want {
			t.Errorf("%v gives\n%s", c, l.shapes.Text())
		}
	}
}

func TestNoBugIsPlantedWithoutASandbox(t *testing.T) {
	testenv.Need(t, "python3")
	l := openLab(t, sandbox.None, "21\n", "main.py", "print(2 * int(input()))\n")
	must(t, l.plantBugs(t.Context()))
	if notes := l.report(nil).Notes; len(l.mutants) > 0 || len(notes) != 1 || !strings.Contains(notes[0], "no sandbox") {
		t.Errorf("%d bugs are planted, with the notes %q", len(l.mutants), notes)
	}
}

// Each of these takes a fee from 3a + b = 77 upwards, which shows in nothing but the number that it prints.
var fees = []struct{ needs, name, text string }{
	{"python3", "main.py", "a, b = map(int, input().split())\nif a * 3 + b >= 77:\n    b -= 5\nprint(b)\n"},
	{"javac", "Main.java", "class Main { public static void main(String[] args) {\nvar in = new java.util.Scanner(System.in);\n" +
		"int a = in.nextInt(), b = in.nextInt();\nif (a * 3 + b >= 77) b -= 5;\nSystem.out.println(b); } }\n"},
	{"gcc", "main.c", "#include <stdio.h>\nint main(void) { int a, b; scanf(\"%d%d\", &a, &b);\n" +
		"if (a * 3 + b >= 77) b -= 5;\nprintf(\"%d\\n\", b); }\n"},
	{"g++", "main.cpp", "#include <cstdio>\nint main() { int a, b; std::scanf(\"%d%d\", &a, &b);\n" +
		"if (a * 3 + b >= 77) b -= 5;\nstd::printf(\"%d\\n\", b); }\n"},
	{"go", "main.go", "package main\nimport \"fmt\"\nfunc main() {\nvar a, b int\nfmt.Scan(&a, &b)\n" +
		"if a*3+b >= 77 {\nb -= 5\n}\nfmt.Println(b)\n}\n"},
	{"node", "main.js", "let [a, b] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number);\n" +
		"if (a * 3 + b >= 77) b -= 5;\nconsole.log(b);\n"},
}

func TestABoundaryIsFoundInEveryLanguage(t *testing.T) {
	testenv.Slow(t)
	for _, fee := range fees {
		t.Run(fee.name, func(t *testing.T) {
			testenv.Need(t, fee.needs)
			l := openLab(t, "", "20 50\n", fee.name, fee.text)
			must(t, l.plantBugs(t.Context()))
			must(t, l.closeIn(t.Context()))
			r := l.report(l.examples)
			at := slices.IndexFunc(r.Missed, func(m Miss) bool { return m.String() == "`>` in place of `>=`" })
			if r.Caught == 0 || at < 0 || !slices.Contains([]string{"9 50\n", "20 17\n"}, r.Missed[at].Input) {
				t.Errorf("%d bugs are caught, and not these: %q", r.Caught, r.Missed)
			}
		})
	}
}
