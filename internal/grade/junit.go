package grade

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/probe"
	"example.com/umpire/internal/program/probe/junit"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// unitTests is the kind of part that runs the instructor's JUnit tests, and has a case for each.
type unitTests struct {
	JUnit       []string           `toml:"junit" json:"-"`
	Jars        []string           `toml:"jars" json:"-"`
	TestPoints  map[string]float64 `toml:"test_points"`
	HiddenTests []string           `toml:"hidden_tests"`

	Digest string `toml:"-"` // so that a scheme's fingerprint covers the tests
	set    *junit.Set
}

func (*unitTests) name() string   { return result.JUnitPart }
func (k *unitTests) chosen() bool { return len(k.JUnit) > 0 }

func (k *unitTests) checkJUnitKeys() error {
	if len(k.Jars)+len(k.TestPoints)+len(k.HiddenTests) > 0 && !k.chosen() {
		return errors.New("jars, test_points and hidden_tests are only for a part with junit")
	}
	return nil
}

func (k *unitTests) plan(part *Part, from *planner) (err error) {
	for _, paths := range [][]string{k.JUnit, k.Jars} {
		for i, name := range paths {
			paths[i] = from.root.Locate(name)
		}
	}
	if k.set, err = junit.Read(k.JUnit, k.Jars); err != nil {
		return err
	}
	// A longer name comes later, so the setting for a method wins over that for its class.
	weighed := slices.Sorted(maps.Keys(k.TestPoints))
	if err := k.checkNames(slices.Concat(weighed, k.HiddenTests)); err != nil {
		return err
	}
	for _, t := range k.set.Tests {
		isOfTest := func(name string) bool { return strings.HasPrefix(t.Name+".", name+".") }
		t.Hidden = t.Hidden || slices.ContainsFunc(k.HiddenTests, isOfTest)
		w := weight{Hidden: t.Hidden}
		for _, name := range weighed {
			if isOfTest(name) {
				w.Points = new(k.TestPoints[name])
			}
		}
		err = errors.Join(err, w.addCheck(part, t.Name))
	}
	k.Digest = k.set.Digest
	return err
}

func (k *unitTests) checkNames(given []string) error {
	var known []string
	for _, t := range k.set.Tests {
		for i, letter := range t.Name + "." {
			if letter == '.' {
				known = append(known, t.Name[:i])
			}
		}
	}
	for _, name := range given {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no test or class of tests called %s%s; a test is named like %s",
				printable.Quote(name), strings.TrimSuffix(spell.Suggest(name, known), "?"), printable.Quote(k.set.Tests[0].Name))
		}
	}
	return nil
}

func (k *unitTests) mark(ctx context.Context, a *attempt, part *Part) []*result.Case {
	const toStartJUnit = 4 * time.Second
	limits := a.probeLimits(toStartJUnit)
	step := []string{"junit", k.Digest, fmt.Sprint(limits)}
	for _, t := range k.set.Tests {
		step = append(step, fmt.Sprint(t.Hidden))
	}
	defer a.advance(len(part.Cases))
	return a.markInside(ctx, part, step, func(p *program.Program) ([]probe.Finding, error) {
		return k.set.Run(ctx, p, limits)
	})
}
