package custom

import (
	"context"
	"slices"
)

// Chance alone seldom fills a bag and then walks home with it. So most walks go on from an input that has got somewhere
// already: an example, one that showed something rare, or one that caught a stubborn bug.

// parents returns those inputs, in groups that are chosen from equally often.
func (l *lab) parents() (groups [][]*sample) {
	const rare, stubborn = 2, 10
	var unusual, catchers []*sample
	shortest := slices.Clone(l.samples)
	slices.SortStableFunc(shortest, func(a, b *sample) int { return a.commands - b.commands })
	isTaken := map[string]bool{}
	for _, s := range shortest {
		for _, trait := range s.traits {
			if l.seen[trait] <= rare && !isTaken[trait] {
				unusual, isTaken[trait] = append(unusual, s), true
			}
		}
	}
	for _, m := range l.mutants {
		if m.caughtBy != nil && m.tries > len(l.examples)+stubborn && !slices.Contains(catchers, m.caughtBy) {
			catchers = append(catchers, m.caughtBy)
		}
	}
	groups = [][]*sample{l.examples, unusual, unusual, catchers}
	return append(slices.DeleteFunc(groups, func(group []*sample) bool { return len(group) == 0 }), nil)
}

// beginning returns a parent, mostly without its last few commands. It is empty for a walk that starts afresh.
func (w walk) beginning(ctx context.Context, parents []*sample) (*sample, error) {
	if len(parents) == 0 {
		return &sample{}, nil
	}
	parent := parents[w.r.IntN(len(parents))]
	in, _ := w.within.Split(parent.input)
	all := min(len(in.Commands), mostCommands-w.stride)
	kept := all - []int{0, 0, 1, 1, 2, w.r.IntN(all + 1)}[w.r.IntN(6)]
	if kept <= 0 {
		return &sample{}, nil
	}
	s, err := w.fairSample(ctx, in.With(in.Commands[:kept]))
	if s == nil {
		return &sample{}, err
	}
	s.parent = parent
	return s, nil
}

// sequels go on from the short cases. Each of those reaches a corner of the task, where a student may have made another
// mistake than the one that was planted.
func (l *lab) sequels(ctx context.Context, short []*sample) (chosen []*sample, err error) {
	short = short[:min(len(short), mostSequels)]
	grown, err := l.round(ctx, [][]*sample{short})
	for _, parent := range short {
		own := slices.DeleteFunc(slices.Clone(grown), func(s *sample) bool { return s.parent != parent || s.isSilent() })
		chosen = append(chosen, mostVaried(own, 1)...)
	}
	return chosen, err
}
