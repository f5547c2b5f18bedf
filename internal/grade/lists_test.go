package grade

import (
	"strings"
	"testing"

	"example.com/umpire/internal/testenv"
)

// listMaker can make each kind of list.
const listMaker = `import java.util.*;
interface Link {}
class One<T> { final One<T> next; One(One<T> next) { this.next = next; } }
class Two { Two before, after; }
class Seat implements Link { Link left; }
class Tree { Tree left, right; }
public class Main {
    static One<String> singly(int n) { return n == 0 ? null : new One<>(singly(n - 1)); }
    static Two doubly(int n, boolean closed) {
        Two first = new Two(), last = first;
        while (--n > 0) { last.after = new Two(); last.after.before = last; last = last.after; if (closed) System.out.println("added"); }
        if (closed) { last.after = first; first.before = last; }
        return first;
    }
    static Seat ring(int n) {
        Seat first = new Seat(), last = first;
        while (--n > 0) { Seat added = new Seat(); last.left = added; last = added; System.out.println("seated"); }
        last.left = first;
        return first;
    }
    static Tree tree(int n) { Tree t = new Tree(); if (n > 0) { t.left = tree(n - 1); t.right = tree(n - 1); } return t; }
    static List<Object> kept = new LinkedList<>();
    public static void main(String[] args) { Collections.addAll(kept, LISTS); System.out.println("ok"); }
}`

func TestLinkedLists(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	using := func(lists string) files { return files{"Main.java": strings.Replace(listMaker, "LISTS", lists, 1)} }
	only := func(lists string, unused ...string) files {
		program := using(lists)
		for _, start := range unused {
			before, after, _ := strings.Cut(program["Main.java"], "    static "+start)
			_, after, _ = strings.Cut(after, "\n    static ")
			program["Main.java"] = before + "    static " + after
		}
		return program
	}
	scheme := func(setting string) *Scheme {
		return openSuite(t, files{"suite.toml": "[[parts]]\nname = 'L'\npoints = 3\nlists = ['singly', 'doubly', 'circular']\n" + setting}.Write(t))
	}
	oneRing := only("doubly(5, true)", "One", "Seat", "Tree")
	programs := []files{
		using("singly(5), doubly(4, false), ring(5)"),
		oneRing,
		only("ring(5), doubly(5, true)", "One", "Tree"),
		only("singly(5)", "Two", "Seat", "Tree"),
		only("tree(4)", "One", "Two", "Seat"),
		only("singly(1), 1 / kept.size()", "Two", "Seat", "Tree"),
		{"Main.java": `class Main { public static void main(String[] a) { System.out.println(new java.util.LinkedList<>(java.util.List.of(1, 2, 3))); } }`},
		python("print(1)"),
		edited(t, oneRing, "last.after = new Two();", "last.after = new Bot();", "class Seat", "class Bot extends Two {} class Seat"),
		edited(t, only("doubly(5, false)", "One", "Seat", "Tree"), "if (closed) { last.after = first;", "first.before = first.after; if (closed) { last.after = first;"),
	}
	want := []string{
		"AC AC AC", "WA REVIEW AC", "REVIEW AC AC", "AC WA WA", "WA REVIEW REVIEW", "REVIEW WA REVIEW", "WA WA WA", "REVIEW REVIEW REVIEW",
		"WA REVIEW AC", "WA AC WA",
	}
	for i, got := range gradeAll(t, scheme(""), Config{}, programs...) {
		if verdicts(got) != want[i] {
			t.Errorf("program %d: want %s: %s", i, want[i], asJSON(t, got))
		}
	}
	for setting, want := range map[string]string{"ring_is_doubly = true": "WA AC AC", "ring_is_doubly = false": "WA WA AC"} {
		if got := gradeAll(t, scheme(setting), Config{}, oneRing)[0]; verdicts(got) != want {
			t.Errorf("%s: %s", setting, asJSON(t, got))
		}
	}
}

func TestTheWholeUnoHasItsLists(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	results := gradeAll(t, openWhole(t, "uno"), Config{}, testenv.ReadFiles(t, "../../testdata/solutions/uno-dialogue"),
		files{"Main.java": `class Main { public static void main(String[] a) { System.out.println("TODO"); } }`})
	for _, kind := range []string{"singly", "doubly", "circular"} {
		if c := caseNamed(t, results[0], kind); c.Verdict != "AC" {
			t.Errorf("%s: %s", kind, c.Message)
		}
	}
	if stub := results[1]; stub.MaxScore != 100 || stub.Score == nil || *stub.Score > 2 {
		t.Error(asJSON(t, stub))
	}
}
