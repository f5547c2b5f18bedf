package pages

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// An indexPage shows the whole class to the instructor.
type indexPage struct {
	*result.Results
	Head   head
	Script template.JS
	Class  *result.Class

	Scores               scores
	Late, NeedPerson     int
	Mistakes, ToLookInto ranking
	Copies               [][]mention
	Command              string // that grades the class again, if it is known
	Grid                 *grid
}

func newIndex(results *result.Results) *indexPage {
	script := searchScript + gridScript + printScript
	page := &indexPage{
		Results: results,
		Head:    newHead("Class report: "+results.Suite, indexStyle, "; script-src "+hashSource(script)),
		Script:  template.JS(script),
		Class:   cmp.Or(results.Class, &result.Class{}),
		Scores:  newScores(results.Submissions),
		Grid:    newGrid(results.Submissions),
	}
	mistakes, toLookInto := grouping{}, grouping{class: page.Class}
	for _, s := range results.Submissions {
		made, reasons := mistakesOf(s), reasonsToLook(s)
		mistakes.add(s, made)
		toLookInto.add(s, reasons)
		page.Grid.addRow(s, made, len(reasons) > 0)
		if len(reasons) > 0 {
			page.NeedPerson++
		}
		if s.Student.Late {
			page.Late++
		}
	}
	page.Mistakes, page.ToLookInto = mistakes.ranking(), toLookInto.ranking()
	page.Copies, page.Command = copiesIn(page.Class, results.Submissions), commandLine(page.Class.Command)
	return page
}

// copiesIn links the students of each set of copies to their sources.
func copiesIn(class *result.Class, submissions []*result.Submission) (sets [][]mention) {
	for _, copies := range class.Copies {
		var students []mention
		for _, s := range submissions {
			if slices.Contains(copies.Students, s.Student.Key) {
				students = append(students, mention{Name: printable.Line(s.ShownName()), Link: detailsLink(s) + "#files"})
			}
		}
		sets = append(sets, students)
	}
	return sets
}

// scores is the distribution of the scores that are settled. The others are only counted, as Pending.
type scores struct {
	Settled, Pending, Full int
	Mean, Median, Most     float64
	Bins                   []bin
}

// A bin counts the scores from a share of the points up to the next bin's. Full marks have their own.
type bin struct {
	Label, Range string
	Count        int
	Height       int // in percent of the tallest
}

func (b bin) Top() int { return 100 - b.Height }

func newScores(submissions []*result.Submission) scores {
	const tenths = 10
	d := scores{Bins: make([]bin, tenths+1)}
	var settled []float64
	for _, s := range submissions {
		if d.Most = s.MaxScore; s.Score == nil {
			d.Pending++
			continue
		}
		at := tenths
		if *s.Score < s.MaxScore {
			const roundingError = 1e-9 // which would put a score on a bound into the bin below
			at = min(max(int(tenths**s.Score/s.MaxScore+roundingError), 0), tenths-1)
		}
		d.Bins[at].Count++
		d.Mean, settled = d.Mean+*s.Score, append(settled, *s.Score)
	}
	if d.Settled, d.Full = len(settled), d.Bins[tenths].Count; d.Settled == 0 {
		return d
	}
	slices.Sort(settled)
	d.Mean, d.Median = d.Mean/float64(d.Settled), (settled[(d.Settled-1)/2]+settled[d.Settled/2])/2
	tallest := slices.MaxFunc(d.Bins, func(a, b bin) int { return a.Count - b.Count }).Count
	for i := range d.Bins {
		b := &d.Bins[i]
		b.Label, b.Height = strconv.Itoa(10*i), (100*b.Count+tallest-1)/tallest
		b.Range = b.Label + "% to under " + strconv.Itoa(10*i+10) + "%"
	}
	d.Bins[tenths].Range = "full marks"
	return d
}
