// Package shapes learns from a few examples what an exercise's inputs look like, and writes more of them.
//
// An input is a row of parts: single lines, such as a count or a closing word, and runs of commands. A command has one
// of its part's forms, such as "DEPOSIT {name1} {number2}", in which all but the fields is literal. So a separator, a
// verb and a unit are all just text, and only a field has rules.
//
// A task rules out many inputs without the solution showing it, and right programs differ on those. So whatever holds
// in every example is taken for a promise: a name exists before it is used, time goes on, a number is above zero.
// An input that keeps all those promises is fair. docs/shapes.md describes the file that holds them.
package shapes

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/text/lazy"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/settings"
)

// FileName is what the file is called in a suite.
const FileName = "shapes.toml"

// DraftName is what it is called if the solution has shown it to be wrong. It is then only there to be corrected.
const DraftName = "shapes-draft.toml"

const format = 1

// Shapes describe the fair inputs of an exercise. They never change, and are safe for concurrent use.
type Shapes struct {
	parts  []*part
	fields map[string]*field
	skip   []string // what starts a line that means nothing, such as a comment; "" stands for an empty line
	menu   []*form  // if it Branches: the forms of the last part but one, the longest first
}

// A part is one Line, a line that has OneOf several forms, or a run of Commands.
type part struct {
	Line      *string  `toml:"line"`
	OneOf     []string `toml:"one_of"`
	Commands  []string `toml:"commands"`
	Separator string   `toml:"separator"` // after each; a new line if empty

	// Where commands may share a line: what can stand between two, and how many a line can have.
	WithinLine []string `toml:"within_line"`
	MostInLine int      `toml:"most_in_line"`

	Count      string            `toml:"count"` // the earlier field that says how many commands there are
	Most       int               `toml:"most"`  // of commands, where there is no count; 0 for any number
	MayBeEmpty bool              `toml:"may_be_empty"`
	First      []string          `toml:"first"`  // verbs that come before all others
	Undoes     map[string]string `toml:"undoes"` // a verb, and the one that must have come before with its names
	Times      map[string][]int  `toml:"times"`  // a verb, and how often it comes at the least and the most

	// The commands of a grid are its rows, which are equally long.
	Rows      []int  `toml:"rows"`       // the fewest and the most
	Once      string `toml:"once"`       // cells that every grid has exactly once
	OnceAmong string `toml:"once_among"` // cells of which every grid has just one, as it has one of "<>^v"
	Border    string `toml:"border"`

	forms []*form
}

// written returns the texts of its forms, whichever key holds them.
func (p *part) written() []string {
	if p.Line != nil {
		return []string{*p.Line}
	}
	return slices.Concat(p.OneOf, p.Commands)
}

// setForms puts the texts of its forms under the key that suits them.
func (p *part) setForms(texts []string, isSingle bool) {
	switch p.Line, p.OneOf, p.Commands = nil, nil, nil; {
	case !isSingle:
		p.Commands = texts
	case len(texts) == 1:
		p.Line = &texts[0]
	default:
		p.OneOf = texts
	}
}

func (p *part) isSingle() bool { return len(p.Commands) == 0 }

func (p *part) isGrid() bool { return p.Rows != nil }

// isOpen reports whether commands can be added to it and dropped from it.
func (p *part) isOpen() bool { return !p.isSingle() && !p.isGrid() }

func (p *part) separator() string { return cmp.Or(p.Separator, "\n") }

// separators returns all that may follow a command, the longest first, since ", " starts with ",".
func (p *part) separators() []string {
	all := append([]string{p.separator()}, p.WithinLine...)
	slices.SortStableFunc(all, func(a, b string) int { return len(b) - len(a) })
	return all
}

// A form is literal texts with a slot between each two.
type form struct {
	verb    string // its first literal word
	texts   []string
	slots   []slot
	pattern *regexp.Regexp // has a group for each slot, and then one for the separator
}

// A slot is a field's place in a form.
type slot struct {
	*field
	role      string // of a name: empty where it refers to an earlier one
	mustExist bool   // here, even if the field allows unknown names
}

func (s slot) mayBeUnknown() bool { return s.Unknown && !s.mustExist }

// The roles of a name.
const (
	newRole  = "new"
	lastRole = "last" // it is gone afterwards
)

// ReadFile is Read for a file on disk.
func ReadFile(path string) (*Shapes, error) {
	content, err := userfile.Limit{Bytes: 1 << 20}.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Read(printable.Line(path), content)
}

// Read reads a shapes.toml, which errors call path.
func Read(path string, content []byte) (*Shapes, error) {
	var file struct {
		Format int               `toml:"format"`
		Skip   []string          `toml:"skip"`
		Parts  []*part           `toml:"part"`
		Fields map[string]*field `toml:"fields"`
	}
	if err := settings.Decode(path, content, format, &file); err != nil {
		return nil, err
	}
	s := &Shapes{parts: file.Parts, fields: file.Fields, skip: file.Skip}
	err := s.link()
	if err == nil {
		err = s.checkNamesAreMade()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// link checks what was read or learned, and follows the names of fields.
func (s *Shapes) link() error {
	if len(s.parts) == 0 {
		return errors.New("there is no [[part]]: an input needs at least one")
	}
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		if err := s.fields[name].link(s); err != nil {
			return fmt.Errorf("field %s: %w", printable.Quote(name), err)
		}
	}
	for i, p := range s.parts {
		if err := p.link(s); err != nil {
			return fmt.Errorf("part %d: %w", i+1, err)
		}
	}
	s.menu = s.findMenu()
	return nil
}

// checkNamesAreMade finds a command that no fair input could have.
func (s *Shapes) checkNamesAreMade() error {
	var slots []slot
	for _, p := range s.parts {
		for _, f := range p.forms {
			for _, own := range f.slots {
				slots = append(slots, cmp.Or(own.element, own))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		f := s.fields[name]
		makes := func(own slot) bool { return own.field == f && own.role == newRole }
		needs := func(own slot) bool { return own.field == f && !own.mayBeUnknown() }
		if f.Kind == nameKind && slices.ContainsFunc(slots, needs) && !slices.ContainsFunc(slots, makes) {
			return fmt.Errorf("a command needs a name of %s that exists, but none makes one with {new %[1]s}. To ask for "+
				"an existing name of another field in one place only, write that field with a !, as in {name1!}", key(name))
		}
	}
	return nil
}

func (p *part) link(s *Shapes) error {
	if count([]bool{p.Line != nil, len(p.OneOf) > 0, len(p.Commands) > 0}, func(has bool) bool { return has }) != 1 {
		return errors.New("it needs just one of these: a line, a list of commands, or one_of")
	}
	if p.WithinLine != nil && (p.MostInLine < 1 || !p.isOpen() || slices.Contains(p.WithinLine, "")) {
		return errors.New(`within_line needs commands, texts such as [", "], and most_in_line of at least 1`)
	}
	var verbs []string
	for _, text := range p.written() {
		f, err := s.readForm(text, p.separators())
		if err != nil {
			return fmt.Errorf("in %s: %w", printable.Quote(text), err)
		}
		p.forms, verbs = append(p.forms, f), append(verbs, f.verb)
	}
	if err := p.checkVerbs(verbs); err != nil {
		return err
	}
	if f := p.forms[0]; p.isGrid() && (len(p.forms) > 1 || len(f.slots) != 1 || f.slots[0].Kind != listKind) {
		return errors.New("it has rows, so its one command must be a field that is a list")
	} else if p.isGrid() {
		return cmp.Or(checkLengths("rows", p.Rows), s.checkCount(p.Count))
	}
	return s.checkCount(p.Count)
}

// checkVerbs looks at the keys that name verbs.
func (p *part) checkVerbs(verbs []string) error {
	named := slices.Concat(p.First, slices.Collect(maps.Keys(p.Times)), slices.Collect(maps.Keys(p.Undoes)),
		slices.Collect(maps.Values(p.Undoes)))
	for _, verb := range slices.Sorted(slices.Values(named)) {
		if !slices.Contains(verbs, verb) {
			return fmt.Errorf("none of its commands has the verb %s", printable.Quote(verb))
		}
	}
	for _, verb := range slices.Sorted(maps.Keys(p.Times)) {
		if t := p.Times[verb]; len(t) != 2 || t[0] < 0 || t[0] > t[1] || t[0] > longest || !p.isOpen() {
			return fmt.Errorf("times needs commands, and for %s the fewest and the most, such as [0, 3]", printable.Quote(verb))
		}
	}
	return nil
}

var (
	placeholder = lazy.Pattern(`\{\{|\{([^{}]*)\}`)
	firstWord   = lazy.Pattern(`\pL[\pL\pN_-]*`)
)

func (s *Shapes) readForm(text string, separators []string) (*form, error) {
	f, from := &form{texts: []string{""}}, 0
	for _, at := range placeholder().FindAllStringSubmatchIndex(text, -1) {
		f.texts[len(f.slots)] += text[from:at[0]]
		if from = at[1]; at[2] < 0 {
			f.texts[len(f.slots)] += "{"
			continue
		}
		found, err := s.readSlot(text[at[2]:at[3]])
		if err != nil {
			return nil, err
		}
		f.slots, f.texts = append(f.slots, found), append(f.texts, "")
	}
	f.texts[len(f.slots)] += text[from:]
	f.verb = firstWord().FindString(strings.Join(f.texts, " "))
	pattern := `^ *` + literalPattern(f.texts[0])
	for i, slot := range f.slots {
		pattern += "(" + slot.pattern() + ")" + literalPattern(f.texts[i+1])
	}
	var err error
	f.pattern, err = regexp.Compile(pattern + "(" + strings.Join(each(separators, literalPattern), "|") + `|\z)`)
	return f, err
}

// literalPattern allows for columns that are lined up with spaces.
func literalPattern(text string) string { return strings.ReplaceAll(regexp.QuoteMeta(text), " ", " +") }

func (s *Shapes) readSlot(text string) (slot, error) {
	text, mustExist := strings.CutSuffix(text, "!")
	role, name, hasRole := strings.Cut(text, " ")
	if !hasRole {
		role, name = "", text
	}
	f := s.fields[name]
	if f == nil {
		return slot{}, fmt.Errorf("there is no field %s under [fields]", printable.Quote(name))
	} else if hasRole && (f.Kind != nameKind || role != newRole && role != lastRole) {
		return slot{}, fmt.Errorf("only a name can have a word before it, which is %s or %s", newRole, lastRole)
	}
	return slot{f, role, mustExist}, nil
}

func (s *Shapes) checkCount(name string) error {
	if f := s.fields[name]; name != "" && (f == nil || f.Kind != numberKind || f.Decimals != nil) {
		return fmt.Errorf("count must name a field that is a whole number, and %s is none", printable.Quote(name))
	}
	return nil
}

// longest bounds a list, a grid and a counted part.
const longest = 1000

func checkLengths(key string, lengths []int) error {
	if len(lengths) != 2 || lengths[0] < 1 || lengths[0] > lengths[1] || lengths[1] > longest {
		return fmt.Errorf("%s must be the fewest and the most, from 1 to %d, such as [2, 5]", key, longest)
	}
	return nil
}
