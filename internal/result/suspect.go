package result

import (
	"fmt"
	"slices"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// Inputs that were made from examples may break a promise of the task, and right programs then fail on them. The
// instructor's one solution cannot show that, but a class can.

// Suspicion names a hidden case that half or more of the best programs of a class fail, if there is one. It changes no
// grade, since it may as well be a hard case.
func (r *Results) Suspicion() string {
	const fewest = 3 // that fail one case
	if r.Class == nil || !r.Class.HasShapes {
		return ""
	}
	best, failures := r.betterHalf(), map[string]int{}
	var suspects []string
	for _, s := range best {
		for _, c := range s.Cases {
			if !c.Hidden || c.Verdict != WrongAnswer && c.Verdict != RuntimeError {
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

// betterHalf goes by the cases that were passed, since a score may be cut for lateness. It leaves out the programs that
// pass nothing.
func (r *Results) betterHalf() []*Submission {
	passed := map[*Submission]int{}
	for _, s := range r.Submissions {
		for _, c := range s.Cases {
			if c.Verdict == Accepted {
				passed[s]++
			}
		}
	}
	working := slices.DeleteFunc(slices.Clone(r.Submissions), func(s *Submission) bool { return passed[s] == 0 })
	slices.SortStableFunc(working, func(a, b *Submission) int { return passed[b] - passed[a] })
	return working[:(len(working)+1)/2]
}
