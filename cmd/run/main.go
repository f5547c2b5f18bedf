// Command run is Umpire: it runs game scripts, and judges transcripts and programs by the games' rules.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/umpire/engine"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

// A command is a struct of kong flags and arguments.
type command interface {
	run(c *console) error
}

// A subcommand is added to the list by its own file. Only the chosen one is
// built, so that none slows the start of another.
type subcommand struct {
	name    string
	summary string
	new     func() command
}

var subcommands []subcommand

// An exitStatus is returned by a command that has already said why.
type exitStatus int

const (
	exitWrong  exitStatus = 1 // the thing judged is wrong
	exitFault  exitStatus = 2 // bad usage, bad input or a fault of the judge
	exitReview exitStatus = 3 // nothing wrong was found, but a person must look
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	c := newConsole()
	err := dispatch(c, os.Args[1:])
	if c.stdout.err != nil {
		err = c.stdout.err
	}
	var status exitStatus
	if isClosedPipe(err) {
		status = exitFault // the reader has all that it wants, as in "run big.txt | head -1"
	} else if err != nil && !errors.As(err, &status) {
		fmt.Fprintf(c.stderr, "run: %s\n", printable.Text(err.Error()))
		status = exitFault
	}
	os.Exit(int(status))
}

func dispatch(c *console, args []string) error {
	for _, sub := range subcommands {
		if len(args) > 0 && args[0] == sub.name {
			return parseAndRun(c, "run "+sub.name, sub.summary, sub.new(), args[1:])
		}
	}
	if len(args) > 0 {
		if err := checkNotMistyped(args[0]); err != nil {
			return err
		}
	}
	return parseAndRun(c, "run", overview(), &scriptsCommand{}, args)
}

// checkNotMistyped catches a first word that is no file, but nearly a subcommand or a game.
func checkNotMistyped(word string) error {
	if strings.ContainsAny(word, `.-/\`) {
		return nil
	}
	if _, err := os.Lstat(word); err == nil {
		return nil
	}
	if definition, err := engine.FindGame(word); err == nil {
		return fmt.Errorf(`%s: no such file; to play that game, type "run play %s"`, word, definition.Name)
	}
	var names []string
	for _, sub := range subcommands {
		names = append(names, sub.name)
	}
	if suggestion := spell.Suggest(word, names); suggestion != "" {
		return fmt.Errorf("%s: no such file or subcommand%s", word, suggestion)
	}
	return nil
}

func parseAndRun(c *console, name, description string, cmd command, args []string) error {
	parser := kong.Must(cmd, kong.Name(name), kong.Description(description),
		kong.Writers(c.stdout, c.stderr), kong.WithHyphenPrefixedParameters(true))
	if _, err := parser.Parse(args); err != nil {
		return fmt.Errorf("%w (see %s --help)", err, name)
	}
	return cmd.run(c)
}
