package shapes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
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
	hints Hints
	known map[string]bool

	// What all the examples together show of how a line is to be read.
	moves           string   // letters that come in rows
	signs           []string // that are verbs
	hasNumberedMenu bool     // so a digit that starts a command is its verb
	hasShortDates   bool
	hasMap          bool // which may be a saved position, with laws of its own
	hasPlurals      bool
	isPadded        map[int]bool // the lengths of codes with leading zeros

	headers []*header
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
	l := &learner{hints: hints, known: map[string]bool{}, shapes: &Shapes{fields: map[string]*field{}, skip: hints.Skip}}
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
	whole := strings.Join(examples, "\n")
	l.findMoves(strings.Fields(whole))
	l.findPadding(whole)
	l.findShortDates(whole)
	l.findSigns(linesOf(whole))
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
	l.hasMap = slices.ContainsFunc(slices.Concat(lines...), (*line).isRow)
	sections := l.findSections(slices.Clone(lines))
	for _, s := range sections {
		if err := l.settle(s); err != nil {
			return err
		}
	}
	l.findRosters(sections)
	l.keepLongOpenings(sections)
	l.joinRuns(sections)
	l.fixSingulars(slices.Concat(lines...))
	for _, s := range sections {
		s.fixCounts()
	}
	if l.placesOnAMap(sections) {
		return errors.New("they place things on a map, and which cells may be taken cannot be told")
	}
	l.findColumns(sections)
	l.learnFields(sections)
	for i, s := range sections {
		p := l.partOf(s)
		if slices.ContainsFunc(sections[i+1:], (*section).hasCommands) {
			learnSettings(p, s)
		}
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
