package dialogue

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/referee/lab"
)

const ourName = "Robin"

// A topic is what a question before the first move is about.
type topic string

const (
	ofName    topic = "name"
	ofDecks   topic = "decks"
	ofAIs     topic = "AI players"
	ofPlayers topic = "players" // of any kind
	ofHumans  topic = "humans"
	ofCards   topic = "cards"
	starting  topic = "start" // a menu, or a question with yes or no
	pausing   topic = "pause"
	notKnown  topic = "unknown"
)

const machines = `\b(ai|a\.i|cpu|computer|bot|robot|npc|opponent|artificial|enem(y|ie))s?\b`

// topics are the questions that we know. The word that comes first after "how many" decides.
var topics = []struct {
	topic topic
	words func() *regexp.Regexp
}{
	{ofDecks, pattern(`\b(decks?|packs?)\b`)},
	{ofAIs, pattern(machines)},
	{ofHumans, pattern(`\b(humans?|real|people|persons)\b`)},
	{ofPlayers, pattern(`\bplayers\b|\bplayer count\b`)},
	{ofCards, pattern(`\bcards\b|hand size`)},
}

var (
	asksName = pattern(`names?\b|who are you|call you|who is playing|who's playing`)
	asksMany = pattern(`\bhow many\b|\b(number|amount|no\.|num|#) of\b`)
	asksSome = pattern(`\bcount\b|\d|\bone\b.*\b(two|three)\b|^\W*\w+( \w+)?\W*$`)
	asks     = pattern(`^[^§]*([?:>)\]]\s*$|\b(enter|choose|select|pick|type|input)\b)`)
	notOurs  = pattern(`\b(file|save|saved)\b|filename`)
	againsts = pattern(`\b(against|other|versus|vs)\b|` + machines)
	settings = pattern(`\b(settings?|options|set ?up|config\w*|custom\w*|preferences|single|multi\w*|vs|modes?|` +
		`players?)\b|` + machines)
)

func topicOf(question string) topic {
	first, _, _ := strings.Cut(question, "\n")
	// Of several sentences the last that we know counts, since a greeting may come first.
	for _, sentence := range slices.Backward(sentenceEnd().Split(first, -1)) {
		many := asksMany().FindStringIndex(sentence)
		switch {
		case many != nil:
			sentence = sentence[many[1]:]
		case asksName().MatchString(sentence) && !notOurs().MatchString(sentence):
			return ofName
		case !asksSome().MatchString(sentence+strings.TrimPrefix(question, first)) || !asks().MatchString(first):
			continue
		}
		found, at := notKnown, len(sentence)
		for _, t := range topics {
			if m := t.words().FindStringIndex(sentence); m != nil && m[0] < at && (many != nil || t.topic != ofCards) {
				found, at = t.topic, m[0]
			}
		}
		if found == ofPlayers && againsts().MatchString(sentence) && !includes().MatchString(sentence) {
			return ofAIs
		} else if found != notKnown {
			return found
		}
	}
	return notKnown
}

var (
	sentenceEnd = pattern(`[.!?:]\s+\b`)
	includes    = pattern(`includ|total|counting`)
)

// open answers a question that comes before the game. It returns nil for one of the game itself.
func (p *player) open(e *exchange) []guess {
	s, menu := e.screen, menuOf(e.screen)
	about, isInGame := topicOf(s.question), p.firstHand >= 0 || menu.draw != nil && menu.play != nil
	isSetting := about == ofName || asksMany().MatchString(s.question)
	if about != notKnown && asksYesOrNo().MatchString(s.question) {
		about = notKnown
	}
	if isInGame && (about == notKnown || !isSetting) {
		return nil
	}
	p.table, p.firstHand, p.dealt = table{}, -1, nil // any cards so far were examples
	previous := p.exchanges[max(0, len(p.exchanges)-2)]
	isRefusal := about == notKnown && negationOrRange().MatchString(s.question) && isCount(previous.topic)
	if isRefusal {
		about = previous.topic
	} else if earlier := p.asked(about); isCount(about) && len(earlier) > 0 && earlier[0].last != s.last &&
		!negationOrRange().MatchString(s.text) {
		about = notKnown // it is another question about them, such as how well each AI plays
	}
	e.topic, e.isValid = about, true
	switch start := toStart.ways(s.options); {
	case about == ofName:
		p.names++
		if p.names > 6 {
			return plainGuesses("no more names", false, "", "end", "done")
		}
		return plainGuesses("name", true, []string{ourName, "Alex", "Sam", "Kim", "Lee", "Pat"}[p.names-1])
	case isCount(about):
		return plainGuesses("number", true, strconv.Itoa(p.count(e)))
	case asksYesOrNo().MatchString(s.question):
		e.topic, p.worked = starting, func(next screen) bool { return next.last != s.last }
		if e.isValid = declined().MatchString(s.question) || isReady().MatchString(s.question); !e.isValid {
			e.topic = notKnown
		}
		wantsNew := asksNew().FindStringIndex(s.question)
		isNewFirst := wantsNew != nil && !declined().MatchString(s.question[:wantsNew[0]])
		return s.yesOrNo(isNewFirst || !declined().MatchString(s.question))
	case s.isPause():
		e.topic = pausing
		return plainGuesses("pause", true, "", "1")
	case start != nil:
		if p.worked = func(next screen) bool { return next.question != s.question }; start[0].isStated {
			e.topic = starting
		}
		return append(start, plainGuesses("start", false, "1", "n", "")...)
	}
	if guesses := p.anything(e); !strings.Contains(s.text, "§") {
		return guesses
	}
	return plainGuesses(lab.Shape(s.last), false, "", "1", "y")
}

var (
	negationOrRange = pattern(`\b(invalid|must|only|between|again|valid)\b|please.*\d`)
	isReady         = pattern(`\b(ready|start|begin|play( a game of| some)?( uno)?\W*(\(|\[|\?|$)|new game)`)
	asksNew         = pattern(`\bnew game\b`)
)

func isCount(t topic) bool {
	return slices.Contains([]topic{ofDecks, ofAIs, ofPlayers, ofHumans, ofCards}, t)
}

// count is the number that the plan has for a question. If the program asks again, it gets the others in turn.
func (p *player) count(e *exchange) int {
	wanted := map[topic]int{ofDecks: p.decks, ofAIs: p.ais, ofPlayers: p.ais + 1, ofHumans: 1, ofCards: 7}[e.topic]
	if m := numberRange().FindStringSubmatch(e.question); m != nil && !strings.Contains(m[0], "or") {
		least, _ := strconv.Atoi(m[1])
		most, _ := strconv.Atoi(m[2])
		if e.topic != ofDecks && e.topic != ofAIs && least <= most {
			wanted = min(max(wanted, least), most)
		}
		e.isValid = least <= wanted && wanted <= most
	}
	others := slices.DeleteFunc([]int{1, 2, 3, 4}, func(n int) bool { return n == wanted })
	if again := len(p.asked(e.topic)) - 1; again > 0 {
		e.isValid = false
		return others[(again-1)%len(others)]
	}
	return wanted
}

// asked lists the exchanges of the opening that are about a topic.
func (g *game) asked(about topic) []exchange {
	return slices.DeleteFunc(slices.Clone(g.exchanges), func(e exchange) bool { return e.topic != about })
}
