package dialogue

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/internal/games"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/referee/lab"
	"example.com/umpire/internal/referee/lab/labtest"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/testenv"
)

func programOf(style labtest.Style, bug string) lab.Program {
	return labtest.Program(func(c labtest.Console) { (&student{Console: c, style: style, bug: bug}).main() })
}

func examined(t *testing.T, program lab.Program) games.Examined {
	t.Helper()
	e, err := examine(program)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// with lists the checks that have a verdict.
func with(e games.Examined, verdict result.Verdict) string {
	ids := slices.Sorted(maps.Keys(e.Findings))
	return strings.Join(slices.DeleteFunc(ids, func(id string) bool { return e.Findings[id].Verdict != verdict }), " ")
}

func reasons(e games.Examined) (text string) {
	for _, id := range slices.Sorted(maps.Keys(e.Findings)) {
		if f := e.Findings[id]; f.Verdict != result.Accepted {
			text += fmt.Sprintf("\n%s %s: %s", f.Verdict, id, f.Message)
		}
	}
	return text
}

func TestEachWordingOfARightProgramPasses(t *testing.T) {
	testenv.Slow(t)
	for _, style := range choices.Each() {
		if e := examined(t, programOf(style, "")); reasons(e) != "" {
			t.Errorf("%q:%s", style, reasons(e))
		}
	}
}

func TestMixedWordings(t *testing.T) {
	testenv.Slow(t)
	const programs = 30
	r, passes := rand.New(rand.NewPCG(1, 2)), 0
	for range programs {
		style := choices.Random(r)
		e := examined(t, programOf(style, ""))
		if with(e, result.WrongAnswer) != "" {
			t.Errorf("%q is accused:%s", style, reasons(e))
		} else if reasons(e) == "" {
			passes++
		}
	}
	if t.Log(passes, "pass"); passes < programs*9/10 {
		t.Errorf("only %d of %d pass every check", passes, programs)
	}
}

func TestARightProgramPasses(t *testing.T) {
	t.Parallel()
	e := examined(t, programOf(nil, ""))
	if reasons(e) != "" || e.NoGame != "" || len(e.Findings) != len(checks) {
		t.Fatal(reasons(e), e.NoGame)
	}
	first := e.Games[0]
	if len(e.Games) != 3 || !strings.HasPrefix(first.Title, "Game 1 (decks: 1, AI players: 2), ") ||
		!strings.Contains(first.Text, "What is your name? «Robin»\n") || !strings.HasSuffix(first.Text, "wins!") {
		t.Errorf("%+v", first)
	}
}

// bugs are planted one at a time. Each fails its own checks and no others, or is left to a person.
var bugs = []struct{ name, fails, says string }{
	{"no name", "name", "without asking for the player's name"},
	{"no decks", "decks", "without asking for the number of decks"},
	{"no AIs", "ai-players", "without asking for the number of AI players"},
	{"two decks at most", "decks", "does not take 3 as the number of decks"},
	{"two AIs at least", "ai-players", "does not take 1 as the number of AI players"},
	{"colour first", "card-format", "The program shows them as ["},
	{"crash at reverse", "no-crash", "NullPointerException at Game.java, line 7"},
	{"crash at first card", "no-crash", "(1-2)? «2»"},
	{"crash with three decks", "decks no-crash", "does not take 3"},
	{"no deck", "copies", ", the hand is ["},
	{"deck twice", "copies", "but one deck holds"},
	{"two zeros", "copies", "2 copies of 0/"},
	{"free draw", "drawing", "in the hand fits the top card"},
	{"wrong card removed", "", "REVIEW copies"},
	{"recycles at once", "", ""},
}

func TestBugs(t *testing.T) {
	testenv.Slow(t)
	for _, bug := range bugs {
		e := examined(t, programOf(nil, bug.name))
		if with(e, result.WrongAnswer) != bug.fails || !strings.Contains(reasons(e), bug.says) {
			t.Errorf("%s: want %q to fail with %q, got:%s", bug.name, bug.fails, bug.says, reasons(e))
		}
	}
}

func TestExtraCopiesShowWhenTheAIsPlaySilently(t *testing.T) {
	testenv.Slow(t)
	if e := examined(t, programOf(labtest.Style{"plays": "%.0s%.0s"}, "deck twice")); with(e, result.WrongAnswer) != "copies" {
		t.Error(reasons(e))
	}
}

func TestABugIsNeverLaidAtAnotherCheck(t *testing.T) {
	testenv.Slow(t)
	r, found, planted := rand.New(rand.NewPCG(3, 4)), 0, 0
	for _, bug := range bugs {
		style := choices.Random(r)
		e := examined(t, programOf(style, bug.name))
		fails := with(e, result.WrongAnswer)
		if extra := labtest.Except(strings.Fields(fails), strings.Fields(bug.fails)); len(extra) > 0 {
			t.Errorf("%s in %q:%s", bug.name, style, reasons(e))
		}
		if planted++; fails == bug.fails {
			found++
		}
	}
	if t.Log(found, "of", planted); found < planted*3/4 {
		t.Errorf("only %d of %d got the verdicts of the plain style", found, planted)
	}
}

// script prints each line. One that ends in a space is a question.
func script(lines ...string) lab.Program {
	return labtest.Program(func(c labtest.Console) {
		for _, line := range lines {
			if strings.HasSuffix(line, " ") {
				c.Ask(line)
			} else {
				c.Say("%s", line)
			}
		}
	})
}

func TestStubs(t *testing.T) {
	t.Parallel()
	for _, stub := range [][]string{
		{}, {"TODO"}, {"Hello, World!"}, {"Welcome to Uno!"}, {"Uno", "Not implemented yet."}, {"Name: ", "Hello, Robin"},
		{"Name: ", "How many decks? ", "How many AIs? ", "Let's play!"},
		{"1. New game\n2. Quit\n> ", "How many players? ", "TODO: deal"},
	} {
		e := examined(t, script(stub...))
		if passes := with(e, result.Accepted); e.NoGame == "" || with(e, result.Review) != "" || passes != "" && passes != "name" {
			t.Errorf("%q passes %q:%s", stub, passes, reasons(e))
		}
	}
}

func TestWhatIsNotUnderstoodIsNoEvidence(t *testing.T) {
	t.Parallel()
	for _, lines := range [][]string{
		{"Bienvenido", "¿Cómo te llamas? ", "¿Cuántas barajas? ", "Adiós"},
		{"Name: ", "How many decks? ", "How many AIs? ", "Tu mano: 5/Rojo, 3/Azul"},
		{"Name: ", "How many decks? ", "How many AIs? ", "Could not open cards.txt"},
		{"Welcome!", `Exception in thread "AWT-EventQueue-0" java.awt.HeadlessException`},
		{"Usage: java Uno NAME DECKS"}, {"Datei fehlt"}, {"Welcome", "Password: "}, {"Welcome", "How many players? "},
		{"Each deck has 108 cards.\n(G)o or (L)eave? ", "Bye"},
		{"Welcome!", strings.Repeat("Ana juega un cinco\n", 40)},
	} {
		if e := examined(t, script(lines...)); e.NoGame != "" || with(e, result.WrongAnswer) != "" || e.Findings["no-crash"].Verdict != result.Review {
			t.Errorf("%q:%s", lines, reasons(e))
		}
	}
}

func TestASettingTakenInAnotherWayAwaitsAPerson(t *testing.T) {
	testenv.Slow(t)
	for _, c := range []struct{ question, text, check string }{
		{"ais", "How many are at the table besides you? ", "ai-players"}, {"ais", "Play against 1 or 2? ", "ai-players"},
		{"ais", "Wie viele Gegner? ", "ai-players"}, {"decks", "Size of the shoe: ", "decks"}, {"decks", "כמה חפיסות? ", "decks"},
		{"name", "Type your alias and press Enter: ", "name"}, {"name", "", "name"},
	} {
		e := examined(t, programOf(labtest.Style{c.question: c.text + " "}, ""))
		if with(e, result.WrongAnswer) != "" || e.Findings[c.check].Verdict != result.Review {
			t.Errorf("%q:%s", c.text, reasons(e))
		}
	}
}

func TestTryOut(t *testing.T) {
	t.Parallel()
	var last *student
	program := labtest.Program(func(c labtest.Console) {
		last = &student{Console: c, style: labtest.Style{"pick": "from 0", "hand": choices["hand"][2], "wrong": "crashes"}}
		last.main()
	})
	if wentFar, err := tryOut(program); !wentFar || err != nil || len(last.hands) != 3 || last.decks != 1 {
		t.Errorf("%v, %v: %+v", wentFar, err, last)
	}
	if wentFar, err := tryOut(script("Name: ", "TODO")); wentFar || err != nil {
		t.Errorf("a stub gives %v, %v", wentFar, err)
	}
}

func TestACardIsQuotedWhole(t *testing.T) {
	t.Parallel()
	if got := list(cardsIn("(Blue) 5, (Red) Skip (Green 3)")); got != "[(Blue) 5, (Red) Skip, Green 3]" {
		t.Error(got)
	}
}

func TestShownGamesAreShortAndSafe(t *testing.T) {
	t.Parallel()
	g := &game{exchanges: []exchange{{printed: strings.Repeat("\x1b[2J\u202e\x07 a long line\n", 5000) + "The end"}}}
	text := (&sitting{games: []*game{g}}).shown()[0].Text
	if strings.Count(text, "\n") > 900 || strings.ContainsAny(text, "\x1b\u202e\x07") || !strings.HasSuffix(text, "The end") {
		t.Errorf("%d bytes: %.200q", len(text), text)
	}
}

// FuzzScreens prints any screens, which must neither panic nor make us type what a terminal refuses.
func FuzzScreens(f *testing.F) {
	f.Add("Name: \x00Top: 5/Red\nYour hand: 1) 3/Red 2) +4/Black\n(P)lay, (D)raw\x00Which card?\x00Color? 1 Red 2 Blue 3 Green 4 Yellow")
	f.Add("How many decks (3-1)?\x00Hand: Red 5, Wild, İ/Red\nplay <n>, draw\x00You drew R7. Play it? y/n\x00\xff")
	f.Fuzz(func(t *testing.T, text string) {
		screens := strings.Split(text, "\x00")
		examined(t, func(_ int, newPlayer func() lab.Player) (lab.Ending, error) {
			p := newPlayer()
			for _, output := range screens[:min(len(screens), 12)] {
				p.See(output)
				line, goesOn := p.Type()
				if err := sandbox.CheckTyping(line, false); err != nil {
					t.Fatal(err)
				} else if !goesOn {
					break
				}
			}
			return lab.Ending{}, nil
		})
	})
}
