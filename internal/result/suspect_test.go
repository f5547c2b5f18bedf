package result

import (
	"fmt"
	"strings"
	"testing"
)

func TestACaseIsSuspectIfMostOfTheBestFailIt(t *testing.T) {
	// Each word is a program, and each of its letters a case: passed (p), wrong (w), crashed (c) or too slow (t).
	// The first case is visible.
	for class, want := range map[string]string{
		"pwp pcp pwp ppp pww pww pww pww": "Of the 4 best programs, 3 fail the case 1.\nRead",
		"pww pww pwc pww pww pww":         "3 fail the case 1, and half of them or more fail 1 other case.",
		"ppp ppp ppp pwp pww pww pww pww": "",
		"wpp wpp wpp wpw wpw wpw":         "",
		"pwp pwp pww pww":                 "",
		"ptp ptp ptp ptt ptt ptt":         "",
		"ppp www www www www www www www": "",
	} {
		r := &Results{Class: &Class{HasShapes: true}}
		for program := range strings.FieldsSeq(class) {
			s := &Submission{}
			for i, letter := range program {
				verdict := map[rune]Verdict{'p': Accepted, 'w': WrongAnswer, 'c': RuntimeError, 't': TimeLimit}[letter]
				s.Cases = append(s.Cases, &Case{Name: fmt.Sprint(i), Verdict: verdict, Hidden: i > 0})
			}
			r.Submissions = append(r.Submissions, s)
		}
		if got := r.Suspicion(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s gives %q", class, got)
		}
		if r.Class.HasShapes = false; r.Suspicion() != "" {
			t.Errorf("%s: a case that the instructor wrote is suspect", class)
		}
	}
}
