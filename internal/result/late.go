package result

import (
	"fmt"
	"math"
	"strconv"
)

// The items that a hand mark may name besides parts and cases.
const (
	LateItem       = "(late)"       // the mark's score is the percentage to take off, so 0 waives the penalty
	AdjustmentItem = "(adjustment)" // the mark's score is added to the total
)

// Late is what being late costs a submission.
type Late struct {
	// Percent of the score earned is what the policy takes off. It is nil where the download does not tell.
	Percent *float64  `json:"percent"`
	Reason  string    `json:"reason,omitempty"` // such as "2 days late"; fit for the student to read
	Hand    *HandMark `json:"by_hand,omitempty"`
	Points  float64   `json:"points"` // that were taken off
}

// percent is the share to take off. A hand mark outranks the policy.
func (l *Late) percent() (percent float64, known bool) {
	switch {
	case l == nil:
		return 0, true
	case l.Hand.scores():
		return *l.Hand.Score, true
	case l.Percent == nil:
		return 0, false
	}
	return *l.Percent, true
}

// Waits reports whether a person must say what the penalty is. The submission has no score until then.
func (l *Late) Waits() bool {
	_, known := l.percent()
	return !known
}

// setTotal takes the late penalty off what was earned, and then adds the adjustment.
func (s *Submission) setTotal(earned float64, settled bool) {
	percent, known := s.Late.percent()
	total := earned - earned*percent/100
	if s.Late != nil {
		s.Late.Points = tidy(earned - total)
	}
	if s.Adjustment.scores() {
		total = min(max(total+*s.Adjustment.Score, 0), s.MaxScore)
	}
	s.Score, s.ScoreSoFar, s.ScoreBefore = scoreIf(settled && known, total), tidy(total), nil
	if s.Late != nil || s.Adjustment != nil {
		s.ScoreBefore = scoreIf(settled, earned)
	}
}

// A Change is one step from [Submission.ScoreBefore] to the score.
type Change struct {
	Item string    // LateItem or AdjustmentItem
	Text string    // such as "2 days late: 20% off"; fit for the student to read
	Hand *HandMark // with the instructor's comment, if any
}

// Changes says in words what lateness and an adjustment did to the total, in that order.
func (s *Submission) Changes() []Change {
	var changes []Change
	if l := s.Late; l != nil {
		text := l.Reason
		if text == "" {
			text = "late"
		}
		switch percent, known := l.percent(); {
		case !known:
			text += ": the penalty awaits a person"
		case percent == 0 && l.Hand.scores():
			text += ": the penalty is waived"
		case percent == 0:
			text += ": no penalty"
		default:
			text += fmt.Sprintf(": %s%% off", twoDecimals(percent))
		}
		changes = append(changes, Change{LateItem, text, l.Hand})
	}
	if mark := s.Adjustment; mark != nil {
		text := "a remark on the total"
		if mark.scores() {
			text = "adjusted by " + twoDecimals(*mark.Score)
			if *mark.Score > 0 {
				text = "adjusted by +" + twoDecimals(*mark.Score)
			}
		}
		changes = append(changes, Change{AdjustmentItem, text, mark})
	}
	return changes
}

func twoDecimals(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100, 'f', -1, 64) }
