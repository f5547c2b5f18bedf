package custom

import (
	"context"
	"math/rand/v2"
	"slices"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
)

// pursue goes after each bug that is still at large. An input that caught a bug close by at least gets to the right
// part of the solution, so it is varied again and again.
func (l *lab) pursue(ctx context.Context, within func(*rand.Rand) *shapes.Shapes) error {
	guides := make([][]mutant, len(l.mutants))
	for i, m := range l.mutants {
		if m.isAtLarge() && m.Literal == "" {
			guides[i] = l.guidesTo(m)
		}
	}
	l.walked += uint64(len(l.mutants))
	return l.inTurns(ctx, "chasing bugs", len(l.mutants), func(ctx context.Context, w *worker, i int) (err error) {
		r := rand.New(rand.NewPCG(uint64(l.seed), l.walked-uint64(i)-1))
		for _, guide := range guides[i] {
			if l.mutants[i].isAtLarge() && err == nil {
				err = walk{l, w, r, within(r)}.chase(ctx, l.mutants[i], guide)
			}
		}
		return unlessStuck(err)
	})
}

// guidesTo returns some of the nearest bugs that have been caught: those that were the hardest to catch. They have
// the same worker.
func (l *lab) guidesTo(m *mutant) (guides []mutant) {
	const nearest = 6
	distance := func(other *mutant) int { return max(other.Line()-m.Line(), m.Line()-other.Line()) }
	near := source.Filter(l.mutants, func(other *mutant) bool {
		return other.caughtBy != nil && !other.how.Stuck && other.File == m.File && other.worker == m.worker
	})
	slices.SortStableFunc(near, func(a, b *mutant) int { return distance(a) - distance(b) })
	near = near[:min(len(near), nearest)]
	slices.SortStableFunc(near, func(a, b *mutant) int { return b.tries/(1+distance(b)) - a.tries/(1+distance(a)) })
	for _, guide := range near[:min(len(near), l.guides)] {
		guides = append(guides, *guide)
	}
	return guides
}

// chase varies the input that caught a guide, and goes on from each variation that still does.
func (w walk) chase(ctx context.Context, m *mutant, guide mutant) error {
	const variations = 25
	if err := w.shrink(ctx, &guide, w.within); err != nil {
		return err
	}
	writer, near := w.writer(), []*sample{guide.caughtBy}
	for range variations {
		from := near[max(w.r.IntN(len(near)), w.r.IntN(len(near)))]
		var input string
		switch n := w.r.IntN(6); {
		case n < 2 && w.within != w.shapes: // they are wider
			input = writer.Scale(from.input)
		case n < 4:
			input = writer.Vary(from.input, shapes.Numbers(from.answer))
		default:
			input = writer.Extend(from.input, 1+w.r.IntN(3), shapes.Numbers(from.answer))
		}
		s, err := w.fairSample(ctx, input)
		if err != nil {
			return err
		} else if s == nil || s.isSilent() {
			continue
		}
		m.tries++
		if caught, err := w.isCaughtBy(ctx, m, s); caught || err != nil {
			return err
		} else if trial, err := guide.run(ctx, input); err != nil || trial.Stuck {
			return err
		} else if !w.isRight(trial, s.answer) {
			near = append(near, s)
		}
	}
	return nil
}
