package lang

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"

	"example.com/umpire/internal/printable"
)

// CheckEncoding reports whether name can be a [Script]'s Encoding.
func CheckEncoding(name string) error {
	_, err := findEncoding(name)
	return err
}

func findEncoding(name string) (encoding.Encoding, error) {
	if name == "" {
		return unicode.UTF8, nil
	}
	if found, err := htmlindex.Get(name); err == nil {
		return found, nil
	}
	// Only IANA's list has the code pages of the Windows console, such as cp437, and Python's "latin-1" is in neither.
	for _, spelling := range []string{name, strings.ReplaceAll(name, "-", "")} {
		if found, err := ianaindex.IANA.Encoding(spelling); err == nil && found != nil {
			return found, nil
		}
	}
	return nil, fmt.Errorf("unknown encoding %s: use a name such as utf-8, utf-16le, windows-1252 or cp437", printable.Quote(name))
}

// decode returns r as UTF-8 without a byte-order mark. If converted is true,
// bytes that the encoding does not allow have become U+FFFD.
func decode(r io.Reader, name string) (text io.Reader, converted bool, err error) {
	chosen, err := findEncoding(name)
	if err != nil {
		return nil, false, err
	}
	buffered := bufio.NewReaderSize(r, 16)
	first, err := buffered.Peek(1)
	if errors.Is(err, io.EOF) {
		return strings.NewReader(""), false, nil
	} else if err != nil {
		return nil, false, err
	}
	for _, mark := range []struct {
		bytes    string
		encoding encoding.Encoding
	}{
		{"\xef\xbb\xbf", unicode.UTF8},
		{"\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
		{"\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	} {
		// On a pipe, wait for more bytes only when they may complete a mark.
		if first[0] != mark.bytes[0] {
			continue
		}
		if start, _ := buffered.Peek(len(mark.bytes)); string(start) == mark.bytes {
			chosen = mark.encoding
			_, _ = buffered.Discard(len(start))
		}
		break
	}
	if chosen == unicode.UTF8 {
		return buffered, false, nil
	}
	return chosen.NewDecoder().Reader(buffered), true, nil
}
