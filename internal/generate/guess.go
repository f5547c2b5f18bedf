package generate

import (
	"fmt"
	"strconv"
	"strings"
)

// load writes the DICE command for these values.
func load(values []int) string {
	words := []string{"DICE"}
	for _, value := range values {
		words = append(words, strconv.Itoa(value))
	}
	return strings.Join(words, ":")
}

// pair returns two dice with a sum, unequal where they can be.
func (s *script) pair(sum int) []int {
	for {
		if first := s.between(max(1, sum-6), min(6, sum-1)); 2*first != sum || sum == 2 || sum == 12 {
			return []int{first, sum - first}
		}
	}
}

// guessHitting guesses n with dice that hit it on the given roll only. They are loaded for one roll more than the game has.
func (s *script) guessHitting(n, roll int) {
	var values []int
	misses := shuffled(s, []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
	for i := 1; i <= s.rule("rolls")+1; i++ {
		sum := misses[i%len(misses)]
		if i == roll {
			sum = n
		} else if sum == n {
			sum = misses[(i+5)%len(misses)]
		}
		values = append(values, s.pair(sum)...)
	}
	s.do("%s", load(values))
	s.do("GUESS:%d", n)
}

func guessCases(a *author) {
	last := a.rule("rolls")
	hitOn := func(roll int) func(*script) { return func(s *script) { s.guessHitting(s.between(3, 11), roll) } }
	a.visible("hit-on-first-roll", "The first roll equals the guess, and is the last.", hitOn(1))
	a.visible("never-a-hit", "No roll equals the guess.", hitOn(0))
	a.visible("seeded-dice", "The dice come from the generator.", func(s *script) { s.do("GUESS:%d", s.between(2, 12)) })
	a.hidden("hit-on-last-roll", "The last roll equals the guess.", hitOn(last))
	if last > 2 {
		a.hidden("hit-before-last-roll", "The last roll but one equals the guess.", hitOn(last-1))
	}
	a.hidden("hit-one-roll-too-late", "One more roll would have been a hit.", hitOn(last+1))
	a.hidden("lowest-guess", "A guess of 2.", func(s *script) { s.guessHitting(2, s.between(1, last)) })
	a.hidden("highest-guess", "A guess of 12.", func(s *script) { s.guessHitting(12, s.between(1, last)) })
	a.hidden("near-misses", "The rolls are one above and one below the guess, and one die alone equals it.", func(s *script) {
		n := s.between(3, 6)
		s.do("%s", load(append(s.pair(n-1), n, 1, 1, n)))
		s.do("GUESS:%d", n)
	})
	a.hidden("auto", "AUTO guesses 7.", func(s *script) {
		s.do("%s", load(s.pair(7)))
		s.do("AUTO")
	})
	a.hidden("loaded-dice-run-out", "Two DICE commands load three values, and the generator gives the rest.", func(s *script) {
		s.do("DICE:%d", s.between(1, 3))
		s.do("DICE:%d:%d", s.between(4, 6), s.between(1, 6))
		s.do("GUESS:%d", s.between(10, 12))
	})
	a.hidden("no-guess", "The script ends before a guess.", func(s *script) { s.do("%s", load(s.pair(s.between(2, 12)))) })
	a.randomGames(1, 1, 1, 1)
}

func randomGuess(s *script, _ int) {
	if s.oneIn(3) {
		s.loadRandomDice()
	}
	s.do("%s", pick(s, []string{"AUTO", fmt.Sprint("GUESS:", s.between(2, 12)), fmt.Sprint("GUESS:", s.between(5, 9))}))
}

func (s *script) loadRandomDice() {
	values := make([]int, s.between(1, 5))
	for i := range values {
		values[i] = s.between(1, 6)
	}
	s.do("%s", load(values))
}
