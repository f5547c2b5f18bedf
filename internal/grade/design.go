package grade

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/javatypes"
	"example.com/umpire/internal/program/probe"
	"example.com/umpire/internal/program/probe/calls"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/text/printable"
)

// design is the kind of part that reads compiled Java classes and calls their methods. It has a case for each of its
// types, and then one for each of its calls.
type design struct {
	Types []requiredType `toml:"types"`
	Calls []callCheck    `toml:"calls" json:",omitempty"`
}

type requiredType struct {
	javatypes.Requirement
	Check string `toml:"check" json:",omitempty"` // tells several requirements of one type apart
	weight
}

type callCheck struct {
	Name  string `toml:"name"`
	Lines string `toml:"lines"`
	weight

	parsed calls.Check
}

// A weight is what one check counts for. It has no bearing on what is run.
type weight struct {
	Points *float64 `toml:"points" json:"-"`
	Hidden bool     `toml:"hidden" json:"-"`
}

func (w weight) addCheck(part *Part, name string) error {
	part.addCheck(name, *cmp.Or(w.Points, new(1.0)))
	part.Cases[len(part.Cases)-1].Hidden = w.Hidden
	part.IsNote = part.IsNote && w.Points == nil
	return suite.CheckPoints("the points of "+printable.Quote(name), w.Points)
}

func (k *design) name() string {
	if len(k.Calls) > 0 {
		return result.CallsPart
	}
	return result.TypesPart
}

func (k *design) chosen() bool { return len(k.Types)+len(k.Calls) > 0 }

func (k *design) plan(part *Part, _ *planner) (err error) {
	part.IsNote = len(k.Calls) == 0
	for i, t := range k.Types {
		isSame := func(other requiredType) bool { return other.Name == t.Name && other.Check == t.Check }
		if slices.ContainsFunc(k.Types[:i], isSame) {
			return fmt.Errorf(`the type %s is listed twice: tell them apart with check = "…"`, printable.Quote(t.Name))
		}
		err = errors.Join(err, t.Validate(), t.addCheck(part, strings.TrimSuffix(t.Name+"/"+t.Check, "/")))
	}
	for i := range k.Calls {
		c := &k.Calls[i]
		c.Name = cmp.Or(c.Name, fmt.Sprint("call-", i+1))
		var fault error
		if c.parsed, fault = calls.Parse(c.Lines); fault != nil {
			fault = fmt.Errorf("the calls %s: %w", printable.Quote(c.Name), fault)
		}
		err = errors.Join(err, fault, c.addCheck(part, c.Name))
	}
	return err
}

func (k *design) mark(ctx context.Context, a *attempt, part *Part) []*result.Case {
	asked, _ := json.Marshal(k) // plain data
	step := []string{"design", string(asked), fmt.Sprint(a.scheme.Limits)}
	for _, c := range k.Calls {
		step = append(step, fmt.Sprint(c.Hidden))
	}
	marked := a.markInside(ctx, part, step, func(p *program.Program) ([]probe.Finding, error) {
		findings, err := k.checkTypes(p)
		if err != nil {
			return nil, err
		}
		called, err := k.makeCalls(ctx, a, p)
		return append(findings, called...), err
	})
	if len(k.Calls) == 0 && marked[0].Message != notJava().Message {
		a.notChecked(part, "what the methods of the required types do")
	}
	if !part.IsNote {
		a.advance(len(marked))
	}
	return marked
}

// classesOf reads the classes. A type that has only a wrong name is taken for the right one, and that is its miss.
func (k *design) classesOf(p *program.Program) (_ *javatypes.Classes, renamed map[string]string, err error) {
	classes, err := p.Classes()
	if err != nil {
		return nil, nil, err
	}
	return classes, classes.TakeRenamed(k.requirements()), nil
}

func (k *design) requirements() (all []javatypes.Requirement) {
	for _, t := range k.Types {
		all = append(all, t.Requirement)
	}
	return all
}

func (k *design) checkTypes(p *program.Program) (findings []probe.Finding, err error) {
	classes, renamed, err := k.classesOf(p)
	if err != nil {
		return nil, err
	}
	members := classes.RenamedMembers(k.requirements())
	for _, t := range k.Types {
		t.Getters = slices.Clone(t.Getters)
		for i, field := range t.Getters {
			t.Getters[i] = cmp.Or(members[field], field)
		}
		found, misses := probe.Passed(), classes.Check(t.Requirement)
		if miss, isRenamed := renamed[t.Name]; isRenamed {
			misses = append([]string{miss}, misses...)
			delete(renamed, t.Name)
		}
		if len(misses) > 0 {
			found = probe.Finding{Verdict: result.WrongAnswer, Message: strings.Join(misses, "\n")}
		}
		findings = append(findings, found)
	}
	return findings, nil
}

// makeCalls gives the hidden ones a JVM of their own, so that no visible one can tell of them.
func (k *design) makeCalls(ctx context.Context, a *attempt, p *program.Program) ([]probe.Finding, error) {
	findings := make([]probe.Finding, len(k.Calls))
	for _, hidden := range []bool{false, true} {
		var checks []calls.Check
		var places []int
		for i, c := range k.Calls {
			if c.Hidden == hidden {
				checks, places = append(checks, c.parsed), append(places, i)
			}
		}
		if len(checks) == 0 {
			continue
		}
		classes, _, err := k.classesOf(p)
		if err != nil {
			return nil, err
		}
		members := classes.RenamedMembers(k.requirements())
		for i := range checks {
			checks[i] = checks[i].Renamed(members)
		}
		subject := calls.Subject{Program: p, Classes: classes, Limits: a.probeLimits(time.Second)}
		_, subject.NoMain = a.files.Entry()
		found, err := calls.Judge(ctx, subject, checks)
		if err != nil {
			return nil, err
		}
		for at, i := range places {
			findings[i] = found[at]
		}
	}
	return findings, nil
}
