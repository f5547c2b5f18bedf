package custom

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/lazy"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/tidy"
	"example.com/umpire/transcripts"
)

// An Example is an input that the instructor wrote.
type Example struct{ Name, Input string }

// ReadExample reads an example, however an editor has saved it.
func ReadExample(path string) (Example, error) {
	name := printable.Line(path)
	content, err := userfile.Limit{Bytes: 1 << 20, Advice: " for an example"}.ReadFile(path)
	text := tidy.LineEnds(transcripts.Decode(content))
	switch {
	case err != nil:
		return Example{}, err
	case strings.TrimSpace(text) == "":
		return Example{}, fmt.Errorf("the example %s is empty", name)
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		return Example{}, fmt.Errorf("the example %s is not plain text: save it as UTF-8", name)
	}
	return Example{name, strings.TrimRight(text, " \t\n") + "\n"}, nil
}

// learn works the shapes out from the examples, unless they are given. If it cannot, it sets the misreading.
func (l *lab) learn(ctx context.Context) error {
	if l.shapes == nil {
		if err := l.guessShapes(ctx); err != nil || l.misreading != "" {
			return err
		}
	}
	l.longest = mostCommands
	for _, s := range l.examples {
		in, _ := l.shapes.Split(s.input)
		l.longest = max(l.longest, len(in.Commands))
	}
	return nil
}

func (l *lab) guessShapes(ctx context.Context) (err error) {
	const mostExamples, mostLines = 10, 150 // for which it is worth two runs a line to find the commands
	var inputs []string
	hints := shapes.Hints{Known: l.knownWords(), Skip: l.skippedLines(ctx)}
	hints.Known = append(hints.Known, l.hiddenVerbs(ctx, hints.Known)...)
	for _, s := range l.examples {
		inputs = append(inputs, s.input)
		if len(l.examples) <= mostExamples && strings.Count(s.input, "\n") <= mostLines {
			hints.Sizes = append(hints.Sizes, l.commandSizes(ctx, shapes.Without(s.input, hints.Skip)+"\n"))
		}
	}
	l.mayWiden = true
	if l.shapes, err = shapes.Learn(inputs, hints); err != nil {
		l.misreading = err.Error()
		return nil
	}
	if unordered := l.shapes.Unordered(); unordered != nil && l.takesAnyOrder(ctx, unordered) {
		l.shapes = unordered
	}
	react := func(example int, changed string) shapes.Reaction {
		return l.reactionTo(ctx, l.examples[example], changed)
	}
	l.shapes = l.shapes.IgnoringCase(inputs, react).Insisting(inputs, react)
	l.misreading, err = l.tryShapes(ctx)
	return err
}

var choice = lazy.Pattern(`(?:\bcase|==) *(\d)\b|[{,]\s*(\d) *:`)

// knownWords are those that the solution spells out: its literals, the names in capitals that an enum has, and the
// digits that could be the choices of a menu.
func (l *lab) knownWords() (words []string) {
	isInCapitals := func(word string) bool { return len(word) > 2 && word == strings.ToUpper(word) }
	for _, f := range l.sources {
		for _, literal := range f.Literals {
			text := strings.Trim(literal.Text, " :,;=[]/()")
			if words = append(words, text); len(text) <= 8 && text == strings.ToUpper(text) {
				words = append(words, strings.Split(text, "")...) // as in "NESW"
			}
		}
		words = append(words, source.Filter(f.Words(), isInCapitals)...)
		for _, m := range choice().FindAllStringSubmatch(f.Code, -1) {
			words = append(words, m[1]+m[2])
		}
	}
	return words
}

var opener = lazy.Pattern(`(?m)(?:^|[,;|] ?)([A-Za-z]+)\b`)

// hiddenVerbs finds the verbs that a solution does not spell out, as it does not if it looks up "do_" + verb, or leaves
// its last verb to an "else". A word that starts several commands is a verb if it stands between two known ones, or if
// the solution says other things once it is spelled otherwise. That is the safe guess, since no verb is ever made up.
func (l *lab) hiddenVerbs(ctx context.Context, known []string) (verbs []string) {
	const mostTried = 20
	times, tried := map[string]int{}, 0
	for _, s := range l.examples {
		for _, m := range opener().FindAllStringSubmatch(s.input, -1) {
			word := m[1]
			if times[word]++; times[word] != 2 || slices.Contains(known, word) || tried == mostTried {
				continue
			}
			tried++
			renamed := regexp.MustCompile(`(?i)\b`+word+`\b`).ReplaceAllStringFunc(s.input, func(found string) string {
				return strings.Map(nextLetter, found)
			})
			trial, err := l.workers[0].solutions[0](ctx, renamed)
			if err != nil || trial.Failed || !slices.Equal(l.wordsOf(renamed, trial.Output), l.wordsOf(s.input, s.answer)) ||
				isAmongVerbs(word, s.input, known) {
				verbs = append(verbs, word)
			}
		}
	}
	return verbs
}

// isAmongVerbs reports whether a word starts lines between two that start with different known words, and is never
// anywhere else in a line.
func isAmongVerbs(word, input string, known []string) bool {
	var firsts []string
	for line := range strings.Lines(input) {
		words := append(piece().FindAllString(line, -1), "")
		if slices.Contains(words[1:], word) {
			return false
		}
		isCommand := len(words) > 2 && plainWord().MatchString(words[0]) && slices.Contains(known, words[0])
		if words[0] == word || isCommand {
			firsts = append(firsts, words[0])
		}
	}
	firsts = slices.Compact(firsts)
	for i := 1; i < len(firsts)-1; i++ {
		if firsts[i] == word && firsts[i-1] != firsts[i+1] {
			return true
		}
	}
	return false
}

func nextLetter(r rune) rune {
	if r == 'z' || r == 'Z' {
		return r - ('z' - 'a')
	}
	return r + 1
}

// wordsOf returns the program's own words in an answer, in no order that names could decide.
func (l *lab) wordsOf(input, answer string) []string {
	isName := l.namesIn(input)
	return slices.Sorted(slices.Values(source.Filter(piece().FindAllString(answer, -1), func(word string) bool {
		return !isName[strings.ToLower(word)] && !strings.ContainsAny(word, "0123456789")
	})))
}
