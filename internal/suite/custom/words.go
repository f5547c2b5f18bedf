package custom

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/lazy"
)

// How a line is read rests on what its words are: keywords, names, or parts of a phrase. The solution's source and its
// answers to changed examples tell.

var choice = lazy.Pattern(`(?:\bcase|==) *(\d)\b|[{,]\s*(\d) *:`)

// knownWords are those that the solution spells out: its literals, the names in capitals that an enum has, and the
// digits that could be the choices of a menu.
func (l *lab) knownWords() (words []string) {
	isInCapitals := func(word string) bool { return len(word) > 2 && word == strings.ToUpper(word) }
	for _, f := range l.sources {
		for _, literal := range f.Literals {
			text := strings.Trim(literal.Text, " :,;=[]/()")
			if words = append(words, text); len(text) <= 8 && text == strings.ToUpper(text) {
				words = append(words, strings.Split(text, "")...) // as in "NESW"
			}
		}
		words = append(words, source.Filter(f.Words(), isInCapitals)...)
		for _, m := range choice().FindAllStringSubmatch(f.Code, -1) {
			words = append(words, m[1]+m[2])
		}
	}
	return words
}

var (
	opener    = lazy.Pattern(`(?m)(?:^|[,;|] ?)([A-Za-z]+)\b`)
	letterRow = lazy.Pattern(`\b[A-Za-z]{2,}\b`)
)

// hiddenKeywords finds the keywords that are no literal of their own, but part of one, such as "car add" or a pattern,
// or of a name such as car_add. Such a word is a keyword if the solution says other things once the input spells it
// otherwise.
func (l *lab) hiddenKeywords(ctx context.Context, known, skip []string) (keywords []string) {
	const mostTried = 80
	tried := 0
	for _, s := range l.examples {
		words := letterRow().FindAllString(shapes.Without(s.input, skip), -1)
		for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
			isNew := !slices.Contains(known, word) && !slices.Contains(keywords, word)
			if !isNew || tried == mostTried || !l.isSpelledOut[strings.ToLower(word)] && !l.hasMethod(word) {
				continue
			}
			tried++
			if r, err := l.tryRespelt(ctx, s, word, strings.Map(nextLetter, word)); err == nil && r.differsFrom(s) {
				keywords = append(keywords, word)
			}
		}
	}
	return keywords
}

// hasMethod reports whether a word is the name of one of the solution's methods, or its end.
func (l *lab) hasMethod(word string) bool {
	return slices.ContainsFunc(l.sources, func(f *source.File) bool {
		return strings.Contains(f.Code, "_"+strings.ToLower(word)+"(") || strings.Contains(f.Code, " "+word+"(")
	})
}

// hiddenVerbs finds the verbs that a solution does not spell out, as it does not if it goes by their first letters. A
// word that starts several commands is a verb if the solution says other things once it is spelled otherwise. That is
// the safe guess, since no verb is ever made up.
func (l *lab) hiddenVerbs(ctx context.Context, known []string) (verbs []string) {
	const mostTried = 20
	times, tried := map[string]int{}, 0
	for _, s := range l.examples {
		for _, m := range opener().FindAllStringSubmatch(s.input, -1) {
			word := m[1]
			if times[word]++; times[word] != 2 || slices.Contains(known, word) || tried == mostTried {
				continue
			}
			tried++
			r, err := l.tryRespelt(ctx, s, word, strings.Map(nextLetter, word))
			if err != nil || l.saysOtherThings(r, s) {
				verbs = append(verbs, word)
			}
		}
	}
	return verbs
}

// phrases tells, of neighbouring words of the examples, whether they are parts of one value, as those of "Mill Lane"
// and "Bus 19" are. The solution then prints them together, and does the same with a letter in place of the space.
// Where it does not print them, it can only show that they are not.
func (l *lab) phrases(ctx context.Context, known, skip []string) (isOne map[string]bool) {
	const mostTried, mostBytes = 120, 5000 // of each example
	isOne, tried := map[string]bool{}, 0
	for _, s := range l.examples {
		for _, pair := range shapes.Neighbours(shapes.Without(s.input[:min(len(s.input), mostBytes)], skip), known) {
			isWorthARun := !strings.ContainsAny(pair, "0123456789") ||
				strings.Contains(strings.ToLower(s.answer), strings.ToLower(pair))
			if _, isSettled := isOne[pair]; isSettled || tried == mostTried || !isWorthARun {
				continue
			}
			tried++
			glued := strings.NewReplacer(" ", "x", ",", "x", ".", "x").Replace(pair)
			if r, err := l.tryRespelt(ctx, s, pair, glued); err != nil {
				return isOne
			} else if l.saysOtherThings(r, s) {
				isOne[pair] = false
			} else if r.isPrinted && !r.differsFrom(s) {
				isOne[pair] = true
			}
		}
	}
	return isOne
}

// handsOut reports whether the solution prints an id even if the input has another in its place. A short one could be
// any number of the answer.
func (l *lab) handsOut(ctx context.Context, s *sample, id string) bool {
	other := id[:len(id)-1] + "0"
	trial, err := l.workers[0].solutions[0](ctx, respell(s.input, id, other))
	return len(id) > 2 && other != id && err == nil && !trial.Failed && respell(trial.Output, id, other) != trial.Output
}

// A respelling is what the solution does with an input in which some words are spelled otherwise.
type respelling struct {
	answer    string // in which they have their own spelling again
	fails     bool
	isPrinted bool // the new spelling
}

// differsFrom compares the words of two answers, but not their order or case, since a list may be sorted by name.
func (r respelling) differsFrom(s *sample) bool {
	words := func(answer string) []string {
		return slices.Sorted(slices.Values(piece().FindAllString(strings.ToLower(answer), -1)))
	}
	return r.fails || !slices.Equal(words(r.answer), words(s.answer))
}

// saysOtherThings is differsFrom for the solution's own words alone.
func (l *lab) saysOtherThings(r respelling, s *sample) bool {
	return r.fails || !slices.Equal(l.wordsOf(s.input, r.answer), l.wordsOf(s.input, s.answer))
}

// tryRespelt takes a spelling with as many letters as the words have.
func (l *lab) tryRespelt(ctx context.Context, s *sample, words, spelling string) (respelling, error) {
	trial, err := l.workers[0].solutions[0](ctx, respell(s.input, words, spelling))
	answer := respell(trial.Output, spelling, words)
	return respelling{answer, trial.Failed, answer != trial.Output}, err
}

// respell keeps the case of each letter.
func respell(text, words, spelling string) string {
	return regexp.MustCompile(`(?i)\b`+regexp.QuoteMeta(words)+`\b`).ReplaceAllStringFunc(text, func(found string) string {
		letters, old := []rune(strings.ToLower(spelling)), []rune(found)
		for i := range min(len(letters), len(old)) {
			if unicode.IsUpper(old[i]) {
				letters[i] = unicode.ToUpper(letters[i])
			}
		}
		return string(letters)
	})
}

func nextLetter(r rune) rune {
	if r == 'z' || r == 'Z' {
		return r - ('z' - 'a')
	}
	return r + 1
}

// wordsOf returns the program's own words in an answer, in no order that names could decide.
func (l *lab) wordsOf(input, answer string) []string {
	isName := l.namesIn(input)
	return slices.Sorted(slices.Values(source.Filter(piece().FindAllString(answer, -1), func(word string) bool {
		return !isName[strings.ToLower(word)] && !strings.ContainsAny(word, "0123456789")
	})))
}
