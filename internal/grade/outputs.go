package grade

import (
	"context"
	"fmt"
	"strings"

	"example.com/umpire/internal/diagnose"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/trace"
	"example.com/umpire/transcripts"
)

// How much of a failure's evidence a result keeps.
const (
	shownInput = 4000 // characters
	shownLines = 8
	shownWidth = 160
)

// A run is one case as the later steps need it: the program's output, within bounds.
type run struct {
	*suite.Case
	result     *Case
	output     diagnose.Output
	inputEnded bool
}

// markOutputs runs the program on every input.
func (a *attempt) markOutputs(ctx context.Context, marked map[*suite.Case]*Case) {
	if len(a.runCases) == 0 {
		return
	}
	_, blocked := recall(a, []string{"build"}, func(build *submission.Build) (bool, error) {
		_, err := withSlots(ctx, a.Grader, 1, func() (*submission.Program, error) { return build.Program(ctx) })
		return true, err
	})
	runs := make([]run, len(a.runCases))
	if !blocked.exists() {
		blocked = obstacleOf(a.inParallel(ctx, len(runs), func(ctx context.Context, i int) error {
			runs[i] = a.runCase(ctx, a.runCases[i])
			a.progress(1)
			return nil
		}))
	} else {
		a.progress(len(runs))
	}
	if !blocked.exists() && holdsUnoDialogue(runs) {
		blocked = obstacle{Review, unoDialogue}
	}
	if blocked.exists() {
		blocked.markAll(marked, a.runCases)
		return
	}
	for _, r := range runs {
		marked[r.Case] = r.result
	}
	a.explain(ctx, runs)
}

func (a *attempt) runCase(ctx context.Context, c *suite.Case) run {
	limits := a.suite.Limits
	if limits.Output == 0 {
		limits.Output = max(limits.WithDefaults().Output, 2*int64(len(c.Expected)))
	}
	limits = limits.WithDefaults()
	outcome, blocked := recall(a, []string{"run", fmt.Sprint(limits), c.Input}, func(build *submission.Build) (submission.Outcome, error) {
		return a.execute(ctx, build, c, limits)
	})
	if blocked.exists() {
		return run{Case: c, result: blocked.toCase(), output: diagnose.Output{NotRun: true}}
	}
	r := run{Case: c, result: a.judge(c, outcome), inputEnded: outcome.InputEnded}
	r.output = diagnose.Output{Text: outcome.Stdout, CutShort: outcome.Limit != ""}
	if most := 2*len(c.Expected) + keptOfEndless; len(outcome.Stdout) > most {
		r.output = diagnose.Output{Text: strings.Clone(outcome.Stdout[:most]), CutShort: true}
	}
	return r
}

// keptOfEndless is how many bytes are kept of an output that ran into a limit.
const keptOfEndless = 64 << 10

// execute runs the program once. A time-out counts only if it comes again with no other program running.
func (a *attempt) execute(ctx context.Context, build *submission.Build, c *suite.Case, limits sandbox.Limits) (submission.Outcome, error) {
	once := func() (submission.Outcome, error) {
		program, err := build.Program(ctx)
		if err != nil {
			return submission.Outcome{}, err
		}
		return program.Run(ctx, c.Input, limits)
	}
	outcome, err := withSlots(ctx, a.Grader, 1, once)
	if err == nil && verdictOfLimit(outcome.Limit) == TimeLimit && !a.hangsOn(c) {
		outcome, err = withSlots(ctx, a.Grader, a.config.Jobs, func() (submission.Outcome, error) {
			again, err := once()
			if err == nil && verdictOfLimit(again.Limit) == TimeLimit {
				a.timeOuts.Add(1)
			}
			return again, err
		})
	}
	if outcome.Limit != "" {
		outcome.Stdout = strings.Clone(outcome.Stdout[:min(len(outcome.Stdout), keptOfEndless)])
	}
	outcome.Stderr = startOf(outcome.Stderr)
	return outcome, err
}

// hangsOn reports that a time-out needs no second run. A game's script is next to no work, so a
// program that has twice run out of time alone is not slow but stuck. Other inputs may be near the limit.
func (a *attempt) hangsOn(c *suite.Case) bool {
	const mostMoves = 5000
	return c.Trace != nil && len(c.Trace.Moves) <= mostMoves && a.timeOuts.Load() >= 2
}

func verdictOfLimit(limit sandbox.Limit) Verdict {
	switch limit {
	case sandbox.CPULimit, sandbox.WallLimit:
		return TimeLimit
	case sandbox.MemoryLimit:
		return MemoryLimit
	case sandbox.OutputLimit, sandbox.FileLimit:
		return OutputLimit
	default:
		return RuntimeError
	}
}

// judge derives a case's verdict from what the program did.
func (g *Grader) judge(c *suite.Case, outcome submission.Outcome) *Case {
	result := &Case{CPUMillis: outcome.CPU.Milliseconds(), MemoryKiB: outcome.Memory >> 10}
	if outcome.Failed() {
		result.Verdict, result.Message, result.Output = verdictOfLimit(outcome.Limit), outcome.Explanation, startOf(outcome.Stdout)
	} else {
		compared := transcripts.Compare(c.Expected, outcome.Stdout, g.suite.Compare)
		if result.Verdict = Verdict(compared.Verdict); result.Verdict == Accepted {
			return result
		}
		result.Message, result.Excerpt = compared.String()+sourceOfLine(c.Trace, compared.ExpectedLine), compared.Excerpt
	}
	result.Input, result.Stderr = g.shownInputs[c], outcome.Stderr
	if result.Input == "" {
		result.Input = shownInputOf(c)
	}
	result.addHint(outcome.Hint)
	return result
}

func shownInputOf(c *suite.Case) string { return printable.Text(printable.Cut(c.Input, shownInput)) }

func sourceOfLine(script *trace.Trace, line int) string {
	if script == nil || line == 0 {
		return ""
	}
	if move := script.MoveAt(line); move != nil {
		return "\nThat line should come from " + printable.Line(printable.Cut(move.Text, 120))
	}
	return "\nThat line should be one of the closing lines, which come after the last command"
}

func (c *Case) addHint(hint string) {
	if hint != "" {
		c.Message += "\nHint: " + hint
	}
}

// startOf returns the first few lines of an output, safe to show.
func startOf(output string) string {
	var shown []string
	for line := range strings.Lines(output) {
		if len(shown) == shownLines {
			shown = append(shown, "…")
			break
		}
		shown = append(shown, printable.Text(printable.Cut(strings.TrimRight(line, "\r\n"), shownWidth)))
	}
	return strings.Join(shown, "\n")
}
