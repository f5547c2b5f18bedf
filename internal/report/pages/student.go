package pages

import (
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/spell"
)

// A studentPage shows one submission, to its author or to the instructor.
type studentPage struct {
	*result.Submission
	Head head

	ForInstructor    bool
	Suite, Isolation string
	Script           template.JS
	FeedbackLink     string
	Files            []fileView

	Summary      string
	ProblemText  message
	NotCompiled  bool
	Waits        []wait
	Findings     []finding
	SmallestView *caseView
	Sections     []section
	ShowParts    bool
	Meanings     []meaning
	HasHidden    bool
}

// A wait is a case that speaks for those that await a person for the same reason.
type wait struct {
	caseView
	Regrade regrade // for the instructor
}

// A finding is a mistake, with the case that shows it.
type finding struct {
	report.Mistake
	Anchor, Label string
}

// A section is a part with its cases.
type section struct {
	*result.Part
	Anchor string
	Cases  []caseView
}

type caseView struct {
	*result.Case
	Anchor  string
	Label   string
	ID      string // for the instructor, what overrides.csv calls it, where that is not the label
	Badge   badge
	Points  string
	Remark  string // beside its name
	Text    message
	Stopped bool // by the submission's Problem
	HasBody bool
	Open    bool
}

// A message is a text whose later lines may be a listing, such as a compiler's.
type message struct{ Prose, Listing string }

// newFeedback takes nothing from the class's results but what the student may see of their own.
func newFeedback(s *result.Submission) *studentPage {
	page := newStudentPage(s.ForStudent())
	page.Head = newHead("Feedback for "+page.Name, studentStyle, "")
	if s.Score == nil && s.Outcome() == result.JudgeFailed {
		page.Summary = "The grading itself went wrong, through no fault of yours. Ask your instructor to grade again."
	}
	for _, part := range page.Sections {
		for i, c := range part.Cases {
			part.Cases[i].Open = slices.ContainsFunc(page.Findings, func(f finding) bool { return f.Anchor == c.Anchor })
		}
	}
	for i, f := range page.Findings {
		if f.Case != nil && f.Case.Hidden && page.Problem == "" {
			page.Findings[i].Hint = report.OnlyHidden
		}
	}
	return page
}

func newDetails(dir string, results *result.Results, s *result.Submission) (page *studentPage, err error) {
	page = newStudentPage(s)
	page.Head = newHead(s.ShownName()+" (for instructors): "+results.Suite, studentStyle,
		"; img-src 'self' file:; script-src "+hashSource(backScript))
	page.ForInstructor, page.Suite, page.Isolation = true, results.Suite, results.Isolation
	page.Script, page.FeedbackLink = template.JS(backScript), "../"+link(feedbackFolder+"/"+pageName(s))
	for _, part := range page.Sections {
		for i, c := range part.Cases {
			if part.Cases[i].Open = true; c.Label != c.Name {
				part.Cases[i].ID = c.Name
			}
		}
	}
	for i, w := range page.Waits {
		page.Waits[i].Regrade = regradeFor(results.Class, s, w.Message)
	}
	page.Files, err = readFiles(dir, s.Student.Files)
	return page, err
}

func newStudentPage(s *result.Submission) *studentPage {
	page := &studentPage{Submission: s, ProblemText: newMessage(s.Problem)}
	page.NotCompiled = strings.Contains(s.Problem, result.DoesNotCompile) && s.Cases[0].Verdict == result.CompileError
	if s.Smallest != nil {
		smallest := *s.Smallest
		smallest.Input = s.SmallestInput
		page.SmallestView = &caseView{Case: &smallest, Text: newMessage(smallest.Message)}
	}
	var all []caseView
	for i, part := range s.Parts {
		if part.IsNote {
			continue
		}
		shown := section{Part: part, Anchor: partAnchor(i)}
		for j, c := range s.CasesOf(part) {
			shown.Cases = append(shown.Cases, newCaseView(s, part, c, caseAnchor(i, j)))
		}
		page.addWaits(shown)
		page.Sections, all = append(page.Sections, shown), append(all, shown.Cases...)
	}
	for _, mistake := range report.Mistakes(s) {
		page.Findings = append(page.Findings, newFinding(mistake, all))
	}
	page.ShowParts = len(page.Sections) > 1
	page.Meanings, page.Summary = meanings(all), summary(s, all)
	page.HasHidden = slices.ContainsFunc(all, func(c caseView) bool { return c.Hidden })
	return page
}

// addWaits tells each reason for which a part awaits a person once, with what the program printed.
func (p *studentPage) addWaits(part section) {
	for _, c := range part.Cases {
		awaitsPerson := c.Verdict == result.Review && part.OutcomeOf(c.Case) == result.NeedsReview
		if !awaitsPerson || part.Kind == result.ByHandPart || c.Message == "" {
			continue
		}
		at := slices.IndexFunc(p.Waits, func(w wait) bool { return firstLine(w.Message) == firstLine(c.Message) })
		if c.Text = newMessage(c.Message); at < 0 {
			p.Waits = append(p.Waits, wait{caseView: c})
		} else if p.Waits[at].Output == "" && c.Output != "" {
			p.Waits[at].caseView = c
		}
	}
}

// ShowsProblem is false where the problem is told as a reason to wait.
func (p *studentPage) ShowsProblem() bool {
	return p.Problem != "" && !slices.ContainsFunc(p.Waits, func(w wait) bool { return w.Stopped })
}

func newFinding(mistake report.Mistake, cases []caseView) finding {
	found := finding{Mistake: mistake}
	found.Detail = newMessage(mistake.Detail).Prose // the case has the listing
	if at := slices.IndexFunc(cases, func(c caseView) bool { return c.Case == mistake.Case }); at >= 0 {
		if c := cases[at]; c.HasBody {
			found.Anchor, found.Label = c.Anchor, c.Label
		}
	}
	return found
}

func partAnchor(part int) string { return "part-" + strconv.Itoa(part+1) }

func caseAnchor(part, caseInPart int) string {
	return "case-" + strconv.Itoa(part+1) + "-" + strconv.Itoa(caseInPart+1)
}

func newCaseView(s *result.Submission, part *result.Part, c *result.Case, anchor string) caseView {
	view := caseView{Case: c, Anchor: anchor, Badge: badgeOf(part, c), Points: report.OutOf(c.Score, c.MaxScore)}
	view.Label, view.Remark = part.Label(c), view.Badge.Words
	switch {
	case isSetByHand(c.Hand) && c.Verdict != result.Review:
		view.Remark += " (the judge said: " + c.Verdict.Words() + ")"
	case view.Badge == handBadge && c.Score == nil:
		view.Points = "" // the part's mark stands for it
	case c.Verdict == result.Accepted && c.Bundle != "" && (c.Score == nil || *c.Score < c.MaxScore):
		view.Remark += ", but " + c.Bundle + " is all or nothing"
	}
	view.Stopped = s.Problem != "" && c.Message == s.Problem
	isMarked := part.Kind == result.ByHandPart && view.Badge == handBadge
	if !view.Stopped && !isMarked {
		view.Text = newMessage(c.Message)
	}
	hasEvidence := c.Input != "" || len(c.Excerpt) > 0 || c.Output != "" || c.Stderr != ""
	view.HasBody = view.Text != message{} || hasEvidence
	return view
}

// summary is the sentence beside the score.
func summary(s *result.Submission, cases []caseView) string {
	if s.Score == nil {
		return report.Sentence(report.Total(s))
	}
	counts := map[string]int{}
	for _, c := range cases {
		counts[c.Badge.Tone]++
	}
	text := ""
	if checked := counts["pass"] + counts["fail"]; checked > 0 {
		text = strconv.Itoa(counts["pass"]) + " of " + spell.Count(checked, "automatic check") + " passed."
	}
	if hasHandMark(s) {
		text += " The score includes points set by hand."
	}
	return text
}

func hasHandMark(s *result.Submission) bool {
	return slices.ContainsFunc(s.HandMarks(), func(m result.Marked) bool { return isSetByHand(m.Mark) })
}

func newMessage(text string) message {
	text = strings.TrimRight(text, "\n")
	first, rest, _ := strings.Cut(text, "\n")
	if strings.HasSuffix(first, ":") || strings.Contains(text, "\n ") || strings.Contains(text, "\n\t") {
		return message{Prose: first, Listing: rest}
	}
	return message{Prose: text}
}
