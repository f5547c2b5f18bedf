package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/diagnose"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/store"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/version"
)

// An attempt is one submission being graded.
type attempt struct {
	*Grader
	job       Job
	files     *submission.Submission // nil if it could not be opened
	toolchain string
	openErr   error
	slotsEach int // its share of the slots, for the referee, which keeps them for many games

	timeOuts atomic.Int32 // those that came again with no other program running

	copyOnce sync.Once
	build    *submission.Build // made only when a run is not in the store
	buildErr error

	result *Submission
}

func (g *Grader) open(ctx context.Context, job Job) (*attempt, error) {
	a := &attempt{Grader: g, job: job, openErr: job.Refused}
	if a.openErr == nil {
		isSuite := job.Path != "" && g.suite.Dir != "" && sandbox.RealPath(job.Path) == sandbox.RealPath(g.suite.Dir)
		a.files, a.openErr = g.builder.Open(job.Path, submission.Options{Main: job.Main, Exec: job.Exec, IsSuite: isSuite})
	}
	if a.openErr != nil {
		a.files = nil
		return a, nil
	}
	a.toolchain, a.openErr = g.builder.Toolchain(ctx, a.files)
	if _, missing := errors.AsType[*submission.MissingToolchainError](a.openErr); missing {
		return nil, a.openErr
	}
	return a, nil
}

func (a *attempt) buildCopy() (*submission.Build, error) {
	a.copyOnce.Do(func() { a.build, a.buildErr = a.builder.Build(a.files) })
	return a.build, a.buildErr
}

func (a *attempt) close() error {
	if a.build == nil {
		return nil
	}
	return a.build.Close()
}

// Blank returns the parts and cases of a suite as a result that has no verdict yet.
func Blank(s *suite.Suite) *Submission {
	blank := &Submission{}
	blank.fill(s, func(*suite.Case) *Case { return &Case{Verdict: Review} })
	return blank
}

func (a *attempt) grade(ctx context.Context) *Submission {
	s := &Submission{Name: a.job.Name, Mistakes: []diagnose.Mistake{}}
	a.result = s
	if a.files != nil {
		s.Hash, s.Notes = a.files.Hash, slices.Clone(a.files.Notes)
		if len(a.files.Entries) > 0 {
			s.Language = a.files.Entries[0].Language
		}
	}
	marked := a.mark(ctx)
	s.fill(a.suite, func(c *suite.Case) *Case { return marked[c] })
	a.noteFilesLeftOut()
	return s
}

// fill lays the verdicts out by the suite's scheme, and scores them.
func (s *Submission) fill(scheme *suite.Suite, verdictOf func(*suite.Case) *Case) {
	for _, part := range scheme.Parts {
		shown := &Part{Name: part.Name, Kind: string(part.Kind), Description: printable.Text(part.Description), IsNote: part.IsNote}
		s.Parts = append(s.Parts, shown)
		for _, c := range part.Cases {
			result := verdictOf(c)
			result.Name, result.Part, result.MaxScore, result.Hidden, result.Bundle = c.Name, part.Name, c.Points, c.Hidden, c.Bundle
			result.Credit = map[Verdict]float64{Accepted: 1, PresentationError: scheme.PresentationCredit}[result.Verdict]
			if !part.IsNote {
				s.Cases = append(s.Cases, result)
			} else if isWorthNoting(part, result) {
				shown.Notes = append(shown.Notes, result.Message)
			}
		}
	}
	s.Problem = commonProblem(s.Cases)
	s.Rescore()
}

// mark gives every case of the suite its verdict.
func (a *attempt) mark(ctx context.Context) map[*suite.Case]*Case {
	marked := map[*suite.Case]*Case{}
	if a.openErr != nil {
		for _, part := range a.suite.Parts {
			obstacleOf(a.openErr).markAll(marked, part.Cases)
		}
		a.progress(len(a.suite.Cases()))
		return marked
	}
	a.markOutputs(ctx, marked)
	dice := a.markGames(ctx, marked)
	for _, part := range a.suite.Parts {
		switch part.Kind {
		case suite.Types:
			a.markTypes(ctx, marked, part)
		case suite.Die:
			a.markDie(ctx, marked, part, dice)
		case suite.ByHand:
			marked[part.Cases[0]] = &Case{Verdict: Review, Message: printable.Text(byHandMessage(part))}
		case suite.Outputs, suite.Refereed:
			continue
		}
		if !part.IsNote {
			a.progress(len(part.Cases))
		}
	}
	return marked
}

func byHandMessage(part *suite.Part) string {
	if part.Description == "" {
		return "only a person can mark this"
	}
	return "only a person can mark this: " + part.Description
}

// isWorthNoting leaves out of a part without points what passed, and what could not be looked at.
func isWorthNoting(part *suite.Part, c *Case) bool {
	return c.Verdict == WrongAnswer || part.Kind == suite.ByHand && !c.blocked
}

// An obstacle is why cases could not be judged at all. Its zero value is none.
type obstacle struct {
	Verdict Verdict
	Message string
}

func (o obstacle) exists() bool { return o.Verdict != "" }

func obstacleOf(err error) obstacle {
	if err == nil {
		return obstacle{}
	}
	message := printable.Text(err.Error())
	_, notCompiled := errors.AsType[*submission.CompileError](err)
	_, refused := errors.AsType[*archive.RefusedError](err)
	switch {
	case notCompiled || refused:
		return obstacle{CompileError, message}
	case submission.IsOwnFault(err):
		return obstacle{Review, message}
	}
	return obstacle{JudgeError, message}
}

func (o obstacle) toCase() *Case { return &Case{Verdict: o.Verdict, Message: o.Message, blocked: true} }

func (o obstacle) markAll(marked map[*suite.Case]*Case, cases []*suite.Case) {
	for _, c := range cases {
		marked[c] = o.toCase()
	}
}

// commonProblem is the obstacle that stopped the first case, if it stopped all that no person marks.
func commonProblem(cases []*Case) string {
	first := cases[0]
	for _, c := range cases {
		if !first.blocked || c.blocked && c.Message != first.Message || !c.blocked && c.Verdict != Review {
			return ""
		}
	}
	return first.Message
}

// recall returns what the submission did in some step, from the store or else by doing it.
// A submission's own fault is stored as the result; a fault of the judge never is.
func recall[T any](a *attempt, step []string, do func(*submission.Build) (T, error)) (T, obstacle) {
	type entry struct {
		Value    T
		Obstacle obstacle
	}
	// Why there is no entry is part of the key, as it may name files that no program sees and the hash leaves out.
	_, noEntry := a.files.Entry()
	key := store.Key(append([]string{version.Number, string(a.box.Level()), a.files.Hash, fmt.Sprint(noEntry), a.toolchain}, step...)...)
	did, err := store.Remember(a.config.Store, key, func() (did entry, err error) {
		build, err := a.buildCopy()
		if err == nil {
			did.Value, err = do(build)
		}
		if submission.IsOwnFault(err) {
			return entry{Obstacle: obstacleOf(err)}, nil
		}
		return did, err
	})
	if err != nil {
		return did.Value, obstacleOf(err)
	}
	return did.Value, did.Obstacle
}
