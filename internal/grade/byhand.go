package grade

import (
	"context"

	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/text/printable"
)

// byHand is the kind of part that a person marks. It has one case, of its own name.
type byHand struct {
	ByHand bool `toml:"by_hand"`
}

func (*byHand) name() string   { return result.ByHandPart }
func (k *byHand) chosen() bool { return k.ByHand }

func (*byHand) plan(part *Part, _ *planner) error {
	part.IsNote, part.Cases = true, []*suite.Case{{Name: part.Name, Points: 1}}
	return nil
}

func (*byHand) mark(ctx context.Context, a *attempt, part *Part) []*result.Case {
	message := "only a person can mark this"
	if part.Description != "" {
		message += ": " + printable.Text(part.Description)
	}
	if failure := a.unseenBuildFailure(ctx); failure != "" {
		a.earned.Notes = appendNew(a.earned.Notes, failure)
		message += "\nThe program does not compile: see the notes."
	}
	return []*result.Case{{Verdict: result.Review, Message: message}}
}

// unseenBuildFailure builds the submission where no other part would, and returns the compiler's errors.
func (a *attempt) unseenBuildFailure(ctx context.Context) string {
	if len(kindsOf[*byHand](a.scheme))+len(kindsOf[*screenshots](a.scheme)) < len(a.scheme.Parts) {
		return ""
	}
	entries := a.files.Entries
	if len(entries) == 0 {
		entries = []language.Entry{{}}
	}
	for _, entry := range entries {
		if blocked := a.prepare(ctx, entry, &result.Submission{}); blocked.Verdict == result.CompileError {
			return blocked.Message
		}
	}
	return ""
}
