package transcripts_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/umpire/transcripts"
)

var (
	lines     = transcripts.Options{}
	exact     = transcripts.Options{Mode: transcripts.Exact}
	tokens    = transcripts.Options{Mode: transcripts.Tokens}
	sensitive = transcripts.Options{Mode: transcripts.Tokens, CaseSensitive: true}
)

func within(tolerance float64) transcripts.Options {
	return transcripts.Options{Mode: transcripts.Tokens, Tolerance: &tolerance}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		opts             transcripts.Options
		expected, output string
		want             transcripts.Verdict
	}{
		{exact, "a\n", "a\n", "AC"},
		{exact, "a\n", "a", "PE"},
		{exact, "a\n", "a\r\n", "PE"},
		{exact, "a\n", "\ufeffa\n", "PE"},

		// What lines ignores.
		{lines, "a\nb\n", "a\nb", "AC"},
		{lines, "a\n\nb\n", "a\r\n\r\nb\r\n", "AC"},
		{lines, "a\n\nb\n", "a\r\rb\r", "AC"},
		{lines, "a\nb\n", "a\r\r\nb\r\r\n", "AC"},
		{lines, "a\nb\n", "\ufeffa \t\nb\n\n \n", "AC"},
		{lines, "\ufeffa \r\n\r\n", "a\n", "AC"},
		{lines, "", "\n\n", "AC"},
		{lines, "", "\n", "AC"},
		{lines, "a\n", "a ", "AC"},
		{lines, "a\nb\n", "a\t\nb\n", "AC"},
		{lines, "a\n\nb\n", "a\n \nb\n", "AC"},
		// And nothing else.
		{lines, "a\nb\n", " a\nb\n", "PE"},
		{lines, "a\nb\n", "\na\nb\n", "PE"},
		{lines, "a\nb\n", "a\n\nb\n", "PE"},
		{lines, "a\nb\n", "a\n\ufeffb\n", "PE"},
		{lines, "a b\n", "a  b\n", "PE"},
		{lines, "a\n", "a\u00a0\n", "PE"},
		{lines, "a\n", "A\n", "PE"},
		{lines, "a\n", "a\n\x00", "WA"},
		{lines, "a\n", "a\n\n\nb", "WA"},
		{lines, "a\n", "", "WA"},

		// The results of the Kattis validator, whose "wrong" is our PE or WA.
		{tokens, "a b\n", "A\r\nB", "AC"},
		{tokens, "Å", "å", "PE"},
		{tokens, "1.0", "1", "WA"},
		{within(0), "1.0", "1", "AC"},
		{within(1), "nan", "NaN", "AC"},
		{within(1e-6), "HP=1.0", "HP=1.00", "WA"},
		{tokens, "1,2", "1, 2", "PE"},
		// More of tokens.
		{tokens, "a b", "\va\fb\t", "AC"},
		{tokens, "a b", "a\u00a0b", "PE"},
		{tokens, "a b", "a b c", "WA"},
		{tokens, "a b", "a", "WA"},
		{tokens, "[", "{", "WA"},
		{sensitive, "a", "A", "PE"},
		{within(0.01), "0", "0.01", "AC"},
		{within(0.01), "0", "0.011", "WA"},
		{within(0.01), "-1000", "-1.009e3", "AC"},
		{within(0.01), "1000", "1011", "WA"},
		{within(0.5), "10", "20", "WA"}, // relative to the answer, not to the output
		{within(0), "16", "0x10", "AC"},
		{within(1), "16", "0x1_0", "WA"},
		{within(1), "1", "nan", "WA"},
		{within(1), "1", "1x", "WA"},
		{within(1), "1", "", "WA"},
		{within(1), "inf", "1e999", "WA"},
		{within(0.1), "x 1.0", "x \x1b[1m1.01\x1b[0m", "PE"},

		// What a presentation error is not.
		{lines, "Health: 60\n", "health:60\n", "PE"},
		{lines, "12 3\n", "1 23\n", "WA"},
		{lines, "1\n2\n", "12\n", "WA"},
		{lines, "1.5\n", "1. 5\n", "WA"},
		{lines, "1.5\n", "1 .5\n", "WA"},
		{lines, "a - 5\n", "a -5\n", "WA"},
		{lines, "a!\n", "A\n", "WA"},
		{lines, "é\n", "E\n", "WA"},
		{lines, "\xfe\n", "\xff\n", "WA"},
		{lines, "a 1\n", "\x1b[31ma 2\x1b[0m\n", "WA"},
		{lines, "a\n", "a\x1b[2K\n", "WA"},
		{lines, "a\n", "a\x1b[31\n", "WA"},
	} {
		if got := transcripts.Compare(c.expected, c.output, c.opts); got.Verdict != c.want {
			t.Errorf("%s: %q against %q: got %s (%s), want %s", c.opts.Mode, c.output, c.expected, got.Verdict, got, c.want)
		}
	}
}

func TestMessages(t *testing.T) {
	long := strings.Repeat("x", 500)
	for _, c := range []struct {
		opts                   transcripts.Options
		expected, output, want string
	}{
		{lines, "takes 20 damage", "takes 21 damage", `1:8: expected "20" but found "21"`},
		{lines, "Health: 0/80", "Health: -5/80", `1:9: expected "0" but found "-5"`},
		{lines, "with brute force for", "with arcane energy for", `1:6: expected "brute force" but found "arcane energy"`},
		{lines, "Þórin wins!", "Þórin wins", `1:11: the output lacks "!" after "wins"`},
		{lines, "a", "> a", `1:1: the output should not have "> " at the start of the line`},
		{lines, long + "a" + long, long + "b" + long, `1:501: expected "a` + long[:59] + `…" but found "b` + long[:59] + `…"`},

		{lines, "a\nb\nc\n", "a\n", "2:1: the output stops after line 1, with 2 missing lines"},
		{exact, "a\nb\nc\n", "a", "1:2: the output stops after line 1, with 2 missing lines"},
		{lines, "a b\nc\n", "a", `1:2: the output lacks " b" after "a"; the output stops there, 1 line short`},
		{lines, "a\n", "", "1:1: the output is empty, with 1 missing line"},
		{lines, "a\n", "a\nb\nc\nd\n", "2:1: the output has 3 extra lines at its end"},
		{lines, "a\nb\n", "Enter commands:\na\nb\n", "1:1: the output has 1 extra line here"},
		{lines, "a\nb\nc\nd\n", "a\nd\n", "2:1: the output has 2 missing lines here"},
		{lines, "a\nb\nb\nb\n", "b\nb\nb\nb\n", `1:1: expected "a" but found "b"`},
		{lines, "a!\nb!\nc!\n", "a!b!c!", `1:3: only the spacing differs: the line should end here, and "b!" should start a new one`},
		{lines, "a: 1\n", "a:\n1\n", `1:3: only the spacing differs: the line ends too early: "1" should be on it too`},
		{lines, "a\nb\nc\n", "a\n\nb\n\nc\n", `2:1: only the spacing differs: expected "b" but found a blank line`},
		{lines, "a\n\nb\n", "a\nx\nb\n", `2:1: expected a blank line but found "x"`},
		{tokens, "a\nb c\n", "a\n", `2:1: the output stops after line 1, but "b" should come next`},
		{tokens, "a\n", "a b", `1:3: the output should end here, but goes on with "b"`},
		{tokens, "a\n", "a\nb\nc\n\n", `2:1: the output has 2 extra lines at its end, starting with "b"`},
		{tokens, "a bcd", "A\nBC", `2:3: expected "bcd" but found "BC"`},
		{within(0.1), "x 1.5", "x 1.9", `1:3: expected a number within 0.1 of 1.5 but found "1.9"`},

		{exact, "a\n", "a\n\n\n", "2:1: only the spacing differs: the output has 2 extra blank lines at its end"},
		{exact, "a\n", "a", "1:2: only the spacing differs: the last line has no line end (the final newline is missing)"},
		{exact, "a\n", "a\r\n", `1:2: only the spacing differs: the line ends with CRLF (\r\n, as on Windows), and should end with LF (\n)`},
		{exact, "a\n", "a  \n", `1:2: only the spacing differs: the output should not have 2 spaces after "a"`},
		{exact, "a\n", "\ufeffa\n", "1:1: only the spacing differs: the output should not have a byte-order mark (U+FEFF) at the start of the line"},
		{lines, "a\t\tb", "a b", "1:2: only the spacing differs: expected 2 tabs but found a space"},
		{lines, "ab c", "ab\u00a0c", "1:3: only the spacing differs: expected a space but found a no-break space (U+00A0)"},
		{tokens, "ab c", "ab\u00a0c", `1:3: only the spacing differs: expected "ab" but found "ab\u00a0c"; the output has a no-break space (U+00A0)`},
		{lines, "Alive", "alive", `1:1: only the letter case differs: expected "Alive" but found "alive"`},
		{lines, "a b", "A  b", `1:1: only the spacing and letter case differ: expected "a " but found "A  "`},
		{lines, "won", "\x1b[1;32mwon\x1b[0m", `1:1: only the colour codes differ: the output should not have the colour code \x1b[1;32m at the start of the line`},

		{lines, "Player's", "Player’s", `1:7: expected "'" but found a curly quote (U+2019)`},
		{lines, "a - b", "a – b", `1:3: expected "-" but found a long dash (U+2013)`},
		{lines, "--- a", "— a", `1:1: expected "---" but found a long dash (U+2014)`},
		{lines, "turn...", "turn…", `1:5: expected "..." but found three dots as one character (U+2026)`},
		{lines, "Mage", "Mаge", `1:2: expected "Mage" but found "M\u0430ge"; the output has a Cyrillic letter (U+0430)`},
		{lines, "Zoé", "Zoe\u0301", `1:3: expected "Zo\u00e9" but found "Zoe\u0301"; the output has an accent as a character of its own (U+0301); the expected text has the look-alike "é" (U+00E9)`},
		{lines, "Þor", "\xdeor", `1:1: expected "Þor" but found "\xdeor"; the output has a byte that is not UTF-8 (\xde)`},
		{lines, "a", "a\x00", `1:2: the output should not have a NUL character (U+0000) after "a"`},
	} {
		r := transcripts.Compare(c.expected, c.output, c.opts)
		if got := fmt.Sprintf("%d:%d: %s", r.Line, r.Column, r.Message); got != c.want {
			t.Errorf("%s: %q against %q:\n got %s\nwant %s", c.opts.Mode, c.output, c.expected, got, c.want)
		}
	}
}

func TestExpectedLine(t *testing.T) {
	for _, c := range []struct {
		opts             transcripts.Options
		expected, output string
		want             int
	}{
		{lines, "a\nb\n", "a\nc\n", 2},
		{lines, "a\nb\n", "a", 2},
		{exact, "a\nb\n", "a", 2},
		{lines, "a\n", "a\nb\n", 0},
		{exact, "a\nb", "a\nbc", 2},
		{tokens, "a\nb\nc\n", "a b d", 3},
		{tokens, "a\nb", "a bc", 2},
	} {
		if got := transcripts.Compare(c.expected, c.output, c.opts).ExpectedLine; got != c.want {
			t.Errorf("%s: %q against %q: got line %d, want %d", c.opts.Mode, c.output, c.expected, got, c.want)
		}
	}
}

func TestExcerpts(t *testing.T) {
	var numbered strings.Builder
	for n := 1; n <= 200; n++ {
		fmt.Fprintf(&numbered, "Health: %d/200\n", n)
	}
	for _, c := range []struct {
		opts                   transcripts.Options
		expected, output, want string
	}{
		{lines, numbered.String(), strings.Replace(numbered.String(), ": 173", " 173", 1), `
         171 | Health: 171/200
         172 | Health: 172/200
expected 173 | Health: 173/200
             |       ^
output   173 | Health 173/200
             |       ^
         174 | Health: 174/200
         175 | Health: 175/200
`},
		{lines, "勇者 takes 20! Health: 60", "勇者 takes 5! Health:  75", `
expected 1 | 勇者 takes 20! Health:·60
           |            ^^         ^^^
output   1 | 勇者 takes 5! Health:··75
           |            ^         ^^^^
`},
		{exact, "a\n", "a\n\n \n", `
         1 | a
extra    2 | (blank line)
extra    3 | ·
`},
		{lines, "a\nb\nc\n", "a\nc\n", `
         1 | a
missing  2 | b
         2 | c
`},
		{tokens, "a\nb c d\n", "A\r\nb  x d\r\n", `
         1 | A
expected 2 | b c d
           |   ^
output   2 | b  x d
           |    ^
`},
	} {
		if got := "\n" + transcripts.Compare(c.expected, c.output, c.opts).Excerpt.Text(false); got != c.want {
			t.Errorf("got%swant%s", got, c.want)
		}
	}
}

func TestColouredExcerpt(t *testing.T) {
	got := transcripts.Compare("a 1", "a 2", lines).Excerpt.Text(true)
	if !strings.Contains(got, "a \x1b[1;32m1\x1b[0m\n") || !strings.Contains(got, "a \x1b[1;31m2\x1b[0m\n") {
		t.Errorf("the differing words are not coloured: %q", got)
	}
}

func TestDecode(t *testing.T) {
	for saved, want := range map[string]string{
		"":                                 "",
		"\xef\xbb\xbfa\r\n":                "a\r\n",
		"\xff\xfe\xde\x00\x3d\xd8\x00\xde": "Þ😀",
		"\xfe\xff\x00a\x00\n":              "a\n",
		"a\x00b\x00c\x00\n\x00":            "abc\n",
		"\x00a\x00b\x00c\x00\n":            "abc\n",
		"a\x00":                            "a\x00",
		"\xff\xfea":                        "\xff\xfea",
		"\xff\xfe\x3d\xd8":                 "\xff\xfe\x3d\xd8",
		"\xff\xfe\x3d\xd8a\x00":            "\xff\xfe\x3d\xd8a\x00",
		"\xdeor":                           "\xdeor",
	} {
		if got := transcripts.Decode([]byte(saved)); got != want {
			t.Errorf("Decode(%q) = %q, want %q", saved, got, want)
		}
	}
}

func TestOptions(t *testing.T) {
	for _, opts := range []transcripts.Options{lines, exact, tokens, within(0)} {
		text, _ := opts.Mode.MarshalText()
		var mode transcripts.Mode
		if err := mode.UnmarshalText(text); err != nil || mode != opts.Mode || opts.Validate() != nil {
			t.Errorf("%s came back as %s, %v, %v", text, mode, err, opts.Validate())
		}
	}
	if new(transcripts.Mode).UnmarshalText([]byte("words")) == nil {
		t.Error("an unknown mode was read")
	}
	for _, opts := range []transcripts.Options{within(-1), within(math.NaN()), within(math.Inf(1)), {Tolerance: new(0.1)}} {
		if opts.Validate() == nil {
			t.Errorf("%s with a tolerance of %v is valid", opts.Mode, *opts.Tolerance)
		}
	}
}
