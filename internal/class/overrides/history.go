package overrides

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/umpire/internal/files/atomicfile"
)

const (
	historyName    = "overrides-history.json"
	historyVersion = 1
)

// history records which submission each mark was given for. A row cannot:
// the instructor may have added it, or may fill it in many regrades after it was written.
type history struct {
	Format int                         `json:"format"`
	Graded map[string]string           `json:"graded"` // by student, the submission in the latest reports
	Marks  map[string]map[string]given `json:"marks"`  // by student and item
}

type given struct {
	Mark       string `json:"mark"`
	Submission string `json:"submission"`
}

// stamp is a short form of a hash, which no spreadsheet takes for a number.
func stamp(hash string) string {
	if hash == "" {
		return ""
	}
	return fmt.Sprintf("s-%.6x", sha256.Sum256([]byte(hash)))
}

func isStamp(text string) bool {
	digits, ok := strings.CutPrefix(text, "s-")
	return ok && len(digits) == 12 && strings.Trim(digits, "0123456789abcdef") == ""
}

// fingerprint changes when the instructor edits a mark, but not when a spreadsheet saves it in another encoding.
func fingerprint(mark Mark) string {
	score := ""
	if mark.Score != nil {
		score = strconv.FormatFloat(*mark.Score, 'g', -1, 64)
	}
	return score + " " + stamp(strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, mark.Comment))
}

func newHistory() *history {
	return &history{Format: historyVersion, Graded: map[string]string{}, Marks: map[string]map[string]given{}}
}

func readHistory(dir string) (*history, error) {
	path := filepath.Join(dir, historyName)
	h := newHistory()
	data, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	default:
		if err := json.Unmarshal(data, h); h.Format != historyVersion {
			return nil, fmt.Errorf("%s has format %d, and this version of Umpire reads format %d",
				path, h.Format, historyVersion)
		} else if err != nil {
			return nil, fmt.Errorf("%s is damaged (%w): delete it; "+
				"the marks stay, but who has resubmitted since may be forgotten", path, err)
		}
	}
	if h.Graded == nil {
		h.Graded = map[string]string{}
	}
	if h.Marks == nil {
		h.Marks = map[string]map[string]given{}
	}
	return h, nil
}

// advance ties each new or edited mark to a submission, and flags the marks whose submission has been replaced.
func (h *history) advance(f *file) {
	current := map[string]string{}
	for _, student := range f.class.Students {
		current[student.Key] = cmp.Or(stamp(student.Hash), h.Graded[student.Key])
	}
	for i := range f.marks {
		mark := &f.marks[i]
		record := h.Marks[mark.Student][mark.Item]
		if mark.submission = record.Submission; record.Mark != fingerprint(*mark) || record.Submission == "" {
			inRow := f.writtenAt[subject{mark.Student, mark.Item}]
			if !isStamp(inRow) {
				inRow = ""
			}
			// The instructor marked what the reports showed, which is what was graded before this time.
			mark.submission = cmp.Or(h.Graded[mark.Student], inRow, current[mark.Student])
			h.tie(*mark)
		}
		mark.Resubmitted = current[mark.Student] != "" && mark.submission != current[mark.Student]
	}
	maps.Copy(h.Graded, current)
}

func (h *history) tie(mark Mark) {
	if h.Marks[mark.Student] == nil {
		h.Marks[mark.Student] = map[string]given{}
	}
	h.Marks[mark.Student][mark.Item] = given{fingerprint(mark), mark.submission}
}

func (h *history) save(dir string) error {
	data, err := json.MarshalIndent(h, "", " ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, historyName), append(data, '\n'))
}
