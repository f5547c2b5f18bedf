package grade

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/diagnose"
	"example.com/umpire/internal/generate"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/trace"
)

const (
	unreadInput = "the program prints the same whatever its input, so it seems not to read its standard input"
	noOutput    = "the program prints nothing, whatever its input. It must read its standard input and print to its standard output: " +
		"is the code that does so ever called?"
	unoDialogue = "this Uno program seems to hold its own dialogue with a player instead of reading a script. " +
		"That is a fair solution of the original exercise, but no transcript can grade it: play it, and mark it by hand"
)

func (g *Grader) newDiagnoser() *diagnose.Diagnoser {
	cases := make([]diagnose.Case, len(g.runCases))
	for i, c := range g.runCases {
		cases[i] = diagnose.Case{Name: c.Name, Trace: c.Trace, Hidden: c.Hidden}
	}
	return diagnose.New(cases)
}

func (r run) failed() bool { return r.result.Verdict != Accepted && !r.result.blocked }

// explain looks across the cases for the cause of their failures.
func (a *attempt) explain(ctx context.Context, runs []run) {
	failures := slices.DeleteFunc(slices.Clone(runs), func(r run) bool { return !r.failed() })
	if len(failures) == 0 {
		return
	}
	if hint := hintOnAllOutputs(runs); hint != "" {
		if at := slices.IndexFunc(failures, func(r run) bool { return !r.Hidden }); at >= 0 {
			failures[at].result.addHint(hint)
		}
		a.result.Notes = append(a.result.Notes, hint)
		return
	}
	outputs := make([]diagnose.Output, len(runs))
	for i, r := range runs {
		outputs[i] = r.output
	}
	a.result.Mistakes = append(a.result.Mistakes, a.diagnoser().Diagnose(outputs)...)
	if a.config.ShrinkRuns > 0 {
		a.shrink(ctx, failures)
	}
}

func hintOnAllOutputs(runs []run) string {
	switch {
	case !slices.ContainsFunc(runs, func(r run) bool { return r.result.Verdict != WrongAnswer || r.output.Text != "" }):
		return noOutput
	case ignoresInput(runs):
		return unreadInput
	}
	return ""
}

// noteFilesLeftOut is for a student who named one file of a program that has several.
func (a *attempt) noteFilesLeftOut() {
	path := a.job.Path
	neverRan := !slices.ContainsFunc(a.result.Cases, func(c *Case) bool { return c.Verdict != CompileError && c.Verdict != RuntimeError })
	if info, err := os.Stat(path); !neverRan || err != nil || info.IsDir() || archive.IsZip(path) {
		return
	}
	beside, _ := os.ReadDir(filepath.Dir(path)) // without them there is nothing to say
	if slices.ContainsFunc(beside, func(e os.DirEntry) bool {
		return e.Name() != filepath.Base(path) && filepath.Ext(e.Name()) == filepath.Ext(path)
	}) {
		a.result.Notes = append(a.result.Notes, "only this one file was graded: if the program needs the files beside it, name their folder instead")
	}
}

// ignoresInput reports one output for inputs that call for several. Printing nothing has other causes too.
func ignoresInput(runs []run) bool {
	first := runs[0]
	return strings.TrimSpace(first.output.Text) != "" &&
		slices.ContainsFunc(runs, func(r run) bool { return r.Expected != first.Expected }) &&
		!slices.ContainsFunc(runs, func(r run) bool { return r.output != first.output || r.result.Verdict == RuntimeError })
}

// shrink starts from the visible scripts that failed, and then from fresh ones.
func (a *attempt) shrink(ctx context.Context, failures []run) {
	failures = slices.DeleteFunc(failures, func(r run) bool { return r.Trace == nil })
	if len(failures) == 0 {
		return
	}
	var starts []*trace.Trace
	for _, r := range failures {
		if !r.Hidden {
			starts = append(starts, r.Trace)
		}
	}
	slices.SortStableFunc(starts, func(a, b *trace.Trace) int { return len(a.Moves) - len(b.Moves) })
	starts = append(starts, generate.Fresh(a.scriptsOf(failures[0].Trace.Game.Name))...)

	// Each time-out costs the whole limit twice, so only a few are afforded.
	timeOutsLeft := 3
	failed := map[*trace.Trace]*Case{}
	smallest, _ := diagnose.Shrink(starts, a.config.ShrinkRuns, func(script *trace.Trace) bool {
		if timeOutsLeft == 0 {
			return false
		}
		r := a.runCase(ctx, &suite.Case{Input: script.Input(), Expected: string(script.Output), Trace: script})
		if r.result.Verdict == TimeLimit {
			timeOutsLeft--
		}
		failed[script] = r.result
		return r.failed()
	})
	if smallest != nil {
		a.result.SmallestInput = printable.Text(strings.TrimSuffix(smallest.Input(), "\n"))
		a.result.Smallest = failed[smallest]
	}
}

func (g *Grader) scriptsOf(game string) []*trace.Trace {
	var scripts []*trace.Trace
	for _, c := range g.runCases {
		if c.Trace != nil && c.Trace.Game.Name == game {
			scripts = append(scripts, c.Trace)
		}
	}
	return scripts
}

// What a program says when it talks to a person. No line of Uno's transcript has these.
var prompt = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)\?|\b(enter|how many|your name|choose|select|press|type|welcome|menu|invalid)\b|[:>] *\z`)
})

// holdsUnoDialogue recognises a program that passes no Uno script, and mostly asks questions or waits for more answers.
func holdsUnoDialogue(runs []run) bool {
	talkative := 0
	for _, r := range runs {
		if r.Trace == nil || r.Trace.Game.Name != "uno" || r.result.Verdict == Accepted || r.result.Verdict == PresentationError {
			return false
		}
		start := r.output.Text[:min(len(r.output.Text), 4096)]
		takesScriptAsName := strings.Contains(start, "SEED:")
		if r.inputEnded || takesScriptAsName || prompt().MatchString(start) || strings.Contains(r.result.Stderr, "HeadlessException") {
			talkative++
		}
	}
	return 2*talkative > len(runs)
}
