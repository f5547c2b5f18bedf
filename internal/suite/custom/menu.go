package custom

import (
	"context"
	"slices"
	"strings"
)

// A menu may ask again after a wrong answer, or ask no more. An input that expects otherwise has its answers taken for
// choices, and its choices for answers, which no task describes.

// isInStep reports whether the solution is back at its menu after each command of an input, and not before the end.
func (l *lab) isInStep(ctx context.Context, w *worker, s *sample) (bool, error) {
	in, _ := l.shapes.Split(s.input)
	example, _ := l.shapes.Split(l.examples[0].input)
	more := strings.Join(example.Commands, "\n") + "\n"
	longer, err := w.solutions[0](ctx, in.With(slices.Concat(in.Commands, example.Commands)))
	if err != nil || !longer.Failed && longer.Output == s.answer {
		return false, err // it has taken an answer for the choice to stop
	}
	for count := range in.Commands {
		closed := in.With(in.Commands[:count+1])
		if w.stopsAt[closed] {
			continue
		}
		short, err := w.solutions[0](ctx, closed)
		if err != nil || short.Failed {
			return false, err
		} else if long, err := w.solutions[0](ctx, closed+more); err != nil || long != short {
			return false, err
		}
		w.stopsAt[closed] = true
	}
	return true, nil
}
