package pages

import (
	"cmp"
	"html/template"
	"path"
	"slices"
	"strings"

	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// A grid has a row for each student, and a column for each part and each case. One suite graded them all.
type grid struct {
	Parts   []partColumn
	Spans   []span
	Columns []*caseColumn
	Rows    []row

	Legend    []badge
	HasHidden bool
}

type partColumn struct {
	Name     string
	MaxScore float64
}

// A span heads the neighbouring cases of one folder, or else of one part.
type span struct {
	Name  string
	Cases int
}

type caseColumn struct {
	Name, Label    string // the label leaves out what the span says
	Title          string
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
	*result.Submission
	Link, FeedbackLink string
	Keywords           string // what a search finds it by
	NeedsPerson        bool
	HasHandMark        bool
	LostPoints         bool
	cells              []cell
}

type cell struct {
	badge
	anchor string
	value  string // to sort by; empty without a score
}

func newGrid(submissions []*result.Submission) *grid {
	g := &grid{}
	if len(submissions) == 0 {
		return g
	}
	first := submissions[0]
	for _, part := range first.Parts {
		cases := first.CasesOf(part)
		if len(cases) > 0 {
			g.Parts = append(g.Parts, partColumn{part.Name, part.MaxScore})
		}
		for _, c := range cases {
			g.addColumn(part, c)
		}
	}
	return g
}

func (g *grid) addColumn(part *result.Part, c *result.Case) {
	folder, label := path.Split(c.Name)
	name := cmp.Or(strings.TrimSuffix(folder, "/"), c.Part)
	if part.Kind == result.ByHandPart { // whose one case has its name already
		name = "By hand"
	}
	if len(g.Spans) == 0 || g.Spans[len(g.Spans)-1].Name != name {
		g.Spans = append(g.Spans, span{Name: name})
	}
	g.Spans[len(g.Spans)-1].Cases++
	g.Columns = append(g.Columns, &caseColumn{Name: c.Name, Label: label, Title: c.Title, Hidden: c.Hidden})
	g.HasHidden = g.HasHidden || c.Hidden
}

// ShowParts reports whether a part's score says more than the total does.
func (g *grid) ShowParts() bool { return len(g.Parts) > 1 }

// BlankCells fills the row of a student who has no submission.
func (g *grid) BlankCells() template.HTML {
	cells := len(g.Columns)
	if g.ShowParts() {
		cells += len(g.Parts)
	}
	return template.HTML(strings.Repeat("<td></td>", cells))
}

func (g *grid) addRow(s *result.Submission, mistakes []instance, needsPerson bool) {
	r := row{
		Submission: s, Link: detailsLink(s), FeedbackLink: link(feedbackFolder + "/" + pageName(s)),
		Keywords:    keywords(s, mistakes),
		NeedsPerson: needsPerson, HasHandMark: hasHandMark(s), LostPoints: s.Outcome() == result.Failed,
	}
	var caseCells []cell
	for i, part := range s.Parts {
		cases := s.CasesOf(part)
		if len(cases) > 0 && g.ShowParts() {
			r.cells = append(r.cells, newPartCell(part, partAnchor(i)))
		}
		for j, c := range cases {
			shown := cell{badgeOf(part, c), caseAnchor(i, j), sortValue(c.Score)}
			g.count(len(caseCells), c)
			caseCells = append(caseCells, shown)
			if !slices.Contains(g.Legend, shown.badge) {
				g.Legend = append(g.Legend, shown.badge)
			}
		}
	}
	r.cells = append(r.cells, caseCells...)
	g.Rows = append(g.Rows, r)
}

func (g *grid) count(column int, c *result.Case) {
	if column >= len(g.Columns) || c.Verdict == result.Review || c.Verdict == result.JudgeError {
		return
	}
	g.Columns[column].judged++
	if c.Verdict == result.Accepted {
		g.Columns[column].passed++
	}
}

func newPartCell(part *result.Part, anchor string) cell {
	shown := cell{badge{Tone: "part", Words: report.OutOf(part.Score, part.MaxScore)}, anchor, sortValue(part.Score)}
	switch {
	case part.Score == nil:
		shown.Sign = "?"
	case isSetByHand(part.Hand):
		shown.Sign = handBadge.Sign + " " + shown.value
	default:
		shown.Sign = shown.value
	}
	return shown
}

func sortValue(score *float64) string {
	if score == nil {
		return ""
	}
	return report.Points(*score)
}

func keywords(s *result.Submission, mistakes []instance) string {
	words := []string{s.Name, s.ShownName(), s.Student.Key, s.Student.ID}
	words = append(words, s.Entries...)
	for _, mistake := range mistakes {
		words = append(words, mistake.Title)
	}
	slices.Sort(words)
	return printable.Line(strings.Join(slices.Compact(words), " | "))
}
