package grade

import (
	"math"
	"slices"

	"example.com/umpire/transcripts"
)

// Format is the version of the results' JSON.
const Format = 1

// Results is all that a grading found. Every report is a view of it.
type Results struct {
	Format           int           `json:"format"`
	Isolation        string        `json:"isolation"`
	IsolationWarning string        `json:"isolation_warning,omitempty"`
	Suite            string        `json:"suite"`
	Submissions      []*Submission `json:"submissions"`
}

// A Verdict is how a case ended.
type Verdict string

// The verdicts. JudgeError and Review have no score: they are never a pass, and never a student's zero.
const (
	Accepted          = Verdict(transcripts.Accepted)
	PresentationError = Verdict(transcripts.PresentationError)
	WrongAnswer       = Verdict(transcripts.WrongAnswer)

	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
	JudgeError   Verdict = "JE"
	Review       Verdict = "REVIEW"
)

// Words spells the verdict out.
func (v Verdict) Words() string {
	return map[Verdict]string{
		Accepted: "accepted", PresentationError: "presentation error", WrongAnswer: "wrong answer",
		TimeLimit: "time limit exceeded", MemoryLimit: "memory limit exceeded", OutputLimit: "output limit exceeded",
		RuntimeError: "runtime error", CompileError: "could not be built", JudgeError: "fault of the judge", Review: "needs a person",
	}[v]
}

// A Submission is what one submission earned. All its texts but Name are free of control characters other than LF and tab.
type Submission struct {
	Name       string   `json:"name"`
	Score      *float64 `json:"score"` // nil while any of its points await a person or a regrade
	MaxScore   float64  `json:"max_score"`
	ScoreSoFar float64  `json:"score_so_far"` // of the cases that have a score

	Language string `json:"language,omitempty"`
	Hash     string `json:"hash,omitempty"` // of its files
	// Problem says why the submission as a whole could not be judged. Its cases repeat it.
	Problem       string    `json:"problem,omitempty"`
	Notes         []string  `json:"notes,omitempty"`
	NotChecked    []string  `json:"not_checked,omitempty"`
	Mistakes      []Mistake `json:"mistakes"`
	SmallestInput string    `json:"smallest_input,omitempty"`
	// Smallest shows how the program fails on SmallestInput.
	Smallest *Case `json:"smallest_failure,omitempty"`

	Parts []*Part `json:"parts"`
	Cases []*Case `json:"cases"`
}

// A Mistake is a known way of getting a rule wrong that explains the output exactly.
type Mistake struct {
	ID      string `json:"id"`
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`
}

// A Part is one share of the marking scheme.
type Part struct {
	Name        string   `json:"name"`
	Kind        string   `json:"kind"`
	Description string   `json:"description,omitempty"`
	Score       *float64 `json:"score"`
	MaxScore    float64  `json:"max_score"`
	// A part that has been given no points has Notes instead of cases.
	IsNote bool      `json:"is_note,omitempty"`
	Notes  []string  `json:"notes,omitempty"`
	Hand   *HandMark `json:"by_hand,omitempty"`
}

// A Case is what a submission earned on one case.
type Case struct {
	Name      string   `json:"name"`
	Verdict   Verdict  `json:"verdict"`
	Score     *float64 `json:"score"`
	MaxScore  float64  `json:"max_score"`
	CPUMillis int64    `json:"cpu_ms"`
	MemoryKiB int64    `json:"memory_kib"`
	Message   string   `json:"message"`

	Part   string    `json:"part"`
	Hidden bool      `json:"hidden,omitempty"`
	Bundle string    `json:"all_or_nothing,omitempty"` // the group that it stands or falls with
	Credit float64   `json:"credit"`                   // the share of its points that the verdict alone earns
	Hand   *HandMark `json:"by_hand,omitempty"`

	// The evidence of a failure, cut short where it is long.
	Input   string              `json:"input,omitempty"`
	Excerpt transcripts.Excerpt `json:"excerpt,omitempty"`
	Output  string              `json:"output,omitempty"` // its start, where there is no Excerpt
	Stderr  string              `json:"stderr,omitempty"`
}

// A HandMark is what an instructor entered for a part or a case.
type HandMark struct {
	Score       *float64 `json:"score"` // nil for a comment alone
	Comment     string   `json:"comment,omitempty"`
	Resubmitted bool     `json:"resubmitted,omitempty"` // it was given for an earlier submission
}

func (m *HandMark) scores() bool { return m != nil && m.Score != nil }

// Redacted returns what a student may see: of a hidden case, only the verdict and what follows from it.
func (s *Submission) Redacted() *Submission {
	view := *s
	view.Cases = slices.Clone(s.Cases)
	for i, c := range s.Cases {
		if c.Hidden {
			view.Cases[i] = &Case{
				Name: c.Name, Verdict: c.Verdict, Score: c.Score, MaxScore: c.MaxScore,
				Part: c.Part, Hidden: true, Bundle: c.Bundle, Credit: c.Credit, Hand: c.Hand,
			}
		}
	}
	return &view
}

// CasesOf returns the cases of one part.
func (s *Submission) CasesOf(part *Part) []*Case {
	return slices.DeleteFunc(slices.Clone(s.Cases), func(c *Case) bool { return c.Part != part.Name })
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
	s.Score, s.ScoreSoFar, s.MaxScore = scoreIf(settled, soFar), tidy(soFar), tidy(most)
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
	for _, part := range s.Parts {
		if part.Hand.scores() {
			outcome = max(outcome, outcomeOfMark(part.Hand, part.MaxScore))
			continue
		}
		for _, c := range s.CasesOf(part) {
			outcome = max(outcome, c.outcome())
		}
	}
	return outcome
}

func (c *Case) outcome() Outcome {
	switch {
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
