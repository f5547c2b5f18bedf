package report

import (
	"slices"
	"strings"

	"example.com/umpire/internal/result"
)

// Feedback is what one student may see of their results, as plain text.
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
	textReport{w: &text}.submission(view)
	return strings.Replace(text.String(), mendTheJudge, "", 1)
}
