package referee

import (
	"fmt"

	"example.com/umpire/internal/referee/judge"
	"example.com/umpire/internal/referee/reader"
	"example.com/umpire/internal/spell"
)

// A Rule is one thing that the referee checks.
type Rule struct {
	ID   string `json:"rule"`
	Says string `json:"says"` // one plain sentence
}

// Rules lists the game's rules, with the house rules in force.
func (r *Referee) Rules() []Rule {
	fairDice := Rule{judge.Dice, "Each roll is of two fair, independent dice that show 1 to 6."}
	if r.rules.Game == reader.Guess {
		return []Rule{
			{judge.Rolls, fmt.Sprintf("The dice are rolled until their sum is the guess, %s at most.", spell.Count(r.rules.Rolls, "time"))},
			{judge.Winner, "The player wins if a roll comes to the guess, and otherwise the computer does."},
			fairDice,
		}
	}
	doubleOne := "Two 1s reset the roller's score to 0."
	if penalty := r.rules.Matador.Penalty; penalty != 0 {
		doubleOne = fmt.Sprintf("Two 1s cost the roller %s.", spell.Count(-penalty, "point"))
	}
	return []Rule{
		{judge.SingleOne, "A roll with one 1 scores nothing."},
		{judge.DoubleOne, doubleOne},
		{judge.Sum, "A roll without a 1 adds both dice to the roller's score."},
		{judge.RollAgain, "The chosen number on one die, with no 1, earns another roll."},
		{judge.Turn, "The player goes first, and the turn passes after each roll that earns no other."},
		{judge.InstantWin, "The chosen number on both dice wins at once."},
		{judge.Target, fmt.Sprintf("The game ends as soon as a score reaches %d.", r.rules.Matador.Target)},
		{judge.Winner, "The side that won, and no other, is announced as the winner."},
		{judge.Choice, "The computer chooses a number from 2 to 6."},
		fairDice,
	}
}
