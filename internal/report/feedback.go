package report

import (
	"slices"
	"strings"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// Feedback is what one student may see of their results, as plain text. The score, the comments and the
// mistakes come first, since Moodle's comment holds only the start of a long one.
func Feedback(s *result.Submission) string {
	view := s.ForStudent()
	standing := Mistakes(view)
	view.Mistakes = slices.DeleteFunc(slices.Clone(view.Mistakes), func(known result.Mistake) bool {
		return !slices.ContainsFunc(standing, func(m Mistake) bool { return m.ID == known.ID })
	})
	for _, part := range view.Parts {
		for _, c := range view.CasesOf(part) {
			c.Name = part.Label(c)
		}
	}
	var text strings.Builder
	t := textReport{w: &text}
	t.title(view)
	t.score(view)
	for _, marked := range view.HandMarks() {
		t.labelled(2, "Comment on "+printable.Line(marked.Item), printable.Text(marked.Mark.Comment))
		marked.Mark.Comment = "" // in the view's own copy
	}
	t.mistakes(view)
	t.block(0, "\n")
	t.findings(view)
	return strings.Replace(text.String(), mendTheJudge, "", 1)
}
