package pages

import (
	"fmt"
	"html/template"
	"strings"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/transcripts"
)

// The fragments that come once for each case of each student are put together here. As templates
// they took most of the time of a regrade. Whatever is not our own text goes through escape.

func escape(text string) string { return template.HTMLEscapeString(text) }

func (b badge) HTML() template.HTML {
	return template.HTML(`<span class="badge ` + b.Tone + `" aria-hidden="true">` + escape(b.Sign) + `</span>`)
}

// Heading is the case's one line in a list of cases.
func (c caseView) Heading() template.HTML {
	name, remark := "<bdi>"+escape(printable.Line(c.Label))+"</bdi>", escape(printable.Line(c.Remark))
	if c.ID != "" {
		name += ` <code class="muted"><bdi>` + escape(printable.Line(c.ID)) + "</bdi></code>"
	}
	if c.Hidden {
		name += ` <span class="tag">hidden</span>`
	}
	if c.Stopped {
		remark += `: <a href="#problem">see why</a>`
	}
	return c.Badge.HTML() + template.HTML(`<span class="name">`+name+`</span> `+
		`<span class="remark">`+remark+`</span> <span class="points">`+c.Points+`</span>`)
}

// InputHTML lets a script, which is one long line, wrap between its commands.
func (c caseView) InputHTML() template.HTML {
	return template.HTML(strings.ReplaceAll(escape(c.Input), ",", ",<wbr>"))
}

// SourceHTML has an element for each line, so that a line keeps its number when it wraps.
func (f fileView) SourceHTML() template.HTML {
	return template.HTML("<span>" + strings.ReplaceAll(escape(f.Source), "\n", "\n</span><span>") + "</span>")
}

// DifferenceRows puts the expected lines beside the printed ones.
func (c caseView) DifferenceRows() template.HTML {
	var b strings.Builder
	for _, row := range c.Excerpt {
		if row.Differs() {
			b.WriteString(`<tr class="differs">`)
		} else {
			b.WriteString("<tr>")
		}
		writeSide(&b, row.Expected)
		writeSide(&b, row.Output)
		b.WriteString("</tr>")
	}
	return template.HTML(b.String())
}

func writeSide(b *strings.Builder, line transcripts.Line) {
	if line.Number == 0 {
		b.WriteString("<td></td><td><i>no line</i></td>")
		return
	}
	fmt.Fprintf(b, "<td>%d</td><td>", line.Number)
	if line.String() == "" {
		b.WriteString("<i>blank line</i></td>")
		return
	}
	for _, part := range line.Parts {
		if part.Differs {
			b.WriteString("<mark>" + escape(part.Text) + "</mark>")
		} else {
			b.WriteString(escape(part.Text))
		}
	}
	b.WriteString("</td>")
}

// CellsHTML is the student's scores on the parts and verdicts on the cases, each a link to its evidence.
func (r row) CellsHTML() template.HTML {
	var b strings.Builder
	page := escape(r.Link)
	for _, c := range r.cells {
		fmt.Fprintf(&b, `<td class="%s" data-value="%s"><a href="%s#%s" title="%s">%s</a></td>`,
			c.Tone, c.value, page, c.anchor, escape(c.Words), escape(c.Sign))
	}
	return template.HTML(b.String())
}
