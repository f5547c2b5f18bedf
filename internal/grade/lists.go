package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/probe/lists"
	"example.com/umpire/internal/referee/driver"
	"example.com/umpire/internal/referee/lab"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/text/printable"
)

// linkedLists is the kind of part that looks at a running program's heap, and has a case for each kind of list.
type linkedLists struct {
	Lists        []lists.Kind `toml:"lists"`
	RingIsDoubly *bool        `toml:"ring_is_doubly"`
}

func (*linkedLists) name() string   { return result.ListsPart }
func (k *linkedLists) chosen() bool { return len(k.Lists) > 0 }

func (k *linkedLists) checkListKeys() error {
	if k.RingIsDoubly != nil && !k.chosen() {
		return errors.New("ring_is_doubly is only for a part with lists")
	}
	return nil
}

func (k *linkedLists) plan(part *Part, _ *planner) error {
	part.IsNote = true
	for _, kind := range k.Lists {
		if !slices.Contains(lists.Kinds(), kind) {
			return fmt.Errorf(`lists takes "singly", "doubly" and "circular", not %s`, printable.Quote(string(kind)))
		}
		part.addCheck(string(kind), 1)
	}
	return nil
}

func (k *linkedLists) mark(ctx context.Context, a *attempt, part *Part) (marked []*result.Case) {
	entry, _ := a.files.Entry()
	blocked := a.prepare(ctx, entry, a.earned)
	var evidence *lists.Evidence
	if !blocked.exists() {
		evidence, blocked = a.watchLists(ctx)
	}
	for _, kind := range k.Lists {
		switch {
		case blocked.exists():
			marked = append(marked, blocked.toCase())
		case evidence == nil:
			marked = append(marked, notJava())
		default:
			marked = append(marked, caseOf(evidence.Judge(kind, k.RingIsDoubly)))
		}
	}
	if !part.IsNote {
		a.advance(len(marked))
	}
	return marked
}

// watchLists plays the scheme's dialogue, if it has one, and else runs its longest inputs. It returns nil for a program
// that is not in Java.
func (a *attempt) watchLists(ctx context.Context) (*lists.Evidence, obstacle) {
	talks, inputs := kindsOf[*dialogue](a.scheme), longestInputs(a.scheme.Cases)
	step := append([]string{"lists", fmt.Sprint(len(talks), a.scheme.Limits)}, inputs...)
	return recall(ctx, a, step, func(build *program.Build) (*lists.Evidence, error) {
		return withSlots(ctx, a.Grader, 1, func() (*lists.Evidence, error) {
			built, err := build.Program(ctx)
			if err != nil || !built.IsJava() {
				return nil, err
			}
			watched, evidence, err := lists.Watch(built, len(talks) > 0)
			switch {
			case watched == nil:
			case len(talks) > 0:
				atKeyboard := tellingLists(driver.AtKeyboard(ctx, watched), evidence)
				evidence.WasUsed, err = talks[0].game.Dialogue.TryOut(atKeyboard)
			default:
				err = evidence.RunOn(ctx, watched, inputs, a.probeLimits(timeToLook))
			}
			return evidence, err
		})
	})
}

// timeToLook is for collecting the garbage before each look.
const timeToLook = 5 * time.Second

func longestInputs(cases []*suite.Case) (inputs []string) {
	const most = 3
	for _, c := range cases {
		inputs = append(inputs, c.Input)
	}
	slices.SortStableFunc(inputs, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	if len(inputs) == 0 {
		return []string{""}
	}
	return inputs[:min(len(inputs), most)]
}

// tellingLists takes the reports on the lists out of what a player sees.
func tellingLists(play lab.Program, evidence *lists.Evidence) lab.Program {
	return func(variation int, newPlayer func() lab.Player) (lab.Ending, error) {
		defer evidence.EndRun()
		return play(variation, func() lab.Player { return listWatcher{newPlayer(), evidence} })
	}
}

type listWatcher struct {
	lab.Player
	evidence *lists.Evidence
}

func (w listWatcher) See(output string) { w.Player.See(w.evidence.Take(output)) }
