package fairness

import (
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"example.com/umpire/engine/dice"
)

type thrower func(*rand.Rand) (a, b int)

func fair(r *rand.Rand) (a, b int) { return 1 + r.IntN(6), 1 + r.IntN(6) }

// guess plays a game that stops at a hit, and shows only totals.
func guess(r *rand.Rand, throw thrower) (run []Roll) {
	want, other := fair(r)
	for len(run) < 3 && (len(run) == 0 || run[len(run)-1].Sum != want+other) {
		a, b := throw(r)
		run = append(run, Roll{Sum: a + b})
	}
	return run
}

// matador plays a game that stops at a win, and shows the dice in rising order.
func matador(r *rand.Rand, throw thrower) (run []Roll) {
	var scores [2]int
	for side, choice := 0, 2+r.IntN(5); len(run) < 200; {
		a, b := throw(r)
		run = append(run, Roll{min(a, b), max(a, b), a + b})
		outcome := dice.MatadorConstants{Target: 121}.Roll(scores[side], choice, a, b)
		switch scores[side] = outcome.Score; outcome.Kind {
		case dice.InstantWin, dice.TargetReached:
			return run
		case dice.RollAgain:
		default:
			side, choice = 1-side, 2+r.IntN(5)
		}
	}
	return run
}

// A grading is so many games, each of which is played so many times over, as with a seed from the clock.
type grading struct {
	name          string
	play          func(*rand.Rand, thrower) []Roll
	games, copies int
}

func (g grading) runs(r *rand.Rand, throw thrower) (runs [][]Roll) {
	for range g.games {
		run := g.play(r, throw)
		for range g.copies {
			runs = append(runs, run)
		}
	}
	return runs
}

var (
	guesses  = grading{"150 games of Guess", guess, 150, 1}
	matadors = grading{"90 games of Matador", matador, 90, 1}
)

// TestFalseAlarms grades fair dice 500 times in each way, or 200,000 times with UMPIRE_THOROUGH set. So few gradings
// cannot show a rate of 1 in 10,000; so it also checks the bound where the bets need only grow to 100.
func TestFalseAlarms(t *testing.T) {
	gradings := 500
	if os.Getenv("UMPIRE_THOROUGH") != "" {
		gradings = 200_000
	}
	for _, g := range []grading{
		guesses, matadors, {"3 games of Guess", guess, 3, 1}, {"1 game of Matador", matador, 1, 1},
		{"Guess seeded from the clock", guess, 30, 5}, {"Matador seeded from the clock", matador, 30, 3},
	} {
		r := rand.New(rand.NewPCG(1, uint64(g.games)))
		alarms, easyAlarms := 0, 0
		for range gradings {
			if runs := g.runs(r, fair); test(runs, math.Log(100)).Fault != "" {
				easyAlarms++
				alarms += oneIf(Test(runs).Fault != "")
			}
		}
		t.Logf("%s: %d false alarms in %d gradings (%d at odds of 100)", g.name, alarms, gradings, easyAlarms)
		if alarms*10_000 >= gradings || easyAlarms*100 > gradings*(len(bets)+1) {
			t.Errorf("%s: too many false alarms", g.name)
		}
	}
}

func TestUnfairDiceAreNamed(t *testing.T) {
	lastA, lastB := 3, 4
	for _, c := range []struct {
		grading
		throw thrower
		want  string
	}{
		{matadors, func(r *rand.Rand) (int, int) { a, _ := fair(r); return a, a }, "copy each other"},
		{guesses, func(r *rand.Rand) (int, int) { a, _ := fair(r); return a, a }, "never odd"},
		{matadors, func(r *rand.Rand) (int, int) { return 1 + r.IntN(5), 1 + r.IntN(5) }, "A 6 never comes"},
		{guesses, func(r *rand.Rand) (int, int) { return 1 + r.IntN(5), 1 + r.IntN(5) }, "11 or 12 never comes"},
		{guesses, func(r *rand.Rand) (int, int) { return 1, 1 + r.IntN(11) }, "totals are skewed"},
		{matadors, func(r *rand.Rand) (int, int) { return min(6, 1+r.IntN(7)), min(6, 1+r.IntN(7)) }, "skewed"},
		{matadors, func(r *rand.Rand) (int, int) { return 1 + int(math.Round(5*r.Float64())), 1 + r.IntN(6) }, "skewed"},
		{matadors, func(r *rand.Rand) (int, int) {
			if r.IntN(2) == 0 {
				lastA, lastB = fair(r)
			}
			return lastA, lastB
		}, "not rolled afresh"},
		{grading{"", matador, 1, 3}, fair, "same game every time"},
		{grading{"", guess, 1, 10}, fair, "same game every time"},
	} {
		if got := Test(c.runs(rand.New(rand.NewPCG(2, 3)), c.throw)); !strings.Contains(got.Fault, c.want) {
			t.Errorf("want %q, got %q", c.want, got.Fault)
		}
	}
}
