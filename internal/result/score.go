package result

import (
	"cmp"
	"math"
	"slices"
)

// SetHandMarks replaces the hand marks by those given, by the name of their part or case, and rescores.
func (s *Submission) SetHandMarks(marks map[string]*HandMark) {
	for _, part := range s.Parts {
		part.Hand = marks[part.Name]
	}
	for _, c := range s.Cases {
		c.Hand = marks[c.Name]
	}
	// A part that is marked by hand has one case of the same name, and the mark is told once.
	for _, part := range s.Parts {
		if part.Kind == ByHandPart && !part.IsNote {
			part.Hand = nil
		}
	}
	s.Adjustment = marks[AdjustmentItem]
	if s.Late != nil {
		s.Late.Hand = nil
		if s.Late.Reason == "" { // it was late by an earlier hand mark alone
			s.Late = nil
		}
	}
	if mark := marks[LateItem]; mark != nil {
		s.Late = cmp.Or(s.Late, &Late{Percent: new(0.0)})
		s.Late.Hand = mark
	}
	s.Rescore()
}

// A Marked is a part or a case that has a hand mark.
type Marked struct {
	Item string
	Mark *HandMark
}

// HandMarks lists the marks on parts, and then those on cases.
func (s *Submission) HandMarks() []Marked {
	var marked []Marked
	for _, part := range s.Parts {
		marked = append(marked, Marked{part.Name, part.Hand})
	}
	for _, c := range s.Cases {
		marked = append(marked, Marked{c.Name, c.Hand})
	}
	return slices.DeleteFunc(marked, func(m Marked) bool { return m.Mark == nil })
}

// AllHandMarks adds the marks on lateness and on the total to [Submission.HandMarks].
func (s *Submission) AllHandMarks() []Marked {
	marked := s.HandMarks()
	for _, change := range s.Changes() {
		if change.Hand != nil {
			marked = append(marked, Marked{change.Item, change.Hand})
		}
	}
	return marked
}

// Rescore derives every score from the verdicts and the hand marks.
func (s *Submission) Rescore() {
	s.scoreCases()
	var soFar, most float64
	settled := true
	for _, part := range s.Parts {
		earned, partMost, partSettled := sum(s.CasesOf(part))
		if part.Hand.scores() {
			earned, partSettled = *part.Hand.Score, true
		}
		part.Score, part.MaxScore = scoreIf(partSettled, earned), tidy(partMost)
		soFar, most, settled = soFar+earned, most+partMost, settled && partSettled
	}
	s.MaxScore = tidy(most)
	s.setTotal(soFar, settled)
}

func (s *Submission) scoreCases() {
	// An all-or-nothing group earns the credit of its worst case.
	worst, undecided := map[string]float64{}, map[string]bool{}
	for _, c := range s.Cases {
		if _, seen := worst[c.Bundle]; !seen {
			worst[c.Bundle] = 1
		}
		if credit, known := c.credit(); known {
			worst[c.Bundle] = min(worst[c.Bundle], credit)
		} else {
			undecided[c.Bundle] = true
		}
	}
	for _, c := range s.Cases {
		credit, known := c.credit()
		if c.Bundle != "" && known {
			credit = worst[c.Bundle]
			known = credit == 0 || !undecided[c.Bundle]
		}
		switch {
		case c.Hand.scores():
			c.Score = c.Hand.Score
		case known:
			c.Score = new(credit * c.MaxScore)
		default:
			c.Score = nil
		}
	}
}

func (c *Case) credit() (credit float64, known bool) {
	if c.Hand.scores() && c.MaxScore > 0 {
		return *c.Hand.Score / c.MaxScore, true
	}
	return c.Credit, !c.undecided()
}

// undecided reports whether the case itself awaits a person or a regrade.
func (c *Case) undecided() bool {
	return (c.Verdict == Review || c.Verdict == JudgeError) && !c.Hand.scores()
}

func sum(cases []*Case) (earned, most float64, settled bool) {
	settled = true
	for _, c := range cases {
		most += c.MaxScore
		if c.Score != nil {
			earned += *c.Score
		} else if c.MaxScore > 0 {
			settled = false
		}
	}
	return earned, most, settled
}

func scoreIf(settled bool, score float64) *float64 {
	if !settled {
		return nil
	}
	return new(tidy(score))
}

// tidy drops the rounding errors of shared points, so that nine ninths of 50 are 50.
func tidy(score float64) float64 { return math.Round(score*1e6) / 1e6 }

// Waiting returns the cases that await a person or a regrade, and that no hand mark has settled.
func (s *Submission) Waiting() []*Case {
	var waiting []*Case
	for _, part := range s.Parts {
		if !part.Hand.scores() {
			waiting = append(waiting, slices.DeleteFunc(s.CasesOf(part), func(c *Case) bool { return !c.undecided() })...)
		}
	}
	return waiting
}

// An Outcome sums a submission up. Of several, the greatest decides the exit status.
type Outcome int

// The outcomes.
const (
	Passed Outcome = iota
	NeedsReview
	Failed
	JudgeFailed
)

// Outcome is the worst that any of the submission's cases came to, hand marks included.
func (s *Submission) Outcome() Outcome {
	outcome := Passed
	if s.Late.Waits() {
		outcome = NeedsReview
	}
	for _, part := range s.Parts {
		for _, c := range s.CasesOf(part) {
			outcome = max(outcome, part.OutcomeOf(c))
		}
	}
	return outcome
}

// OutcomeOf is what one of the part's cases came to. A hand mark outranks the verdict.
func (p *Part) OutcomeOf(c *Case) Outcome {
	switch {
	case p.Hand.scores():
		return outcomeOfMark(p.Hand, p.MaxScore)
	case c.Hand.scores():
		return outcomeOfMark(c.Hand, c.MaxScore)
	case c.Verdict == Accepted:
		return Passed
	case c.Verdict == Review:
		return NeedsReview
	case c.Verdict == JudgeError:
		return JudgeFailed
	}
	return Failed
}

func outcomeOfMark(mark *HandMark, most float64) Outcome {
	const lastDecimalShown = 0.005
	if *mark.Score < most-lastDecimalShown {
		return Failed
	}
	return Passed
}
