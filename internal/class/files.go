package class

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/sync/errgroup"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/atomicfile"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/roster"
	"example.com/umpire/internal/store"
	"example.com/umpire/internal/submission"
)

const (
	unpackedName = "unpacked"
	copiesName   = "files"

	// What the reports show of one student's files.
	maxShownSource = 256 << 10
	maxShownBytes  = 24 << 20
)

type unpacked struct {
	hash  string // of the files alone, however they are started
	notes []string
}

// unpack writes out each student's files, and points their job at them.
func (f *folder) unpack(ctx context.Context, students []roster.Student, jobs []grade.Job) ([]unpacked, error) {
	root := f.private(unpackedName)
	if err := os.RemoveAll(root); err != nil { // left by a grading that was killed
		return nil, err
	}
	results := make([]unpacked, len(students))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(students) && ctx.Err() == nil; i++ {
		group.Go(func() error {
			dir := filepath.Join(root, strconv.Itoa(i))
			if err := os.MkdirAll(dir, 0o755); err != nil {
				return err
			}
			notes, err := students[i].Unpack(dir)
			jobs[i].Path, jobs[i].Refused, results[i].notes = dir, err, notes
			if _, refused := errors.AsType[*archive.RefusedError](err); refused {
				results[i].hash = store.Key(err.Error())
			} else if err == nil {
				results[i].hash, jobs[i].Refused = hashFolder(dir)
			}
			return nil
		})
	}
	return results, errors.Join(group.Wait(), ctx.Err())
}

func hashFolder(dir string) (string, error) {
	hash, files, buffer := sha256.New(), os.DirFS(dir), make([]byte, 32<<10)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file, err := files.Open(name)
		if err != nil {
			return err
		}
		size, err := io.CopyBuffer(hash, struct{ io.Reader }{file}, buffer)
		fmt.Fprintf(hash, "%q %d\n", name, size)
		return errors.Join(err, file.Close())
	})
	return hex.EncodeToString(hash.Sum(nil)), err
}

// keepFiles lists a student's files, and copies the sources and screenshots for the reports.
func (f *folder) keepFiles(sub *submission.Submission) ([]grade.File, error) {
	files := []grade.File{}
	if sub == nil {
		return files, nil
	}
	room := int64(maxShownBytes)
	contents, err := sub.ReadFiles(func(file submission.File) bool {
		shown := file.Size <= room && (file.Kind == submission.Image || file.Kind == submission.Source && file.Size <= maxShownSource)
		if shown {
			room -= file.Size
		}
		return shown
	})
	if err != nil {
		return nil, err
	}
	for _, file := range sub.Files {
		listed := grade.File{Name: file.Name, Size: file.Size, Kind: string(file.Kind)}
		if content, shown := contents[file.Name]; shown {
			// A copy is named by its content, and a source's is plain text, so that no name or extension can do harm.
			extension := ".txt"
			if file.Kind == submission.Image {
				extension = strings.ToLower(path.Ext(file.Name))
			}
			listed.Copy = fmt.Sprintf("%s/%.12x%s", copiesName, sha256.Sum256(content), extension)
			if err := atomicfile.Refresh(f.path(listed.Copy), content); err != nil {
				return nil, err
			}
		}
		files = append(files, listed)
	}
	return files, nil
}

// dropUnusedCopies removes the copies of files that have since been replaced.
func (f *folder) dropUnusedCopies(results *grade.Results) error {
	used := map[string]bool{}
	for _, s := range results.Submissions {
		for _, file := range s.Student.Files {
			used[file.Copy] = true
		}
	}
	entries, _ := os.ReadDir(f.path(copiesName)) // there may be none
	for _, entry := range entries {
		if name := copiesName + "/" + entry.Name(); !used[name] && isCopy(name) {
			if err := os.Remove(f.path(name)); err != nil {
				return err
			}
		}
	}
	return nil
}

func isCopy(name string) bool {
	stem, ok := strings.CutPrefix(strings.TrimSuffix(name, path.Ext(name)), copiesName+"/")
	sum, err := hex.DecodeString(stem)
	return ok && err == nil && len(sum) == 12 && !strings.Contains(name, `\`)
}

// slugOf makes a file's name of a key. It depends on no other student, so that shards agree.
func slugOf(key string) string {
	slug := strings.Trim(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' {
			return unicode.ToLower(r)
		}
		return '-'
	}, printable.Cut(key, 40)), "-")
	stem := strings.TrimRight(slug, "0123456789")
	isDevice := len(slug) <= 4 && slices.Contains(strings.Fields("con prn aux nul com lpt"), stem) // on Windows
	if slug == key && slug != "" && !isDevice && !strings.ContainsFunc(key, func(r rune) bool { return r > unicode.MaxASCII }) {
		return slug
	}
	return strings.TrimPrefix(slug+"-"+store.Key(key)[:8], "-")
}
