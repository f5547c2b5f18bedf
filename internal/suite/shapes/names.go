package shapes

import (
	"slices"
	"strings"
)

// findPools puts together the columns that hold the same thing: the same names, or readings of the same clock.
func (l *learner) findPools() {
	for _, c := range l.columns {
		c.pool = []*column{c}
	}
	// A number before the verb that never goes back is no id, even if it starts as ids do.
	l.findClocks(func(c *column) bool { return c.verb != "" && c.uses[0].atom == 0 })
	for i, c := range l.columns {
		for _, earlier := range l.columns[:i] {
			isTaken := c.isClock || earlier.isClock || slices.Contains(c.pool, earlier)
			if c.kind != earlier.kind || isTaken || !l.holdTheSame(earlier, c) {
				continue
			}
			pool := slices.Concat(earlier.pool, c.pool)
			for _, member := range pool {
				member.pool = pool
			}
		}
	}
	l.findClocks(func(*column) bool { return true })
}

func (l *learner) holdTheSame(earlier, c *column) bool {
	isOwn := func(text string) bool { return !slices.Contains(earlier.texts(), text) }
	shared := slices.DeleteFunc(distinct(c.texts()), isOwn)
	if c.kind == wordKind {
		// The letters of a grid are not those of the moves.
		isRow := func(c *column) bool { return c.lists != nil && c.lists[0].between == "" }
		areSeats := every(slices.Concat(c.texts(), earlier.texts()), l.isLetterAndNumber)
		areCards := every(slices.Concat(c.texts(), earlier.texts()), card().MatchString)
		return (len(shared) > 0 || areSeats || areCards) && !isRow(c) && !isRow(earlier)
	}
	// Amounts may well be equal by chance, so most of the numbers must have come before, in what looks like an id.
	cameBefore := func(u use) bool {
		uses := l.uses[u.line.example]
		isSame := func(other use) bool { return other.column == earlier && other.text == u.text }
		return slices.ContainsFunc(uses[:slices.Index(uses, u)], isSame)
	}
	isLong := every(shared, func(text string) bool { return len(text) > 2 && !strings.HasSuffix(text, "0") })
	known := count(c.uses, cameBefore)
	switch {
	case c.kind != numberKind || c.lists != nil:
		return false
	case couldBeIDs(earlier) && hasTheIDsOf(c, earlier.pool), couldBeIDs(c) && hasTheIDsOf(earlier, c.pool):
		return true
	case c.verb != "" && c.verb == earlier.verb && c.section == earlier.section && c.place == earlier.place:
		// The same question of a menu, where the answer is refused.
		widths := distinct(each(slices.Concat(c.texts(), earlier.texts()), func(text string) int { return len(text) }))
		return couldBeIDs(earlier) && len(widths) == 1 && widths[0] > 3
	case c.place > 1 || 2*known < len(c.uses):
		return false
	case isLong:
		return couldBeIDs(earlier)
	}
	areSerial := 4*known >= 3*len(c.uses) && isSerial(earlier) && c.verb != ""
	return looksLikeIDs(earlier) && len(shared) > 1 && (l.isBeforeName(earlier) || areSerial)
}

// hasTheIDsOf reports whether most of a column's numbers are those of a pool, and too long and odd for that to be
// chance.
func hasTheIDsOf(c *column, pool []*column) bool {
	own, known := distinct(c.texts()), textsOf(pool)
	shared := slices.DeleteFunc(slices.Clone(own), func(text string) bool {
		return !slices.Contains(known, text) || len(text) < 3 || strings.HasSuffix(text, "00")
	})
	isOdd := func(text string) bool { return !strings.HasSuffix(text, "0") }
	// Those that a program hands out, such as 1001 and 1002, differ only in their last digit.
	stem := func(text string) string { return text[:len(text)-1] }
	areInARow := len(distinct(each(slices.Concat(own, known), stem))) == 1
	return (len(shared) > 1 && 2*len(shared) > len(own) || areInARow) && slices.ContainsFunc(shared, isOdd)
}

// couldBeIDs reports whether a column is whole numbers that come first in their lines, or just after the date.
func couldBeIDs(c *column) bool {
	isFirst := c.place == 0 || c.place == 1 && c.uses[0].line.atoms[0].kind == dateKind
	return c.kind == numberKind && isFirst && c.lists == nil && !c.section.isSingle && len(c.uses) > 1 &&
		!strings.ContainsAny(strings.Join(c.texts(), ""), "-.")
}

// looksLikeIDs also asks that they seldom repeat.
func looksLikeIDs(c *column) bool {
	seen := distinct(each(c.uses, func(u use) use { return use{text: u.text, atom: u.line.example} }))
	return couldBeIDs(c) && 4*len(seen) >= 3*len(c.uses)
}

func (l *learner) isBeforeName(c *column) bool {
	uses := l.usesIn(c.uses[0].line)
	return len(uses) > 1 && uses[1].kind == wordKind && !l.isKnown(uses[1].text)
}

// isSerial reports whether the numbers of a column include 1 and 2.
func isSerial(c *column) bool {
	return slices.Contains(c.texts(), "1") && slices.Contains(c.texts(), "2")
}

// isIdentifier reports whether the numbers of a column only name things.
func (l *learner) isIdentifier(c *column) bool {
	if c.kind != numberKind || c.isClock {
		return false
	}
	widths := distinct(each(c.texts(), func(text string) int { return len(text) }))
	return len(c.pool) > 1 || looksLikeIDs(c) && l.isBeforeName(c) && len(c.uses) > 2 && len(widths) == 1 && widths[0] > 2
}

// usesOf returns the uses of a pool in each example.
func (l *learner) usesOf(pool []*column) [][]use {
	return each(l.uses, func(uses []use) []use {
		return slices.DeleteFunc(slices.Clone(uses), func(u use) bool { return !slices.Contains(pool, u.column) })
	})
}

// endingWords start the verbs after which a name is likely to be gone.
const endingWords = "remove del close exit leave cancel drop depart out unpark retire fire kill discard release " +
	"checkout check_out finish complete done"

// learnWords tells keywords from names, and learns where a name is made and where it ends.
func (l *learner) learnWords(pool []*column) *field {
	uses := l.usesOf(pool)
	f := &field{Kind: wordKind, Values: distinct(each(slices.Concat(uses...), func(u use) string { return u.text }))}
	fresh, first := countFresh(uses), pool[0]
	isKeyword := 2*count(f.Values, l.isKnown) >= len(f.Values) || areOfAClosedSet(f.Values) ||
		l.hasPlurals && every(f.Values, isPlural) || first.lists != nil && len(pool) == 1
	// What nothing refers to is a name only where it heads its line, or never repeats.
	isRemark := len(pool) == 1 && (first.section.isSingle || fresh[first] < len(first.uses) && !l.headsLine(first) ||
		len(first.uses) < 4 && !l.headsLine(first))
	if isKeyword || isRemark || len(f.Values) == 1 && !l.isLoneName(pool) {
		return f
	}
	f.Kind = nameKind
	for _, c := range pool {
		if c == first || l.makesNames(c, uses, fresh[c]) {
			c.role = newRole
		} else if startsWithAny(c.verb, endingWords) && l.isOnlyName(c) && !isUsedAgain(c, uses) {
			c.role = lastRole
		}
	}
	f.learnLiberties(uses)
	// Where both names of a line may be new, as in the result of a match, no line makes a name.
	if len(pool) > 1 && fresh[pool[1]] > 0 && pool[1].section == first.section && pool[1].verb == first.verb {
		f.Repeated = true
	}
	// Nor does any where the program numbers things.
	u, handsOut := first.uses[0], l.hints.HandsOut
	if handsOut != nil && strings.ContainsAny(u.text, "0123456789") && handsOut(u.line.example, u.text) {
		f.Repeated, f.Unknown = true, true
	}
	f.Values = l.moreLike(f.Values)
	return f
}

// makesNames goes by how many of a column's values are fresh.
func (l *learner) makesNames(c *column, uses [][]use, fresh int) bool {
	opens := slices.ContainsFunc(uses, func(example []use) bool { return len(example) > 0 && example[0].column == c })
	setsUp := c.section.isSingle && !c.section.isLast
	return 2*fresh > len(c.uses) && l.isReferredTo(c, uses) || opens && 2*fresh >= len(c.uses) ||
		setsUp && fresh == len(c.uses)
}

// areOfAClosedSet reports whether words are of a kind that a task lists in full, though a solution need not.
func areOfAClosedSet(words []string) bool {
	return len(words) > 1 && slices.ContainsFunc([]string{
		weekdays,
		"jan feb mar apr may jun jul aug sep oct nov dec january february march april june july august september " +
			"october november december",
		"north south east west up down left right", "hearts diamonds clubs spades", "yes no true false on off",
		"low medium normal high urgent small large", "morning afternoon evening night",
	}, func(set string) bool { return every(words, func(word string) bool { return isAmong(word, set) }) })
}

// countFresh counts how often each column has a value that is new to its example.
func countFresh(uses [][]use) map[*column]int {
	fresh := map[*column]int{}
	for _, example := range uses {
		for i, u := range example {
			if !slices.ContainsFunc(example[:i], func(o use) bool { return o.text == u.text }) {
				fresh[u.column]++
			}
		}
	}
	return fresh
}

const connectors = "to from at on in into for by of with and"

// isLoneName tells the only name in the examples from a key, a unit or a word such as "to", which the program skips.
func (l *learner) isLoneName(pool []*column) bool {
	u := pool[0].uses[0]
	isKey := strings.HasPrefix(u.line.text, u.text+"=")
	uses := l.usesIn(u.line)
	isUnit := uses[max(0, slices.Index(uses, u)-1)].kind == numberKind
	return len(pool) > 1 && !isKey && !isUnit && !isAmong(u.text, connectors)
}

func (l *learner) headsLine(c *column) bool {
	uses := l.usesIn(c.uses[0].line)
	return uses[slices.IndexFunc(uses, func(u use) bool { return u.kind == c.kind })].column == c
}

func (l *learner) isOnlyName(c *column) bool {
	return count(l.usesIn(c.uses[0].line), func(u use) bool { return u.kind == wordKind && u.column != c }) == 0
}

// isReferredTo tells a column that makes names from one that mostly shows the answer to unknown ones.
func (l *learner) isReferredTo(c *column, uses [][]use) bool {
	return slices.ContainsFunc(c.uses, func(u use) bool {
		same := slices.DeleteFunc(slices.Clone(uses[u.line.example]), func(o use) bool { return o.text != u.text })
		return same[0] == u && len(same) > 1
	}) || len(c.uses) > 2 && len(distinct(c.texts())) == len(c.uses)
}

// isUsedAgain reports whether a name comes after its use in a column, other than to be made anew.
func isUsedAgain(c *column, uses [][]use) bool {
	return slices.ContainsFunc(c.uses, func(u use) bool {
		example := uses[u.line.example]
		later := example[slices.Index(example, u)+1:]
		at := slices.IndexFunc(later, func(o use) bool { return o.text == u.text })
		return at >= 0 && later[at].role != newRole && later[at].column != c
	})
}

// learnLiberties allows what the examples do, by trying which of the rules they keep.
func (f *field) learnLiberties(uses [][]use) {
	keeps := func() bool {
		return every(uses, func(example []use) bool {
			h, previous := new(Shapes).newHistory(), (*line)(nil)
			return every(example, func(u use) bool {
				if u.line != previous {
					h.named, previous = nil, u.line
				}
				return h.acceptName(slot{field: f, role: u.role}, u.text)
			})
		})
	}
	f.Unknown, f.Repeated, f.Twice = true, true, true
	for _, liberty := range []*bool{&f.Unknown, &f.Repeated, &f.Twice} {
		*liberty = false
		*liberty = !keeps()
	}
}
