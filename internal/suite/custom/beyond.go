package custom

import (
	"context"
	"slices"
)

// Many a task has a rule for 0, or for an end that equals its start, which no example shows. But as many rule those
// out, although their solution checks for them. Only the instructor knows, so such a command is proposed, and is in no
// case.

// stepOver tries inputs that are just outside the shapes on the bugs that are still at large.
func (l *lab) stepOver(ctx context.Context) error {
	if !l.isWarm || !slices.ContainsFunc(l.mutants, (*mutant).isAtLarge) {
		return nil
	}
	var outside []*sample
	commands := map[*sample]string{}
	for _, example := range l.examples {
		for _, o := range l.shapes.Outsiders(example.input) {
			s, err := l.sampleOf(ctx, &l.workers[0], o.Input)
			if err != nil {
				return unlessStuck(err)
			} else if s != nil {
				outside, commands[s] = append(outside, s), o.Command
			}
		}
	}
	return l.inTurns(ctx, "catching bugs", len(l.mutants), func(ctx context.Context, _ *worker, i int) error {
		tried := *l.mutants[i]
		err := l.try(ctx, &tried, outside)
		l.mutants[i].beyond = commands[tried.caughtBy]
		return err
	})
}
