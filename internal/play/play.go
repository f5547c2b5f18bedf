// Package play is the prompt of "run play". It turns what a person types into
// script commands, and leaves every rule to the engine.
package play

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"unicode"

	"example.com/umpire/engine"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/save"
)

// Config says which game to play, and where.
type Config struct {
	Game   string // may be empty with Resume
	Seed   *int64 // needed for a new game
	Rules  map[string]string
	File   string // empty means a new file in [save.Folder], or with Resume the latest there
	Resume bool

	Stdin  io.Reader
	Stdout io.Writer // the transcript
	Stderr io.Writer // questions, the table and messages
	Colour bool
}

// errLeave ends the sitting at the player's wish.
var errLeave = errors.New("the player has left")

// A sitting is one run of the prompt, on a new game or a resumed one.
type sitting struct {
	Config
	saved      *save.Game
	input      input
	transcript *bufio.Writer

	ran     map[string]bool // the verbs that have run, those of earlier sittings included
	names   map[string]bool // for completion
	printed []byte          // by the latest command that printed anything
	refused bool            // the latest move was refused

	tableShown bool // in this sitting
}

// Run plays until the game is over, the player leaves, or ctx is done.
func Run(ctx context.Context, config Config) error {
	s := &sitting{Config: config, ran: map[string]bool{}, names: map[string]bool{}}
	options := engine.Options{OnStep: func(step *engine.Step) error {
		s.note(step)
		_, err := s.transcript.Write(step.Output)
		if step.Kind == engine.Closing {
			return err
		}
		return cmp.Or(err, ctx.Err())
	}}
	s.transcript = bufio.NewWriter(io.Discard) // until there is a file to sync
	open := s.create
	if s.Resume {
		open = s.resume
	}
	if err := open(options); err != nil {
		return err
	}
	defer s.saved.Close()
	s.transcript.Reset(s.saved.SyncBefore(s.Stdout))
	s.input = newInput(s.Stdin, s.Stderr)
	s.greet()
	if err := s.play(ctx); err != nil && !errors.Is(err, errLeave) && !errors.Is(err, context.Canceled) {
		return err
	}
	return s.leave()
}

func (s *sitting) create(options engine.Options) error {
	if s.Game == "" {
		return errors.New(`name a game, as in "run play uno": guess, matador, uno or battle`)
	}
	definition, err := engine.FindGame(s.Game)
	if err != nil {
		return err
	}
	rules, err := engine.HouseRules(definition, s.Rules)
	if err != nil {
		return fmt.Errorf("--rule: %w", err)
	}
	settings := fmt.Sprintf("GAME:%s,SEED:%d", definition.Name, *s.Seed)
	for name, value := range rules {
		settings += ",RULE:" + name + ":" + value.Text
	}
	if s.File == "" {
		s.saved, err = save.CreateInFolder(definition.Name, options)
	} else {
		s.saved, err = save.Create(s.File, options)
	}
	if err != nil {
		return err
	}
	if err = s.saved.Session.Run(script(settings)); err == nil {
		err = s.saved.Suspend()
	}
	if err != nil {
		s.saved.Discard()
	}
	return err
}

func (s *sitting) resume(options engine.Options) (err error) {
	if s.Game != "" {
		definition, err := engine.FindGame(s.Game)
		if err != nil {
			return err
		}
		s.Game = definition.Name
	}
	if s.File == "" {
		if s.File, err = save.Latest(s.Game, func(damage error) { s.sayf("Passed over: %v", damage) }); err != nil {
			return err
		}
	}
	options.Game, options.Seed, options.Rules = s.Game, s.Seed, s.Rules
	if s.saved, err = save.Resume(s.File, options, s.note); err != nil {
		return err
	}
	if held := s.saved.Session.Definition(); s.Game != "" && held.Name != s.Game {
		s.saved.Close()
		return fmt.Errorf("%s holds a game of %s, not of %s: go on with it with: %s", s.File, held.Name, s.Game, resumeCommand(s.File))
	}
	return nil
}

func (s *sitting) note(step *engine.Step) {
	if step.Kind != engine.Move {
		return
	}
	s.ran[step.Verb.Name], s.refused = true, step.Refusal != ""
	if len(step.Output) > 0 {
		s.printed = append(s.printed[:0], step.Output...)
	}
	if fields := step.Verb.Fields; len(fields) > 0 && fields[0].IsName && !s.names[step.Values[0].Text] {
		s.names[strings.Clone(step.Values[0].Text)] = true
	}
}

func (s *sitting) greet() {
	definition := s.saved.Session.Definition()
	if notice := s.saved.Notice(); notice != "" {
		s.sayf("%s", notice)
	}
	s.sayf("%s: %s.", definition.Title, definition.Summary)
	if definition.Seeded {
		s.sayf("seed: %d", s.saved.Session.Seed())
	}
	rules, _ := s.saved.Session.Rules() // a bad rule fails the first move
	for _, rule := range definition.Rules {
		if value := rules[rule.Field.Name].Text; value != rule.Default {
			s.sayf("House rule: %s=%s (%s)", rule.Field.Name, value, rule.Summary)
		}
	}
	if !s.saved.Over() {
		s.sayf("Every move is saved in %s", s.saved.Path)
		s.sayf(`Type "help" for help, or "quit" to stop for now.`)
	}
	if len(s.printed) > 0 {
		const shown = 12
		lines := strings.Split(strings.TrimSuffix(string(s.printed), "\n"), "\n")
		s.sayf("\nWhere the game stopped:\n  %s", strings.Join(lines[max(0, len(lines)-shown):], "\n  "))
	}
}

func (s *sitting) play(ctx context.Context) error {
	next := s.askCommand
	switch s.saved.Session.Definition().Name {
	case "guess":
		next = s.askNumber("GUESS", "Guess the sum of the two dice")
	case "matador":
		next = s.askNumber("CHOOSE", "Choose your number")
	case "uno":
		next = s.playUno
	}
	for !s.saved.Over() {
		if err := next(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *sitting) leave() error {
	// A battle never ends, so its summary comes whenever the player leaves. It is not saved.
	if s.saved.Session.Definition().Name == "battle" && len(s.ran) > 0 {
		if err := s.saved.Session.Close(); err != nil {
			return err
		}
	}
	if err := cmp.Or(s.saved.Suspend(), s.transcript.Flush()); err != nil {
		return err
	}
	if s.saved.Over() {
		s.sayf("\nThe game is over. To see all of it again:\n  run %s", shellWord(s.saved.Path))
	} else {
		s.sayf("The game is saved. To go on:\n  %s", resumeCommand(s.saved.Path))
	}
	return nil
}

func (s *sitting) sayf(format string, args ...any) {
	fmt.Fprintln(s.Stderr, printable.Text(fmt.Sprintf(format, args...)))
}

func resumeCommand(path string) string { return "run play --resume " + shellWord(path) }

// shellWord quotes a path, if need be, for pasting into the system's shell.
func shellWord(path string) string {
	needsQuotes := strings.ContainsFunc(path, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("/._-:", r) && r != os.PathSeparator
	})
	switch {
	case !needsQuotes:
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
