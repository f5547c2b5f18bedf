package lang_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/umpire/lang"
)

// outline writes what a script yields: "VERB|field" for a command, "!line:column" for an error, "!!" for a fatal one.
func outline(script lang.Script) string {
	var items []string
	for command, err := range script.Commands() {
		fault, ok := errors.AsType[*lang.Error](err)
		switch {
		case err == nil:
			items = append(items, outlineCommand(command))
		case !ok:
			items = append(items, err.Error())
		case fault.Fatal:
			items = append(items, fmt.Sprintf("!!%d:%d", fault.Position.Line, fault.Position.Column))
		default:
			items = append(items, fmt.Sprintf("!%d:%d", fault.Position.Line, fault.Position.Column))
		}
	}
	return strings.Join(items, " ")
}

func outlineCommand(command *lang.Command) string {
	if block := command.Block; block != nil {
		var body []string
		for _, inner := range block.Body {
			body = append(body, outlineCommand(inner))
		}
		return fmt.Sprintf("%d%v", block.Times, body)
	}
	text := command.Verb.Text
	for _, field := range command.Fields {
		text += "|" + field.Text
	}
	return text
}

func scriptOf(text string) lang.Script {
	return lang.Script{Name: "s", Source: strings.NewReader(text)}
}

var syntaxCases = []struct{ name, text, want string }{
	{"separators", "A,B;C\nD\r\nE\rF\vG\u0085H\u2028I\u2029J", "A B C D E F G H I J"},
	{"lines are counted", "\n\r\n\r\v\u0085\u2028\u2029 :", "!8:2"},
	{"columns count characters", "é😀\u200b:", "!1:5"},
	{"empty commands", ",;, ,A,,\n\n", "A"},
	{"white space", " \tA\u3000:\t Sir  Lancelot \f: O'Brien\u00a0", "A|Sir  Lancelot|O'Brien"},
	{"NFC", "A:e\u0301:e\u200b\u0301", "A|é|é"},
	{"controls", "A:b\tc,B:\x1b,C:\u009f,D", "!1:3 !1:9 !1:13 D"},
	{"pasted", "A:“b,c”:d\u00a0e:\u22125", "A|b,c|d e|-5"},
	{"invisible marks", "A\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeffB", "AB"},
	{"Ctrl-Z at the end", "A:b\x1a", "A|b"},
	{"Ctrl-Z earlier", "A:b\x1a\n", "!1:3"},
	{"comments", "#A,B\nC,#D\nE:f # g,H\nI\t#\nJ #", "C E|f I J"},
	{"not comments", "A:Player #1:b# c:#:d #,E", "A|Player #1|b# c|#|d # E"},
	{"quoted fields", `A: "b:c,d;e # f" :"g""h":" i ":j"k:"\" # l`, `A|b:c,d;e # f|g"h| i |j"k|\`},
	{"quoted tab", "A:\"b\tc\"", "A|b\tc"},
	{"open field quote", "A:\"b,C\nD", "!1:3 D"},
	{"text after a field's quote", `A:"b"c,D`, "!1:3 D"},
	{"empty fields", `A:,B::c,C:"",:d,E`, "!1:3 !1:6 !1:11 !1:14 E"},
	{"Windows echo", "\"A:b,C:d\" \r\n", "A|b C|d"},
	{"cells", `"A:""b,c""";"D # e";"",F`, "A|b,c D F"},
	{"cell of two lines", "\"A\nB\"\n:", "A B !3:1"},
	{"unquoted once", `"""A"""`, `"A"`},
	{"open cell", `A,"B`, "A B !1:3"},
	{"text after a cell", `"A"b,C`, "!1:1 C"},
	{"sep line", "sep=;\r\nA", "A"},
	{"quoted sep line", "\ufeff\"SEP=,\"\nA", "A"},
	{"sep on a later line", "A\nsep=;", "A sep="},
	{"no reserved word", "A:END:REPEAT:007", "A|END|REPEAT|007"},
	{"no command", "# a\n,;", "!!1:1"},
	{"empty input", "", "!!1:1"},
	{"blocks", "repeat:010,A,REPEAT:0,B,End,END,C", "10[A 0[B]] C"},
	{"faulty block", "REPEAT:2,A,REPEAT:2,B:,END,C,END,REPEAT:1,D,END", "!1:23 1[D]"},
	{"faulty count", "REPEAT:x,A,END,REPEAT,END,REPEAT:1:2,END,B", "!1:8 !1:16 !1:36 B"},
	{"faulty END", "END,REPEAT:1,A,END:1,B", "!1:1 !1:20 B"},
	{"no END", "A,REPEAT:1,B", "A !1:3"},
	{"UTF-16LE", "\xff\xfeA\x00:\x00\x3d\xd8\x00\xde", "A|😀"},
	{"UTF-16BE", "\xfe\xff\x00A\x00:\x00\xe9", "A|é"},
	{"half a UTF-16 character", "\xff\xfeA\x00,\x00B", "A !!1:3"},
	{"lone surrogate", "\xff\xfe\x3d\xd8A\x00", "!!1:1"},
	{"not UTF-8", "A,B:\xe9,C", "A !!1:5"},
	{"not UTF-8 in a comment", "A\n# \xe9\nB", "A !!2:3"},
	{"cut character", "A:\xc3", "!!1:3"},
	{"NUL", "A,\x00", "A !!1:3"},
}

func TestSyntax(t *testing.T) {
	for _, test := range syntaxCases {
		if got := outline(scriptOf(test.text)); got != test.want {
			t.Errorf("%s: %q gave %q, want %q", test.name, test.text, got, test.want)
		}
	}
}

func TestNamedEncoding(t *testing.T) {
	for _, test := range []struct{ encoding, text string }{
		{"windows-1252", "A:\x93\xe9\x94"},
		{"Latin-1", "A:\xe9"},
		{"cp437", "A:\x82"},
		{"utf-16le", "A\x00:\x00\xe9\x00"},
		{"windows-1252", "\ufeffA:é"}, // the mark wins
	} {
		if got := outline(lang.Script{Source: strings.NewReader(test.text), Encoding: test.encoding}); got != "A|é" {
			t.Errorf("%q in %s gave %q", test.text, test.encoding, got)
		}
	}
	if lang.CheckEncoding("klingon") == nil {
		t.Error("an unknown encoding is accepted")
	}
}

func TestFailedReadRunsNoHalfCommand(t *testing.T) {
	source := io.MultiReader(strings.NewReader("A,HEAL:b:1"), iotest.ErrReader(errors.New("unplugged")))
	if got := outline(lang.Script{Source: source}); got != "A unplugged" {
		t.Errorf("got %q", got)
	}
}

func TestOnComment(t *testing.T) {
	var got []string
	script := scriptOf("#one\nA # two, B\n#" + strings.Repeat("x", 9000))
	script.OnComment = func(at lang.Position, text string) { got = append(got, fmt.Sprintf("%s %.7q %d", at, text, len(text))) }
	outline(script)
	if want := `[s:1:1 "one" 3 s:2:3 " two, B" 7 s:3:1 "xxxxxxx" 4096]`; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}
