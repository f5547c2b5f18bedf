package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/files/atomicfile"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/text/charset"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/settings"
	"example.com/umpire/transcripts"
)

const (
	studentsName   = "students.toml"
	studentsFormat = 1
	studentsStart  = "# How single students' programs are started. It applies to every regrade.\nformat = 1\n"
)

// studentSettings are one table of students.toml.
type studentSettings struct {
	Main      string
	GameMains map[string]string // under the keys GAME_main
	Answers   []string
	Wording   string // a path from the output folder
	Encoding  string
}

func (s studentSettings) applyTo(job grade.Job, dir string) grade.Job {
	mains := map[string]string{}
	if job.Main = cmp.Or(s.Main, job.Main); s.Main == "" {
		maps.Copy(mains, job.GameMains)
	}
	maps.Copy(mains, s.GameMains)
	if job.GameMains = mains; s.Answers != nil {
		job.Answers = s.Answers
	}
	job.Encoding = cmp.Or(s.Encoding, job.Encoding)
	if job.Wording = cmp.Or(s.Wording, job.Wording); s.Wording != "" && !filepath.IsAbs(s.Wording) {
		job.Wording = filepath.Join(dir, filepath.FromSlash(s.Wording))
	}
	return job
}

// values holds the settings that are set, by their keys in the file.
func (s studentSettings) values() map[string]any {
	values := map[string]any{"main": s.Main, "wording": s.Wording, "encoding": s.Encoding} // texts, and one list
	for game, main := range s.GameMains {
		values[game+"_main"] = main
	}
	if maps.DeleteFunc(values, func(_ string, value any) bool { return value == "" }); s.Answers != nil {
		values["answers"] = s.Answers
	}
	return values
}

// decodeStudents reads students.toml. It has a key for each refereed game, so its struct is made at run time:
// that way a mistyped key gets the same advice, with its line, as in any of our TOML files.
func decodeStudents(path string, content []byte, games []string) (map[string]studentSettings, error) {
	field := func(key string, t reflect.Type) reflect.StructField {
		return reflect.StructField{Name: "Key_" + key, Type: t, Tag: reflect.StructTag(`toml:"` + key + `"`)}
	}
	text := reflect.TypeFor[string]()
	keys := []reflect.StructField{
		field("main", text), field("answers", reflect.SliceOf(text)), field("wording", text), field("encoding", text),
	}
	for _, game := range games {
		keys = append(keys, field(game+"_main", text))
	}
	file := reflect.New(reflect.StructOf([]reflect.StructField{
		field("format", reflect.TypeFor[int]()), field("students", reflect.MapOf(text, reflect.StructOf(keys))),
	}))
	if err := settings.Decode(path, content, studentsFormat, file.Interface()); err != nil {
		return nil, err
	}
	byName := map[string]studentSettings{}
	for name, table := range file.Elem().FieldByName("Key_students").Seq2() {
		value := func(key string) reflect.Value { return table.FieldByName("Key_" + key) }
		s := studentSettings{Main: value("main").String(), Wording: value("wording").String()}
		s.Encoding = value("encoding").String()
		if _, err := charset.Lookup(s.Encoding); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		s.Answers, s.GameMains = value("answers").Interface().([]string), map[string]string{}
		for _, game := range games {
			if main := value(game + "_main").String(); main != "" {
				s.GameMains[game] = main
			}
		}
		byName[name.String()] = s
	}
	return byName, nil
}

// jobs says how each chosen student's program is started.
func (g Grading) jobs(class *roster.Class, chosen []roster.Student, out *folder) ([]grade.Job, error) {
	path := filepath.Join(out.Dir, studentsName)
	text, byKey, err := g.readStudents(path, class)
	if err != nil {
		return nil, err
	}
	if g.Student != "" {
		key := chosen[0].Key
		if byKey[key], err = g.remember(class, path, text, key, byKey[key]); err != nil {
			return nil, err
		}
	}
	jobs := make([]grade.Job, len(chosen))
	for i, student := range chosen {
		jobs[i] = byKey[student.Key].applyTo(g.Job, out.Dir)
		jobs[i].Name = student.Name
	}
	return jobs, nil
}

// readStudents returns the file's text, and its settings by the students' keys.
func (g Grading) readStudents(path string, class *roster.Class) (string, map[string]studentSettings, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		content, err = []byte(studentsStart), nil
	}
	if err != nil {
		return "", nil, err
	}
	byKey, err := g.settingsByKey(path, content, class)
	return transcripts.Decode(content), byKey, err
}

func (g Grading) settingsByKey(path string, content []byte, class *roster.Class) (map[string]studentSettings, error) {
	byName, err := decodeStudents(path, content, g.Suite.Games.Refereed().Names())
	if err != nil {
		return nil, err
	}
	byKey := map[string]studentSettings{}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		student, err := findStudent(class, name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if _, twice := byKey[student.Key]; twice {
			return nil, fmt.Errorf("%s: two tables are for %s: join them", path, printable.Quote(student.Key))
		}
		byKey[student.Key] = byName[name]
	}
	return byKey, nil
}

// remember adds the flags given for one student to the file, so that the next regrade does not undo them.
func (g Grading) remember(
	class *roster.Class, path, text, key string, stored studentSettings,
) (studentSettings, error) {
	job := cmp.Or(g.Own, &g.Job)
	given := studentSettings{Main: job.Main, GameMains: job.GameMains, Answers: job.Answers, Encoding: job.Encoding}
	if job.Wording != "" {
		given.Wording = pathFrom(filepath.Dir(path), job.Wording)
	}
	wanted := stored.values()
	if maps.Copy(wanted, given.values()); reflect.DeepEqual(wanted, stored.values()) {
		return stored, nil
	}
	if err := grade.CheckWording(job.Wording); err != nil {
		return stored, err
	}
	text = withSettings(class, text, key, given.values())
	byKey, _ := g.settingsByKey(path, []byte(text), class)
	if !reflect.DeepEqual(byKey[key].values(), wanted) { // the file has the student's table in some other form
		return stored, fmt.Errorf("cannot change the settings of %s in %s: write them there by hand, "+
			"and give --student alone", printable.Quote(key), path)
	}
	return byKey[key], atomicfile.Write(path, []byte(text))
}

// withSettings sets some keys in a student's table. It edits the text, since that may hold the instructor's comments.
func withSettings(class *roster.Class, text, key string, values map[string]any) string {
	settings, _ := toml.Marshal(values) // any text can be written
	var edited strings.Builder
	inTable, hasTable := false, false
	for line := range strings.Lines(strings.TrimSuffix(text, "\n") + "\n") {
		name, _, _ := strings.Cut(strings.TrimSpace(line), "=")
		if strings.HasPrefix(name, "[") {
			if inTable = isTableOf(class, line, key); inTable {
				line, hasTable = line+string(settings), true
			}
		}
		if !inTable || values[strings.TrimSpace(name)] == nil {
			edited.WriteString(line)
		}
	}
	if !hasTable {
		header, _ := toml.Marshal(map[string]struct{}{key: {}}) // which quotes the key, if need be
		edited.WriteString("\n[students." + string(header[1:]) + string(settings))
	}
	return edited.String()
}

// isTableOf reports whether a table's header names the student, by their key, name or id.
func isTableOf(class *roster.Class, header, key string) bool {
	var file struct{ Students map[string]any }
	_ = toml.Unmarshal([]byte(header), &file) // any other line names no student
	for name := range file.Students {
		student, err := findStudent(class, name)
		return err == nil && student.Key == key
	}
	return false
}

// pathFrom writes path as seen from dir, so that the two can be moved together.
func pathFrom(dir, path string) string {
	path = sandbox.RealPath(path)
	if relative, err := filepath.Rel(sandbox.RealPath(dir), path); err == nil {
		return filepath.ToSlash(relative)
	}
	return path
}
