package custom

import (
	"context"
	"slices"
	"strings"

	"example.com/umpire/internal/suite/shapes"
)

// What the examples leave open about the shapes, the solution can often be asked.

// skippedLines returns the marks of the comments that the solution passes over, and "" if it does so with empty lines
// and an example shows that they may be left out. Such lines would hide where a section ends.
func (l *lab) skippedLines(ctx context.Context) (marks []string) {
	for _, mark := range []string{"#", "//", ";", ""} {
		hasNone := func(s *sample) bool { return shapes.Without(s.input, []string{mark}) == shapes.Without(s.input, nil) }
		hasMoreThanATitle := func(s *sample) bool {
			_, rest, _ := strings.Cut(s.input, "\n")
			return !hasNone(&sample{input: rest})
		}
		needsThem := func(s *sample) bool {
			trial, err := l.workers[0].solutions[0](ctx, shapes.Without(s.input, []string{mark})+"\n")
			return err != nil || !l.isRight(trial, s.answer)
		}
		mayBeLeftOut := mark != "" || slices.ContainsFunc(l.examples, hasNone)
		if mayBeLeftOut && slices.ContainsFunc(l.examples, hasMoreThanATitle) && !slices.ContainsFunc(l.examples, needsThem) {
			marks = append(marks, mark)
		}
	}
	return marks
}

// endAlike reports whether the examples have one last line. If not, it is no line that ends the program, though a game
// that is over may make it seem so.
func (l *lab) endAlike() bool {
	last := func(s *sample) string { return s.input[strings.LastIndex(s.input[:len(s.input)-1], "\n")+1:] }
	return !slices.ContainsFunc(l.examples, func(s *sample) bool { return last(s) != last(l.examples[0]) })
}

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

// openingLines returns how many lines the solution needs before an example's last, if that is few and the same in all
// of them. Such lines are settings, though they may look like those that follow.
func (l *lab) openingLines(ctx context.Context, skip []string) int {
	const most, mostExamples = 4, 3
	var needed []int
	for _, s := range l.examples[:min(len(l.examples), mostExamples)] {
		lines := slices.Collect(strings.Lines(shapes.Without(s.input, skip) + "\n"))
		kept := 0
		for ; kept <= most && kept < len(lines)/2; kept++ {
			trial, err := l.workers[0].solutions[0](ctx, strings.Join(lines[:kept], "")+lines[len(lines)-1])
			if err != nil || trial.Stuck {
				return 0
			} else if !trial.Failed {
				break
			}
		}
		if kept > most || kept == len(lines)/2 {
			return 0
		}
		needed = append(needed, kept)
	}
	if slices.Min(needed) != slices.Max(needed) {
		return 0
	}
	return needed[0]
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

// reactionTo returns what the solution does with an example in which one name has been changed.
func (l *lab) reactionTo(ctx context.Context, example *sample, changed string) shapes.Reaction {
	trial, err := l.workers[0].solutions[0](ctx, changed)
	if err != nil || trial.Failed {
		return shapes.Reaction{IsStrange: true}
	}
	before := append(l.formsOf(example.input, example.answer), "")
	for i, form := range l.formsOf(changed+example.input, trial.Output) {
		if form != before[i] {
			prints := func(s *sample) bool { return slices.Contains(l.formsOf(s.input, s.answer), form) }
			return shapes.Reaction{Before: before[i], After: form, IsStrange: !slices.ContainsFunc(l.examples, prints)}
		}
	}
	return shapes.Reaction{} // that command was refused anyway
}

func (l *lab) formsOf(input, output string) (forms []string) {
	isName := l.namesIn(input)
	for line := range strings.Lines(output) {
		forms = append(forms, readMessage(line, isName).form)
	}
	return forms
}
