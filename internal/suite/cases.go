package suite

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/trace"
	"example.com/umpire/lang"
	"example.com/umpire/transcripts"
)

const (
	maxFileBytes = 256 << 20
	maxDepth     = 16 // also ends a loop of linked folders
)

// A folder is the root of a suite.
type folder struct {
	files  fs.FS
	name   string
	onDisk bool
}

// path names a file of the suite for the user.
func (f folder) path(name string) string { return filepath.Join(f.name, filepath.FromSlash(name)) }

func (f folder) read(name string) ([]byte, error) {
	if info, err := fs.Stat(f.files, name); err == nil && info.Size() > maxFileBytes {
		return nil, fmt.Errorf("%s is past the limit of %s for a file of a suite", f.path(name), archive.Size(maxFileBytes))
	}
	content, err := fs.ReadFile(f.files, name)
	if err != nil {
		return nil, fmt.Errorf("in %s: %w", f.name, err)
	}
	return content, nil
}

// readText reads a file however it was saved, with LF as its line ends.
func (f folder) readText(name string) (string, error) {
	content, err := f.read(name)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(transcripts.Decode(content)), err
}

// caseFiles are the files that share a case's name, by their extension in lower case.
type caseFiles map[string]string

// readCases returns the cases in dir, and then those in its subfolders.
func (f folder) readCases(dir string, options Options) ([]*Case, error) {
	names, files, subfolders, err := f.list(dir)
	if err != nil {
		return nil, err
	}
	var cases []*Case
	for _, name := range names {
		c, err := f.readCase(name, files[name], options)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	for _, subfolder := range subfolders {
		// A folder with settings of its own, such as the one for students, is another suite.
		if _, err := fs.Stat(f.files, path.Join(subfolder, configName)); err == nil {
			continue
		}
		inner, err := f.readCases(subfolder, options)
		if err != nil {
			return nil, err
		}
		cases = append(cases, inner...)
	}
	return cases, nil
}

func (f folder) list(dir string) (names []string, files map[string]caseFiles, subfolders []string, err error) {
	if strings.Count(dir, "/") >= maxDepth {
		return nil, nil, nil, fmt.Errorf("%s: groups nest at most %d deep", f.path(dir), maxDepth)
	}
	entries, err := fs.ReadDir(f.files, dir)
	if err != nil {
		return nil, nil, nil, fmt.Errorf("in %s: %w", f.name, err)
	}
	files = map[string]caseFiles{}
	for _, entry := range entries {
		file := path.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || archive.IsLitter(file) || isProse(entry.Name()) {
			continue
		}
		if info, err := fs.Stat(f.files, file); err == nil && info.IsDir() {
			subfolders = append(subfolders, file)
			continue
		}
		switch extension := strings.ToLower(path.Ext(file)); extension {
		case ".txt", ".in", ".ans", ".out":
			name := file[:len(file)-len(extension)]
			if files[name] == nil {
				names, files[name] = append(names, name), caseFiles{}
			}
			files[name][extension] = file
		}
	}
	return names, files, subfolders, nil
}

func isProse(name string) bool {
	return strings.EqualFold(name, "README.txt") || strings.EqualFold(name, "LICENSE.txt")
}

func (f folder) readCase(name string, files caseFiles, options Options) (*Case, error) {
	answer := files[".ans"]
	if answer == "" {
		answer = files[".out"]
	}
	script, input := files[".txt"], files[".in"]
	switch {
	case script != "" && input != "":
		return nil, fmt.Errorf("%s and %s would be cases of one name: rename one of them", f.path(script), f.path(input))
	case script != "":
		return f.readScript(name, script, options)
	case input == "":
		return nil, fmt.Errorf("%s has no input: add %s.in, or remove it", f.path(answer), path.Base(name))
	case answer == "":
		return nil, fmt.Errorf("%s has no expected output: add %s.ans", f.path(input), path.Base(name))
	}
	c := &Case{Name: name}
	var err error
	if c.Input, err = f.readText(input); err != nil {
		return nil, err
	}
	if c.Input != "" && !strings.HasSuffix(c.Input, "\n") {
		c.Input += "\n"
	}
	c.Expected, err = f.readText(answer)
	return c, err
}

func (f folder) readScript(name, file string, options Options) (*Case, error) {
	content, err := f.read(file)
	if err != nil {
		return nil, err
	}
	run, err := trace.Record(lang.Script{Name: f.path(file), Source: bytes.NewReader(content), Encoding: options.Encoding}, options.Engine)
	if err != nil {
		return nil, fmt.Errorf("every .txt file of a suite must be a script that runs to its end\n%w", err)
	}
	return &Case{Name: name, Input: run.Input(), Expected: string(run.Output), Trace: run}, nil
}
