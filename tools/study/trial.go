package main

import (
	"fmt"
	"io"
	"slices"

	"example.com/umpire/internal/games/builtin"
	"example.com/umpire/internal/script/trace"
	"example.com/umpire/internal/suite/diagnose"
	"example.com/umpire/internal/suite/generate"
	"example.com/umpire/internal/suite/plant"
	"example.com/umpire/transcripts"
)

const (
	suites      = 3    // of the seeds from 0; a bug counts as caught only if each of them catches it
	independent = 1000 // fair scripts that decide whether a bug changes behaviour
	confirming  = 100  // of those, on which a diagnosis is made again
	openCases   = 300  // scripts with open cases, on each of which a correct battle must get no mistake
)

// A trial is the study of one subject.
type trial struct {
	subject
	original    program
	host        *host
	suites      [][]*trace.Trace
	independent []*trace.Trace
	first       exam // the first suite
	second      exam // independent scripts
	details     io.Writer
	faults      []string
}

// An exam is a set of scripts on which a program is diagnosed.
type exam struct {
	runs []*trace.Trace
	*diagnose.Diagnoser
}

// A tally is a row of the table.
type tally struct {
	kind                                            string
	bugs, compile, change, caught, named, confirmed int
}

func newExam(runs ...*trace.Trace) exam {
	var cases []diagnose.Case
	for _, run := range runs {
		cases = append(cases, diagnose.Case{Trace: run})
	}
	return exam{runs, diagnose.New(cases)}
}

func suiteRuns(game string, options generate.Options) []*trace.Trace {
	g, err := builtin.Registry().Find(game)
	check(err)
	options.Recipe = &g.Recipe
	cases, err := generate.Cases(options)
	check(err)
	var runs []*trace.Trace
	for _, c := range cases {
		runs = append(runs, c.Trace)
	}
	return runs
}

func newTrial(root string, s subject, details io.Writer) *trial {
	t := &trial{subject: s, original: s.read(root), host: newHost(s.folder(root)),
		independent: fairScripts(s, independent), details: details}
	for seed := range int64(suites) {
		t.suites = append(t.suites, suiteRuns(s.Game, generate.Options{Seed: seed, Extensions: s.Extensions}))
	}
	t.first, t.second = newExam(t.suites[0]...), newExam(t.independent[:confirming]...)
	return t
}

func (t *trial) fault(format string, args ...any) {
	t.faults = append(t.faults, t.Solution+": "+fmt.Sprintf(format, args...))
}

func (h *host) fails(run *trace.Trace) bool {
	got := h.run(run.Input())
	return got.crashed || got.CutShort ||
		transcripts.Compare(string(run.Output), got.Text, transcripts.Options{}).Verdict != transcripts.Accepted
}

// diagnosis returns the sorted ids of the loaded program's mistakes.
func (t *trial) diagnosis(e exam) []string {
	outputs := slices.Repeat([]diagnose.Output{{NotRun: true}}, len(e.runs))
	for i, run := range e.runs {
		// A program that hangs is not waited for again.
		if outputs[i] = t.host.run(run.Input()).Output; outputs[i].CutShort {
			break
		}
	}
	var ids []string
	for _, mistake := range e.Diagnose(outputs) {
		ids = append(ids, mistake.ID)
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// judge counts one bug, and returns its diagnosis.
func (t *trial) judge(m mutant, row *tally) []string {
	if row.bugs++; !t.host.load(m.program) {
		return nil
	}
	if row.compile++; !slices.ContainsFunc(t.independent, t.host.fails) {
		if slices.ContainsFunc(t.suites[0], t.host.fails) {
			fmt.Fprintf(t.details, "caught, but not counted: %s\n", m.name)
		}
		return nil
	}
	row.change++
	passes := func(suite []*trace.Trace) bool { return !slices.ContainsFunc(suite, t.host.fails) }
	if slices.ContainsFunc(t.suites, passes) {
		fmt.Fprintf(t.details, "gets through: %s\n", m.name)
		return nil
	}
	row.caught++
	ids := t.diagnosis(t.first)
	if ids == nil {
		return nil
	}
	row.named++
	if again := t.diagnosis(t.second); slices.Equal(ids, again) {
		row.confirmed++
		fmt.Fprintf(t.details, "%v: %s\n", ids, m.name)
	} else {
		fmt.Fprintf(t.details, "not confirmed, %v then %v: %s\n", ids, again, m.name)
	}
	return ids
}

func (t *trial) mechanical() tally {
	row := tally{kind: "mechanical"}
	for _, bug := range plant.Bugs(t.host.sources) {
		t.judge(mutant{fmt.Sprintf("%s:%d: %s", bug.File.Name, bug.Line(), bug), bug.Changed()}, &row)
	}
	return row
}

func (t *trial) planted() tally {
	row := tally{kind: "written"}
	for _, bug := range t.Bugs {
		changed, err := bug.applyTo(t.original)
		check(err)
		if got := t.judge(mutant{bug.Name, changed}, &row); !slices.Equal(got, slices.Sorted(slices.Values(bug.Mistakes))) {
			t.fault("%q should be diagnosed as %v, not %v", bug.Name, bug.Mistakes, got)
		}
	}
	if row.compile < row.bugs {
		t.fault("%d written bugs do not compile", row.bugs-row.compile)
	}
	return row
}

func (t *trial) correct() {
	var open []exam
	if t.Game == "battle" {
		for _, run := range openScripts(openCases) {
			open = append(open, newExam(run))
		}
	}
	for _, reading := range append(t.Correct, change{Name: "the solution"}) {
		changed, err := reading.applyTo(t.original)
		check(err)
		if !t.host.load(changed) || slices.ContainsFunc(slices.Concat(append(t.suites, t.independent)...), t.host.fails) ||
			t.diagnosis(t.first) != nil {
			t.fault("%q is correct, but fails", reading.Name)
		}
		differs := 0
		for _, e := range open {
			if !t.host.fails(e.runs[0]) {
				continue
			}
			differs++
			if ids := t.diagnosis(e); ids != nil {
				t.fault("%q is correct, but is given %v for %s", reading.Name, ids, e.runs[0].Input())
			}
		}
		fmt.Fprintf(t.details, "correct, and goes its own way in %d of %d scripts with open cases: %s\n", differs, len(open),
			reading.Name)
	}
}
