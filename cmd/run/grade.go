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
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/suite"
)

func init() {
	subcommands = append(subcommands, subcommand{"grade", "Build programs, run them on a suite in a sandbox, and explain each failure.", func() command { return &gradeCommand{} }})
}

type gradeCommand struct {
	Suite       string   `arg:"" help:"A folder of cases, or battle, uno, guess, matador or dice."`
	Submissions []string `arg:"" optional:"" name:"submission" help:"Source files, folders or zips, each a submission of its own."`

	Main       []string `placeholder:"NAME" sep:"none" help:"The class, file or subfolder to start, where there are several. GAME=NAME names one for a refereed game."`
	Exec       string   `placeholder:"'COMMAND'" help:"Grade this command instead of building; the submission may be left out."`
	Answers    []string `placeholder:"TEXT" help:"What to type at a refereed program's first prompts."`
	Wording    string   `placeholder:"FILE" help:"Add words and patterns to those that the referee knows."`
	Shrink     *bool    `negatable:"" help:"Look for the smallest input that still fails (the default for a single submission)."`
	ShrinkRuns int      `placeholder:"N" default:"60" help:"The most runs to spend on that (default ${default})."`
	ShowHidden bool     `help:"Explain hidden cases too."`
	Format     string   `enum:"text,json,gradescope" default:"text" placeholder:"text|json|gradescope" help:"Print the results as text, as JSON, or as an autograder's results.json."`
	suiteFlags
	classFlags
}

func (cmd *gradeCommand) run(c *console) error {
	s, err := cmd.openSuite(c, cmd.Suite)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if cmd.Class != "" {
		return cmd.gradeClass(ctx, c, s)
	}
	if cmd.classFlags != (classFlags{}) {
		return errors.New("--out, --gradebook, --column, --student, --shard and --fresh are for a whole class: add --class PATH")
	}
	results, err := cmd.gradeSubmissions(ctx, c, s)
	if ctx.Err() != nil {
		return errors.New("interrupted: nothing was graded")
	} else if err != nil {
		return err
	}
	switch shown := cmd.shown(results); cmd.Format {
	case "json":
		err = report.JSON(c.stdout, shown)
	case "gradescope":
		err = report.Gradescope(c.stdout, shown)
	default:
		report.Text(c.stdout, shown, c.colour())
	}
	if err != nil {
		return err
	}
	return statusOf(results)
}

func (cmd *gradeCommand) gradeSubmissions(ctx context.Context, c *console, s *suite.Suite) (*grade.Results, error) {
	jobs, err := cmd.jobs()
	if err != nil {
		return nil, err
	}
	bar := newProgress(c, "grading", len(jobs)*len(s.Cases()))
	defer bar.clear()
	config := cmd.gradeConfig(len(jobs) == 1)
	config.OnProgress = bar.add
	return grade.All(ctx, s, config, jobs)
}

func (cmd *gradeCommand) gradeConfig(shrinkByDefault bool) grade.Config {
	config := grade.Config{Isolation: sandbox.Level(cmd.Isolation), Hide: cmd.Submissions, Jobs: cmd.Jobs}
	if cmd.Shrink == nil && shrinkByDefault || cmd.Shrink != nil && *cmd.Shrink {
		config.ShrinkRuns = cmd.ShrinkRuns
	}
	return config
}

// shown is what may go to standard output, which a student may be reading.
func (cmd *gradeCommand) shown(results *grade.Results) *grade.Results {
	if cmd.ShowHidden {
		return results
	}
	return results.Redacted()
}

// job is how the flags say that programs are started.
func (cmd *gradeCommand) job() grade.Job {
	job := grade.Job{Exec: cmd.Exec, Answers: cmd.Answers, Wording: cmd.Wording, GameMains: map[string]string{}}
	for _, main := range cmd.Main {
		if game, name, _ := strings.Cut(main, "="); name != "" && (game == "guess" || game == "matador") {
			job.GameMains[game] = name
		} else {
			job.Main = main
		}
	}
	return job
}

func (cmd *gradeCommand) jobs() ([]grade.Job, error) {
	job := cmd.job()
	switch {
	case len(cmd.Submissions) > 1 && cmd.Format == "gradescope":
		return nil, errors.New("--format gradescope is for one submission: name the folder that holds its files")
	case len(cmd.Submissions) == 0 && cmd.Exec == "":
		return nil, errors.New(`name what to grade: "run grade SUITE SUBMISSION…", "run grade SUITE --class PATH --out DIR" or "run grade SUITE --exec 'COMMAND'"`)
	case len(cmd.Submissions) == 0:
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
