package dialogue

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A role is what a program means by naming some cards.
type role int

const (
	unknown role = iota // one card, with no word that we know
	aside               // an example, a refusal, another player's hand
	offered             // those of our cards that may be played
	drawn
	played
	onTop
	inHand
	called // a colour alone
)

// A sighting is a card or a list of cards, and what the words before it make of it.
type sighting struct {
	role    role
	cards   []card
	isVague bool // words that we do not know stand among the cards, so we may take one card for another
}

// cues give the roles. The one that ends nearest to the cards counts, and of two that end together the first.
var cues = []struct {
	role  role
	words func() *regexp.Regexp
}{
	{aside, pattern(`\be\.?g\b|\b(ex|example|like|such as|format|previous|was|under|played:? .*\bon)\b`)},
	{offered, pattern(`\b(playable|valid|legal|possible|matching)( cards?| moves| plays| options)?\b|` +
		`\b(can|may) (play|be played)\b|\bthat (fit|match)`)},
	{drawn, pattern(`\b(drew|draws?|drawn|drawing|pick(s|ed)? up|received?|got|gets?|gains?|added|took|takes? \d|` +
		`new card)\b(.{0,20}\b(cards?|pile|deck|hand)\b)?`)},
	{played, pattern(`\b(play(s|ed|ing)|puts?|place[sd]|lays|laid|discard(s|ed)|threw|throws|used|uses)\b`)},
	{onTop, pattern(`\b(top|face[ -]?up|discard|pile|stack|table|in play|to (match|beat)|cent(er|re)|middle|showing|` +
		`(current|last|starting|start|first|initial|active|open|up|face) ?(played )?card( played| was)?|current|` +
		`last played|start(s|ing) with|flipped)\b`)},
	{inHand, pattern(`\b(hand|cards|you have|you hold|(your|s) deck)\b`)},
}

var (
	word         = pattern(`\pL{2,}`)
	tag          = pattern(`\b(card|and|or|for|play|playable|valid|ok|fits|not|index)\b`)
	isOffer      = pattern(`playable|valid`)
	someonesHand = pattern(`\b(\pL+)['’]s (current )?(hand|cards|deck)`)
	opponent     = pattern(`\b(ai|cpu|computer|bot|robot|opponent|npc)(\b|\d|_)`)
	ourselves    = pattern(`\b(you|your|user|human|` + ourName + `)\b|^\W*(the |current )?player['’]s`)
	negation     = pattern(`\b(not|cannot|invalid|illegal)\b|n't`)
	onAnother    = pattern(`^\W*(on|onto|over|against)\b`)
	colourWord   = pattern(`\b(` + anyColour + `)\b`)
	labelFirst   = pattern(`(?:^|[\s(\[{<#,|])(?:(\d+)|([a-z])[.):\]=-])[\s.):\]}>=|-]*(?:play |for )?[(\[{<|"' ]*$`)
	labelLast    = pattern(`^[\])]? ?[(\[](\d+)[)\]]`)
)

// sightingsIn reads the cards of a text. Cards that have no words between them are one list, over any number of lines.
func sightingsIn(text string, cards []card) (all []sighting) {
	from := 0
	var list *sighting
	for i, c := range cards {
		gap := text[from:c.start]
		if m := labelFirst().FindStringSubmatch(gap[strings.LastIndexByte(gap, '\n')+1:]); m != nil {
			c.label = m[1] + m[2]
		}
		rest, _, _ := strings.Cut(text[c.end:], "\n")
		if i+1 < len(cards) {
			rest = rest[:min(len(rest), cards[i+1].start-c.end)]
		}
		opensSentence := c.label == "" && strings.Contains(gap, "\n") && len(word().FindAllString(rest, 3)) == 3 &&
			!hasProse(gap[strings.LastIndexByte(gap, '\n'):]) && hasProse(rest)
		if list != nil && !opensSentence && list.goesOn(gap, c) {
			list.cards, list.isVague = append(list.cards, c), list.isVague || hasProse(gap)
		} else {
			lead := leadIn(gap)
			if opensSentence {
				lead = rest
			}
			all = append(append(all, coloursIn(gap)...), sighting{role: roleOf(lead), cards: []card{c}})
			list = &all[len(all)-1]
		}
		from = c.end
	}
	for i := range all {
		all[i].settle(text)
	}
	return append(all, coloursIn(text[from:])...)
}

func cardsOf(text string) (cards []card) {
	at := 0
	for line := range strings.Lines(text) {
		for _, c := range cardsIn(strings.TrimSuffix(line, "\n")) {
			c.start, c.end = c.start+at, c.end+at
			cards = append(cards, c)
		}
		at += len(line)
	}
	return cards
}

func hasProse(text string) bool {
	return word().MatchString(text) && word().MatchString(tag().ReplaceAllString(text, ""))
}

// goesOn reports whether a card belongs to the list.
func (s *sighting) goesOn(gap string, next card) bool {
	last := s.cards[len(s.cards)-1]
	if number, err := strconv.Atoi(last.label); err == nil && s.role != played && s.role != onTop {
		step, _ := strconv.Atoi(next.label)
		step -= number
		if next.label != "" && step <= 0 {
			return false
		} else if step > 0 && strings.Count(gap, "\n") <= step && step <= 3 {
			return true // even past a card that we cannot read
		}
	}
	isSingle := s.role == onTop || s.role == played || s.role == drawn
	_, below, isOnNewLine := strings.Cut(gap, "\n")
	endsWithItsLine := isSingle || isOffer().MatchString(below)
	return !hasProse(gap) && (!isOnNewLine || !endsWithItsLine)
}

// leadIn is the last line of a text that has words.
func leadIn(text string) string {
	for _, line := range slices.Backward(strings.Split(text, "\n")) {
		if hasProse(line) || isOffer().MatchString(line) && strings.Contains(line, ":") {
			return line
		}
	}
	return ""
}

func roleOf(lead string) role {
	found, end := unknown, -1
	for _, cue := range cues {
		if all := cue.words().FindAllStringIndex(lead, -1); all != nil && all[len(all)-1][1] > end {
			found, end = cue.role, all[len(all)-1][1]
		}
	}
	isAnothers := (opponent().MatchString(lead) || someonesHand().MatchString(lead)) && !ourselves().MatchString(lead)
	switch {
	case onAnother().MatchString(lead) && len(lead) < len(" on top of the "),
		found == played && negation().MatchString(lead),
		isAnothers && (found == inHand || found == drawn || found == offered):
		return aside
	}
	return found
}

// settle decides what only the whole list can tell.
func (s *sighting) settle(text string) {
	if s.cards[0].label == "" {
		for i, c := range s.cards {
			if m := labelLast().FindStringSubmatch(text[c.end:]); m != nil && s.role != called {
				s.cards[i].label = m[1]
			}
		}
	}
	isList := len(s.cards) > 1 || s.cards[0].label != "" && !s.cards[0].isWild()
	switch {
	case s.role == unknown && isList, s.role == drawn && len(s.cards) > 1 && s.cards[1].label != "":
		s.role = inHand
	case s.role == onTop && len(s.cards) > 1:
		s.role = aside
	}
}

// coloursIn finds the lines that name one colour, and no card.
func coloursIn(gap string) (found []sighting) {
	for line := range strings.Lines(gap) {
		if named := colourWord().FindAllString(line, 2); len(named) == 1 {
			found = append(found, sighting{role: called, cards: []card{{colour: strings.ToLower(named[0])}}})
		}
	}
	return found
}
