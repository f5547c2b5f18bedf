package grade

import (
	"strings"
	"testing"

	"example.com/umpire/internal/files/store"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/testenv"
)

// dialogueUno is the Java solution, with a text of Game.java replaced.
func dialogueUno(t *testing.T, old, replacement string) files {
	t.Helper()
	solution := testenv.ReadFiles(t, "../../testdata/solutions/uno-dialogue")
	if !strings.Contains(solution["Game.java"], old) {
		t.Fatalf("Game.java does not hold %q", old)
	}
	solution["Game.java"] = strings.Replace(solution["Game.java"], old, replacement, 1)
	return solution
}

// notPassed lists the checks that did not pass, of the parts that no person marks.
func notPassed(s *result.Submission) string {
	var found []string
	for _, c := range s.Cases {
		if c.Verdict != result.Accepted && c.Name != c.Part {
			found = append(found, string(c.Verdict)+" "+c.Name)
		}
	}
	return strings.Join(found, ", ")
}

func TestEachFaultOfADialogueCostsItsOwnCheck(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	const advance = "            players.advance();\n        }\n    }\n"
	for _, c := range []struct{ old, replacement, want string }{
		{advance, "try { Thread.sleep(60_000); } catch (InterruptedException e) { return; }\n" + advance, ""},
		{"players.reverse();", "player.hand.get(99).isWild();", "WA Dialogue/no-crash"},
		{"i < decks;", "i < 2 * decks;", "WA Dialogue/copies"},
		{"firstThatFits(player) == DRAW", "choice == 4", "WA Dialogue/drawing"},
	} {
		got := gradeAll(t, openWhole(t, "uno"), Config{}, dialogueUno(t, c.old, c.replacement))[0]
		if notPassed(got) != c.want || got.Score != nil || len(got.Games) != 3 {
			t.Errorf("%q: want %q, got %q with %d games", c.replacement, c.want, notPassed(got), len(got.Games))
		}
	}
}

func TestAStubGetsNextToNothing(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	stub := func(body string) files {
		return files{"Main.java": "class Main { public static void main(String[] args) {" + body + "}" +
			"static void ask(String question) { System.out.print(question); new java.util.Scanner(System.in).nextLine(); } }"}
	}
	results := gradeAll(t, openWhole(t, "uno"), Config{}, stub(`System.out.println("TODO");`),
		stub(`throw new UnsupportedOperationException("Not implemented");`),
		stub(`ask("Name: "); ask("How many decks? "); ask("How many AIs? ");`))
	for i, want := range []float64{1, 1, 3} {
		got := results[i]
		if last := got.Cases[len(got.Cases)-1]; got.Score == nil || *got.Score != want || !strings.Contains(last.Message, "is a stub") {
			t.Errorf("want %v, got %s", want, asJSON(t, got))
		}
	}
}

func TestADialogueIsPlayedOnce(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	kept, err := store.Open(t.TempDir(), false)
	if err != nil {
		t.Fatal(err)
	}
	// The judge does not control this file, so a second run prints something else.
	program := python("print('TODO', open('/dev/urandom', 'rb').read(8).hex())")
	played := func(config Config) string { return gradeAll(t, openWhole(t, "uno"), config, program)[0].Games[0].Text }
	if first := played(Config{Store: kept}); played(Config{Store: kept}) != first || played(Config{}) == first {
		t.Errorf("only the store should give %q again", first)
	}
}

func TestFaultyDialogueParts(t *testing.T) {
	t.Parallel()
	for keys, want := range map[string]string{
		"dialogue = 'battle'":                           `dialogue must be uno, not "battle"`,
		"dialogue = 'uno'\ncheck_points = {deck = 1}":   `did you mean "decks"?`,
		"dialogue = 'uno'\ncheck_points = {decks = -1}": "the points of decks",
		"dialogue = 'uno'\nneed_game = ['Rules']":       "no part with by_hand has that name",
		"by_hand = true\nneed_game = ['Uno']":           "only for a part with dialogue",
	} {
		_, err := load(files{"suite.toml": "[[parts]]\nname = 'Uno'\n" + keys}, suite.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", keys, want, err)
		}
	}
}
