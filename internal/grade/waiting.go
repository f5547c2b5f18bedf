package grade

import (
	"errors"
	"slices"
	"strings"

	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/referee"
	"example.com/umpire/internal/referee/judge"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// Whoever must judge in the judge's place is told the cause, as far as it is known, and shown what the program printed.

// whyUnfollowed says why the games show nothing of any rule of play. It is empty if they show something.
func whyUnfollowed(report *referee.Report) string {
	isShown := func(r referee.RuleStatus) bool { return r.Status != referee.Unchecked && r.ID != judge.Dice }
	isEvidence := func(doubt referee.Finding) bool { return doubt.Rule != "" && doubt.Line > 0 }
	switch game := report.Sample(); {
	case slices.ContainsFunc(report.Rules, isShown), slices.ContainsFunc(report.Doubts, isEvidence):
		return ""
	case len(report.Crashes) > 0:
		return strings.Replace(describe(report.Crashes[:1]), "The program", "the program", 1)
	case game.CutOff != "":
		return printable.Line(game.CutOff)
	case strings.TrimSpace(game.Text) == "":
		return "the program prints nothing"
	case len(game.Typed) == 0:
		return "the program ends without asking the player for anything"
	case report.Games == 0:
		return "the referee found no roll of that game in what the program prints"
	}
	return ""
}

// showGame gives the start of a game to a part, and to the first of its cases that awaits a person.
func showGame(report *referee.Report, part *result.Part, marked []*result.Case) {
	const shownOfGame = 40 // lines
	part.Game = firstLines(report.Sample().Text, shownOfGame)
	if at := slices.IndexFunc(marked, func(c *result.Case) bool { return c.Verdict == result.Review }); at >= 0 {
		marked[at].Output = part.Game
	}
}

// showIn keeps what the program did, if it ran, in a case whose verdict was set aside.
func (r run) showIn(c *result.Case) {
	if r.earned != nil && !r.earned.Blocked {
		c.Input, c.Output, c.Stderr = shownInputOf(r.Case), startOf(r.output.Text), r.earned.Stderr
	}
}

// offerMains lists the programs to choose from, if the submission has no one program and awaits a person.
func (a *attempt) offerMains() {
	_, err := a.files.Entry()
	if noEntry, ok := errors.AsType[*language.EntryError](err); ok && len(a.earned.Waiting()) > 0 {
		for _, entry := range noEntry.Choices {
			a.offerMain(entry.Name)
		}
	}
}

func (a *attempt) offerMain(name string) {
	const most = 10
	if len(a.earned.Mains) < most {
		a.earned.Mains = appendNew(a.earned.Mains, printable.Line(name))
	}
}
