package report

import (
	"strings"

	"example.com/umpire/internal/result"
)

// Feedback is what one student may see of their results, as plain text.
func Feedback(s *result.Submission) string {
	var text strings.Builder
	textReport{w: &text}.submission(s.Redacted())
	return text.String()
}
