package sheet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// encoding is how a file holds its text. Decoding loses nothing: encoding the result gives the same bytes.
type encoding struct {
	mark   string           // the byte-order mark, if any
	order  binary.ByteOrder // set for UTF-16
	legacy bool             // Windows-1252
}

var utf8Marked = encoding{mark: "\xef\xbb\xbf"}

func detect(data []byte) encoding {
	start := string(data[:min(len(data), 4)])
	switch {
	case strings.HasPrefix(start, utf8Marked.mark):
		return utf8Marked
	case strings.HasPrefix(start, "\xff\xfe"):
		return encoding{mark: start[:2], order: binary.LittleEndian}
	case strings.HasPrefix(start, "\xfe\xff"):
		return encoding{mark: start[:2], order: binary.BigEndian}
	case strings.IndexByte(start, 0) == 0:
		return encoding{order: binary.BigEndian}
	case strings.IndexByte(start, 0) == 1:
		return encoding{order: binary.LittleEndian}
	}
	return encoding{legacy: !utf8.Valid(data)}
}

func decode(data []byte) (string, encoding, error) {
	e := detect(data)
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", e, errors.New("this is a workbook (.xlsx, .xls, .ods) or a zip, not CSV: open it and save it as CSV")
	}
	body := data[len(e.mark):]
	var text string
	switch {
	case e.order != nil:
		units := make([]uint16, len(body)/2)
		for i := range units {
			units[i] = e.order.Uint16(body[2*i:])
		}
		text = string(utf16.Decode(units))
		if !bytes.Equal(e.encode(text), data) {
			return "", e, errors.New("the file is not text, or is damaged UTF-16: save it again as CSV")
		}
	case e.legacy:
		text = FromWindows1252(body)
	default:
		text = string(body)
	}
	if strings.Contains(text, "\x00") {
		return "", e, errors.New("the file is not text in UTF-8, UTF-16 or Windows-1252: save it again as CSV")
	}
	return text, e, nil
}

// FromWindows1252 decodes as Windows does: the five bytes without a letter become the control characters of their number.
func FromWindows1252(data []byte) string {
	var text strings.Builder
	for _, b := range data {
		text.WriteRune(legacyRune(b))
	}
	return text.String()
}

func legacyRune(b byte) rune {
	if r := charmap.Windows1252.DecodeByte(b); r != utf8.RuneError {
		return r
	}
	return rune(b)
}

func (e encoding) encode(text string) []byte {
	data := []byte(e.mark)
	switch {
	case e.order != nil:
		for _, unit := range utf16.Encode([]rune(text)) {
			data = append(data, 0, 0)
			e.order.PutUint16(data[len(data)-2:], unit)
		}
	case e.legacy:
		for _, r := range text {
			b, ok := charmap.Windows1252.EncodeRune(r)
			if !ok {
				b = byte(r)
			}
			if legacyRune(b) != r {
				return utf8Marked.encode(text)
			}
			data = append(data, b)
		}
	default:
		data = append(data, text...)
	}
	return data
}
