package result

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// Inputs that were made from examples may break a promise of the task, and right programs then fail on them. The
// instructor's one solution cannot show that, but a class can.

// Suspicion names the case that most of the best programs of a class fail, if there is one. It changes no grade, since
// it may as well be a hard case.
func (r *Results) Suspicion() string {
	const fewest = 3 // that fail one case
	if r.Class == nil || !r.Class.HasShapes {
		return ""
	}
	best, failures := r.betterHalf(), map[string]int{}
	var suspects []string
	for _, s := range best {
		for _, c := range s.Cases {
			if c.Verdict != WrongAnswer && c.Verdict != RuntimeError {
				continue
			} else if failures[c.Name]++; failures[c.Name] == max(fewest, (len(best)+1)/2) {
				suspects = append(suspects, c.Name)
			}
		}
	}
	if suspects == nil {
		return ""
	}
	slices.Sort(suspects)
	worst := slices.MaxFunc(suspects, func(a, b string) int { return failures[a] - failures[b] })
	others := ""
	if len(suspects) > 1 {
		others = ", and half of them or more fail " + spell.Count(len(suspects)-1, "other case")
	}
	return fmt.Sprintf("Of the %d best programs, %d fail the case %s%s.\nRead its input before you hand back any grade.\n"+
		"If your task rules it out, write the suite again with a right one of these programs as a second --reference.",
		len(best), failures[worst], printable.Line(worst), others)
}

// betterHalf leaves out the programs that pass nothing.
func (r *Results) betterHalf() []*Submission {
	working := slices.DeleteFunc(slices.Clone(r.Submissions), func(s *Submission) bool {
		return !slices.ContainsFunc(s.Cases, func(c *Case) bool { return c.Verdict == Accepted })
	})
	slices.SortStableFunc(working, func(a, b *Submission) int { return cmp.Compare(b.ScoreSoFar, a.ScoreSoFar) })
	return working[:(len(working)+1)/2]
}
