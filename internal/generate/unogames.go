package generate

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/umpire/internal/trace"
)

// A situation is something that takes most of a game to come about. Its pattern is
// looked for in a log of the game, where each command stands after "> " above what it printed.
type situation struct {
	name, about, pattern string
	visible              bool
}

const paused = `has one card left\.\n`

var situations = []situation{
	{"uno-forgotten", "PASS at one card left costs penalty cards.", paused + `> PASS\n`, true},
	{"uno-in-the-pause", "UNO is said after the card is played.", paused + `> UNO\n`, false},
	{"uno-beforehand", "UNO is said with two cards, so the game does not pause.", `> UNO\n.*\n> PLAY:`, false},
	{"uno-call-lapses", "A call of UNO lasts for one turn.", `> UNO\n.*\n> DRAW\n(?:[^>].*\n)*> PLAY.*\n.*\n(?:(?:[^>].*\n)*> PLAY.*\n.*\n)?.*` + paused, false},
	{"uno-then-auto", "AUTO does not repeat a call of UNO.", `> UNO\n.*\n> AUTO.*\n.* plays `, false},
	{"play-counts-as-pass", "PLAY in the pause counts as PASS first.", paused + `> PLAY:`, false},
	{"draw-counts-as-pass", "DRAW in the pause counts as PASS first.", paused + `> DRAW\n`, false},
	{"auto-counts-as-uno", "AUTO in the pause counts as UNO first.", paused + `> AUTO:`, false},
	{"hand-in-the-pause", "HAND leaves the pause in place.", paused + `> HAND\n.*\n.*\n> `, false},
	{"effect-waits-for-uno", "A card takes effect after the penalty.", `plays \+.*\n.*` + paused + `> PASS\n`, false},
	{"human-wins", "The human plays the last card.", `> PLAY.*\n.*\n.* has won!`, false},
	{"last-card-has-no-effect", "The game ends before the last card takes effect.", `plays \+.*\n.* has won!`, false},
	{"second-ai-wins", "AI 2 wins.", `AI 2 has won!`, false},
	{"reversed-twice", "A second Reverse restores the order of three players.", `(?s)^> AI:2.*is reversed.*is reversed.*\n> `, false},
	{"two-decks", "Two decks are shuffled together.", `(?s)> DECKS:2.*> PLAY:`, false},
	{"three-decks", "Three decks are shuffled together.", `(?s)> DECKS:3.*> PLAY:`, false},
}

// unoSituations cuts each situation from the random game that gets there soonest.
func unoSituations(a *author) {
	type found struct {
		script *script
		log    string
	}
	var games []found
	for _, wanted := range situations {
		pattern := regexp.MustCompile(wanted.pattern)
		var best *script
		shortest := 0
		const enough = 30
		for i := 0; i < searchLimit && (i < enough || best == nil); i++ {
			if i == len(games) {
				s := a.draft(fmt.Sprint("situation ", i), func(s *script) { randomUno(s, 200) })
				games = append(games, found{s, s.log()})
			}
			if at := pattern.FindStringIndex(games[i].log); at != nil && (best == nil || at[1] < shortest) {
				cut := *games[i].script
				cut.moves = cut.moves[:1+strings.Count(games[i].log[:at[1]], "\n> ")]
				best, shortest = &cut, at[1]
			}
		}
		a.add(wanted.name, wanted.about, wanted.visible, best)
	}
	unoReshuffles(a)
}

// unoReshuffles adds games that outlast the draw pile, with enough draws after that to show the new pile's order.
// Hardly one game in a thousand does so by itself, so the pile starts with every card that does not fit.
func unoReshuffles(a *author) {
	for _, seats := range [][]string{{player, "AI 1"}, {player, "AI 1", "AI 2"}} {
		for try := range searchLimit {
			var printed string
			s := a.draft(fmt.Sprint("reshuffle ", seats, try), func(s *script) {
				s.do("AI:%d", len(seats)-1)
				s.do("ORDER:%s", strings.Join(seats, ":"))
				s.do("STACK:%s", strings.Join(s.pileWithoutFits(len(seats)*s.rule("hand")), ":"))
				printed = s.do("AUTO")
			})
			if _, after, _ := strings.Cut(printed, "new draw pile.\n"); strings.Count(after, player+" draws ") >= 3 {
				a.add(fmt.Sprintf("reshuffle-%d-players", len(seats)), "Nothing fits for a long time, and the draw pile runs out.", false, s)
				break
			}
		}
	}
}

// pileWithoutFits returns all cards that do not fit on a 0, with that 0 after those that are dealt.
// A Skip is turned up before it, and so must come round again at the bottom of the pile.
func (s *script) pileWithoutFits(dealt int) []string {
	c := shuffled(s, colours)
	var pile []string
	for _, colour := range c[1:] {
		for face := range strings.FieldsSeq("1 2 3 4 5 6 7 8 9 Skip Reverse +2") {
			pile = append(pile, face+"/"+colour, face+"/"+colour)
		}
	}
	return slices.Insert(shuffled(s, pile), dealt, "Skip/"+c[0], "0/"+c[0])
}

func (s *script) log() string {
	t, err := trace.RecordText(s.text(), s.engineOptions())
	if err != nil {
		s.err = err
	}
	printed := strings.SplitAfter(string(t.Output), "\n")
	var b strings.Builder
	from := 0
	for _, move := range t.Moves {
		b.WriteString("> " + move.Text + "\n" + strings.Join(printed[from:move.LastLine], ""))
		from = move.LastLine
	}
	return b.String()
}

// randomUno plays like a careless human who never makes a move that is refused.
func randomUno(s *script, length int) {
	if s.oneIn(2) {
		s.do("AI:2")
	}
	if s.oneIn(3) {
		s.do("DECKS:%d", s.between(1, 3))
	}
	if s.oneIn(2) {
		s.do("PLAYER:%s", s.name())
	}
	// A game that is over at the deal takes no move; the end of the script starts it.
	if s.try("START"); s.over() || s.oneIn(3) {
		s.moves = append(s.moves, "START")
	}
	for len(s.moves) < length && !s.over() {
		hand, _ := s.fittingCards()
		if len(hand) > 4 && !s.oneIn(4) {
			s.do("AUTO:%d", s.between(1, len(hand)-3))
			continue
		}
		if s.oneIn(8) {
			s.do("HAND")
		}
		if len(hand) == 2 && s.oneIn(3) {
			s.do("UNO")
		}
		if s.oneIn(8) {
			s.do("AUTO:1")
		} else {
			s.takeTurn()
		}
	}
}

// takeTurn plays or draws, and then ends the pause at one card in one of the ways that there are.
func (s *script) takeTurn() {
	_, fitting := s.fittingCards()
	if len(fitting) == 0 {
		s.do("DRAW")
		return
	}
	card := pick(s, fitting)
	if colourOf(card) == "Black" {
		card += ":" + pick(s, colours)
	}
	if !strings.HasSuffix(s.do("PLAY:%s", card), "has one card left.\n") {
		return
	}
	if s.oneIn(5) {
		s.do("HAND")
	}
	if s.oneIn(2) {
		s.do("%s", pick(s, []string{"UNO", "AUTO:1", "PASS"}))
	} else if s.do("PASS"); !s.over() && !s.oneIn(4) {
		// The next move implies the PASS, which was needed only to see what that move can be.
		s.moves = s.moves[:len(s.moves)-1]
		s.takeTurn()
	}
}

func (s *script) fittingCards() (hand, fitting []string) {
	_, rest, _ := strings.Cut(s.try("HAND"), "'s hand: ")
	held, shown, _ := strings.Cut(rest, "\nTop card: ")
	top := strings.Fields(shown)
	if len(top) == 0 {
		return nil, nil
	}
	colour := colourOf(top[0])
	if len(top) > 1 {
		colour = strings.Trim(top[1], "()")
	}
	hand = strings.Split(held, ", ")
	return hand, slices.DeleteFunc(slices.Clone(hand), func(card string) bool { return !fits(card, top[0], colour) })
}
