package check

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// maxFileBytes stops a program that prints for ever into a pipe from filling the memory.
const maxFileBytes = 256 << 20

// ReadFile reads a saved output, with errors in a beginner's words.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file; check the name, and the folder that you are in", path)
	} else if err != nil {
		return nil, cannotRead(path, err)
	}
	defer func() { _ = file.Close() }()
	return Read(path, file)
}

// Read reads an open file, which errors call name, to its end.
func Read(name string, file *os.File) ([]byte, error) {
	tooLarge := fmt.Errorf("%s is larger than the limit of %d MiB: does the program print without end?", name, maxFileBytes>>20)
	var saved bytes.Buffer
	switch info, err := file.Stat(); {
	case err != nil:
		return nil, cannotRead(name, err)
	case info.IsDir():
		return nil, fmt.Errorf("%s is a folder: name the files in it", name)
	case info.Size() > maxFileBytes:
		return nil, tooLarge
	default:
		saved.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := saved.ReadFrom(io.LimitReader(file, maxFileBytes+1)); err != nil {
		return nil, cannotRead(name, err)
	}
	if saved.Len() > maxFileBytes {
		return nil, tooLarge
	}
	return saved.Bytes(), nil
}

func cannotRead(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}
