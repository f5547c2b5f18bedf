package lang_test

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"

	"example.com/umpire/lang"
)

// FuzzCommands checks that any input gives only commands that read back the
// same and errors that are safe to show, however it is cut into reads.
func FuzzCommands(f *testing.F) {
	for _, test := range syntaxCases {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole := outline(scriptOf(text))
		if cut := outline(lang.Script{Source: iotest.OneByteReader(strings.NewReader(text))}); cut != whole {
			t.Errorf("read whole: %q\nread a byte at a time: %q", whole, cut)
		}
		for command, err := range scriptOf(text).Commands() {
			if err != nil {
				checkError(t, err)
				continue
			}
			for _, field := range command.Fields {
				if got := outline(scriptOf("A:" + lang.Quote(field.Text))); got != "A|"+field.Text {
					t.Errorf("the field %q reads back as %q", field.Text, got)
				}
			}
		}
	})
}

func checkError(t *testing.T, err error) {
	fault, ok := errors.AsType[*lang.Error](err)
	if !ok || fault.Position.Line < 1 || fault.Position.Column < 1 {
		t.Fatalf("an error without a position: %v", err)
	}
	shown := err.Error()
	if !utf8.ValidString(shown) || len(shown) > 2000 || strings.Count(shown, "\n") > 2 ||
		strings.ContainsFunc(shown, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		t.Errorf("an error that is not fit to show: %q", shown)
	}
}
