// Package late is the table [late] of suite.toml: what it costs to hand in late.
//
// A download tells lateness in one of two ways. Canvas marks a file as late, and gives no time. Brightspace, Blackboard
// and Gradescope give a time, which is held against the due time. Where what the download tells is too little for the
// policy, the penalty is left open, and awaits a person.
package late

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// A Policy takes a share off the score earned: once, or for each day that has begun since the due time.
type Policy struct {
	Percent      *float64 `toml:"percent"`
	PerDay       *float64 `toml:"percent_per_day"`
	Cap          *float64 `toml:"cap"`
	WrittenDue   any      `toml:"due"` // one of the TOML library's kinds of time, or a text
	GraceMinutes int      `toml:"grace_minutes"`

	// Due is zero if none was given. Without a zone it is only what a clock shows, and is kept as if in UTC.
	Due     time.Time `toml:"-"`
	HasZone bool      `toml:"-"`
}

func (p *Policy) readDue() (err error) {
	if p.Due, p.HasZone = p.WrittenDue.(time.Time); p.HasZone || p.WrittenDue == nil {
		return nil
	}
	text := fmt.Sprint(p.WrittenDue)
	for _, layout := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04"} {
		for _, zone := range []string{"", "Z07:00"} {
			if p.Due, err = time.Parse(layout+zone, strings.Replace(text, " ", "T", 1)); err == nil {
				p.HasZone = zone != ""
				return nil
			}
		}
	}
	return fmt.Errorf("[late]: due takes a day and a time, such as 2026-03-01 23:59:00, not %s", printable.Quote(text))
}

// Check reads the due time, and finds what is wrong with the table, if there is one.
func (p *Policy) Check() error {
	if p == nil {
		return nil
	}
	for _, percent := range []*float64{p.Percent, p.PerDay, p.Cap} {
		if percent != nil && !(*percent >= 0 && *percent <= 100) {
			return fmt.Errorf("[late]: a percentage is from 0 to 100, not %v", *percent)
		}
	}
	const minutesInAYear = 365 * 24 * 60
	switch {
	case (p.Percent == nil) == (p.PerDay == nil):
		return errors.New("[late] takes either percent, as in percent = 20, or percent_per_day")
	case p.Cap != nil && p.PerDay == nil:
		return errors.New("[late]: cap is only for percent_per_day")
	case p.WrittenDue == nil && (p.PerDay != nil || p.GraceMinutes != 0):
		return errors.New("[late]: percent_per_day and grace_minutes need the due time, as in due = 2026-03-01 23:59:00")
	case p.GraceMinutes < 0 || p.GraceMinutes > minutesInAYear:
		return fmt.Errorf("[late]: grace_minutes is from 0 to %d", minutesInAYear)
	}
	return p.readDue()
}

// ByMark is the penalty of a submission that the site has marked as late, without saying by how much.
func (p *Policy) ByMark() *result.Late {
	if p.PerDay != nil || p.GraceMinutes > 0 {
		return &result.Late{Reason: "late, but the download does not say by how much"}
	}
	return &result.Late{Percent: p.Percent, Reason: "late"}
}

// ByTime is the penalty of a submission, or nil if it came in time. The zero time is one that could not be read.
// Seconds do not count, so that all of 23:59 is in time.
func (p *Policy) ByTime(handedIn time.Time) *result.Late {
	if handedIn.IsZero() {
		return &result.Late{Reason: "the time of handing in could not be read"}
	}
	over := handedIn.Truncate(time.Minute).Sub(p.Due.Truncate(time.Minute))
	if over <= time.Duration(p.GraceMinutes)*time.Minute {
		return nil
	}
	const day = 24 * time.Hour
	days := int((over-time.Minute)/day) + 1
	reason := spell.Count(days, "day") + " late"
	if p.PerDay == nil {
		return &result.Late{Percent: p.Percent, Reason: reason}
	}
	percent := min(*p.PerDay*float64(days), 100)
	if p.Cap != nil {
		percent = min(percent, *p.Cap)
	}
	return &result.Late{Percent: &percent, Reason: reason}
}
