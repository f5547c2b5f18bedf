package overrides

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/sheet"
)

// The format's version stands in a column's title, where sorting and deleting rows cannot lose it.
// A file without that column has version 1.
const (
	version         = "1"
	submissionTitle = "submission (format " + version + ")"
	maxErrors       = 20
)

// file is a parsed overrides.csv.
type file struct {
	class           Class
	students, items *names
	sheet           *sheet.Sheet
	headerRow       int
	columns         columns
	changed         bool

	marks     []Mark
	markOf    map[subject]int    // an index into marks
	writtenAt map[subject]string // for each subject with a row, the submission that the row names, if any
	rowsOf    map[subject][]int  // the rows that can mean nothing else
}

// subject is what a row is about.
type subject struct{ student, item string }

// columns holds each column's place, or -1.
type columns struct {
	student, item, score, comment, max, reason, submission, by int
	width                                                      int
}

func newFile(class Class) *file {
	header := []string{"student", "part or case", "score", "comment", "out of", "why", submissionTitle}
	return &file{
		class: class, students: studentNames(class.Students), items: itemNames(class.Items),
		sheet: sheet.New(header...), columns: findColumns(header), changed: true,
		markOf: map[subject]int{}, writtenAt: map[subject]string{}, rowsOf: map[subject][]int{},
	}
}

func readFile(path string, class Class) (*file, error) {
	s, err := sheet.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parse(path, s, class)
}

func parse(path string, s *sheet.Sheet, class Class) (*file, error) {
	f, blank := newFile(class), true
	for row := range s.Len() {
		header := s.Row(row)
		blank = blank && strings.Join(header, "") == ""
		if c := findColumns(header); c.student >= 0 && c.item >= 0 && c.score >= 0 {
			if err := checkHeader(header, c); err != nil {
				return nil, fmt.Errorf("%s: row %d: %w", path, row+1, err)
			}
			f.sheet, f.headerRow, f.columns, f.changed = s, row, c, false
			return f, f.readRows(path)
		}
	}
	if blank {
		return f, nil
	}
	return nil, fmt.Errorf(`%s: no row has the titles "student", "part or case" and "score": `+
		"put them back above their columns", path)
}

// titleOf says which of our columns a cell of the header names.
func titleOf(cell string) string {
	title := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, cell)
	switch title {
	case "partorcase", "partcase", "part", "case", "item":
		return "item"
	case "comments":
		return "comment"
	}
	return title
}

func findColumns(header []string) columns {
	at := func(title string) int {
		return slices.IndexFunc(header, func(cell string) bool { return titleOf(cell) == title })
	}
	return columns{
		student: at("student"), item: at("item"), score: at("score"), comment: at("comment"),
		max: at("outof"), reason: at("why"), submission: at("submissionformat"), by: at("markedby"),
		width: len(header),
	}
}

func checkHeader(header []string, c columns) error {
	for _, column := range []int{c.student, c.item, c.score, c.comment} {
		for _, other := range header[column+1:] {
			if column >= 0 && titleOf(other) == titleOf(header[column]) {
				return fmt.Errorf("the columns %s and %s mean the same: rename the one that does not count",
					printable.Quote(header[column]), printable.Quote(other))
			}
		}
	}
	if c.submission >= 0 {
		found := strings.TrimFunc(header[c.submission], func(r rune) bool { return !unicode.IsDigit(r) })
		if found != version {
			return fmt.Errorf("the file has format %s, and this version of Umpire reads format %s",
				printable.Quote(found), version)
		}
	}
	return nil
}

func (f *file) readRows(path string) error {
	var errs []error
	for row := f.headerRow + 1; row < f.sheet.Len(); row++ {
		if f.isHeader(row) { // where two files were joined
			continue
		}
		if err := f.readRow(row); err != nil {
			if len(errs) == maxErrors {
				errs = append(errs, fmt.Errorf("%s: there are more faults, from row %d on", path, row+1))
				break
			}
			errs = append(errs, fmt.Errorf("%s: row %d: %w", path, row+1, err))
		}
	}
	return errors.Join(errs...)
}

func (f *file) isHeader(row int) bool {
	title := func(column int) string { return titleOf(f.sheet.Cell(row, column)) }
	return title(f.columns.student) == "student" && title(f.columns.item) == "item" && title(f.columns.score) == "score"
}

func (f *file) readRow(row int) error {
	c := f.columns
	cell := func(column int) string { return f.sheet.Trimmed(row, column) }
	comment := strings.TrimSpace(sheet.Unguard(f.sheet.Cell(row, c.comment)))
	if cell(c.score) == "" && comment == "" {
		// Such a row may outlive its student or its case, and nothing is lost by passing it over.
		f.noteEmptyRow(row)
		return nil
	}
	if err := f.checkSpill(row); err != nil {
		return err
	}
	student, err := f.students.find(cell(c.student))
	if err != nil {
		return err
	}
	item, err := f.items.find(cell(c.item))
	if err != nil {
		return err
	}
	mark := Mark{Student: f.class.Students[student].Key, Item: f.class.Items[item].Name, Row: row + 1}
	mark.By = sheet.Unguard(cell(c.by))
	mark.Comment = tidyComment(comment)
	if cell(c.score) != "" {
		if mark.Score, err = f.score(row, f.class.Items[item]); err != nil {
			return err
		}
	}
	about := subject{mark.Student, mark.Item}
	f.writtenAt[about], f.rowsOf[about] = cmp.Or(f.writtenAt[about], cell(c.submission)), append(f.rowsOf[about], row)
	return f.merge(mark)
}

func (f *file) noteEmptyRow(row int) {
	students := f.students.candidates(f.sheet.Trimmed(row, f.columns.student))
	items := f.items.candidates(f.sheet.Trimmed(row, f.columns.item))
	for _, student := range students {
		for _, item := range items {
			about := subject{f.class.Students[student].Key, f.class.Items[item].Name}
			if _, noted := f.writtenAt[about]; !noted {
				f.writtenAt[about] = ""
			}
			if len(students) == 1 && len(items) == 1 && f.checkSpill(row) == nil {
				f.rowsOf[about] = append(f.rowsOf[about], row)
			}
		}
	}
}

// checkSpill catches a separator typed in a text editor without quotes, which would turn 7,5 into 7
// or cut a comment short.
func (f *file) checkSpill(row int) error {
	cells, c := f.sheet.Row(row), f.columns
	spilled := strings.Join(cells[min(c.width, len(cells)):], "")
	if _, err := f.sheet.Number(row, c.max); err != nil && spilled == "" && len(cells) != c.width {
		spilled = f.sheet.Trimmed(row, c.max)
	}
	if by := f.sheet.Trimmed(row, c.by); spilled == "" && isStamp(by) {
		spilled = by
	}
	if spilled != "" {
		return fmt.Errorf(`%s has slipped out of its column: `+
			`put quotation marks around a score or comment with a comma or semicolon in it, as in "7,5"`,
			printable.Quote(spilled))
	}
	return nil
}

// merge takes in a mark, which may be a second one about its subject.
func (f *file) merge(mark Mark) error {
	about := subject{mark.Student, mark.Item}
	at, seen := f.markOf[about]
	if !seen {
		f.markOf[about], f.marks = len(f.marks), append(f.marks, mark)
		return nil
	}
	first := &f.marks[at]
	switch {
	case mark.Score == nil:
	case first.Score == nil:
		first.Score, first.Row, first.By = mark.Score, mark.Row, mark.By
	case *first.Score != *mark.Score:
		return fmt.Errorf("%s gets %v for %s here, but %v in row %d: empty one of the two scores",
			printable.Quote(mark.Student), *mark.Score, printable.Quote(mark.Item), *first.Score, first.Row)
	}
	if !strings.Contains(first.Comment, mark.Comment) {
		first.Comment = strings.TrimSpace(first.Comment + "\n" + mark.Comment)
	}
	return nil
}

// add appends a row for each wait that has none.
func (f *file) add(waiting []Wait) error {
	for _, wait := range waiting {
		about := subject{wait.Student, wait.Item}
		if !f.knows(about) {
			return fmt.Errorf("cannot add a row for %s and %s: the class has no such student or item",
				printable.Quote(wait.Student), printable.Quote(wait.Item))
		}
		if _, hasRow := f.writtenAt[about]; !hasRow {
			f.addRow(about, wait.Reason)
		}
	}
	return nil
}

func (f *file) knows(about subject) bool {
	_, knownStudent := f.students.indexOf[about.student]
	_, knownItem := f.items.indexOf[about.item]
	return knownStudent && knownItem
}

func (f *file) addRow(about subject, reason string) {
	c, student, item := f.columns, f.students.indexOf[about.student], f.items.indexOf[about.item]
	values := make([]sheet.Value, c.width)
	put := func(column int, value sheet.Value) {
		if column >= 0 {
			values[column] = value
		}
	}
	put(c.student, sheet.Text(f.students.spelling(student)))
	put(c.item, sheet.Text(f.items.spelling(item)))
	put(c.max, sheet.Number(f.class.Items[item].Max))
	put(c.reason, sheet.Text(printable.Line(printable.Cut(strings.Join(strings.Fields(reason), " "), 300))))
	put(c.submission, sheet.Text(stamp(f.class.Students[student].Hash)))
	f.writtenAt[about], f.rowsOf[about], f.changed = "", []int{f.sheet.Len()}, true
	f.sheet.Append(values...)
}
