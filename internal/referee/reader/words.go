package reader

import "slices"

// title names the game that the sentence announces.
func (s sentence) title() string {
	words := s.solid()
	alone := len(words) > 0 && words[len(words)-1].text == Guess && words[:len(words)-1].onlyWords(wLabel) && !s.asks
	guess, matador := s.has(wGuessTitle) || alone, s.has(wMatadorTitle)
	switch {
	case guess && !matador:
		return Guess
	case matador && !guess && !s.has(wActs|wWin):
		return Matador
	}
	return ""
}

// offersMenu reports whether the sentence is like "Choose (1-3): 2", or "Choice: 2" in a place that never holds more.
func (s sentence) offersMenu() bool {
	i := slices.IndexFunc(s.phrase, token.isValue)
	if i < 0 || s.has(wRoll|wDie|wScore|wActs|wComputer) {
		return false
	}
	if s.phrase[i].value == 1 && (s.at(i+1).is(wRange) || s.at(i+1).isMark("-", "/")) && s.at(i+2).kind == number {
		return s.phrase[:i].has(wAsk|wChoose|wMenu) && (!s.at(i+1).is(wAnd) || s.at(i-1).is(wBetween))
	}
	return s.at(i-2).is(wMenu) && endsPrompt(s.at(i-1)) && s.phrase[i].slot.top <= 3 && !s.phrase[i+1:].hasValue()
}

// turn reads "Computer's turn", and the weaker "Computer is rolling" and "--- Computer ---".
func (s sentence) turn() (Event, bool) {
	who := s.lastSide()
	e := Event{Kind: Turn, Line: s.line, Side: who.side(), Slot: s.shape, Strength: Weak}
	if s.has(wTurn) && s.has(wSide) && !s.namesBothSides() && !s.has(wNotATurn|wLose|wNegation|wWin|wRule) {
		head := s.phrase[:max(s.index(wTurn), s.index(wSide))]
		if !head.has(wScore|wTotal|wPoints|wActs) && !s.at(s.index(wTurn)+1).is(wScore|wTotal|wPoints) {
			e.Strength = Firm
			return e, true
		}
	}
	return e, s.has(wSide) && !s.namesBothSides() && !s.hasValue() && !who.is(wYou) &&
		s.onlyWords(wSide|wAboutToRoll|wDie|wFiller|wLabel) && !slices.ContainsFunc(s.phrase, func(t token) bool { return t.plural })
}

// ruleAt finds the word that makes the sentence a printed rule, or returns -1. "Rolled a double to win" is none.
func (s sentence) ruleAt() int {
	if s.promises() {
		return 0
	}
	i := s.index(wRule)
	if before := s.at(i - 1); s.at(i).is(wWin) && s.phrase[:i].has(wActs) && !s.has(wGoal) && !before.isValue() && !before.is(wPoints|wCounted) {
		return -1
	}
	return i
}

// awaitsWinner reports whether the sentence is like "And the winner is...", which leaves the name to the next.
func (s sentence) awaitsWinner() bool {
	i := s.index(wWin)
	return i >= 0 && !s.has(wSide|wRule) && !s.hasValue() && s.phrase[i+1:].onlyWords(wFiller) && (s.phrase[i+1:].has(wFiller) || s.at(i+1).isMark(":"))
}

// promises reports whether the sentence is like "Roll a 7 and you win".
func (s sentence) promises() bool {
	words := s.solid()
	end := words.index(wWin | wLose)
	if end < 2 || !words[0].is(wRoll|wAsk|wHit) || words[:end].has(wActs) || s.hasMark(":", "=") {
		return false
	}
	return words[end-1].is(wAnd) || words[end-1].is(wSide) && words[end-2].is(wAnd)
}

// results reads who has won.
func (s sentence) results() []Event {
	if s.asks || s.ruleAt() >= 0 {
		return nil
	}
	// "You win, play again?" has a result before its question.
	if end := slices.IndexFunc(s.phrase, func(t token) bool { return t.is(wPause) || t.isMark("?") }); end >= 0 {
		s.phrase = s.phrase[:clauseStart(s.phrase, end)]
	}
	var events []Event
	for i, t := range s.phrase {
		e := Event{Kind: Result, Line: s.line, Slot: s.shape, Side: Player, Strength: Weak}
		start := clauseStart(s.phrase, i)
		negated := s.phrase[start:i].has(wNegation)
		switch {
		case t.is(wWin | wLose | wBeat):
			if s.isAboutStake(i) {
				continue
			}
			e = s.winner(e, start, i)
		case t.is(wPraise) && !negated:
			e.You = !s.has(wPlayer | wComputer)
			if s.has(wComputer) {
				e.Side, e.Strength = Computer, Faint
			}
		case t.is(wConsolation) && s.has(wComputer), t.is(wEnd):
			e.Side, e.Strength = Nobody, Faint
		case t.is(wConsolation):
			e.Side = Computer
		case t.is(wMiss), t.is(wPraise|wHit|wChoose) && negated:
			e.Side, e.Strength = Computer, Faint
		case t.is(wHit):
			e.Strength = Faint
		default:
			continue
		}
		events = append(events, e)
	}
	return events
}

// isAboutStake reports whether the verb at i wins or loses something other than the game
// ("lose your turn", "won 7 points"), or is part of a tally ("Wins: 3").
func (s sentence) isAboutStake(i int) bool {
	if s.phrase[i].is(wChange) { // "wins by"
		return false
	}
	if before := s.at(i - 1); before.kind == number && before.value > 0 && s.phrase[i].is(wCounted) && !s.phrase[:i].has(wAnd) || before.is(wStake|wCounted) {
		return true
	}
	rest := s.phrase[i+1:]
	if rest.at(0).isMark(":", "=") {
		return rest.at(1).kind == number && (rest.at(1).value <= 12 || rest.at(2).is(wPoints))
	}
	if next := rest.at(0); next.kind == number {
		finalScore := max(next.value, rest.at(2).value) > 3 && rest.at(2).kind == number && (rest.at(1).is(wRange) || rest.at(1).isMark("-", ":"))
		return !finalScore
	}
	// At most an article or a possessive stands before the object: "wins with a score of" has none.
	for j := range 2 {
		if t := rest.at(j); t.is(wStake) {
			return true
		} else if !t.is(wFiller|wYou|wMe) || t.text == "with" || t.text == "on" || t.text == "in" {
			break
		}
	}
	return false
}

// winner reads the verb of winning or losing at i, in the clause that begins at start.
func (s sentence) winner(e Event, start, i int) Event {
	verb, before, after := s.phrase[i], s.phrase[start:i], s.phrase[i+1:]
	subject := before.lastSide()
	if subject.class == 0 && verb.is(wWin|wLose) {
		subject = after.at(slices.IndexFunc(after, func(t token) bool { return t.kind == word && !t.is(wFiller|wLabel|wRange) }))
	}
	if addressed := s.phrase[:start].solid(); subject.is(wYou) && addressed.at(len(addressed)-1).is(wComputer) && addressed.onlyWords(wComputer|wPraise|wMiss|wConsolation) {
		subject = addressed.lastSide() // "Well done Computer, you win"
	}
	lost := verb.is(wLose) || verb.is(wBeat) && !after.has(wSide)
	e.Side, e.You, e.Strength = subject.side(), subject.is(wYou), Firm
	if e.Side == Nobody {
		// With no subject the reader is addressed, unless an unknown word may be somebody's name.
		e.Side, e.You, e.Strength = Player, true, Weak
		if !s.onlyWords(wWin|wLose|wFiller|wTotal|wEnd|wPraise|wMiss|wNegation) || verb.is(wCounted) {
			if e.Strength = Faint; s.solid().index(wWin|wLose) != 0 || s.has(wSide) || after.at(0).isMark(":") {
				e.Side = Nobody
			}
		}
	}
	if lost && verb.is(wBeat) && slices.ContainsFunc(after, token.unknown) {
		e.Side, e.Strength = Nobody, Faint // "You beat the bull", or "You were beaten soundly"
	}
	// "You did not guess it so the computer wins": what stands before the subject is another clause.
	for at, t := range slices.Backward(before) {
		if t.is(wSide) && !before.at(at-1).is(wNegation) {
			before = before[at:]
			break
		}
	}
	if before.has(wNegation) {
		lost, e.Strength = !lost, min(e.Strength, Weak)
	}
	if after.solid().at(1).is(wAttempt) && after.at(0).is(wFiller) || before.has(wAttempt) || verb.is(wAttempt) || before.namesBothSides() && !before.hasValue() {
		e.Strength = min(e.Strength, Weak) // "wins this round"
	}
	if lost {
		e.Side = e.Side.Other()
	}
	return e
}
