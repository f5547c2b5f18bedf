package submission

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

// content is a submission while it is open.
type content struct {
	archives []*archive.Archive
	files    []File
	entries  []archive.Entry // one for each of files
	sources  []*source
	others   []archive.Entry // the rest of the build copy
	notes    []string
	command  *execution
}

func (c *content) close() {
	for _, a := range c.archives {
		_ = a.Close() // only read
	}
}

func (s *Submission) read() (*content, error) {
	c := &content{}
	err := c.list(s)
	if err == nil && s.options.Exec != "" {
		c.command, err = s.builder.planCommand(c, s)
	}
	if err == nil {
		err = c.load(s.builder)
	}
	if err != nil {
		c.close()
		return nil, err
	}
	return c, nil
}

func (c *content) list(s *Submission) error {
	if s.path == "" && s.options.Exec != "" {
		return nil
	}
	a, err := archive.OpenExcept(s.path, Limits(), func(name string) bool {
		// The suite may lie inside the folder that is graded, or be that folder.
		return s.builder.box.Hides(filepath.Join(s.path, filepath.FromSlash(name)), s.path) ||
			s.options.IsSuite && hasExtension(name, caseExtensions)
	})
	if err != nil {
		return err
	}
	c.archives = append(c.archives, a)
	if err := a.Err(); err != nil {
		return err
	}
	c.entries = a.Entries
	if err := c.openLoneZips(s.builder); err != nil {
		return err
	}
	for _, e := range c.entries {
		c.files = append(c.files, File{e.Name, e.Size, s.builder.kindOf(e.Name)})
	}
	return nil
}

const caseExtensions = ".in .ans .out .txt .golden"

// openLoneZips replaces each zip by a folder of what it holds, for as long as there is no source code outside them.
func (c *content) openLoneZips(b *Builder) error {
	const mostDepth = 3
	room := Limits()
	for _, e := range c.entries {
		room.Files, room.Bytes = room.Files-1, room.Bytes-e.Size
	}
	for range mostDepth {
		if slices.ContainsFunc(c.entries, func(e archive.Entry) bool { return b.kindOf(e.Name) == Source }) {
			break
		}
		var opened []archive.Entry
		for _, e := range c.entries {
			if !archive.IsZip(e.Name) {
				opened = append(opened, e)
				continue
			}
			inner, err := e.OpenZip(Limits())
			if err == nil {
				err = inner.Err()
			}
			if err != nil {
				return fmt.Errorf("in %s: %w", printable.Quote(e.Name), err)
			}
			for _, file := range inner.Entries {
				room.Files, room.Bytes = room.Files-1, room.Bytes-file.Size
				file.Name = path.Join(e.Name, file.Name) // which no other file can have
				opened = append(opened, file)
			}
			if room.Files < 0 || room.Bytes < 0 {
				return &archive.RefusedError{Reason: fmt.Sprintf("with the zips inside it, the submission is past the limit of %d files or %s", Limits().Files, archive.Size(Limits().Bytes))}
			}
		}
		c.entries = opened
	}
	return nil
}

// load reads and mends the sources, and picks what else goes into the build copy.
func (c *content) load(b *Builder) error {
	names := map[string]bool{}
	for _, e := range c.entries {
		names[e.Name] = true
	}
	var size int64
	for _, e := range c.entries {
		switch kind := b.kindOf(e.Name); {
		case isAnswer(e.Name, names) || strings.HasPrefix(e.Name+"/", buildFolder+"/"):
		case kind == Source:
			if size += e.Size; size > maxSourceBytes {
				return &archive.RefusedError{Reason: "the source files add up to more than the limit of " + archive.Size(maxSourceBytes)}
			}
			data, err := readEntry(e)
			if err != nil {
				return err
			}
			src, notes := mend(e.Name, data, b.languageOf(e.Name))
			src.executable = e.Executable
			c.sources, c.notes = append(c.sources, src), append(c.notes, notes...)
		case c.command != nil || kind != Image && !hasExtension(e.Name, ".class .o .pyc .exe .pdf .doc .docx .zip .rar .7z"):
			c.others = append(c.others, e)
		}
	}
	if c.command == nil {
		c.notes = append(c.notes, c.prepareJava()...)
	}
	return nil
}

// isAnswer recognises a suite's expected output, where the suite's folder is the submission's.
func isAnswer(name string, names map[string]bool) bool {
	stem := strings.TrimSuffix(name, path.Ext(name))
	return hasExtension(name, ".ans .out") && names[stem+".in"] || hasExtension(name, ".golden") && names[stem+".txt"]
}

func (c *content) hash(options Options) (string, error) {
	h := sha256.New()
	fmt.Fprintf(h, "%q %q\n", options.Main, options.Exec)
	for _, src := range c.sources {
		fmt.Fprintf(h, "%q %d\n", src.name, len(src.text))
		_, _ = io.WriteString(h, src.text) // a hash does not fail
	}
	for _, e := range c.others {
		fmt.Fprintf(h, "%q %d\n", e.Name, e.Size)
		if _, err := e.WriteTo(h); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(h.Sum(nil)), nil
}

func readEntry(e archive.Entry) ([]byte, error) {
	var data bytes.Buffer
	_, err := e.WriteTo(&data)
	return data.Bytes(), err
}

func hasExtension(name, extensions string) bool {
	return slices.Contains(strings.Fields(extensions), strings.ToLower(path.Ext(name)))
}

const headerExtensions = ".h .hpp .hh .hxx .tpp"

func (b *Builder) kindOf(name string) Kind {
	switch {
	case strings.Contains("/"+name, "/node_modules/"):
		return Other
	case b.languageOf(name) != nil:
		return Source
	case hasExtension(name, ".png .jpg .jpeg .gif .bmp .webp"):
		return Image
	}
	return Other
}

// languageOf returns nil for a file that is no source. Headers count as C.
func (b *Builder) languageOf(name string) *language {
	for _, l := range b.languages {
		if hasExtension(name, strings.ToLower(strings.Join(l.Extensions, " "))) || l.Name == langC && hasExtension(name, headerExtensions) {
			return l
		}
	}
	return nil
}

// whyNoSource words what was handed in instead of source code.
func (b *Builder) whyNoSource(files []File) string {
	if len(files) == 0 {
		return "the submission is empty"
	}
	names := fileNames(files)
	var titles []string
	for _, l := range b.languages {
		titles = append(titles, l.title())
	}
	advice := "hand in source files in " + spell.Or(titles)
	has := func(extensions string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return hasExtension(name, extensions) })
	}
	switch {
	case slices.ContainsFunc(files, func(f File) bool { return f.Kind == Source }):
		advice = "there is no code in that, or only headers. Was it saved?"
	case has(".rar .7z .tar .gz .tgz .bz2 .xz"):
		advice = "that kind of archive is not opened, so hand in a zip"
	case has(".zip"):
		advice = "the zips lie too deep inside each other, so hand in the innermost"
	case slices.ContainsFunc(names, func(name string) bool { return b.kindOf(stem(name)) == Source }):
		advice = "a source file's name must end in its language's extension, with nothing such as .txt after it"
	case has(".class .jar .exe .o .pyc"):
		advice = "hand in the source files, not the compiled ones"
	}
	return "it holds only " + spell.And(shortList(names)) + "; " + advice
}
