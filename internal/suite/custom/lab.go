// Package custom writes a suite for an instructor's own exercise, from a solution and a few example inputs.
//
// The examples show what a fair input is (package shapes), and the solution shows what is worth testing. Inputs are
// grown a few commands at a time. A step is kept only if the solutions end cleanly and agree, and the numbers that they
// have printed so far aim the next step. Then small bugs are planted in the solution (package plant). For each that the
// examples let through, an input that catches it is cut down to a short case.
//
// A student's bugs are in another program, though. So the suite also gets long cases, which are chosen for the variety
// of what they print: which message follows which, what happens to one name in turn, and where numbers are equal.
//
// All effort is counted in runs, never in seconds, so a seed gives the same suite on any machine.
package custom

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/plant"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/internal/suite/shapes"
)

// Progress is told of each stage of the work and its size. It returns what any goroutine may call after a step.
type Progress func(doing string, steps int) (step func())

// An effort is how much a search does.
type effort struct {
	isWarm        bool // runs share a process
	walks         int  // inputs that are grown in one round
	stride        int  // commands in a step, at most
	choices       int  // of a step, of which the most unusual is taken
	stepsToAnEdge int  // on average, between two searches for one
	approaches    int  // inputs from which it closes in on one boundary
	guides        int  // from whose inputs it goes after a bug that is at large
}

var (
	warmEffort = effort{isWarm: true, walks: 40, stride: 5, choices: 2, stepsToAnEdge: 2, approaches: 4, guides: 2}
	// Where each run takes a sandbox.
	coldEffort = effort{walks: 12, stride: 10, choices: 1, stepsToAnEdge: 5, approaches: 1}
)

// mostBugs is how many are planted, by what it costs to build and run one.
func (l *lab) mostBugs() int {
	most, isCheap := map[string]int{"java": 300, "python": 400, "c": 200}[l.sources[0].Language]
	if isCheap && l.isWarm {
		return most
	}
	return 70
}

// A lab is the solutions, ready to be run many times, with the bugs that are planted in the first.
type lab struct {
	panel        *reference.Panel
	sources      []*source.File
	constants    []float64
	isSpelledOut map[string]bool // in lower case
	unportable   *regexp.Regexp
	mayNudge     bool // see feelsNudges
	isIsolated   bool // without which no bug is planted
	seed         int64
	progress     Progress
	effort

	workers    [2]worker // so many whatever the machine, since what a process has run before could show
	examples   []*sample
	shapes     *shapes.Shapes
	misreading string   // why the shapes are missing, or of no use
	mayWiden   bool     // the shapes are only a guess
	newWords   []string // keywords that no example has
	notes      []string // for the instructor
	mutants    []*mutant
	samples    []*sample      // all that have been grown
	seen       map[string]int // how many of the samples have each trait
	walked     uint64
	longest    int // the most commands that a new input may have
}

// A worker does one thing at a time.
type worker struct {
	benches   []language.Bench   // the first is of the first solution
	solutions []language.Variant // unchanged
	precise   language.Variant   // the first, printing more decimals; nil if it prints none
	checked   language.Variant   // the first, failing where an array is too small; nil if it always does

	isPortable map[string]bool // the lines that are known to be, since looking takes longer than a run
	stopsAt    map[string]bool // the inputs of a menu whose last line is known to end it
}

// A sample is an input with its answer.
type sample struct {
	input, answer string
	commands      int
	traits        []string
	edges         []string // the traits that come from how it was made
	parent        *sample  // whose commands it begins with, if any
}

// isSilent reports whether a program that does nothing would pass it.
func (s *sample) isSilent() bool { return strings.TrimSpace(s.answer) == "" }

// A mutant is the solution with a bug.
type mutant struct {
	plant.Bug
	worker   *worker          // whose turn it is in lab.mutants
	run      language.Variant // nil if it does not compile
	tries    int
	caughtBy *sample
	how      language.Trial
	beyond   string // a command that would catch it, but that the shapes do not allow
}

// open gets the solutions running. The lab must be closed.
func (l *lab) open(ctx context.Context) error {
	l.effort, l.seen = warmEffort, map[string]int{}
	for i, solution := range l.panel.Solutions {
		p, err := solution.Program(ctx)
		if err != nil {
			return err
		}
		if i == 0 {
			l.sources, l.isIsolated = p.Sources(), p.IsIsolated()
			l.constants = plant.Constants(l.sources)
		}
		if err := l.addBenches(ctx, p); err != nil {
			return err
		}
	}
	if l.isWarm && l.sources[0].Language == "python" {
		l.walks, l.guides = 70, 5 // its runs are the quickest
	}
	if err := l.checkBounds(ctx); err != nil {
		return err
	}
	l.isSpelledOut = map[string]bool{}
	for _, word := range piece().FindAllString(strings.Join(l.knownWords(), " "), -1) {
		l.isSpelledOut[strings.ToLower(word)] = true
	}
	l.unportable = l.findUnportable()
	return l.prepareRounding(ctx)
}

// addBenches takes warm benches only if the program behaves on them as it does for real.
func (l *lab) addBenches(ctx context.Context, p *program.Program) error {
	for i := range l.workers {
		w := &l.workers[i]
		w.isPortable, w.stopsAt = map[string]bool{}, map[string]bool{}
		bench, err := p.WarmBench(ctx)
		if err != nil {
			return err
		}
		var run language.Variant
		if bench != nil {
			if run, err = bench.Variant(ctx, nil); err != nil || run == nil || !l.passesExamples(ctx, run) {
				bench.Close()
				bench = nil // the cold one will tell if anything is really wrong
			}
		}
		if bench == nil {
			bench, l.effort = p.ColdBench(), coldEffort
			if run, err = bench.Variant(ctx, nil); err != nil {
				return err
			}
		}
		w.benches, w.solutions = append(w.benches, bench), append(w.solutions, run)
	}
	return nil
}

// checkBounds is for a solution in C, whose arrays are as large as its task promises that they need to be.
func (l *lab) checkBounds(ctx context.Context) error {
	p, err := l.panel.Solutions[0].Program(ctx)
	for i := 0; i < len(l.workers) && err == nil; i++ {
		var bench language.Bench
		if bench, err = p.CheckedBench(ctx); bench == nil {
			break
		}
		w := &l.workers[i]
		w.benches = append(w.benches, bench)
		if w.checked, err = bench.Variant(ctx, nil); err != nil || !l.passesExamples(ctx, w.checked) {
			w.checked = nil
		}
	}
	return err
}

func (l *lab) passesExamples(ctx context.Context, run language.Variant) bool {
	return !slices.ContainsFunc(l.examples, func(s *sample) bool {
		trial, err := run(ctx, s.input)
		return err != nil || !l.isRight(trial, s.answer)
	})
}

func (l *lab) close() {
	for _, w := range l.workers {
		for _, bench := range w.benches {
			bench.Close()
		}
	}
}

// inTurns does n steps, which the workers take in turn.
func (l *lab) inTurns(ctx context.Context, doing string, n int, do func(context.Context, *worker, int) error) error {
	step := l.progress(doing, n)
	group, ctx := errgroup.WithContext(ctx)
	for first := range l.workers {
		group.Go(func() (err error) {
			for i := first; i < n && err == nil; i += len(l.workers) {
				err = do(ctx, &l.workers[first], i)
				step()
			}
			return err
		})
	}
	return group.Wait()
}

// plantBugs builds the mutants, and tries the examples on them.
func (l *lab) plantBugs(ctx context.Context) error {
	if !l.isIsolated {
		return nil
	}
	bugs := plant.Bugs(l.sources)
	if len(bugs) > l.mostBugs() { // a misspelling of what an example has is not worth its place
		bugs = slices.DeleteFunc(bugs, func(b plant.Bug) bool {
			has := func(s *sample) bool { return strings.Contains(s.input+s.answer, b.Literal) }
			return b.Literal != "" && slices.ContainsFunc(l.examples, has)
		})
	}
	for _, bug := range plant.Some(bugs, l.mostBugs()) {
		l.mutants = append(l.mutants, &mutant{Bug: bug})
	}
	return l.inTurns(ctx, "planting bugs", len(l.mutants), func(ctx context.Context, w *worker, i int) (err error) {
		m := l.mutants[i]
		m.worker = w
		if m.run, err = w.benches[0].Variant(ctx, m.Changed()); err != nil {
			return err
		}
		return l.try(ctx, m, l.examples)
	})
}

func (m *mutant) isAtLarge() bool { return m.run != nil && m.caughtBy == nil }

// try runs a mutant that has not been caught, until one of the samples catches it.
func (l *lab) try(ctx context.Context, m *mutant, samples []*sample) (err error) {
	for _, s := range samples {
		if !m.isAtLarge() {
			break
		}
		m.tries++
		if m.how, err = m.run(ctx, s.input); err != nil {
			return err
		} else if !l.isRight(m.how, s.answer) {
			m.caughtBy = s
		}
	}
	return nil
}

func (l *lab) tryAll(ctx context.Context, doing string, samples []*sample) error {
	return l.inTurns(ctx, doing, len(l.mutants), func(ctx context.Context, _ *worker, i int) error {
		return l.try(ctx, l.mutants[i], samples)
	})
}
