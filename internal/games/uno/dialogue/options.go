package dialogue

import (
	"regexp"
	"slices"
	"strings"
)

// An option is one thing that a program offers, and what to type for it.
type option struct {
	key, label string
	isGuess    bool // the program names no key, so this is one of the label's own words
}

const (
	key    = `(-?\d{1,3}|[a-z])`
	quoted = `["'‘“\[<(]([\w -]{1,16})["'’”\]>)]`
	types  = `\b(?:type|enter|press|input|hit|write)(?: in)?:? `
)

var (
	// keyFirst starts an option: "1. ", "(a) ", "P - ", "[D]raw", "0 to ", "type draw to ".
	keyFirst = pattern(`(?:^|[\s,;:|/(\[])(?:` +
		`[(\[<{]` + key + `[)\]>}][\s.:=-]*|` + key + `(?:\)|\.\B|\.\b| ?(?::|=>?|-+>?)|\s+(?:to|for|if)\b)\s*|` +
		`(?:` + types + `)?` + quoted + `\s*(?:to|for|if|[:=-]+)\s|` + types + `(\w+) (?:to|for|if) )|` +
		`(?:^[\s|*]*|\s\s|,\s)(\d)[ \t|]+`)
	// keyLast ends one: "Draw (3)", "Draw: 3", "to draw, enter 0".
	keyLast = pattern(`([a-z][a-z' ,]+?)(?:\s*[(\[]` + key + `[)\]]\B|\s*[:=-]+>? *` + key + `\s*(?:$|[,;|])|` +
		`,? ` + types + `(?:` + quoted + `|` + key + `\b))`)
	numberRange = pattern(`(\d+) ?(?:-|–|to|\.\.+|and|or|through) ?(\d+)`)
	notACommand = pattern(`^\W*(choose|select|pick a)\b`)
	heading     = pattern(`^\W*(your )?(hand|cards)\W*$`)
	separators  = pattern(`[,;:/|?()\[\]{}"'*<>.]|\s-\s|^\s*-|\s{2,}|\t|\bor\b|\b(?:type|enter|to)\b`)
)

// optionsIn lists what a text offers: first all that has a key, then each short phrase.
func optionsIn(text string) []option {
	var keyed, worded []option
	all := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
	for i, line := range all {
		line = numberRange().ReplaceAllString(line, "#")
		first, last := optionsByFirstKey(line), optionsByLastKey(line)
		if len(last) > len(first) || len(last) > 1 && strings.HasPrefix(strings.TrimSpace(line), last[0].label) {
			first = last
		}
		keyed = append(keyed, first...)
		mayHeadCards := strings.Contains(strings.Join(all[i:min(i+2, len(all))], ""), "§")
		for _, phrase := range separators().Split(line, -1) {
			words := strings.Fields(phrase)
			isProse := len(words) > 4 || strings.HasSuffix(phrase, "!") || notACommand().MatchString(phrase)
			if len(words) > 0 && !isProse && (!mayHeadCards || !heading().MatchString(phrase)) {
				worded = append(worded, option{strings.Join(words, " "), phrase, true})
			}
		}
	}
	slices.Reverse(keyed) // what is nearest to the question comes first
	slices.Reverse(worded)
	return append(keyed, worded...)
}

func optionsByFirstKey(line string) (found []option) {
	starts := keyFirst().FindAllStringSubmatchIndex(line, -1)
	for i, m := range starts {
		end := len(line)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		o := option{key: string(keyFirst().ExpandString(nil, "$1$2$3$4$5", line, m)), label: line[m[1]:end]}
		if isInitial := m[2] >= 0 && m[1] == m[3]+1 && o.label != "" && o.label[0] >= 'a' && o.key[0] >= 'A'; isInitial {
			o.label = o.key + o.label
		} else if m[6] >= 0 || m[8] >= 0 {
			o.label += " " + o.key
		}
		if o.key = strings.TrimSpace(o.key); strings.EqualFold(o.key, "enter") {
			o.key = ""
		}
		if word().MatchString(o.label) && !notAKey().MatchString(o.key) && !isCounted().MatchString(o.label) {
			found = append(found, o)
		}
	}
	return found
}

var (
	notAKey   = pattern(`^(card|number|index|position|name|it|one)$|card (number|name|index)`)
	isCounted = pattern(`^cards?\b`) // as in "AI 1, 5 cards"
)

func optionsByLastKey(line string) (found []option) {
	for _, m := range keyLast().FindAllStringSubmatch(line, -1) {
		found = append(found, option{key: strings.Join(m[2:], ""), label: m[1]})
	}
	return found
}

// An action is something that we may want to do at a menu.
type action struct {
	name     string
	says     func() *regexp.Regexp // is in the label of its option
	unless   func() *regexp.Regexp
	keywords []string // are tried where the program names no key
}

var (
	toShow = action{"show", pattern(`^\W*(show|view|see|display|look|print|check|list|(my |your )?(hand|cards)\W*$)`),
		pattern(`\b(top|discard|pile|rules?|help|scores?|order|players?|table|status|face|ai|opponents?|current card)\b`),
		[]string{"show", "hand", "view", "show hand"}}
	toPlay = action{"play", pattern(`^\W*(play|place|put|discard (a|card)|lay|throw|use|(choose|select) (a )?card)\b`),
		pattern(`\b(again|order|which|what|pile\W*$)|^\W*play §`), []string{"play", "play card"}}
	toDraw = action{"draw", pattern(`^\W*(draw|pick ?up|(take|pick|get) (a |one )?(new )?(card|from|the top))\b`),
		pattern(`\b(two|four|2|4)\b|^\W*draw (pile|deck)|to play`), []string{"draw", "draw card"}}
	toSayUno = action{"uno", pattern(`^\W*((say|call|declare|shout|yell|press|announce)\W+)?uno\b`),
		pattern(`game|rules|order`), []string{"uno", "say uno"}}
	toPass = action{"pass", pattern(`^\W*(pass|(end|skip|finish) (your |my |the )?turn|done|keep|continue|nothing)\b`),
		pattern(`game`), []string{"pass"}}
	toGoBack = action{"back", pattern(`\b(back|cancel|return)\b`), pattern(`game`), []string{"back", "cancel"}}
	toStart  = action{"start", pattern(`^\W*(new|start|play|begin|create|single|1 player|(player )?vs)`),
		pattern(`\b(load|saved?|resume|multi\w*|online|network|again|test|how)\b`), []string{"new", "start", "play"}}
)

var leadingWords = pattern(`^\W*((or|and|if|i|you|would|want|like|wish|to|do)\W+)+`)

// ways lists what to type for the action, the likeliest first. It is empty if the action is not offered.
func (a action) ways(options []option) (ways []guess) {
	add := func(text string, isStated bool) {
		if !slices.ContainsFunc(ways, func(g guess) bool { return g.text == text }) {
			ways = append(ways, guess{a.name + " " + text, text, isStated})
		}
	}
	options = slices.DeleteFunc(slices.Clone(options), func(o option) bool {
		return !a.says().MatchString(leadingWords().ReplaceAllString(o.label, "")) || a.unless().MatchString(o.label)
	})
	for _, o := range options {
		if !o.isGuess {
			add(o.key, true)
		} else if len(ways) == 0 {
			add(o.key, false)
			add(strings.ToLower(o.key), false)
		}
	}
	if len(ways) > 0 && !ways[0].isStated {
		for _, keyword := range a.keywords {
			add(keyword, false)
		}
		add(strings.ToLower(ways[0].text[:1]), false)
	}
	return ways
}
