package custom

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
)

// search grows inputs in rounds, and tries each round on the mutants that are still at large.
func (l *lab) search(ctx context.Context) error {
	if l.shapes.Branches() {
		// The ranges tell one form from another, and each step takes more runs.
		l.mayWiden, l.walks = false, max(fewestWalks, l.walks*2/3)
	}
	// Before some rounds the ranges may grow, at first only a little.
	for i, times := range []int64{0, 0, 5, 0, 50, 0, 0} {
		var err error
		if l.mayWiden && i == 1 {
			err = l.findKeywords(ctx)
		} else if l.mayWiden && times > 0 {
			err = l.widenFully(ctx, times)
		}
		if err == nil && (times > 0 || i < 2 || l.isWarm) {
			_, err = l.round(ctx, l.parents())
		}
		if err != nil {
			return err
		}
	}
	if err := l.closeIn(ctx); err != nil {
		return err
	}
	return l.pursue(ctx, l.asTheyAre)
}

func (l *lab) asTheyAre(*rand.Rand) *shapes.Shapes { return l.shapes }

func (l *lab) round(ctx context.Context, parents [][]*sample) ([]*sample, error) {
	grown, err := l.grow(ctx, parents, l.asTheyAre)
	if err != nil {
		return nil, err
	}
	for _, s := range grown {
		l.samples = append(l.samples, s)
		for _, trait := range s.traits {
			l.seen[trait]++
		}
	}
	return grown, l.tryAll(ctx, "catching bugs", mostVaried(grown, l.walks))
}

// turn moves a dial of the input that caught a mutant towards an end, as far as still catches it. It returns the input
// one step further, or "" if it got to the end.
func (l *lab) turn(ctx context.Context, m *mutant, within *shapes.Shapes, d shapes.Dial, end int64) (string, error) {
	near, far := d.Now, end
	for next := end; next != near; next = near + (far-near)/2 {
		if caught, err := l.tryInstead(ctx, m, within, d.At(next)); err != nil {
			return "", err
		} else if caught {
			near = next
		} else {
			far = next
		}
	}
	if near == end {
		return "", nil
	}
	return d.At(far), nil
}

// tryInstead makes another input the one that caught a mutant, if it is fair and does.
func (l *lab) tryInstead(ctx context.Context, m *mutant, within *shapes.Shapes, input string) (bool, error) {
	if m.how.Stuck || !within.IsFair(input) {
		return false, nil
	}
	s, err := l.sampleOf(ctx, m.worker, input)
	if s == nil || s.isSilent() {
		return false, unlessStuck(err)
	}
	return l.isCaughtBy(ctx, m, s)
}

// isCaughtBy makes a sample the one that caught a mutant, if it does and could be a case.
func (l *lab) isCaughtBy(ctx context.Context, m *mutant, s *sample) (bool, error) {
	trial, err := m.run(ctx, s.input)
	if err != nil || l.isRight(trial, s.answer) {
		return false, err
	}
	if isShaky, err := l.isShaky(ctx, m.worker, s); isShaky {
		return false, err
	}
	m.caughtBy, m.how = s, trial
	return true, nil
}

// shrink drops commands from the input that caught a mutant, for as long as it still does.
func (l *lab) shrink(ctx context.Context, m *mutant, within *shapes.Shapes) error {
	in, _ := within.Split(m.caughtBy.input)
	commands := in.Commands
	for size := len(commands) / 2; size > 0; size /= 2 {
		for end := len(commands); end > 0; end -= size {
			fewer := slices.Concat(commands[:max(0, end-size)], commands[end:])
			if caught, err := l.tryInstead(ctx, m, within, in.With(fewer)); err != nil {
				return err
			} else if caught {
				commands = fewer
			}
		}
	}
	return nil
}

// shortCases returns few and short inputs that between them catch all the mutants that the examples let through.
func (l *lab) shortCases(ctx context.Context) (cases []*sample, err error) {
	needsCase := func(m *mutant) bool { return m.caughtBy != nil && !slices.Contains(l.examples, m.caughtBy) }
	caught := source.Filter(l.mutants, needsCase)
	// What was caught last is the hardest to catch, and its input may well do for others.
	slices.SortStableFunc(caught, func(a, b *mutant) int { return b.tries - a.tries })
	step := l.progress("shortening cases", len(caught))
	for _, m := range caught {
		other := mutant{run: m.run}
		if err := l.try(ctx, &other, cases); err != nil {
			return nil, err
		}
		if other.caughtBy == nil {
			if err = l.shrink(ctx, m, l.shapes); err != nil {
				return nil, err
			}
			cases = append(cases, m.caughtBy)
		} else {
			m.caughtBy = other.caughtBy
		}
		step()
	}
	return cases, nil
}
