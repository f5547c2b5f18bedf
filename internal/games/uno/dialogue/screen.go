package dialogue

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/referee/reader"
)

// A screen is what a program printed between two lines that we typed.
type screen struct {
	text      string // with § for each card
	last      string // its last line that is not blank
	question  string // its last line with words, and any list of answers after that
	sightings []sighting
	options   []option
}

var (
	listItem = pattern(`^\W*(\d+\s*[.):\]=-]|[a-z]\s*[.):\]=-]\s)[^?]*$|^\s*\d\s|^\s*[*-] |` +
		`^\W*(` + anyColour + `|yes|no)\W*$`)
	// bareAsk says nothing of what is asked for.
	bareAsk = pattern(`^\W*((please|enter|type|make|your|an?|the|select|choose|pick|here|choice|option|selection|answer|` +
		`input|number|response|command)\W+|\d+\W*)*$`)
	asksColour = pattern(`\b(choose|pick|select|what|which|enter|name|call|type|declare|change|new|valid|set)\b` +
		`.*\bcolou?r|^\W*colou?r\b`)
	aboutACard = pattern(`\bcard\b.*\bplay\b|\bplay\b.*\bcard\b|\b(which|choose a|select a|pick a|enter a) card|` +
		`card (number|index|#)|\bindex\b`)
	numbered    = pattern(`(\d) (` + anyColour + `)`)
	asksYesOrNo = pattern(`\by(es)?\W{0,3}(/|or|,|\|)\W{0,3}no?\b|\(y\)es|\byes\b(?s:.{1,30})\bno\b|true ?(/|or) ?false`)
	thenPress   = pattern(`\b(and|then|by) (press|hit|push|tap)`)
	pressKey    = pattern(`\b(press|hit|push|tap)\W+(the )?(enter|return|any)|\benter\W* to (continue|start|begin|go)|` +
		`\banything to (continue|start|begin)`)
)

func readScreen(output string) screen {
	const longest = 16 << 10
	lines := reader.Lines(strings.ToValidUTF8(output[max(0, len(output)-longest):], "?"))
	text := strings.Join(lines, "\n")
	cards := cardsOf(text)
	if at := colourMenuIn(cards); at >= 0 && strings.Contains(strings.ToLower(text), "colo") {
		cards = cards[:at]
	}
	var masked strings.Builder
	from := 0
	for _, c := range cards {
		masked.WriteString(text[from:c.start] + "§")
		from = c.end
	}
	s := screen{text: masked.String() + text[from:], sightings: sightingsIn(text, cards)}
	s.options = optionsIn(s.text)
	for _, line := range slices.Backward(strings.Split(s.text, "\n")) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		} else if s.last == "" {
			s.last = line
		}
		s.question = strings.TrimSpace(line + "\n" + s.question)
		if !listItem().MatchString(line) && !bareAsk().MatchString(line+" ") {
			break
		}
	}
	if s.asksColour() { // the colours of its menu have not been called
		s.sightings = slices.DeleteFunc(s.sightings, func(seen sighting) bool { return seen.role == called })
	}
	return s
}

// colourMenuIn finds where the last cards are rather "1. Red 2. Blue 3. Green 4. Yellow".
func colourMenuIn(cards []card) int {
	for _, length := range []int{4, 3} {
		last, seen := cards[max(0, len(cards)-length):], map[string]bool{}
		for i, c := range last {
			if c.isNumber() && !c.isAsSet && c.face[0] == last[0].face[0]+byte(i) && c.face <= "4" {
				seen[c.colour] = true
			}
		}
		if len(seen) == length {
			return len(cards) - length
		}
	}
	return -1
}

// unbracketed makes a word of "(R)ed".
var unbracketed = strings.NewReplacer(")", "", "]", "")

func (s screen) asksColour() bool {
	named := map[string]bool{}
	for _, colour := range colourWord().FindAllString(unbracketed.Replace(s.question), -1) {
		named[strings.ToLower(colour)] = true
	}
	return len(named) == len(colours) || asksColour().MatchString(s.question) && len(named) == 0 &&
		!aboutACard().MatchString(s.question)
}

func (s screen) isPause() bool {
	return pressKey().MatchString(s.last) && !thenPress().MatchString(s.last)
}

func (s screen) has(roles ...role) bool {
	return slices.ContainsFunc(s.sightings, func(seen sighting) bool { return slices.Contains(roles, seen.role) })
}

// answers lists the ways to give one of the answers that the question names, and then the usual ones.
func (s screen) answers(topic, answer string, usual ...string) (guesses []guess) {
	for _, o := range s.options {
		if !o.isGuess && strings.HasPrefix(strings.ToLower(strings.TrimLeft(o.label, ` "'(`)), answer) {
			guesses = append(guesses, guess{topic + " by its key", o.key, true})
			break
		}
	}
	if m := numbered().FindAllStringSubmatch(s.question, -1); len(m) == len(colours) {
		at := max(0, slices.IndexFunc(m, func(m []string) bool { return strings.EqualFold(m[2], answer) }))
		guesses = append(guesses, guess{topic + " by its number", m[at][1], true})
	}
	// A word is best typed as the program spells it.
	words := strings.FieldsFunc(s.question, func(r rune) bool { return r|32 < 'a' || r|32 > 'z' })
	for i, spelling := range []string{answer, answer[:1]} {
		if at := slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, spelling) }); at >= 0 {
			guesses = append(guesses, guess{fmt.Sprint(topic, " as named ", i), words[at], true})
		}
	}
	capital := strings.ToUpper(answer[:1])
	for i, text := range append([]string{capital + answer[1:], answer, strings.ToUpper(answer), answer[:1], capital},
		usual...) {
		guesses = append(guesses, guess{fmt.Sprint(topic, " ", i), text, false})
	}
	return guesses
}

func (s screen) yesOrNo(yes bool) []guess {
	if yes {
		return s.answers("yes or no", "yes", "1", "true")
	}
	return s.answers("yes or no", "no", "2", "false")
}
