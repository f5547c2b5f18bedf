package reader

import "slices"

// dropLabels marks the numbers that count or name things: "Die 2", "try 1 of 3", "2 rolls left".
func (s sentence) dropLabels() {
	for i, t := range s.phrase {
		if t.plural && s.at(i-1).is(wChoose) && t.value > 1 {
			s.phrase[i].plural = false // "going for 4s"
		}
		if t.isValue() && t.role == undecided && (s.isLabel(i) || s.isCount(i)) {
			s.phrase[i].role = ignored
		}
	}
}

func (s sentence) isLabel(i int) bool {
	t, before, after := s.phrase[i], s.at(i-1), s.at(i+1)
	joined := after.is(wAnd) || after.isMark("+", "&") || after.kind == number
	valueFollows := s.phrase[i+1:].hasValue()
	switch {
	case before.isMark("#") && t.glued, after.is(wOrdinal) && after.glued:
		return true
	case !t.slot.strays && t.slot.top >= 3 && (t.slot.count > 5 || t.slot.count == t.slot.top) && !s.phrase[:i].hasValue() && valueFollows:
		return true // it counts 1, 2, 3, which no die does for long
	case before.is(wRoll) && after.isMark("/") && !before.is(wActs) && !s.at(i-2).is(wSide) && t.slot.top <= s.at(i+2).value && s.at(i+2).kind == number && s.at(i+2).value >= 3 && s.at(i+2).slot.constant() && s.phrase[i+3:].hasValue():
		return true
	case before.picture: // a die's symbol, and its value again
		return before.value == t.value && !s.at(i-2).picture && !t.picture
	case before.isMark("(", "=") && s.at(i-2).picture:
		return s.at(i-2).value == t.value && !s.at(i-3).picture
	case (before.is(wOutOf) || before.isMark("/")) && s.at(i-2).kind == number:
		return s.at(i-2).role == ignored || t.slot.constant() && t.value > 12
	case before.is(wLabel), before.is(wNumber) && s.at(i-2).is(wLabel|wDie|wRoll) && !t.slot.strays:
		return true
	case before.isMark(":", "=") && s.at(i-2).is(wLabel) && !s.at(i-3).is(wNotATurn):
		return !t.slot.falls && !joined && (!t.slot.strays || valueFollows)
	case before.isMark(":", "=") && s.at(i-2).is(wRoll):
		return t.slot.counts() && valueFollows && !joined && (after.isMark(";") || after.kind == word || after.isMark("|") && t.slot.count > 3)
	case before.is(wDie):
		return s.namesDie(i)
	case before.is(wRoll | wChoose):
		counts := t.slot.counts() && !before.is(wActs) && !s.at(i-2).is(wSide) && !before.is(wNumber)
		return !joined && counts && (!after.isMark(",") || !s.at(i+2).isValue()) ||
			valueFollows && after.isMark(":") && !before.is(wActs) || after.is(wOutOf) && s.at(i+2).kind == number
	}
	return s.isItemNumber(i)
}

// namesDie tells "Die 1: 4" from "Dice 1 and 4".
func (s sentence) namesDie(i int) bool {
	t, after := s.phrase[i], s.at(i+1)
	switch {
	case t.value != 1 && t.value != 2 || t.slot.top > 2:
		return false
	case t.glued:
		return true
	case after.is(wAnd) || after.is(wDie) || after.isMark("+", "&", ",", "/"):
		return false
	case after.kind == number || after.isMark("-"):
		return t.slot.count > 3 || s.phrase[i+1:].has(wDie) || s.phrase[:i-1].has(wDie)
	}
	return endsPrompt(after) || after.kind == word && s.phrase[i+1:].hasValue() || t.slot.count > 3
}

// isItemNumber reports whether the number opens a line of a list or a log: "1. Guess", "[12] Player".
func (s sentence) isItemNumber(i int) bool {
	t := s.phrase[i]
	if i == 0 && s.at(1).isMark(")", ".") && len(s.solid()) > 1 {
		return true
	}
	if words := s.solid(); i == 0 && len(words) >= 4 && words[1].kind == number && !t.slot.strays && !s.hasMark("+") {
		return true // the first column of a table
	}
	if s.follows || len(s.phrase[:i].solid()) > 0 || !s.at(i+1).isMark(".", ")", "]", ":", "-", "|") {
		return false
	}
	return s.phrase[i+1:].solid().at(0).kind == word && len(s.solid()) > 1 && !t.slot.falls || !t.slot.strays && t.slot.count > 3
}

func (s sentence) isCount(i int) bool {
	t, before, after := s.phrase[i], s.at(i-1), s.at(i+1)
	if before.isMark(":", "=") {
		// "Tries left: 2", but not "Player rolls: 7"
		label := s.at(i - 2)
		return label.is(wCounted) && !label.is(wRoll|wDie|wChoose|wAttempt)
	}
	if t.spelled && (after.plural || after.kind == number && !after.spelled || after.is(wOutOf|wPoints)) {
		return true
	}
	if after.is(wPoints) {
		after = s.at(i + 2)
		return after.is(wCounted) && !after.is(wRoll|wDie|wLabel) && !after.capital
	}
	// In "Die 1: 4 Die 2: 3" and "picks 4 rolls 2 and 3", the next word opens the next field.
	opensField := s.at(i+2).kind == number || endsPrompt(s.at(i+2)) && after.is(wRoll|wDie) && s.phrase[:i].has(wChoose|wDie|wScore|wSide)
	return after.is(wCounted) && !opensField && (!after.capital || t.spelled) && !before.is(wAnd) && !before.is(wActs) ||
		after.is(wDie) && t.value == 2 && t.slot.constant() && !opensField
}

// A cue is what the words before a number say of it.
type cue int8

const (
	noCue cue = iota
	cueNothing
	cueChoice
	cueRoll
	cueDie
	cueTotal
	cueScore
	cuePoints
)

// cueOf reads the words between a number and the value before it.
func cueOf(span phrase) cue {
	clause := span[clauseStart(span, len(span)):]
	if i := clause.index(wNegation); i >= 0 && !clause[i:].has(wScore|wTotal|wYou|wPlayer|wComputer) && !clause[i:].hasMark(":", "=") {
		return cueNothing
	}
	for i, t := range slices.Backward(span) {
		before, after := span[:i], span[i+1:]
		switch {
		case t.is(wScore):
			return cueScore
		case t.is(wChange|wLose) && !after.has(wSide), t.is(wGoal) && !t.is(wChoose) && !after.has(wSide):
			return cueNothing
		case t.is(wChoose) && after.onlyWords(wFiller|wNumber|wTotal):
			return cueChoice
		case t.is(wNumber) && after.onlyWords(wFiller) && !before.has(wRoll|wDie) && (before.has(wSide) || after.hasMark(":", "=", ">")):
			return cueChoice
		case t.is(wTotal):
			return totalCue(before)
		case t.is(wPoints):
			return cuePoints
		case t.is(wRoll | wDie):
			return diceCue(span, i)
		case t.is(wAttempt) && !t.is(wWin) && after.at(0).kind == number && !after.has(wSide):
			return cueTotal
		}
	}
	return noCue
}

// totalCue reads "total" or "result" by the words before it in its clause.
func totalCue(before phrase) cue {
	before = before[clauseStart(before, len(before)):]
	last := before.solid().at(len(before.solid()) - 1)
	switch {
	case before.has(wScore):
		return cueScore
	case before.has(wChoose) && !before.has(wRoll|wDie) && before[before.index(wChoose)+1:].onlyWords(wFiller):
		return cueChoice
	case last.role == ignored && before.has(wDie), last.is(wDie) && before.has(wOrdinal):
		return cueDie // "Die 1 value: 4"
	}
	return cueTotal
}

// diceCue reads the word of rolling at span[i].
func diceCue(span phrase, i int) cue {
	clause := span[clauseStart(span, i):]
	after := span[i+1:]
	die := clause.index(wDie)
	switch {
	case clause.has(wScore) && !span[i].is(wActs):
		return cueScore // "Score after this roll"
	case clause.has(wPoints) && !span[i].is(wActs):
		return cuePoints
	case after.has(wSide) && !after.hasMark(":", "=") && !after.lastSide().is(wYou) || after.has(wSide) && after.has(wNotATurn):
		return noCue
	case slices.ContainsFunc(after, func(t token) bool { return t.plural }):
		return noCue // "rolled two 1s and has 0"
	case die >= 0 && (clause.at(die+1).role == ignored || clause.at(die-1).is(wOrdinal)):
		return cueDie
	}
	return cueRoll
}

// clauseStart finds where the clause that holds p[i] begins.
func clauseStart(p phrase, i int) int {
	for ; i > 0; i-- {
		if p[i-1].isMark(",", ";", "-", "|", "(", "…") {
			break
		}
	}
	return i
}

// A value is a number of a sentence, with the words that lead to it.
type value struct {
	token
	cue   cue
	span  phrase // from the value before it
	head  phrase // from the start of the sentence
	trail phrase // to the next value
}

func (s sentence) values() []value {
	var values []value
	start := 0
	for i, t := range s.phrase {
		if !t.isValue() {
			continue
		}
		if len(values) > 0 {
			values[len(values)-1].trail = s.phrase[start:i]
		}
		values = append(values, value{token: t, span: s.phrase[start:i], head: s.phrase[:i], trail: s.phrase[i+1:]})
		start = i + 1
	}
	for i := range values {
		values[i].cue = values[i].readCue()
	}
	return values
}

func (v value) readCue() cue {
	if v.role != undecided {
		return map[role]cue{asDie: cueDie, asTotal: cueRoll, asChoice: cueChoice, asScore: cueScore, asPlayerScore: cueScore, asComputerScore: cueScore}[v.role]
	}
	c := cueOf(v.span)
	next := v.trail.at(0)
	sign := v.span.at(len(v.span) - 1)
	switch {
	case sign.isMark("+") && v.glued && (len(v.span) > 1 || !sign.glued), next.is(wPoints) && v.trail.at(1).is(wChange) && c != cueScore:
		return cueNothing
	case next.is(wChange) && c == noCue && !next.capital && !v.span.has(wAnd|wSide) && len(v.span) != 1:
		return cueNothing
	case next.is(wPoints) && !next.capital && c != cueScore && c != cueNothing && !v.span.has(wAnd) && !endsPrompt(v.trail.at(1)):
		return cuePoints
	case c != noCue || len(v.head.solid()) != len(v.span.solid()):
		return c
	}
	if v.span.has(wAnd) && v.span.onlyWords(wAnd|wFiller) && v.slot.likeFace() {
		return cueRoll // "…and a 4"
	}
	// "A 7 was rolled"
	if verb := slices.IndexFunc(v.trail, func(t token) bool { return !t.is(wFiller) }); v.trail.at(verb).is(wRoll) && !v.trail.at(verb).capital && v.span.onlyWords(wFiller) {
		return cueRoll
	}
	return noCue
}

// joinsPair reports whether b is the second die of a roll whose first is a.
func joinsPair(a, b value) bool {
	if a.cue != cueRoll && a.cue != cueDie && a.cue != noCue && a.cue != cueTotal || a.role == asTotal || b.role == asTotal {
		return false
	}
	faces := a.slot.likeFace() && b.slot.likeFace()
	if faces && b.span.has(wDie) && phraseKey(a.span.solid()[max(0, len(a.span.solid())-len(b.span.solid())):]) == phraseKey(b.span.solid()) {
		return true // the same label twice
	}
	if b.cue == cueDie || b.cue == cueRoll && b.span.has(wDie) && !b.span.has(wTotal) {
		return a.cue == cueDie && !b.span.namesOther(a) || a.cue != noCue && faces && !b.span.namesOther(a)
	}
	if b.cue != noCue && (b.cue != cueNothing || len(b.span) != 1) || b.span.hasMark("=", "→", "≠", ":", "<", ">") && !b.span.has(wOrdinal) && !b.span.hasMark("<") {
		return false
	}
	if !b.span.onlyWords(wAnd | wFiller | wOrdinal) {
		return false
	}
	plainlyJoined := b.span.has(wAnd) || b.span.hasMark("+", "&")
	if a.cue == cueRoll || a.cue == cueDie {
		return faces || plainlyJoined
	}
	return faces && (!a.slot.constant() || !b.slot.constant() || a.slot.count < 3)
}

func (p phrase) namesOther(v value) bool {
	return p.has(wSide) && p.lastSide().side() != v.head.lastSide().side()
}

// numberEvents reads the numbers of a sentence.
func (s sentence) numberEvents() []Event {
	var events []Event
	values := s.values()
	for i := 0; i < len(values); i++ {
		v := values[i]
		who := v.head.lastSide()
		e := Event{Line: s.line, Side: who.side(), You: who.is(wYou), Value: v.value, Slot: v.slot.name, Strength: Firm, picture: v.picture, fixed: v.slot.constant()}
		switch rest := values[i:]; {
		case len(rest) >= 3 && explainsTotal(rest), v.cue == cueNothing:
			continue
		case len(rest) >= 2 && joinsPair(v, rest[1]):
			e.Kind, e.Dice = Pair, [2]int{v.value, rest[1].value}
			e.fixed = e.fixed && rest[1].slot.constant()
			if v.cue == noCue && !v.head.has(wRoll|wDie) {
				e.Strength = Weak
			}
			i++
		case v.cue == cueChoice && len(rest) >= 2 && rest[1].span.onlyWords(wRange) && rest[0].slot.constant() && rest[1].slot.constant() && rest[0].slot.count > 2:
			continue // a list of what can be chosen
		case v.cue == cueChoice:
			e.Kind = Choice
		case (v.cue == cueRoll || v.cue == cueDie) && (!v.spelled || !v.slot.constant() || v.value != 1):
			e.Kind, e.oneDie = single, v.cue == cueDie
			if v.slot.constant() && v.value == 1 && !e.oneDie {
				e.Kind, e.Dice = Unseen, [2]int{1, 0} // "rolled a 1"
			}
		case v.value == 1 && v.slot.constant() && v.cue != cueScore && len(values) <= 2 && len(s.solid()) > len(values) && s.title() == "" && !s.has(wQuit|wStart):
			e.Kind, e.Dice = Unseen, [2]int{1, 0}
		case v.slot.constant() && (v.spelled || v.cue == noCue && v.slot.count > 3 && e.Side == Nobody && v.value != 0):
			continue
		default:
			e = v.amount(e, s)
		}
		events = append(events, e)
	}
	return events
}

// explainsTotal reports whether the values start as "7 (3 + 4)".
func explainsTotal(v []value) bool {
	opens := v[1].span.hasMark("(", "[", "=", ":") && !v[1].span.hasMark(")", "]") || len(v[1].span.solid()) > 0 && !v[1].span.has(wAnd|wDie)
	rolled := v[0].cue == cueRoll || v[0].cue == cueTotal
	return rolled && opens && v[0].value == v[1].value+v[2].value && joinsPair(v[1], v[2])
}

func (v value) amount(e Event, s sentence) Event {
	e.Kind, e.Strength = Amount, Faint
	switch {
	case v.cue == cueScore, v.cue == noCue && v.span.has(wSide) && v.span.onlyWords(wSide|wFiller|wAnd):
		e.Leaning = LikeScore
	case v.cue == cueTotal, v.cue == noCue && v.span.hasMark("=", "→"):
		e.Leaning = LikeTotal
	}
	owner := slices.IndexFunc(v.trail, func(t token) bool { return !t.is(wFiller | wPoints) })
	switch {
	case v.role == asPlayerScore:
		e.Side, e.You, e.Strength = Player, false, Firm
	case v.role == asComputerScore:
		e.Side, e.You, e.Strength = Computer, false, Firm
	case v.span.has(wSide) && !v.span.namesBothSides() && (!v.trail.at(owner).is(wSide) || s.index(wSide) < slices.IndexFunc(s.phrase, token.isValue)):
		e.Strength = Firm
	}
	e.You = e.You && !s.namesBothSides()
	return e
}

// doubles reads a roll that is told as "snake eyes", "two 1s" or "double four".
func (s sentence) doubles() (Event, bool) {
	for i, t := range s.phrase {
		before := s.at(i - 1)
		face := t.value
		switch {
		case s.phrase[clauseStart(s.phrase, i):i].has(wNegation):
			continue
		case t.is(wTwoOnes):
			face = 1
		case t.kind != number || face < 1 || face > 6:
			continue
		case before.is(wDouble) && !s.at(i+1).is(wAnd) || t.plural && (before.value == 2 || face == 1):
			s.phrase[i].role = ignored
			if before.kind == number {
				s.phrase[i-1].role = ignored
			}
		default:
			continue
		}
		return Event{Kind: Unseen, Line: s.line, Side: s.phrase[:i].lastSide().side(), Dice: [2]int{face, face}, Slot: s.shape}, true
	}
	return Event{}, false
}
