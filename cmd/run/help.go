package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/internal/help"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

func init() {
	subcommands = append(subcommands, subcommand{"help", "List a game's commands, house rules and known mistakes.", func() command { return &helpCommand{} }})
}

type helpCommand struct {
	Topic string `arg:"" optional:"" help:"A game or a subcommand."`
}

func (cmd *helpCommand) run(c *console) error {
	if cmd.Topic == "" {
		fmt.Fprint(c.stdout, shortUsage())
		return nil
	}
	var topics []string
	for _, definition := range engine.Games() {
		if strings.EqualFold(cmd.Topic, definition.Name) {
			help.Game(c.stdout, definition)
			return nil
		}
		topics = append(topics, definition.Name)
	}
	games := spell.Or(topics)
	for _, sub := range subcommands {
		if cmd.Topic == sub.name {
			return dispatch(c, []string{sub.name, "--help"})
		}
		topics = append(topics, sub.name)
	}
	return fmt.Errorf("there is help on %s and on each subcommand, but not on %s%s", games, printable.Quote(cmd.Topic), spell.Suggest(cmd.Topic, topics))
}

const tagline = "Umpire runs game scripts, and judges output and programs by the games' rules."

// overview is the description in "run --help".
func overview() string { return tagline + "\n\n" + subcommandList() }

func subcommandList() string {
	var b strings.Builder
	b.WriteString("Subcommands:\n")
	for _, sub := range slices.SortedFunc(slices.Values(subcommands), func(a, b subcommand) int { return cmp.Compare(a.name, b.name) }) {
		fmt.Fprintf(&b, "  run %-8s %s\n", sub.name, sub.summary)
	}
	return b.String()
}

func shortUsage() string {
	var b strings.Builder
	b.WriteString(tagline + `

Usage: run [flags] FILE…
       echo 'CREATE_WARRIOR:Thorin:100:5:15,STATUS:Thorin' | run

` + subcommandList() + "\nGames:\n")
	for _, definition := range engine.Games() {
		fmt.Fprintf(&b, "  %-12s %s\n", definition.Name, definition.Summary)
	}
	return b.String() + "\n\"run --help\" lists the flags, and \"run help GAME\" a game's commands.\n"
}
