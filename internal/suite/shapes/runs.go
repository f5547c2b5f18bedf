package shapes

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A run is words that follow each other on a line, or numbers. It may be several fields, one phrase, or one list.
type run struct {
	line     *line
	from, to int // of its atoms, whose every second one is what lies between

	kind, between string // of the atom that it is to become; no kind if it stays as it is
}

func (r run) length() int { return (r.to - r.from + 1) / 2 }

func (r run) values() (values []atom) {
	for i := r.from; i < r.to; i += 2 {
		values = append(values, r.line.atoms[i])
	}
	return values
}

// runsOf leaves out the verb, and the other words that the program knows.
func (l *learner) runsOf(ln *line) (runs []run) {
	for i, a := range ln.atoms {
		if a.kind != numberKind && (a.kind != wordKind || a.text == ln.verb || l.isKnown(a.text)) {
			continue
		}
		endsAPhrase := isAmong(a.text, connectors) && i+2 < len(ln.atoms) && ln.atoms[i+2].kind != wordKind
		if last := len(runs) - 1; last >= 0 && runs[last].to == i-1 && !endsAPhrase {
			first, between := runs[last].from, ln.atoms[i-1].text
			takesCommas := a.kind == numberKind || strings.HasSuffix(ln.lead(first), "=")
			isSeparator := between == " " || takesCommas && strings.TrimSpace(between) == ","
			if ln.atoms[first].kind == a.kind && isSeparator && between == ln.atoms[first+1].text {
				runs[last].to = i + 1
				continue
			}
		}
		runs = append(runs, run{line: ln, from: i, to: i + 1})
	}
	return runs
}

// joinRuns makes one atom of each phrase and each list. It compares the runs that have one place in one verb's lines.
func (l *learner) joinRuns(sections []*section) {
	groups, alone := map[string][]run{}, map[string]bool{}
	for i, s := range sections {
		for _, ln := range s.all() {
			for place, r := range l.runsOf(ln) {
				first := r.values()[0]
				key := fmt.Sprintf("%d %q %s %s", i, ln.verb, ln.placeOf(r.from, place), first.kind)
				groups[key], alone[first.text] = append(groups[key], r), alone[first.text] || r.length() == 1
			}
		}
	}
	var all []run
	for _, key := range slices.Sorted(maps.Keys(groups)) {
		runs, kind, between := groups[key], listKind, " "
		if at := slices.IndexFunc(runs, func(r run) bool { return r.length() > 1 }); at >= 0 {
			between = runs[at].line.atoms[runs[at].from+1].text
		}
		if strings.HasSuffix(key, numberKind) {
			kind = l.joinedNumbers(runs)
		} else if between == " " {
			kind = l.joinedWords(runs, alone)
		}
		for _, r := range runs {
			r.kind, r.between = kind, between
			all = append(all, r)
		}
	}
	// The last in a line first, which keeps the positions of the others.
	slices.SortStableFunc(all, func(a, b run) int { return b.from - a.from })
	for _, r := range all {
		r.join()
	}
}

func (r run) join() {
	joined := atom{kind: r.kind, text: strings.Join(texts(r.values()), r.between)}
	if r.kind == listKind {
		joined.elements, joined.between = r.values(), r.between
	}
	if r.kind != "" {
		r.line.atoms = slices.Replace(r.line.atoms, r.from, r.to, joined)
	}
}

// looksLikeList tells a list from a field that may be left out.
func looksLikeList(runs []run) bool {
	lengths := distinct(each(runs, run.length))
	return len(lengths) > 2 || len(lengths) == 2 && slices.Max(lengths) > 3
}

// haveAsManyFields reports whether the lines all have as many words, even if one looks unlike the others.
func haveAsManyFields(runs []run) bool {
	return len(distinct(each(runs, func(r run) int { return len(strings.Fields(r.line.text)) }))) == 1 &&
		len(strings.Fields(runs[0].line.text)) > 1
}

// joinedNumbers returns the kind that the runs become, if any. It may shorten them.
func (l *learner) joinedNumbers(runs []run) string {
	lengths := distinct(each(runs, run.length))
	startsWithCount := func(r run) bool { return r.length() > 1 && r.values()[0].text == strconv.Itoa(r.length()-1) }
	if slices.Max(lengths) > 2 && every(runs, startsWithCount) && (len(lengths) > 1 || lengths[0] > 3) {
		for i := range runs {
			runs[i].from += 2
		}
		return listKind
	}
	hasHeader := slices.ContainsFunc(l.headers, func(h *header) bool {
		isWholeLine := func(r run) bool { return r.length() == len(r.line.values()) }
		return every(runs, func(r run) bool { return r.length() == h.values[r.line.example] && r.line != h.line }) &&
			(len(lengths) > 1 || lengths[0] > 2 && (!h.isUsed || every(runs, isWholeLine)))
	})
	// Where a mark such as "-" stands in for a number, the lines are still equally long.
	varies := len(lengths) > 1 && !haveAsManyFields(runs)
	if hasHeader || varies && (looksLikeList(runs) || runs[0].line.verb == "") || lengths[0] > 9 {
		return listKind
	}
	return ""
}

// joinedWords is joinedNumbers for words. A word that stands alone elsewhere is no part of a phrase.
func (l *learner) joinedWords(runs []run, alone map[string]bool) string {
	isAlone := func(a atom) bool { return alone[a.text] }
	isLong := func(r run) bool { return r.length() > 1 }
	isPhrase := func(r run) bool { return !isLong(r) && strings.Contains(r.values()[0].text, " ") }
	if slices.ContainsFunc(runs, isPhrase) {
		return wordKind // as the program has shown for some of them
	}
	if every(runs, func(r run) bool { return card().MatchString(r.values()[0].text) }) {
		return joinedCards(runs)
	}
	// Where something else separates the fields, a space belongs to one.
	hasOtherSeparator := every(runs, func(r run) bool {
		ln := r.line
		return strings.ContainsAny(ln.skeleton(), ",;|\t\n") || strings.HasPrefix(ln.skeleton(), "{word}:")
	})
	areEquallyLong := len(distinct(each(runs, run.length))) == 1 || haveAsManyFields(runs)
	if areEquallyLong && (!hasOtherSeparator || l.areApart(runs)) {
		return ""
	}
	for every(runs, isLong) && 2*count(runs, func(r run) bool { return isAlone(r.values()[0]) }) > len(runs) {
		for i := range runs {
			runs[i].from += 2
		}
	}
	var words []atom
	for _, r := range runs {
		if isLong(r) {
			words = append(words, r.values()...)
		}
	}
	isProse := every(runs, func(r run) bool { return r.line.verb == "" && r.length() == len(r.line.values()) })
	// A word that only ever follows names, as the "urgent" of "add ann urgent" does, is a field that may be left out.
	startsAlone := func(r run) bool { return isAlone(r.values()[0]) }
	hasFlag := every(runs, startsAlone) && count(runs, isLong) > 1 &&
		len(distinct(texts(slices.DeleteFunc(slices.Clone(words), isAlone)))) == 1
	switch areNames := 2*count(words, isAlone) > len(words) || hasFlag || l.areApart(runs); {
	case (areNames || isProse) && looksLikeList(runs):
		return listKind
	case areNames:
		return ""
	}
	return wordKind
}

// joinedCards makes a list of a hand of cards whose size varies.
func joinedCards(runs []run) string {
	isHand := func(r run) bool { return every(texts(r.values()), card().MatchString) }
	if every(runs, isHand) && len(distinct(each(runs, run.length))) > 1 {
		return listKind
	}
	return ""
}

// fixCounts makes a number literal that says how many values, pairs or lines follow it in its command. Each length then
// has a form of its own. The count of a plain list is left to that list.
func (s *section) fixCounts() {
	byVerb := map[string][]*line{}
	for _, ln := range s.all() {
		byVerb[ln.verb] = append(byVerb[ln.verb], ln)
	}
	for _, lines := range byVerb {
		for place := range lines[0].values() {
			if !areCounts(lines, place, wordsIn) && !areCounts(lines, place, lineEndsIn) {
				continue
			}
			for _, ln := range lines {
				ln.atoms[ln.atomOf(place)].kind = ""
			}
			break
		}
	}
}

func wordsIn(a atom) int {
	if a.kind == "" {
		return 0
	}
	return max(len(a.elements), len(strings.Fields(a.text)))
}

func lineEndsIn(a atom) int { return strings.Count(a.text, "\n") }

// areCounts reports whether the same place of some lines always tells how long the rest is.
func areCounts(lines []*line, place int, lengthOf func(atom) int) bool {
	const mostInGroup = 3
	var counts, lengths []int
	for _, ln := range lines {
		values := ln.values()
		if place >= len(values) || place == len(values)-2 && values[place+1].kind == listKind {
			return false
		}
		n, err := strconv.Atoi(values[place].text)
		if err != nil || values[place].kind != numberKind {
			return false
		}
		counts, lengths = append(counts, n), append(lengths, sum(each(ln.atoms[ln.atomOf(place)+1:], lengthOf)))
	}
	for group := 1; group <= mostInGroup; group++ {
		others := make([]int, len(lines)) // values after those that are counted
		for i := range lines {
			others[i] = lengths[i] - group*counts[i]
		}
		areAlwaysAsMany := group > 1 && counts[0] > 1 && others[0] == 0
		isSure := len(distinct(counts)) > 1 && others[0] >= 0 || areAlwaysAsMany
		if isSure && len(distinct(others)) == 1 {
			return true
		}
	}
	return false
}
