// Package archive reads untrusted zips and folders. Nothing in them can be
// written outside the folder that the caller names, or past the caller's limits.
package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"example.com/umpire/internal/printable"
)

// Limits bound what an archive may hold. Litter is not counted.
type Limits struct {
	Files     int   // the number of files
	FileBytes int64 // the unpacked size of one file
	Bytes     int64 // the unpacked size of all the files that are not refused
}

// A RefusedError is a fault of the archive, and so of whoever made it. Every
// other error of this package is a fault of the machine or the caller.
type RefusedError struct {
	Name   string // the entry; empty if the whole archive is refused
	Reason string
}

func (e *RefusedError) Error() string {
	if e.Name == "" {
		return e.Reason
	}
	return `"` + printable.Line(printable.Cut(e.Name, 200)) + `" ` + e.Reason
}

// An Archive is an open zip, folder or single file.
type Archive struct {
	// Entries are its files in order of name, without folders and litter.
	Entries []Entry
	source  io.Closer
}

// An Entry is one file of an archive. Entries may be read concurrently.
type Entry struct {
	// Name is in UTF-8 (NFC) with forward slashes. It is a clean relative path unless Err is set.
	Name       string
	Size       int64
	Modified   time.Time
	Executable bool
	// Err is a *RefusedError if this entry cannot be read: its path leaves the
	// folder, or it is a link, encrypted or too large. The others still can.
	Err  error
	open func() (io.ReadCloser, error)
}

// Open lists a folder, a zip (a file named *.zip), or any other file as an archive of that one file.
func Open(path string, limits Limits) (*Archive, error) { return OpenExcept(path, limits, nil) }

// OpenExcept is Open without those files and subfolders of a folder that are to be
// skipped, by their slash-separated paths. They count for no limit.
func OpenExcept(path string, limits Limits, skip func(name string) bool) (*Archive, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	list := &listing{limits: limits, skip: skip}
	var source io.Closer
	switch {
	case info.IsDir():
		source, err = list.folder(path)
	case !info.Mode().IsRegular():
		err = &RefusedError{filepath.Base(path), notOrdinary}
	case IsZip(path):
		source, err = list.zipFile(path, info.Size())
	default:
		err = list.add(filepath.Base(path), info, func() (io.ReadCloser, error) { return os.Open(path) })
	}
	return list.finish(source, err)
}

// OpenZip lists an entry that is itself a zip, which it holds in memory.
func (e Entry) OpenZip(limits Limits) (*Archive, error) {
	content := bytes.NewBuffer(make([]byte, 0, e.Size+bytes.MinRead))
	if _, err := e.WriteTo(content); err != nil {
		return nil, err
	}
	list := &listing{limits: limits}
	return list.finish(nil, list.zip(bytes.NewReader(content.Bytes()), e.Size))
}

func (l *listing) finish(source io.Closer, err error) (*Archive, error) {
	a := &Archive{Entries: l.entries, source: source}
	if err != nil {
		return nil, errors.Join(err, a.Close())
	}
	slices.SortStableFunc(a.Entries, func(x, y Entry) int { return strings.Compare(x.Name, y.Name) })
	refuseClashes(a.Entries)
	return a, nil
}

// IsZip reports whether name is that of a zip.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// Close ends the reading of entries.
func (a *Archive) Close() error {
	if a.source == nil {
		return nil
	}
	return a.source.Close()
}

// Err returns the refusal of the first entry that has one.
func (a *Archive) Err() error {
	for _, e := range a.Entries {
		if e.Err != nil {
			return e.Err
		}
	}
	return nil
}

// Unpack writes every entry under dir. If any is refused, it writes none.
func (a *Archive) Unpack(dir string) error {
	if err := a.Err(); err != nil {
		return err
	}
	for _, e := range a.Entries {
		if err := e.Extract(filepath.Join(dir, filepath.FromSlash(e.Name))); err != nil {
			return err
		}
	}
	return nil
}

// Extract writes the entry to a new file at path, and makes the folders above it.
func (e Entry) Extract(path string) error {
	if e.Err != nil {
		return e.Err
	}
	mode := fs.FileMode(0o644)
	if e.Executable {
		mode = 0o755
	}
	var file *os.File
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	}
	switch {
	case errors.Is(err, fs.ErrExist), errors.Is(err, syscall.ENOTDIR):
		return &RefusedError{e.Name, nameTaken} // as where letter case does not tell names apart
	case err != nil:
		return err
	}
	_, err = e.WriteTo(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

// WriteTo copies the entry's content to w, and never much more than its Size.
func (e Entry) WriteTo(w io.Writer) (int64, error) {
	if e.Err != nil {
		return 0, e.Err
	}
	r, err := e.open()
	if err != nil {
		return 0, err
	}
	n, err := io.Copy(w, io.LimitReader(r, e.Size+1))
	if err == nil && n != e.Size {
		err = fmt.Errorf("%s changed while it was read", printable.Quote(e.Name))
	}
	return n, errors.Join(err, r.Close())
}

const (
	notOrdinary = "is not an ordinary file"
	nameTaken   = "has the same name as another file or folder"
)

// A listing collects entries and holds them to the limits.
type listing struct {
	limits  Limits
	skip    func(name string) bool // may be nil
	entries []Entry
	bytes   int64
}

func (l *listing) add(rawName string, info fs.FileInfo, open func() (io.ReadCloser, error)) error {
	name, reason := cleanName(rawName)
	if reason == "" && IsLitter(name) {
		return nil
	}
	switch {
	case reason != "":
	case info.Mode()&fs.ModeSymlink != 0:
		reason = "is a link: hand in the file itself"
	case !info.Mode().IsRegular():
		reason = notOrdinary
	case info.Size() < 0 || info.Size() > l.limits.FileBytes:
		reason = "is larger than the limit of " + Size(l.limits.FileBytes) + " for one file"
	}
	if reason != "" {
		return l.refuse(name, reason)
	}
	if l.bytes += info.Size(); l.bytes > l.limits.Bytes {
		return &RefusedError{Reason: "the files add up to more than the limit of " + Size(l.limits.Bytes)}
	}
	return l.append(Entry{Name: name, Size: info.Size(), Modified: info.ModTime(), Executable: info.Mode()&0o100 != 0, open: open})
}

func (l *listing) refuse(name, reason string) error {
	return l.append(Entry{Name: name, Err: &RefusedError{name, reason}})
}

func (l *listing) append(e Entry) error {
	if len(l.entries) >= l.limits.Files {
		return l.tooMany()
	}
	l.entries = append(l.entries, e)
	return nil
}

func (l *listing) tooMany() error {
	return &RefusedError{Reason: fmt.Sprintf("there are more files than the limit of %d", l.limits.Files)}
}

// refuseClashes refuses a name that comes twice, or is also that of a folder.
func refuseClashes(entries []Entry) {
	taken := map[string]bool{}
	for _, e := range entries {
		for at := len(e.Name) - 1; e.Err == nil && at > 0; at-- {
			if e.Name[at] == '/' {
				taken[e.Name[:at]] = true
			}
		}
	}
	for i, e := range entries {
		if e.Err == nil && taken[e.Name] {
			entries[i].Err = &RefusedError{e.Name, nameTaken}
		}
		taken[e.Name] = true
	}
}

// Size words a limit in the largest unit that divides it: "64 MiB".
func Size(bytes int64) string {
	unit := "bytes"
	for _, next := range []string{"KiB", "MiB", "GiB"} {
		if bytes == 0 || bytes%1024 != 0 {
			break
		}
		bytes, unit = bytes/1024, next
	}
	return fmt.Sprintf("%d %s", bytes, unit)
}
