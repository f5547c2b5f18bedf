package javatypes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// maxNamesakes bounds how many types of one name are tried.
const maxNamesakes = 16

// Check explains each way in which the classes miss a requirement, in sentences that are safe to print.
// It returns none if the requirement is met. Of several types with the name, the closest counts.
func (cs *Classes) Check(r Requirement) (misses []string) {
	isNamed := func(c *class) bool { return c.name == r.Name }
	misses, found := cs.closest(isNamed, func(c *class) []string { return cs.check(c, r) })
	if found {
		return misses
	}
	kind := cmp.Or(r.Kind, "type")
	return []string{fmt.Sprintf("there is no %s called %s%s", kind, r.Name, nearMiss(r.Name, cs.names()))}
}

// closest returns the fewest misses among the chosen classes.
func (cs *Classes) closest(chosen func(*class) bool, check func(*class) []string) (fewest []string, found bool) {
	tried := 0
	for _, c := range cs.all {
		if tried < maxNamesakes && chosen(c) {
			if misses := check(c); tried == 0 || len(misses) < len(fewest) {
				fewest = misses
			}
			tried++
		}
	}
	for i, miss := range fewest {
		fewest[i] = printable.Line(miss)
	}
	return fewest, tried > 0
}

// named returns the first type of a simple name, or nil.
func (cs *Classes) named(name string) *class {
	if at := slices.IndexFunc(cs.all, func(c *class) bool { return c.name == name }); at >= 0 {
		return cs.all[at]
	}
	return nil
}

// Find returns how a running program spells the type of a simple name: of several, the one in the package of the class
// near. If there is none, hint may name a near miss.
func (cs *Classes) Find(name, near string) (running, hint string) {
	for _, c := range cs.all {
		if c.name == name && (running == "" || PackageOf(dotted(c.binaryName)) == PackageOf(near)) {
			running = dotted(c.binaryName)
		}
	}
	if running == "" {
		hint = nearMiss(name, cs.names())
	}
	return running, hint
}

// Packages gives the package of each top-level type, by its simple name. Of two with one name, near decides as in Find.
func (cs *Classes) Packages(near string) map[string]string {
	packages := map[string]string{}
	for _, c := range cs.all {
		_, isKnown := packages[c.name]
		if own := PackageOf(dotted(c.binaryName)); !c.nested && (!isKnown || own == PackageOf(near)) {
			packages[c.name] = own
		}
	}
	return packages
}

// PackageOf returns the package in a class's name, with its final dot.
func PackageOf(running string) string { return running[:strings.LastIndexByte(running, '.')+1] }

func (cs *Classes) names() []string {
	names := make([]string, len(cs.all))
	for i, c := range cs.all {
		names[i] = c.name
	}
	return names
}

// nearMiss is stricter than a suggestion for a command: Main and Game are no misspellings of Mage.
func nearMiss(wanted string, present []string) string {
	letters := func(name string) []rune { return []rune(strings.ToLower(name)) }
	sorted := func(name []rune) string { return string(slices.Sorted(slices.Values(name))) }
	want := letters(wanted)
	var near []string
	for _, name := range present {
		have := letters(name)
		if len(have) == 0 || len(want) == 0 || have[0] != want[0] {
			continue
		}
		if sorted(have) == sorted(want) || levenshtein.ComputeDistance(string(have), string(want)) <= max(1, len(want)/4) {
			near = append(near, name)
		}
	}
	if nearest, ok := spell.Nearest(wanted, near); ok {
		return fmt.Sprintf(" (there is %s: check the spelling)", printable.Line(nearest))
	}
	return ""
}

func (c *class) kind() Kind {
	switch {
	case c.flags&flagEnum != 0:
		return Enum
	case c.flags&flagInterface != 0:
		return Interface
	case c.flags&flagAbstract != 0:
		return AbstractClass
	}
	return Class
}

func (k Kind) withArticle() string {
	if k == Class {
		return "a class"
	}
	return "an " + string(k)
}

func (cs *Classes) check(c *class, r Requirement) (misses []string) {
	switch {
	case r.Kind == "" || r.Kind == c.kind():
	case r.Kind == Class && c.kind() == AbstractClass:
		misses = append(misses, c.name+" is abstract, but should not be")
	default:
		misses = append(misses, fmt.Sprintf("%s is %s, but should be %s", c.name, c.kind().withArticle(),
			r.Kind.withArticle()))
	}
	ancestry := cs.ancestry(c, true)
	return slices.Concat(misses, cs.checkParents(ancestry, r), cs.checkMembers(ancestry, r), checkPrivacy(ancestry, r))
}

func (cs *Classes) checkParents(ancestry []*class, r Requirement) (misses []string) {
	c := ancestry[0]
	var supers, interfaces []string
	for _, ancestor := range ancestry {
		if ancestor.kind() != Interface {
			supers = append(supers, cs.simpleName(ancestor, ancestor.super))
		}
		for _, name := range ancestor.interfaces {
			interfaces = append(interfaces, cs.simpleName(ancestor, name))
		}
	}
	if c.kind() == Interface {
		supers = interfaces
	}
	if r.Extends != "" && !slices.Contains(supers, r.Extends) {
		miss := c.name + " does not extend " + r.Extends
		if slices.Contains(interfaces, r.Extends) {
			miss += " (it implements an interface of that name)"
		} else if len(supers) > 0 && supers[0] != "Object" {
			miss += " (it extends " + supers[0] + ")"
		}
		misses = append(misses, miss)
	}
	for _, name := range r.Implements {
		if !slices.Contains(interfaces, name) {
			hint := nearMiss(name, interfaces)
			if slices.Contains(supers, name) {
				hint = " (it extends a class of that name)"
			}
			misses = append(misses, c.name+" does not implement "+name+hint)
		}
	}
	return misses
}
