package batch

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// OpenScript opens a script, with errors in a beginner's words.
func OpenScript(path string) (*os.File, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file; check the name, and the folder that you are in", path)
	} else if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read %s: %w", path, pathErr.Err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		_ = file.Close()
		return nil, fmt.Errorf("%s is a folder, not a script: name a file in it", path)
	}
	return file, nil
}

// startsBinary reports whether a file starts with a NUL among its first bytes, and is not UTF-16.
// The lexer finds that out too, but may first meet a stray comma and so an "unknown command".
func startsBinary(source io.Reader) bool {
	file, ok := source.(io.ReaderAt)
	if !ok {
		return false
	}
	start := make([]byte, 8<<10)
	n, _ := file.ReadAt(start, 0)
	utf16 := bytes.HasPrefix(start, []byte("\xff\xfe")) || bytes.HasPrefix(start, []byte("\xfe\xff"))
	return !utf16 && bytes.IndexByte(start[:n], 0) >= 0
}
