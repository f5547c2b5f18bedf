// Package userfile opens the files that a user names, with errors in a beginner's words.
package userfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Open opens a file for reading, and refuses a folder.
func Open(path string) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		_ = file.Close()
		return nil, fmt.Errorf("%s is a folder: name a file in it", path)
	}
	return file, nil
}

// Explain words the system's error on opening or reading a file.
func Explain(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: no such file; check the name, and the folder that you are in", path)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", path, err)
}
