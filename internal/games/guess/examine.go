package guess

import (
	"slices"
	"strconv"

	"example.com/umpire/internal/referee/lab"
	"example.com/umpire/internal/referee/reader"
)

// An examiner referees one program. All its evidence is of two kinds. A roll counts if changing it changes what the
// program prints, whether or not the dice are shown, and whenever they are drawn. And a hit is noticed if the same dice
// give another game with another guess.
type examiner struct {
	*lab.Lab
	limit int // rolls that a game may have

	lost    *lab.Game
	live    []int // the rolls that count
	rollsOn bool
	winning []string // the shapes of the lines that only a hit brings
	results []lab.Result
}

// In the opening every draw is a 4, so no guess but 8 hits.
var opening = lab.Plan{Number: 5, Unknown: []int{4}, Patience: 16}

func subject(limit int) lab.Subject {
	opening := opening
	opening.Patience += 2 * limit
	return lab.Subject{
		Name: "guess", Opening: opening, OtherNumber: 11, Settings: []string{strconv.Itoa(limit)},
		Try: func(l *lab.Lab) bool { return (&examiner{Lab: l, limit: limit}).examine(opening) },
	}
}

func (e *examiner) examine(opening lab.Plan) bool {
	if e.Replay = opening; !e.findDice(opening) {
		return false
	}
	guess, misses, ok := e.judgeRolls()
	if !ok {
		return false
	}
	e.judgeResults(guess, misses)
	e.JudgeWinners(e.results)
	e.JudgeDice(e.lost.Plan)
	return true
}

func withGuess(plan lab.Plan, guess int) lab.Plan {
	plan.Number = guess
	return plan
}

// isAlike reports whether two games differ in nothing but numbers.
func isAlike(a, b *lab.Game) bool {
	return a.Course(nil) == b.Course(nil) && slices.Equal(lab.Shapes(a.Text), lab.Shapes(b.Text))
}

// onlyIn lists the shapes of the lines that one game has and another lacks.
func onlyIn(g, other *lab.Game) []string {
	others := lab.Shapes(other.Text)
	return slices.DeleteFunc(lab.Shapes(g.Text), func(shape string) bool { return slices.Contains(others, shape) })
}

func hasAll(g *lab.Game, shapes []string) bool {
	own := lab.Shapes(g.Text)
	return len(shapes) > 0 && !slices.ContainsFunc(shapes, func(shape string) bool { return !slices.Contains(own, shape) })
}

// findHit returns the game of the opening that is unlike those with lower guesses and with higher ones, and two misses
// on one side of it. If all are alike, the program never notices a hit.
func (e *examiner) findHit(opening lab.Plan) (hit, miss, control *lab.Game) {
	games := map[int]*lab.Game{}
	with := func(guess int) *lab.Game {
		if games[guess] == nil {
			games[guess] = e.Play(withGuess(opening, guess))
		}
		return games[guess]
	}
	for _, guess := range []int{8, 6, 7, 9, 10, 5} {
		below, above := with(guess-2), with(guess+2)
		unlike := func(other *lab.Game) bool { return !isAlike(with(guess), other) }
		isShorter := func(other *lab.Game) bool { return len(with(guess).Events) < len(other.Events) }
		switch {
		case guess == 8 && isShorter(above) && !isShorter(below):
			return with(guess), above, with(guess + 3)
		case unlike(below) && (unlike(above) || guess == 8 && isShorter(below)):
			return with(guess), below, with(guess - 3)
		}
	}
	isUsual := func(guess int) bool { return isAlike(with(guess), with(8)) }
	odd := slices.DeleteFunc([]int{2, 3, 4, 5, 6, 7, 9, 10, 11, 12}, isUsual)
	switch {
	case len(odd) == 1 && odd[0] > 3 && !with(odd[0]).Stopped: // a lower one may be the key of a menu
		return with(odd[0]), with(7), with(6)
	case slices.ContainsFunc(odd, func(guess int) bool { return guess > 2 && guess < 12 }):
		return nil, nil, nil
	}
	return nil, with(6), with(5)
}

// tellsResult asks for a result after the guess. One that comes before is of a game that never got our guess.
func (e *examiner) tellsResult(g *lab.Game) bool {
	guessed := slices.IndexFunc(g.Events, func(event lab.Event) bool { return event.IsNumber })
	return guessed >= 0 && slices.ContainsFunc(e.Read(g), func(event reader.Event) bool {
		return event.Kind == reader.Result && event.Strength > reader.Faint && event.Line >= g.LineAt(g.Events[guessed].At)
	})
}

// findDice sorts the sites of a lost game: a die can turn it into a hit, or a hit into a miss. Then it learns their
// formula.
func (e *examiner) findDice(opening lab.Plan) bool {
	hit, miss, control := e.findHit(opening)
	if miss == nil || hit == nil && !e.tellsResult(miss) {
		return false
	}
	if miss.Stopped && len(miss.Reads()) > e.limit && (hit == nil || hit.Stopped) { // one game follows another
		return false
	}
	faces := []int{2, 3, 1}
	if hit != nil && miss.Plan.Number > hit.Plan.Number {
		faces = []int{6, 5}
	}
	plan := miss.Plan
	matters := func(site *lab.Site) bool {
		if hit != nil && hit.Draws(site) > 0 && e.Play(hit.Plan.With(site, 1)).Course(nil) != hit.Course(nil) {
			return true
		}
		return slices.ContainsFunc(faces, func(face int) bool {
			g := e.Play(plan.With(site, face))
			return g.Course(nil) != miss.Course(nil) || g.Text != miss.Text && (hit == nil || !isAlike(miss, control) ||
				!isAlike(g, e.Play(withGuess(plan, control.Plan.Number).With(site, face))))
		})
	}
	dice := miss.Sort(matters, func(site *lab.Site) bool {
		mayLoop := hit != nil && miss.Draws(site) >= 2*e.limit
		return !mayLoop || matters(site)
	})
	e.addUnnoticedDice(miss)
	gauge := lab.Gauge{Plan: miss.Plan, Widths: []int{1, 2}, Total: func(r lab.Roll) (int, bool) { return r.Sum(), true }}
	if hit != nil {
		gauge.ComesTo = func(plan lab.Plan, total int) (does, told bool) {
			told = total >= 3 && total <= 11
			return told && e.hits(withGuess(plan, total), hit, miss), told
		}
	}
	return len(dice) > 0 && e.LearnFaces(gauge)
}

// hits reports whether the first roll of a plan goes as a known hit does, and not as a known miss.
func (e *examiner) hits(plan lab.Plan, hit, miss *lab.Game) bool {
	g := e.Play(plan)
	if hit.Course(nil) != miss.Course(nil) && !hit.Stopped {
		return g.Course(nil) == hit.Course(nil)
	}
	return !isAlike(g, e.Play(withGuess(plan, 3+plan.Number%9))) && hasAll(g, onlyIn(hit, miss))
}

// addUnnoticedDice is for a program that has the code for each roll written out. The last draws are dice too if they
// make up the number of rolls, though a hit on them changes no word.
func (e *examiner) addUnnoticedDice(miss *lab.Game) {
	var dice int
	var late []*lab.Site
	for _, site := range miss.Sites(lab.Die) {
		dice += miss.Draws(site)
	}
	for _, event := range slices.Backward(miss.Events) {
		if site := event.Site; site != nil && (site.Role == lab.Die || dice >= 2*e.limit) {
			break
		} else if site != nil && miss.Draws(site) == 1 {
			late = append(late, site)
		}
	}
	for _, site := range late {
		if dice+len(late) == 2*e.limit {
			site.Role = lab.Die
		}
	}
}

// play plays some rolls. What follows a prompt that a lost game does not have at that place is another game.
func (e *examiner) play(guess int, rolls []lab.Roll) *lab.Game {
	plan := withGuess(e.Replay, guess)
	plan.Rolls = rolls
	g := e.Play(plan)
	for _, site := range g.Sites(lab.Unknown) { // it is drawn only after a hit, so it is no die
		site.Role = lab.Other
	}
	hit := slices.IndexFunc(rolls, func(r lab.Roll) bool { return r.Sum() == guess })
	if e.lost == nil || hit < 0 || hit >= g.Rolled() {
		return g
	}
	usual, reads := e.lost.Reads(), 0
	for i, event := range g.Events {
		if event.Site != nil {
			continue
		}
		if reads > 0 && event.At > g.RollAt(hit) && (reads >= len(usual) || usual[reads].Prompt != event.Prompt) &&
			slices.ContainsFunc(g.Events[i:], func(later lab.Event) bool { return later.IsDie }) {
			g.CutAt(i)
			break
		}
		reads++
	}
	return g
}
