package class

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/files/atomicfile"
	"example.com/umpire/internal/text/printable"
)

// An Entry is a person's choice among a student's programs.
type Entry struct {
	Student string
	Game    string // a refereed game, or empty for all parts
	Main    string // empty takes an earlier choice back
}

// chooseEntry writes g.Entry into students.toml, and leaves the other lines as they are.
func (g Grading) chooseEntry(class *roster.Class, key, path string) error {
	text, _, err := g.readStudents(path, class)
	if err != nil {
		return err
	}
	setting := strings.TrimPrefix(g.Entry.Game+"_main", "_")
	var line []byte
	if g.Entry.Main != "" {
		line, _ = toml.Marshal(map[string]string{setting: g.Entry.Main}) // any text can be written
	}
	var edited strings.Builder
	inTable, hasTable := false, false
	for old := range strings.Lines(strings.TrimSuffix(text, "\n") + "\n") {
		name, _, _ := strings.Cut(old, "=")
		switch {
		case strings.HasPrefix(strings.TrimSpace(old), "["):
			if inTable = isTableOf(old, class, key); inTable {
				old, hasTable = old+string(line), true
			}
		case inTable && strings.EqualFold(strings.Trim(name, " \t\"'"), setting):
			continue
		}
		edited.WriteString(old)
	}
	if !hasTable {
		header, _ := toml.Marshal(map[string]struct{}{key: {}}) // which quotes the key, if need be
		edited.WriteString("\n[students." + string(header[1:]) + string(line))
	}
	if _, err := decodeStudents(path, []byte(edited.String()), g.Suite.Games.Refereed().Names()); err != nil {
		return fmt.Errorf("cannot set %s for %s in %s: write it there by hand", setting, printable.Quote(key), path)
	}
	return atomicfile.Write(path, []byte(edited.String()))
}

func isTableOf(header string, class *roster.Class, key string) bool {
	var file struct{ Students map[string]any }
	_ = toml.Unmarshal([]byte(header), &file) // any other line names no student
	for name := range file.Students {
		student, err := findStudent(class, name)
		return err == nil && student.Key == key
	}
	return false
}

// EntriesOf returns the entries that were chosen in an assistant's copy of the folder, for students who have no
// settings here. It also names the students whose settings differ in any other way.
func (o Output) EntriesOf(copyDir string, games []string) (entries []Entry, differing []string, err error) {
	own, err := settingsIn(o.Dir, games)
	if err != nil {
		return nil, nil, err
	}
	theirs, err := settingsIn(copyDir, games)
	for _, student := range slices.Sorted(maps.Keys(theirs)) {
		s := theirs[student]
		onlyEntries := s.Answers == nil && s.Wording == "" && s.Encoding == ""
		switch {
		case s.lines() == own[student].lines():
		case own[student].lines() != "" || !onlyEntries:
			differing = append(differing, student)
		default:
			if s.Main != "" {
				entries = append(entries, Entry{student, "", s.Main})
			}
			for _, game := range slices.Sorted(maps.Keys(s.GameMains)) {
				entries = append(entries, Entry{student, game, s.GameMains[game]})
			}
		}
	}
	return entries, differing, err
}

func settingsIn(dir string, games []string) (map[string]studentSettings, error) {
	path := filepath.Join(dir, studentsName)
	content, err := os.ReadFile(path)
	if info, statErr := os.Stat(dir); errors.Is(err, fs.ErrNotExist) || statErr == nil && !info.IsDir() {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return decodeStudents(path, content, games)
}
