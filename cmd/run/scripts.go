package main

import (
	"fmt"

	"example.com/umpire/internal/batch"
	"example.com/umpire/internal/version"
)

// scriptsCommand is what run does without a subcommand.
type scriptsCommand struct {
	Files []string `arg:"" optional:"" name:"file" help:"Scripts to run, each as a game of its own. \"-\", or none, is standard input."`
	scriptFlags
	Strict    bool   `help:"Make refused moves and warnings errors."`
	KeepGoing bool   `help:"Report each error, skip its command and go on."`
	Format    string `enum:"text,json" default:"text" placeholder:"text|json" help:"Print the transcript, or a line of JSON for each command."`
	Version   bool   `help:"Print the version."`
}

func (cmd *scriptsCommand) run(c *console) error {
	if cmd.Version {
		fmt.Fprintln(c.stdout, "Umpire", version.Number)
		return nil
	}
	if len(cmd.Files) == 0 {
		if isTerminal(c.stdin) {
			fmt.Fprint(c.stderr, shortUsage())
			return exitFault
		}
		cmd.Files = []string{"-"}
	}
	options, err := cmd.options(c)
	if err != nil {
		return err
	}
	options.Strict = cmd.Strict
	runner := batch.Runner{
		Options: options, Encoding: cmd.Encoding, KeepGoing: cmd.KeepGoing, JSON: cmd.Format == "json",
		Stdout: c.stdout, Stderr: c.stderr,
	}
	worst := 0
	for _, path := range cmd.Files {
		if path == "-" {
			worst = max(worst, runner.Run("<stdin>", c.stdin))
		} else {
			worst = max(worst, runner.RunFile(path, path))
		}
	}
	return exitStatus(worst)
}
