package dialogue

// A guess is one way to tell a program something.
type guess struct {
	way      string // the same whenever it is told in this way, such as "card from 1"
	text     string // what is typed
	isStated bool   // the program itself says to type that
}

// lessons count, for each way, how much more often it has worked than failed. They last from game to game.
type lessons map[string]int

// best returns the first of the guesses that have done best.
func (l lessons) best(guesses []guess) guess {
	best := guesses[0]
	for _, g := range guesses {
		if l[g.way] > l[best.way] {
			best = g
		}
	}
	return best
}

// isProven asks for two successes, since counting cards from the wrong end can be lucky once.
func (l lessons) isProven(g guess) bool { return l[g.way] >= 2 }

// learn returns whether the guess was a mistake of ours. What goes wrong with a proven way is the program's own doing.
func (l lessons) learn(g guess, worked bool) (wasMistake bool) {
	switch {
	case l.isProven(g):
		return false
	case worked:
		l[g.way]++
	default:
		l[g.way] = min(l[g.way], 0) - 1
	}
	return !worked
}

// plainGuesses has a way for each text. Only the first may be stated.
func plainGuesses(topic string, isStated bool, texts ...string) (guesses []guess) {
	for i, text := range texts {
		guesses = append(guesses, guess{topic + " " + text, text, isStated && i == 0})
	}
	return guesses
}
