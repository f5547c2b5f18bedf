package grade

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/testenv"
)

const (
	draw     = "new java.util.Random().nextInt(6) + 1"
	rollV    = "void roll() { v = " + draw + "; }"
	getV     = "int get() { return v; }"
	wholeDie = "class Die { int v; Die() { roll(); }" + rollV + getV + "}"
)

func TestDies(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	with := func(old, replacement string) string { return strings.Replace(wholeDie, old, replacement, 1) }
	dice := [][2]string{
		{wholeDie, ""},
		{"class Dice { private int rolls, v = kast(); int kast() { rolls++; return v = (int) (Math.random() * 6) + 1; }" + getV + "}", ""},
		{"class SixSidedDie { final int sides; Integer v; SixSidedDie(int sides) { this.sides = sides; roll(); }" + rollV + getV + "void setV(int n) { v = n; } }", ""},
		{"class Base { private int v = " + draw + ";" + rollV + getV + "} class Die extends Base { public static void main(String[] a) {} }", ""},
		{"class Die { long seed = System.nanoTime(); int v; Die() { roll(); } void roll() { seed = seed * 6364136223846793005L + 1; v = (int) ((seed >>> 33) % 6) + 1; }" + getV + "}", ""},
		{strings.NewReplacer("(6) + 1", "(6)", "return v", "return v + 1").Replace(wholeDie), ""},
		{with(getV, getV+"int sides() { return 6; } void quit() { System.exit(1); } boolean isSix() { return v == 6; }"), ""},
		{with("Die() { roll(); }", ""), "WA 8 new Die() gives a die the value 0 every time"},
		{with("{ roll(); }", "{ v = 1; }"), "WA 8 new Die() gives a die the value 1 every time"},
		{with("nextInt(6)", "nextInt(60)"), "WA 6 new Die() gives a die values such as "},
		{with("(6) + 1", "(6)"), "WA 6 new Die() gives a die values such as 0"},
		{with("(6) + 1", "(5) + 1"), "WA 6 new Die() gives a die no 6 in"},
		{with("int v", "static int v"), "WA 8 the field v of Die is static"},
		{with("return v", "roll(); return v"), "WA 8 get() changes the value that it returns"},
		{with(getV, `public String toString() { return "Die: " + v; } int sides() { return 6; }`), "WA 8 Die has no method that returns its value"},
		{"class Die { int v = " + draw + "; int roll() { return " + draw + "; }" + getV + "}", "WA 8 Die has no method that rolls it"},
		{"class Die { int roll() { return " + draw + "; } }", "WA 0 Die has no instance variable"},
		{strings.ReplaceAll(wholeDie, "Die", "Terning"), "WA 8 there is no class called Die: if Terning is the die"},
		{"class Main {}", "WA 0 there is no class called Die"},
		{"interface Die {}", "WA 0 Die is an interface"},
		{with("Die() {", "Die(Object table) {"), "REVIEW - the judge knows no way to make a Die"},
	}
	var programs []files
	for _, d := range dice {
		programs = append(programs, files{"Hw.java": d[0]})
	}
	for i, got := range gradeAll(t, openSuite(t, "dice"), Config{}, programs...) {
		if said := strings.TrimPrefix(summary(got.Cases[0]), "AC 10 "); !strings.HasPrefix(said, dice[i][1]) || dice[i][1] == "" && said != "" {
			t.Errorf("%s\n got %s\nwant %s", dice[i][0], said, dice[i][1])
		}
	}
}

func summary(c *result.Case) string {
	score := "-"
	if c.Score != nil {
		score = fmt.Sprintf("%.4g", *c.Score)
	}
	return string(c.Verdict) + " " + score + " " + c.Message
}

const (
	guessBody = `void guess() {
    System.out.print("Your number (2-12): ");
    int n = new java.util.Scanner(System.in).nextInt();
    Die a = new Die(), b = new Die();
    for (int i = 0; i < 3; i++) {
        a.roll(); b.roll();
        System.out.println("Rolled " + a.get() + " and " + b.get());
        if (a.get() + b.get() == n) { System.out.println("You win!"); return; }
    }
    System.out.println("The computer wins.");
}`
	guessMain = "public static void main(String[] args) { new Guess().guess(); }"
)

func TestTheGamesUseTheDie(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	s := openSuite(t, files{"suite.toml": `parts = [{ name = "Die", points = 20, die = true }, { name = "G", referee = "guess", games = 3 },
		{ name = "Pictures", screenshots = true }]`}.Write(t))
	right := files{"Die.java": wholeDie, "Guess.java": "class Guess {" + guessBody + guessMain + "}"}
	inDie := strings.TrimSuffix(wholeDie, "}") + guessBody
	results := gradeAll(t, s, Config{},
		files{"Die.java": wholeDie, "Guess.java": right["Guess.java"], "game.png": ""},
		edited(t, right, guessMain, ""),
		edited(t, right, guessMain, "", "class Die {", "class Die { "+guessMain),
		edited(t, right, "Die a = new Die(), b = new Die();", "int a, b;", "a.roll(); b.roll();", "a = "+draw+"; b = "+draw+";", ".get()", ""),
		files{"Die.java": inDie + strings.Replace(guessMain, "Guess", "Die", 1) + "}"},
		files{"Die.java": inDie + "}", "Guess.java": "class Guess {" + strings.Replace(guessMain, "Guess", "Die", 1) + "}"},
		edited(t, right, guessMain, "int ask() { return new java.util.Scanner(System.in).nextInt(); }"))
	const misplaced = "WA 8 Guess is written in the class Die"
	for i, want := range [][2]string{
		{"AC", "AC"}, {"AC", "AC"}, {"AC", "AC"}, {"AC", "WA 0 Guess does not roll a Die"}, {misplaced, "AC"}, {misplaced, "AC"}, {"AC", "REVIEW - no program found"},
	} {
		if got := results[i]; !strings.HasPrefix(summary(got.Cases[0]), want[0]) || !strings.HasPrefix(summary(got.Cases[1]), want[1]) {
			t.Errorf("submission %d: want %q: %s", i, want, asJSON(t, got))
		}
	}
	if got := results[1]; failed(got) != "" || !slices.Contains(got.Notes, "Guess has no main, so the judge started it with new Guess().guess().") {
		t.Error(asJSON(t, got))
	}
	if with, without := results[0].Parts[2].Notes, results[1].Parts[2].Notes; len(with) != 0 || len(without) != 1 {
		t.Errorf("the notes on screenshots are %q and %q", with, without)
	}
}
