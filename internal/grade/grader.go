// Package grade runs submissions on a suite. What a program did is kept apart
// from what it earned: verdicts and scores are derived from it, here and only here.
package grade

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"example.com/umpire/internal/diagnose"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/store"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/suite"
)

// Config is how a suite is graded.
type Config struct {
	Isolation  sandbox.Level // empty for the strongest that works
	Hide       []string      // paths besides the suite that no program may read
	Jobs       int           // programs run at once; 0 for one a core
	Store      *store.Store  // nil runs everything anew
	ShrinkRuns int           // runs spent on each submission's smallest failing input
	OnProgress func(cases int)
}

// A Grader grades any number of submissions on one suite. It must be closed.
type Grader struct {
	suite   *suite.Suite
	config  Config
	box     *sandbox.Sandbox
	builder *submission.Builder
	slots   *semaphore.Weighted // one for each program that may run

	runCases    []*suite.Case          // those that are an input and an expected output
	shownInputs map[*suite.Case]string // one copy for all the submissions that fail a case
	diagnoser   func() *diagnose.Diagnoser
}

// New chooses the level of isolation, and builds nothing yet.
func New(s *suite.Suite, config Config) (*Grader, error) {
	config.Jobs = cmp.Or(config.Jobs, runtime.GOMAXPROCS(0))
	hide := config.Hide
	if s.Dir != "" {
		hide = append([]string{s.Dir}, hide...)
	}
	box, err := sandbox.New(config.Isolation, hide...)
	if err != nil {
		return nil, err
	}
	builder, err := submission.NewBuilder(box, s.Languages)
	if err != nil {
		return nil, err
	}
	g := &Grader{suite: s, config: config, box: box, builder: builder, slots: semaphore.NewWeighted(int64(config.Jobs))}
	for _, part := range s.Parts {
		if part.Kind == suite.Outputs {
			g.runCases = append(g.runCases, part.Cases...)
		}
	}
	g.shownInputs = map[*suite.Case]string{}
	for _, c := range g.runCases {
		g.shownInputs[c] = shownInputOf(c)
	}
	g.diagnoser = sync.OnceValue(g.newDiagnoser)
	return g, nil
}

// Close removes what the builds shared.
func (g *Grader) Close() error { return g.builder.Close() }

// A Job is one submission to grade.
type Job struct {
	Name string
	Path string // may be empty with Exec
	Main string
	Exec string

	// For refereed games, in place of the suite's.
	GameMains map[string]string // by game
	Answers   []string
	Wording   string

	// Refused, if set, is why the files could not be had. The job fails without being opened.
	Refused error
}

// Results returns results for this grader, with no submission in them yet.
func (g *Grader) Results() *Results {
	level := g.box.Level()
	return &Results{Format: Format, Isolation: string(level), IsolationWarning: level.Warning(), Suite: g.suite.Name, Submissions: []*Submission{}}
}

// Grade grades the jobs, and calls done for each as it ends, from any goroutine, with its files if it
// could be opened. A missing toolchain is an error before any grading; no submission's fault is one.
func (g *Grader) Grade(ctx context.Context, jobs []Job, done func(job int, result *Submission, files *submission.Submission) error) error {
	if err := g.checkWordings(jobs); err != nil {
		return err
	}
	attempts := make([]*attempt, len(jobs))
	err := g.inParallel(ctx, len(jobs), func(ctx context.Context, i int) (err error) {
		attempts[i], err = g.open(ctx, jobs[i])
		return err
	})
	if err != nil {
		return err
	}
	return g.inParallel(ctx, len(jobs), func(ctx context.Context, i int) error {
		a := attempts[i]
		attempts[i], a.slotsEach = nil, max(1, g.config.Jobs/len(jobs))
		result := a.grade(ctx)
		if err := errors.Join(ctx.Err(), a.close()); err != nil {
			return err
		}
		return done(i, result, a.files)
	})
}

// All grades the jobs with a grader of its own.
func All(ctx context.Context, s *suite.Suite, config Config, jobs []Job) (*Results, error) {
	g, err := New(s, config)
	if err != nil {
		return nil, err
	}
	results := g.Results()
	results.Submissions = make([]*Submission, len(jobs))
	err = g.Grade(ctx, jobs, func(i int, result *Submission, _ *submission.Submission) error {
		results.Submissions[i] = result
		return nil
	})
	return results, errors.Join(err, g.Close())
}

// checkWordings refuses a faulty wording file before any grading.
func (g *Grader) checkWordings(jobs []Job) error {
	paths := map[string]bool{}
	for _, part := range g.suite.Parts {
		paths[part.Referee.Wording] = true
	}
	for _, job := range jobs {
		paths[job.Wording] = true
	}
	for path := range paths {
		if err := CheckWording(path); err != nil {
			return err
		}
	}
	return nil
}

// inParallel keeps as many calls going as there are slots, and stops at the first error.
func (g *Grader) inParallel(ctx context.Context, n int, call func(ctx context.Context, i int) error) error {
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(g.config.Jobs)
	for i := 0; i < n && groupCtx.Err() == nil; i++ {
		group.Go(func() error { return call(groupCtx, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// withSlots waits until so many programs may run, and then calls work.
func withSlots[T any](ctx context.Context, g *Grader, n int, work func() (T, error)) (T, error) {
	if err := g.slots.Acquire(ctx, int64(n)); err != nil {
		var nothing T
		return nothing, err
	}
	defer g.slots.Release(int64(n))
	return work()
}

func (g *Grader) progress(cases int) {
	if g.config.OnProgress != nil {
		g.config.OnProgress(cases)
	}
}
