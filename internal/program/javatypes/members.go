package javatypes

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/text/spell"
)

// members are those that a type has, as its source and that of the student's types above it declare them.
type members struct {
	of                                       string
	constructors, methods, fields, constants []signature
}

func (cs *Classes) membersOf(ancestry []*class) members {
	all := members{of: ancestry[0].name}
	for i, c := range ancestry {
		for _, m := range c.methods {
			switch s := cs.signatureOf(c, m); {
			case m.is(flagSynthetic):
			case m.name == constructorName && i == 0:
				all.constructors = append(all.constructors, s)
			case isIdentifier(m.name) && (i == 0 || !m.is(flagPrivate)) && !slices.ContainsFunc(all.methods, s.isHiddenBy):
				all.methods = append(all.methods, s)
			}
		}
		for _, f := range c.fields {
			if s := cs.signatureOf(c, f); f.is(flagEnum) {
				all.constants = append(all.constants, s)
			} else if !f.is(flagSynthetic) && !slices.ContainsFunc(all.fields, s.isHiddenBy) {
				all.fields = append(all.fields, s)
			}
		}
	}
	return all
}

func (s signature) isHiddenBy(nearer signature) bool {
	return s.name == nearer.name && slices.Equal(s.parameters, nearer.parameters)
}

func (cs *Classes) checkMembers(ancestry []*class, r Requirement) []string {
	has := cs.membersOf(ancestry)
	return slices.Concat(has.check("constructor", r.Constructors, has.constructors),
		has.check("method", r.Methods, has.methods), has.check("field", r.Fields, has.fields),
		has.check("constant", r.Constants, has.constants), cs.checkGetters(ancestry, r.Getters))
}

// check explains each wanted member that is missing. Of several with its name, it describes the closest.
func (has members) check(sort string, wanted []string, present []signature) (misses []string) {
	var all []signature
	var wantedNames, presentNames []string
	for _, text := range wanted {
		s, _ := parseSignature(text) // the requirement has been validated
		if sort == "constructor" {
			s.name = has.of
		}
		all, wantedNames = append(all, s), append(wantedNames, s.name)
	}
	for _, actual := range present {
		presentNames = append(presentNames, actual.name)
	}
	for _, s := range all {
		namesakes := slices.DeleteFunc(slices.Clone(present), func(actual signature) bool { return actual.name != s.name })
		if len(namesakes) == 0 {
			hint := nearMiss(s.name, without(presentNames, wantedNames))
			miss := fmt.Sprintf("%s has no %s called %s%s", has.of, sort, s.name, hint)
			if s.String() != s.name {
				miss += ": declare " + s.String()
			}
			misses = append(misses, miss)
			continue
		}
		closest := slices.MinFunc(namesakes, func(a, b signature) int {
			return len(s.differences(a)) - len(s.differences(b))
		})
		if differences := s.differences(closest); len(differences) > 0 {
			misses = append(misses, fmt.Sprintf("%s has the %s %s, which %s", has.of, sort, closest, spell.And(differences)))
		}
	}
	return misses
}

// checkGetters knows a getter by what it does. Where the field itself is missing, the usual name will do.
func (cs *Classes) checkGetters(ancestry []*class, fields []string) (misses []string) {
	for _, name := range fields {
		field := cs.fieldOf(ancestry[0], reference{owner: ancestry[0].binaryName, name: name})
		isGetter := func(m *member) bool {
			if m.is(flagPrivate|flagSynthetic) || !strings.HasPrefix(m.descriptor, "()") || m.descriptor == "()V" {
				return false
			}
			hasUsualName := strings.EqualFold(m.name, "get"+name) || strings.EqualFold(m.name, "is"+name) || m.name == name
			if field == nil {
				return hasUsualName
			}
			readsIt := slices.ContainsFunc(m.code.reads, func(read reference) bool { return read.name == name })
			readsOnlyIt := readsIt && len(m.code.reads) == 1 && len(m.code.calls) == 0 && m.descriptor == "()"+field.descriptor
			return readsOnlyIt || hasUsualName && (readsIt || len(m.code.calls) > 0)
		}
		if !slices.ContainsFunc(ancestry, func(c *class) bool { return slices.ContainsFunc(c.methods, isGetter) }) {
			misses = append(misses, fmt.Sprintf("%s has no getter for %s: a method that is not private, takes nothing and "+
				"returns that field", ancestry[0].name, name))
		}
	}
	return misses
}

func checkPrivacy(ancestry []*class, r Requirement) (misses []string) {
	c := ancestry[0]
	var names []string
	nearest := map[string]*member{}
	for _, ancestor := range ancestry {
		for _, f := range ancestor.fields {
			if !f.is(flagSynthetic) && nearest[f.name] == nil {
				nearest[f.name], names = f, append(names, f.name)
			}
		}
	}
	var exposed []string
	for _, name := range r.PrivateFields {
		if f := nearest[name]; f == nil {
			misses = append(misses, c.name+" has no field called "+name+nearMiss(name, without(names, r.PrivateFields)))
		} else if !f.is(flagPrivate) {
			exposed = append(exposed, name)
		}
	}
	for _, f := range c.fields {
		isConstant := f.is(flagStatic) && f.is(flagFinal)
		isHidden, isCheckedAbove := f.is(flagPrivate|flagSynthetic), slices.Contains(r.PrivateFields, f.name)
		if r.AllFieldsPrivate && !isConstant && !isHidden && !isCheckedAbove {
			exposed = append(exposed, f.name)
		}
	}
	for _, name := range exposed[:min(len(exposed), 20)] {
		misses = append(misses, fmt.Sprintf("the field %s of %s is not private", name, c.name))
	}
	return misses
}

// without keeps a name that is required in its own right from being taken for a slip: getHp is no misspelt setHp.
func without(names, required []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(required, name) })
}
