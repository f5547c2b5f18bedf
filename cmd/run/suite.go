package main

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/internal/audit"
	"example.com/umpire/internal/generate"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/suite"
)

func init() {
	subcommands = append(subcommands, subcommand{"suite", "Write a test suite for a game, or audit your own.", func() command { return &suiteCommand{} }})
}

type suiteCommand struct {
	Game  string `arg:"" optional:"" help:"battle, guess, matador or uno; or dice, for the dice exercise's marking scheme."`
	Dir   string `arg:"" optional:"" help:"A new or empty folder to write the suite to."`
	Audit string `placeholder:"DIR" help:"List the known mistakes that the suite in DIR lets through."`
	Seed  string `placeholder:"N" help:"The same seed gives the same suite. The default is random, and is recorded in suite.toml."`
	ruleFlags
	Extensions bool `help:"Battle: also use archers, equipment, styles and conditions."`
}

func (cmd *suiteCommand) run(c *console) error {
	rules, err := cmd.houseRules()
	switch {
	case err != nil:
		return err
	case cmd.Audit != "":
		return cmd.audit(c, rules)
	case cmd.Dir == "":
		return errors.New("name a game and a folder, as in \"run suite battle hw1\", or audit a suite with \"run suite --audit DIR\"")
	case strings.EqualFold(cmd.Game, "dice"):
		return cmd.writeDice(c, rules)
	}
	// A seed that is short enough to try them all would give the hidden cases away.
	seed := rand.Int64()
	if cmd.Seed != "" && !strings.EqualFold(cmd.Seed, randomSeed) {
		if seed, err = parseSeed(cmd.Seed); err != nil {
			return err
		}
	}
	files, err := generate.Suite(generate.Options{Game: cmd.Game, Seed: seed, Rules: rules, Extensions: cmd.Extensions})
	if err == nil {
		err = generate.Write(cmd.Dir, files)
	}
	if err != nil {
		return err
	}
	count := func(folder string) int {
		entries, _ := fs.ReadDir(files, folder) // in memory
		return len(entries)
	}
	dir := printable.Line(cmd.Dir)
	fmt.Fprintf(c.stdout, "Wrote %d visible and %d hidden cases to %s, from seed %d.\n", count(generate.VisibleFolder), count(generate.HiddenFolder), dir, seed)
	fmt.Fprintf(c.stdout, "Hand out %s, and keep the rest to yourself.\n", filepath.Join(dir, generate.StudentsFolder))
	return nil
}

func (cmd *suiteCommand) writeDice(c *console, rules map[string]string) error {
	if cmd.Extensions {
		return errors.New("only the battle has extensions: leave out --extensions")
	}
	if cmd.Seed != "" {
		fmt.Fprintln(c.stderr, "note: the dice exercise is refereed and has no cases, so --seed changes nothing")
	}
	files, err := generate.Dice(rules)
	if err == nil {
		err = generate.Write(cmd.Dir, files)
	}
	if err == nil {
		fmt.Fprintf(c.stdout, "Wrote the marking scheme to %s: Die 20, Guess 30, Matador 50.\n", printable.Line(filepath.Join(cmd.Dir, "suite.toml")))
	}
	return err
}

func (cmd *suiteCommand) audit(c *console, rules map[string]string) error {
	if cmd.Game != "" || cmd.Seed != "" || cmd.Extensions {
		return errors.New("--audit takes one folder, and no flag but --rule: run suite --audit DIR")
	}
	options := engine.Options{Rules: rules}
	loaded, err := suite.Open(cmd.Audit, suite.Options{Engine: options})
	if err != nil {
		return err
	}
	report, err := audit.Suite(loaded, options)
	if err != nil {
		return err
	}
	if report.Write(c.stdout); report.LetsThrough() {
		return exitWrong
	}
	return nil
}
