package reader

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

type tokenKind int8

const (
	word tokenKind = iota
	number
	mark
)

// A token is a word or phrase, a number, or a mark of punctuation.
type token struct {
	text    string // in lower case
	kind    tokenKind
	class   class
	value   int
	role    role
	glued   bool // no space before it
	capital bool
	spelled bool // a number written as a word
	plural  bool // "1s", "ones"
	picture bool // a die's symbol
	slot    *slot
}

func (t token) is(c class) bool { return t.class&c != 0 }

func (t token) isMark(marks ...string) bool { return t.kind == mark && slices.Contains(marks, t.text) }

// isValue reports whether the token is a number that may still mean something.
func (t token) isValue() bool { return t.kind == number && t.role != ignored && !t.plural }

func (t token) unknown() bool { return t.kind == word && t.class == 0 }

// A phrase is a run of tokens.
type phrase []token

// at is p[i], or an empty mark beyond either end.
func (p phrase) at(i int) token {
	if i < 0 || i >= len(p) {
		return token{kind: mark}
	}
	return p[i]
}

func (p phrase) index(c class) int { return slices.IndexFunc(p, func(t token) bool { return t.is(c) }) }

func (p phrase) has(c class) bool { return p.index(c) >= 0 }

func (p phrase) hasMark(marks ...string) bool {
	return slices.ContainsFunc(p, func(t token) bool { return t.isMark(marks...) })
}

func (p phrase) hasValue() bool { return slices.ContainsFunc(p, token.isValue) }

// solid is the phrase without its marks.
func (p phrase) solid() phrase {
	return slices.DeleteFunc(slices.Clone(p), func(t token) bool { return t.kind == mark })
}

// onlyWords reports whether each word of the phrase is of the given class.
func (p phrase) onlyWords(c class) bool {
	return !slices.ContainsFunc(p, func(t token) bool { return t.kind == word && !t.is(c) })
}

func fold(s string) string { return strings.ToLower(norm.NFKC.String(s)) }

func phraseKey(p phrase) string {
	if len(p) == 1 {
		return p[0].text
	}
	texts := make([]string, len(p))
	for i, t := range p {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

// split cuts text into tokens, with no wording. Names from code come apart: playerScore, die_1, p2.
func split(text string) phrase {
	runes := []rune(strings.ReplaceAll(norm.NFKC.String(text), "’", "'"))
	var tokens phrase
	glued := false
	for i := 0; i < len(runes); {
		r := runes[i]
		if unicode.IsSpace(r) || r == '_' || unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf, unicode.Cc) {
			glued = false
			i++
			continue
		}
		t, end := scan(runes, i)
		t.glued, t.capital = glued, unicode.IsUpper(r)
		if t.text == "" {
			t.text = strings.ToLower(string(runes[i:end]))
		}
		tokens, glued, i = append(tokens, t), true, end
	}
	return tokens
}

func runeAt(runes []rune, i int) rune {
	if i < 0 || i >= len(runes) {
		return ' '
	}
	return runes[i]
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func scan(runes []rune, i int) (t token, end int) {
	r, next := runes[i], runeAt(runes, i+1)
	switch {
	case isDigit(r) || isMinus(runes, i):
		return scanNumber(runes, i)
	case '⚀' <= r && r <= '⚅':
		return token{kind: number, value: int(r-'⚀') + 1, role: asDie, picture: true}, i + 1
	case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai):
		return token{}, i + 1 // written without spaces, so that a word is a phrase of characters
	case unicode.IsLetter(r):
		return token{}, wordEnd(runes, i)
	case isApostropheS(runes, i):
		return token{}, i + 2
	case r == '.' && next == '.':
		for end = i; runeAt(runes, end) == '.'; {
			end++
		}
		return token{kind: mark, text: "…"}, end
	case (r == '-' || r == '=') && next == '>':
		return token{kind: mark, text: "→"}, i + 2
	case r == '!' && next == '=':
		return token{kind: mark, text: "≠"}, i + 2
	case '←' <= r && r <= '⇿', '➔' <= r && r <= '➾', r == '▶', r == '►', r == '⟶', r == '⮕':
		return token{kind: mark, text: "→"}, i + 1
	case r == '–' || r == '—':
		return token{kind: mark, text: "-"}, i + 1
	case r == '。':
		return token{kind: mark, text: "."}, i + 1
	}
	return token{kind: mark}, i + 1
}

func isApostropheS(runes []rune, i int) bool {
	return runeAt(runes, i) == '\'' && unicode.ToLower(runeAt(runes, i+1)) == 's' && !unicode.IsLetter(runeAt(runes, i+2))
}

// isMinus tells the sign of -25 from the dashes of 2-6 and ---3---.
func isMinus(runes []rune, i int) bool {
	before := runeAt(runes, i-1)
	if runes[i] != '-' && runes[i] != '−' || !isDigit(runeAt(runes, i+1)) {
		return false
	}
	if before == '-' {
		return isDigit(runeAt(runes, i-2))
	}
	return !isDigit(before) && !unicode.IsLetter(before) && before != ']' && before != ')'
}

func scanNumber(runes []rune, i int) (token, int) {
	end := i + 1
	for isDigit(runeAt(runes, end)) {
		end++
	}
	value, err := strconv.ParseInt(strings.Replace(string(runes[i:end]), "−", "-", 1), 10, 32)
	t := token{kind: number, value: int(value)}
	switch next := runeAt(runes, end); {
	case err != nil || next == '%' || value > 2000: // no score gets so far
		t.role = ignored
	case next == '.' && isDigit(runeAt(runes, end+1)):
		if runeAt(runes, end+1) != '0' || isDigit(runeAt(runes, end+2)) { // 7.0 is 7
			t.role = ignored
		}
		for end++; isDigit(runeAt(runes, end)); {
			end++
		}
	case isApostropheS(runes, end) && (value > 2 || !followsLetter(runes, i)): // not "Player 1's"
		t.plural, end = true, end+2
	case unicode.ToLower(next) == 's' && !unicode.IsLetter(runeAt(runes, end+1)):
		t.plural, end = true, end+1
	}
	return t, end
}

// followsLetter reports whether the number at i ends a name, as in "P1" and "Player 1".
func followsLetter(runes []rune, i int) bool {
	before := strings.ToLower(string(runes[max(0, i-7):i]))
	return unicode.IsLetter(runeAt(runes, i-1)) || before == "player "
}

func wordEnd(runes []rune, i int) int {
	for i++; i < len(runes); i++ {
		r := runes[i]
		inside := unicode.IsLetter(r) || unicode.In(r, unicode.Mn, unicode.Mc) ||
			r == '\'' && unicode.IsLetter(runeAt(runes, i+1)) && !isApostropheS(runes, i)
		if !inside || unicode.IsUpper(r) && unicode.IsLower(runes[i-1]) || unicode.Is(unicode.Han, r) {
			break
		}
	}
	return i
}

// tokens cuts a line into tokens, joins the wording's phrases and applies its patterns.
func (w *Wording) tokens(line string) phrase {
	raw := split(line)
	for i, t := range raw {
		if value, ok := w.numbers[t.text]; ok {
			raw[i].kind, raw[i].value, raw[i].spelled = number, value, true
		} else if value, ok := w.plurals[t.text]; ok {
			raw[i].kind, raw[i].value, raw[i].plural = number, value, true
		}
	}
	for i := range raw {
		for _, pattern := range w.patterns {
			pin(raw[i:], pattern)
		}
	}
	tokens := raw[:0]
	for i := 0; i < len(raw); {
		t, length := w.longestPhrase(raw[i:])
		tokens, i = append(tokens, t), i+length
	}
	return tokens
}

func (w *Wording) longestPhrase(p phrase) (token, int) {
	for n := min(w.longest[p[0].text], len(p)); n > 0; n-- {
		key := phraseKey(p[:n])
		if c, ok := w.phrases[key]; ok && p[n-1].role == undecided {
			return token{text: key, class: c, glued: p[0].glued, capital: p[0].capital}, n
		}
	}
	return p[0], 1
}

// pin gives roles to the numbers at the start of p, if the pattern fits there.
func pin(p, pattern phrase) {
	if len(p) < len(pattern) {
		return
	}
	for i, want := range pattern {
		if want.role == undecided && p[i].text != want.text || want.role != undecided && p[i].kind != number {
			return
		}
	}
	for i, want := range pattern {
		if p[i].role == undecided {
			p[i].role = want.role
		}
	}
}
