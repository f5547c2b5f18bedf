package report

import (
	"io"
	"strings"

	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/printable"
)

// gradescopeResults is an autograder's results.json. A score that is not settled is left out, never written as 0.
type gradescopeResults struct {
	Score        *float64         `json:"score,omitempty"`
	Output       string           `json:"output"`
	OutputFormat string           `json:"output_format"`
	Tests        []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name         string   `json:"name"`
	Score        *float64 `json:"score,omitempty"`
	MaxScore     float64  `json:"max_score"`
	Status       string   `json:"status"`
	Output       string   `json:"output"`
	OutputFormat string   `json:"output_format"`
	Visibility   string   `json:"visibility"`
}

// Gradescope writes the results of one submission as Gradescope reads them.
func Gradescope(w io.Writer, results *grade.Results) error {
	s := results.Submissions[0]
	var output strings.Builder
	Heading(&output, results)
	t := textReport{w: &output}
	t.notes(s)
	t.block(2, s.Problem)
	for _, part := range s.Parts {
		t.partTitle(s, part)
	}
	t.conclusion(s)

	document := gradescopeResults{Score: s.Score, Output: output.String(), OutputFormat: "text"}
	for _, c := range s.Cases {
		test := gradescopeTest{
			Name: printable.Line(c.Name), Score: c.Score, MaxScore: c.MaxScore, Status: "failed",
			Output: c.Verdict.Words() + "\n" + explanation(c), OutputFormat: "text", Visibility: "visible",
		}
		if c.Verdict == grade.Accepted {
			test.Status = "passed"
		}
		if c.Hidden {
			test.Visibility = "after_published"
		}
		document.Tests = append(document.Tests, test)
	}
	return printable.JSON(w, document, "  ")
}
