package custom

import (
	"context"
	"slices"
)

// closeIn looks for inputs that lie right on the boundary of a condition whose line still has a bug at large, such as
// > in place of >=. The mutant that forgets the condition is the guide: it is caught on one side, and not on the other.
func (l *lab) closeIn(ctx context.Context) error {
	isGuide := make([]bool, len(l.mutants))
	for i, m := range l.mutants {
		isGuide[i] = m.IsCheck && m.caughtBy != nil && slices.ContainsFunc(l.mutants, func(other *mutant) bool {
			return other.isAtLarge() && !other.IsCheck && other.File == m.File && other.Line() == m.Line()
		})
	}
	found := make([][]*sample, len(l.mutants))
	err := l.inTurns(ctx, "finding boundaries", len(l.mutants), func(ctx context.Context, _ *worker, i int) error {
		for n := 0; isGuide[i] && n < l.approaches && !l.mutants[i].how.Stuck; n++ {
			sides, err := l.approach(ctx, *l.mutants[i], n)
			if err != nil {
				return err
			}
			found[i] = append(found[i], sides...)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return l.tryAll(ctx, "catching bugs", slices.Concat(found...))
}

// approach returns inputs on both sides of a guide's boundary. It starts from the input that caught the guide, or
// after the first time from a late sample that does.
func (l *lab) approach(ctx context.Context, guide mutant, time int) (sides []*sample, err error) {
	const tried, mostDials = 25, 4
	if time > 0 {
		end := max(0, len(l.samples)-(time-1)*tried)
		guide.caughtBy = nil
		err = l.try(ctx, &guide, l.samples[max(0, end-tried):end])
	}
	if err != nil || guide.caughtBy == nil || len(l.shapes.Dials(guide.caughtBy.input)) == 0 {
		return nil, err
	} else if err := l.shrink(ctx, &guide, l.shapes); err != nil {
		return nil, err
	}
	dials := l.shapes.Dials(guide.caughtBy.input)
	for _, dial := range dials[max(0, len(dials)-mostDials):] {
		for _, end := range []int64{dial.From, dial.To} {
			turned := guide
			beyond, err := l.turn(ctx, &turned, l.shapes, dial, end)
			if err != nil {
				return nil, err
			} else if beyond == "" {
				continue
			}
			sides = append(sides, turned.caughtBy)
			if s, err := l.fairCase(ctx, guide.worker, beyond); err != nil {
				return nil, err
			} else if s != nil {
				sides = append(sides, s)
			}
		}
	}
	return sides, nil
}

// fairCase returns an input with its answer, or nil if it could not be a case.
func (l *lab) fairCase(ctx context.Context, w *worker, input string) (*sample, error) {
	if !l.shapes.IsFair(input) {
		return nil, nil
	}
	s, err := l.sampleOf(ctx, w, input)
	if s == nil || s.isSilent() {
		return nil, unlessStuck(err)
	} else if isShaky, err := l.isShaky(ctx, w, s); isShaky {
		return nil, err
	}
	return s, nil
}
