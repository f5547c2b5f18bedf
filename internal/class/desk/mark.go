package desk

import (
	"cmp"
	"net/http"
	"slices"

	"example.com/umpire/internal/class/overrides"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
)

// markView is the page on which one item of one student is marked.
type markView struct {
	Config
	Student *result.Submission
	Item    item
	Items   []item

	Mark     overrides.Mark
	Version  string
	Contests []overrides.Contest
	Earlier  []overrides.Mark // with comments, to be given again

	// These are set for a task of the queue.
	Cause          string
	Place, Of      int
	Previous, Next string
	Others         []*task // of its group, with no mark yet

	Programs []string // from which the entry can be chosen
	Files    []file
}

// An item is anything of a student's that takes a mark.
type item struct {
	Name    string
	IsCase  bool
	Asks    string // what its score means
	Now     string // its score, in words
	Tone    string
	Remark  string
	Notes   []string
	Verdict []*result.Case // the evidence
}

func itemsOf(s *result.Submission) (items []item) {
	scored := func(name string, score *float64, most float64, hand *result.HandMark) item {
		it := item{Name: name, Asks: "Score, out of " + report.Points(most), Now: report.OutOf(score, most), Tone: "pass"}
		switch {
		case hand != nil && hand.Score != nil:
			it.Tone = "hand"
		case score == nil:
			it.Tone = "wait"
		case report.Points(*score) != report.Points(most):
			it.Tone = "fail"
		}
		return it
	}
	for _, part := range s.Parts {
		cases := s.CasesOf(part)
		if part.Kind == result.ByHandPart && !part.IsNote {
			items = append(items, scored(part.Name, part.Score, part.MaxScore, cases[0].Hand))
			items[len(items)-1].Remark = part.Description
			continue
		}
		whole := scored(part.Name, part.Score, part.MaxScore, part.Hand)
		whole.Remark, whole.Notes, whole.Verdict = part.Description, part.Notes, evidenceIn(cases)
		items = append(items, whole)
		for _, c := range slices.DeleteFunc(cases, func(c *result.Case) bool { return c.Name == part.Name }) {
			one := scored(c.Name, c.Score, c.MaxScore, c.Hand)
			if one.IsCase, one.Verdict = true, []*result.Case{c}; whole.Tone == "hand" {
				one.Remark = "A score here does not count, since " + part.Name + " has been marked as a whole."
			}
			items = append(items, one)
		}
	}
	return append(items, totalItems(s)...)
}

// evidenceIn leaves out the cases that passed, and those that only say the same again.
func evidenceIn(cases []*result.Case) (shown []*result.Case) {
	for _, c := range cases {
		isEmpty := c.Input == "" && c.Output == "" && c.Stderr == "" && c.Excerpt == nil
		repeats := isEmpty && slices.ContainsFunc(shown, func(other *result.Case) bool { return other.Message == c.Message })
		if c.Verdict != result.Accepted && !repeats {
			shown = append(shown, c)
		}
	}
	return shown
}

func totalItems(s *result.Submission) []item {
	items := []item{
		{Name: result.LateItem, Asks: "Per cent off (0 waives it)", Now: "none"},
		{Name: result.AdjustmentItem, Asks: "Points to add (-10 takes 10 off)", Now: "none"},
	}
	for _, change := range s.Changes() {
		it := &items[slices.IndexFunc(items, func(it item) bool { return it.Name == change.Item })]
		if it.Now = change.Text; change.Hand != nil {
			it.Tone = "hand"
		}
	}
	if s.Late.Waits() {
		items[0].Tone = "wait"
	}
	return items
}

func (d *Desk) student(slug string) (*result.Submission, error) {
	for _, s := range d.state.Results.Submissions {
		if s.Student.Slug == slug {
			return s, nil
		}
	}
	return nil, errNotFound
}

func (d *Desk) markPage(r *http.Request) (any, error) {
	s, err := d.student(r.FormValue("student"))
	if err != nil {
		return nil, err
	}
	v := markView{Config: d.Config, Student: s, Items: itemsOf(s), Programs: programsOf(s), Files: d.filesOf(s)}
	name, key, ledger := cmp.Or(r.FormValue("item"), v.Items[0].Name), s.Student.Key, d.state.Ledger
	at := slices.IndexFunc(v.Items, func(it item) bool { return it.Name == name })
	if at < 0 {
		return nil, errNotFound
	}
	v.Item, v.Mark, v.Version = v.Items[at], ledger.Mark(key, name), ledger.Version(key, name)
	v.Earlier = earlierComments(ledger.Marks(), name)
	v.Contests = slices.DeleteFunc(ledger.Contests(), func(c overrides.Contest) bool {
		return c.Student != key || c.Item != name
	})
	if !slices.ContainsFunc(s.Parts, func(p *result.Part) bool { return p.Kind == result.RefereePart }) {
		v.Games = nil
	}
	q := d.queue()
	if at := q.find(s, name); at >= 0 {
		v.Cause, v.Place, v.Of, v.Others = q.Tasks[at].group.Cause, at+1, len(q.Tasks), d.othersOf(q.Tasks[at])
		if at > 0 {
			v.Previous = q.Tasks[at-1].Link()
		}
		if at+1 < len(q.Tasks) {
			v.Next = q.Tasks[at+1].Link()
		}
	}
	return v, nil
}

// othersOf returns those who would share a mark that is given to a task's whole group.
func (d *Desk) othersOf(t *task) []*task {
	if t.group.Cause == causeDisputed || t.group.Cause == causeUndone {
		return nil
	}
	return slices.DeleteFunc(t.group.Open(), func(other *task) bool {
		return other == t || !d.state.Ledger.Mark(other.Student.Student.Key, t.Item).IsBlank()
	})
}

// earlierComments puts the comments on the same item first, each with its score, and the most used first.
func earlierComments(marks []overrides.Mark, item string) (earlier []overrides.Mark) {
	const mostOffered, sameItem = 40, 1 << 16
	weight := map[string]int{}
	for _, first := range []bool{true, false} {
		for _, mark := range marks {
			if mark.Comment == "" || (mark.Item == item) != first {
				continue
			}
			if weight[mark.Comment] == 0 {
				earlier = append(earlier, overrides.Mark{Comment: mark.Comment})
				if first {
					earlier[len(earlier)-1].Score, weight[mark.Comment] = mark.Score, sameItem
				}
			}
			weight[mark.Comment]++
		}
	}
	slices.SortStableFunc(earlier, func(a, b overrides.Mark) int { return weight[b.Comment] - weight[a.Comment] })
	return earlier[:min(len(earlier), mostOffered)]
}

// programsOf falls back on the source files, since a file's name chooses the program that starts in it.
func programsOf(s *result.Submission) []string {
	if len(s.Mains) > 1 {
		return s.Mains
	}
	var names []string
	for _, f := range s.Student.Files {
		if f.Kind == "source" {
			names = append(names, f.Name)
		}
	}
	return names
}
