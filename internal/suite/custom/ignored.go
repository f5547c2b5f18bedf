package custom

import (
	"context"
	"slices"
	"strings"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/lazy"
)

// A solution need not look at a keyword: it may leave the last one to an "else", or go by the length of the line. Other
// right programs do look, so such a word must never be taken for a name, in whose place any other would do.

// A mention is a word at one place of a command.
type mention struct {
	word   string
	before []string // the words before it
	frame  string   // the command without its words and numbers
	in     *sample
}

// place is the same for words that could stand in for each other: they come equally late after the same verb.
func (m mention) place(isKnown map[string]bool) string {
	verb := slices.IndexFunc(m.before, func(word string) bool { return isKnown[strings.ToLower(word)] })
	place := strings.Repeat(".", len(m.before))
	if verb >= 0 {
		place += m.before[verb]
	}
	return place
}

var (
	wholeWord    = lazy.Pattern(`\b\pL[\pL\pN_]*`)
	lineEnd      = lazy.Pattern(`\n`)
	commandEnd   = lazy.Pattern(`\n|[,;|] ?`)
	wordOrNumber = lazy.Pattern(`[\pL\pN_]+`)
)

// mentions returns the words of the examples, first those that come first in a command.
func (l *lab) mentions(skip []string) (all []mention) {
	const mostBytes = 5000 // of each example
	for _, s := range l.examples {
		text, end := shapes.Without(s.input[:min(len(s.input), mostBytes)], skip), lineEnd
		if strings.Count(text, "\n") < 2 {
			end = commandEnd
		}
		for _, command := range end().Split(text, -1) {
			words, frame := wholeWord().FindAllString(command, -1), wordOrNumber().ReplaceAllString(command, "_")
			for i, word := range words {
				all = append(all, mention{word, words[:i], frame, s})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b mention) int { return len(a.before) - len(b.before) })
	return all
}

// ignoredKeywords finds the words whose spelling changes nothing, that are only ever at one place, and that take turns
// there with known words rather than with names which the solution prints.
func (l *lab) ignoredKeywords(ctx context.Context, known, skip []string) (keywords []string) {
	isKnown := map[string]bool{}
	for _, word := range known {
		isKnown[strings.ToLower(word)] = true
	}
	all, heeds := l.mentions(skip), l.heedsWord(ctx)
	for _, m := range all {
		if isKnown[strings.ToLower(m.word)] || !plainWord().MatchString(m.word) {
			continue
		}
		place := m.place(isKnown)
		own := source.Filter(all, func(other mention) bool { return other.word == m.word })
		others := source.Filter(all, func(other mention) bool { return other.word != m.word && other.place(isKnown) == place })
		isElsewhere := func(other mention) bool { return other.place(isKnown) != place }
		isKeyword := func(other mention) bool { return isKnown[strings.ToLower(other.word)] }
		// Names and verbs may both start commands, but not commands that look alike.
		isName := func(other mention) bool {
			return !isKeyword(other) && (place != "" || other.frame == m.frame) && heeds(other)
		}
		followsNames := place == "." && slices.ContainsFunc(own, func(other mention) bool { return other.before[0] != m.before[0] })
		if (followsNames || slices.ContainsFunc(others, isKeyword)) && !slices.ContainsFunc(own, isElsewhere) &&
			!slices.ContainsFunc(own, heeds) && !slices.ContainsFunc(others, isName) {
			keywords, isKnown[strings.ToLower(m.word)] = append(keywords, m.word), true
		}
	}
	return keywords
}

// heedsWord returns a function that reports whether the answer to an example changes with the spelling of a word.
func (l *lab) heedsWord(ctx context.Context) func(mention) bool {
	const mostTried = 120
	type trial struct {
		word string
		in   *sample
	}
	heeds := map[trial]bool{}
	return func(m mention) bool {
		key := trial{m.word, m.in}
		if _, isTried := heeds[key]; !isTried && len(heeds) == mostTried {
			return true
		} else if !isTried {
			r, err := l.tryRespelt(ctx, m.in, m.word, strings.Map(nextLetter, m.word))
			heeds[key] = err != nil || r.isPrinted || r.differsFrom(m.in)
		}
		return heeds[key]
	}
}
