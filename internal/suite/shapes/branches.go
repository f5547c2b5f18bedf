package shapes

import (
	"slices"
	"strings"
)

// Branches reports whether the shapes end in a menu whose questions depend on the answers, and a closing line. Only the
// program can then tell whether an input answers just what it asks.
func (s *Shapes) Branches() bool { return s.menu != nil }

// findMenu returns the forms of such a menu, the longest first, or nil if there is none.
func (s *Shapes) findMenu() []*form {
	n := len(s.parts)
	if n < 2 || s.parts[n-1].Line == nil || s.parts[n-2].Count != "" || !branches(s.parts[n-2].Commands) {
		return nil
	}
	longer := func(a, b *form) int { return b.lineEnds() - a.lineEnds() }
	return slices.SortedStableFunc(slices.Values(s.parts[n-2].forms), longer)
}

func (f *form) lineEnds() int { return strings.Count(strings.Join(f.texts, ""), "\n") }

// branches reports whether one choice starts commands with different numbers of lines.
func branches(commands []string) bool {
	answers := map[string]int{}
	for _, text := range commands {
		choice, _, _ := strings.Cut(text, "\n")
		if other, isMet := answers[choice]; isMet && other != strings.Count(text, "\n") {
			return true
		}
		answers[choice] = strings.Count(text, "\n")
	}
	return false
}

// readMenu reads all the commands of a menu that branches. Since a short form may be the start of a long one, it takes
// the longest whose numbers are in range, and after which the rest can be read. The places where that fails are dead.
func (r reader) readMenu(menu []*form, closing *part, dead map[reader]bool) (items []item, after reader, ok bool) {
	if _, end, closes := r.peek(closing.forms...); closes && end.ended || dead[r] {
		return nil, r, !dead[r]
	}
	for _, f := range menu {
		if it, next, fits := r.peek(f); fits && it.holds(isInRange) {
			if items, after, ok = next.readMenu(menu, closing, dead); ok {
				return append([]item{it}, items...), after, true
			}
		}
	}
	dead[r] = true
	return nil, r, false
}

func isInRange(f *field, value string) bool {
	if !f.isQuantity() {
		return true
	}
	units, _ := f.parse(value)
	return f.from <= units && units <= f.to
}
