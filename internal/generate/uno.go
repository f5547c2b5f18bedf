package generate

import (
	"fmt"
	"slices"
	"strings"
)

var colours = []string{"Red", "Blue", "Green", "Yellow"}

// A deal is the start of a game of Uno with fixed seats, in which the human moves first.
type deal struct {
	opponents  int
	hand       []string // the human's first cards; the rest do not fit on the top card
	firstAI    []string // likewise for AI 1
	turnedUp   []string // ends in the top card
	thenDrawn  []string
	humanNamed bool
}

// deal stacks the pile. It writes nothing and returns false if the hands are too small for the cards asked for.
func (s *script) deal(d deal) bool {
	size := s.rule("hand")
	if max(len(d.hand), len(d.firstAI)) > size {
		return false
	}
	seats := []string{player, "AI 1", "AI 2"}[:d.opponents+1]
	if d.humanNamed {
		seats[0] = s.name()
		s.do("PLAYER:%s", seats[0])
	}
	// One deck has too few cards that fit on nothing for the largest hands.
	decks := 1 + (size*len(seats)+12)/48
	if decks > 1 {
		s.do("DECKS:%d", decks)
	}
	if d.opponents > 1 {
		s.do("AI:%d", d.opponents)
	}
	spare := s.spareCards(decks, d.turnedUp[len(d.turnedUp)-1], slices.Concat(d.hand, d.firstAI, d.thenDrawn))
	var stack []string
	for i := range size {
		for _, given := range [][]string{d.hand, d.firstAI, nil}[:len(seats)] {
			if i < len(given) {
				stack = append(stack, given[i])
			} else {
				stack, spare = append(stack, spare[0]), spare[1:]
			}
		}
	}
	s.do("ORDER:%s", strings.Join(seats, ":"))
	s.do("STACK:%s", strings.Join(slices.Concat(stack, d.turnedUp, d.thenDrawn, spare[:min(len(spare), 6)]), ":"))
	return true
}

// spareCards returns the number cards that do not fit on a top card, without those that are taken.
func (s *script) spareCards(decks int, top string, taken []string) []string {
	var cards []string
	for _, colour := range colours {
		for face := 1; face <= 9; face++ {
			if card := fmt.Sprintf("%d/%s", face, colour); !fits(card, top, colourOf(top)) && !slices.Contains(taken, card) {
				cards = append(cards, slices.Repeat([]string{card}, 2*decks)...)
			}
		}
	}
	return shuffled(s, cards)
}

func colourOf(card string) string { return card[strings.IndexByte(card, '/')+1:] }

func faceOf(card string) string { return card[:strings.IndexByte(card, '/')] }

func fits(card, top, colour string) bool {
	return colourOf(card) == "Black" || colourOf(card) == colour || faceOf(card) == faceOf(top)
}

// play plays a card, and says UNO if that is due.
func (s *script) play(card string) {
	if !s.over() && strings.HasSuffix(s.do("PLAY:%s", card), "has one card left.\n") {
		s.do("UNO")
	}
}

func (s *script) showHand() {
	if !s.over() {
		s.do("HAND")
	}
}

// stacked adds a case that is written in terms of a shuffled list of the colours, and a top card of the first.
func (a *author) stacked(name, about string, visible bool, write func(s *script, c []string, top string)) {
	a.add(name, about, visible, a.draft(name, func(s *script) {
		c := shuffled(s, colours)
		write(s, c, fmt.Sprintf("%d/%s", s.between(1, 9), c[0]))
	}))
}

func unoCases(a *author) {
	a.stacked("colour-and-draw", "A card of the top card's colour is played, after a draw.", true, func(s *script, c []string, top string) {
		s.deal(deal{opponents: 1, turnedUp: []string{top}, thenDrawn: []string{"0/" + c[0]}, humanNamed: true})
		s.do("HAND")
		s.do("DRAW")
		s.play("0/" + c[0])
	})
	a.visible("seeded-deal", "The cards, the seats and the starter come from the generator.", func(s *script) {
		s.do("AI:2")
		s.do("START")
		s.showHand()
	})
	a.visible("whole-game", "AUTO plays to the end.", func(s *script) { s.do("AUTO") })
	unoEffects(a)
	unoChoices(a)
	unoRefusals(a)
	unoSituations(a)
	a.randomGames(15, 40, 200, 200)
}

func unoEffects(a *author) {
	for opponents, players := range []string{1: "two-players", 2: "three-players"} {
		for _, card := range []struct{ name, face string }{{"skip", "Skip"}, {"reverse", "Reverse"}, {"plus-two", "+2"}, {"wild", "Wild"}, {"plus-four", "+4"}} {
			if opponents == 0 {
				continue
			}
			visible := opponents == 2 && card.face == "Reverse" || opponents == 1 && card.face == "+4"
			a.stacked(card.name+"-"+players, "The human plays a "+card.face+".", visible, func(s *script, c []string, top string) {
				held, pick := card.face+"/"+c[0], ""
				if card.face == "Wild" || card.face == "+4" {
					held, pick = card.face+"/Black", ":"+c[1]
				}
				s.deal(deal{opponents: opponents, hand: []string{held}, turnedUp: []string{top}})
				s.play(held + pick)
				s.showHand()
			})
		}
	}
	a.stacked("ai-makes-human-draw", "The human draws for a +2 and a +4, and is skipped.", false, func(s *script, c []string, top string) {
		s.deal(deal{opponents: 1, firstAI: []string{"+4/Black", "+2/" + c[0]}, turnedUp: []string{top}})
		s.do("DRAW")
		s.showHand()
	})
	a.stacked("first-card-is-a-number", "Cards are turned up until a number comes.", false, func(s *script, c []string, top string) {
		others := shuffled(s, []string{"Skip/" + c[1], "Reverse/" + c[2], "+2/" + c[3], "Wild/Black", "+4/Black"})
		s.deal(deal{opponents: 1, turnedUp: append(others, top)})
		s.do("START")
	})
	a.stacked("first-card-is-zero", "A 0 is a number card.", false, func(s *script, c []string, _ string) {
		s.deal(deal{opponents: 1, turnedUp: []string{"0/" + c[0]}})
	})
	a.stacked("first-card-is-nine", "A 9 is a number card.", false, func(s *script, c []string, _ string) {
		s.deal(deal{opponents: 2, turnedUp: []string{"9/" + c[0]}})
	})
}

func unoChoices(a *author) {
	a.stacked("same-number", "A card fits on the same number in another colour.", false, func(s *script, c []string, top string) {
		card := faceOf(top) + "/" + c[1]
		s.deal(deal{opponents: 1, hand: []string{card}, turnedUp: []string{top}})
		s.play(card)
	})
	for _, card := range []struct{ name, face string }{{"skip", "Skip"}, {"reverse", "Reverse"}, {"plus-two", "+2"}} {
		a.stacked(card.name+"-on-"+card.name, "A "+card.face+" fits on one of another colour.", false, func(s *script, c []string, top string) {
			hand := []string{card.face + "/" + c[0], card.face + "/" + c[1]}
			s.deal(deal{opponents: 1, hand: hand, turnedUp: []string{top}})
			s.play(hand[0])
			s.play(hand[1])
		})
	}
	a.stacked("first-copy-is-played", "Of two equal cards, the first leaves the hand.", false, func(s *script, c []string, top string) {
		if card := "Skip/" + c[0]; s.deal(deal{opponents: 1, hand: []string{card, "0/" + c[1], card}, turnedUp: []string{top}}) {
			s.play(card)
			s.showHand()
		}
	})
	a.stacked("ai-keeps-black-cards", "An AI plays a coloured card before a Black one.", false, func(s *script, c []string, top string) {
		s.deal(deal{opponents: 1, firstAI: []string{"Wild/Black", "0/" + c[0]}, turnedUp: []string{top}})
		s.do("DRAW")
	})
	a.stacked("ai-plays-first-black-card", "Of two Black cards, an AI plays the first.", false, func(s *script, _ []string, top string) {
		s.deal(deal{opponents: 1, firstAI: []string{"Wild/Black", "+4/Black"}, turnedUp: []string{top}})
		s.do("DRAW")
	})
}

func unoRefusals(a *author) {
	a.stacked("refused-moves", "Moves that the rules refuse print one line, and the turn goes on.", true, func(s *script, c []string, top string) {
		s.deal(deal{opponents: 1, hand: []string{"0/" + c[0], "Skip/" + c[1]}, turnedUp: []string{top}})
		s.refused("DRAW")
		s.refused("PLAY:Skip/%s", c[1])
		for _, colour := range []string{c[0], c[2]} {
			// A larger hand may hold one of these.
			if card := "Skip/" + colour; !strings.Contains(s.try("HAND"), card) {
				s.refused("PLAY:%s", card)
			}
		}
		s.refused("PASS")
		if a.rule("hand") == 2 {
			s.do("UNO")
		}
		s.refused("UNO")
		s.play("0/" + c[0])
	})
	a.stacked("refused-on-black", "Only the picked colour fits on a Black card, and a Black card in the hand forbids a draw.", false, func(s *script, c []string, top string) {
		s.deal(deal{opponents: 1, hand: []string{"+4/Black", "Skip/" + c[1]}, turnedUp: []string{top}})
		s.refused("DRAW")
		s.play("+4/Black:" + c[2])
		s.refused("PLAY:Skip/%s", c[1])
	})
}
