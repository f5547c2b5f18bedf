package grade

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"example.com/umpire/internal/referee"
	"example.com/umpire/internal/referee/driver"
	"example.com/umpire/internal/referee/judge"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/suite"
)

// markGames referees each dice game of the suite. It returns their verdicts on the dice, for a Die part.
func (a *attempt) markGames(ctx context.Context, marked map[*suite.Case]*Case) (dice []*Case) {
	for _, part := range a.suite.Parts {
		if part.Kind != suite.Refereed {
			continue
		}
		report, blocked := a.refereeGame(ctx, part.Referee)
		a.progress(len(part.Cases))
		if blocked.exists() {
			blocked.markAll(marked, part.Cases)
			dice = append(dice, blocked.toCase())
			continue
		}
		for _, c := range part.Cases {
			marked[c] = caseOfRule(report, c.Rule)
		}
		dice = append(dice, caseOfRule(report, judge.Dice))
		a.reportOpenQuestions(report, part, marked)
	}
	return dice
}

// reportOpenQuestions keeps a crash, or a doubt about no one rule, from passing unseen.
func (a *attempt) reportOpenQuestions(report *referee.Report, part *suite.Part, marked map[*suite.Case]*Case) {
	const mostCrashes = 3
	open := describe(slices.Concat(report.Crashes[:min(len(report.Crashes), mostCrashes)], about(report.Doubts, "")))
	if open == "" {
		return
	}
	a.result.Notes = append(a.result.Notes, part.Name+": "+open)
	all := func(verdict Verdict) bool {
		return !slices.ContainsFunc(part.Cases, func(c *suite.Case) bool { return marked[c].Verdict != verdict })
	}
	// The first line of a message is all that overrides.csv tells the person who must look.
	switch {
	case all(Accepted):
		last := max(0, slices.IndexFunc(part.Cases, func(c *suite.Case) bool { return c.Rule == judge.Winner }))
		marked[part.Cases[last]] = &Case{Verdict: Review, Message: "no rule was broken, but not every game could be followed to its end:\n" + open}
	case len(report.Crashes) > 0:
		for _, c := range part.Cases {
			if marked[c].Verdict == Review {
				marked[c].Message = "the program crashed (see the notes), and " + marked[c].Message
			}
		}
	case all(Review):
		for _, c := range part.Cases {
			marked[c].Message = "no game of " + report.Game + " could be followed: it may be missing, hide its dice, " +
				"or need another main, opening answers or a wording file"
		}
	}
}

func caseOfRule(report *referee.Report, id string) *Case {
	rule := report.Rules[slices.IndexFunc(report.Rules, func(r referee.RuleStatus) bool { return r.ID == id })]
	switch rule.Status {
	case referee.Kept:
		return &Case{Verdict: Accepted}
	case referee.Broken:
		return &Case{Verdict: WrongAnswer, Message: describe(about(report.Findings, id))}
	default:
		message := "the output gives no clear evidence of this rule: " + rule.Says
		if doubts := describe(about(report.Doubts, id)); doubts != "" {
			message += "\n" + doubts
		}
		return &Case{Verdict: Review, Message: message}
	}
}

func about(findings []referee.Finding, rule string) []referee.Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f referee.Finding) bool { return f.Rule != rule })
}

func describe(findings []referee.Finding) string {
	var texts []string
	for _, finding := range findings {
		texts = append(texts, strings.TrimRight(finding.String(), "\n"))
	}
	return strings.Join(texts, "\n")
}

func (a *attempt) refereeGame(ctx context.Context, settings suite.Referee) (*referee.Report, obstacle) {
	wording, wordingText, err := loadWording(cmp.Or(a.job.Wording, settings.Wording))
	if err != nil {
		return nil, obstacleOf(err)
	}
	ref, err := referee.New(settings.Game, settings.Rules, wording)
	if err != nil {
		return nil, obstacleOf(err)
	}
	player := a
	if main := cmp.Or(a.job.GameMains[settings.Game], a.job.Main, settings.Main); main != a.job.Main {
		job := a.job
		job.Main = main
		if player, err = a.open(ctx, job); err == nil {
			err = player.openErr
		}
		if err != nil {
			return nil, obstacleOf(err)
		}
		defer func() { _ = player.close() }()
	}
	options := driver.Options{Games: settings.Games, Answers: settings.Answers, Jobs: a.slotsEach}
	if a.job.Answers != nil {
		options.Answers = a.job.Answers
	}
	// The games are kept, since the program would roll other dice and might earn another grade.
	step := []string{"games", settings.Game, fmt.Sprintf("%d %q", options.Games, options.Answers), wordingText}
	games, blocked := recall(player, step, func(build *submission.Build) ([]referee.Game, error) {
		return withSlots(ctx, a.Grader, a.slotsEach, func() ([]referee.Game, error) { return player.play(ctx, build, ref, options) })
	})
	if blocked.exists() {
		return nil, blocked
	}
	return ref.Judge(games), obstacle{}
}

func (a *attempt) play(ctx context.Context, build *submission.Build, ref *referee.Referee, options driver.Options) ([]referee.Game, error) {
	var program *submission.Program
	entry, err := driver.Entry(a.files, ref.Game())
	if err == nil {
		program, err = build.ProgramAt(ctx, entry)
	} else if len(a.files.Entries) == 0 {
		program, err = build.Program(ctx) // which tells broken code from missing code
	}
	if _, several := errors.AsType[*submission.SeveralMainsError](err); several {
		err = fmt.Errorf("%w %s=NAME", err, ref.Game()) // a plain --main would start both games
	}
	if err != nil {
		return nil, err
	}
	return driver.Play(ctx, ref, program, options)
}

// CheckWording reports what is wrong with a wording file, if path names one.
func CheckWording(path string) error {
	_, _, err := loadWording(path)
	return err
}

// loadWording also returns the file's text, which the stored games depend on.
func loadWording(path string) (*referee.Wording, string, error) {
	if path == "" {
		return nil, "", nil
	}
	wording, err := referee.LoadWording(path)
	if err != nil {
		return nil, "", err
	}
	text, err := os.ReadFile(path)
	return wording, string(text), err
}
