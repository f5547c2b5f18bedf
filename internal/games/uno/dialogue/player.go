package dialogue

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/umpire/internal/referee/lab"
)

// Limits on one game.
const (
	mostTyped   = 500
	mostDraws   = 200_000
	mostRepeats = 18 // of one screen, after which all our guesses have been tried
	mostOpening = 30 // lines typed before the first move
)

// A plan says how one game is played.
type plan struct {
	decks, ais int
	moves      int  // after which the game is stopped
	triesDraws bool // ask to draw while a card fits
	// lean, if not 0, is the place in their range that most random numbers get. A program with a deck then deals it
	// almost unshuffled, and one that makes up each card deals the same card again and again.
	lean float64
}

// An exchange is a screen, and our answer.
type exchange struct {
	screen
	printed string
	topic   topic // in the opening
	answer  *guess
	isValid bool // if it is told in a way that the program understands, no program may refuse it
}

// A game is one run of the program.
type game struct {
	plan
	lab.Ending
	exchanges  []exchange
	firstHand  int    // the exchange that showed it, or -1
	dealt      []card // the hand at the first move
	turns      []*turn
	wasStopped bool   // by us
	misspoke   bool   // we told the program something in a way that it did not understand
	lost       string // why the game could not be followed, if so
	reshuffled int    // the first exchange after the deal in which cards may have been shuffled, or 0
	dealDraws  int    // the random numbers that it asked for before the first hand
	shuffled   int    // how many things it shuffled before the first hand, if its random numbers tell
	isVague    bool   // see [sighting]
}

// A player plays one game. It is a [lab.Player].
type player struct {
	*game
	table
	lessons lessons
	chance  *rand.Rand
	byMark  map[string]float64
	output  strings.Builder
	draws   int
	repeats int
	names   int
	ranges  struct{ first, last int64 } // of the latest random numbers, as long as each was one less than the one before
	// worked looks at the next screen, to tell whether the last answer was understood.
	worked func(screen) bool
}

func newPlayer(p plan, number int, from *sitting) *player {
	return &player{game: &game{plan: p, firstHand: -1}, lessons: maps.Clone(from.lessons),
		byMark: maps.Clone(from.byMark), chance: rand.New(rand.NewPCG(uint64(number), 17))}
}

func (p *player) See(output string) { p.output.WriteString(output) }

// Draw repeats a value where the program's own generator would, so that a fixed seed shows in the games.
func (p *player) Draw(d lab.Draw) (int64, bool) {
	const leaning, fewChoices = 0.85, 12
	fraction := p.chance.Float64()
	if earlier, isRepeat := p.byMark[d.Mark]; isRepeat && p.lean == 0 {
		fraction = earlier
	} else if p.lean != 0 && p.chance.Float64() < leaning {
		fraction = p.lean
	} else if d.Mark != "" && len(p.byMark) < mostDraws {
		p.byMark[d.Mark] = fraction
	}
	if p.firstHand < 0 {
		p.dealDraws++
		p.noticeShuffle(d.Range)
	} else if p.reshuffled == 0 && d.Range > fewChoices {
		p.reshuffled = len(p.exchanges)
	}
	if p.draws++; p.draws > mostDraws {
		p.CutOff = "it drew random numbers without end"
	}
	return int64(fraction * float64(d.Range)), p.CutOff == ""
}

// noticeShuffle recognises the usual shuffle of n things, which chooses among n, then among n-1, and so on down to 2.
func (p *player) noticeShuffle(among int64) {
	if among != p.ranges.last-1 {
		p.ranges.first = among
	}
	if p.ranges.last = among; among == 2 {
		p.shuffled = max(p.shuffled, int(p.ranges.first))
	}
}

func (p *player) Type() (string, bool) {
	e := p.look()
	if n := len(p.exchanges); n > 1 && p.exchanges[n-2].printed == e.printed {
		p.repeats++
	} else {
		p.repeats = 0
	}
	var guesses []guess
	if p.repeats >= mostRepeats || len(p.turns) == 0 && len(p.exchanges) > mostOpening || len(p.exchanges) > mostTyped {
		p.lose("it took none of our answers to " + quote(e.question))
	} else {
		guesses = p.answer(e)
	}
	if p.wasStopped = len(guesses) == 0; p.wasStopped {
		return "", false
	}
	e.answer = new(p.lessons.best(guesses))
	if p.repeats >= 3 && p.lessons.isProven(*e.answer) { // so this is not the question that we take it for
		e.answer, e.isValid = new(guesses[p.repeats%len(guesses)]), false
	}
	e.answer.text = typable(e.answer.text)
	return e.answer.text, true
}

func typable(text string) string {
	isBlank := func(r rune) bool { return r <= ' ' || r == 0x7f }
	return strings.Join(strings.FieldsFunc(text[:min(len(text), 100)], isBlank), " ")
}

// look takes in what has been printed since the last answer.
func (p *player) look() *exchange {
	e := exchange{printed: p.output.String(), screen: readScreen(p.output.String())}
	p.output.Reset()
	if p.worked != nil {
		p.learn(*p.exchanges[len(p.exchanges)-1].answer, p.worked(e.screen))
		p.worked = nil
	}
	p.exchanges = append(p.exchanges, e)
	p.observe(e.screen)
	return &p.exchanges[len(p.exchanges)-1]
}

func (p *player) learn(g guess, worked bool) {
	if p.lessons.learn(g, worked) {
		p.misspoke = true
		p.lose("we found no way to tell it what we want to do")
	}
}

func (p *player) lose(why string) {
	if p.lost == "" {
		p.lost = why
	}
}

// finish takes the blame for a crash that follows a guess.
func (p *player) finish(ending lab.Ending) {
	if p.CutOff == "" {
		p.Ending = ending
	}
	if p.wasStopped {
		return
	}
	p.worked = nil
	p.look()
	if n := len(p.exchanges); n > 1 && (p.Crash != "" || p.CutOff != "" || p.firstHand < 0) {
		if last := p.exchanges[n-2]; !last.answer.isStated || misreadInput().MatchString(p.Crash) ||
			last.answer.way == byLabel && p.lessons[byLabel] <= 0 {
			p.learn(*last.answer, false)
		}
	}
}

var (
	offersMore = pattern(`play again|another (game|round)|rematch|new game\?`)
	declined   = pattern(`\b(load|resume|restore|saved?|rules|instructions|help|tutorial|challenge|quit|exit|` +
		`continue (\w+ ){0,2}game|stack\w*)\b`)
	aboutUno  = pattern(`\buno\b`)
	aboutDraw = pattern(`\b(draw|pick up|take a card)\b`)
	aboutKeep = pattern(`\bkeep\b`)
)

// answer returns the ways to answer a screen, or none to stop the game.
func (p *player) answer(e *exchange) []guess {
	s := e.screen
	if len(p.turns) == 0 {
		if guesses := p.open(e); guesses != nil {
			return guesses
		}
	} else if offersMore().MatchString(s.question) || s.question != "" && s.question == p.exchanges[0].question &&
		p.exchanges[0].topic != "" && p.exchanges[0].topic != pausing {
		return nil
	}
	e.isValid = true
	switch half := p.otherHalf(s); {
	case half != nil:
		p.lastTurn().answers++
		return half
	case s.isPause() && !aboutACard().MatchString(s.last) && !p.mustSayUno(s):
		return plainGuesses("pause", true, "")
	case s.asksColour() && !p.isChoosing && toDraw.ways(optionsIn(s.question)) == nil:
		p.worked = func(next screen) bool { return !next.asksColour() }
		p.called = p.bestColour()
		return s.answers("colour", p.called, "1")
	case asksYesOrNo().MatchString(s.question) && menuOf(s).draw == nil || p.isDrawnCardOffered(s):
		p.worked = func(next screen) bool { return next.last != s.last || next.has(played, onTop, inHand, drawn) }
		return s.yesOrNo(p.agrees(e))
	}
	return p.move(e)
}

// isDrawnCardOffered recognises the question whether to play the card that has just been drawn.
func (p *player) isDrawnCardOffered(s screen) bool {
	return s.has(drawn) && asksYesOrNo().MatchString(s.last)
}

func (p *player) agrees(e *exchange) bool {
	switch {
	case aboutUno().MatchString(e.question):
		return p.holding() <= 2
	case declined().MatchString(e.question):
		return false
	case e.has(drawn):
		fits := p.fit(p.drew) >= likely
		return fits != aboutKeep().MatchString(e.question)
	}
	e.isValid = false
	return true
}

// anything is for a question that we do not understand.
func (p *player) anything(e *exchange) []guess {
	e.isValid = false
	asked := e.screen
	p.worked = func(next screen) bool { return next.last != asked.last || next.has(played, onTop, inHand) }
	var named []string
	for _, o := range slices.Backward(optionsIn(asked.question)) {
		if !o.isGuess {
			named = append(named, o.key)
		}
	}
	isSilent := strings.TrimSpace(asked.text) == "" || len(p.turns) > 0 && !strings.ContainsAny(asked.question, "?:>")
	if isSilent && named == nil {
		return plainGuesses("nothing", false, "", "1", "y")
	}
	return plainGuesses(lab.Shape(asked.last), false,
		append(named, "1", "2", "y", "", "3", "0", "4", "5", "6", "7", "draw", "-1", "start", "n")...)
}
