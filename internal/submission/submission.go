// Package submission turns a source file, folder or zip into a program that
// can be run in the sandbox. docs/languages.md is its manual.
//
//	builder, err := submission.NewBuilder(box, nil)   // one for all submissions; Close it
//	sub, err := builder.Open(path, options)           // reads and hashes; starts nothing
//	id, err := builder.Toolchain(ctx, sub)            // finds a missing toolchain before any grading
//	build, err := builder.Build(sub)                  // the private copy; Close it
//	program, err := build.Program(ctx)                // compiles; or ProgramAt for each of sub.Entries
//	outcome, err := program.Run(ctx, input, limits)   // or Converse
//
// IsOwnFault tells a submission's errors from the judge's. All is safe for concurrent use.
package submission

import (
	"path/filepath"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/sandbox"
)

// Limits are the most that one submission may hold.
func Limits() archive.Limits {
	return archive.Limits{Files: 2000, FileBytes: 32 << 20, Bytes: 128 << 20}
}

const (
	maxSourceBytes = 8 << 20 // source code is held in memory
	maxEntries     = 100     // past this a person must choose, since each entry may cost a compilation
)

// Options say how to start a submission.
type Options struct {
	Main string // a class, file or subfolder that chooses among several programs
	Exec string // a command to run instead of building anything

	IsSuite bool // the folder is the suite's too, whose cases are no part of the submission
}

// A Submission is what was handed in. It holds no content and no open file.
type Submission struct {
	// Hash changes with everything that can change what its program does, Options included.
	Hash string
	// Files are in order of name, without litter.
	Files []File
	// Entries are its programs, or those that Options.Main names. A command has one.
	Entries []Entry
	// Notes tell the student what was mended or left out in the build copy.
	Notes []string

	builder *Builder
	path    string
	options Options
	noEntry error      // why there are no Entries
	library *language  // the language of its sources, if none of them has a main
	command *execution // for Options.Exec
}

// A File is one file of a submission.
type File struct {
	Name string // with forward slashes
	Size int64
	Kind Kind
}

func fileNames(files []File) (names []string) {
	for _, f := range files {
		names = append(names, f.Name)
	}
	return names
}

// A Kind is a use that a file has.
type Kind string

// The kinds of file.
const (
	Source Kind = "source"
	Image  Kind = "image" // PNG, JPEG, GIF, BMP or WebP, by its name
	Other  Kind = "other"
)

// Open reads the submission at path, which may be "" with Options.Exec. One that
// holds no program is not an error until its Entry or Program is asked for.
func (b *Builder) Open(path string, options Options) (*Submission, error) {
	s := &Submission{builder: b, path: path, options: options}
	if path != "" {
		s.path = sandbox.RealPath(path)
		if filepath.Ext(s.path) != filepath.Ext(path) { // a link, whose own name says what it is
			s.path = filepath.Join(sandbox.RealPath(filepath.Dir(path)), filepath.Base(path))
		}
	}
	c, err := s.read()
	if err != nil {
		return nil, err
	}
	defer c.close()
	s.Files, s.Notes, s.command = c.files, c.notes, c.command
	if s.Hash, err = c.hash(options); err != nil {
		return nil, err
	}
	if c.command != nil {
		s.Entries = []Entry{{Name: options.Exec}}
	} else {
		s.findEntries(c)
	}
	if len(s.Entries) > maxEntries {
		s.Entries, s.noEntry = nil, &SeveralMainsError{entryNames(s.Entries[:maxEntries])}
	}
	return s, nil
}

// Entry returns the only entry, or says why there is not exactly one.
func (s *Submission) Entry() (Entry, error) {
	switch len(s.Entries) {
	case 0:
		return Entry{}, s.noEntry
	case 1:
		return s.Entries[0], nil
	}
	return Entry{}, &SeveralMainsError{entryNames(s.Entries)}
}

// ReadFiles returns the wanted files by name: sources as UTF-8, all others as they are.
func (s *Submission) ReadFiles(wanted func(File) bool) (map[string][]byte, error) {
	c := &content{}
	defer c.close()
	if err := c.list(s); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for i, file := range c.files {
		if !wanted(file) {
			continue
		}
		data, err := readEntry(c.entries[i])
		if err != nil {
			return nil, err
		}
		if file.Kind == Source {
			text, _ := decode(data)
			data = []byte(text)
		}
		files[file.Name] = data
	}
	return files, nil
}
