package shapes

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// placeOfVerb is the atom that would be the verb, or -1. A time or a number may come before it.
func (ln *line) placeOfVerb() int {
	isSubject := ln.hasSubject
	for i, a := range ln.atoms {
		if a.kind == wordKind && !isSubject {
			return i
		}
		isSubject = isSubject && a.kind != wordKind
	}
	return -1
}

// firstWord is the word that would be the verb.
func (ln *line) firstWord() string {
	if at := ln.placeOfVerb(); at >= 0 {
		return ln.atoms[at].text
	}
	return ""
}

// findSubjects recognises lines such as "ann in" and "ann out", whose second word says who is still there.
func (l *learner) findSubjects(lines []*line) {
	var led []*line
	for _, ln := range lines {
		trial := line{atoms: ln.atoms, hasSubject: true}
		if !l.isKnown(ln.firstWord()) && l.isKnown(trial.firstWord()) {
			ln.hasSubject, led = true, append(led, ln)
		}
	}
	ends := slices.ContainsFunc(led, func(ln *line) bool { return startsWithAny(ln.firstWord(), endingWords) })
	for _, ln := range led {
		ln.hasSubject = ends && 2*len(led) > len(lines)
	}
}

const weekdays = "mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday"

// findVerbs goes by the program's own words if it has them. Otherwise a verb starts several lines, and is no field.
func (l *learner) findVerbs(lines []*line) {
	starts, isField := map[string]int{}, map[string]bool{}
	for _, ln := range lines {
		starts[ln.firstWord()]++
		words := slices.DeleteFunc(ln.values(), func(a atom) bool { return a.kind != wordKind })
		for _, a := range words[min(1, len(words)):] {
			isField[a.text] = true
		}
	}
	isDay := func(word string) bool { return isAmong(word, weekdays) }
	hasDays := count(slices.Collect(maps.Keys(starts)), isDay) > 1 // "sun" alone is a word like any other
	for _, ln := range lines {
		word := ln.firstWord()
		looksLikeOne := starts[word] > 1 && word == strings.ToLower(word) || isUpper(word)
		if hasDays && isDay(word) {
			continue // a field, though it may come first and the program knows it
		}
		if l.isKnown(word) || len(l.known) == 0 && looksLikeOne && isLetters(word) && !isField[word] {
			ln.verb = word
		}
	}
}

// settleSubjects recognises commands such as "ann attacks bob" and "lamp.dim(50)". Their second words are verbs, and no
// column of a table, since they decide how many values follow.
func (l *learner) settleSubjects(s *section) {
	lengths, subjects := map[string][]int{}, map[string]bool{}
	for _, ln := range s.all() {
		trial := line{atoms: ln.atoms, hasSubject: true}
		if verb := trial.firstWord(); !l.isKnown(ln.firstWord()) && l.isKnown(verb) && ln.verb == "" {
			lengths[verb], subjects[ln.firstWord()] = append(lengths[verb], len(ln.values())), true
		}
	}
	shortest := distinct(each(slices.Collect(maps.Values(lengths)), slices.Min))
	if len(lengths) < 3 || len(shortest) < 2 {
		return
	}
	for _, ln := range s.all() {
		if trial := (line{atoms: ln.atoms, hasSubject: true}); subjects[ln.firstWord()] && trial.firstWord() != "" {
			ln.hasSubject, ln.verb = true, trial.firstWord()
		}
	}
}

// secondWord returns the word that follows a line's verb, or "".
func (ln *line) secondWord() string {
	values := ln.values()
	if ln.verb == "" || ln.hasSubject || len(values) < 2 || values[0].text != ln.verb || values[1].kind != wordKind {
		return ""
	}
	return values[1].text
}

// compoundVerbs finds the verbs that always have a keyword after them which decides how many values follow, as "home"
// has in "home.wait(30)" and "home.bill()".
func (l *learner) compoundVerbs(s *section) map[string]bool {
	byVerb, compound := map[string][]*line{}, map[string]bool{}
	for _, ln := range s.all() {
		byVerb[ln.verb] = append(byVerb[ln.verb], ln)
	}
	for verb, lines := range byVerb {
		words, lengths := each(lines, (*line).secondWord), each(lines, func(ln *line) int { return len(ln.values()) })
		both := each(lines, func(ln *line) string { return fmt.Sprint(ln.secondWord(), len(ln.values())) })
		compound[verb] = !slices.Contains(words, "") && len(distinct(lengths)) > 1 &&
			len(distinct(both)) == len(distinct(words)) && 2*count(words, l.isKnown) > len(words)
	}
	return compound
}

// fixVerb makes a line's verb literal, with the second word of a verb such as "add book".
func (l *learner) fixVerb(ln *line, isCompound bool) (verb string) {
	at := ln.placeOfVerb()
	if ln.verb == "" || at < 0 {
		return ""
	}
	ln.atoms[at].kind = ""
	rest := ln.values()
	if isCompound ||
		!ln.hasSubject && len(rest) > 1 && rest[0].kind == wordKind && rest[1].kind == wordKind && l.isKnown(rest[0].text) {
		ln.atoms[ln.atomOf(0)].kind = ""
		return ln.verb + " " + rest[0].text
	}
	return ln.verb
}
