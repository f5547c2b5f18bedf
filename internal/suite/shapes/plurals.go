package shapes

import (
	"slices"
	"strings"
)

// In sentences such as "buy 1 pear" and "buy 5 pears", a number and the word after it must agree.

// countedAt returns the word that follows a number, or "".
func (ln *line) countedAt(at int) string {
	if at+2 >= len(ln.atoms) || ln.atoms[at].kind != numberKind || ln.atoms[at+1].text != " " {
		return ""
	}
	return ln.atoms[at+2].text
}

func isPlural(word string) bool { return strings.HasSuffix(word, "s") }

// fixSingulars makes each "1 pear" literal, if the examples have a word in both numbers. That leaves only plurals.
func (l *learner) fixSingulars(lines []*line) {
	var counted []string
	var singulars [][]atom
	for _, ln := range lines {
		for at, a := range ln.atoms {
			word := ln.countedAt(at)
			if counted = append(counted, word); a.text == "1" && word != "" && !isPlural(word) && word != ln.verb {
				singulars = append(singulars, ln.atoms[at:at+3])
			}
		}
	}
	hasPlural := func(one []atom) bool { return slices.Contains(counted, one[2].text+"s") }
	l.hasPlurals = slices.ContainsFunc(singulars, hasPlural)
	for _, one := range singulars {
		if l.hasPlurals && isLetters(one[2].text) {
			one[0].isFixed, one[2].isFixed = true, true
		}
	}
}

// countsPlurals reports whether the numbers of a pool must not be 1.
func (l *learner) countsPlurals(pool []*column) bool {
	return l.hasPlurals && every(slices.Concat(l.usesOf(pool)...), func(u use) bool {
		return isPlural(u.line.countedAt(u.atom)) && u.text != "1" && u.text != "0"
	})
}
