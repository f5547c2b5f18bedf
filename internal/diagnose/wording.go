package diagnose

import (
	"slices"
	"strings"
	"unicode"

	"example.com/umpire/internal/lines"
	"example.com/umpire/internal/spell"
)

// An edit is a run of words and signs that is printed in place of another. Either may be empty.
type edit struct{ want, got string }

// spacing stands for every change of white space alone.
var spacing = edit{" ", " "}

// maxGrowth is how many bytes a slip can add to a line.
const maxGrowth = 40

// factWords state a fact wherever they turn up, so printing one more of them is never a slip.
var factWords = []string{
	"alive", "defeated", "dead", "warrior", "mage", "archer", "poisoned", "stunned",
	"player", "computer", "red", "blue", "green", "yellow", "black", "null", "none", "not", "lost", "loses",
}

// reworded returns the edits that make got of want, or nil unless only the line's fixed wording differs, and little of it.
func reworded(game, want, got string) []edit {
	kind, values := lines.Parse(game, want)
	if kind == nil || got == "" || len(got) > len(want)+maxGrowth || strings.ContainsFunc(got, isUnprintable) {
		return nil
	}
	if other, otherValues := lines.Parse(game, got); other != nil && !sameButForPadding(kind, other, values, otherValues) {
		return nil
	}
	fixed, values := kind.Spread(values)
	wording, found := wordingAround(got, values, fixed)
	if !found {
		return nil
	}
	var edits []edit
	words, lost, added := 0, 0, 0
	for i, usual := range fixed {
		words += countWords(usual)
		for _, change := range editsBetween(usual, wording[i]) {
			if slices.ContainsFunc(tokens(change.got), func(word string) bool { return statesFact(word, usual, values) }) {
				return nil
			}
			if !isMisspelling(change) {
				lost, added = lost+countWords(change.want), added+countWords(change.got)
			}
			edits = append(edits, change)
		}
	}
	if max(lost, added) > max(2, words/2) || lost == words && words > 0 {
		return nil
	}
	return edits
}

func isMisspelling(change edit) bool {
	_, near := spell.Nearest(letters(change.want), []string{letters(change.got)})
	return near
}

func isUnprintable(r rune) bool {
	return r == unicode.ReplacementChar || unicode.IsControl(r) && r != '\t'
}

// sameButForPadding reports whether a line that is well formed in itself only has spaces or signs beside its names.
func sameButForPadding(kind, other *lines.Kind, values, otherValues []string) bool {
	return kind == other && slices.EqualFunc(values, otherValues, func(value, padded string) bool {
		return value == padded || strings.Trim(padded, " \t:-,>*") == value
	})
}

func statesFact(word, usual string, values []string) bool {
	lower := strings.ToLower(word)
	return (slices.Contains(factWords, lower) || slices.Contains(values, word)) && !slices.Contains(tokens(strings.ToLower(usual)), lower)
}

// wordingAround finds the values in a line, whole and in order, and returns the text around them.
func wordingAround(line string, values, usual []string) (wording []string, found bool) {
	last := len(usual) - 1
	var search func(i int, rest string) bool
	search = func(i int, rest string) bool {
		before := ""
		if i > 0 {
			before = values[i-1]
		}
		if i == last {
			wording[i] = rest
			return keepsValues(before, usual[i], rest, "")
		}
		for at := 0; at <= min(len(rest), len(usual[i])+maxGrowth); at++ {
			if strings.HasPrefix(rest[at:], values[i]) && keepsValues(before, usual[i], rest[:at], values[i]) && search(i+1, rest[at+len(values[i]):]) {
				wording[i] = rest[:at]
				return true
			}
		}
		return false
	}
	wording = make([]string, len(usual))
	return wording, search(0, line)
}

// keepsValues reports whether the wording between two values, either of which may be empty, leaves them and its own numbers as they were.
func keepsValues(before, usual, got, after string) bool {
	if got == usual {
		return true
	}
	if !slices.Equal(numbers(usual), numbers(got)) || got == "" && before != "" && after != "" {
		return false
	}
	if isNumber(after) && strings.HasSuffix(got, "-") {
		return false // a minus sign
	}
	have, had := tokens(got), tokens(usual)
	if len(have) == 0 {
		return true
	}
	// Letters that touch a name change it, unless they are the wording's own and only a space or a sign went missing.
	first, final := have[0], have[len(have)-1]
	touchesBefore := before != "" && !isNumber(before) && isWord(first) && strings.HasPrefix(got, first)
	touchesAfter := after != "" && !isNumber(after) && isWord(final) && strings.HasSuffix(got, final)
	own := letters(strings.Join(had, ""))
	return (!touchesBefore || strings.HasPrefix(own, first)) && (!touchesAfter || strings.HasSuffix(own, final))
}

// editsBetween returns the fewest changes of words and signs, and [spacing] if what they share is spaced otherwise.
func editsBetween(usual, got string) []edit {
	if usual == got {
		return nil
	}
	if strings.Join(strings.Fields(usual), "") == strings.Join(strings.Fields(got), "") {
		return []edit{spacing}
	}
	a, b := tokens(usual), tokens(got)
	// common[i][j] is the length of the longest common subsequence of a[i:] and b[j:].
	common := make([][]int, len(a)+1)
	for i := len(a); i >= 0; i-- {
		common[i] = make([]int, len(b)+1)
		for j := len(b) - 1; j >= 0 && i < len(a); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); a[i] == b[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	var edits []edit
	for i, j := 0, 0; i < len(a) || j < len(b); i, j = i+1, j+1 {
		fromA, fromB := i, j
		for (i < len(a) || j < len(b)) && (i >= len(a) || j >= len(b) || a[i] != b[j]) {
			if j >= len(b) || i < len(a) && common[i+1][j] >= common[i][j+1] {
				i++
			} else {
				j++
			}
		}
		if i > fromA || j > fromB {
			edits = append(edits, edit{span(usual, a, fromA, i), span(got, b, fromB, j)})
		}
	}
	return edits
}

// span is the part of text that its tokens from up to end cover.
func span(text string, tokens []string, from, end int) string {
	if from >= end {
		return ""
	}
	start, at := 0, 0
	for i, token := range tokens[:end] {
		at += strings.Index(text[at:], token)
		if i == from {
			start = at
		}
		at += len(token)
	}
	return text[start:at]
}

// tokens splits text into runs of letters, runs of digits and runs of one sign, and drops white space.
func tokens(text string) []string {
	class := func(r rune) rune {
		if unicode.IsLetter(r) {
			return 'a'
		} else if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}
	var all []string
	for field := range strings.FieldsSeq(text) {
		start, previous := 0, rune(0)
		for at, r := range field {
			if at > 0 && class(r) != previous {
				all, start = append(all, field[start:at]), at
			}
			previous = class(r)
		}
		all = append(all, field[start:])
	}
	return all
}

func isWord(token string) bool { return strings.ContainsFunc(token, unicode.IsLetter) }

func isNumber(value string) bool { return value != "" && strings.Trim(value, "-0123456789") == "" }

func countWords(text string) int {
	return len(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }))
}

func letters(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

func numbers(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
}
