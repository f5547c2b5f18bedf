package shapes

import (
	"slices"
	"strconv"
	"strings"
)

// A section is what becomes a part: its lines in each example.
type section struct {
	lines    [][]*line
	isSingle bool
	isLast   bool // but for a closing line
	setsUp   bool // it lists the things that the later lines are about
	count    *header
}

func (s *section) all() []*line { return slices.Concat(s.lines...) }

func (s *section) hasCommands() bool { return !s.isSingle && hasVerbs(s.all()) }

// A header is a whole number on a single line, which may say how many lines follow, or how long they are.
type header struct {
	line    *line // in the first example
	fromEnd int   // its place among the values
	values  []int // in each example
	isUsed  bool
}

func isAmong(word, words string) bool {
	return slices.Contains(strings.Fields(words), strings.ToLower(word))
}

// findSections cuts all the examples at once, from the top, so that they get the same parts.
func (l *learner) findSections(rest [][]*line) (sections []*section) {
	closing := takeClosing(rest)
	markHeadings(rest)
	markPivots(rest)
	for slices.ContainsFunc(rest, func(lines []*line) bool { return len(lines) > 0 }) {
		s := &section{count: findCount(l.headers, rest)}
		lengths := slices.Repeat([]int{1}, len(rest))
		if s.count != nil {
			lengths, s.count.isUsed = s.count.values, true
		} else if s.isSingle = isSingle(rest, sections) || l.isOpening(rest, sections); s.isSingle {
			l.headers = append(headersOf(rest), l.headers...)
		} else {
			lengths = runLengths(rest)
		}
		for e, n := range lengths {
			s.lines, rest[e] = append(s.lines, rest[e][:n]), rest[e][n:]
		}
		sections = append(sections, s)
	}
	if len(sections) > 0 {
		sections[len(sections)-1].isLast = true
		for _, s := range sections[:len(sections)-1] {
			s.setsUp = len(verbsOf(s.all())) == 1
		}
	}
	if closing != nil {
		sections = append(sections, closing)
	}
	return sections
}

func (ln *line) isSum() bool {
	return ln.isAllNumbers() && (strings.ContainsAny(ln.text, "+*/") || strings.Contains(ln.text, " - "))
}

// headersOf returns the whole numbers of the examples' next line, unless that is a sum or a row of data.
func headersOf(rest [][]*line) (headers []*header) {
	if first := rest[0][0]; first.isSum() || len(first.values()) > 3 && len(rest) == 1 {
		return nil
	}
	for i := range rest[0][0].values() {
		h := &header{line: rest[0][0], fromEnd: len(rest[0][0].values()) - i}
		for _, lines := range rest {
			if values := lines[0].values(); len(values) == len(h.line.values()) {
				if n, err := strconv.Atoi(values[i].text); err == nil && n >= 0 {
					h.values = append(h.values, n)
				}
			}
		}
		if len(h.values) == len(rest) {
			headers = append(headers, h)
		}
	}
	return headers
}

// findCount returns the header that says how many lines come next in every example.
func findCount(headers []*header, rest [][]*line) *header {
	isHeading := func(ln *line) bool { return ln.isHeading }
	for _, h := range headers {
		fits := !h.isUsed && slices.Max(h.values) > 1
		for e, lines := range rest {
			n := h.values[e]
			countsTheRest := func(other *header) bool { return other != h && other.values[e] == len(lines)-n }
			fits = fits && n <= len(lines) && !slices.ContainsFunc(lines[:n], isHeading) &&
				(isBlock(lines, n) || slices.ContainsFunc(headers, countsTheRest) && !shareAVerb(lines[:n], lines[n:]))
		}
		if fits {
			return h
		}
	}
	return nil
}

func shareAVerb(lines, others []*line) bool {
	return slices.ContainsFunc(lines, func(ln *line) bool {
		return ln.verb != "" && slices.ContainsFunc(others, func(other *line) bool { return other.verb == ln.verb })
	})
}

// isBlock reports whether something else begins after the first n lines.
func isBlock(lines []*line, n int) bool {
	if n == len(lines) || n == 0 {
		return true
	}
	block, next := lines[:n], lines[n]
	standsOut := func(kind func(*line) string) bool {
		return len(distinct(each(block, kind))) == 1 && kind(next) != kind(block[0])
	}
	isNew := !slices.Contains(each(block, (*line).skeleton), next.skeleton())
	if hasVerbs(block) {
		return isNew && (next.isAllNumbers() || isMarker(next))
	}
	hasVerb := func(ln *line) bool { return ln.verb != "" }
	if !slices.ContainsFunc(block, hasVerb) && every(lines[n:], hasVerb) {
		return true
	}
	skeletons := each(block, (*line).skeleton)
	areAllNew := every(lines[n:], func(ln *line) bool { return !slices.Contains(skeletons, ln.skeleton()) })
	return areAllNew || standsOut((*line).signature) || standsOut((*line).skeleton) || standsOut((*line).width) ||
		isNew && len(next.values()) <= 1
}

func hasVerbs(lines []*line) bool {
	return 2*count(lines, func(ln *line) bool { return ln.verb != "" }) > len(lines)
}

// isMarker recognises a line that can only be there to set two sections apart.
func isMarker(ln *line) bool {
	isPlain := strings.TrimPrefix(ln.text, "/") == ln.firstWord()
	return len(ln.values()) == 0 || ln.isBare() && (isAmong(ln.text, closingWords) || !isPlain)
}

// isSingle reports whether the next line of the examples stands alone.
func isSingle(rest [][]*line, before []*section) bool {
	startsAlike := func(lines []*line) bool { return len(lines) > 0 && lines[0].signature() == rest[0][0].signature() }
	if len(rest[0]) == 0 || !every(rest, startsAlike) {
		return false
	}
	first, after := rest[0][0], each(rest, func(lines []*line) []*line { return lines[1:] })
	hasItsVerb := func(ln *line) bool { return ln.verb == first.verb }
	isCount := first.isAllNumbers() ||
		first.verb != "" && len(first.values()) <= 3 && !slices.ContainsFunc(slices.Concat(after...), hasItsVerb)
	if first.isHeading || first.isPivot || isCount && findCount(headersOf(rest), after) != nil {
		return true
	}
	// A setting just before a count looks like it, but stands alone too.
	hasMore := func(lines []*line) bool { return len(lines) > 1 && lines[0].isAllNumbers() && !lines[1].isAllNumbers() }
	if first.isAllNumbers() && every(after, hasMore) &&
		findCount(headersOf(after), each(after, func(lines []*line) []*line { return lines[1:] })) != nil {
		return true
	}
	followsRun := len(before) > 0 && !before[len(before)-1].isSingle
	followsMap := followsRun && every(before[len(before)-1].all(), (*line).isRow)
	return every(rest, func(lines []*line) bool {
		ln, later := lines[0], lines[1:]
		isAlike := func(other *line) bool { return other.signature() == ln.signature() }
		run := later[:slices.IndexFunc(append(each(later, isAlike), false), func(alike bool) bool { return !alike })]
		switch {
		case ln.isBare() && ln.text == first.text && followsRun && (isMarker(ln) || !slices.ContainsFunc(later, isAlike)):
			return true
		case ln.isAllNumbers():
			skeletons := distinct(each(run, (*line).skeleton))
			return (!ln.isSum() || len(run) == 0) && !slices.Contains(skeletons, ln.skeleton()) && len(skeletons) < 3
		case ln.verb != "":
			return !slices.ContainsFunc(later, isAlike) && (len(rest) > 1 || !makesOneName(ln, later)) &&
				(!followsRun || followsMap)
		}
		return len(run) == 0 && (len(later) == 0 || hasVerbs(later) || !slices.ContainsFunc(later, isAlike))
	})
}

// isOpening reports whether the next line is one that the program reads before any others, or the heading of a table.
func (l *learner) isOpening(rest [][]*line, before []*section) bool {
	isData := func(lines []*line) bool {
		return len(lines) > 1 && !shareAVerb(lines[:1], lines[1:]) && !strings.Contains(lines[0].text, "\n")
	}
	isHeading := func(lines []*line) bool {
		return len(lines) > 1 && lines[0].text == rest[0][0].text && strings.Count(lines[0].text, ",") > 1 &&
			!strings.ContainsAny(lines[0].text, "0123456789") && lines[0].skeleton() != lines[1].skeleton()
	}
	return len(before) == 0 && len(rest) > 1 && every(rest, isHeading) ||
		len(before) < l.hints.Opening && every(before, func(s *section) bool { return s.isSingle }) && every(rest, isData)
}

// makesOneName reports whether just one word of the line comes again, as one does that a command has made. Several are
// likelier the list of all the players.
func makesOneName(ln *line, later []*line) bool {
	return count(ln.values(), func(a atom) bool {
		mentions := func(other *line) bool { return strings.Contains(other.text, a.text) }
		return a.kind == wordKind && a.text != ln.verb && slices.ContainsFunc(later, mentions)
	}) == 1
}

// runLengths says where a run of commands ends that has no count. It goes to the end unless the examples agree.
func runLengths(rest [][]*line) []int {
	lengths, total := each(rest, runLength), 0
	var next []string
	for e, n := range lengths {
		if total += n; n < len(rest[e]) && (rest[e][n].verb == "" || rest[e][n].isBare()) {
			next = append(next, strings.TrimSuffix(rest[e][n].signature(), rest[e][n].verb))
		} else if n < len(rest[e]) {
			next = append(next, "=")
		}
	}
	if total == 0 || len(next) < len(rest) || len(distinct(next)) > 1 {
		return each(rest, func(lines []*line) int { return len(lines) })
	}
	return lengths
}

func runLength(lines []*line) int {
	if at := slices.IndexFunc(lines, func(ln *line) bool { return ln.isHeading || ln.isPivot }); at >= 0 {
		lines = lines[:at]
	}
	for n := 1; n < len(lines); n++ {
		before, next := distinct(each(lines[:n], (*line).signature)), lines[n]
		comesAgain := slices.ContainsFunc(lines[n:], func(ln *line) bool { return slices.Contains(before, ln.signature()) })
		areRecords := len(before) == 1 && lines[0].verb == ""
		widths := distinct(each(lines[:n], (*line).width))
		isOnce := count(lines, func(ln *line) bool { return ln.text == next.text }) == 1
		switch {
		case n > 1 && len(widths) == 1 && widths[0] != "" && next.width() != widths[0],
			isMarker(next) && !slices.Contains(before, next.signature()) && (!comesAgain || isOnce && areRecords),
			!comesAgain && (areRecords && (n > 1 || next.verb != "") || next.isAllNumbers()):
			return n
		}
	}
	return len(lines)
}
