package custom

import (
	"context"
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/suite/shapes"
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
	hints.Known = append(hints.Known, l.hiddenKeywords(ctx, hints.Known, hints.Skip)...)
	hints.Known = append(hints.Known, l.hiddenVerbs(ctx, hints.Known)...)
	hints.Known = append(hints.Known, l.ignoredKeywords(ctx, hints.Known, hints.Skip)...)
	hints.Phrases, hints.Opening = l.phrases(ctx, hints.Known, hints.Skip), l.openingLines(ctx, hints.Skip)
	hints.HandsOut = func(example int, id string) bool { return l.handsOut(ctx, l.examples[example], id) }
	mayBeAMenu := len(l.examples) <= mostExamples && l.endAlike()
	for _, s := range l.examples {
		inputs = append(inputs, s.input)
		if mayBeAMenu && strings.Count(s.input, "\n") <= mostLines {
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
