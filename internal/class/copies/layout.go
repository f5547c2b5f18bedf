package copies

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// A Layout writes the sources as JPlag, MOSS and Dolos read them. Each takes one language at a time:
//
//	LANGUAGE/students/SLUG/FILE   for JPlag and MOSS, with no deeper folders, which MOSS would take for other students
//	LANGUAGE/starter/FILE
//	LANGUAGE/dolos/SLUG.EXT       a student's files as one, since Dolos compares single files
//	LANGUAGE/dolos/info.csv       lists those, and the starter as the file to ignore
type Layout struct {
	dir     string
	starter map[string][]result.Source // by language
	info    map[string][][]string      // the rows of info.csv, by language
}

// NewLayout starts a layout in an empty folder.
func NewLayout(dir string, starter []result.Source) *Layout {
	return &Layout{dir: dir, starter: byLanguage(starter), info: map[string][][]string{}}
}

// Add writes one student's files.
func (l *Layout) Add(s Submission) error {
	for name, files := range byLanguage(s.Files) {
		joined, err := l.write(name, "students/"+s.Slug, s.Slug, files)
		if err != nil {
			return err
		}
		l.info[name] = append(l.info[name], []string{joined, printable.Line(s.Key), "false"})
	}
	return nil
}

// Finish writes the starter and the lists, for each language that a student used.
func (l *Layout) Finish() error {
	for name, rows := range l.info {
		if files := l.starter[name]; files != nil {
			joined, err := l.write(name, "starter", "starter.code", files) // no slug has a dot
			if err != nil {
				return err
			}
			rows = append(rows, []string{joined, "starter code", "true"})
		}
		// Package sheet would start it with a byte-order mark, which Dolos takes for part of the first title.
		var info bytes.Buffer
		_ = csv.NewWriter(&info).WriteAll(slices.Insert(rows, 0, []string{"filename", "full_name", "ignored"}))
		if err := l.writeFile(name+"/dolos/info.csv", info.String()); err != nil {
			return err
		}
	}
	return nil
}

// write puts the files into a folder, and all of them into one file for Dolos, whose name it returns.
func (l *Layout) write(language, folder, stem string, files []result.Source) (joined string, err error) {
	var all strings.Builder
	taken := map[string]bool{}
	for i, file := range files {
		name := safeName(file.Name)
		for taken[strings.ToLower(name)] {
			name = strconv.Itoa(i) + "_" + name
		}
		taken[strings.ToLower(name)] = true
		if err := l.writeFile(path.Join(language, folder, name), file.Text); err != nil {
			return "", err
		}
		all.WriteString(file.Text + "\n")
	}
	joined = stem + path.Ext(safeName(files[0].Name))
	return joined, l.writeFile(path.Join(language, "dolos", joined), all.String())
}

func (l *Layout) writeFile(name, text string) error {
	file := filepath.Join(l.dir, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(text), 0o644)
}

// byLanguage sorts files under the names of their languages' folders.
func byLanguage(files []result.Source) map[string][]result.Source {
	sorted := map[string][]result.Source{}
	var headers []result.Source
	for _, file := range files {
		if source.HasExtension(file.Name, language.HeaderExtensions) {
			headers = append(headers, file)
			continue
		}
		name := plain(strings.TrimPrefix(strings.ReplaceAll(dialectOf(file.Name).name, "+", "p"), "."))
		sorted[name] = append(sorted[name], file)
	}
	if headers != nil && sorted["cpp"] != nil {
		sorted["cpp"] = append(sorted["cpp"], headers...)
	} else if headers != nil {
		sorted["c"] = append(sorted["c"], headers...)
	}
	return sorted
}

// safeName is a file's own name in signs that mean nothing to a shell, and that every system takes.
func safeName(file string) string {
	stem := plain(source.Stem(path.Base(file)))
	isDevice := isOneOf(strings.TrimRight(strings.ToLower(stem), "0123456789"), "con", "prn", "aux", "nul", "com", "lpt")
	if isDevice { // on Windows
		stem += "_"
	}
	extension := strings.ReplaceAll(strings.ToLower(path.Ext(file)), "+", "p")
	return stem + "." + plain(strings.TrimPrefix(extension, "."))
}

func plain(name string) string {
	const longest = 60
	name = strings.Map(func(r rune) rune {
		if r < 128 && r != '$' && isInWord(r) {
			return r
		}
		return '_'
	}, name)
	return cmp.Or(name[:min(len(name), longest)], "_")
}
