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

// Insisting returns a copy of the shapes in which a name must exist wherever the examples never have an unknown one,
// unless the program copes with one there. To find that out, it gives copes the examples with one name changed.
func (s *Shapes) Insisting(examples []string, copes func(example int, changed string) bool) *Shapes {
	isShown, fails := map[place]bool{}, map[place]bool{}
	for e, example := range examples {
		all, _ := s.parse(example)
		s.eachReference(all, func(at place, name *string, exists bool) {
			values, own := at.form.slots[at.slot].Values, *name
			spare := slices.IndexFunc(values, func(value string) bool { return !strings.Contains(example, value) })
			if isShown[at] = isShown[at] || !exists; exists && !fails[at] && spare >= 0 {
				*name = values[spare]
				fails[at] = !copes(e, s.join(all))
				*name = own
			}
		})
	}
	return s.changed(func(changed *Shapes) {
		for i, p := range s.parts {
			changed.parts[i].Commands = slices.Clone(p.Commands)
			for j, text := range p.Commands {
				at := place{p.forms[j], -1}
				changed.parts[i].Commands[j] = placeholder().ReplaceAllStringFunc(text, func(found string) string {
					if found == "{{" {
						return found
					} else if at.slot++; fails[at] && !isShown[at] {
						return strings.TrimSuffix(found, "}") + "!}"
					}
					return found
				})
			}
		}
	})
}

// eachReference visits the names of an input that could have been unknown ones.
func (s *Shapes) eachReference(all parsed, visit func(at place, name *string, exists bool)) {
	h := s.newHistory()
	for i, items := range all {
		for _, it := range items {
			for j, own := range it.slots {
				if own.Kind == nameKind && own.role != newRole && own.mayBeUnknown() {
					visit(place{it.form, j}, &it.values[j], slices.Contains(h.live[own.field], it.values[j]))
				}
				h.acceptValue(own, it.values[j])
			}
			h.finish(s.parts[i], it.verb)
		}
	}
}
