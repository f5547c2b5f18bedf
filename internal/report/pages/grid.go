package pages

import (
	"slices"
	"strings"

	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/report"
)

// A grid has a row for each student, and a column for each part and each case. One suite graded them all.
type grid struct {
	Parts   []partColumn
	Columns []*caseColumn
	Rows    []row
	Legend  []badge
}

type partColumn struct {
	Name     string
	MaxScore float64
	Cases    int
}

type caseColumn struct {
	Name           string
	Hidden         bool
	passed, judged int
}

// PassRate leaves out the students whose case has no verdict yet. It is 100% only if all passed.
func (c *caseColumn) PassRate() string {
	if c.judged == 0 {
		return "–"
	}
	return report.Points(float64(100 * c.passed / c.judged))
}

type row struct {
	*grade.Submission
	Link, FeedbackLink string
	Keywords           string // what a search finds it by
	NeedsPerson        bool
	HasHandMark        bool
	LostPoints         bool
	PartCells, Cells   []cell
}

type cell struct {
	badge
	Link  string
	Value string // to sort by; empty without a score
}

func newGrid(submissions []*grade.Submission) grid {
	var g grid
	if len(submissions) == 0 {
		return g
	}
	first := submissions[0]
	for _, part := range first.Parts {
		cases := first.CasesOf(part)
		if len(cases) > 0 {
			g.Parts = append(g.Parts, partColumn{part.Name, part.MaxScore, len(cases)})
		}
		for _, c := range cases {
			g.Columns = append(g.Columns, &caseColumn{Name: c.Name, Hidden: c.Hidden})
		}
	}
	return g
}

// ShowParts reports whether a part's score says more than the total does.
func (g *grid) ShowParts() bool { return len(g.Parts) > 1 }

func (g *grid) addRow(s *grade.Submission, mistakes []instance, needsPerson bool) {
	r := row{
		Submission: s, Link: detailsLink(s), FeedbackLink: link(feedbackFolder + "/" + pageName(s)), Keywords: keywords(s, mistakes),
		NeedsPerson: needsPerson, HasHandMark: hasHandMark(s, isSetByHand), LostPoints: s.Outcome() == grade.Failed,
	}
	for i, part := range s.Parts {
		cases := s.CasesOf(part)
		if len(cases) > 0 && g.ShowParts() {
			r.PartCells = append(r.PartCells, newPartCell(part, r.Link+"#"+partAnchor(i)))
		}
		for j, c := range cases {
			shown := cell{badgeOf(part, c), r.Link + "#" + caseAnchor(i, j), sortValue(c.Score)}
			g.count(len(r.Cells), c)
			r.Cells = append(r.Cells, shown)
			if !slices.Contains(g.Legend, shown.badge) {
				g.Legend = append(g.Legend, shown.badge)
			}
		}
	}
	g.Rows = append(g.Rows, r)
}

func (g *grid) count(column int, c *grade.Case) {
	if column >= len(g.Columns) || c.Verdict == grade.Review || c.Verdict == grade.JudgeError {
		return
	}
	g.Columns[column].judged++
	if c.Verdict == grade.Accepted {
		g.Columns[column].passed++
	}
}

func newPartCell(part *grade.Part, link string) cell {
	shown := cell{Link: link, Value: sortValue(part.Score)}
	switch {
	case part.Score == nil:
		shown.Sign = "?"
	case isSetByHand(part.Hand):
		shown.Sign = handBadge.Sign + " " + shown.Value
	default:
		shown.Sign = shown.Value
	}
	return shown
}

func sortValue(score *float64) string {
	if score == nil {
		return ""
	}
	return report.Points(*score)
}

func keywords(s *grade.Submission, mistakes []instance) string {
	words := []string{s.Name, s.Student.Key, s.Student.ID, s.Language}
	for _, mistake := range mistakes {
		words = append(words, mistake.Title)
	}
	slices.Sort(words)
	return printable.Line(strings.Join(slices.Compact(words), " | "))
}
