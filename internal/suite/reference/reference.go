// Package reference runs an instructor's own solutions.
//
// A reference is a program that is taken to be right, so its output is the answer to any input. That holds only where
// it ends cleanly and prints the same each time, and where every other right solution agrees. An input that fails one
// of those has no answer, and a [NoAnswerError] says why.
package reference

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"example.com/umpire/internal/files/store"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/transcripts"
)

// A Solution is one of the instructor's programs. It is built when it is first run, and must be closed.
type Solution struct {
	Path     string
	Files    *program.Submission
	Identity string // changes with all that can change what it prints

	copy    func() (*program.Build, error)
	cleanUp func() error
}

// Open reads a solution, which must be exactly one program.
func Open(ctx context.Context, builder *program.Builder, path string) (*Solution, error) {
	s := &Solution{Path: printable.Line(path), cleanUp: func() error { return nil }}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the solution %s is not there: name a source file, or a folder of them", s.Path)
	}
	var err error
	if s.Files, err = builder.Open(path, program.Options{}); err != nil {
		return nil, s.unusable(err)
	}
	if len(s.Files.Entries) > 1 {
		return nil, fmt.Errorf("the solution %s holds several programs: leave only one main in it", s.Path)
	}
	toolchain, err := builder.Toolchain(ctx, s.Files)
	if err != nil {
		return nil, err
	}
	s.Identity = store.Key(s.Files.Hash, toolchain)
	s.copy = sync.OnceValues(func() (*program.Build, error) {
		build, err := builder.Build(s.Files)
		if err == nil {
			s.cleanUp = build.Close
		}
		return build, err
	})
	return s, nil
}

// unusable does not wrap the error, which must not pass for a submission's.
func (s *Solution) unusable(err error) error {
	return fmt.Errorf("the solution %s cannot be used: %s", s.Path, err.Error())
}

// Program builds the solution, the first time.
func (s *Solution) Program(ctx context.Context) (*program.Program, error) {
	build, err := s.copy()
	if err != nil {
		return nil, s.unusable(err)
	}
	built, err := build.Program(ctx)
	if err != nil {
		return nil, s.unusable(err)
	}
	return built, nil
}

// run runs the solution once. A repeat differs in what a program must not depend on.
func (s *Solution) run(
	ctx context.Context, input string, limits sandbox.Limits, isRepeat bool,
) (program.Outcome, error) {
	built, err := s.Program(ctx)
	if err != nil {
		return program.Outcome{}, err
	} else if isRepeat {
		built = built.Rehashed()
	}
	outcome, err := built.Run(ctx, input, limits)
	if err == nil && outcome.DiskFull {
		err = language.ErrDiskFull
	}
	return outcome, err
}

// Close removes what was built.
func (s *Solution) Close() error { return s.cleanUp() }

// A Panel is a reference, and any other right solutions after it.
type Panel struct {
	Solutions []*Solution
	Limits    sandbox.Limits
	Compare   transcripts.Options // by which the solutions must agree
}

// OpenPanel opens the solutions at the paths. The panel must be closed.
func OpenPanel(
	ctx context.Context, builder *program.Builder, paths []string, limits sandbox.Limits, compare transcripts.Options,
) (*Panel, error) {
	p := &Panel{Limits: limits, Compare: compare}
	for _, path := range paths {
		s, err := Open(ctx, builder, path)
		if err != nil {
			return nil, err
		}
		p.Solutions = append(p.Solutions, s)
	}
	return p, nil
}

// Close closes the solutions.
func (p *Panel) Close() (err error) {
	for _, s := range p.Solutions {
		err = errors.Join(err, s.Close())
	}
	return err
}

// A NoAnswerError says why an input has no answer.
type NoAnswerError struct{ Reason string }

func (e *NoAnswerError) Error() string { return e.Reason }

// Answer returns what the reference prints. It runs that twice, and each of the others once.
func (p *Panel) Answer(ctx context.Context, input string) (answer string, err error) {
	reference := p.Solutions[0]
	for i, s := range append([]*Solution{reference}, p.Solutions...) {
		outcome, err := s.run(ctx, input, p.Limits, i == 1)
		switch {
		case err != nil:
			return "", err
		case outcome.Failed():
			return "", &NoAnswerError{fmt.Sprintf("the solution %s fails. %s", s.Path, outcome.Explanation)}
		case i == 0:
			answer = transcripts.Decode([]byte(outcome.Stdout))
		}
		difference := transcripts.Compare(answer, outcome.Stdout, p.Compare)
		switch {
		case i == 0 || difference.Verdict == transcripts.Accepted:
		case s == reference:
			return "", &NoAnswerError{fmt.Sprintf("the solution %s prints something else each time (%s). Give its random "+
				"numbers a fixed seed, sort a set before you print it, and leave out the time of day", s.Path, difference)}
		default:
			return "", &NoAnswerError{fmt.Sprintf("%s does not print what %s prints (%s)", s.Path, reference.Path, difference)}
		}
	}
	return answer, nil
}
