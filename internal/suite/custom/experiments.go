package custom

import (
	"context"
	"slices"
	"strings"

	"example.com/umpire/internal/suite/shapes"
)

// What the examples leave open about the shapes, the solution can often be asked.

// commandSizes returns how many lines each command of an example has, or nil if the solution does not show that. A
// command ends wherever the example's last line, put there, ends the program.
func (l *lab) commandSizes(ctx context.Context, example string) (sizes []int) {
	lines := slices.Collect(strings.Lines(example))
	closing, start := lines[len(lines)-1], 0
	for end := 1; end < len(lines); end++ {
		closed := strings.Join(lines[:end], "") + closing
		short, err := l.workers[0].solutions[0](ctx, closed)
		if err != nil || short.Stuck {
			return nil
		}
		long, err := l.workers[0].solutions[0](ctx, closed+strings.Join(lines[end:], ""))
		if err == nil && !short.Failed && long == short {
			sizes, start = append(sizes, end-start), end
		}
	}
	if start != len(lines)-1 {
		return nil
	}
	return append(sizes, 1)
}

// takesAnyOrder reports whether the solution says the same things when a command that the examples only have at their
// start comes later. Examples tend to set things up first, whatever the task allows.
func (l *lab) takesAnyOrder(ctx context.Context, unordered *shapes.Shapes) bool {
	for _, s := range l.examples {
		in, _ := l.shapes.Split(s.input)
		for from := range in.Commands {
			for to := from + 1; to < len(in.Commands); to++ {
				others := slices.Delete(slices.Clone(in.Commands), from, from+1)
				input := in.With(slices.Insert(others, to, in.Commands[from]))
				if !unordered.IsFair(input) {
					break
				} else if l.shapes.IsFair(input) {
					continue
				}
				trial, err := l.workers[0].solutions[0](ctx, input)
				if err == nil && !trial.Failed && slices.Equal(l.wordsOf(input, trial.Output), l.wordsOf(s.input, s.answer)) {
					return true
				}
				break
			}
		}
	}
	return false
}

// copesWith reports whether the solution has an answer for an example in which one name is now unknown: it does not
// fail, and the first line that is of another kind than before is of a kind that some example prints.
func (l *lab) copesWith(ctx context.Context, example *sample, changed string) bool {
	trial, err := l.workers[0].solutions[0](ctx, changed)
	if err != nil || trial.Failed {
		return false
	}
	before := l.formsOf(example.input, example.answer)
	for i, form := range l.formsOf(changed+example.input, trial.Output) {
		if i >= len(before) || form != before[i] {
			return slices.ContainsFunc(l.examples, func(s *sample) bool {
				return slices.Contains(l.formsOf(s.input, s.answer), form)
			})
		}
	}
	return true // that command was refused anyway
}

func (l *lab) formsOf(input, output string) (forms []string) {
	isName := l.namesIn(input)
	for line := range strings.Lines(output) {
		forms = append(forms, readMessage(line, isName).form)
	}
	return forms
}
