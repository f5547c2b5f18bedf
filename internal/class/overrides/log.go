package overrides

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/umpire/internal/files/atomicfile"
)

const (
	logName    = "overrides-log.json"
	logVersion = 1
)

// A log holds every mark that a [Ledger] has written, replaced or turned down. It decides no score.
type log struct {
	Format  int      `json:"format"`
	Entries []*entry `json:"marks"`
}

type entry struct {
	Student string   `json:"student"`
	Item    string   `json:"item"`
	Score   *float64 `json:"score"`
	Comment string   `json:"comment,omitempty"`
	By      string   `json:"by,omitempty"`
	// Disputed means that it came from a copy, and differs from the mark here, and that nobody has chosen yet.
	Disputed bool `json:"disputed,omitempty"`
	// Replaced holds the contents of the marks before it, if it is the latest. Should one of those come back,
	// a spreadsheet has most likely saved an old state of the file over it.
	Replaced []string `json:"replaced,omitempty"`
}

func (e *entry) mark() Mark {
	return Mark{Student: e.Student, Item: e.Item, Score: e.Score, Comment: e.Comment, By: e.By}
}

func readLog(dir string) (*log, error) {
	path, l := filepath.Join(dir, logName), &log{Format: logVersion}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return l, nil
	} else if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, l); l.Format != logVersion {
		return nil, fmt.Errorf("%s has format %d, and this version of Umpire reads format %d", path, l.Format, logVersion)
	} else if err != nil || slices.Contains(l.Entries, nil) {
		return nil, fmt.Errorf("%s is damaged: delete it; the marks stay, but open disagreements are forgotten", path)
	}
	return l, nil
}

func (l *log) save(dir string) error {
	data, err := json.MarshalIndent(l, "", " ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, logName), append(data, '\n'))
}

// about returns the entries on the same student and item as a mark.
func (l *log) about(mark Mark) []*entry {
	return slices.DeleteFunc(slices.Clone(l.Entries), func(e *entry) bool {
		return e.Student != mark.Student || e.Item != mark.Item
	})
}

func (l *log) knows(mark Mark) bool {
	return slices.ContainsFunc(l.about(mark), func(e *entry) bool {
		return e.mark().content() == mark.content() && (e.By == mark.By || mark.By == "")
	})
}

func (l *log) add(m Mark) *entry {
	e := &entry{Student: m.Student, Item: m.Item, Score: m.Score, Comment: m.Comment, By: m.By}
	l.Entries = append(l.Entries, e)
	return e
}

func (l *log) replace(old, mark Mark) {
	if !old.IsBlank() && !l.knows(old) {
		l.add(old)
	}
	replaced := []string{old.content()}
	for _, e := range l.about(mark) {
		replaced, e.Replaced = append(replaced, e.Replaced...), nil
	}
	l.add(mark).Replaced = slices.DeleteFunc(replaced, func(content string) bool { return content == mark.content() })
}

func (l *log) settle(mark Mark) {
	for _, e := range l.about(mark) {
		e.Disputed = false
	}
}

// A Contest is a mark that does not count, though nobody has decided so.
type Contest struct {
	Mark
	// Undone means that it was saved here, and that the file has since gone back to what it held before.
	// Otherwise it comes from an assistant's copy.
	Undone bool
}

// Contests last until somebody sets the mark that they are about.
func (l *Ledger) Contests() (contests []Contest) {
	for _, e := range l.log.Entries {
		now := l.Mark(e.Student, e.Item)
		undone := slices.Contains(e.Replaced, now.content())
		if l.file.knows(subject{e.Student, e.Item}) && (undone || e.Disputed && !sameScore(now, e.mark())) {
			contests = append(contests, Contest{e.mark(), undone})
		}
	}
	return contests
}
