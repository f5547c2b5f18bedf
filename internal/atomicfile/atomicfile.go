// Package atomicfile replaces a file in one step.
package atomicfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write leaves either the old content or the new, whenever the process is killed.
// It makes the folders above it and keeps links and permissions, and its temporary file's name starts with a dot.
func Write(path string, data []byte) error { return replace(path, data, (*os.File).Sync) }

func replace(path string, data []byte, sync func(*os.File) error) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".update-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(data)
	if err = cmp.Or(err, temp.Chmod(mode), sync(temp), temp.Close()); err == nil {
		if err = os.Rename(temp.Name(), path); err != nil {
			err = fmt.Errorf("cannot replace %s; if another program has it open, close it there and try again: %w", path, errors.Unwrap(err))
		}
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}

// Refresh is Write for a file that can be made again, such as a report. It
// leaves an unchanged file alone, and does not wait for the disk.
func Refresh(path string, data []byte) error {
	if info, err := os.Stat(path); err == nil && info.Size() == int64(len(data)) {
		if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
			return nil
		}
	}
	return replace(path, data, func(*os.File) error { return nil })
}
