package desk

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"example.com/umpire/internal/class"
	"example.com/umpire/internal/class/overrides"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// A reply tells the page's script what came of a form.
type reply struct {
	Message string `json:"message"`
	Next    string `json:"next,omitempty"`  // where to go on, after a success
	Field   string `json:"field,omitempty"` // beside which the message belongs
	Seen    string `json:"seen,omitempty"`  // the version that the message has just shown
}

func statusOf(err error) int {
	switch _, isField := errors.AsType[*overrides.FieldError](err); {
	case isField:
		return http.StatusUnprocessableEntity
	case errors.Is(err, errNotFound):
		return http.StatusNotFound
	}
	return http.StatusConflict
}

// action answers a form about one student.
func (d *Desk) action(act func(*result.Submission, url.Values) (reply, error)) http.HandlerFunc {
	locked := func(form url.Values) (reply, error) {
		d.mu.Lock()
		defer d.mu.Unlock()
		if err := d.refresh(); err != nil {
			return reply{}, err
		}
		s, err := d.student(form.Get("student"))
		if err != nil {
			return reply{}, err
		}
		return act(s, form)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		answer, err := reply{}, r.ParseForm()
		if err == nil {
			answer, err = locked(r.PostForm)
		}
		w.Header().Set("Content-Type", "application/json")
		if err != nil {
			answer.Message = "Not saved: " + printable.Text(err.Error())
			if errors.Is(err, class.ErrReports) {
				answer.Message = "Saved, but " + printable.Text(err.Error()) + ". Mend that, and load this page again."
			}
			if fault, ok := errors.AsType[*overrides.FieldError](err); ok {
				answer.Field = fault.Field
			}
			w.WriteHeader(statusOf(err))
		}
		_ = json.NewEncoder(w).Encode(answer) // the browser may have gone on
	}
}

func (d *Desk) save(s *result.Submission, form url.Values) (reply, error) {
	item, before := form.Get("item"), d.queue()
	edits := []overrides.Edit{{
		Student: s.Student.Key, Item: item, Score: form.Get("score"), Comment: form.Get("comment"),
		By: d.Marker, Seen: form.Get("seen"),
	}}
	t := before.find(s, item)
	if t != nil && form.Has("group") {
		// Of those who were ticked, any who have been marked since are left alone.
		for _, other := range d.othersOf(t) {
			if edit, student := edits[0], other.Student.Student; slices.Contains(form["other"], student.Slug) {
				edit.Student, edit.Seen = student.Key, d.state.Ledger.Version(student.Key, item)
				edits = append(edits, edit)
			}
		}
	}
	var answer reply
	state, err := d.Output.Review(func(ledger *overrides.Ledger) error {
		for _, edit := range edits {
			if err := ledger.Set(edit); errors.Is(err, overrides.ErrChanged) {
				answer.Seen = ledger.Version(s.Student.Key, item)
				return fmt.Errorf("%w. The mark is now %s. Save again to replace it", err, ledger.Mark(edit.Student, item))
			} else if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return answer, err
	}
	d.state = state
	if s, err = d.student(s.Student.Slug); err != nil {
		return answer, err
	}
	answer.Message = fmt.Sprintf("Saved %s for %s, who now has %s.",
		printable.Line(titleOf(item)), printable.Line(s.ShownName()), report.Total(s))
	if form.Has("group") {
		answer.Message += " " + spell.Count(len(edits)-1, "other student") + " got the same mark."
	}
	answer.Next = d.queue().after(before, s, item)
	return answer, nil
}

// after returns the link to go on with: the next open task in the order that the queue had before a change, or the
// queue itself if none is left. From an item that was no task, it is the student's scores.
func (q *queue) after(before *queue, s *result.Submission, item string) string {
	t := before.find(s, item)
	if t == nil {
		return linkTo(s, "")
	}
	for _, next := range slices.Concat(before.Tasks[t.place+1:], before.Tasks[:t.place]) {
		if now := q.find(next.Student, next.Item); now != nil && !now.Done {
			return next.Link()
		}
	}
	return "./"
}

func (d *Desk) regrade(s *result.Submission, form url.Values) (answer reply, err error) {
	var own grade.Job
	switch game, main := form.Get("game"), form.Get("main"); {
	case !slices.Contains(programsOf(s), main) || game != "" && !slices.Contains(d.Games, game):
		return answer, errors.New("that is not among the choices any more: load the page again")
	case game == "":
		own.Main = main
	default:
		own.GameMains = map[string]string{game: main}
	}
	item, before := form.Get("item"), d.queue()
	if err := d.Regrade(s.Student.Key, own); err != nil {
		return answer, err
	}
	if d.state, err = d.Output.Review(nil); err != nil {
		return answer, err
	}
	if s, err = d.student(s.Student.Slug); err != nil {
		return answer, err
	}
	answer.Message = fmt.Sprintf("Regraded %s, who now has %s.", printable.Line(s.ShownName()), report.Total(s))
	if answer.Next = linkTo(s, item); !waits(s, item) {
		answer.Next = d.queue().after(before, s, item)
	}
	return answer, nil
}
