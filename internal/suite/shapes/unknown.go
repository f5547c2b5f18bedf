package shapes

import (
	"slices"
	"strings"
)

// A place is one slot of one form.
type place struct {
	form *form
	slot int
}

// A Reaction is what a program does when one name of an example is changed: the kind of the first line that is then of
// another kind, before and after. Both are empty if there is no such line.
type Reaction struct {
	Before, After string
	IsStrange     bool // the program fails, or that line is of a kind that no example prints
}

// Insisting returns a copy of the shapes in which a name must exist wherever the examples never have an unknown one,
// unless the program answers one there as it does where they have. To find that out, it gives react the examples with
// one name changed.
func (s *Shapes) Insisting(examples []string, react func(example int, changed string) Reaction) *Shapes {
	isShown, toUnknown, isComplaint := map[place]bool{}, map[place][]Reaction{}, map[string]bool{}
	for e, example := range examples {
		all, _ := s.parse(example)
		s.eachName(all, func(at place, name *string, live []string) {
			in, own := at.form.slots[at.slot], *name
			if in.role == newRole || !in.mayBeUnknown() {
				return
			}
			spare, exists := in.spareName(example), in.indexOf(live, own) >= 0
			if isShown[at] = isShown[at] || !exists; exists && spare != "" {
				*name = spare
				toUnknown[at] = append(toUnknown[at], react(e, s.join(all)))
			} else if !exists && len(live) > 0 {
				*name = live[len(live)-1]
				isComplaint[react(e, s.join(all)).Before] = true
			}
			*name = own
		})
	}
	for at, reactions := range toUnknown {
		for _, r := range reactions {
			isComplaint[r.After] = isComplaint[r.After] || isShown[at]
		}
	}
	return s.requiring(func(at place) bool {
		complains := func(r Reaction) bool { return r.After != "" && isComplaint[r.After] }
		isStrange := func(r Reaction) bool { return r.IsStrange }
		return toUnknown[at] != nil && !isShown[at] &&
			(slices.ContainsFunc(toUnknown[at], isStrange) || !slices.ContainsFunc(toUnknown[at], complains))
	})
}

// requiring returns a copy of the shapes in which a name must exist at some places.
func (s *Shapes) requiring(mustExist func(place) bool) *Shapes {
	return s.changed(func(changed *Shapes) {
		for i, p := range s.parts {
			texts := p.written()
			for j, text := range texts {
				at := place{p.forms[j], -1}
				texts[j] = placeholder().ReplaceAllStringFunc(text, func(found string) string {
					if found == "{{" {
						return found
					} else if at.slot++; mustExist(at) {
						return strings.TrimSuffix(found, "}") + "!}"
					}
					return found
				})
			}
			changed.parts[i].setForms(texts, p.isSingle())
		}
	})
}

// spareName returns one that an example does not have, or "".
func (f *field) spareName(example string) string {
	for _, name := range f.Values {
		if !strings.Contains(strings.ToLower(example), strings.ToLower(name)) {
			return name
		}
	}
	return ""
}

// eachName visits the names of an input, each with those that exist by then.
func (s *Shapes) eachName(all parsed, visit func(at place, name *string, live []string)) {
	h := s.newHistory()
	for i, items := range all {
		for _, it := range items {
			for j, own := range it.slots {
				if own.Kind == nameKind {
					visit(place{it.form, j}, &it.values[j], h.live[own.field])
				}
				h.acceptValue(own, it.values[j])
			}
			h.finish(s.parts[i], it.verb)
		}
	}
}
