package grade

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/files/store"
	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/suite/diagnose"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/version"
)

// An answerer is the suite's reference, and what has been learnt from it.
type answerer struct {
	panel   *reference.Panel
	answers language.Memo[string, string] // by input, for all submissions
	shapes  *shapes.Shapes                // nil if they could not be learnt

	// Of a suite of scripts: whether the reference prints something other than the engine, and how to undo that.
	isReworded  bool
	translation *diagnose.Translation // nil if it also has other rules
}

// fillAnswers asks the suite's reference for the answers that no file gives. Its failure is the suite's error.
func (g *Grader) fillAnswers(ctx context.Context) (err error) {
	s := g.scheme
	if len(s.References) == 0 || g.reference != nil {
		return nil
	}
	panel, err := reference.OpenPanel(ctx, g.builder, s.References, s.Limits, s.Compare)
	if err != nil {
		return err
	}
	r := &answerer{panel: panel, translation: &diagnose.Translation{}}
	g.reference = r
	// One at a time, so that the error is always about the same case.
	for _, c := range s.Cases {
		if !c.ByReference {
			continue
		}
		if c.Expected, err = g.answer(ctx, c.Input); err != nil {
			return noAnswerTo(c, err)
		}
		if c.Trace != nil {
			r.isReworded = r.isReworded || c.Expected != string(c.Trace.Output)
			if r.translation != nil && !r.translation.Learn(c.Input, string(c.Trace.Output), c.Expected) {
				r.translation = nil
			}
		}
	}
	isAnswered := func(c *suite.Case) bool { return c.ByReference }
	printsSomething := func(c *suite.Case) bool { return c.ByReference && strings.TrimSpace(c.Expected) != "" }
	if slices.ContainsFunc(s.Cases, isAnswered) && !slices.ContainsFunc(s.Cases, printsSomething) {
		return fmt.Errorf("nothing was graded, since the solution %s prints nothing on any case: it must read standard "+
			"input, and print to standard output", panel.Solutions[0].Path)
	}
	r.shapes, err = shapesOf(s.Suite)
	return err
}

func noAnswerTo(c *suite.Case, err error) error {
	if _, isOfCase := errors.AsType[*reference.NoAnswerError](err); isOfCase {
		return fmt.Errorf("nothing was graded, since the case %s has no answer: %w", printable.Line(c.Name), err)
	}
	return err
}

// shapesOf reads the suite's shapes, or learns them from some visible cases, since what they hold may be shown.
func shapesOf(s *suite.Suite) (*shapes.Shapes, error) {
	if file := filepath.Join(s.Dir, shapes.FileName); userfile.Exists(file) {
		return shapes.ReadFile(file)
	} else if userfile.Exists(filepath.Join(s.Dir, shapes.DraftName)) {
		return nil, nil // to learn them again would show students inputs that the task rules out
	}
	const mostExamples, longest = 8, 8 << 10
	var examples []string
	for _, c := range s.Cases {
		if !c.Hidden && c.Trace == nil && len(c.Input) <= longest && len(examples) < mostExamples {
			examples = append(examples, c.Input)
		}
	}
	if len(examples) == 0 {
		return nil, nil
	}
	learnt, _ := shapes.Learn(examples, shapes.Hints{}) // without them there is only less feedback
	return learnt, nil
}

// answer returns what the reference prints for an input, from the store if it is there.
func (g *Grader) answer(ctx context.Context, input string) (string, error) {
	panel := g.reference.panel
	comparison, _ := json.Marshal(panel.Compare) // by which the solutions have agreed
	key := []string{"answer", version.Build(), fmt.Sprint(panel.Limits), string(comparison), input}
	for _, solution := range panel.Solutions {
		key = append(key, solution.Identity)
	}
	return g.reference.answers.Get(input, func() (string, error) {
		return store.Remember(g.config.Store, store.Key(key...), func() (string, error) {
			return withSlots(ctx, g, 1, func() (string, error) { return panel.Answer(ctx, input) })
		})
	})
}

// oracle is for feedback, which does without whatever has no answer.
func (g *Grader) oracle(ctx context.Context) diagnose.Oracle {
	return func(input string) (string, bool) {
		answer, err := g.answer(ctx, input)
		return answer, err == nil
	}
}

// engineAnswers reports that a case is a script, and that the engine's transcript is its answer.
func engineAnswers(c *suite.Case) bool { return c.Trace != nil && c.Expected == string(c.Trace.Output) }

// nameCommands tells where the visible failures, and the shortest hidden ones, first go wrong.
func (a *attempt) nameCommands(ctx context.Context, failures []run) {
	hiddenLeft := 3
	failures = slices.SortedStableFunc(slices.Values(failures), func(a, b run) int { return len(a.Input) - len(b.Input) })
	for _, r := range failures {
		if r.Hidden {
			hiddenLeft--
		}
		if !r.Hidden || hiddenLeft >= 0 {
			a.nameCommand(ctx, r)
		}
	}
}

func (a *attempt) nameCommand(ctx context.Context, r run) {
	if a.reference == nil || engineAnswers(r.Case) || !r.differs() {
		return
	}
	ask := a.oracle(ctx)
	if answer, ok := ask(r.Input); !ok || answer != r.Expected {
		return // the answer is a file's, and not the reference's
	}
	line := a.scheme.ComparisonOf(r.Case).Compare(r.Expected, r.output.Text).ExpectedLine
	if source := diagnose.SourceOfLine(r.Input, r.Expected, line, a.reference.shapes, ask); source != "" {
		difference, hints, hasHints := strings.Cut(r.earned.Message, "\nHint: ")
		if r.earned.Message = difference + "\n" + source; hasHints {
			addHint(r.earned, hints)
		}
	}
}
