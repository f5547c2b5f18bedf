package custom

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/lazy"
)

// Learned shapes are a guess. If it is wrong, most inputs that fit them make the solution fail, and are left out. But
// some get an answer by accident, and right programs then fail on those. So the failures are taken as a warning.

// What Python and Java say when the input is not of the form that a program reads.
var cannotRead = lazy.Pattern(`invalid literal for|could not convert string|values to unpack|EOFError|StopIteration` +
	`|NumberFormatException|InputMismatchException|No line found`)

// tryShapes returns the evidence that the shapes are wrong, or "". Failures of another kind, as when an empty stack is
// popped, only show a promise of the task, of which the instructor is told.
func (l *lab) tryShapes(ctx context.Context) (evidence string, err error) {
	const tries, mostExplained = 60, 8
	for _, s := range l.examples {
		in, _ := l.shapes.Split(s.input)
		if trial, err := l.workers[0].solutions[0](ctx, in.With(in.Commands)); err != nil || !l.isRight(trial, s.answer) {
			return "your solution needs the spaces of an example just as they are, as it does for columns of fixed width", err
		}
	}
	var shortened, others []string
	r := rand.New(rand.NewPCG(1, 1))
	for i := range tries {
		example, writer := l.examples[i%len(l.examples)], l.shapes.Writer(r, nil)
		in, _ := l.shapes.Split(example.input)
		if kept := len(in.Commands) - 1 - i/len(l.examples); kept > 0 && 2*kept >= len(in.Commands) {
			shortened = append(shortened, in.With(in.Commands[:kept]))
		}
		others = append(others, writer.Vary(example.input, nil), writer.Extend("", briefCommands, nil))
	}
	if failed, all := l.failures(ctx, shortened); 2*len(failed) > all {
		return "its lines seemed to be commands, but your solution fails on an example without the last few", nil
	}
	if l.shapes.Branches() {
		return "", nil // many inputs fail, but isInStep finds all that are at fault
	}
	failed, all := l.failures(ctx, others)
	slices.SortStableFunc(failed, func(a, b string) int { return len(a) - len(b) })
	var unread []string
	for i := 0; i < len(failed); i += 1 + len(failed)/mostExplained {
		if _, err := l.panel.Answer(ctx, failed[i]); err != nil && !isNoAnswer(err) {
			return "", err
		} else if err != nil && cannotRead().MatchString(err.Error()) {
			unread = append(unread, failed[i])
		}
	}
	switch {
	case len(unread) > 1:
		return "your solution cannot read some of the inputs that were made from the examples, such as " +
			shapes.OnOneLine(unread[0]), nil
	case 2*len(failed) > all:
		return "your solution fails on most of the inputs that were made from the examples, such as " +
			shapes.OnOneLine(failed[0]), nil
	case 10*len(failed) > all:
		l.notes = append(l.notes, fmt.Sprintf("Your solution fails on %d of %d inputs that fit the shapes, so your task "+
			"promises something that they miss.\nThose inputs are left out, but others may break the promise unseen: give "+
			"a second --reference.", len(failed), all))
	}
	return "", nil
}

// failures returns those of the fair inputs on which the solution fails, and how many it has tried.
func (l *lab) failures(ctx context.Context, inputs []string) (failed []string, tried int) {
	for _, input := range inputs {
		if input == "" || !l.shapes.IsFair(input) {
			continue
		}
		tried++
		trial, err := l.workers[0].solutions[0](ctx, input)
		if err != nil || trial.Stuck {
			break // which is too slow to repeat
		} else if trial.Failed {
			failed = append(failed, input)
		}
	}
	return failed, tried
}
