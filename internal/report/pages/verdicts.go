package pages

import (
	"example.com/umpire/internal/grade"
)

// A badge shows how a case ended. Its sign says all that its tone does, for those who see no colour.
type badge struct {
	Sign  string
	Tone  string // a class of the style sheet
	Words string
}

func badgeOf(part *grade.Part, c *grade.Case) badge {
	switch {
	case isSetByHand(c.Hand), isSetByHand(part.Hand) && (c.Verdict == grade.Review || c.Verdict == grade.JudgeError):
		return handBadge
	case c.Verdict == grade.Accepted:
		return badge{"✓", "pass", "passed"}
	}
	return verdictBadge(c.Verdict)
}

var handBadge = badge{"✎", "hand", "set by hand"}

func verdictBadge(verdict grade.Verdict) badge {
	switch verdict {
	case grade.Review:
		return badge{"?", "wait", verdict.Words()}
	case grade.JudgeError:
		return badge{string(verdict), "wait", verdict.Words()}
	default:
		return badge{string(verdict), "fail", verdict.Words()}
	}
}

func isSetByHand(mark *grade.HandMark) bool { return mark != nil && mark.Score != nil }

// A meaning explains a verdict to a beginner.
type meaning struct {
	Badge badge
	Text  string
}

// meanings explains the verdicts other than a pass that the cases have.
func meanings(cases []caseView) []meaning {
	var found []meaning
	for _, m := range []meaning{
		{verdictBadge(grade.WrongAnswer), "The program does something other than what the exercise asks for."},
		{verdictBadge(grade.PresentationError), "The output is nearly right, but its layout differs: look at spaces, line breaks and capital letters."},
		{verdictBadge(grade.RuntimeError), "The program crashed, or ended with an error status."},
		{verdictBadge(grade.TimeLimit), "The program did not end in time. Look for a loop that never ends, or a wait for input that never comes."},
		{verdictBadge(grade.MemoryLimit), "The program used too much memory. Look for a list that keeps growing."},
		{verdictBadge(grade.OutputLimit), "The program wrote too much. Look for a loop that prints and never ends."},
		{verdictBadge(grade.CompileError), "The files could not be made into a program, so nothing was run."},
		{verdictBadge(grade.Review), "An instructor has to look at this. Until then it has no score, which is not a zero."},
		{verdictBadge(grade.JudgeError), "The grading itself went wrong. That is not the program's fault, and not a zero: it has to be graded again."},
	} {
		for _, c := range cases {
			if c.Badge == m.Badge {
				found = append(found, m)
				break
			}
		}
	}
	return found
}
