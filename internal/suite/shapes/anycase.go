package shapes

import (
	"slices"
	"strings"
)

// IgnoringCase returns a copy of the shapes in which a name may come in any case, if the program knows it again in
// another case, but not once it is another name. A field whose names are all in capitals, or all in small letters,
// stays as it is: its task may promise that, and the program may only be careful.
func (s *Shapes) IgnoringCase(examples []string, react func(example int, changed string) Reaction) *Shapes {
	const mostTries = 6 // at one place
	minds, ignores, tries := map[*field]bool{}, map[*field]bool{}, map[place]int{}
	for e, example := range examples {
		all, _ := s.parse(example)
		s.eachName(all, func(at place, name *string, live []string) {
			f, own := at.form.slots[at.slot].field, *name
			letters := strings.Join(f.Values, "")
			isOneCase := isUpper(letters) || letters == strings.ToLower(letters)
			if minds[f] || isOneCase || tries[at] == mostTries || !slices.Contains(live, own) {
				return
			}
			tries[at]++
			spare := f.spareName(example)
			if *name = strings.ToLower(own); *name == own {
				*name = strings.ToUpper(own)
			}
			if *name != own && spare != "" {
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
