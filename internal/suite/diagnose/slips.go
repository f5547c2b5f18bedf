package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// maxSlips is how many slips of wording still explain an output. More is another text altogether.
const maxSlips = 8

// A slip is one edit, wherever it is made.
type slip struct {
	edit
	count     int
	want, got string // its first line in a visible case, if there is one
	caseName  string // of that case
	form      string // of its first line
}

// slips words each slip that the outputs have beside the mistakes. It fails unless every one of them repeats.
func (e *evidence) slips(mistakes set) (found []result.Mistake, repeated bool) {
	var slips []*slip
	byEdit := map[edit]*slip{}
	inSuiteOrder := func(a, b *observation) int { return cmp.Compare(a.sample.index, b.sample.index) }
	for _, o := range slices.SortedFunc(slices.Values(e.observations), inSuiteOrder) {
		e.match(o, o.sample.steps(mistakes), func(want, got string, edits []edit) {
			for _, change := range edits {
				s := byEdit[change]
				if s == nil {
					form, _ := e.forms.Match(want)
					s = &slip{edit: change, form: form.Text}
					byEdit[change], slips = s, append(slips, s)
				}
				if s.count++; s.want == "" && !o.sample.Hidden {
					s.want, s.got, s.caseName = want, got, o.sample.Name
				}
			}
		})
	}
	if len(slips) > maxSlips || slices.ContainsFunc(slips, func(s *slip) bool { return s.count < 2 }) {
		return nil, false
	}
	for _, s := range slips {
		mistake := result.Mistake{
			ID: result.WordingID, Message: s.message(), Case: s.caseName,
			Hint: "The output is compared letter by letter: copy the wording from the exercise.",
		}
		if !slices.Contains(found, mistake) {
			found = append(found, mistake)
		}
	}
	return found, true
}

func (s *slip) message() string {
	if s.want == "" {
		// What a program prints for a hidden case could give that case away.
		return fmt.Sprintf("Lines of the form %s are worded or spaced differently", quote(s.form))
	}
	var what string
	switch {
	case s.edit == spacing:
		what = "The spacing differs"
	case s.edit.got == "":
		what = quote(s.edit.want) + " is missing"
	case s.edit.want == "":
		what = "There is an extra " + quote(s.edit.got)
	default:
		what = quote(s.edit.got) + " is printed for " + quote(s.edit.want)
	}
	return fmt.Sprintf("%s, %s: %s should be %s", what, spell.Count(s.count, "time"), quote(s.got), quote(s.want))
}

func quote(text string) string { return `"` + printable.Line(printable.Cut(text, 120)) + `"` }
