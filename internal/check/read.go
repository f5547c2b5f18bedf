package check

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"example.com/umpire/internal/userfile"
)

// maxFileBytes stops a program that prints for ever into a pipe from filling the memory.
const maxFileBytes = 256 << 20

// ReadFile reads a saved output, with errors in a beginner's words.
func ReadFile(path string) ([]byte, error) {
	file, err := userfile.Open(path)
	if err != nil {
		return nil, err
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
		return nil, userfile.Explain(name, err)
	case info.Size() > maxFileBytes:
		return nil, tooLarge
	default:
		saved.Grow(int(info.Size()) + bytes.MinRead)
	}
	if _, err := saved.ReadFrom(io.LimitReader(file, maxFileBytes+1)); err != nil {
		return nil, userfile.Explain(name, err)
	}
	if saved.Len() > maxFileBytes {
		return nil, tooLarge
	}
	return saved.Bytes(), nil
}
