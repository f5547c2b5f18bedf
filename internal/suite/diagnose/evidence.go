package diagnose

import (
	"fmt"
	"iter"
	"strings"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/tidy"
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
	matches  map[*prediction]bool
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
		seen := &observation{s, tidy.Lines(output.Text), output.CutShort, map[*prediction]bool{}}
		e.observations = append(e.observations, seen)
	}
	return e
}

// smallestExplanation returns the one smallest set of mistakes that prints every output, wording aside.
func (e *evidence) smallestExplanation() (chosen set, found bool) {
	suspects := e.suspects()
	for size := 0; size <= maxMistakes; size++ {
		for _, candidate := range setsOf(size, len(e.game.Mistakes)) {
			if size > 0 && candidate&suspects == 0 || !e.explains(candidate) {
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

// suspects returns the mistakes of which an explanation must hold one: those that show by the first wrong
// line of the shortest wrong output. Two mistakes together can show sooner than either alone, so
// this prunes only where trying every set would be slow.
func (e *evidence) suspects() set {
	const cheap = 4 << 10
	for _, o := range e.observations {
		rightLines, matches := e.match(o, o.sample.steps(0), nil)
		if matches {
			continue
		}
		if o.cutShort || len(o.sample.Trace.Output) <= cheap {
			break
		}
		var suspects set
		for i, onset := range o.sample.onsets() {
			if onset <= rightLines {
				suspects |= 1 << i
			}
		}
		return suspects
	}
	return ^set(0)
}

// explains tries the shortest cases first. They refute most sets, which are then never played on the long ones.
func (e *evidence) explains(mistakes set) bool {
	for _, o := range e.observations {
		predicted := o.sample.remembered(mistakes)
		matches, known := o.matches[predicted]
		if !known {
			if _, matches = e.match(o, o.sample.steps(mistakes), nil); predicted != nil {
				o.matches[predicted] = matches
			}
		}
		if !matches {
			return false
		}
	}
	return true
}

// match compares an output with a prediction, and passes each line with a slip of wording to onSlip.
// Once a program goes its own way in a case that the exercise leaves open, the rest of that output cannot be judged.
func (e *evidence) match(
	o *observation, predicted iter.Seq[step], onSlip func(want, got string, edits []edit),
) (rightLines int, matches bool) {
	rest := o.text
	inStep := true // a line that a mistake leaves out is no evidence until a later line agrees
	for step := range predicted {
		if step.skipped {
			return rightLines, true // a program need not expect commands after the end of its game
		}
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
				return rightLines, step.open && inStep
			}
			if onSlip != nil {
				onSlip(want, got, edits)
			}
			rest, rightLines = after, rightLines+1
		}
		if inStep = step.text != ""; step.endless {
			return rightLines, o.cutShort || rest != ""
		}
	}
	return rightLines, rest == "" && !o.cutShort
}

func (e *evidence) reword(want, got string) []edit {
	edits, known := e.edits[[2]string{want, got}]
	if !known {
		edits = e.forms.reworded(want, got)
		e.edits[[2]string{want, got}] = edits
	}
	return edits
}

// sentence words mistake i of a set, with the place where the shortest visible case shows it.
// It fails if no output shows the mistake, as when the set only accounts for a program that hangs in silence.
func (e *evidence) sentence(i int, all set) (sentence, quotedCase string, shown bool) {
	known := e.game.Mistakes[i]
	for _, o := range e.observations {
		if o.sample.Hidden && shown {
			continue
		}
		changed, sameLines, differs := o.sample.firstChange(all&^(1<<i), all)
		if !differs || !e.reaches(o, all, sameLines) {
			continue
		}
		if shown = true; !o.sample.Hidden {
			place := o.sample.place(changed, sameLines+1)
			return fmt.Sprintf("%s: %s %s", known.Summary, place, known.Should), o.sample.Name, true
		}
	}
	return known.Summary + ": " + known.Should, "", shown
}

// reaches reports whether an output is explained up to and with the line after the given number, or to its end.
func (e *evidence) reaches(o *observation, mistakes set, lines int) bool {
	rightLines, _ := e.match(o, o.sample.steps(mistakes), nil)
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
