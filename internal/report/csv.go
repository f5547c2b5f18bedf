package report

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/sheet"
)

// CSV writes a class's grades, a row for each student. A score that is not settled is an empty cell.
func CSV(w io.Writer, results *result.Results) error {
	header := []string{
		"student", "name", "id", "score", "max_score", "status",
		"late", "set_by_hand", "mistakes", "problem", "isolation",
	}
	if len(results.Submissions) > 0 {
		for _, item := range scoredItems(results.Submissions[0]) {
			header = append(header, item.name)
		}
	}
	header = append(header, "entries")
	hasChanges := slices.ContainsFunc(results.Submissions, func(s *result.Submission) bool { return s.Changes() != nil })
	if hasChanges {
		header = append(header, "score_before", "late_penalty", "adjustment")
	}
	grades := sheet.New(header...)
	text := func(s string) sheet.Value { return sheet.Text(printable.Line(s)) }
	for _, s := range results.Submissions {
		var byHand, mistakes []string
		for _, marked := range s.AllHandMarks() {
			if marked.Mark.Score != nil && marked.Mark.Resubmitted {
				byHand = append(byHand, marked.Item+" (resubmitted since)")
			} else if marked.Mark.Score != nil {
				byHand = append(byHand, marked.Item)
			}
		}
		for _, mistake := range Mistakes(s) {
			mistakes = append(mistakes, mistake.ID)
		}
		late := ""
		if s.Student.Late {
			late = "late"
		}
		problem, _, _ := strings.Cut(s.Problem, "\n")
		row := []sheet.Value{
			text(s.Student.Key), text(s.Name), text(s.Student.ID),
			scoreCell(s.Score), sheet.Number(s.MaxScore), text(status(s)),
			text(late), text(strings.Join(byHand, "; ")), text(strings.Join(mistakes, "; ")),
			text(strings.TrimSuffix(problem, ":")), text(results.Isolation),
		}
		for _, item := range scoredItems(s) {
			row = append(row, scoreCell(item.score))
		}
		if row = append(row, text(Entries(s))); hasChanges {
			row = append(row, changeCells(s)...)
		}
		grades.Append(row...)
	}
	_, err := w.Write(grades.Bytes())
	return err
}

// changeCells are the score before, the points that lateness cost, and the adjustment.
func changeCells(s *result.Submission) []sheet.Value {
	var penalty, adjustment *float64
	if s.Late != nil && s.Score != nil {
		penalty = &s.Late.Points
	}
	if s.Adjustment != nil {
		adjustment = s.Adjustment.Score
	}
	return []sheet.Value{scoreCell(cmp.Or(s.ScoreBefore, s.Score)), scoreCell(penalty), scoreCell(adjustment)}
}

type scoredItem struct {
	name  string
	score *float64
}

// scoredItems lists the parts and then the cases, by the names that overrides.csv uses.
func scoredItems(s *result.Submission) []scoredItem {
	var items []scoredItem
	for _, part := range s.Parts {
		if !part.IsNote {
			items = append(items, scoredItem{part.Name, part.Score})
		}
	}
	for _, c := range s.Cases {
		if c.Name != c.Part {
			items = append(items, scoredItem{c.Name, c.Score})
		}
	}
	return items
}

func scoreCell(score *float64) sheet.Value {
	if score == nil {
		return sheet.Value{}
	}
	return sheet.Number(*score)
}

func status(s *result.Submission) string {
	switch {
	case s.Outcome() == result.JudgeFailed:
		return "judge error"
	case len(s.Waiting()) > 0 || s.Late.Waits():
		return "review"
	}
	return "graded"
}
