package shapes

import (
	"slices"
	"strings"
)

// Neighbours returns each two values of an example that could be parts of one phrase, with what is between them. One of
// the two is a word that the program does not know, and the first is no verb that starts its line.
func Neighbours(example string, known []string) (pairs []string) {
	l := newLearner(Hints{Known: known})
	for _, text := range linesOf(clean(example)) {
		atoms := l.readAtoms(text)
		for i := range atoms {
			isName := func(a atom) bool { return a.kind == wordKind && !l.isKnown(a.text) }
			if pair := pairAt(atoms, i); pair != "" && (i > 0 || !l.isKnown(atoms[0].text)) &&
				slices.ContainsFunc(atoms[i:i+3], isName) {
				pairs = append(pairs, pair)
			}
		}
	}
	return distinct(pairs)
}

func pairAt(atoms []atom, at int) string {
	isPart := func(a atom) bool { return a.kind == wordKind || a.kind == numberKind }
	if at+2 >= len(atoms) || !isPart(atoms[at]) || !isPart(atoms[at+2]) ||
		!slices.Contains([]string{" ", ", ", ". "}, atoms[at+1].text) {
		return ""
	}
	return strings.Join(texts(atoms[at:at+3]), "")
}

// joinPhrases makes one word of the values that the program has shown to be one.
func (l *learner) joinPhrases(atoms []atom) (joined []atom) {
	for i := 0; i < len(atoms); i++ {
		a := atoms[i]
		for ; l.hints.Phrases[pairAt(atoms, i)]; i += 2 {
			a = atom{kind: wordKind, text: a.text + atoms[i+1].text + atoms[i+2].text}
		}
		joined = append(joined, a)
	}
	return joined
}

// areApart reports whether the program has shown most words of some runs to be values of their own.
func (l *learner) areApart(runs []run) bool {
	apart, gaps := 0, 0
	for _, r := range runs {
		for at := r.from; at+2 < r.to; at += 2 {
			if isOne, isShown := l.hints.Phrases[pairAt(r.line.atoms, at)]; isShown && !isOne {
				apart++
			}
			gaps++
		}
	}
	return 2*apart > gaps
}
