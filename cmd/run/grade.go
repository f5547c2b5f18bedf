package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/submission"
)

func init() {
	subcommands = append(subcommands, subcommand{"grade", "Build programs, run them on a suite in a sandbox, and explain each failure.", func() command { return &gradeCommand{} }})
}

type gradeCommand struct {
	Suite       string   `arg:"" help:"A folder of cases, or battle, uno, guess, matador or dice."`
	Submissions []string `arg:"" optional:"" name:"submission" help:"Source files, folders or zips, each a submission of its own."`

	Main       []string `placeholder:"NAME" sep:"none" help:"The class, file or subfolder to start, where there are several. GAME=NAME names one for a refereed game."`
	Exec       string   `placeholder:"'COMMAND'" help:"Grade this command instead of building; the submission may be left out."`
	Answers    []string `placeholder:"TEXT,…" help:"What to type at a refereed program's first prompts."`
	Wording    string   `placeholder:"FILE" help:"Add words and patterns to those that the referee knows."`
	Shrink     *bool    `negatable:"" help:"Look for the smallest input that still fails (the default for a single submission)."`
	ShrinkRuns int      `placeholder:"N" default:"60" help:"The most runs to spend on that (default ${default})."`
	ShowHidden bool     `help:"Explain hidden cases too."`
	Format     string   `enum:"text,json" default:"text" placeholder:"text|json" help:"Print the results as text or as JSON."`
	suiteFlags
}

func (cmd *gradeCommand) run(c *console) error {
	s, err := cmd.openSuite(c, cmd.Suite)
	if err != nil {
		return err
	}
	jobs, err := cmd.jobs()
	if err != nil {
		return err
	}
	config := cmd.config(cmd.Submissions)
	if cmd.Shrink == nil && len(jobs) == 1 || cmd.Shrink != nil && *cmd.Shrink {
		config.ShrinkRuns = cmd.ShrinkRuns
	}
	bar := newProgress(c, "grading", len(jobs)*len(s.Cases()))
	config.OnProgress = bar.add
	grader, err := grade.New(s, config)
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	results := grader.Results()
	results.Submissions = make([]*grade.Submission, len(jobs))
	err = grader.Grade(ctx, jobs, func(i int, result *grade.Submission, _ *submission.Submission) error {
		if !cmd.ShowHidden {
			result = result.Redacted()
		}
		results.Submissions[i] = result
		return nil
	})
	bar.clear()
	if err = errors.Join(err, grader.Close()); ctx.Err() != nil {
		return errors.New("interrupted: nothing was graded")
	} else if err != nil {
		return err
	}

	if cmd.Format == "json" {
		if err := report.JSON(c.stdout, results); err != nil {
			return err
		}
	} else {
		report.Text(c.stdout, results, c.colour())
	}
	return statusOf(results)
}

func (cmd *gradeCommand) jobs() ([]grade.Job, error) {
	job := grade.Job{Exec: cmd.Exec, Answers: cmd.Answers, Wording: cmd.Wording, GameMains: map[string]string{}}
	for _, main := range cmd.Main {
		if game, name, _ := strings.Cut(main, "="); name != "" && (game == "guess" || game == "matador") {
			job.GameMains[game] = name
		} else {
			job.Main = main
		}
	}
	if len(cmd.Submissions) == 0 && cmd.Exec == "" {
		return nil, errors.New(`name what to grade: "run grade SUITE SUBMISSION…", or "run grade SUITE --exec 'COMMAND'"`)
	} else if len(cmd.Submissions) == 0 {
		job.Name = cmd.Exec
		return []grade.Job{job}, nil
	}
	var jobs []grade.Job
	for _, path := range cmd.Submissions {
		if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("%s: no such file or folder; check the name, and the folder that you are in", path)
		}
		job.Name, job.Path = path, path
		jobs = append(jobs, job)
	}
	return jobs, nil
}

func statusOf(results *grade.Results) exitStatus {
	worst := grade.Passed
	for _, s := range results.Submissions {
		worst = max(worst, s.Outcome())
	}
	return map[grade.Outcome]exitStatus{grade.NeedsReview: exitReview, grade.Failed: exitWrong, grade.JudgeFailed: exitFault}[worst]
}
