package custom

import (
	"context"
	"errors"
	"path/filepath"

	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/printable"
)

// Audit plants bugs in a suite's reference, and looks for fair inputs that catch those which its cases let through.
// What is fair is in the suite's shapes.toml, or else is learned from its cases.
func Audit(ctx context.Context, builder *program.Builder, s *suite.Suite, progress Progress) (r *Report, err error) {
	panel, err := reference.OpenPanel(ctx, builder, s.References, s.Limits, s.Compare)
	if err != nil {
		return nil, err
	}
	l := &lab{panel: panel, progress: progress}
	defer func() { err = errors.Join(err, l.close(), panel.Close()) }()
	if file := filepath.Join(s.Dir, shapes.FileName); userfile.Exists(file) {
		if l.shapes, err = ReadShapes(file); err != nil {
			return nil, err
		}
	}
	for _, c := range s.Cases {
		if c.Input == "" {
			continue // one that a marking scheme has added
		}
		given, err := l.answered(ctx, "the case "+printable.Line(c.Name), c.Input)
		if err != nil {
			return nil, err
		}
		l.examples = append(l.examples, given)
	}
	if len(l.examples) == 0 {
		return nil, errors.New("the suite has no cases to audit: add some inputs as NAME.in")
	}
	if err := l.open(ctx); err != nil {
		return nil, err
	} else if err := l.plantBugs(ctx); err != nil {
		return nil, err
	}
	if err := l.learn(); err != nil {
		r = l.report(l.examples)
		r.Notes = []string{"No other inputs were tried, since the cases have no shape that could be learned: " + err.Error() +
			".\nDescribe the inputs in the suite's " + shapes.FileName + "."}
		return r, nil
	}
	if err := l.search(ctx); err != nil {
		return nil, err
	}
	short, err := l.shortCases(ctx)
	if err == nil {
		_, err = l.confirmed(ctx, short)
	}
	return l.report(l.examples), err
}

// ReadShapes reads a shapes.toml.
func ReadShapes(path string) (*shapes.Shapes, error) {
	content, err := userfile.Limit{Bytes: 1 << 20}.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return shapes.Read(printable.Line(path), content)
}

// learn works the shapes out from the examples, unless they are given.
func (l *lab) learn() (err error) {
	if l.shapes != nil {
		return nil
	}
	var inputs []string
	for _, s := range l.examples {
		inputs = append(inputs, s.input)
	}
	l.mayWiden = true
	l.shapes, err = shapes.Learn(inputs, l.knownWords()...)
	return err
}

// confirmed returns the samples that get the same answer when the solutions are run as for grading.
func (l *lab) confirmed(ctx context.Context, samples []*sample) (kept []*sample, err error) {
	holds := make([]bool, len(samples))
	err = l.inTurns(ctx, "checking cases", len(samples), func(ctx context.Context, _ *worker, i int) error {
		answer, err := l.panel.Answer(ctx, samples[i].input)
		if holds[i] = err == nil && answer == samples[i].answer; isNoAnswer(err) {
			return nil
		}
		return err
	})
	for i, s := range samples {
		if holds[i] {
			kept = append(kept, s)
			continue
		}
		for _, m := range l.mutants {
			if m.caughtBy == s {
				m.caughtBy = nil
			}
		}
	}
	return kept, err
}
