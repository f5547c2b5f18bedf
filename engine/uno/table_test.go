package uno

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/engine/game"
	"example.com/umpire/engine/internal/javarand"
)

func startedGame(t *testing.T, seed, hand, penalty int64, decks, opponents int) *uno {
	t.Helper()
	u := Definition().New(game.Setup{
		Out: new(game.Output), Rand: javarand.New(seed),
		Rules: map[string]game.Value{"hand": {Number: hand}, "penalty": {Number: penalty}},
	}).(*uno)
	u.settings.decks, u.settings.opponents = decks, opponents
	if err := u.start(); err != nil {
		t.Fatal(err)
	}
	return u
}

func printed(u *uno) string {
	lines, _ := u.out.Contents()
	return string(lines)
}

func tally(cards []card) (counts [drawFour + 1][black + 1]int) {
	for _, c := range cards {
		counts[c.face][c.colour]++
	}
	return counts
}

func allCards(u *uno) []card {
	cards := slices.AppendSeq(slices.Collect(u.drawPile.All()), u.discards.All())
	for p := range u.seats.All() {
		cards = slices.AppendSeq(cards, p.hand.All())
	}
	return cards
}

func TestNoCardIsGainedOrLost(t *testing.T) {
	var transcripts strings.Builder
	for seed := range int64(150) {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		decks := []int{1, 1, 1, 2, 3}[random.IntN(5)]
		u := startedGame(t, seed, 2+random.Int64N(19), 1+random.Int64N(10), decks, 1+random.IntN(2))
		want := tally(newDecks(decks))
		for moves := 0; !u.over; moves++ {
			err := moveAtRandom(u, random)
			if _, refused := errors.AsType[game.Refusal](err); err != nil && !refused {
				t.Fatal(err)
			}
			if tally(allCards(u)) != want || moves > 10_000 {
				t.Fatalf("seed %d: the cards have changed, or the game does not end:\n%s", seed, printed(u))
			}
		}
		transcripts.WriteString(printed(u))
	}
	for _, line := range []string{"did not say UNO", "discards are shuffled"} {
		if !strings.Contains(transcripts.String(), line) {
			t.Errorf("no game got as far as %q", line)
		}
	}
}

func moveAtRandom(u *uno, random *rand.Rand) error {
	switch random.IntN(8) {
	case 0:
		return u.sayUno(nil)
	case 1:
		return u.pass(nil)
	case 2:
		return u.drawCard(nil)
	case 3:
		return u.auto(&game.Args{Values: []game.Value{{Number: 1}}})
	}
	hand := slices.Collect(u.human.hand.All())
	return u.playCard(&game.Args{Values: []game.Value{hand[random.IntN(len(hand))].value(), {Number: random.Int64N(4)}}})
}

// No script is known to get here: nearly every card would have to be in a hand.
func TestNoCardIsLeftToDraw(t *testing.T) {
	u := startedGame(t, 0, 7, 3, 1, 1)
	for u.drawPile.Len() > 0 {
		u.drawPile.PopFront()
	}
	u.drawPile.PushBack(card{1, red})
	u.discards.PushBack(card{2, blue})
	for u.discards.Len() > 2 {
		u.discards.PopFront()
	}
	u.out.Reset()
	u.draw(u.human, 4)
	want := "Player draws 1/Red.\nThe discards are shuffled into a new draw pile.\nPlayer draws 2/Blue.\nNo card is left to draw.\n"
	if got := printed(u); got != want || u.discards.Len() != 1 {
		t.Errorf("with %d discards left, got:\n%s", u.discards.Len(), got)
	}
}
