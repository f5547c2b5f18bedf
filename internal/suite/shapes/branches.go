package shapes

import (
	"slices"
	"strings"
)

// Branches reports whether the shapes end in a menu whose questions depend on the answers, and a closing line. Only the
// program can then tell whether an input answers just what it asks.
func (s *Shapes) Branches() bool {
	n := len(s.parts)
	return n > 1 && s.parts[n-1].Line != nil && s.parts[n-2].Count == "" && s.parts[n-2].branches()
}

// branches reports whether one choice has forms with different numbers of lines.
func (p *part) branches() bool {
	answers := map[string]int{}
	for _, text := range p.Commands {
		choice, _, _ := strings.Cut(text, "\n")
		if other, isMet := answers[choice]; isMet && other != strings.Count(text, "\n") {
			return true
		}
		answers[choice] = strings.Count(text, "\n")
	}
	return false
}

// readMenu reads all the commands of a part that branches. Since a short form may be the start of a long one, it takes
// the longest whose numbers are in range, and after which the rest can be read. The places where that fails are dead.
func (r reader) readMenu(menu, closing *part, dead map[reader]bool) (items []item, after reader, ok bool) {
	if _, end, closes := r.peek(closing); closes && end.ended || dead[r] {
		return nil, r, !dead[r]
	}
	forms := slices.Clone(menu.forms)
	slices.SortStableFunc(forms, func(a, b *form) int { return b.lineEnds() - a.lineEnds() })
	for _, f := range forms {
		if it, next, fits := r.peek(&part{forms: []*form{f}}); fits && it.isInRange() {
			if items, after, ok = next.readMenu(menu, closing, dead); ok {
				return append([]item{it}, items...), after, true
			}
		}
	}
	dead[r] = true
	return nil, r, false
}

func (f *form) lineEnds() int { return strings.Count(strings.Join(f.texts, ""), "\n") }

func (it item) isInRange() bool {
	for i, own := range it.slots {
		if !own.isQuantity() {
			continue
		} else if units, _ := own.parse(it.values[i]); units < own.from || units > own.to {
			return false
		}
	}
	return true
}
