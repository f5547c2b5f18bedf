package grade

import (
	"context"
	"errors"
	"fmt"

	"example.com/umpire/internal/files/store"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/version"
)

// fillAnswers asks the suite's reference for the answers that no file gives. Its failure is the suite's error.
func (g *Grader) fillAnswers(ctx context.Context) (err error) {
	s := g.scheme
	if len(s.References) == 0 || g.panel != nil {
		return nil
	}
	if g.panel, err = reference.OpenPanel(ctx, g.builder, s.References, s.Limits, s.Compare); err != nil {
		return err
	}
	// One at a time, so that the error is always about the same case.
	for _, c := range s.Cases {
		if !c.ByReference {
			continue
		}
		if c.Expected, err = g.answer(ctx, c.Input); err != nil {
			return noAnswerTo(c, err)
		}
	}
	return nil
}

func noAnswerTo(c *suite.Case, err error) error {
	if _, isOfCase := errors.AsType[*reference.NoAnswerError](err); isOfCase {
		return fmt.Errorf("nothing was graded, since the case %s has no answer: %w", printable.Line(c.Name), err)
	}
	return err
}

// answer returns what the reference prints for an input, from the store if it is there.
func (g *Grader) answer(ctx context.Context, input string) (string, error) {
	key := []string{"answer", version.Build(), fmt.Sprint(g.panel.Limits), input}
	for _, solution := range g.panel.Solutions {
		key = append(key, solution.Identity)
	}
	return store.Remember(g.config.Store, store.Key(key...), func() (string, error) {
		return withSlots(ctx, g, 1, func() (string, error) { return g.panel.Answer(ctx, input) })
	})
}
