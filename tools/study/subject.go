package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A subject is a correct solution, and the changes that are made to it.
type subject struct {
	Solution   string // a folder of testdata/solutions
	Game       string
	Extensions bool
	Bugs       []change
	Correct    []change // other fair readings of the exercise
}

// A change is an edit that was written for this solution.
type change struct {
	Name     string
	Edits    []string // pairs: a text that is in the solution once, and what replaces it
	Mistakes []string // the diagnosis that it should get; none for a bug that is not in the catalogue
}

func readSubjects(root string) []subject {
	file, err := os.Open(filepath.Join(root, "tools/study/subjects.toml"))
	check(err)
	defer func() { _ = file.Close() }()
	var all struct{ Subjects []subject }
	check(toml.NewDecoder(file).DisallowUnknownFields().Decode(&all))
	return all.Subjects
}

func (s subject) read(root string) program {
	dir := s.folder(root)
	entries, err := os.ReadDir(dir)
	check(err)
	p := program{}
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		check(err)
		p[entry.Name()] = string(text)
	}
	return p
}

func (s subject) folder(root string) string {
	return filepath.Join(root, "testdata/solutions", s.Solution)
}

func (c change) applyTo(original program) (program, error) {
	changed := maps.Clone(original)
	for pair := range slices.Chunk(c.Edits, 2) {
		found := 0
		for name, text := range changed {
			found += strings.Count(text, pair[0])
			changed[name] = strings.Replace(text, pair[0], pair[1], 1)
		}
		if found != 1 {
			return nil, fmt.Errorf("%s: %q is in the solution %d times, not once", c.Name, pair[0], found)
		}
	}
	return changed, nil
}
