package shapes

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// mostAnswers is how many lines one command of a dialogue may have, and how many may come before the first.
const mostAnswers = 6

// joinDialogue makes one command of the lines that belong together where a program asks for one thing at a time:
// a choice from a menu and its answers, the lines of a record, or all the lines of a short form.
func (l *learner) joinDialogue(examples [][]string) [][]string {
	lines := each(examples, func(texts []string) []*line { return l.readLines(0, texts) })
	sizes := l.toldMenu(lines)
	isCommand := func(ln *line) bool { return l.isKnown(ln.firstWord()) && !ln.isBare() }
	if all := slices.Concat(lines...); !slices.ContainsFunc(all, isCommand) && !slices.ContainsFunc(all, (*line).isRow) {
		for _, find := range []func([][]*line) [][]int{l.findMenu, l.findRecords, findForm} {
			if sizes == nil {
				sizes = find(lines)
			}
		}
	}
	if sizes == nil {
		sizes = findNested(lines)
	}
	for e := range sizes {
		texts := examples[e]
		examples[e] = nil
		for _, size := range sizes[e] {
			examples[e], texts = append(examples[e], strings.Join(texts[:size], "\n")), texts[size:]
		}
	}
	return examples
}

// answerKind is the same for all the answers to one question.
func (ln *line) answerKind() string {
	if ln.isAllNumbers() && len(ln.values()) > 1 {
		return listKind
	}
	return ln.signature()
}

// A menu is a guess at what follows each choice.
type menu struct {
	*learner
	isNumbered bool
	follows    map[string][]*line // the first command that has each choice
	tries      int
}

// toldMenu returns the sizes of the hints if they are those of a menu: after the first command, which may be opening
// questions, each is a choice with its answers. Otherwise it returns nil.
func (l *learner) toldMenu(examples [][]*line) (sizes [][]int) {
	var commands []string
	isChoice := func(choice string) bool { return isDigit(choice) || l.isKnown(choice) }
	for e, lines := range examples {
		if len(l.hints.Sizes) != len(examples) || sum(l.hints.Sizes[e]) != len(lines) {
			return nil
		}
		at, own := l.hints.Sizes[e][0], []int{l.hints.Sizes[e][0]}
		for _, size := range l.hints.Sizes[e][1:] {
			text := strings.Join(each(lines[at:][:size], func(ln *line) string { return ln.text }), "\n")
			// The closing line can end a program as a wrong answer too, as a third wrong PIN does.
			if last := len(own) - 1; size == 1 && !isChoice(text) && last > 0 && own[last] > 1 {
				commands[len(commands)-1] += "\n" + text
				own[last]++
			} else {
				commands, own = append(commands, text), append(own, size)
			}
			at += size
		}
		sizes = append(sizes, own)
	}
	choices := each(commands, func(command string) string { choice, _, _ := strings.Cut(command, "\n"); return choice })
	hasAnswers := !slices.Equal(choices, commands)
	// Such a menu after rows of data, such as a pack of cards, is too much to guess at.
	startsWithData := slices.ContainsFunc(examples, func(lines []*line) bool { return len(lines[0].values()) > 1 })
	if !every(choices, isChoice) || !hasAnswers || branches(commands) && startsWithData {
		return nil
	}
	for _, choice := range choices {
		l.known[choice], l.hasNumberedMenu = true, l.hasNumberedMenu || isDigit(choice)
	}
	return sizes
}

// findMenu guesses how many lines each command of each example has, or returns nil. So do findRecords and findForm.
func (l *learner) findMenu(examples [][]*line) [][]int {
	shortest := slices.Min(each(examples, func(lines []*line) int { return len(lines) }))
	for opening := range min(mostAnswers+1, shortest) {
		rest := each(examples, func(lines []*line) []*line { return lines[opening:] })
		m := &menu{learner: l, isNumbered: isDigit(choiceOf(rest[0][0]))}
		m.search(rest, map[string][]*line{})
		if m.follows == nil || opening == 0 && isCountOfRest(examples[0]) {
			continue
		}
		sizes, choices := make([][]int, len(examples)), make([][]string, len(examples))
		for e, lines := range rest {
			if opening > 0 {
				sizes[e] = []int{opening}
			}
			for len(lines) > 0 {
				choice := choiceOf(lines[0])
				size := len(m.follows[choice])
				sizes[e], choices[e], lines = append(sizes[e], size), append(choices[e], choice), lines[size:]
			}
		}
		if m.isLikely(choices) {
			l.hasNumberedMenu = m.isNumbered
			return sizes
		}
	}
	return nil
}

func choiceOf(ln *line) string { choice, _, _ := strings.Cut(ln.text, " "); return choice }

func isDigit(text string) bool { return len(text) == 1 && '0' <= text[0] && text[0] <= '9' }

func isCountOfRest(lines []*line) bool { return lines[0].text == strconv.Itoa(len(lines)-1) }

// search finds the fewest answers to the choices with which the examples are nothing but commands.
func (m *menu) search(examples [][]*line, guess map[string][]*line) {
	if m.tries++; m.tries > 100_000 || m.follows != nil && answersIn(guess) >= answersIn(m.follows) {
		return
	} else if len(examples) == 0 {
		m.follows = maps.Clone(guess)
		return
	}
	lines := examples[0]
	if len(lines) == 0 {
		m.search(examples[1:], guess)
		return
	}
	goOn := func(size int) { m.search(append([][]*line{lines[size:]}, examples[1:]...), guess) }
	choice := choiceOf(lines[0])
	switch first := guess[choice]; {
	case isDigit(choice) != m.isNumbered || !m.isKnown(choice):
	case first == nil:
		for size := 1; size <= min(mostAnswers, len(lines)) && (size == 1 || lines[0].text == choice); size++ {
			guess[choice] = lines[:size]
			goOn(size)
		}
		delete(guess, choice)
	case len(first) <= len(lines) && areAlike(first, lines[:len(first)]):
		goOn(len(first))
	}
}

func answersIn(follows map[string][]*line) (answers int) {
	for _, lines := range follows {
		answers += len(lines) - 1
	}
	return answers
}

func areAlike(a, b []*line) bool {
	return slices.Equal(each(a, (*line).answerKind), each(b, (*line).answerKind))
}

// isLikely tells a menu from plain numbers, and from the headings of sections, given the choices in each example.
func (m *menu) isLikely(choices [][]string) bool {
	all := distinct(slices.Concat(choices...))
	if m.isNumbered {
		isOther := func(choice string) bool { return !areAlike(m.follows[choice], m.follows[all[0]]) }
		return len(all) >= 3 && slices.ContainsFunc(all, isOther)
	}
	return slices.ContainsFunc(all, func(choice string) bool {
		repeats := slices.ContainsFunc(choices, func(own []string) bool { return timesIn([][]string{own}, choice) > 1 })
		return len(m.follows[choice]) > 1 && (repeats || isAmong(choice, "y yes"))
	})
}

// findRecords looks for kinds of line that come round again and again, perhaps between a count and a closing line.
func (l *learner) findRecords(examples [][]*line) [][]int {
	for size := 2; size <= mostAnswers; size++ {
		for opening := 0; opening < 2 && opening+size <= len(examples[0]); opening++ {
			first := examples[0][opening:][:size]
			sizes := each(examples, func(lines []*line) []int { return recordsLike(first, lines, opening) })
			most := slices.Max(each(sizes, func(own []int) int { return count(own, func(n int) bool { return n > 1 }) }))
			// Two lists that each have their length before them are more likely two different things.
			isSure := most > 2 || most == 2 && (!first[0].isAllNumbers() || opening == 1)
			isMixed := len(distinct(each(first, (*line).answerKind))) > 1
			isHeading := l.isKnown(first[0].firstWord()) || len(first[0].values()) == 0
			if isSure && isMixed && !isHeading && every(sizes, func(own []int) bool { return own != nil }) {
				return sizes
			}
		}
	}
	return nil
}

func recordsLike(first, lines []*line, opening int) []int {
	sizes := slices.Repeat([]int{1}, opening)
	for lines = lines[opening:]; len(lines) >= len(first) && areAlike(first, lines[:len(first)]); {
		sizes, lines = append(sizes, len(first)), lines[len(first):]
	}
	if len(lines) == 1 && lines[0].looksLikeTheEnd() {
		return append(sizes, 1)
	} else if len(lines) > 0 {
		return nil
	}
	return sizes
}

// findForm takes the examples whole if they are the same few answers, one on each line.
func findForm(examples [][]*line) [][]int {
	first := examples[0]
	isAnswer := func(ln *line) bool { return ln.signature() == wordKind || len(ln.values()) == 1 }
	isForm := func(lines []*line) bool {
		return areAlike(first, lines) && every(lines, isAnswer) && !isCountOfRest(lines) &&
			!lines[len(lines)-1].looksLikeTheEnd()
	}
	areWords := every(first, func(ln *line) bool { return ln.signature() == wordKind })
	isSure := len(examples) > 1 || len(distinct(each(first, (*line).skeleton))) > 1
	if len(first) > mostAnswers || !every(examples, isForm) || areWords || !isSure {
		return nil
	}
	return slices.Repeat([][]int{{len(first)}}, len(examples))
}
