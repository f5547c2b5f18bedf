package overrides

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Merge takes in the marks of an assistant's copy: an output folder, or only its overrides.csv. It returns how many
// were new. A score that differs from the one here changes nothing, and is kept among the [Ledger.Contests].
func (l *Ledger) Merge(path string) (taken int, err error) {
	theirs, err := readCopy(path, l.file.class)
	if err != nil {
		return 0, err
	}
	for _, mark := range theirs {
		own := l.Mark(mark.Student, mark.Item)
		if own.content() == mark.content() || l.log.knows(mark) {
			continue
		}
		mark.By = cmp.Or(mark.By, filepath.ToSlash(path))
		if own.Score != nil && mark.Score != nil && !sameScore(own, mark) {
			l.log.add(mark).Disputed = true
			continue
		}
		l.log.add(mark)
		if both := joined(own, mark); both.content() != own.content() {
			l.replace(own, both)
			taken++
		}
	}
	return taken, nil
}

func sameScore(a, b Mark) bool {
	return a.Score != nil && b.Score != nil && number(*a.Score) == number(*b.Score)
}

// joined makes one mark of two that do not disagree.
func joined(own, theirs Mark) Mark {
	both := own
	if own.Score == nil {
		both.Score, both.submission = theirs.Score, theirs.submission
	}
	if strings.Contains(theirs.Comment, own.Comment) {
		both.Comment = theirs.Comment
	} else if !strings.Contains(own.Comment, theirs.Comment) {
		both.Comment += "\n" + theirs.Comment
	}
	onlyComments := own.Score != nil && theirs.Score == nil // which does not make the score theirs
	if !onlyComments && !slices.Contains(strings.Split(own.By, ", "), theirs.By) {
		both.By = strings.TrimPrefix(own.By+", "+theirs.By, ", ")
	}
	return both
}

// readCopy also finds out which submission each mark was given for.
func readCopy(path string, class Class) ([]Mark, error) {
	history := newHistory()
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		if history, err = readHistory(path); err != nil {
			return nil, err
		}
		path = filepath.Join(path, FileName)
	}
	f, err := readFile(path, class)
	if err != nil {
		return nil, err
	}
	history.advance(f)
	return f.marks, nil
}
