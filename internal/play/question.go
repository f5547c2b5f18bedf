package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/umpire/engine/game"
	"example.com/umpire/internal/help"
	"example.com/umpire/internal/printable"
	"example.com/umpire/lang"
)

// A question is asked until it gets an answer that it can use.
type question struct {
	prompt  string
	help    string   // if empty, help is the list of the game's commands
	answers []string // whole answers, for Tab
	others  []string // other spellings, which Tab tries if no answer fits
	anyText bool     // the answer is a name, so "q" and "h" are not short for anything
	answer  func(line string) error
}

const scriptsWorkToo = `Script commands work too: "run help GAME" lists them.`

// A badAnswer is the one-line reason why a question is asked again.
type badAnswer string

func (b badAnswer) Error() string { return string(b) }

func (s *sitting) ask(ctx context.Context, q question) error {
	for {
		line, err := s.input.readLine(ctx, q.prompt+"> ", func(typed string) []string { return s.completions(q, typed) })
		if errors.Is(err, io.EOF) {
			return errLeave
		} else if err != nil {
			return err
		}
		line = strings.TrimSpace(line)
		switch word := strings.ToLower(line); {
		case word == "quit", !q.anyText && (word == "q" || word == "exit"):
			return errLeave
		case word == "help", word == "?", !q.anyText && word == "h":
			s.showHelp(q)
			continue
		case !utf8.ValidString(line):
			err = badAnswer("That is not UTF-8 text: set the terminal, or the file of answers, to UTF-8.")
		default:
			err = q.answer(line)
		}
		reason, isBad := errors.AsType[badAnswer](err)
		if !isBad {
			return err
		}
		s.sayf("%s", printable.Line(string(reason)))
	}
}

func (s *sitting) showHelp(q question) {
	if q.help == "" {
		help.Verbs(s.Stderr, s.saved.Session.Definition().Verbs)
		s.sayf("Spaces can stand for the colons, if no name holds one: attack Thorin Gandalf")
	} else {
		s.sayf("%s", q.help)
	}
	s.sayf(`"quit", Ctrl-C or Ctrl-D stops for now; the game is saved.`)
}

// askNumber returns the turn of a game whose one move is a verb and a number.
func (s *sitting) askNumber(verb, prompt string) func(context.Context) error {
	field := s.verb(verb).Fields[0]
	return func(ctx context.Context) error {
		s.sayf("")
		return s.ask(ctx, question{
			prompt:  fmt.Sprintf("%s (%s)", prompt, field.Values),
			help:    fmt.Sprintf("Type a number from %s, or \"auto\" to have the rest played for you.\n%s", field.Values, scriptsWorkToo),
			answers: []string{"auto"},
			answer: func(line string) error {
				if s.isCommand(line) {
					return s.runTyped(line)
				}
				return s.runNumber(verb, line)
			},
		})
	}
}

// runNumber runs a verb with the number on the line.
func (s *sitting) runNumber(verb, line string) error {
	field := s.verb(verb).Fields[0]
	if line == "" {
		return badAnswer("Type a number from " + field.Values + ".")
	}
	value, err := field.Parse(line)
	if err != nil {
		return badAnswer("The answer " + err.Error() + ".")
	}
	return s.run(verb + ":" + value.Text)
}

// askCommand is the turn of a game that has no questions of its own.
func (s *sitting) askCommand(ctx context.Context) error {
	definition := s.saved.Session.Definition()
	var verbs []string
	for _, verb := range definition.Verbs {
		verbs = append(verbs, verb.Name)
	}
	return s.ask(ctx, question{prompt: definition.Name, answers: verbs, answer: func(line string) error {
		if line == "" || line[0] == '#' {
			return nil
		}
		return s.runTyped(line)
	}})
}

// verb finds one of the game's verbs in any letter case, or returns nil.
func (s *sitting) verb(name string) *game.Verb {
	verbs := s.saved.Session.Definition().Verbs
	if i := slices.IndexFunc(verbs, func(verb game.Verb) bool { return strings.EqualFold(verb.Name, name) }); i >= 0 {
		return &verbs[i]
	}
	return nil
}

// isCommand reports whether the line is in the script form, or starts with a verb.
func (s *sitting) isCommand(line string) bool {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	return strings.Contains(line, ":") || len(words) > 0 && s.verb(words[0]) != nil
}

// runTyped runs script commands, or one command written with spaces: "create warrior Thorin 100 5 15".
func (s *sitting) runTyped(line string) error {
	words := strings.Fields(line)
	if strings.ContainsAny(line, `:,;"#`) || len(words) < 2 {
		return s.run(line)
	}
	if joined := words[0] + "_" + words[1]; s.verb(joined) != nil {
		words = append([]string{joined}, words[2:]...)
	}
	if verb := s.verb(words[0]); verb != nil && len(verb.Fields) == 1 && verb.Fields[0].IsName {
		return s.run(words[0] + ":" + strings.Join(words[1:], " "))
	}
	return s.run(strings.Join(words, ":"))
}

// run runs script text, and shows what it printed once that is on disk. A fault of the text is a badAnswer.
func (s *sitting) run(text string) error {
	err := s.execute(text)
	if failure := cmp.Or(s.saved.Sync(), s.transcript.Flush()); failure != nil {
		return failure
	}
	if fault, ok := errors.AsType[*lang.Error](err); ok && fault.Position.File == typedAtPrompt {
		return badAnswer(fault.Message)
	}
	return err
}

func (s *sitting) execute(text string) error {
	commands, err := script(text).Parse()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(commands, holdsSetting) {
		return badAnswer("The game, its seed and its rules are settled: choose them when you start, with --seed and --rule.")
	}
	for _, command := range commands {
		if err := s.saved.Session.Execute(command); err != nil {
			return err
		}
	}
	return nil
}

func holdsSetting(command *lang.Command) bool {
	if command.Block != nil {
		return slices.ContainsFunc(command.Block.Body, holdsSetting)
	}
	return slices.Contains([]string{"GAME", "SEED", "RULE"}, strings.ToUpper(command.Verb.Text))
}

const typedAtPrompt = "<prompt>"

func script(text string) lang.Script {
	return lang.Script{Name: typedAtPrompt, Source: strings.NewReader(text)}
}
