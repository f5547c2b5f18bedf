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
	const mostExamples, mostBytes = 4, 3000 // since each word is compared with all the others
	for _, s := range l.examples[:min(len(l.examples), mostExamples)] {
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

// ignoredKeywords finds the words whose spelling changes nothing, and that stand where no name does.
func (l *lab) ignoredKeywords(ctx context.Context, known, skip []string) (keywords []string) {
	isKnown := map[string]bool{}
	for _, word := range known {
		isKnown[strings.ToLower(word)] = true
	}
	isKeyword := func(m mention) bool { return isKnown[strings.ToLower(m.word)] }
	all, heeds, isMet := l.mentions(skip), l.heedsWord(ctx), map[string]bool{}
	for _, m := range all {
		if isMet[m.word] || isKeyword(m) || !plainWord().MatchString(m.word) {
			continue
		}
		isMet[m.word] = true
		own := source.Filter(all, func(other mention) bool { return other.word == m.word })
		places := map[string]bool{}
		for _, same := range own {
			places[same.place(isKnown)] = true
		}
		rivals := source.Filter(all, func(o mention) bool { return o.word != m.word && places[o.place(isKnown)] })
		// Names and verbs may both start commands, but not commands that look alike.
		isName := func(rival mention) bool {
			return !isKeyword(rival) && (len(m.before) > 0 || rival.frame == m.frame) && heeds(rival)
		}
		hasOtherSubject := func(same mention) bool { return !slices.Equal(same.before, m.before) }
		isFiller := len(rivals) == 0 && len(own) > 1
		takesTurns := slices.ContainsFunc(rivals, isKeyword) || places["."] && slices.ContainsFunc(own, hasOtherSubject)
		if (isFiller || takesTurns && len(places) == 1) && !slices.ContainsFunc(own, heeds) &&
			!slices.ContainsFunc(rivals, isName) {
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
