package transcripts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
)

// An Excerpt is the first difference and a few lines around it, as the rows of a side-by-side view.
type Excerpt []Row

// A Row pairs a line of the expected text with one of the output.
type Row struct {
	Expected Line `json:"expected"`
	Output   Line `json:"output"`
}

// A Line is one side of a row. Its Number counts from 1, and is 0 if this side has no line here.
type Line struct {
	Number int    `json:"number"`
	Parts  []Part `json:"parts,omitempty"`
}

// A Part is a piece of a line, ready to show: invisible characters are escaped
// as in \t or \u00a0, and a long line is shortened with an ellipsis. A part that
// differs and has no text marks where something is missing, or a blank line.
type Part struct {
	Text    string `json:"text"`
	Differs bool   `json:"differs,omitempty"`
}

// Differs reports whether the row is part of the difference, and not its context.
func (r Row) Differs() bool {
	differs := func(p Part) bool { return p.Differs }
	return slices.ContainsFunc(r.Expected.Parts, differs) || slices.ContainsFunc(r.Output.Parts, differs)
}

// String joins the parts.
func (l Line) String() string {
	var b strings.Builder
	for _, part := range l.Parts {
		b.WriteString(part.Text)
	}
	return b.String()
}

// add appends raw text that both sides share, and then parts.
func (l *Line) add(shared string, parts ...Part) {
	if shared != "" {
		l.Parts = append(l.Parts, Part{Text: visible(shared)})
	}
	l.Parts = append(l.Parts, parts...)
}

// Text lays the excerpt out in lines, with carets under what differs. Colour adds ANSI codes.
func (e Excerpt) Text(colour bool) string {
	p := excerptPrinter{colour: colour}
	for _, row := range e {
		p.digits = max(p.digits, len(strconv.Itoa(max(row.Expected.Number, row.Output.Number))))
	}
	for _, row := range e {
		switch {
		case !row.Differs():
			p.print("", strconv.Itoa(row.Output.Number), row.Output.String())
		case row.Output.Number == 0:
			p.printMarked("missing", row.Expected, green)
		case row.Expected.Number == 0:
			p.printMarked("extra", row.Output, red)
		default:
			p.printMarked("expected", row.Expected, green)
			p.printMarked("output", row.Output, red)
		}
	}
	return p.text.String()
}

const (
	green = "\x1b[1;32m"
	red   = "\x1b[1;31m"
	reset = "\x1b[0m"
)

type excerptPrinter struct {
	text   strings.Builder
	digits int
	colour bool
}

func (p *excerptPrinter) print(label, number, text string) {
	line := fmt.Sprintf("%-8s %*s | %s", label, p.digits, number, text)
	p.text.WriteString(strings.TrimRight(line, " ") + "\n")
}

func (p *excerptPrinter) paint(text, code string) string {
	if !p.colour || text == "" {
		return text
	}
	return code + text + reset
}

func (p *excerptPrinter) printMarked(label string, l Line, code string) {
	number := strconv.Itoa(l.Number)
	if l.String() == "" {
		p.print(label, number, "(blank line)")
		return
	}
	var text, carets string
	width := 0
	for _, part := range l.Parts {
		partWidth := uniseg.StringWidth(part.Text)
		if part.Differs {
			text += p.paint(part.Text, code)
			carets += strings.Repeat(" ", max(width-len(carets), 0)) + strings.Repeat("^", max(partWidth, 1))
		} else {
			text += part.Text
		}
		width += partWidth
	}
	p.print(label, number, text)
	// A line that is missing or extra as a whole needs no carets.
	if len(l.Parts) > 1 || label == "expected" || label == "output" {
		p.print("", "", p.paint(carets, code))
	}
}
