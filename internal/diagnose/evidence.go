package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/printable"
)

// evidence is all that one program printed for the cases of one game.
type evidence struct {
	*gameCases
	observations []*observation
	edits        map[[2]string][]edit // for an expected and a printed line; nil if that is no slip of wording
}

// An observation is the program's output for one case.
type observation struct {
	sample   *sample
	text     string // tidied
	cutShort bool
}

func newEvidence(g *gameCases, outputs []Output) *evidence {
	e := &evidence{gameCases: g, edits: map[[2]string][]edit{}}
	for _, s := range g.samples {
		if s.index >= len(outputs) || outputs[s.index].NotRun {
			continue
		}
		output := outputs[s.index]
		if output.CutShort {
			output.Text = output.Text[:strings.LastIndexByte(output.Text, '\n')+1]
		}
		e.observations = append(e.observations, &observation{s, tidy(output.Text), output.CutShort})
	}
	return e
}

// smallestExplanation returns the one smallest set of mistakes that prints every output, wording aside.
func (e *evidence) smallestExplanation() (chosen set, found bool) {
	suspects := e.suspects()
	for size := 0; size <= maxMistakes; size++ {
		for candidate := range setsOf(size, len(e.game.Mistakes)) {
			if slices.ContainsFunc(suspects, func(s set) bool { return s&candidate == 0 }) || !e.explains(candidate) {
				continue
			}
			if found {
				return 0, false
			}
			chosen, found = candidate, true
		}
		if found {
			break
		}
	}
	return chosen, found
}

// suspects returns, for each wrong output, the mistakes that show by its first wrong line.
// An explanation holds one of each.
func (e *evidence) suspects() []set {
	var all []set
	for _, o := range e.observations {
		rightLines, matches := e.match(o, 0, nil)
		if matches || o.cutShort {
			continue
		}
		var suspects set
		for i, onset := range o.sample.onsets() {
			if onset <= rightLines {
				suspects |= 1 << i
			}
		}
		all = append(all, suspects)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (e *evidence) explains(mistakes set) bool {
	for i, o := range e.observations {
		if _, matches := e.match(o, mistakes, nil); !matches {
			// The case that refuted this set is the likeliest to refute the next.
			copy(e.observations[1:i+1], e.observations[:i])
			e.observations[0] = o
			return false
		}
	}
	return true
}

// match compares an output with what the mistakes print, and passes each line with a slip of wording to onSlip.
// Once a program goes its own way in a case that the exercise leaves open, the rest of that output cannot be judged.
func (e *evidence) match(o *observation, mistakes set, onSlip func(want, got string, edits []edit)) (rightLines int, matches bool) {
	rest := o.text
	for step := range o.sample.steps(mistakes) {
		for want := range strings.Lines(step.text) {
			if after, same := strings.CutPrefix(rest, want); same {
				rest, rightLines = after, rightLines+1
				continue
			}
			if rest == "" && o.cutShort {
				return rightLines, step.endless
			}
			got, after, _ := strings.Cut(rest, "\n")
			want = want[:len(want)-1]
			edits := e.reword(want, got)
			if edits == nil {
				return rightLines, step.open
			}
			if onSlip != nil {
				onSlip(want, got, edits)
			}
			rest, rightLines = after, rightLines+1
		}
		if step.endless {
			return rightLines, o.cutShort || rest != ""
		}
	}
	return rightLines, rest == "" && !o.cutShort
}

func (e *evidence) reword(want, got string) []edit {
	edits, known := e.edits[[2]string{want, got}]
	if !known {
		edits = reworded(e.game.Name, want, got)
		e.edits[[2]string{want, got}] = edits
	}
	return edits
}

// sentence words mistake i of a set, with the place where the shortest visible case shows it.
func (e *evidence) sentence(i int, all set) string {
	known := e.game.Mistakes[i]
	for _, s := range e.samples {
		at := slices.IndexFunc(e.observations, func(o *observation) bool { return o.sample == s })
		if s.Hidden || at < 0 {
			continue
		}
		changed, sameLines, differs := s.firstChange(all&^(1<<i), all)
		if !differs || !e.reaches(e.observations[at], all, sameLines) {
			continue
		}
		return fmt.Sprintf("%s: %s %s", known.Summary, s.place(changed, sameLines+1), known.Should)
	}
	return known.Summary + ": " + known.Should
}

// reaches reports whether an output is explained up to and with the line after the given number, or to its end.
func (e *evidence) reaches(o *observation, mistakes set, lines int) bool {
	rightLines, _ := e.match(o, mistakes, nil)
	return rightLines > lines || !o.cutShort && rightLines == strings.Count(o.text, "\n")
}

func (s *sample) place(changed step, line int) string {
	command := "the last command"
	if changed.command < len(s.Trace.Moves) {
		command = printable.Line(printable.Cut(s.Trace.Moves[changed.command].Text, 80))
	}
	// In a random game one command prints many lines, and the same command comes again and again.
	if !s.Trace.Game.Seeded {
		return "after " + command
	}
	if s.Name == "" {
		return fmt.Sprintf("after %s, at line %d of the output,", command, line)
	}
	return fmt.Sprintf("after %s, at line %d of the output for %s,", command, line, printable.Line(s.Name))
}
