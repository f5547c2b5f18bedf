package plant

import (
	"slices"
	"testing"

	"example.com/umpire/internal/program/source"
)

func read(language, text string) []*source.File {
	syntax := source.LikeC()
	if language == "python" {
		syntax.LineComment = "#"
	}
	f := syntax.Read("main", text)
	f.Language = language
	return []*source.File{f}
}

func TestBugsGoOnlyIntoWorkingCode(t *testing.T) {
	for _, c := range []struct {
		language, text string
		want           []string
	}{
		{"java", "import java.util.*;\nList<Map<A, B>> all; // x < 1\n", nil},
		{"java", "if (a < b && c) {}", []string{"if (false) {}", "if (true) {}", "if (true && c) {}", "if (a <= b && c) {}",
			"if (a > b && c) {}", "if (a < b || c) {}", "if (a < b && true) {}"}},
		{"c", "char *p = x % 0.50;", []string{"char *p = x / 0.50;", "char *p = x % 0.51;", "char *p = x % 0.49;"}},
		{"java", `s = "1 < s" + n;`, []string{`s = "1 < S" + n;`, `s = "1 < " + n;`}},
		{"python", "def f():\n    g(min(x))  # 1\n", []string{"def f():\n    pass  # 1\n", "def f():\n    g(max(x))  # 1\n"}},
	} {
		var got []string
		for _, bug := range Bugs(read(c.language, c.text)) {
			got = append(got, bug.Changed()["main"])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q gives %q", c.text, got)
		}
	}
}

func TestBugsOfOrderAndOfDivision(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"python", "if a:\n  f()\nelif b > 1:\n  g()\n", "if (a) and not (b > 1):\n  f()\nelif b > 1:\n  g()\n"},
		{"java", "if (a) {\n} else if (b) {\n}", "if ((a) && !(b)) {\n} else if (b) {\n}"},
		{"python", "x = sorted(y, key=lambda n: (-n.a, n.b))", "x = sorted(y, key=lambda n: (-n.a))"},
		{"java", "x = by(A::a).thenComparing(n -> n.b());", "x = by(A::a);"},
		{"c", "while (a) b();", "if (a) b();"},
		{"c", "return a.id < b.id;", "return 0;"},
		{"python", "free = bought // 10\n", "free = min(1, bought // 10)\n"},
		{"java", "free = bought / PER_GIFT;", "free = (bought / PER_GIFT > 1 ? 1 : bought / PER_GIFT);"},
		{"python", "n = (a + 5) // 10\n", "n = ((a + 5) // 10 - ((a + 5) % 10 == 0) * ((a + 5) // 10 % 2))\n"},
		{"java", "return (2 * a + b) / (2 * b);",
			"return ((2 * a + b) / (2 * b) - ((2 * a + b) % (2 * b) == 0 ? (2 * a + b) / (2 * b) % 2 : 0));"},
	} {
		if !slices.ContainsFunc(Bugs(read(c.language, c.text)), func(b Bug) bool { return b.Changed()["main"] == c.want }) {
			t.Errorf("%q does not give %q", c.text, c.want)
		}
	}
}

func TestChecksThatExcludeEachOtherAreNotSwapped(t *testing.T) {
	for language, text := range map[string]string{
		"python": "if words[0] == \"a\":\n  f()\nelif words[0] == \"b\":\n  g()\n",
		"java":   "if (verb.equals(\"a\")) {\n} else if (verb.equals(\"b\")) {\n}",
		"c":      "if (!strcmp(verb, \"a\")) {\n} else if (strcmp(verb, \"b\") == 0) {\n}",
	} {
		if slices.ContainsFunc(Bugs(read(language, text)), func(b Bug) bool { return b.how != "" }) {
			t.Errorf("they are in %q", text)
		}
	}
}

func TestSomeKeepsOneBugForEachPlace(t *testing.T) {
	var got []string
	for _, bug := range Some(Bugs(read("c", "a < b; c >= 7;")), 3) {
		got = append(got, bug.String())
	}
	if want := []string{"`<=` in place of `<`", "`>` in place of `>=`", "`8` in place of `7`"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestConstantsAreTheNumbersOfTheCode(t *testing.T) {
	got := Constants(read("java", `x2 = 1_000L * 0.5 + f("77", "8 x", 3, 3); // 9`))
	if !slices.Equal(got, []float64{0.5, 3, 77, 1000}) {
		t.Errorf("got %v", got)
	}
}

func TestWhereARecordStartsIsNoBoundary(t *testing.T) {
	const code = "low = 100; top = -999; cash = 50;\nif (t < low) { low = t; }\ntop = Math.max(top, t);\nif (t > cash) cash = 0;"
	if got := Constants(read("java", code)); !slices.Equal(got, []float64{0, 50}) {
		t.Errorf("got %v", got)
	}
}
