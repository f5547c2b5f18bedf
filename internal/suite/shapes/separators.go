package shapes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/text/lazy"
)

// Commands mostly have a line each. But they may all be on the last line, or several may share any line.

var indent = lazy.Pattern(`^( +)(?:\pL|[-*] )`)

// squeeze leaves one of each row of spaces.
func squeeze(text string) string {
	for strings.Contains(text, "  ") {
		text = strings.ReplaceAll(text, "  ", " ")
	}
	return text
}

// linesOf returns the lines of an example, without the spaces that only line columns up.
func linesOf(example string) []string {
	return each(strings.Split(example, "\n"), func(text string) string {
		squeezed := strings.Trim(squeeze(text), " ")
		if m := indent().FindStringSubmatch(text); m != nil {
			return m[1] + squeezed
		}
		return squeezed
	})
}

// countsItsLines reports whether one of the first lines is the number of those that follow.
func countsItsLines(lines []string) bool {
	for i, text := range lines[:min(len(lines), 3)] {
		if text == strconv.Itoa(len(lines)-i-1) {
			return true
		}
	}
	return false
}

// A sharing is how the examples put several commands on a line.
type sharing struct {
	between []string
	most    int
}

var separatorMarks = []func() *regexp.Regexp{lazy.Pattern(` ?; ?`), lazy.Pattern(` ?\| ?`), lazy.Pattern(` ?, ?`)}

// cutShared cuts the lines into commands if an example has several on more lines than one. What follows a separator
// must mostly be a verb that also starts a line, since the fields of one command may be keywords too.
func (l *learner) cutShared(texts [][]string) (commands [][]string, shared sharing) {
	starts := map[string]bool{}
	for _, text := range slices.Concat(texts...) {
		starts[firstWord().FindString(text)] = true
	}
	isCommand := func(piece string) bool {
		verb := firstWord().FindString(piece)
		return starts[verb] && l.isKnown(verb) && strings.HasPrefix(piece, verb)
	}
	for _, mark := range separatorMarks {
		var later []string
		commands, shared = make([][]string, len(texts)), sharing{}
		areSeveral := false
		for e, lines := range texts {
			cut := 0
			for _, text := range lines {
				pieces := mark().Split(text, -1)
				if len(pieces) == 1 || !slices.ContainsFunc(pieces, isCommand) {
					commands[e] = append(commands[e], text)
					continue
				}
				commands[e], later, cut = append(commands[e], pieces...), append(later, pieces[1:]...), cut+1
				shared = sharing{distinct(append(shared.between, mark().FindAllString(text, -1)...)), max(shared.most, len(pieces))}
			}
			areSeveral = areSeveral || cut > 1
		}
		if areSeveral && 2*count(later, isCommand) > len(later) {
			return commands, shared
		}
	}
	return texts, sharing{}
}

func isOnLastLine(ln *line, lines [][]*line, examples []string) bool {
	return slices.Index(lines[ln.example], ln) >= strings.Count(examples[ln.example], "\n")
}

// cutLast cuts the examples' last lines into commands, if that is where all the commands are.
func (l *learner) cutLast(texts [][]string) (separator string) {
	lasts := each(texts, func(lines []string) string { return lines[len(lines)-1] })
	isLikeAnEarlierLine := func(lines []string) bool {
		verbs := each(lines, firstWord().FindString)
		return l.isKnown(verbs[len(verbs)-1]) && slices.Index(verbs, verbs[len(verbs)-1]) < len(verbs)-1
	}
	if slices.ContainsFunc(texts, isLikeAnEarlierLine) {
		return ""
	}
	best := 0.0
	for _, candidate := range []string{"; ", ";", " | ", "|", ", ", ",", " "} {
		var pieces []*line
		for e, last := range lasts {
			pieces = append(pieces, l.readLines(e, strings.Split(last, candidate))...)
		}
		l.findVerbs(pieces)
		score := float64(count(pieces, func(ln *line) bool { return ln.verb != "" })) / float64(len(pieces))
		enough := 0.7
		if every(texts, func(lines []string) bool { return len(lines) == 1 }) {
			if candidate != " " {
				enough = 0.5 // uncut, each example would be one long command
			}
			// Records that are all alike will do as well.
			score = max(score, 0.9/float64(len(distinct(each(pieces, (*line).signature)))))
		} else if candidate == " " && len(pieces) < 5*len(lasts) {
			continue
		}
		if len(pieces) >= 3*len(lasts) && score > max(best, enough) {
			best, separator = score, candidate
		}
	}
	for e, last := range lasts {
		if separator != "" {
			texts[e] = append(texts[e][:len(texts[e])-1], strings.Split(last, separator)...)
		}
	}
	return separator
}
