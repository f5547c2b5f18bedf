// Package probe runs jobs on a student's Java classes, inside the student's JVM. The packages below it are the probes:
// calls builds objects and calls their methods, junit runs an instructor's tests, lists looks at the live heap, and die
// experiments on a die.
//
// Many jobs share one JVM, since starting it costs more than all of them. But one job must not cost another its points.
// So when the JVM ends early, as at an endless loop or System.exit, the job that was running is tried again alone, and
// the others go on in a new JVM.
//
// The other end is Probe.java. It reads a token and then a job from each line, and reports on lines that start with
// that token, so that nothing which the student's code prints is taken for a report. Every word is in base 64.
package probe

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/crash"
	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// A Finding is the verdict on one check, and unless that is a pass, the reason. It can be stored as JSON.
type Finding struct {
	Verdict result.Verdict
	Message string // safe to print
}

// Passed is the finding on a check that is met.
func Passed() Finding { return Finding{Verdict: result.Accepted} }

// Findingf words a finding, whatever text of the student's is in it.
func Findingf(verdict result.Verdict, format string, arguments ...any) Finding {
	return Finding{Verdict: verdict, Message: printable.Text(fmt.Sprintf(format, arguments...))}
}

// An Answer is what came of a job.
type Answer struct {
	Reports []Report
	Output  string           // what the student's code printed
	Ending  *program.Outcome // if the JVM ended during the job
}

// A Report is some words, of which the first says what they are.
type Report []string

// Word returns "" past the last word.
func (r Report) Word(i int) string {
	if i < len(r) {
		return r[i]
	}
	return ""
}

// Stopped words the end of a JVM during some call.
func Stopped(call string, ending *program.Outcome) Finding {
	if ending.Limit == "" && ending.Signal == "" {
		return Findingf(result.RuntimeError, "%s ended the whole program, as System.exit does. It should return instead.",
			call)
	}
	return Findingf(ending.Verdict(), "%s did not return. %s", call, ending.Explanation)
}

// Run has a program from [program.Program.WithProbe] do the jobs, and returns an answer for each.
func Run(ctx context.Context, p *program.Program, jobs [][]string, limits sandbox.Limits) ([]Answer, error) {
	answers := make([]Answer, len(jobs))
	var waiting, suspects []int
	for i := range jobs {
		waiting = append(waiting, i)
	}
	for len(waiting) > 0 {
		batch := waiting
		if suspects != nil {
			batch, suspects = suspects, nil
		}
		var given [][]string
		for _, i := range batch {
			given = append(given, jobs[i])
		}
		s, err := runOnce(ctx, p, given, limits)
		if err != nil {
			return nil, err
		}
		if !s.ended[s.last] && s.hadCompany {
			suspects = []int{batch[s.last]}
		} else if !s.ended[s.last] {
			s.answers[s.last].Ending, s.ended[s.last] = &s.outcome, true
		}
		var done []int
		for at, i := range batch {
			if s.ended[at] {
				answers[i], done = s.answers[at], append(done, i)
			}
		}
		waiting = slices.DeleteFunc(waiting, func(i int) bool { return slices.Contains(done, i) })
	}
	return answers, nil
}

// A sitting is the life of one JVM.
type sitting struct {
	outcome    program.Outcome
	answers    []Answer
	ended      []bool
	last       int  // the job that began last, or -1
	hadCompany bool // another began before it
}

func runOnce(ctx context.Context, p *program.Program, jobs [][]string, limits sandbox.Limits) (*sitting, error) {
	token := rand.Text()
	var input strings.Builder
	input.WriteString(token + "\n")
	for _, job := range jobs {
		words := make([]string, len(job))
		for i, word := range job {
			words[i] = base64.StdEncoding.EncodeToString([]byte(word))
		}
		input.WriteString(strings.Join(words, " ") + "\n")
	}
	outcome, err := p.Run(ctx, input.String(), limits)
	s := &sitting{outcome: outcome, answers: make([]Answer, len(jobs)), ended: make([]bool, len(jobs)), last: -1}
	s.read(strings.Split(outcome.Stdout, token))
	switch err = cmp.Or(err, ctx.Err()); {
	case err != nil:
		return nil, err
	case outcome.DiskFull:
		return nil, language.ErrDiskFull
	case outcome.Killed:
		return nil, &language.DoubtError{Message: outcome.Doubt}
	case s.last < 0:
		return nil, fmt.Errorf("the judge's own Java did not start: %s",
			cmp.Or(outcome.Explanation, crash.FirstLines(outcome.Stderr, 5)))
	}
	return s, nil
}

// read takes the output, cut at each token. A piece is a report, and then what the student's code printed after it.
func (s *sitting) read(pieces []string) {
	outputs := make([]strings.Builder, len(s.answers))
	for _, piece := range pieces[1:] {
		line, printed, isWhole := strings.Cut(piece, "\n")
		words := strings.Split(line, " ")
		job, err := strconv.Atoi(words[0])
		if err != nil || !isWhole || job < 0 || job >= len(s.answers) {
			continue
		}
		var report Report
		for _, word := range words[1:] {
			text, _ := base64.StdEncoding.DecodeString(word) // only Probe.java knows the token
			report = append(report, string(text))
		}
		switch report.Word(0) {
		case "begin":
			s.last, s.hadCompany = job, s.hadCompany || s.last >= 0 && s.last != job
		case "end":
			s.ended[job] = true
		default:
			s.answers[job].Reports = append(s.answers[job].Reports, report)
		}
		outputs[job].WriteString(printed)
	}
	for job := range outputs {
		s.answers[job].Output = outputs[job].String()
	}
}

// A Thrown is an exception, as Probe.java reports it.
type Thrown struct {
	Types   []string // the simple name of its class, and of those above it
	Message string
	Trace   string
}

// Thrown reads a report that starts with "threw".
func (r Report) Thrown() Thrown {
	return Thrown{Types: strings.Split(r.Word(1), " "), Message: printable.Cut(r.Word(2), 600), Trace: r.Word(3)}
}

func (t Thrown) String() string { return strings.TrimSuffix(t.Types[0]+": "+t.Message, ": ") }
