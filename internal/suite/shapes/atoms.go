package shapes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/umpire/internal/text/lazy"
)

// An atom is a piece of an example's line: literal text, or a value.
type atom struct {
	kind     string // of field, with wordKind for any word; empty if it is literal
	text     string
	elements []atom // of a list
	between  string
	isFixed  bool // it stays as it is, but takes the place of a value
}

// A line is a line or a command of an example.
type line struct {
	text       string
	atoms      []atom
	verb       string
	example    int
	isHeading  bool
	isPivot    bool // it ends the set-up
	hasSubject bool // a name comes before its verb
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func isUpper(text string) bool { return text == strings.ToUpper(text) && text != strings.ToLower(text) }

func isLetters(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' && r != '-' })
}

// isKnown reports whether the program spells a word out, perhaps after it has changed its case.
func (l *learner) isKnown(word string) bool {
	return l.known[word] || len(word) > 2 && (l.known[strings.ToLower(word)] || l.known[strings.ToUpper(word)])
}

var (
	quotedText  = lazy.Pattern(`^"[^"]+"`)
	fullDate    = lazy.Pattern(`^(?:\d{4}[-/]\d\d[-/]\d\d|\d\d[-/.]\d\d[-/.]\d{4})(?:[ T]\d\d(?::\d\d){1,2})?\b`)
	spelledDate = lazy.Pattern(`^\d\d? (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?: \d{4})?\b`)
	timeOfDay   = lazy.Pattern(`^\d{1,3}(?::[0-5]\d){1,2}(?:\.\d{1,3})?\b`)
	plainWord   = lazy.Pattern(`^(?:\d+(?:-\d+){2,}|\d{3,}-\d{3,}|-?\d+(?:\.\d+)?(?:\pL[\pL\pN_-]*)?` +
		`|[\pL_][\pL\pN_]*(?:['.@-][\pL\pN_]+)*)`)
	wholeNumber = lazy.Pattern(`^-?(?:0|[1-9]\d{0,11})(?:\.\d{1,6})?$`)
	size        = lazy.Pattern(`^[1-9]\d{0,5}(?:x[1-9]\d{0,5})+$`)
	// A number with a letter before it or a unit after it, such as R90 or 2.5kg.
	markedNumber = lazy.Pattern(`^(?:(\pL)([1-9]\d*)|([1-9]\d*(?:\.\d+)?)(\pL+))$`)
)

var dayAndMonth = lazy.Pattern(`(?:^|[^\w:/.-])(\d\d[-/]\d\d)(?:$|[^\w:/.-])`)

// findShortDates tells dates without a year, such as 05-10, from scores and fractions: they have leading zeros.
func (l *learner) findShortDates(text string) {
	dates := each(dayAndMonth().FindAllStringSubmatch(text, -1), func(m []string) string { return m[1] })
	isPadded := func(date string) bool { return date[0] == '0' || date[3] == '0' }
	l.hasShortDates = slices.ContainsFunc(dates, isPadded)
}

var zeroFirst = lazy.Pattern(`(?m)(?:^|[ \t,;|])(0\d{3,})(?:$|[ \t,;|])`)

// findPadding takes note of the lengths of codes such as 00950, since 22014 is then a code too.
func (l *learner) findPadding(text string) {
	l.isPadded = map[int]bool{}
	for _, m := range zeroFirst().FindAllStringSubmatch(text, -1) {
		l.isPadded[len(m[1])] = true
	}
}

// readAtoms cuts a line into atoms.
func (l *learner) readAtoms(text string) (atoms []atom) {
	words := strings.Split(text, " ")
	hasMoves := l.isLetterAndNumber(words[0]) &&
		every(words, func(word string) bool { return l.isLetterAndNumber(word) || l.known[word] })
	sign := l.signAsVerb(text)
	if sign != "" {
		atoms = []atom{{kind: wordKind, text: sign}}
	}
	for at, before := len(sign), " "; at < len(text); before = text[at-1 : at] {
		next := l.nextAtoms(before, text[at:], hasMoves)
		isAnOption := strings.HasSuffix(strings.TrimRight(text[:at], "-"), " ")
		if key := next[0].text; isAnOption && isLetters(key) && strings.HasPrefix(text[at:], key+"=") {
			next = []atom{{text: key}} // as in "add size=3" and "add --size=3"
		}
		atoms, at = append(atoms, next...), at+len(strings.Join(texts(next), ""))
	}
	return l.joinPhrases(joinLiterals(atoms))
}

// nextAtoms reads what the rest of a line starts with, given the byte before it.
func (l *learner) nextAtoms(before, rest string, hasMoves bool) []atom {
	if quoted := quotedText().FindString(rest); quoted != "" {
		return []atom{{text: `"`}, {kind: wordKind, text: strings.Trim(quoted, `"`)}, {text: `"`}}
	} else if date := l.dateAt(before, rest); date != "" && layoutOf([]string{date}) == "" {
		return []atom{{text: date}} // such as 30 February, which is there to show an error
	} else if date != "" {
		return []atom{{kind: dateKind, text: date}}
	} else if time := timeAt(before, rest); time != "" {
		return []atom{{kind: timeKind, text: time}}
	}
	isHyphen := rest[0] == '-' && isWordRune(rune(before[0]))
	word := plainWord().FindString(rest)
	if _, size := utf8.DecodeRuneInString(rest); word == "" || isHyphen {
		return []atom{{text: rest[:size]}}
	} else if strings.HasPrefix(rest[len(word):], "(") && !wholeNumber().MatchString(word) {
		word, _, _ = strings.Cut(word, ".") // as in "lamp.dim(50)"
	}
	return l.wordAtoms(word, hasMoves)
}

func (l *learner) dateAt(before, rest string) string {
	const long, short = len("YYYY-MM-DD"), len("MM-DD")
	if l.hasShortDates && dayAndMonth().MatchString(before+rest[:min(len(rest), short+1)]) && isDigit(rest[:1]) {
		return rest[:short]
	}
	if spelled := spelledDate().FindString(rest); spelled != "" {
		return spelled
	}
	date := fullDate().FindString(rest)
	if date != "" && strings.HasPrefix(rest[len(date):], "-") {
		return date[:long] // any time after it starts a span, such as 09:00-10:30
	}
	return date
}

// timeAt finds none where a colon separates fields.
func timeAt(before, rest string) string {
	time := timeOfDay().FindString(rest)
	if before == ":" || strings.HasPrefix(rest[len(time):], ":") {
		return ""
	}
	return time
}

// isLetterAndNumber reports whether a word is a letter that the program knows and a number, such as R90.
func (l *learner) isLetterAndNumber(word string) bool {
	m := markedNumber().FindStringSubmatch(word)
	return m != nil && l.known[m[1]]
}

// wordAtoms cuts a word such as R90 in two only in a line of such moves. Elsewhere it is a code, as of a seat.
func (l *learner) wordAtoms(word string, hasMoves bool) []atom {
	switch m := markedNumber().FindStringSubmatch(word); {
	case wholeNumber().MatchString(word) && (!l.isPadded[len(word)] || strings.ContainsAny(word, "-.")):
		return []atom{{kind: numberKind, text: word}}
	case size().MatchString(word):
		var atoms []atom
		for side := range strings.SplitSeq(word, "x") {
			atoms = append(atoms, atom{text: "x"}, atom{kind: numberKind, text: side})
		}
		return atoms[1:]
	case m != nil && (hasMoves && l.known[m[1]] || m[1] == "x"):
		return []atom{{kind: wordKind, text: m[1]}, {kind: numberKind, text: m[2]}}
	case m != nil && (l.known[m[4]] || m[4] == "x"):
		return []atom{{kind: numberKind, text: m[3]}, {kind: wordKind, text: m[4]}}
	case l.isRowOfLetters(word):
		return []atom{l.letters(word)}
	}
	return []atom{{kind: wordKind, text: word}}
}

func joinLiterals(atoms []atom) (joined []atom) {
	for _, a := range atoms {
		if last := len(joined) - 1; last >= 0 && a.kind == "" && joined[last].kind == "" {
			joined[last].text += a.text
		} else {
			joined = append(joined, a)
		}
	}
	return joined
}

func (l *learner) letters(text string) atom {
	cell := func(letter string) atom { return atom{kind: wordKind, text: letter} }
	return atom{kind: listKind, text: text, elements: each(strings.Split(text, ""), cell)}
}

// findMoves collects the letters of words such as UURDDL, in which each letter is a value.
func (l *learner) findMoves(words []string) {
	var rows []string
	for _, word := range distinct(words) {
		letters := strings.Split(word, "")
		areKnown := len(letters) >= 3 && every(letters, func(letter string) bool { return l.known[letter] })
		areFew := len(letters) >= 6 && 2*len(distinct(letters)) <= len(letters) && word == strings.ToUpper(word)
		if !l.isKnown(word) && !strings.ContainsAny(word, "0123456789") && (areKnown || areFew) &&
			len(distinct(letters)) > 1 {
			rows = append(rows, word)
		}
	}
	if len(rows) > 1 || len(rows) == 1 && len(rows[0]) > 4 { // a short one alone is a word, such as TTL
		l.moves = strings.Join(rows, "")
	}
}

func (l *learner) isRowOfLetters(word string) bool {
	isMove := func(letter string) bool { return strings.Contains(l.moves, letter) }
	return len(word) > 1 && !l.isKnown(word) && every(strings.Split(word, ""), isMove)
}

// gridHeight is how many of the lines, from the first, are rows of single letters.
func (l *learner) gridHeight(texts []string) int {
	height := slices.IndexFunc(append(slices.Clip(texts), ""), func(text string) bool {
		// Moves may be as long as a row, but have other letters.
		isMoves := isLetters(text) && l.isRowOfLetters(text) && !l.isRowOfLetters(texts[0])
		word := firstWord().FindString(text)
		return len(text) < 3 || len(text) != len(texts[0]) || strings.ContainsAny(text, " ,;:\n") ||
			l.isKnown(text) || len(distinct([]rune(word))) > 3 && l.isKnown(word) || isMoves
	})
	cells := strings.Join(texts[:height], "")
	kinds := len(distinct([]rune(cells)))
	isNumbers := every(texts[:height], wholeNumber().MatchString) && (kinds > 2 || len(texts[0]) < 4)
	isWords := isLetters(cells) && kinds > 4
	if height < 2 || kinds > 10 || len(cells) < 3*kinds-3 || isNumbers || isWords {
		return 0
	}
	return height
}

// readLines reads the lines or commands of an example.
func (l *learner) readLines(example int, texts []string) (lines []*line) {
	rows := 0
	for i, text := range texts {
		ln := &line{text: text, example: example}
		if rows = max(rows-1, 0); rows == 0 {
			rows = l.gridHeight(texts[i:])
		}
		if (rows > 0 || l.isRowOfLetters(text)) && l.signAsVerb(text) == "" {
			ln.atoms = []atom{l.letters(text)}
		} else {
			ln.atoms = l.readAtoms(text)
		}
		if l.hasNumberedMenu && text != "" && isDigit(ln.atoms[0].text) && l.known[ln.atoms[0].text] {
			ln.atoms[0].kind = wordKind
		}
		lines = append(lines, ln)
	}
	return lines
}

// lead is the text that a value is glued to, such as the "size=" of "size=3" or the "/" of a fraction, or else "".
func (ln *line) lead(at int) string {
	if at == 0 || ln.atoms[at-1].kind != "" {
		return ""
	}
	before := ln.atoms[at-1].text
	return before[strings.LastIndexAny(before, " \n")+1:]
}

// placeOf tells a value from the others of its line: by its key if it has one, since keys may come in any order.
func (ln *line) placeOf(at, position int) string {
	lead := ln.lead(at)
	if len(lead) > 1 && strings.HasSuffix(lead, "=") {
		return lead
	}
	return fmt.Sprintf("%03d%s", position, lead)
}

func (ln *line) values() []atom {
	return slices.DeleteFunc(slices.Clone(ln.atoms), func(a atom) bool { return a.kind == "" })
}

// atomOf returns where among the atoms one of the values is.
func (ln *line) atomOf(place int) int {
	return slices.IndexFunc(ln.atoms, func(a atom) bool {
		if a.kind != "" {
			place--
		}
		return place < 0
	})
}

func (ln *line) isAllNumbers() bool {
	return len(ln.values()) > 0 && every(ln.values(), func(a atom) bool { return a.kind == numberKind })
}

// isBare reports whether it is a single word, or has no value at all.
func (ln *line) isBare() bool {
	return len(ln.values()) == 0 || len(ln.values()) == 1 && ln.firstWord() != ""
}

// width is how many letters a row of them has, or else "".
func (ln *line) width() string {
	if len(ln.atoms) != 1 || ln.atoms[0].kind != listKind {
		return ""
	}
	return strconv.Itoa(len(ln.text))
}

func (ln *line) isRow() bool { return ln.width() != "" }

// skeleton is the line with its values' kinds in their place.
func (ln *line) skeleton() string {
	return strings.Join(each(ln.atoms, func(a atom) string {
		if a.kind == "" {
			return a.text
		}
		return "{" + a.kind + "}"
	}), "")
}

// kinds are those of its values.
func (ln *line) kinds() string {
	return strings.Join(each(ln.values(), func(a atom) string { return a.kind }), " ")
}

// signature is the same for lines that belong together, however long their lists and phrases are.
func (ln *line) signature() string {
	if ln.verb != "" {
		return "=" + ln.verb
	} else if len(ln.values()) == 0 {
		return "=" + ln.text
	}
	return strings.Join(slices.Compact(each(ln.values(), func(a atom) string { return a.kind })), " ")
}
