package desk

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"example.com/umpire/internal/class"
	"example.com/umpire/internal/result"
)

// A task is one mark that a person is asked for. It stays in the queue when it is done, so that places do not shift.
type task struct {
	Student *result.Submission
	Item    string
	Done    bool
	group   *group
}

// A group is the tasks that have one cause, and are on the same item.
type group struct {
	Item, Cause string
	Tasks       []*task
}

// A queue is in the order of its groups.
type queue struct {
	Groups []*group
	Tasks  []*task
}

const (
	causeDisputed    = "two people disagree"
	causeUndone      = "a mark that was saved here is no longer in overrides.csv"
	causeResubmitted = "marked by hand, and resubmitted since"
)

// queue deals the students out to the shares in turn, so that every copy of the folder agrees on them.
func (d *Desk) queue() *queue {
	q := &queue{}
	contests := d.state.Ledger.Contests()
	for i, s := range d.state.Results.Submissions {
		if d.Share != nil && i%d.Share.Of != d.Share.Index-1 {
			continue
		}
		for _, contest := range contests {
			if contest.Student == s.Student.Key {
				q.add(map[bool]string{false: causeDisputed, true: causeUndone}[contest.Undone], s, contest.Item, false)
			}
		}
		for _, marked := range s.AllHandMarks() {
			if marked.Mark.Resubmitted {
				q.add(causeResubmitted, s, marked.Item, false)
			}
		}
		for _, wait := range class.LeftToAPerson(s) {
			q.add(wait.Reason, s, wait.Item, !waits(s, wait.Item))
		}
	}
	slices.SortStableFunc(q.Groups, func(a, b *group) int { return cmp.Compare(len(b.Tasks), len(a.Tasks)) })
	q.Tasks = nil
	for _, g := range q.Groups {
		q.Tasks = append(q.Tasks, g.Tasks...)
	}
	return q
}

func waits(s *result.Submission, item string) bool {
	return item == result.LateItem && s.Late.Waits() ||
		slices.ContainsFunc(s.Waiting(), func(c *result.Case) bool { return c.Name == item || c.Part == item })
}

// add keeps only the first cause of a task.
func (q *queue) add(cause string, s *result.Submission, item string, done bool) {
	if q.find(s, item) >= 0 {
		return
	}
	at := slices.IndexFunc(q.Groups, func(g *group) bool { return g.Item == item && g.Cause == cause })
	if at < 0 {
		at, q.Groups = len(q.Groups), append(q.Groups, &group{Item: item, Cause: cause})
	}
	t := &task{s, item, done, q.Groups[at]}
	q.Tasks, t.group.Tasks = append(q.Tasks, t), append(t.group.Tasks, t)
}

// find returns a task's place, or -1.
func (q *queue) find(s *result.Submission, item string) int {
	return slices.IndexFunc(q.Tasks, func(t *task) bool { return t.Item == item && t.Student.Student.Key == s.Student.Key })
}

// Open returns the tasks that are not done.
func (q *queue) Open() []*task { return open(q.Tasks) }
func (g *group) Open() []*task { return open(g.Tasks) }

func open(tasks []*task) []*task {
	return slices.DeleteFunc(slices.Clone(tasks), func(t *task) bool { return t.Done })
}

func (t *task) Link() string { return linkTo(t.Student, t.Item) }

func linkTo(s *result.Submission, item string) string {
	return "mark?student=" + url.QueryEscape(s.Student.Slug) + "&item=" + url.QueryEscape(item)
}

func titleOf(item string) string {
	return cmp.Or(map[string]string{result.LateItem: "Late penalty", result.AdjustmentItem: "Adjustment"}[item], item)
}

type queueView struct {
	Config
	Results *result.Results
	Queue   *queue
}

func (d *Desk) queuePage(*http.Request) (any, error) {
	return queueView{d.Config, d.state.Results, d.queue()}, nil
}
