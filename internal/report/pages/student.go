package pages

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/umpire/internal/diagnose"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/suite"
)

// A studentPage shows one submission, to its author or to the instructor.
type studentPage struct {
	*grade.Submission
	Head             head
	Suite, Isolation string

	ForInstructor bool
	FeedbackLink  string
	Files         []fileView

	Summary      string
	ProblemText  message
	Findings     []finding
	SmallestView *caseView
	Sections     []section
	ShowParts    bool
	Meanings     []meaning
	HasHidden    bool

	FirstFailure     *caseView // the first with something to show
	OnlyHiddenFailed bool
}

// A finding is a named mistake, split for display.
type finding struct{ Title, Detail, Hint string }

// A section is a part with its cases.
type section struct {
	*grade.Part
	Anchor string
	Cases  []caseView
}

type caseView struct {
	*grade.Case
	Anchor  string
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

// newFeedback is given a redacted submission, and takes nothing from the results but the suite and the isolation.
func newFeedback(results *grade.Results, redacted *grade.Submission) *studentPage {
	page := newStudentPage(results, redacted)
	page.Head = newHead("Feedback for "+redacted.Name+": "+results.Suite, studentStyle, "")
	if page.FirstFailure != nil && page.Smallest == nil {
		page.FirstFailure.Open = true
	}
	return page
}

func newDetails(dir string, results *grade.Results, s *grade.Submission) (page *studentPage, err error) {
	page = newStudentPage(results, s)
	page.Head = newHead(s.Name+" (for instructors): "+results.Suite, studentStyle, "; img-src 'self' file:")
	page.ForInstructor, page.FeedbackLink = true, "../"+link(feedbackFolder+"/"+pageName(s))
	for _, part := range page.Sections {
		for i := range part.Cases {
			part.Cases[i].Open = true
		}
	}
	page.Files, err = readFiles(dir, s.Student.Files)
	return page, err
}

func newStudentPage(results *grade.Results, s *grade.Submission) *studentPage {
	page := &studentPage{Submission: s, Suite: results.Suite, Isolation: results.Isolation, ProblemText: newMessage(s.Problem)}
	for _, mistake := range s.Mistakes {
		page.Findings = append(page.Findings, newFinding(mistake))
	}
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
			view := newCaseView(s, part, c)
			view.Anchor = caseAnchor(i, j)
			shown.Cases = append(shown.Cases, view)
		}
		if at := slices.IndexFunc(shown.Cases, caseView.showsFailure); at >= 0 && page.FirstFailure == nil && !isSetByHand(part.Hand) {
			page.FirstFailure = &shown.Cases[at]
		}
		page.Sections, all = append(page.Sections, shown), append(all, shown.Cases...)
	}
	page.ShowParts = len(page.Sections) > 1
	page.Meanings, page.Summary = meanings(all), summary(s, all)
	page.HasHidden = slices.ContainsFunc(all, func(c caseView) bool { return c.Hidden })
	page.OnlyHiddenFailed = page.FirstFailure == nil && s.Outcome() == grade.Failed &&
		slices.ContainsFunc(all, func(c caseView) bool { return c.Hidden && c.Badge.Tone == "fail" })
	return page
}

func partAnchor(part int) string { return "part-" + strconv.Itoa(part+1) }

func caseAnchor(part, caseInPart int) string {
	return "case-" + strconv.Itoa(part+1) + "-" + strconv.Itoa(caseInPart+1)
}

func newCaseView(s *grade.Submission, part *grade.Part, c *grade.Case) caseView {
	view := caseView{Case: c, Badge: badgeOf(part, c), Points: report.OutOf(c.Score, c.MaxScore)}
	view.Remark = view.Badge.Words
	switch {
	case isSetByHand(c.Hand) && c.Verdict != grade.Review:
		view.Remark += " (the judge said: " + c.Verdict.Words() + ")"
	case view.Badge == handBadge && c.Score == nil:
		view.Points = "" // the part's mark stands for it
	case c.Verdict == grade.Accepted && c.Bundle != "" && (c.Score == nil || *c.Score < c.MaxScore):
		view.Remark += ", but " + c.Bundle + " is all or nothing"
	}
	view.Stopped = s.Problem != "" && c.Message == s.Problem
	isMarked := part.Kind == string(suite.ByHand) && view.Badge == handBadge
	if !view.Stopped && !isMarked {
		view.Text = newMessage(c.Message)
		view.HasBody = c.Message != "" || c.Input != "" || len(c.Excerpt) > 0 || c.Output != "" || c.Stderr != ""
	}
	return view
}

func (c caseView) showsFailure() bool { return c.HasBody && c.Badge.Tone == "fail" }

// summary is the sentence beside the score.
func summary(s *grade.Submission, cases []caseView) string {
	if s.Score == nil {
		return sentence(report.Total(s))
	}
	counts := map[string]int{}
	for _, c := range cases {
		counts[c.Badge.Tone]++
	}
	text := strconv.Itoa(counts["pass"]) + " of " + strconv.Itoa(counts["pass"]+counts["fail"]) + " automatic checks passed."
	if counts["pass"]+counts["fail"] == 0 {
		text = ""
	}
	if hasHandMark(s, isSetByHand) {
		text += " The score includes points set by hand."
	}
	return text
}

func hasHandMark(s *grade.Submission, is func(*grade.HandMark) bool) bool {
	return slices.ContainsFunc(s.Parts, func(p *grade.Part) bool { return is(p.Hand) }) ||
		slices.ContainsFunc(s.Cases, func(c *grade.Case) bool { return is(c.Hand) })
}

func newMessage(text string) message {
	text = strings.TrimRight(text, "\n")
	first, rest, _ := strings.Cut(text, "\n")
	if strings.HasSuffix(first, ":") || strings.Contains(text, "\n ") || strings.Contains(text, "\n\t") {
		return message{Prose: first, Listing: rest}
	}
	return message{Prose: text}
}

// What parts a mistake's name from its instance. A slip of wording quotes colons, and says how often it was made.
var (
	afterSlip    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.*?), (\d+ times?: .*)$`) })
	afterSummary = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^((?:[^"]|"[^"]*")*?): (.*)$`) })
)

func newFinding(mistake diagnose.Mistake) finding {
	pattern := afterSummary
	if mistake.ID == diagnose.WordingID {
		pattern = afterSlip
	}
	if parts := pattern().FindStringSubmatch(mistake.Message); parts != nil {
		return finding{Title: parts[1], Detail: sentence(parts[2]), Hint: mistake.Hint}
	}
	return finding{Title: mistake.Message, Hint: mistake.Hint}
}

// sentence makes one of the judge's own clauses stand alone.
func sentence(clause string) string {
	if clause != "" && 'a' <= clause[0] && clause[0] <= 'z' {
		clause = strings.ToUpper(clause[:1]) + clause[1:]
	}
	return strings.TrimSuffix(clause, ".") + "."
}
