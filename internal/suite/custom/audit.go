package custom

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/language"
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
	defer panel.Close()
	defer l.close()
	if file := filepath.Join(s.Dir, shapes.FileName); userfile.Exists(file) {
		if l.shapes, err = shapes.ReadFile(file); err != nil {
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
		if !c.ByReference && !l.isRight(language.Trial{Output: given.answer}, c.Expected) {
			return nil, fmt.Errorf("the solution %s does not print the answer of the case %s: correct one of them",
				panel.Solutions[0].Path, printable.Line(c.Name))
		}
	}
	if len(l.examples) == 0 {
		return nil, errors.New("the suite has no cases to audit: add some inputs as NAME.in")
	}
	if err := l.open(ctx); err != nil {
		return nil, err
	} else if !l.isIsolated {
		return nil, errors.New("an audit needs to plant bugs, and " + notIsolated)
	} else if err := l.plantBugs(ctx); err != nil {
		return nil, err
	}
	if err := l.learn(ctx); err != nil {
		return nil, err
	} else if l.misreading != "" {
		r = l.report(l.examples)
		r.Notes = append(r.Notes, fmt.Sprintf("No other inputs were tried, since the form of the cases could not be "+
			"learned: %s.\nDescribe it in the suite's %s.", l.misreading, shapes.FileName))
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
