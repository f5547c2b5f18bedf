// Package generate writes a game's test suite from its rules: short scripts that
// catch every known mistake, longer random games, and a handout for students.
package generate

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/umpire/engine"
	"example.com/umpire/engine/game"
	"example.com/umpire/internal/lint"
	"example.com/umpire/internal/trace"
)

// Options choose a suite. The same options always give the same suite.
type Options struct {
	Game       string
	Seed       int64
	Rules      map[string]string // house rules
	Extensions bool              // the battle's commands beyond the exercise
}

// A Case is one script of a suite.
type Case struct {
	Name    string // without a folder or an extension
	Visible bool
	Script  string
	Trace   *trace.Trace
}

// A recipe is how the suite of one game is made.
type recipe struct {
	listedCases func(*author)
	randomGame  func(s *script, length int) // plays a fair game of about that many moves
}

var recipes = map[string]recipe{
	"battle":  {battleCases, randomBattle},
	"guess":   {guessCases, randomGuess},
	"matador": {matadorCases, randomMatador},
	"uno":     {unoCases, randomUno},
}

// An author collects the cases of one suite.
type author struct {
	Options
	recipe
	game   *game.Definition
	rules  map[string]game.Value
	stream string // keeps the random numbers of a suite apart from all others
	cases  []Case
	err    error
}

func newAuthor(options Options, stream string) (*author, error) {
	definition, err := engine.FindGame(options.Game)
	if err != nil {
		return nil, err
	}
	if options.Game = definition.Name; options.Extensions && options.Game != "battle" {
		return nil, errors.New("only the battle has extensions: leave out --extensions")
	}
	rules, err := engine.HouseRules(definition, options.Rules)
	return &author{Options: options, recipe: recipes[options.Game], game: definition, rules: rules, stream: stream}, err
}

// Cases returns the scripts of a suite.
func Cases(options Options) ([]Case, error) {
	a, err := newAuthor(options, "suite")
	if err != nil {
		return nil, err
	}
	return a.writeCases()
}

func (a *author) writeCases() ([]Case, error) {
	a.listedCases(a)
	a.tellMistakesApart()
	return a.cases, a.err
}

// Fresh returns fair scripts that are in no suite, for [diagnose.Shrink] to start from. They are
// like the given cases, which must be of one game: they have the first one's house rules, and use no other commands.
func Fresh(like []*trace.Trace) []*trace.Trace {
	if len(like) == 0 {
		return nil
	}
	verbs := Verbs(like)
	options := Options{Game: like[0].Game.Name, Rules: RulesOf(like[0])}
	options.Extensions = options.Game == "battle" && slices.ContainsFunc(verbs, isExtension)
	a, err := newAuthor(options, "fresh")
	if err != nil {
		return nil
	}
	cases, _ := a.writeCases() // what was written before a fault is sound
	var fresh []*trace.Trace
	for _, c := range cases {
		input := c.Trace.Input()
		usesOthers := slices.ContainsFunc(Verbs([]*trace.Trace{c.Trace}), func(verb string) bool { return !slices.Contains(verbs, verb) })
		usesOthers = usesOthers || c.Trace.HasRefusal() && !slices.ContainsFunc(like, (*trace.Trace).HasRefusal)
		if !usesOthers && !slices.ContainsFunc(like, func(t *trace.Trace) bool { return len(t.Moves) == len(c.Trace.Moves) && t.Input() == input }) {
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
	var verbs []string
	for _, t := range runs {
		for _, move := range t.Moves {
			if verb := verbOf(move.Text); !slices.Contains(verbs, verb) {
				verbs = append(verbs, verb)
			}
		}
	}
	slices.Sort(verbs)
	return verbs
}

// dice returns the generator of one case. A hash keeps a visible case from giving away the suite's seed.
func (a *author) dice(name string) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%s/%s/%d/%s", a.stream, a.Game, a.Seed, name))))
}

func (a *author) rule(name string) int { return int(a.rules[name].Number) }

// visible adds a case that students are given.
func (a *author) visible(name, about string, write func(*script)) {
	a.add(name, about, true, a.draft(name, write))
}

// hidden adds a case that students do not see.
func (a *author) hidden(name, about string, write func(*script)) {
	a.add(name, about, false, a.draft(name, write))
}

// randomGames adds games for the mistakes that nobody listed.
func (a *author) randomGames(lengths ...int) {
	for i, length := range lengths {
		a.hidden(fmt.Sprintf("random-game-%d", i+1), "A random game.", func(s *script) { a.randomGame(s, length) })
	}
}

// add leaves out a script without moves: the house rules leave no room for that case.
func (a *author) add(name, about string, visible bool, s *script) {
	if s == nil || len(s.moves) == 0 {
		return
	}
	text := "# " + about + "\n" + s.text()
	t, err := trace.RecordText(text, a.engineOptions())
	if report, _ := lint.Text(text, a.engineOptions()); err == nil && len(report.Findings) > 0 {
		err = report.Findings[0]
	}
	if err = errors.Join(s.err, err); err != nil {
		a.err = fmt.Errorf("a fault of Umpire: the case %s of seed %d came out wrong, so try another seed: %w", name, a.Seed, err)
		return
	}
	a.cases = append(a.cases, Case{name, visible, text, t})
}

func (a *author) engineOptions() engine.Options {
	return engine.Options{Games: []*game.Definition{a.game}}
}
