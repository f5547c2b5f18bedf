// Package overrides keeps overrides.csv, in which an instructor enters hand marks and settles appeals.
//
// The file belongs to the instructor, who edits it in any spreadsheet: a grading only ever adds rows, one for each
// thing that awaits a person, and a [Ledger] changes only the marks that it is told to.
// A spreadsheet changes what it saves (007 becomes 7, 1-2 a date), so a row's student and item are looked up by
// likeness, and a row that could mean two is an error.
//
// A second file beside it records which submission each mark was given for.
// That is how a report can say that a student has resubmitted since.
// A third logs what ledgers did, so that neither a merge nor a spreadsheet's old copy loses a mark unseen.
package overrides

import (
	"errors"
	"io/fs"
	"path/filepath"

	"example.com/umpire/internal/files/atomicfile"
	"example.com/umpire/internal/result"
)

// FileName is the name of the file in the output folder.
const FileName = "overrides.csv"

// Class is what rows may refer to. It lists every student, also when only some are graded.
type Class struct {
	Students []Student
	Items    []Item
}

// Student is someone who can be given a mark.
type Student struct {
	Key      string // unique; what new rows call the student
	Name, ID string // optional; a row may use either, if only one student has it
	Hash     string // of the submission; empty for a student who is not graded this time
}

// Item is a part, a case, or one of [TotalItems].
type Item struct {
	Name string // unique
	Max  float64
}

// TotalItems are the late penalty, in per cent, and the adjustment of a total that is out of most.
// A row may leave out their brackets, unless a part or a case has that name.
func TotalItems(most float64) []Item {
	return []Item{{result.LateItem, 100}, {result.AdjustmentItem, most}}
}

// Wait is something that awaits a person.
type Wait struct {
	Student string // a Student's Key
	Item    string // an Item's Name
	Reason  string
}

// Mark is what the instructor entered for one student and item.
type Mark struct {
	Student     string   // a Student's Key
	Item        string   // an Item's Name
	Score       *float64 // nil if there is only a comment: the item keeps its score, or still awaits a person
	Comment     string
	By          string // who gave it, if the row says
	Row         int    // as a spreadsheet numbers it
	Resubmitted bool   // the mark was given for an earlier submission

	submission string // the stamp of the one that it was given for
}

// Read returns the marks in the folder dir, in the order of their rows, and writes nothing.
// A missing file has no marks. The error names every faulty row.
func Read(dir string, class Class) ([]Mark, error) {
	f, _, err := load(dir, class)
	if err != nil {
		return nil, err
	}
	return f.marks, nil
}

// Update is Read for the end of a grading. It also adds a row for whatever awaits a person and has none,
// making the file if need be, and notes which submissions were graded. If a row is faulty, nothing is written.
func Update(dir string, class Class, waiting []Wait) ([]Mark, error) {
	f, history, err := load(dir, class)
	if err != nil {
		return nil, err
	}
	if err := f.add(waiting); err != nil {
		return nil, err
	}
	if f.changed {
		if err := atomicfile.Write(filepath.Join(dir, FileName), f.sheet.Bytes()); err != nil {
			return nil, err
		}
	}
	if err := history.save(dir); err != nil {
		return nil, err
	}
	return f.marks, nil
}

func load(dir string, class Class) (*file, *history, error) {
	f, err := readFile(filepath.Join(dir, FileName), class)
	if errors.Is(err, fs.ErrNotExist) {
		f, err = newFile(class), nil
	}
	if err != nil {
		return nil, nil, err
	}
	history, err := readHistory(dir)
	if err != nil {
		return nil, nil, err
	}
	history.advance(f)
	return f, history, nil
}
