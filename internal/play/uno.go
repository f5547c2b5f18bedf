package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/umpire/engine/uno"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
	"example.com/umpire/lang"
)

const unoHelp = `Play a card that has the top card's colour or face, or a Black one.
  3                 play the third card of your hand
  red 5, 5/Red      play that card; "play" may come first
  wild blue         play a Black card and pick a colour
  draw              draw a card, if none fits
  uno               call UNO, just before or after your second-last card
  hand              show your hand
  auto 1, auto      have one turn, or all the rest, played for you
` + scriptsWorkToo

// playUno asks the next question of a game of Uno. What it asks follows from the game alone, so a resumed game needs nothing more.
func (s *sitting) playUno(ctx context.Context) error {
	view, started := uno.Look(s.saved.Session.Game())
	if !started {
		return s.setUpUno(ctx)
	}
	if !view.Paused || !s.tableShown {
		s.tableShown = true
		s.showTable(view)
	}
	for {
		if err := s.askMove(ctx, view); err != nil {
			return err
		}
		// After a move that left the table as it was, such as a refused one, the same question comes at once.
		now, goesOn := uno.Look(s.saved.Session.Game())
		if !goesOn || !reflect.DeepEqual(now, view) {
			return nil
		}
	}
}

func (s *sitting) setUpUno(ctx context.Context) error {
	switch {
	case !s.ran["PLAYER"]:
		return s.ask(ctx, question{prompt: "Your name [Player]", help: "Type your name, or press Enter to be Player.", anyText: true, answer: s.setName})
	case !s.ran["DECKS"]:
		return s.askCount(ctx, "DECKS", "Number of decks")
	case !s.ran["AI"]:
		return s.askCount(ctx, "AI", "Number of AI players")
	}
	s.sayf("")
	return s.run("START")
}

func (s *sitting) setName(line string) error {
	if commands, _ := script(line).Parse(); len(commands) == 1 && strings.HasPrefix(strings.ToUpper(line), "PLAYER:") {
		return s.run(line)
	}
	// The lexer would take curly quotes for the end of the field.
	straight := strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‟", `"`).Replace(line)
	return s.run("PLAYER:" + lang.Quote(cmp.Or(straight, "Player")))
}

func (s *sitting) askCount(ctx context.Context, verb, what string) error {
	values := s.verb(verb).Fields[0].Values
	return s.ask(ctx, question{
		prompt: fmt.Sprintf("%s (%s) [1]", what, values),
		help:   fmt.Sprintf("Type a number from %s, or press Enter for 1.", values),
		answer: func(line string) error {
			// Any other command could start the game before it is set up.
			if name, number, ok := strings.Cut(line, ":"); ok && strings.EqualFold(name, verb) {
				line = number
			}
			return s.runNumber(verb, cmp.Or(line, "1"))
		},
	})
}

func (s *sitting) askMove(ctx context.Context, view uno.View) error {
	q := question{prompt: "Your move", help: unoHelp, answers: []string{"auto", "draw", "hand", "uno"}}
	if view.Paused {
		// To ask "do you say UNO?" would be to remind the player.
		q.prompt = "Press Enter to end your turn"
	}
	for _, held := range view.Hand {
		if !slices.Contains(q.answers, held.Card) {
			face, colour, _ := strings.Cut(strings.ToLower(held.Card), "/")
			q.answers = append(q.answers, held.Card)
			q.others = append(q.others, "play "+held.Card, colour+" "+face)
		}
	}
	q.answer = func(line string) error { return s.move(ctx, view, line) }
	return s.ask(ctx, q)
}

func (s *sitting) move(ctx context.Context, view uno.View, line string) error {
	word := strings.ToLower(strings.TrimRight(line, "!. "))
	switch {
	case line == "" && view.Paused:
		return s.run("PASS")
	case line == "":
		return badAnswer(`Type a card, its number in your hand, "draw" or "help".`)
	case strings.Contains(word, ":") && !strings.HasPrefix(word, "play:"):
		return s.runTyped(line)
	case word == "d", word == "draw", word == "draw a card", word == "draw card":
		return s.run("DRAW")
	case word == "uno", word == "say uno", word == "call uno":
		return s.run("UNO")
	case word == "hand", word == "show", word == "show hand":
		err := s.run("HAND")
		if err == nil {
			s.showHand(view)
		}
		return err
	}
	wanted, err := readPlay(word, s.verb("PLAY"), view.Hand)
	switch {
	case err == nil:
		return s.playCard(ctx, view, wanted)
	case !errors.Is(err, errNoCard):
		return err
	case s.isCommand(line) && !startsWithPlay(word):
		return s.runTyped(line)
	}
	return s.explainNoCard(line)
}

// startsWithPlay tells "play pink 5" from the script form and from other verbs.
func startsWithPlay(word string) bool {
	return !strings.Contains(word, ":") && (word == "play" || strings.HasPrefix(word, "play "))
}

func (s *sitting) explainNoCard(line string) error {
	advice := spell.Suggest(line, []string{"draw", "hand", "help", "quit", "auto"})
	if advice == "" {
		advice = `: type a card, as in "red 5", its number in your hand, "draw" or "help".`
	}
	return badAnswer(printable.Quote(line) + " is not a move" + advice)
}

func (s *sitting) playCard(ctx context.Context, view uno.View, wanted cardPlay) error {
	if wanted.colour == "" && isBlack(wanted.card) {
		colours := s.verb("PLAY").Fields[1].Words
		isHeld := slices.ContainsFunc(view.Hand, func(held uno.HeldCard) bool { return held.Card == wanted.card })
		if !isHeld && !view.Paused {
			wanted.colour = colours[0] // any will do for the game to refuse the card
		} else if err := s.askColour(ctx, colours, &wanted); err != nil || wanted.colour == "" {
			return err
		}
	}
	if wanted.unoBefore {
		if err := s.run("UNO"); err != nil || s.refused || s.saved.Over() {
			return err
		}
	}
	err := s.run(strings.TrimSuffix("PLAY:"+wanted.card+":"+wanted.colour, ":"))
	if now, _ := uno.Look(s.saved.Session.Game()); err == nil && wanted.unoAfter && !s.refused && now.Paused {
		return s.run("UNO")
	}
	return err
}

// askColour leaves the colour empty if the player takes the card back.
func (s *sitting) askColour(ctx context.Context, colours []string, wanted *cardPlay) error {
	return s.ask(ctx, question{
		prompt:  "Pick a colour (" + spell.Or(colours) + ")",
		help:    `Type a colour or its first letter, or "back" to keep the card.`,
		answers: colours,
		answer: func(line string) error {
			if strings.EqualFold(line, "back") {
				return nil
			}
			if wanted.colour = colourOf(strings.ToLower(line), colours); wanted.colour == "" {
				return badAnswer("The colour must be " + spell.Or(colours) + `, or "back" to keep the card.`)
			}
			return nil
		},
	})
}
