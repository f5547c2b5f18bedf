package roster

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/tempdir"
)

// studentLimits bound all that is unpacked for one student, inner zips and their contents included.
var studentLimits = archive.Limits{Files: 10_000, FileBytes: 256 << 20, Bytes: 256 << 20}

const maxZipDepth = 3

// part is a file or folder of a submission.
type part struct {
	node
	name     string // what the student called it; empty for a folder whose content is the submission
	original string // what it was called if its name is that of a repeated upload, which only the other files can tell
}

// Unpack writes the student's files into the empty or missing folder dir, under their own names and with zips opened.
// It returns notes to add to the student's. Several students may be unpacked at once.
//
// An *archive.RefusedError is the fault of this submission, and any other error that of the machine.
// After an error, dir may hold some of the files.
func (s Student) Unpack(dir string) (notes []string, err error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	var files []file
	for _, p := range s.parts {
		found, source, err := p.files()
		if err != nil {
			return nil, err
		}
		defer func() { _ = source.Close() }()
		files = append(files, found...)
	}
	var u unpacker
	if err := u.write(files, dir, 0); err != nil {
		return nil, err
	}
	return restoreNames(dir, s.parts)
}

// file is a file to write. A zip that is on disk already has no Entry but its Name.
type file struct {
	archive.Entry
	zipOnDisk string
}

// files lists the part under the names that the student gave. Close the archive when they have been read.
func (p part) files() ([]file, *archive.Archive, error) {
	source := &archive.Archive{Entries: p.inZip}
	switch {
	case p.refused != nil:
		return nil, nil, p.refused
	case (p.name != "" || !p.folder) && (!filepath.IsLocal(p.name) || p.name == "." || strings.Contains(p.name, `\`)):
		return nil, nil, &archive.RefusedError{Name: p.name, Reason: "is not a name that a file can have"}
	case archive.IsLitter(p.name):
		return nil, source, nil
	case p.onDisk != "" && !p.folder && archive.IsZip(p.name):
		return []file{{archive.Entry{Name: p.name}, p.onDisk}}, source, nil
	case p.onDisk != "":
		var err error
		if source, err = archive.Open(p.onDisk, studentLimits); err != nil {
			return nil, nil, err
		}
	}
	var files []file
	for _, e := range source.Entries {
		if isEmptyFolder := e.Name == "" || strings.HasSuffix(e.Name, "/"); isEmptyFolder && e.Err == nil {
			continue
		}
		if e.Name = path.Join(p.name, e.Name); !p.folder {
			e.Name = p.name
		}
		files = append(files, file{Entry: e})
	}
	return files, source, nil
}

// unpacker counts what one student's files have used of the limits.
type unpacker struct {
	files int
	bytes int64
}

func (u *unpacker) write(files []file, dir string, depth int) error {
	if err := u.admit(files); err != nil {
		return err
	}
	var zips []file
	for _, f := range files {
		if archive.IsZip(f.Name) {
			zips = append(zips, f)
		} else if err := f.Extract(filepath.Join(dir, filepath.FromSlash(f.Name))); err != nil {
			return err
		}
	}
	for _, f := range zips {
		// A zip that is all there is stands for the submission. Any other gets a folder, so that nothing is overwritten.
		target := dir
		if len(files) > 1 {
			target = freeName(filepath.Join(dir, filepath.FromSlash(path.Dir(f.Name)), stem(path.Base(f.Name))))
		}
		if err := u.openZip(f, target, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (u *unpacker) admit(files []file) error {
	for _, f := range files {
		if f.Err != nil {
			return f.Err
		}
		u.bytes += f.Size
	}
	if u.files += len(files); u.files > studentLimits.Files {
		return &archive.RefusedError{Reason: fmt.Sprintf("there are more files than the limit of %d", studentLimits.Files)}
	}
	if u.bytes > studentLimits.Bytes {
		return &archive.RefusedError{Reason: "the files add up to more than the limit of " + archive.Size(studentLimits.Bytes)}
	}
	return nil
}

func (u *unpacker) openZip(f file, dir string, depth int) error {
	if depth > maxZipDepth {
		return &archive.RefusedError{Name: f.Name, Reason: fmt.Sprintf("is past the limit of %d zips inside each other", maxZipDepth)}
	}
	if f.zipOnDisk == "" {
		temp, err := tempdir.Make("zip")
		if err != nil {
			return err
		}
		defer func() { _ = temp.Remove() }()
		f.zipOnDisk = filepath.Join(temp.Path, "inner.zip")
		if err := f.Extract(f.zipOnDisk); err != nil {
			return err
		}
	}
	a, err := archive.Open(f.zipOnDisk, studentLimits)
	if err == nil {
		files := make([]file, len(a.Entries))
		for i, e := range a.Entries {
			files[i].Entry = e
		}
		err = errors.Join(u.write(files, dir, depth), a.Close())
	}
	if err != nil {
		return fmt.Errorf("in %s: %w", printable.Quote(f.Name), err)
	}
	return nil
}

func freeName(wanted string) string {
	name := wanted
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d", wanted, n)
	}
}
