package custom

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
)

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

// lower brings each number of the input that caught a mutant as near to its range as still catches it. A range must
// not grow by more than the bug needs, or it may pass what the task allows.
func (l *lab) lower(ctx context.Context, m *mutant) error {
	wide := l.shapes.Admitting(m.caughtBy.input)
	// One number may hold up another, as a party does the size of its table.
	for before := ""; before != m.caughtBy.input; {
		before = m.caughtBy.input
		for i := range l.shapes.Dials(before) {
			if err := l.lowerDial(ctx, m, wide, l.shapes.Dials(m.caughtBy.input)[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *lab) lowerDial(ctx context.Context, m *mutant, wide *shapes.Shapes, d shapes.Dial) error {
	const remainders = 20 // a bug in rounding needs no large number, only the right last digits
	if d.Now <= d.To {
		return nil
	}
	for within := d.To; within >= max(d.From, d.To-remainders); within-- {
		if caught, err := l.tryInstead(ctx, m, wide, d.At(within)); caught || err != nil {
			return err
		}
	}
	_, err := l.turn(ctx, m, wide, d, d.To)
	return err
}
