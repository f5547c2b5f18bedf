// Package generate writes a game's test suite from its rules: short scripts that catch every known mistake, longer
// random games, and a handout for students.
//
// It knows no game. Each game brings a [Recipe], which lists its cases on an [Author]. A case is written as a [Script],
// move by move, while the real game runs beside it, so a move can depend on those before. The author then adds random
// games until every known mistake prints something of its own.
package generate

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/game"
	"example.com/umpire/internal/script/lint"
	"example.com/umpire/internal/script/trace"
)

// Options choose a suite. The same options always give the same suite.
type Options struct {
	*Recipe
	Seed       int64
	Rules      map[string]string // house rules
	Extensions bool              // also use the recipe's ExtensionVerbs
	Whole      bool              // mark by the recipe's WholeScheme

	// Reference, if set, is the instructor's solution, which answers in place of the engine.
	Reference *Reference
}

// A Reference is a solution that is kept in the suite's folder.
type Reference struct {
	Keys   string // of suite.toml, which name it
	Answer func(Case) (string, error)
}

// A Case is one script of a suite.
type Case struct {
	Name    string // without a folder or an extension
	Visible bool
	Script  string
	Trace   *trace.Trace
	Answer  string // once the suite's files are made
}

// A Recipe is how the suite of one game is made.
type Recipe struct {
	Game        *game.Definition
	ListedCases func(*Author)
	RandomGame  func(s *Script, length int) // plays a fair game of about that many moves

	Handout string // the assignment, as a template that is filled in from a page
	Scheme  string // what suite.toml ends with, if anything
	// WholeScheme replaces Scheme, for the students too, to grade all that the exercise asks for beside its output.
	WholeScheme string

	// CanBeReworded says that the Handout keeps all the engine's wording behind the page's method Says.
	CanBeReworded bool

	// ExtensionVerbs go beyond the exercise, and are used only if asked for. ExtensionsAdd names them for a person.
	ExtensionVerbs []string
	ExtensionsAdd  string
}

// An Author collects the cases of one suite.
type Author struct {
	Options
	rules  map[string]game.Value
	stream string // keeps the random numbers of a suite apart from all others
	cases  []Case
	err    error
}

// writeCases returns the author of a whole suite. After a fault, the cases that it holds are still sound.
func writeCases(options Options, stream string) *Author {
	a := &Author{Options: options, stream: stream}
	a.rules, a.err = engine.HouseRules(options.Game, options.Rules)
	if a.err == nil {
		a.ListedCases(a)
		a.tellMistakesApart()
	}
	return a
}

// Cases returns the scripts of a suite.
func Cases(options Options) ([]Case, error) {
	a := writeCases(options, "suite")
	return a.cases, a.err
}

// Fresh returns fair scripts that are in no suite, for shrinking to start from. They are like the given cases, which
// must be of the recipe's game: they have the first one's house rules, and use no other commands.
func (r *Recipe) Fresh(like []*trace.Trace) []*trace.Trace {
	verbs := Verbs(like)
	isUsed := func(verb string) bool { return slices.Contains(verbs, verb) }
	options := Options{Recipe: r, Rules: RulesOf(like[0]), Extensions: slices.ContainsFunc(r.ExtensionVerbs, isUsed)}
	var fresh []*trace.Trace
	for _, c := range writeCases(options, "fresh").cases {
		input := c.Trace.Input()
		isSame := func(t *trace.Trace) bool { return len(t.Moves) == len(c.Trace.Moves) && t.Input() == input }
		otherVerbs := slices.DeleteFunc(Verbs([]*trace.Trace{c.Trace}), isUsed)
		firstRefusal := c.Trace.HasRefusal() && !slices.ContainsFunc(like, (*trace.Trace).HasRefusal)
		if len(otherVerbs) == 0 && !firstRefusal && !slices.ContainsFunc(like, isSame) {
			fresh = append(fresh, c.Trace)
		}
	}
	return fresh
}

// RulesOf returns the house rules of a run, for [Options].
func RulesOf(t *trace.Trace) map[string]string {
	rules := map[string]string{}
	for name, value := range t.Rules {
		rules[name] = value.Text
	}
	return rules
}

// Verbs returns the verbs that the runs use, sorted.
func Verbs(runs []*trace.Trace) []string {
	used := map[string]bool{}
	for _, t := range runs {
		for _, move := range t.Moves {
			used[verbOf(move.Text)] = true
		}
	}
	return slices.Sorted(maps.Keys(used))
}

// dice returns the generator of one case. A hash keeps a visible case from giving away the suite's seed.
func (a *Author) dice(name string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%s/%s/%d/%s", a.stream, a.Game.Name, a.Seed, name))))
}

// Rule returns the number that a house rule is set to.
func (a *Author) Rule(name string) int { return int(a.rules[name].Number) }

// Visible adds a case that students are given.
func (a *Author) Visible(name, about string, write func(*Script)) {
	a.Add(name, about, true, a.Draft(name, write))
}

// Hidden adds a case that students do not see.
func (a *Author) Hidden(name, about string, write func(*Script)) {
	a.Add(name, about, false, a.Draft(name, write))
}

// RandomGames adds games for the mistakes that nobody listed.
func (a *Author) RandomGames(lengths ...int) {
	for i, length := range lengths {
		a.Hidden(fmt.Sprintf("random-game-%d", i+1), "A random game.", func(s *Script) { a.RandomGame(s, length) })
	}
}

// Add leaves out a script without moves: the house rules leave no room for that case.
func (a *Author) Add(name, about string, visible bool, s *Script) {
	if s == nil || len(s.Moves) == 0 {
		return
	}
	text := "# " + about + "\n" + s.text()
	t, err := trace.RecordText(text, a.engineOptions())
	if report, _ := lint.Text(text, a.engineOptions()); err == nil && len(report.Findings) > 0 {
		err = report.Findings[0]
	}
	if err = errors.Join(s.err, err); err != nil {
		a.err = fmt.Errorf("a fault of Umpire: the case %s of seed %d came out wrong, so try another seed: %w", name, a.Seed,
			err)
		return
	}
	a.cases = append(a.cases, Case{Name: name, Visible: visible, Script: text, Trace: t})
}

func (a *Author) engineOptions() engine.Options {
	return engine.Options{Games: []*game.Definition{a.Game}}
}
