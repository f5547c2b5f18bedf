package shapes

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Keywords lists one word for each place that takes a keyword: a field of words, or a literal word after a field.
func (s *Shapes) Keywords() (words []string) {
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		if f := s.fields[name]; f.Kind == wordKind && !f.InOrder && firstWord().FindString(f.Values[0]) == f.Values[0] {
			words = append(words, f.Values[0])
		}
	}
	for _, p := range s.parts {
		for _, f := range p.forms {
			after := firstWord().FindAllString(strings.Join(f.texts[1:], " "), -1)
			words = append(words, slices.DeleteFunc(after, func(word string) bool { return word == f.verb })...)
		}
	}
	return distinct(words)
}

// WithKeyword returns a copy of the shapes in which a word may stand wherever one of the Keywords does.
func (s *Shapes) WithKeyword(word, keyword string) *Shapes {
	place := regexp.MustCompile(`(\}[^{]*)\b` + regexp.QuoteMeta(keyword) + `\b`)
	return s.changed(func(changed *Shapes) {
		for _, f := range changed.fields {
			if f.Kind == wordKind && !f.InOrder && f.Values[0] == keyword {
				f.Values = append(slices.Clip(f.Values), word)
			}
		}
		for _, p := range changed.parts {
			others := each(p.written(), func(text string) string { return place.ReplaceAllString(text, "${1}"+word) })
			p.setForms(distinct(slices.Concat(p.written(), others)), p.isSingle())
		}
	})
}

// Unordered returns a copy of the shapes in which no verbs must come first, or nil if none must.
func (s *Shapes) Unordered() *Shapes {
	if !slices.ContainsFunc(s.parts, func(p *part) bool { return p.First != nil }) {
		return nil
	}
	return s.changed(func(changed *Shapes) {
		for _, p := range changed.parts {
			p.First = nil
		}
	})
}
