package shapes

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/text/lazy"
)

var (
	leadingSign = lazy.Pattern(`^([^\pL\pN\s]{1,2})(?: (\S)|$)`)
	gluedSign   = lazy.Pattern(`^([-+*/=<>?!@#$%&^~])([\pL\pN]+(?:\.\d+)?)(?:[ :,]|$)`)
)

// signOf returns the sign that a line starts with, and whether a value follows. That of "#table" is part of a verb.
func (l *learner) signOf(text string) (sign string, hasValue bool) {
	if m := leadingSign().FindStringSubmatch(text); m != nil {
		return m[1], m[2] != ""
	} else if m := gluedSign().FindStringSubmatch(text); m != nil && (!l.isKnown(m[2]) || !isLetters(m[2])) {
		return m[1], true
	}
	return "", false
}

// signAsVerb returns the sign that a line starts with if that is a verb, or else "".
func (l *learner) signAsVerb(text string) string {
	if sign, _ := l.signOf(text); slices.Contains(l.signs, sign) {
		return sign
	}
	return ""
}

// findSigns takes the signs that start commands such as "+ 12" and "?bolt" for verbs, if several do.
func (l *learner) findSigns(lines []string) {
	var signs, withValues []string
	withWords, numbers := 0, 0
	for _, text := range lines {
		sign, hasValue := l.signOf(text)
		if sign == "" {
			continue
		} else if signs = append(signs, sign); hasValue {
			withValues = append(withValues, sign)
		}
		// The rows of a grid may start with signs too, but then have no letters or digits.
		if strings.ContainsFunc(text, isWordRune) {
			withWords++
		}
		first, _, _ := strings.Cut(text, " ")
		if _, err := strconv.ParseFloat(first, 64); err == nil {
			numbers++
		}
	}
	if len(distinct(withValues)) < 2 || 4*withWords < 3*len(withValues) || numbers == len(signs) {
		return
	}
	for _, sign := range signs {
		l.known[sign], l.signs = true, append(l.signs, sign)
	}
}

func verbsOf(lines []*line) []string {
	return distinct(each(lines, func(ln *line) string { return ln.verb }))
}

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

// subject is the line's very first word.
func (ln *line) subject() string { return (&line{atoms: ln.atoms}).firstWord() }

func (ln *line) wordAfterSubject() string {
	return (&line{atoms: ln.atoms, hasSubject: true}).firstWord()
}

// findSubjects recognises lines such as "ann in" and "ann out". They look like the rows of a table, but a word such as
// "out" ends a name, and only a verb can do that.
func (l *learner) findSubjects(lines []*line) {
	var led []*line
	for _, ln := range lines {
		if !l.isKnown(ln.firstWord()) && l.isKnown(ln.wordAfterSubject()) {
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
// column of a table, since they decide what values follow.
func (l *learner) settleSubjects(s *section) {
	follows, subjects := map[string][]string{}, map[string]bool{}
	for _, ln := range s.all() {
		if verb := ln.wordAfterSubject(); !l.isKnown(ln.subject()) && l.isKnown(verb) && (ln.verb == "" || ln.hasSubject) {
			follows[verb], subjects[ln.subject()] = append(follows[verb], ln.kinds()), true
		}
	}
	if len(follows) < 3 || len(distinct(each(slices.Collect(maps.Values(follows)), slices.Min))) < 2 {
		return
	}
	// The program may leave one verb to an "else", and one subject may come only with that.
	verbs := map[string]bool{}
	for _, ln := range s.all() {
		verbs[ln.wordAfterSubject()] = verbs[ln.wordAfterSubject()] || subjects[ln.subject()]
	}
	for _, ln := range s.all() {
		if verb := ln.wordAfterSubject(); verb != "" && verbs[verb] && ln.verb == "" {
			ln.hasSubject, ln.verb = true, verb
		}
	}
}

// secondWord returns the word that follows a line's verb, or "".
func (ln *line) secondWord() string {
	at := ln.placeOfVerb() + 2
	isAWord := at < len(ln.atoms) && ln.atoms[at].kind == wordKind && ln.atoms[at-1].kind == ""
	if ln.verb == "" || ln.hasSubject || !isAWord {
		return ""
	}
	return ln.atoms[at].text
}

// compoundVerbs finds the verbs that always have a keyword after them which decides what follows, as "home"
// has in "home.wait(30)" and "home.bill()".
func (l *learner) compoundVerbs(s *section) map[string]bool {
	byVerb, compound := map[string][]*line{}, map[string]bool{}
	for _, ln := range s.all() {
		byVerb[ln.verb] = append(byVerb[ln.verb], ln)
	}
	for verb, lines := range byVerb {
		words, follows := each(lines, (*line).secondWord), map[string][]string{}
		for i, ln := range lines {
			follows[words[i]] = append(follows[words[i]], ln.skeleton())
		}
		standsOut := func(word string) bool {
			return every(lines, func(ln *line) bool {
				return ln.secondWord() == word || !slices.Contains(follows[word], ln.skeleton())
			})
		}
		isDialogue := slices.ContainsFunc(lines, func(ln *line) bool { return strings.Contains(ln.text, "\n") })
		areKeywords := !slices.Contains(words, "") && 2*count(distinct(words), l.isKnown) >= len(follows)
		compound[verb] = areKeywords && len(follows) > 1 && !isDialogue && slices.ContainsFunc(words, standsOut)
	}
	return compound
}

// fixVerb makes a line's verb literal, with the second word of a verb such as "add book".
func (l *learner) fixVerb(ln *line, isCompound bool) (verb string) {
	at := ln.placeOfVerb()
	if ln.verb == "" || at < 0 {
		return ""
	}
	second := ln.secondWord()
	if ln.atoms[at].kind = ""; isCompound {
		ln.atoms[at+2].kind = ""
		return ln.verb + " " + second
	}
	rest := ln.values()
	if !ln.hasSubject && len(rest) > 1 && rest[0].kind == wordKind && rest[1].kind == wordKind && l.isKnown(rest[0].text) {
		ln.atoms[ln.atomOf(0)].kind = ""
		return ln.verb + " " + rest[0].text
	}
	return ln.verb
}
