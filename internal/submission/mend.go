package submission

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"

	"example.com/umpire/internal/printable"
)

// A source is a source file as the build copy has it.
type source struct {
	name       string
	language   *language
	text       string
	code       string // text with its comments and literals blanked, byte for byte
	executable bool
	java       *javaFile // nil unless it is Java that gets compiled
}

// mend undoes what editors and web pages do to source code. Line numbers stay as they were.
func mend(name string, data []byte, l *language) (src *source, notes []string) {
	note := func(what string) { notes = append(notes, printable.Line(name)+" "+what+" in the copy that was built.") }
	text, change := decode(data)
	if l.Name == langPython && change == fromWindows && declaresEncoding(data) {
		text, change = string(data), ""
	}
	if change != "" {
		note(change)
	}
	src = &source{name: name, language: l, text: text, code: blank(text, l.Name)}
	if spaced := src.withPlainSpaces(); spaced != text {
		note("has no-break or invisible spaces, as code pasted from a web page does; they became plain spaces")
		src.text, src.code = spaced, blank(spaced, l.Name)
	}
	return src, notes
}

const fromWindows = "is not valid UTF-8; it was read as Windows-1252 and converted"

// decode returns UTF-8 without a byte-order mark, and says what it changed.
func decode(data []byte) (text, change string) {
	if order, ok := utf16Order(data); ok {
		if decoded, err := utf16.UTF16(order, utf16.UseBOM).NewDecoder().Bytes(data); err == nil {
			return string(decoded), "is saved as UTF-16; it was converted to UTF-8"
		}
	}
	if rest := bytes.TrimPrefix(data, []byte("\ufeff")); len(rest) < len(data) {
		data, change = rest, "starts with a byte-order mark, which was removed"
	}
	if utf8.Valid(data) {
		return string(data), change
	}
	var b strings.Builder
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 { // only these: a file may mix both encodings
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		b.WriteRune(r)
		data = data[size:]
	}
	return b.String(), fromWindows
}

// utf16Order goes by the byte-order mark, or else by the zero half of a first two ASCII characters.
func utf16Order(data []byte) (order utf16.Endianness, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) >= 4 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return utf16.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) >= 4 && data[0] == 0 && data[1] != 0 && data[2] == 0:
		return utf16.BigEndian, true
	}
	return order, false
}

// declaresEncoding reports whether a Python file names an encoding other than UTF-8, which Python then obeys.
func declaresEncoding(data []byte) bool {
	lines := strings.SplitN(strings.ToLower(string(data)), "\n", 3)
	for _, line := range lines[:min(len(lines), 2)] {
		if strings.HasPrefix(line, "#") && (strings.Contains(line, "coding:") || strings.Contains(line, "coding=")) {
			return !strings.Contains(line, "utf")
		}
	}
	return false
}

// withPlainSpaces replaces odd spaces in the code, but not in literals. In a
// language whose literals are unknown, it keeps to the indentation.
func (s *source) withPlainSpaces() string {
	known := syntaxOf(s.language.Name).lineComment != ""
	var b strings.Builder
	copied, indenting := 0, true
	for at, r := range s.code {
		invisible := r == 0x200b || r == 0xfeff
		if odd := invisible || r > 0x7f && unicode.Is(unicode.Zs, r); !odd {
			indenting = r == '\n' || indenting && unicode.IsSpace(r)
		} else if known || indenting {
			b.WriteString(s.text[copied:at])
			if !invisible {
				b.WriteByte(' ')
			}
			copied = at + utf8.RuneLen(r)
		}
	}
	return b.String() + s.text[copied:]
}

// syntax is enough of a language to find its comments and literals.
type syntax struct {
	lineComment string
	spans       []span // longer openings first
}

type span struct {
	open, close  string
	raw, oneLine bool
}

func syntaxOf(language string) syntax {
	comment := span{open: "/*", close: "*/", raw: true}
	double, single := span{open: `"`, close: `"`, oneLine: true}, span{open: "'", close: "'", oneLine: true}
	block := span{open: `"""`, close: `"""`}
	switch language {
	case langJava:
		return syntax{"//", []span{comment, block, double, single}}
	case langPython:
		return syntax{"#", []span{block, {open: "'''", close: "'''"}, double, single}}
	case langC, langCPP:
		return syntax{"//", []span{comment, {open: `R"(`, close: `)"`, raw: true}, double, single}}
	case langGo:
		return syntax{"//", []span{comment, {open: "`", close: "`", raw: true}, double, single}}
	case langJS:
		return syntax{"//", []span{comment, {open: "`", close: "`"}, double, single}}
	}
	return syntax{}
}

// blank replaces comments and literals with spaces, and keeps line ends.
func blank(text, language string) string {
	rules := syntaxOf(language)
	if rules.lineComment == "" {
		return text
	}
	rules.spans = append(rules.spans, span{open: rules.lineComment, close: "\n", raw: true, oneLine: true})
	code := []byte(text)
	for at := 0; at < len(text); {
		end := at
		for _, s := range rules.spans {
			if text[at] == s.open[0] && strings.HasPrefix(text[at:], s.open) {
				end = s.end(text, at+len(s.open))
				break
			}
		}
		if end == at {
			at++
		}
		for ; at < end; at++ {
			if code[at] != '\n' {
				code[at] = ' '
			}
		}
	}
	return string(code)
}

func (s span) end(text string, at int) int {
	for ; at < len(text); at++ {
		switch {
		case s.oneLine && (text[at] == '\n' || text[at] == '\r'):
			return at
		case strings.HasPrefix(text[at:], s.close):
			return at + len(s.close)
		case text[at] == '\\' && !s.raw:
			at++
		}
	}
	return len(text)
}

// identifiers calls visit with each word of code and its position.
func identifiers(code string, visit func(word string, at int)) {
	start := -1
	for at, r := range code + " " {
		inWord := r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r)
		if inWord && start < 0 {
			start = at
		} else if !inWord && start >= 0 {
			visit(code[start:at], start)
			start = -1
		}
	}
}
