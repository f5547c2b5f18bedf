package shapes

import (
	"slices"
	"strings"
)

// IgnoringCase returns a copy of the shapes in which a name may come in any case, if the program knows it again in
// another, and minds a different name. The examples must have both capitals and small letters in that field: where they
// do not, a program that evens out the case may only be careful.
func (s *Shapes) IgnoringCase(examples []string, react func(example int, changed string) Reaction) *Shapes {
	minds, ignores := map[*field]bool{}, map[*field]bool{}
	for e, example := range examples {
		all, _ := s.parse(example)
		s.eachName(all, func(at place, name *string, live []string) {
			f, own := at.form.slots[at.slot].field, *name
			letters, spare := strings.Join(f.Values, ""), f.spareName(example)
			if minds[f] || !slices.Contains(live, own) || spare == "" || isUpper(letters) || letters == strings.ToLower(letters) {
				return
			}
			if *name = strings.ToLower(own); *name == own {
				*name = strings.ToUpper(own)
			}
			if *name != own {
				minds[f] = react(e, s.join(all)) != Reaction{}
				*name = spare
				ignores[f] = ignores[f] || react(e, s.join(all)) != Reaction{}
			}
			*name = own
		})
	}
	allowing := s.changed(func(changed *Shapes) {
		for name, f := range s.fields {
			changed.fields[name].AnyCase = ignores[f] && !minds[f]
		}
	})
	if !every(examples, allowing.IsFair) { // one makes a name again, in another case
		return s
	}
	return allowing
}
