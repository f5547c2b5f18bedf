package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"example.com/umpire/internal/atomicfile"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/roster"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/settings"
	"example.com/umpire/transcripts"
)

const (
	studentsName   = "students.toml"
	studentsFormat = 1
	studentsStart  = "# How single students' programs are started. It applies to every regrade.\nformat = 1\n"
)

// studentsFile is students.toml.
type studentsFile struct {
	Format   int                        `toml:"format"`
	Students map[string]studentSettings `toml:"students"`
}

type studentSettings struct {
	Main        string   `toml:"main,omitempty"`
	GuessMain   string   `toml:"guess_main,omitempty"`
	MatadorMain string   `toml:"matador_main,omitempty"`
	Answers     []string `toml:"answers,omitempty"`
	Wording     string   `toml:"wording,omitempty"` // a path from the output folder
}

func (s studentSettings) isEmpty() bool {
	return s.Main+s.GuessMain+s.MatadorMain+s.Wording == "" && s.Answers == nil
}

func (s studentSettings) applyTo(job grade.Job, dir string) grade.Job {
	if s.Main != "" {
		job.Main, job.GameMains = s.Main, nil
	}
	job.GameMains = map[string]string{
		"guess": cmp.Or(s.GuessMain, job.GameMains["guess"]), "matador": cmp.Or(s.MatadorMain, job.GameMains["matador"]),
	}
	if s.Answers != nil {
		job.Answers = s.Answers
	}
	if job.Wording = cmp.Or(s.Wording, job.Wording); s.Wording != "" && !filepath.IsAbs(s.Wording) {
		job.Wording = filepath.Join(dir, filepath.FromSlash(s.Wording))
	}
	return job
}

// jobs says how each chosen student's program is started.
func (g Grading) jobs(class *roster.Class, chosen []roster.Student, out *folder) ([]grade.Job, error) {
	path := filepath.Join(out.Dir, studentsName)
	text, byKey, err := readStudents(path, class)
	if err != nil {
		return nil, err
	}
	if g.Student != "" {
		if byKey[chosen[0].Key], err = rememberStudent(path, text, chosen[0].Key, byKey[chosen[0].Key], g.Job); err != nil {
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

func readStudents(path string, class *roster.Class) (text string, byKey map[string]studentSettings, err error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		content, err = []byte(studentsStart), nil
	}
	var file studentsFile
	if err == nil {
		err = settings.Decode(path, content, studentsFormat, &file)
	}
	if err != nil {
		return "", nil, err
	}
	byKey = map[string]studentSettings{}
	for _, name := range slices.Sorted(maps.Keys(file.Students)) {
		student, err := findStudent(class, name)
		if err != nil {
			return "", nil, fmt.Errorf("%s: %w", path, err)
		}
		if _, twice := byKey[student.Key]; twice {
			return "", nil, fmt.Errorf("%s: two tables are for %s: join them", path, printable.Quote(student.Key))
		}
		byKey[student.Key] = file.Students[name]
	}
	return transcripts.Decode(content), byKey, nil
}

// rememberStudent adds the flags given for one student to the file, so that the next regrade does not undo them.
// The file may hold the instructor's comments, so a table that is there is left for them to edit.
func rememberStudent(path, text, key string, stored studentSettings, flags grade.Job) (studentSettings, error) {
	given := studentSettings{Main: flags.Main, GuessMain: flags.GameMains["guess"], MatadorMain: flags.GameMains["matador"], Answers: flags.Answers}
	if flags.Wording != "" {
		given.Wording = pathFrom(filepath.Dir(path), flags.Wording)
	}
	if given.isEmpty() || fmt.Sprintf("%q", given) == fmt.Sprintf("%q", stored) {
		return stored, nil
	}
	if !stored.isEmpty() {
		return stored, fmt.Errorf("%s already has other settings for %s: change them there, and give --student alone", path, printable.Quote(key))
	}
	if err := grade.CheckWording(flags.Wording); err != nil {
		return stored, err
	}
	table, err := toml.Marshal(map[string]map[string]studentSettings{"students": {key: given}})
	if err != nil {
		return stored, err
	}
	text += "\n" + string(table[len("[students]\n"):])
	if err := settings.Decode(path, []byte(text), studentsFormat, &studentsFile{}); err != nil {
		return stored, fmt.Errorf("cannot add %s to %s: write the settings there by hand", printable.Quote(key), path)
	}
	return given, atomicfile.Write(path, []byte(text))
}

// pathFrom writes path as seen from dir, so that the two can be moved together.
func pathFrom(dir, path string) string {
	path = sandbox.RealPath(path)
	if relative, err := filepath.Rel(sandbox.RealPath(dir), path); err == nil {
		return filepath.ToSlash(relative)
	}
	return path
}
