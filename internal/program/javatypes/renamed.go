package javatypes

import (
	"fmt"

	"example.com/umpire/internal/text/printable"
)

// TakeRenamed keeps one wrong name from failing everything that mentions the type. It applies to a missing type that
// has several requirements: if just one of the student's other types meets most of those, it is given that name from
// here on. It returns what to say of each such type, by the name that it should have.
func (cs *Classes) TakeRenamed(requirements []Requirement) (misses map[string]string) {
	byType := map[string][]Requirement{}
	var names []string
	for _, r := range requirements {
		if byType[r.Name] = append(byType[r.Name], r); len(byType[r.Name]) == 2 {
			names = append(names, r.Name)
		}
	}
	misses = map[string]string{}
	for _, name := range names {
		if cs.named(name) != nil {
			continue
		}
		var fitting []*class
		for _, c := range cs.all[:min(len(cs.all), maxAncestors)] {
			if c.name != "" && byType[c.name] == nil && cs.meetsMost(c, byType[name]) {
				fitting = append(fitting, c)
			}
		}
		if len(fitting) == 1 {
			misses[name] = printable.Line(fmt.Sprintf("there is no type called %s: rename %s to that", name, fitting[0].name))
			fitting[0].name = name
		}
	}
	return misses
}

func (cs *Classes) meetsMost(c *class, requirements []Requirement) bool {
	defer func(own string) { c.name = own }(c.name)
	met := 0
	for _, r := range requirements {
		if c.name = r.Name; len(cs.check(c, r)) == 0 {
			met++
		}
	}
	return 2*met > len(requirements)
}
