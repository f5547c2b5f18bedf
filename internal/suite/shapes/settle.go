package shapes

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/text/lazy"
	"example.com/umpire/internal/text/printable"
)

// Some things about a line show only beside the others of its section.

func (l *learner) settle(s *section) error {
	if settleFormulas(s) {
		return nil
	}
	keepFaultyRows(s)
	l.settleSubjects(s)
	if err := l.settleVerbs(s); err != nil {
		return err
	}
	l.settleProse(s)
	return nil
}

// settleVerbs gives all of a section's lines a verb, or none of them.
func (l *learner) settleVerbs(s *section) error {
	lines := s.all()
	isMarker := s.isSingle && every(lines, func(ln *line) bool { return ln.isBare() && ln.text == lines[0].text })
	hasVerbs := hasVerbs(lines) && !isTable(lines) || isMarker && len(s.lines) > 1
	for _, ln := range lines {
		if ln.verb = ""; hasVerbs {
			ln.verb = ln.firstWord()
		}
	}
	// A lone number among other lines is a choice from a menu or a count of them, and either way it cannot move.
	isLone := func(ln *line) bool { return ln.isAllNumbers() && len(ln.values()) == 1 }
	isOther := func(ln *line) bool { return !ln.isAllNumbers() }
	at := slices.IndexFunc(lines, isLone)
	if at >= 0 && !s.isSingle && slices.ContainsFunc(lines, isOther) && !l.areMoves(s) {
		return fmt.Errorf("in example %d, the line %s is a number alone among lines of other kinds, as in a "+
			"nested list, and what belongs to it cannot be told", lines[at].example+1, printable.Quote(lines[at].text))
	}
	return nil
}

// areMoves recognises a game whose moves are digits, among a few words such as "undo". Unlike the choices of a menu,
// the digits come more often than the words, and unlike its answers, they need no word before them.
func (l *learner) areMoves(s *section) bool {
	lines := s.all()
	isMove := func(ln *line) bool { return isDigit(ln.text) }
	isMoveOrWord := func(ln *line) bool { return isMove(ln) || l.isKnown(ln.text) && isLetters(ln.text) }
	startsWithAMove := func(own []*line) bool { return len(own) > 0 && isMove(own[0]) }
	return every(lines, isMoveOrWord) && 3*count(lines, isMove) > 2*len(lines) &&
		slices.ContainsFunc(s.lines, startsWithAMove) && !l.hasMap
}

// keepLongOpenings makes a line before the commands literal if it has many numbers, or percentages. Such a line
// describes a course or a tariff, and an example or two cannot show what ties its numbers together.
func (l *learner) keepLongOpenings(sections []*section) {
	const mostNumbers = 5
	for i, s := range sections {
		isNumber := func(a atom) bool { return a.kind == numberKind }
		isLong := func(ln *line) bool {
			return count(ln.atoms, isNumber) > mostNumbers || count(ln.atoms, isNumber) > 1 && sum(Numbers(ln.text)) == 100
		}
		isItsCount := func(h *header) bool { return h.isUsed && slices.Contains(s.all(), h.line) }
		hasACount := slices.ContainsFunc(l.headers, isItsCount)
		if s.isSingle && !hasACount && every(s.all(), isLong) && slices.ContainsFunc(sections[i:], (*section).hasCommands) {
			for _, ln := range s.all() {
				ln.atoms = []atom{{text: ln.text}}
			}
		}
	}
}

// findRosters makes a list of an opening line such as "Ann, Bob, Cy", whose names the later lines are about.
func (l *learner) findRosters(sections []*section) {
	for i, s := range sections {
		if !s.isSingle {
			continue
		}
		var later []string
		for _, other := range sections[i+1:] {
			for _, ln := range other.all() {
				later = append(later, texts(ln.values())...)
			}
		}
		isRoster := func(ln *line) bool {
			names := texts(ln.names())
			isPlain := len(names) > 1 && strings.HasSuffix(ln.text, strings.Join(names, ln.lastGap()))
			return isPlain && strings.Contains(ln.lastGap(), ",") && !slices.ContainsFunc(names, l.isKnown) &&
				2*count(names, func(name string) bool { return slices.Contains(later, name) }) > len(names)
		}
		if !every(s.all(), isRoster) {
			continue
		}
		for _, ln := range s.all() {
			run{ln, len(ln.atoms) - 2*len(ln.names()) + 1, len(ln.atoms), listKind, ln.lastGap()}.join()
		}
	}
}

// names returns the words of a line but for its verb.
func (ln *line) names() []atom {
	return slices.DeleteFunc(ln.values(), func(a atom) bool { return a.kind != wordKind || a.text == ln.verb })
}

// lastGap is what stands before the last of several atoms.
func (ln *line) lastGap() string { return ln.atoms[len(ln.atoms)-2].text }

func (ln *line) commas() int { return strings.Count(ln.text, ",") }

// keepFaultyRows makes the few rows of a table literal that have more or fewer fields than all the others. They are
// there to show an error, and their values are in the wrong columns.
func keepFaultyRows(s *section) {
	lines := s.all()
	if len(lines) == 0 {
		return
	}
	usual := slices.Sorted(slices.Values(each(lines, (*line).commas)))[len(lines)/2]
	isUsual := func(ln *line) bool { return ln.commas() == usual && len(ln.atoms) > 0 && ln.atoms[0].kind != wordKind }
	if usual < 2 || 5*count(lines, isUsual) < 4*len(lines) {
		return
	}
	for _, ln := range lines {
		if ln.commas() != usual {
			ln.atoms = []atom{{text: ln.text}}
		}
	}
}

// isTable recognises rows in which a known word, such as a category, is only one more column: those of CSV, and those
// that are all alike and have it after two other values, or as a letter after one, and those that all have it
// after four or more, as a throw of dice has its category.
func isTable(lines []*line) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), func(ln *line) bool { return len(ln.values()) == 0 })
	isCSV := func(ln *line) bool {
		return ln.commas() > 1 && ln.commas() == lines[0].commas() && ln.atoms[0].kind != wordKind
	}
	isRow := func(ln *line) bool {
		isLate := ln.placeOfVerb() >= 4 || ln.placeOfVerb() == 2 && len(ln.firstWord()) == 1
		followsDice := ln.placeOfVerb() >= 8 && ln.placeOfVerb() == lines[0].placeOfVerb()
		return isLate && ln.skeleton() == lines[0].skeleton() || followsDice
	}
	return every(lines, isCSV) || every(lines, isRow)
}

var operator = lazy.Pattern(` [-+*/]$`)

// settleFormulas reports whether a section is postfix formulas, such as "3 4 + 2 *". Only their numbers may vary.
func settleFormulas(s *section) bool {
	lines := s.all()
	endings := distinct(each(lines, func(ln *line) string { return operator().FindString(ln.text) }))
	if len(endings) < 3 || 3*count(lines, func(ln *line) bool { return operator().MatchString(ln.text) }) < len(lines) {
		return false
	}
	for _, ln := range lines {
		var atoms []atom
		for word := range strings.SplitSeq(ln.text, " ") {
			if atoms = append(atoms, atom{text: " "}, atom{text: word}); wholeNumber().MatchString(word) {
				atoms[len(atoms)-1].kind = numberKind
			}
		}
		ln.atoms = joinLiterals(atoms[1:])
		ln.verb = ln.skeleton() // so that its numbers are not compared with those of other formulas, and make no list
	}
	return true
}

// settleProse makes each line a list of words, with their punctuation, if the section is sentences, or rows of moves
// such as "R8 U5 L5".
func (l *learner) settleProse(s *section) {
	lines := s.all()
	text := strings.Join(each(lines, func(ln *line) string { return ln.text }), " ")
	all := strings.Fields(text)
	isWords := func(ln *line) bool { return ln.signature() == wordKind }
	isProse := every(lines, isWords) && len(all) >= 4*len(lines) && strings.ContainsAny(text, ".!?")
	areMoves := len(all) > 2*len(lines) && 4*count(all, l.isLetterAndNumber) > 3*len(all)
	if !isProse && !areMoves {
		return
	}
	for _, ln := range lines {
		if ln.verb = ""; ln.text == "" {
			continue
		}
		words := each(strings.Fields(ln.text), func(word string) atom { return atom{kind: wordKind, text: word} })
		ln.atoms = []atom{{kind: listKind, text: ln.text, elements: words, between: " "}}
	}
}
