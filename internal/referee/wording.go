package referee

import (
	"fmt"
	"io"

	"example.com/umpire/internal/referee/reader"
	"example.com/umpire/internal/userfile"
	"example.com/umpire/transcripts"
)

// A Wording is the words by which output is read; nil is the built-in English.
type Wording = reader.Wording

// maxWordingBytes is some 100 times the size of the built-in English.
const maxWordingBytes = 1 << 20

// LoadWording reads a wording file, and adds it to the built-in English.
func LoadWording(path string) (*Wording, error) {
	file, err := userfile.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	saved, err := io.ReadAll(io.LimitReader(file, maxWordingBytes+1))
	if err != nil {
		return nil, userfile.Explain(path, err)
	}
	if len(saved) > maxWordingBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB for a wording file", path, maxWordingBytes>>20)
	}
	wording, err := reader.ParseWording([]byte(transcripts.Decode(saved)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return wording, nil
}
