package shapes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A column is one place in the lines of one verb, with all the values that the examples have there.
type column struct {
	section *section
	verb    string
	place   int    // among the line's values
	kind    string // of its atoms
	uses    []use
	lists   []atom // if it holds lists, whose elements its uses are

	pool    []*column // those that share its values, itself included
	name    string    // of its field
	isClock bool
	role    string
	list    string // the name of its list's field
}

// A use is one value in an example.
type use struct {
	*column
	line *line
	atom int
	text string
}

func (c *column) texts() []string { return each(c.uses, func(u use) string { return u.text }) }

// isFixed reports whether it only ever holds one word, as the heading of a table or a key does.
func (c *column) isFixed() bool {
	isPlain := func(member *column) bool { return member.lists == nil && member.role == "" }
	return c.kind == wordKind && len(distinct(textsOf(c.pool))) == 1 && every(c.pool, isPlain)
}

func (c *column) placeholder() string {
	if c.list != "" {
		return c.list
	}
	return strings.TrimSpace(c.role + " " + c.name)
}

// findColumns makes the verbs literal, and sorts all other values into columns.
func (l *learner) findColumns(sections []*section) {
	l.uses = make([][]use, len(sections[0].lines))
	byKey := map[string]*column{}
	for i, s := range sections {
		compound := l.compoundVerbs(s)
		for _, ln := range s.all() {
			verb, place := l.fixVerb(ln, compound[ln.verb]), 0
			for at, a := range ln.atoms {
				if a.kind == "" || isAmong(a.text, "all everyone everybody everything") && l.isKnown(a.text) { // it is no name
					continue
				} else if a.isFixed {
					place++
					continue
				}
				values := a.singleValues()
				owner := verb
				if strings.HasSuffix(ln.lead(at), "=") {
					owner = ln.verb // a key means the same after "car add" as after "car sell"
				}
				key := fmt.Sprintln(i, owner, ln.placeOf(at, place), a.kind, values[0].kind, l.variantOf(ln, verb, a))
				if byKey[key] == nil {
					byKey[key] = &column{section: s, verb: ln.verb, place: place, kind: values[0].kind}
					l.columns = append(l.columns, byKey[key])
				}
				c := byKey[key]
				if place++; a.kind == listKind {
					c.lists = append(c.lists, a)
				}
				uses := each(values, func(value atom) use { return use{c, ln, at, value.text} })
				c.uses, l.uses[ln.example] = append(c.uses, uses...), append(l.uses[ln.example], uses...)
			}
		}
	}
}

// variantOf tells apart the lines of one verb whose values at one place need not be of one field.
func (l *learner) variantOf(ln *line, verb string, a atom) string {
	if verb != "" {
		return strconv.Itoa(strings.Count(ln.text, "\n")) // an answer that is refused ends the questions, or adds one
	} else if a.kind == wordKind && l.isKnown(a.text) && weekdayOf(a.text) < 0 {
		return ln.kinds() // a keyword may decide what follows it
	}
	return ""
}

// singleValues returns a list's elements, or else the atom itself.
func (a atom) singleValues() []atom {
	if a.kind == listKind {
		return a.elements
	}
	return []atom{a}
}

func (l *learner) usesIn(ln *line) []use {
	return slices.DeleteFunc(slices.Clone(l.uses[ln.example]), func(u use) bool { return u.line != ln })
}

func (l *learner) namesIn(ln *line) (names []use) {
	for _, u := range l.usesIn(ln) {
		if l.shapes.fields[u.name].Kind == nameKind {
			names = append(names, u)
		}
	}
	return names
}

func (l *learner) columnAt(ln *line, atom int) *column {
	for _, u := range l.usesIn(ln) {
		if u.atom == atom {
			return u.column
		}
	}
	return nil
}

// headerColumn counts from the end of the line, since its verb is no longer among its values.
func (l *learner) headerColumn(h *header) *column {
	uses := l.usesIn(h.line)
	if at := len(uses) - h.fromEnd; at >= 0 && at < len(uses) {
		return uses[at].column
	}
	return &column{}
}

// add gives a field a name of its own.
func (l *learner) add(stem string, f *field) (name string) {
	for n := 1; name == "" || l.shapes.fields[name] != nil; n++ {
		name = stem + strconv.Itoa(n)
	}
	l.shapes.fields[name] = f
	return name
}

func (l *learner) learnFields(sections []*section) {
	l.findPools()
	for _, c := range l.columns {
		if c.name != "" {
			continue
		}
		var f *field
		if l.areReadings(c.pool) {
			for _, member := range c.pool {
				member.kind = numberKind
			}
		}
		if c.kind == wordKind || l.isIdentifier(c) {
			f = l.learnWords(c.pool)
		} else {
			f = l.learnQuantity(c.pool)
		}
		stem := f.Kind
		if c.isFixed() {
			stem = "fixed" // it will be literal text, and should leave no gap in the numbering
		}
		name := l.add(stem, f)
		for _, other := range c.pool {
			other.name = name
		}
	}
	for _, s := range sections {
		if s.count != nil {
			l.widenCount(s)
		}
	}
	for _, c := range l.columns {
		if c.lists != nil {
			c.list = l.add(listKind, l.learnList(c))
		}
	}
	l.shareZeros()
	l.learnRules()
}

// most is how many lines a section may have, given the most that an example has.
func (s *section) most(shown int) int {
	if s.isLast {
		return max(10, shown*3/2)
	}
	return max(6, shown*3/2) // a table of the things that the commands are about, which a task is likelier to keep small
}

// widenCount lets a count go down to 1, and a run of commands be half as long again as those of the examples.
func (l *learner) widenCount(s *section) {
	if f := l.shapes.fields[l.headerColumn(s.count).name]; f != nil && !l.isGrid(s) {
		f.From = strconv.Itoa(min(1, slices.Min(s.count.values)))
		f.To = strconv.Itoa(s.most(slices.Max(s.count.values)))
	} else if f != nil {
		f.From = strconv.Itoa(min(smallestSize, slices.Min(s.count.values)))
	}
}

func (l *learner) learnList(c *column) *field {
	f := &field{Kind: listKind, Of: c.placeholder(), Between: c.lists[0].between}
	f.Distinct = l.shapes.fields[c.name].Twice &&
		every(c.lists, func(list atom) bool { return areDistinct(texts(list.elements)) })
	lines := distinct(each(c.uses, func(u use) *line { return u.line }))
	lengths := each(c.lists, func(list atom) int { return len(list.elements) })
	// Its length may be the latest value of a number before it.
	for _, other := range slices.Backward(l.columns[:slices.Index(l.columns, c)]) {
		says := func(ln *line) bool {
			earlier := l.latestBefore(c.uses[slices.IndexFunc(c.uses, func(u use) bool { return u.line == ln })], other.name)
			return earlier == strconv.Itoa(lengths[slices.Index(lines, ln)])
		}
		countsLines := slices.ContainsFunc(l.headers, func(h *header) bool { return h.isUsed && l.headerColumn(h) == other })
		isSquare := countsLines && l.isGrid(c.section)
		isNumber := other.lists == nil && l.shapes.fields[other.name].Kind == numberKind
		if isNumber && every(lines, says) && (!countsLines || isSquare) {
			shortest := 1
			if f.Count = other.name; l.isGrid(c.section) {
				shortest = smallestSize
			}
			l.shapes.fields[f.Count].From = strconv.Itoa(min(shortest, slices.Min(lengths)))
			return f
		}
	}
	if f.Length = []int{slices.Min(lengths), slices.Max(lengths)}; f.Between == "" && !l.isGrid(c.section) {
		f.Length = []int{1, min(longest, 2*f.Length[1])} // moves
	}
	return f
}

// latestBefore returns the value that a field had last before a use, or "".
func (l *learner) latestBefore(u use, field string) (text string) {
	for _, earlier := range l.uses[u.line.example] {
		if earlier == u {
			break
		} else if earlier.name == field {
			text = earlier.text
		}
	}
	return text
}
