package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"example.com/umpire/engine"
	"example.com/umpire/internal/play"
)

func init() {
	subcommands = append(subcommands, subcommand{"play", "Play a game at the keyboard; every move is saved.", func() command { return &playCommand{} }})
}

type playCommand struct {
	Game string `arg:"" optional:"" help:"guess, matador, uno or battle."`
	Seed string `placeholder:"N" help:"Seed the dice and the shuffles. By default the seed is random, and shown."`
	ruleFlags
	Save   string       `placeholder:"FILE" help:"Keep the game in this new file, not in one in your state directory."`
	Resume optionalFile `help:"Go on with a saved game: \"--resume FILE\", or with no file the latest unfinished one."`
}

// An optionalFile is a flag that may be followed by a file.
type optionalFile struct {
	given bool
	path  string
}

var _ kong.BoolMapperValue = (*optionalFile)(nil)

func (*optionalFile) IsBool() bool { return true }

func (f *optionalFile) Decode(ctx *kong.DecodeContext) error {
	if f.given = true; ctx.Scan.Peek().IsValue() {
		f.path = ctx.Scan.Pop().String()
	}
	return nil
}

func (cmd *playCommand) run(c *console) error {
	if err := checkSaveFlags(cmd.Save, cmd.Resume.given); err != nil {
		return err
	}
	// "run play --resume uno" names a game, unless there is such a file.
	if _, err := engine.FindGame(cmd.Resume.path); err == nil && cmd.Game == "" {
		if info, err := os.Stat(cmd.Resume.path); err != nil || info.IsDir() {
			cmd.Game, cmd.Resume.path = cmd.Resume.path, ""
		}
	}
	config := play.Config{
		Game: cmd.Game, File: cmp.Or(cmd.Save, cmd.Resume.path), Resume: cmd.Resume.given,
		Stdin: c.stdin, Stdout: c.stdout, Stderr: c.stderr, Colour: c.colour() && isTerminal(c.stderr),
	}
	var err error
	if config.Rules, err = cmd.houseRules(); err != nil {
		return err
	}
	if cmd.Seed != "" || !config.Resume {
		seed, err := parseSeed(cmp.Or(cmd.Seed, randomSeed))
		if err != nil {
			return err
		}
		config.Seed = &seed
	}
	if _, err := engine.FindGame(cmd.Game); err != nil && cmd.Game != "" {
		if _, missing := os.Stat(cmd.Game); missing == nil {
			return fmt.Errorf(`%s is a file, not a game: go on with a saved game with "run play --resume FILE"`, cmd.Game)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return play.Run(ctx, config)
}
