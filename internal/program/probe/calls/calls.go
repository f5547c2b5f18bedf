// Package calls checks a student's Java classes by building their objects and calling their methods.
//
// A check is a few lines that read like Java:
//
//	ilse = new Mage("Ilse", 80, 7, 12, 50)
//	ilse.takeDamage(30) calls setHealth
//	ilse.heal(5) == "Ilse channels healing magic! Health: 55/80"
//
// Nothing is compiled against the student's code. Each line becomes steps that Calls.java carries out by reflection, so
// the package and the access of a member do not matter, and a missing one fails only the checks that use it. Only the
// calls are sent there: what they should give stays here.
package calls

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/javatypes"
	"example.com/umpire/internal/program/probe"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/result"
)

// A Check is some lines that pass or fail together.
type Check struct{ lines []line }

// Parse reads a check, which must claim something.
func Parse(text string) (Check, error) {
	lines, err := parse(text)
	if err == nil && !slices.ContainsFunc(lines, func(l line) bool { return l.claim != "" }) {
		err = errors.New(`no line says what should happen: write one like new Mage("Ilse", 80).getHealth() == 80`)
	}
	return Check{lines}, err
}

// Renamed returns the check with other names for some members. Its lines still read as they were written.
func (c Check) Renamed(names map[string]string) Check {
	lines := slices.Clone(c.lines)
	for i := range lines {
		l := &lines[i]
		l.steps, l.method = slices.Clone(l.steps), cmp.Or(names[l.method], l.method)
		for j, one := range l.steps {
			if one.kind == "call" || one.kind == "field" || one.kind == "mark" {
				l.steps[j].text = cmp.Or(names[one.text], one.text)
			}
		}
	}
	return Check{lines}
}

// A Subject is the program that is called.
type Subject struct {
	Program *program.Program
	Classes *javatypes.Classes // as they are to be run; Judge changes them
	NoMain  error              // why its main cannot be started, if that is so
	Limits  sandbox.Limits
}

// Judge makes the checks, in one JVM if all goes well.
func Judge(ctx context.Context, s Subject, checks []Check) ([]probe.Finding, error) {
	findings := make([]probe.Finding, len(checks))
	var jobs [][]string
	var sent []int
	var watched []string
	for i, c := range checks {
		job, unmet := s.jobOf(c.lines)
		if findings[i] = unmet; job != nil {
			jobs, sent = append(jobs, job), append(sent, i)
		}
		for _, l := range c.lines {
			watched = append(watched, l.method)
		}
	}
	s.Classes.Watch(watched)
	answers, err := s.run(ctx, jobs)
	for at, answer := range answers {
		findings[sent[at]] = s.judge(checks[sent[at]].lines, answer)
	}
	return findings, err
}

func (s Subject) run(ctx context.Context, jobs [][]string) ([]probe.Answer, error) {
	probed, err := s.Program.WithProbe(program.Probe{Main: "umpire.Calls", Changed: s.Classes})
	if err != nil {
		return nil, err
	}
	return probe.Run(ctx, probed, jobs, s.Limits)
}

// library lists the types of Java's own that a line may name, by package.
var library = map[string]string{
	"java.lang.": "String StringBuilder Integer Long Double Math Object",
	"java.util.": "List ArrayList LinkedList Set HashSet Map HashMap Arrays Random Scanner",
	"java.math.": "BigDecimal BigInteger",
	"java.time.": "LocalDate LocalTime LocalDateTime",
}

// jobOf finds the types that the lines name. If one is missing there is no job, but a finding.
func (s Subject) jobOf(lines []line) (job []string, unmet probe.Finding) {
	for _, l := range lines {
		for _, one := range l.steps {
			hint := ""
			switch name := one.text; {
			case one.kind == "main" && s.NoMain != nil:
				return nil, probe.Findingf(result.Review, "%v", s.NoMain)
			case one.kind == "main":
				one.text = s.Program.MainClass()
			case one.kind == "type":
				if one.text, hint = s.find(name); one.text == "" {
					return nil, probe.Findingf(result.WrongAnswer, "%s cannot be tried: there is no type called %s%s",
						l.text, name, hint)
				}
			}
			job = append(job, one.kind, one.text, strconv.Itoa(one.takes))
		}
		job = append(job, "show", "", "1")
	}
	return job, unmet
}

func (s Subject) find(name string) (running, hint string) {
	if running, hint = s.Classes.Find(name, s.Program.MainClass()); running == "" {
		for prefix, names := range library {
			if slices.Contains(strings.Fields(names), name) {
				return prefix + name, ""
			}
		}
	}
	return running, hint
}

// An event is what one line did.
type event struct {
	probe.Report                // how it ended: "gave", "threw" or "lacks"; nil if the JVM ended first
	ran          []probe.Report // the watched methods
}

func eventsOf(answer probe.Answer) []event {
	events := []event{{}}
	for _, report := range answer.Reports {
		if last := &events[len(events)-1]; report.Word(0) == "ran" {
			last.ran = append(last.ran, report)
		} else {
			last.Report = report
			events = append(events, event{})
		}
	}
	return events
}

// judge stops at the first line that fails, and shows those that led to it.
func (s Subject) judge(lines []line, answer probe.Answer) probe.Finding {
	events := eventsOf(answer)
	var before strings.Builder
	for i, l := range lines[:min(len(lines), len(events))] {
		if found := s.judgeLine(l, events[i], answer); found.Verdict != result.Accepted {
			if i > 0 {
				found.Message += probe.Findingf("", "\nBefore that came:%s", before.String()).Message
			}
			return found
		}
		fmt.Fprintf(&before, "\n  %s", l.text)
	}
	if len(events) < len(lines) {
		return probe.Findingf(result.Review, "main ended with System.exit, so the lines after it could not be tried")
	}
	return probe.Passed()
}

func (s Subject) judgeLine(l line, e event, answer probe.Answer) probe.Finding {
	wrong := func(format string, arguments ...any) probe.Finding {
		return probe.Findingf(result.WrongAnswer, "%s "+format, append([]any{l.text}, arguments...)...)
	}
	switch ending := answer.Ending; {
	case e.Report == nil && ending == nil:
		return probe.Findingf(result.JudgeError, "%s got no answer", l.text)
	case e.Report == nil && (!l.runsMain || ending.Failed()):
		return probe.Stopped(l.text, ending)
	case e.Word(0) == "lacks":
		return wrong("cannot be tried: %s", e.Word(1))
	case e.Word(0) == "threw":
		return s.judgeThrown(l, e.Thrown())
	}
	switch l.claim {
	case "throws":
		return wrong("threw nothing, and should throw %s", l.typ)
	case "==":
		verb := map[bool][2]string{true: {"is", "be"}, false: {"returned", "return"}}[l.steps[len(l.steps)-1].kind == "field"]
		if got := Value(e.Report[1:]); !got.equals(l.want) {
			return wrong("%s %s, and should %s %s", verb[0], got, verb[1], l.want)
		}
	case "calls", "prints":
		name := strings.TrimPrefix(l.typ+"."+l.method, ".")
		at := slices.IndexFunc(e.ran, func(r probe.Report) bool { return s.isMethodOf(l, r.Word(1)) })
		if at < 0 {
			return wrong("never calls %s, and should leave that work to it", name)
		}
		// A method that returns no text has nothing to print, and has its own check for that.
		if l.claim == "prints" && e.ran[at].Word(2) == "text" && !strings.Contains(answer.Output, mark) {
			return wrong("calls %s, but does not print the text that it returns", name)
		}
	}
	return probe.Passed()
}

// mark is what Calls.java adds to the text of the method that a line with "prints" names.
const mark = "{umpire}"

func (s Subject) isMethodOf(l line, ran string) bool {
	class, isNamed := strings.CutSuffix(ran, "."+l.method)
	return isNamed && (l.typ == "" || s.Classes.AreRelated(class, l.typ))
}

func (s Subject) judgeThrown(l line, thrown probe.Thrown) probe.Finding {
	switch place := s.Program.Place(thrown.Trace); {
	case l.claim != "throws":
		return probe.Findingf(result.RuntimeError, "%s threw %s%s", l.text, thrown, place)
	case !slices.Contains(thrown.Types, l.typ) && s.mayBeMisspelt(l.typ, thrown.Types):
		return probe.Findingf(result.Review, "%s threw %s, and the scheme asks for %s, which may be a slip of its own",
			l.text, thrown, l.typ)
	case !slices.Contains(thrown.Types, l.typ):
		return probe.Findingf(result.WrongAnswer, "%s should throw %s, but threw %s%s", l.text, l.typ, thrown, place)
	}
	return probe.Passed()
}

// mayBeMisspelt reports that a name is nearly that of one of Java's own exceptions, which was thrown.
func (s Subject) mayBeMisspelt(name string, thrown []string) bool {
	return slices.ContainsFunc(thrown, func(actual string) bool {
		own, _ := s.Classes.Find(actual, s.Program.MainClass())
		return own == "" && levenshtein.ComputeDistance(name, actual) <= 2
	})
}
