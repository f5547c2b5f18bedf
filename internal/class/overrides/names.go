package overrides

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/charset"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/sheet"
	"example.com/umpire/internal/text/spell"
)

// names finds the student or item that a cell means, after a spreadsheet has had its way with it.
// A name in square brackets is left alone by every spreadsheet, and is always taken exactly.
type names struct {
	noun    string
	list    []string
	indexOf map[string]int
	// From a likeness to those who have it: by their own names, by their other names, and by what an encoding leaves.
	alike, aliased, garbled map[string][]int
}

func newNames(noun string) *names {
	return &names{
		noun: noun, indexOf: map[string]int{},
		alike: map[string][]int{}, aliased: map[string][]int{}, garbled: map[string][]int{},
	}
}

func studentNames(students []Student) *names {
	n := newNames("student")
	for _, student := range students {
		n.add(student.Key, student.Name, student.ID)
	}
	return n
}

func itemNames(items []Item) *names {
	n := newNames("part or case")
	for _, item := range items {
		switch item.Name {
		case result.LateItem:
			n.add(item.Name, "late")
		case result.AdjustmentItem:
			n.add(item.Name, "adjustment", "adjust", "total")
		default:
			n.add(item.Name)
		}
	}
	return n
}

func (n *names) add(name string, aliases ...string) {
	index := len(n.list)
	n.list, n.indexOf[name] = append(n.list, name), index
	enter := func(table map[string][]int, text string) {
		if key := likeness(text); key != "" && !slices.Contains(table[key], index) {
			table[key] = append(table[key], index)
		}
	}
	enter(n.alike, name)
	for _, alias := range aliases {
		enter(n.aliased, alias)
	}
	for _, text := range append(aliases, name) {
		for _, form := range garblings(text) {
			enter(n.garbled, form)
		}
	}
}

// likeness is the same for a name and for what a spreadsheet or a typist makes of it:
// 007 and 7, 1.10 and 1,1, Die and die.
func likeness(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(text))), " ")
	text = strings.TrimLeft(text, "'")
	if plain, ok := asNumber(text); ok {
		return plain
	}
	return text
}

// asNumber returns what a spreadsheet saves of a text that it takes for a number.
func asNumber(text string) (plain string, ok bool) {
	if strings.Trim(text, "0123456789.,+-eE") != "" {
		return "", false
	}
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return strconv.FormatFloat(n, 'f', -1, 64), err == nil
}

// garblings lists what saving in the wrong encoding makes of a name.
func garblings(name string) []string {
	forms := []string{strings.ToValidUTF8(name, "\ufffd"), charset.FromWindows1252([]byte(name))}
	for _, encoding := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh} {
		var saved []byte
		for _, r := range norm.NFC.String(name) {
			b, ok := encoding.EncodeRune(r)
			if !ok {
				b = '?'
			}
			saved = append(saved, b)
		}
		forms = append(forms, charset.FromWindows1252(saved))
	}
	return forms
}

// candidates lists everyone whom the cell may mean.
func (n *names) candidates(cell string) []int {
	cell = sheet.Unguard(cell)
	if len(cell) > 2 && cell[0] == '[' && cell[len(cell)-1] == ']' {
		if index, ok := n.indexOf[cell[1:len(cell)-1]]; ok {
			return []int{index}
		}
		if _, ok := n.indexOf[cell]; !ok {
			cell = cell[1 : len(cell)-1]
		}
	}
	key := likeness(cell)
	// "7" is no proof of the name 7: it is also all that is left of 007.
	plain, isNumber := asNumber(cell)
	if index, ok := n.indexOf[cell]; ok && (!isNumber || plain != strings.Replace(cell, ",", ".", 1)) {
		return []int{index}
	}
	for _, table := range []map[string][]int{n.alike, n.aliased, n.garbled} {
		if found := table[key]; len(found) > 0 {
			return found
		}
	}
	return n.aliased[likeness(roster.BrightspaceUser(cell))]
}

func (n *names) find(cell string) (int, error) {
	found := n.candidates(cell)
	switch {
	case len(found) == 1:
		return found[0], nil
	case cell == "":
		return 0, fmt.Errorf("the %s is missing", n.noun)
	case len(found) > 1:
		var spellings []string
		for _, index := range found[:min(len(found), 10)] {
			spellings = append(spellings, printable.Quote(n.spelling(index)))
		}
		return 0, fmt.Errorf("%s could be more than one %s: write %s", printable.Quote(cell), n.noun, spell.Or(spellings))
	}
	return 0, fmt.Errorf("unknown %s %s%s", n.noun, printable.Quote(cell), n.hint(cell))
}

func (n *names) hint(cell string) string {
	if nearest, ok := spell.Nearest(cell, n.list); ok {
		return "; did you mean " + printable.Quote(n.spelling(n.indexOf[nearest])) + "?"
	}
	// A key often holds more than the name, and a case's name its group.
	for index, name := range n.list {
		if strings.Contains(likeness(name), likeness(cell)) {
			return "; did you mean " + printable.Quote(n.spelling(index)) + "?"
		}
	}
	if looksLikeDate().MatchString(cell) {
		return "; if the spreadsheet made a date of the name, type it in square brackets, as in [1-2]"
	}
	return "; write it as it stands in grades.csv"
}

// looksLikeDate matches what spreadsheets turn into a date or a time, in one locale or another.
var looksLikeDate = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?`
	return regexp.MustCompile(`(?i)^(\d+([-/:. ]\d+)+\.?|` + month + `[-/. ]?\d+|\d+[-/. ]*` + month + `([-/. ]\d+)?)$`)
})

// spelling is how a row names someone: in brackets, where a spreadsheet would change the name beyond repair.
func (n *names) spelling(index int) string {
	name := n.list[index]
	plain, isNumber := asNumber(name)
	const longestWholeNumber = 11 // longer ones are saved as 1.23457E+11
	lostAsNumber := isNumber && (len(plain) > longestWholeNumber || len(n.alike[plain]) > 1)
	readsBack := slices.Equal(n.candidates(strings.TrimSpace(name)), []int{index})
	if looksLikeDate().MatchString(name) || lostAsNumber || !readsBack {
		return "[" + name + "]"
	}
	return name
}
