package custom

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/text/lazy"
)

var plainWord = lazy.Pattern(`^[A-Za-z][A-Za-z_-]*[A-Za-z]$`)

// findKeywords lets a field of keywords take those that the examples leave out, such as a third kind of account. A word
// of the solution's is one if, in the place of a known keyword, it does something that it does not do with another last
// letter. So the solution must look at the whole word.
func (l *lab) findKeywords(ctx context.Context) error {
	const mostWords = 25
	isMet := map[string]bool{}
	for _, s := range slices.Concat(l.examples, l.samples) {
		for _, word := range piece().FindAllString(s.input, -1) {
			isMet[strings.ToLower(word)] = true
		}
	}
	unmet := source.Filter(slices.Compact(slices.Sorted(slices.Values(l.knownWords()))), func(word string) bool {
		return plainWord().MatchString(word) && !isMet[strings.ToLower(word)]
	})
	for _, keyword := range l.shapes.Keywords() {
		if len(keyword) == 1 {
			continue // a word such as "NESW" is then the set of them
		}
		alike := source.Filter(unmet, func(word string) bool { return letterCase(word) == letterCase(keyword) })
		for _, word := range alike[:min(len(alike), mostWords)] {
			if matters, err := l.matters(ctx, word, keyword); err != nil {
				return err
			} else if matters {
				l.shapes, l.newWords = l.shapes.WithKeyword(word, keyword), append(l.newWords, word)
				unmet = slices.DeleteFunc(unmet, func(other string) bool { return other == word })
			}
		}
	}
	return nil
}

func letterCase(word string) [2]bool {
	return [2]bool{word == strings.ToLower(word), word == strings.ToUpper(word)}
}

// matters tries a word in the place of a keyword, in some inputs that have the keyword.
func (l *lab) matters(ctx context.Context, word, keyword string) (bool, error) {
	place := regexp.MustCompile(`\b` + regexp.QuoteMeta(keyword) + `\b`)
	having := source.Filter(slices.Concat(l.examples, l.samples), func(s *sample) bool {
		return place.MatchString(s.input)
	})
	misspelt := word[:len(word)-1] + strings.Map(nextLetter, word[len(word)-1:])
	for _, s := range mostVaried(having, l.walks/4) {
		right, err := l.sampleOf(ctx, &l.workers[0], place.ReplaceAllLiteralString(s.input, word))
		if right == nil {
			return false, unlessStuck(err)
		}
		if r, err := l.tryRespelt(ctx, right, word, misspelt); err != nil || r.differsFrom(right) {
			return err == nil, err
		}
	}
	return false, nil
}
