package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/user"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/umpire/internal/class"
	"example.com/umpire/internal/class/desk"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/text/printable"
)

type reviewCommand struct {
	Out        string   `arg:"" help:"The --out folder of \"run grade --class\"."`
	MoreCopies []string `arg:"" optional:"" name:"copy" help:"With --merge, more copies."`

	As        string   `placeholder:"NAME" help:"Who gives the marks (default: your login)."`
	Share     string   `placeholder:"I/N" help:"Show only the I-th of N shares of the queue, as for one assistant."`
	Merge     []string `placeholder:"COPY" sep:"none" help:"Open no desk, but take in the marks of assistants' copies of the folder, or of their overrides.csv."`
	Port      uint16   `placeholder:"N" help:"The port to listen on, at 127.0.0.1 (default: any free one)."`
	NoOpen    bool     `help:"Only print the address, and start no browser."`
	Gradebook string   `placeholder:"FILE" help:"Keep a copy of this CSV filled in (default: the one that was last filled in)."`
	Column    string   `placeholder:"TITLE" help:"The gradebook's column to fill, where that is not clear."`
}

func (cmd *reviewCommand) run(c *console) error {
	output, err := (&outputFlags{cmd.Out, cmd.Gradebook, cmd.Column}).output()
	if err != nil {
		return err
	}
	config := desk.Config{Output: output, Marker: cmp.Or(strings.TrimSpace(cmd.As), login())}
	config.Games = c.games.Refereed().Names()
	if _, config.Warning = output.ForReview(); config.Warning != "" {
		fmt.Fprintln(c.stderr, printable.Line(config.Warning))
	}
	ctx, stop := untilInterrupted()
	defer stop()
	config.Regrade = func(student string, own grade.Job) error { return regrade(ctx, c, output, student, own) }
	switch {
	case cmd.Merge != nil:
		undecided, err := output.MergeMarks(c.stdout, append(cmd.Merge, cmd.MoreCopies...), config.Games, config.Regrade)
		if undecided {
			return exitReview
		}
		return err
	case cmd.MoreCopies != nil:
		return errors.New(`name one folder; to take in assistants' marks, type "run review OUT --merge COPY…"`)
	case cmd.Share != "":
		if config.Share, err = class.ParseShard("--share", cmd.Share); err != nil {
			return err
		}
	}
	d, err := desk.Open(config, int(cmd.Port))
	if err != nil {
		return err
	}
	fmt.Fprintln(c.stdout, d.Address())
	fmt.Fprintln(c.stderr, "The marking desk is at that address. Each mark is saved at once; Ctrl-C closes the desk.")
	if !cmd.NoOpen {
		go func() {
			if d.OpenInBrowser() != nil {
				fmt.Fprintln(c.stderr, "No browser could be started: paste the address into one on this machine.")
			}
		}()
	}
	return d.Serve(ctx)
}

func login() string {
	if me, err := user.Current(); err == nil {
		return me.Username
	}
	return cmp.Or(os.Getenv("USER"), "unknown")
}

// regrade repeats the command that graded the class, for one student, and in the folder where it was typed.
func regrade(ctx context.Context, c *console, output class.Output, student string, own grade.Job) error {
	command := output.LastCommand()
	if len(command.Args) < 2 {
		return errors.New(`this folder does not say which command graded it: type your "run grade" command once more`)
	}
	back, err := os.Getwd()
	if err != nil {
		return err
	}
	output, _ = output.ForReview()
	if output.Dir, err = filepath.Abs(output.Dir); err != nil {
		return err
	}
	if err := os.Chdir(command.Dir); err != nil {
		return fmt.Errorf("a regrade needs the suite and the download, which were in %s: "+
			"leave this student to whoever has them", command.Dir)
	}
	defer func() { _ = os.Chdir(back) }() // a failure shows at the next use of the folder
	var cmd gradeCommand
	parser := kong.Must(&cmd, c.helpWords(), kong.WithHyphenPrefixedParameters(true))
	if _, err := parser.Parse(command.Args[2:]); err != nil {
		return err
	}
	s, err := cmd.openSuite(c, cmd.Suite)
	if err != nil {
		return err
	}
	grading, err := cmd.grading(c, s)
	if err != nil {
		return err
	}
	grading.Output, grading.Student, grading.Own = output, student, &own
	_, err = grading.Run(ctx)
	return err
}
