// Package diagnose names the mistakes behind a wrong output, and shrinks a
// failing script. It never guesses: a mistake is named only if playing the
// game with it prints what the program printed.
//
// Each game lists the mistakes that students are known to make. The scripts are played again with each set of up to
// three, smallest first, until just one set prints all of the program's outputs. A line may still differ by a slip,
// which is a small change to its fixed wording, such as a misspelt word, that leaves its values alone.
package diagnose

import (
	"cmp"
	"math/bits"
	"slices"

	"example.com/umpire/engine/game"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/script/trace"
)

const (
	// maxMistakes is the size of the largest set of mistakes that is tried.
	maxMistakes = 3
	// maxTranscripts bounds the expected transcripts of all cases together, in bytes. Past it there is no diagnosis.
	maxTranscripts = 4 << 20
)

// A Case is one script that programs are run on.
type Case struct {
	Name   string       // for messages; may be empty
	Trace  *trace.Trace // the correct run, which carries the game, the seed and the house rules
	Hidden bool         // no message quotes anything of it
}

// An Output is what a program printed for one case.
type Output struct {
	Text     string
	CutShort bool // the program was stopped at a limit
	NotRun   bool // the case says nothing about the program, and is left out
}

// A Diagnoser holds what depends only on the cases. Make one for a suite and use it for
// every program, from any goroutine: each mistaken game is played once, when first needed.
type Diagnoser struct {
	games []*gameCases
}

// gameCases are the cases of one game.
type gameCases struct {
	game    *game.Definition
	forms   Forms
	samples []*sample // shortest first
	bytes   int
}

// New prepares the diagnosis of the cases. Those without a Trace are left out.
func New(cases []Case) *Diagnoser {
	d := &Diagnoser{}
	for i, c := range cases {
		if c.Trace == nil {
			continue
		}
		at := slices.IndexFunc(d.games, func(g *gameCases) bool { return g.game.Name == c.Trace.Game.Name })
		if at < 0 {
			at, d.games = len(d.games), append(d.games, &gameCases{game: c.Trace.Game, forms: FormsOf(c.Trace.Game)})
		}
		g := d.games[at]
		g.samples, g.bytes = append(g.samples, newSample(i, c)), g.bytes+len(c.Trace.Output)
	}
	for _, g := range d.games {
		slices.SortStableFunc(g.samples, func(a, b *sample) int {
			return cmp.Compare(len(a.Trace.Output), len(b.Trace.Output))
		})
	}
	return d
}

// Diagnose explains a program's outputs, one for each case given to [New] and in that order,
// passed cases included. It returns nothing for correct output, and where there is no exact explanation.
func (d *Diagnoser) Diagnose(outputs []Output) []result.Mistake {
	var mistakes []result.Mistake
	for _, g := range d.games {
		if g.bytes <= maxTranscripts {
			mistakes = append(mistakes, g.diagnose(outputs)...)
		}
	}
	return mistakes
}

func (g *gameCases) diagnose(outputs []Output) []result.Mistake {
	e := newEvidence(g, outputs)
	if !slices.ContainsFunc(e.observations, func(o *observation) bool { return o.text != o.sample.expected() }) {
		return nil
	}
	chosen, found := e.smallestExplanation()
	if !found {
		return nil
	}
	slips, repeated := e.slips(chosen)
	if !repeated {
		return nil
	}
	var mistakes []result.Mistake
	for _, i := range chosen.members() {
		known := g.game.Mistakes[i]
		sentence, quoted, shown := e.sentence(i, chosen)
		if !shown {
			return nil
		}
		mistakes = append(mistakes, result.Mistake{ID: known.ID, Message: sentence, Hint: known.Hint, Case: quoted})
	}
	return append(mistakes, slips...)
}

// A set holds mistakes by their places in a game's catalogue, of which the first 64 count.
type set uint64

func (s set) members() (places []int) {
	for rest := uint64(s); rest != 0; rest &= rest - 1 {
		places = append(places, bits.TrailingZeros64(rest))
	}
	return places
}

func (s set) ids(definition *game.Definition) []string {
	var ids []string
	for _, i := range s.members() {
		ids = append(ids, definition.Mistakes[i].ID)
	}
	return ids
}

// setsOf returns every set of a size among the first n mistakes.
func setsOf(size, n int) (sets []set) {
	if size == 0 {
		return []set{0}
	}
	for last := size - 1; last < min(n, 64); last++ {
		for _, rest := range setsOf(size-1, last) {
			sets = append(sets, rest|1<<last)
		}
	}
	return sets
}
