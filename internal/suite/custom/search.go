package custom

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
)

// search grows inputs in rounds, and tries each round on the mutants that are still at large.
func (l *lab) search(ctx context.Context) error {
	l.longest = mostCommands
	for _, s := range l.examples {
		in, _ := l.shapes.Split(s.input)
		l.longest = max(l.longest, len(in.Commands))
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

// widenFully has a second go where the first has got far, since the next rule may lie only a little further.
func (l *lab) widenFully(ctx context.Context, times int64) error {
	// What can be caught as things stand is no reason to widen them.
	if err := l.pursue(ctx, l.asTheyAre); err != nil {
		return err
	}
	before := l.shapes
	if err := l.widen(ctx, times); err != nil || l.shapes == before || times < 50 {
		return err
	}
	return l.widen(ctx, 1)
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

// widen lets a number be larger than in the examples where that catches a bug. The solution then has a rule for
// such numbers, so the task must have one too.
func (l *lab) widen(ctx context.Context, times int64) error {
	atLarge := source.Filter(l.mutants, (*mutant).isAtLarge)
	if len(atLarge) == 0 {
		return nil
	}
	wider := func(r *rand.Rand) *shapes.Shapes { return l.shapes.Wider(r, l.constants, times) }
	grown, err := l.grow(ctx, l.parents(), wider)
	if err == nil {
		err = l.tryAll(ctx, "trying larger numbers", mostVaried(grown, l.walks))
	}
	if err == nil {
		err = l.pursue(ctx, wider)
	}
	for _, m := range atLarge {
		if err != nil || m.caughtBy == nil || l.shapes.IsFair(m.caughtBy.input) {
			continue
		}
		// A crash only shows the size of an array.
		if m.how.Failed {
			m.caughtBy = nil
		} else if err = l.shrink(ctx, m, l.shapes.Admitting(m.caughtBy.input)); err == nil {
			err = l.lower(ctx, m)
			if slices.ContainsFunc(l.shapes.Dials(m.caughtBy.input), l.isPastFullMarks) {
				m.caughtBy = nil
			} else {
				l.shapes = l.shapes.Admitting(m.caughtBy.input)
			}
		}
	}
	return err
}

// isPastFullMarks reports whether a number that may well be a percentage is above 100, and not for a constant's sake.
func (l *lab) isPastFullMarks(d shapes.Dial) bool {
	isNear := func(constant float64) bool { return constant > 101 && math.Abs(constant-float64(d.Now)) <= 1 }
	return d.To == 100 && d.Now > 100 && !slices.ContainsFunc(l.constants, isNear)
}

// lower brings each number of the input that caught a mutant as near to its range as still catches it.
func (l *lab) lower(ctx context.Context, m *mutant) (err error) {
	wide := l.shapes.Admitting(m.caughtBy.input)
	for i := range l.shapes.Dials(m.caughtBy.input) {
		if dial := l.shapes.Dials(m.caughtBy.input)[i]; dial.Now > dial.To && err == nil {
			_, err = l.turn(ctx, m, wide, dial, dial.To)
		}
	}
	return err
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
