package javatypes

import (
	"slices"
	"strings"
)

// IsDieName reports whether a class of this name is taken for the dice exercise's Die: also Dice, Die2, DieClass, and a
// name that ends in Die or Dice.
func IsDieName(name string) bool {
	name = strings.TrimSuffix(strings.TrimRight(name, "0123456789"), "Class")
	return slices.ContainsFunc([]string{"Die", "Dice", "Dices"}, func(die string) bool {
		return strings.EqualFold(name, die) || strings.HasSuffix(name, die)
	})
}

// An Outline is what an experiment on a class needs to know, when the names of its members are not given.
type Outline struct {
	Name, Running string // its simple name, and that in a running program
	Kind          Kind
	HasMain       bool
	ReadsInput    bool     // in some method other than main
	Family        []string // the simple names of the class and of the student's classes above it
	Fields        []Member // without constants
	// What other code can call, without what waits for the keyboard.
	Constructors, Methods []Member
}

// A Member is a field, a method or a constructor.
type Member struct {
	Name       string
	Type       string // of a field, or that a method returns
	Parameters []string
	IsStatic   bool
}

// Outlines describes the classes that have a name, those that may be the Die first.
func (cs *Classes) Outlines() (dice, others []Outline) {
	reading := cs.callGraph().readingInput()
	for _, c := range cs.all {
		if IsDieName(c.name) && len(dice) < maxNamesakes {
			dice = append(dice, cs.outline(c, reading))
		} else if c.name != "" && len(others) < maxNamesakes {
			others = append(others, cs.outline(c, reading))
		}
	}
	return dice, others
}

func (cs *Classes) outline(c *class, reading map[*member]bool) Outline {
	o := Outline{Name: c.name, Running: dotted(c.binaryName), Kind: c.kind()}
	for _, ancestor := range cs.ancestry(c, false) {
		o.Family = append(o.Family, ancestor.name)
		for _, m := range slices.Concat(ancestor.fields, ancestor.methods) {
			s := cs.signatureOf(ancestor, m)
			described := Member{s.name, s.result, s.parameters, m.is(flagStatic)}
			// The code around a nested class may use its private members.
			switch canCall := !m.is(flagPrivate) || c.nested; {
			case m.is(flagSynthetic):
			case !s.hasParameters && (!m.is(flagStatic) || !m.is(flagFinal)):
				o.Fields = append(o.Fields, described)
			case m.name == "main":
				o.HasMain = true
			case reading[m]:
				o.ReadsInput = true
			case m.name == constructorName && ancestor == c && canCall:
				o.Constructors = append(o.Constructors, described)
			case s.hasParameters && isIdentifier(m.name) && canCall:
				o.Methods = append(o.Methods, described)
			}
		}
	}
	return o
}
