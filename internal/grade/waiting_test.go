package grade

import (
	"strings"
	"testing"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/testenv"
)

func TestWhatAwaitsAPersonKeepsItsOutput(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	testenv.Need(t, "javac")
	rivals := files{"main.py": "input()\nprint('Hello')\n", "Main.java": "class Main { public static void main(String[] a) { new java.util.Scanner(System.in).next(); System.out.println(42); } }"}
	disputed := gradeAll(t, openSuite(t, files{"a.in": "21", "a.ans": "42"}.Write(t)), Config{}, rivals)[0]
	if c := disputed.Cases[0]; c.Verdict != result.Review || c.Output == "" || len(disputed.Mains) != 2 {
		t.Error(asJSON(t, disputed))
	}
	talks := gradeAll(t, openSuite(t, "uno"), Config{}, python("input('Enter your name: ')\ninput('How many decks? ')\n"))[0]
	if c := talks.Cases[0]; c.Verdict != result.Review || !strings.Contains(c.Output, "How many decks?") {
		t.Error(asJSON(t, talks))
	}
	if problem := talks.ForStudent().Problem; strings.Contains(problem, "--") {
		t.Error(problem)
	}
}
