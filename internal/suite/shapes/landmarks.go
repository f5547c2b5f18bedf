package shapes

import (
	"slices"
	"strings"

	"example.com/umpire/internal/text/lazy"
)

// Some lines show where the examples' sections end: a closing line, a heading, or the command that starts the game.

const closingWords = "quit exit end stop done bye q eof"

// takeClosing takes off the line that ends the examples, if there is one.
func takeClosing(examples [][]*line) *section {
	if s := takeClosingCommand(examples); s != nil {
		return s
	}
	for _, example := range examples {
		last := example[len(example)-1]
		isLast := func(lines []*line) bool { return lines[len(lines)-1].text == last.text }
		times := count(slices.Concat(examples...), func(ln *line) bool { return ln.text == last.text })
		isOnlyLast, isAlwaysLast := times == count(examples, isLast), every(examples, isLast)
		isSign := last.verb != "" && last.isBare() || last.looksLikeTheEnd()
		closes := isAmong(last.text, closingWords) && (isOnlyLast || isAlwaysLast) || isSign && isOnlyLast && isAlwaysLast
		if !closes {
			continue
		}
		s := &section{isSingle: true, lines: make([][]*line, len(examples))}
		for e, lines := range examples {
			if end := len(lines) - 1; isLast(lines) {
				lines[end].atoms = []atom{{text: last.text}}
				examples[e], s.lines[e] = lines[:end], lines[end:]
			}
		}
		return s
	}
	return nil
}

// takeClosingCommand is for examples that each end in a way of their own, such as "15:00 CLOSE" or "Close the zoo.",
// with a verb that they have nowhere else.
func takeClosingCommand(examples [][]*line) *section {
	lasts := each(examples, func(lines []*line) *line { return lines[len(lines)-1] })
	closes := func(ln *line) bool { return strings.EqualFold(ln.verb, lasts[0].verb) }
	isPlain := func(ln *line) bool { return ln.isBare() && ln.text == lasts[0].text }
	if len(examples) < 2 || !isAmong(lasts[0].verb, closingWords+" close") || !every(lasts, closes) ||
		count(slices.Concat(examples...), closes) > len(examples) || every(lasts, isPlain) {
		return nil
	}
	s := &section{isSingle: true}
	for e, lines := range examples {
		examples[e], s.lines = lines[:len(lines)-1], append(s.lines, lines[len(lines)-1:])
	}
	return s
}

// looksLikeTheEnd recognises "quit", "#", "0 0" and "-1".
func (ln *line) looksLikeTheEnd() bool {
	return isAmong(ln.text, closingWords) || len(ln.values()) == 0 ||
		ln.isAllNumbers() && strings.Trim(strings.ReplaceAll(ln.text, "-1", ""), "0 ,") == ""
}

var bracketed = lazy.Pattern(`^[[<=*#-].*[]>=*#-]$|:$`)

// markHeadings finds the lines that start a section in every example, such as "[orders]", "---" or an empty one.
func markHeadings(examples [][]*line) {
	isRecord := func(ln *line) bool { return ln.verb == "" && ln.firstWord() != "" }
	isData := func(ln *line) bool { return ln.verb == "" && len(ln.values()) > 0 }
	for i, ln := range examples[0] {
		isSame := func(other *line) bool { return other.text == ln.text }
		times := distinct(each(examples, func(lines []*line) int { return count(lines, isSame) }))
		before, after := examples[0][max(0, i-2):i], examples[0][i+1:min(i+3, len(examples[0]))]
		// A word that the program knows is a command, unless what stands next to it is none.
		standsOut := count(before, isRecord) == 2 || count(after, isData) == 2 || i == 0 && count(after, isData) > 0
		isWord := ln.verb != "" && times[0] == 1 && (standsOut || ln.text != ln.verb && !isLetters(ln.text[:1]))
		isBracketed := times[0] == 1 && bracketed().MatchString(ln.text)
		isRule := len(ln.values()) == 0 && times[0] <= 3 && len(ln.text) != 1
		if ln.isHeading || len(times) > 1 || !ln.isBare() || !isWord && !isBracketed && !isRule {
			continue
		}
		for _, same := range slices.Concat(examples...) {
			if isSame(same) {
				same.atoms, same.verb, same.isHeading = []atom{{text: ln.text}}, "", true
			}
		}
	}
}

// markPivots finds a command such as "start hall": each example has it once, and no verb is on both sides of it.
func markPivots(examples [][]*line) {
	const fewestAfter = 3 // verbs, since fewer may well come late by chance
	for _, ln := range examples[0] {
		hasItsVerb := func(other *line) bool { return other.verb == ln.verb }
		isOnce := func(lines []*line) bool { return count(lines, hasItsVerb) == 1 }
		if len(examples) < 2 || ln.verb == "" || !every(examples, isOnce) {
			continue
		}
		var before, pivots, after []*line
		for _, lines := range examples {
			at := slices.IndexFunc(lines, hasItsVerb)
			before, pivots, after = append(before, lines[:at]...), append(pivots, lines[at]), append(after, lines[at+1:]...)
		}
		isPivot := len(verbsOf(after)) >= fewestAfter && hasVerbs(before) && !shareAVerb(before, after)
		for _, pivot := range pivots {
			pivot.isPivot = isPivot
		}
	}
}
