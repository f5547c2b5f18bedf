package shapes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/text/printable"
)

// The limits of an example.
const (
	mostLines = 500
	mostBytes = 50_000
)

var errTooLong = fmt.Errorf("an example can have at most %d commands, and %d bytes", mostLines, mostBytes)

// A learner works out the shapes in steps: lines into atoms, examples into sections, sections into forms,
// and the values at one place of a form into a field.
type learner struct {
	known           map[string]bool
	sizes           [][]int
	phrases         map[string]bool
	opening         int
	moves           string // letters that come in rows
	hasNumberedMenu bool   // so a digit that starts a command is its verb
	hasShortDates   bool
	handsOut        func(example int, id string) bool
	signs           []string // that are verbs
	isPadded        map[int]bool
	headers         []*header

	shapes  *Shapes
	columns []*column
	uses    [][]use // in each example, in order
}

// Hints are what the program that reads the examples tells of them. All are optional.
type Hints struct {
	Known []string // the words that it spells out, which are verbs and keywords rather than names
	Sizes [][]int  // for each example, how many lines each of its commands has
	Skip  []string // the marks of the lines that it passes over, as for [Without]

	Phrases map[string]bool // whether some [Neighbours] are parts of one value
	Opening int             // how many lines it reads before any others

	// HandsOut reports whether it makes up an id of an example itself, as a bank does the number of an account.
	HandsOut func(example int, id string) bool
}

func newLearner(hints Hints) *learner {
	l := &learner{known: map[string]bool{}, sizes: hints.Sizes, phrases: hints.Phrases, opening: hints.Opening}
	l.shapes, l.handsOut = &Shapes{fields: map[string]*field{}, skip: hints.Skip}, hints.HandsOut
	for _, word := range hints.Known {
		l.known[word] = word != ""
	}
	return l
}

// Learn works out the shapes of some examples, each of which is fair by them.
func Learn(examples []string, hints Hints) (*Shapes, error) {
	l := newLearner(hints)
	examples = each(examples, func(example string) string { return Without(example, hints.Skip) })
	if len(examples) == 0 || slices.Contains(examples, "") {
		return nil, errors.New("an example must be an input that is not empty")
	}
	if slices.ContainsFunc(examples, func(example string) bool { return len(example) > mostBytes }) {
		return nil, errTooLong
	}
	if err := l.learn(examples); err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(examples, func(example string) bool { return !l.shapes.IsFair(example) }); at >= 0 {
		return nil, fmt.Errorf("no one row of opening lines, commands and closing lines fits example %d", at+1)
	}
	return l.shapes, nil
}

func (l *learner) learn(examples []string) error {
	l.findMoves(strings.Fields(strings.Join(examples, " ")))
	whole := strings.Join(examples, "\n")
	l.findPadding(whole)
	l.findShortDates(whole)
	l.findSigns(whole)
	texts, shared := l.cutShared(each(examples, linesOf))
	separator := ""
	if shared.most == 0 {
		separator = l.cutLast(texts)
	} else if every(each(examples, linesOf), countsItsLines) {
		return errors.New("they have a count of lines, and several commands on a line")
	}
	if slices.ContainsFunc(texts, func(own []string) bool { return len(own) > mostLines }) {
		return errTooLong
	} else if separator == "" {
		texts = l.joinDialogue(texts)
	}
	lines := make([][]*line, len(texts))
	for e := range texts {
		lines[e] = l.readLines(e, texts[e])
	}
	l.findSubjects(slices.Concat(lines...))
	l.findVerbs(slices.Concat(lines...))
	sections := l.findSections(slices.Clone(lines))
	for _, s := range sections {
		keepFaultyRows(s)
		l.settleSubjects(s)
		if err := s.settleVerbs(); err != nil {
			return err
		}
		l.settleProse(s)
	}
	l.keepLongOpenings(sections)
	l.joinRuns(sections)
	for _, s := range sections {
		s.fixCounts()
	}
	l.findColumns(sections)
	l.learnFields(sections)
	for _, s := range sections {
		p := l.partOf(s)
		// Only the commands of the last line have a separator of their own.
		if first := s.all(); len(first) > 0 && isOnLastLine(first[0], lines, examples) {
			p.Separator = separator
		}
		if p.isOpen() && hasVerbs(s.all()) {
			p.WithinLine, p.MostInLine = shared.between, shared.most
		}
		l.shapes.parts = append(l.shapes.parts, p)
	}
	for _, c := range l.columns {
		if c.isFixed() {
			delete(l.shapes.fields, c.name)
		}
	}
	if l.shapes.link() != nil || len(l.shapes.fields) == 0 && !slices.ContainsFunc(l.shapes.parts, (*part).isOpen) {
		return errors.New("they show nothing that could vary: no numbers, names or repeated commands")
	}
	return nil
}

// settleVerbs gives all of a section's lines a verb, or none of them.
func (s *section) settleVerbs() error {
	lines := s.all()
	isMarker := s.isSingle && every(lines, func(ln *line) bool { return ln.isBare() && ln.text == lines[0].text })
	hasVerbs := hasVerbs(lines) && !isTable(lines) || isMarker && len(s.lines) > 1
	for _, ln := range lines {
		if ln.verb = ""; hasVerbs {
			ln.verb = ln.firstWord()
		}
	}
	// A lone number among other lines is a choice from a menu or a count of them, and either way it cannot move.
	isLone := func(ln *line) bool { return ln.isAllNumbers() && len(ln.values()) == 1 }
	isOther := func(ln *line) bool { return !ln.isAllNumbers() }
	if at := slices.IndexFunc(lines, isLone); at >= 0 && !s.isSingle && slices.ContainsFunc(lines, isOther) {
		return fmt.Errorf("in example %d, the line %s is a number alone among lines of other kinds, as in a "+
			"nested list, and what belongs to it cannot be told", lines[at].example+1, printable.Quote(lines[at].text))
	}
	return nil
}

// keepLongOpenings makes a line before the commands literal if it has many numbers, or percentages. Such a line describes
// a course or a tariff, and an example or two cannot show what ties its numbers together.
func (l *learner) keepLongOpenings(sections []*section) {
	const mostNumbers = 5
	for i, s := range sections {
		isNumber := func(a atom) bool { return a.kind == numberKind }
		isLong := func(ln *line) bool {
			return count(ln.atoms, isNumber) > mostNumbers || count(ln.atoms, isNumber) > 1 && sum(Numbers(ln.text)) == 100
		}
		hasCommands := func(later *section) bool { return !later.isSingle && hasVerbs(later.all()) }
		hasACount := slices.ContainsFunc(l.headers, func(h *header) bool { return h.isUsed && slices.Contains(s.all(), h.line) })
		if s.isSingle && !hasACount && every(s.all(), isLong) && slices.ContainsFunc(sections[i:], hasCommands) {
			for _, ln := range s.all() {
				ln.atoms = []atom{{text: ln.text}}
			}
		}
	}
}

func (ln *line) commas() int { return strings.Count(ln.text, ",") }

// keepFaultyRows makes the few rows of a table literal that have more or fewer fields than all the others. They are
// there to show an error, and their values are in the wrong columns.
func keepFaultyRows(s *section) {
	lines := s.all()
	if len(lines) == 0 {
		return
	}
	usual := slices.Sorted(slices.Values(each(lines, (*line).commas)))[len(lines)/2]
	isUsual := func(ln *line) bool { return ln.commas() == usual && len(ln.atoms) > 0 && ln.atoms[0].kind != wordKind }
	for _, ln := range lines {
		if usual > 1 && 5*count(lines, isUsual) >= 4*len(lines) && ln.commas() != usual {
			ln.atoms = []atom{{text: ln.text}}
		}
	}
}

// isTable recognises rows in which a known word, such as a category, is only one more column: those of CSV, and those
// that are all alike and have it after two other values, or as a letter after one.
func isTable(lines []*line) bool {
	lines = slices.DeleteFunc(slices.Clone(lines), func(ln *line) bool { return len(ln.values()) == 0 })
	isCSV := func(ln *line) bool {
		return ln.commas() > 1 && ln.commas() == lines[0].commas() && ln.atoms[0].kind != wordKind
	}
	isRow := func(ln *line) bool {
		return ln.skeleton() == lines[0].skeleton() && (ln.placeOfVerb() >= 4 || ln.placeOfVerb() == 2 && len(ln.firstWord()) == 1)
	}
	return every(lines, isCSV) || every(lines, isRow)
}

// settleProse makes each line a list of words, with their punctuation, if the section is sentences, or rows of moves
// such as "R8 U5 L5".
func (l *learner) settleProse(s *section) {
	lines := s.all()
	text := strings.Join(each(lines, func(ln *line) string { return ln.text }), " ")
	all := strings.Fields(text)
	isWords := func(ln *line) bool { return ln.signature() == wordKind }
	isProse := every(lines, isWords) && len(all) >= 4*len(lines) && strings.ContainsAny(text, ".!?")
	areMoves := len(all) > 2*len(lines) && 4*count(all, l.isLetterAndNumber) > 3*len(all)
	if !isProse && !areMoves {
		return
	}
	for _, ln := range lines {
		if ln.verb = ""; ln.text == "" {
			continue
		}
		words := each(strings.Fields(ln.text), func(word string) atom { return atom{kind: wordKind, text: word} })
		ln.atoms = []atom{{kind: listKind, text: ln.text, elements: words, between: " "}}
	}
}

func (l *learner) partOf(s *section) *part {
	isEmpty := func(lines []*line) bool { return len(lines) == 0 }
	p := &part{MayBeEmpty: s.count == nil && slices.ContainsFunc(s.lines, isEmpty)}
	forms := distinct(each(s.all(), l.formOf))
	// "feed everyone" must come before the "feed {name}" that would take it.
	isSpelledOut := func(text string) bool { return strings.Contains(text, " ") && !strings.Contains(text, "{") }
	forms = distinct(append(slices.DeleteFunc(slices.Clone(forms), func(text string) bool { return !isSpelledOut(text) }), forms...))
	if p.setForms(forms, s.isSingle); s.isSingle {
		return p
	} else if s.count != nil {
		p.Count = l.headerColumn(s.count).name
	} else if s.setsUp {
		p.Most = s.most(slices.Max(each(s.lines, func(lines []*line) int { return len(lines) })))
	}
	if l.isGrid(s) {
		p.Most = 0
		learnGrid(p, s)
	} else {
		l.learnOrder(p, s)
	}
	return p
}

func (l *learner) formOf(ln *line) (text string) {
	for i, a := range ln.atoms {
		if c := l.columnAt(ln, i); c == nil || c.isFixed() {
			text += strings.ReplaceAll(a.text, "{", "{{")
		} else {
			text += "{" + c.placeholder() + "}"
		}
	}
	return text
}

// isGrid reports whether each example has rows that are equally long, and nothing else.
func (l *learner) isGrid(s *section) bool {
	isRow := func(ln *line) bool { return len(ln.atoms) == 1 && ln.atoms[0].kind == listKind }
	width := func(ln *line) int { return len(ln.atoms[0].elements) }
	return !s.isSingle && every(s.all(), isRow) &&
		every(s.lines, func(rows []*line) bool { return len(distinct(each(rows, width))) == 1 })
}

func learnGrid(p *part, s *section) {
	grids := each(s.lines, func(rows []*line) [][]string {
		return each(rows, func(row *line) []string { return texts(row.atoms[0].elements) })
	})
	heights := each(grids, func(cells [][]string) int { return len(cells) })
	if p.Rows = []int{slices.Min(heights), slices.Max(heights)}; p.Count != "" {
		p.Rows = []int{1, longest} // the count has the range
	}
	p.Border = grids[0][0][0]
	for _, cells := range grids {
		for y, row := range cells {
			for x, cell := range row {
				if isOnEdge(cells, x, y) && cell != p.Border || len(cells) < 3 {
					p.Border = ""
				}
			}
		}
	}
	for _, cell := range distinct(slices.Concat(grids[0]...)) {
		isOnce := every(grids, func(cells [][]string) bool { return timesIn(cells, cell) == 1 })
		if isOnce && len(cell) == 1 && s.all()[0].atoms[0].elements[0].kind == wordKind {
			p.Once += cell
		}
	}
}

func texts(atoms []atom) []string { return each(atoms, func(a atom) string { return a.text }) }

// undoingWords start the verbs that are likely to need an earlier command.
const undoingWords = "return release checkin checkout check_in check_out cancel drop leave un"

func startsWithAny(verb, words string) bool {
	starts := func(word string) bool { return strings.HasPrefix(strings.ToLower(verb), word) }
	return slices.ContainsFunc(strings.Fields(words), starts)
}

// learnOrder finds the verbs that come first, and those that take back another.
func (l *learner) learnOrder(p *part, s *section) {
	verbs := distinct(each(s.all(), func(ln *line) string { return ln.verb }))
	if !every(verbs, func(verb string) bool { return verb != "" && firstWord().FindString(verb) == verb }) {
		return
	}
	keeps := func(trial *part) bool {
		return every(s.lines, func(lines []*line) bool {
			h := l.shapes.newHistory()
			return every(lines, func(ln *line) bool {
				h.named = each(l.namesIn(ln), func(u use) named { return named{name: u.text} })
				return h.finish(trial, ln.verb)
			})
		})
	}
	var makers []string
	for _, ln := range s.all() {
		if names := l.namesIn(ln); names != nil && every(names, func(u use) bool { return u.role == newRole }) {
			makers = append(makers, ln.verb)
		}
	}
	// Any short example is likely to make its few names first.
	areEvents := slices.ContainsFunc(l.columns, func(c *column) bool { return c.section == s && c.isClock })
	first := distinct(makers)
	if len(makers) > 5 && len(first) < len(verbs) && !areEvents && keeps(&part{First: first}) {
		p.First = first
	}
	p.Undoes = map[string]string{}
	for _, verb := range verbs {
		at := slices.IndexFunc(verbs, func(earlier string) bool {
			return earlier != verb && !slices.Contains(makers, earlier) &&
				keeps(&part{Undoes: map[string]string{verb: earlier}})
		})
		hasNames := slices.ContainsFunc(s.all(), func(ln *line) bool { return ln.verb == verb && l.namesIn(ln) != nil })
		if at >= 0 && hasNames && startsWithAny(verb, undoingWords) {
			p.Undoes[verb] = verbs[at]
		}
	}
}
