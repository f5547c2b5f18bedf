package class

import (
	"fmt"

	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/grade/late"
	"example.com/umpire/internal/result"
)

func givesTimes(site string) bool {
	return site == roster.Brightspace || site == roster.Blackboard || site == roster.Gradescope
}

// checkZones refuses to compare a time that has a zone with one that has none, which would be a guess.
func checkZones(policy *late.Policy, site string) error {
	if policy == nil || policy.Due.IsZero() || !givesTimes(site) {
		return nil
	}
	clock := policy.Due.Format("2006-01-02 15:04:05")
	switch siteHasZone := site == roster.Gradescope; {
	case siteHasZone && !policy.HasZone:
		return fmt.Errorf("[late]: the times of %s have a time zone, so due needs one too: "+
			"add your offset from UTC on that day, as in due = %s-05:00", site, clock)
	case !siteHasZone && policy.HasZone:
		return fmt.Errorf("[late]: the times of %s have no time zone, so due cannot have one: "+
			"write it by the clock that the site shows you, as in due = %s", site, clock)
	}
	return nil
}

// lateNotes says so if a policy cannot apply to this download.
func lateNotes(policy *late.Policy, site string) []string {
	switch {
	case policy == nil || site == roster.Canvas:
	case !givesTimes(site):
		return []string{"[late] costs nobody anything, since this download does not say who was late: " +
			`enter each penalty with "run review", or in overrides.csv as STUDENT,late,PERCENT`}
	case policy.Due.IsZero():
		return []string{"[late] costs nobody anything until it has the due time, as in due = 2026-03-01 23:59:00"}
	}
	return nil
}

// setLateness says what the policy, if there is one, makes of a student's submission.
func setLateness(s *result.Submission, policy *late.Policy, site string, student roster.Student) {
	switch {
	case policy == nil:
	case student.Late:
		s.Late = policy.ByMark()
	case !policy.Due.IsZero() && givesTimes(site):
		s.Late = policy.ByTime(student.HandedIn)
		s.Student.Late = s.Late != nil && !s.Late.Waits()
	}
	s.Rescore()
}
