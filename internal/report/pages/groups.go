package pages

import (
	"cmp"
	"slices"
	"strings"

	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/suite"
)

// A cause is something that several students may have in common: a mistake, or a reason for a person to look.
type cause struct{ Title, Detail string }

// An instance is a cause in one submission, and its place on the student's page.
type instance struct {
	cause
	anchor string
}

// A group is the students who share a cause.
type group struct {
	cause
	Students []mention
}

type mention struct{ Name, Link string }

// How many names a group shows, and how many groups a list shows, before the rest is folded away.
const (
	namesShown  = 8
	groupsShown = 5
)

func (g *group) First() []mention { return g.Students[:min(namesShown, len(g.Students))] }
func (g *group) Rest() []mention  { return g.Students[min(namesShown, len(g.Students)):] }

// A grouping collects students by cause.
type grouping struct {
	groups  []*group
	byCause map[cause]*group
}

func (g *grouping) add(s *grade.Submission, instances []instance) {
	if g.byCause == nil {
		g.byCause = map[cause]*group{}
	}
	seen := map[cause]bool{}
	for _, found := range instances {
		if seen[found.cause] {
			continue
		}
		seen[found.cause] = true
		shared := g.byCause[found.cause]
		if shared == nil {
			shared = &group{cause: found.cause}
			g.byCause[found.cause], g.groups = shared, append(g.groups, shared)
		}
		shared.Students = append(shared.Students, mention{printable.Line(s.Name), detailsLink(s) + "#" + found.anchor})
	}
}

// A ranking lists groups, the largest first.
type ranking struct{ First, Rest []*group }

func (g *grouping) ranking() ranking {
	slices.SortStableFunc(g.groups, func(a, b *group) int { return cmp.Compare(len(b.Students), len(a.Students)) })
	shown := min(groupsShown, len(g.groups))
	return ranking{g.groups[:shown], g.groups[shown:]}
}

func detailsLink(s *grade.Submission) string { return link(detailsFolder + "/" + pageName(s)) }

// isRefused reports that the files could not even be opened. That has the verdict of a failed build, and scores 0.
func isRefused(s *grade.Submission) bool {
	return s.Problem != "" && s.Cases[0].Verdict == grade.CompileError && !isCompileError(s.Problem)
}

func isCompileError(message string) bool {
	return strings.Contains(message, strings.TrimSpace((&submission.CompileError{}).Error()))
}

// reasonsToLook says why a submission needs a person.
func reasonsToLook(s *grade.Submission) []instance {
	var reasons []instance
	if isRefused(s) && !hasHandMark(s, isSetByHand) {
		reasons = append(reasons, instance{cause{"The files were refused", firstLine(s.Problem)}, "problem"})
	}
	waiting := s.Waiting()
	for i, part := range s.Parts {
		if isForEarlierSubmission(part.Hand) {
			reasons = append(reasons, instance{cause{"Marked by hand, and resubmitted since", part.Name}, partAnchor(i)})
		}
		told := map[grade.Verdict]bool{} // the first case of a part speaks for the rest
		for j, c := range s.CasesOf(part) {
			if isForEarlierSubmission(c.Hand) {
				reasons = append(reasons, instance{cause{"Marked by hand, and resubmitted since", c.Name}, caseAnchor(i, j)})
			}
			if !told[c.Verdict] && slices.Contains(waiting, c) {
				told[c.Verdict] = true
				reasons = append(reasons, reasonToWait(s, part, c, caseAnchor(i, j)))
			}
		}
	}
	return reasons
}

func isForEarlierSubmission(mark *grade.HandMark) bool { return mark != nil && mark.Resubmitted }

func reasonToWait(s *grade.Submission, part *grade.Part, c *grade.Case, anchor string) instance {
	title, detail := "To review in "+part.Name, firstLine(c.Message)
	switch {
	case s.Problem != "" && c.Message == s.Problem:
		title, anchor = "Could not be judged", "problem"
	case part.Kind == string(suite.ByHand):
		title, detail = "To mark by hand: "+part.Name, part.Description
	}
	if c.Verdict == grade.JudgeError {
		title = "Fault of the judge: mend it and grade again"
	}
	return instance{cause{title, detail}, anchor}
}

// mistakesOf lists the named mistakes, the broken rules and missing types, and else how the program failed.
func mistakesOf(s *grade.Submission) []instance {
	var found []instance
	for _, mistake := range s.Mistakes {
		found = append(found, instance{cause{Title: newFinding(mistake).Title}, "mistakes"})
	}
	if isRefused(s) {
		return found
	}
	for i, part := range s.Parts {
		for j, c := range s.CasesOf(part) {
			if title := failureTitle(s, part, c); title != "" {
				found = append(found, instance{cause{Title: title}, caseAnchor(i, j)})
			}
		}
	}
	return found
}

func failureTitle(s *grade.Submission, part *grade.Part, c *grade.Case) string {
	switch c.Verdict {
	case grade.Accepted, grade.Review, grade.JudgeError:
		return ""
	case grade.CompileError:
		return "The program could not be built"
	case grade.WrongAnswer, grade.PresentationError:
		if isRequirement(part) {
			return requirementTitle(part, c)
		}
		if len(s.Mistakes) > 0 {
			return ""
		}
		return "Wrong output that no known mistake explains"
	default:
		return strings.TrimSuffix(sentence(c.Verdict.Words()), ".")
	}
}

// isRequirement reports whether a failed case of the part names its own fault: a broken rule or a missing type.
func isRequirement(part *grade.Part) bool { return part.Kind != string(suite.Outputs) }

func requirementTitle(part *grade.Part, c *grade.Case) string {
	name := printable.Quote(strings.TrimPrefix(c.Name, part.Name+"/"))
	if part.Kind == string(suite.Refereed) {
		return printable.Line(part.Name) + " breaks the rule " + name
	}
	if part.Kind == string(suite.Die) && strings.HasSuffix(c.Name, "/"+suite.FairDice) {
		return "The dice are not fair"
	}
	return printable.Line(part.Name) + " misses the requirement " + name
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return printable.Cut(strings.TrimSuffix(line, ":"), 300)
}
