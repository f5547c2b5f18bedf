package shapes

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// random returns a fair input of about so many commands, or "" if the shapes leave no room for one.
func (s *Shapes) random(r *rand.Rand, commands int) string {
	for range attempts {
		if input := s.Writer(r, nil).Extend("", commands, nil); input != "" {
			return input
		}
	}
	return ""
}

func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }

func (e exercise) learn(t *testing.T) *Shapes {
	t.Helper()
	s, err := Learn(each(e.examples, lines), Hints{Known: strings.Fields(e.known)})
	if err != nil {
		t.Fatal(err)
	}
	// What the file says is all there is to them.
	read, err := Read(FileName, []byte(s.Text()))
	if err != nil || read.Text() != s.Text() {
		t.Fatalf("%v, on reading\n%s", err, s.Text())
	}
	return read
}

func (e exercise) check(t *testing.T, s *Shapes) {
	t.Helper()
	for _, input := range slices.Concat(e.examples, e.fair, e.unfair) {
		if want := !slices.Contains(e.unfair, input); s.IsFair(lines(input)) != want {
			t.Errorf("%s is fair: %t", input, !want)
		}
	}
}

// The files in testdata/v1 are as format 1 wrote them. Never write them again.
func TestFilesOfFormat1MeanWhatTheyDid(t *testing.T) {
	for _, name := range []string{"bank", "battle", "library", "lists with a count", "maze", "meetings", "runners"} {
		content, err := os.ReadFile("testdata/v1/" + strings.ReplaceAll(name, " ", "-") + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		s, err := Read(name, content)
		if err != nil {
			t.Fatal(err)
		}
		exercises[slices.IndexFunc(exercises, func(e exercise) bool { return e.name == name })].check(t, s)
	}
}

func TestOnlyWhatTheExamplesShowIsFair(t *testing.T) {
	for _, e := range exercises {
		t.Run(e.name, func(t *testing.T) {
			s := e.learn(t)
			e.check(t, s)
			r, written := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
			for range 10 {
				input := s.random(r, 8)
				in, ok := s.Split(input)
				if written[input] = true; !s.IsFair(input) || !ok || in.With(in.Commands) != input {
					t.Errorf("it wrote %q", input)
				}
			}
			if len(written) < 8 {
				t.Errorf("only %d of its inputs differ", len(written))
			}
			if t.Failed() {
				t.Log(s.Text())
			}
		})
	}
}

func TestLinesThatMeanNothingHideNoSection(t *testing.T) {
	examples := []string{"[stock]/tea,3/jam,4/oil,1//[sales]/# first/tea,ann/jam,bo", "# shop/[stock]/egg,2/ham,9/[sales]/egg,cy/egg,di"}
	s, err := Learn(each(examples, lines), Hints{Known: []string{"stock", "sales"}, Skip: []string{"#", ""}})
	if err == nil {
		s, err = Read(FileName, []byte(s.Text()))
	}
	if err != nil {
		t.Fatal(err)
	}
	exercise{examples: examples, fair: []string{"[stock]/tea,1/[sales]/tea,al"},
		unfair: []string{"[stock]/tea,1/[sales]/tea,al/[sales]/tea,bo", "[stock]/tea,1/tea,al"}}.check(t, s)
}

func TestASingleLineGetsNewKeywordsAndInsistsOnNames(t *testing.T) {
	s, err := Read(FileName, []byte(`format = 1
part = [{ commands = ["add {new x}", "see {x}"] }, { line = "best {x} first" }]
fields.x = { kind = "name", unknown = true, values = ["al", "bo"] }`))
	if err != nil {
		t.Fatal(err)
	}
	fails := func(int, string) Reaction { return Reaction{IsStrange: true} }
	exercise{fair: []string{"add al/see bo/best al first", "add al/best al last"}, unfair: []string{"add al/best bo first"}}.
		check(t, s.Insisting([]string{lines("add al/see cy/best al first")}, fails).WithKeyword("last", "first"))
}

func TestKeysThatWereWrittenByHandHold(t *testing.T) {
	s, err := Read(FileName, []byte(`format = 1
part = [{ line = "{n}" }, { commands = ["{day} team {team}"], count = "n", within_line = ["; "], most_in_line = 2 }]
[fields]
n = { kind = "number", from = "01", to = "20", digits = 2 }
day = { kind = "word", in_order = true, values = ["day one", "day two"] }
team = { kind = "list", of = "new x", between = " ", length = [1, 2], distinct = true }
x = { kind = "name", repeated = true, twice = true, any_case = true, values = ["Al", "Bo"] }`))
	if err != nil {
		t.Fatal(err)
	}
	exercise{fair: []string{"02/day  one team Al Bo;  day two team AL"}, unfair: []string{"01/day one team Al AL", "1/day one team Al",
		"02/day  two team Al/day one team Al", "03/day one team Al;  day one team Al;  day one team Al"}}.check(t, s)
	if s.random(rand.New(rand.NewPCG(1, 2)), 5) == "" {
		t.Error("no input was written")
	}
}

func TestACountOfLinesThatCommandsShareIsRefused(t *testing.T) {
	_, err := Learn([]string{lines("3/add 5; take 3/take 1; add 7; add 2/add 9")}, Hints{Known: []string{"add", "take"}})
	if err == nil || !strings.Contains(err.Error(), "a count of lines") {
		t.Errorf("got %v", err)
	}
}

func TestThingsThatArePlacedOnAMapAreRefused(t *testing.T) {
	example := lines("3 4/..#./#.../..../robot 0 1/go 2/go 1/turn/go 3")
	if _, err := Learn([]string{example}, Hints{Known: []string{"robot", "go", "turn"}}); err == nil || !strings.Contains(err.Error(), "on a map") {
		t.Error(err)
	}
}

func TestAnEmptyLineMayComeAmongMoves(t *testing.T) {
	e := exercise{known: "R U L", examples: []string{"R8 U5 L5/U7 R6 U4//R2 U1 L3 U4", "L1 U1 R3/U2 L4 R1"}, unfair: []string{"R9 U5 L5"}}
	e.check(t, e.learn(t))
}

func TestAnIndentIsKept(t *testing.T) {
	s := exercise{known: "Round", examples: []string{"Round 1/  ann 3/  bob 4/Round 2/  ann 9"}}.learn(t)
	if !strings.Contains(s.Text(), `"  {`) {
		t.Error(s.Text())
	}
}

func TestARangeThatHasGrownIsNamed(t *testing.T) {
	s := exercise{known: "put take", examples: []string{"put 3 40/take 5/put 7 9"}}.learn(t)
	got := s.Admitting(lines("put 7 41/take 2")).GrownSince(s)
	if !slices.Equal(got, []string{"number2 goes up to 41, in put {number1} {number2}"}) {
		t.Errorf("got %q", got)
	}
}

func TestDroppingCommandsKeepsTheCountsAndTheClosingWord(t *testing.T) {
	input := lines("2/cola 150/chips 90/3/BUY cola/BUY chips/BUY cola/END")
	s, err := Learn([]string{input}, Hints{})
	if err != nil {
		t.Fatal(err)
	}
	in, _ := s.Split(strings.ReplaceAll(input, "\n", "\r\n"))
	if got, want := in.With([]string{in.Commands[1], in.Commands[3]}), lines("1/chips 90/1/BUY chips/END"); got != want {
		t.Errorf("got %q from %q", got, in.Commands)
	}
}

func TestExamplesWithNoShapeAreRefused(t *testing.T) {
	for example, want := range map[string]string{
		"": "not empty", "END": "nothing that could vary", "Ann/4/70/80/Bob/2/60/Cy/5/9/8/7": "nested list",
		strings.Repeat("A 1/", 501): "at most 500",
	} {
		if _, err := Learn([]string{lines(example)}, Hints{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v", example, err)
		}
	}
}

func TestAFaultyFileIsExplained(t *testing.T) {
	const part = "[[part]]\ncommands = ['GO {x}']\n"
	for text, want := range map[string]string{
		"":                                       "no [[part]]",
		"format = 2":                             "newer Umpire",
		part:                                     `no field "x"`,
		part + "[fields]\nx = {kind = 'colour'}": "kind must be",
		part + "[fields]\nx = {kind = 'number', from = '9', to = '1'}":             "lower one first",
		part + "[fields]\nx = {kind = 'number', from = '1', to = '9', keep=['y']}": "must be <",
		part + "[fields]\nx = {kind = 'name'}":                                     "needs values",
		part + "[fields]\nx = {kind = 'name', values = ['a']}":                     "none makes one with {new x}",
		part + "line = 'END'": "just one of these",
		part + "first = ['STOP']\n[fields]\nx = {kind = 'word', values = ['a']}":   `the verb "STOP"`,
		part + "times = {GO = [2]}\n[fields]\nx = {kind = 'word', values = ['a']}": "the fewest and the most",
	} {
		if _, err := Read(FileName, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzLearn(f *testing.F) {
	for _, e := range exercises {
		f.Add(lines(e.examples[0]), lines(e.examples[len(e.examples)-1]), e.known)
	}
	f.Fuzz(func(t *testing.T, first, second, known string) {
		if s, err := Learn([]string{first, second}, Hints{Known: strings.Fields(known)}); err == nil {
			if _, err := Read(FileName, []byte(s.Text())); err != nil {
				t.Error(err)
			}
			s.random(rand.New(rand.NewPCG(1, 2)), 3)
			s.Writer(rand.New(rand.NewPCG(1, 2)), []float64{7}).Vary(first, nil)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, e := range exercises {
		if s, err := Learn(each(e.examples, lines), Hints{Known: strings.Fields(e.known)}); err == nil {
			f.Add(s.Text())
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Read(FileName, []byte(text)); err == nil {
			if input := s.random(rand.New(rand.NewPCG(1, 2)), 3); input != "" && !s.IsFair(input) {
				t.Errorf("it wrote %q", input)
			} else {
				s.Writer(rand.New(rand.NewPCG(1, 2)), []float64{7}).Vary(input, nil)
			}
		}
	})
}

func TestAnAwkwardAmountLosesACent(t *testing.T) {
	for from, want := range map[int64]int64{1: 29, 1999: 1999} {
		if got := awkwardCents(from); got != want {
			t.Errorf("from %d: got %d", from, got)
		}
	}
}
