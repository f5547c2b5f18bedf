package diagnose

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"
	"strings"

	"example.com/umpire/internal/script/trace"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/printable"
)

// This file is for exercises whose rules we do not know. All that we have is an instructor's solution to ask, and the
// shapes of the inputs.

// An Oracle returns what the solution prints for an input, or false if that has no answer.
type Oracle func(input string) (answer string, ok bool)

// commandsOf takes an input apart by its shapes, which may be nil, or else at its line ends or its commas.
func commandsOf(input string, known *shapes.Shapes) (commands []string, with func([]string) string) {
	if known != nil {
		if in, ok := known.Split(input); ok {
			return in.Commands, in.With
		}
	}
	input, separator := strings.TrimRight(input, "\n"), "\n"
	if !strings.Contains(input, separator) {
		separator = ","
	}
	return strings.Split(input, separator), func(kept []string) string { return strings.Join(kept, separator) + "\n" }
}

// SourceOfLine says which command a line of an input's answer comes from, or "" if that cannot be told. It is the first
// command after which the solution has printed that line, and those before it, for good.
func SourceOfLine(input, answer string, line int, known *shapes.Shapes, ask Oracle) string {
	commands, with := commandsOf(input, known)
	lines := strings.SplitAfter(answer, "\n")
	if line < 1 || line > len(lines) || len(commands) == 0 {
		return ""
	}
	start := strings.Join(lines[:line], "")
	// More commands push the closing lines down. If they add no line, the program prints only at its end.
	longer, ok := ask(with(slices.Repeat(commands, 2)))
	if !ok {
		longer, ok = ask(with(append(slices.Clone(commands), commands[len(commands)-1])))
	}
	if !ok || strings.Count(longer, "\n") <= strings.Count(answer, "\n") || start == answer && lines[line-1] == "" {
		return ""
	} else if !strings.HasPrefix(longer, start) {
		return closingLines
	}
	isSure := true
	count := sort.Search(len(commands), func(count int) bool {
		printed, ok := ask(with(commands[:count]))
		isSure = isSure && (ok || count == 0) // a solution need not take an input without commands
		return ok && strings.HasPrefix(printed, start)
	})
	if !isSure || count == 0 {
		return ""
	}
	return fmt.Sprintf("That line should come from %s (command %d of %d)", shapes.OnOneLine(commands[count-1]), count,
		len(commands))
}

const closingLines = "That line should be one of the closing lines, which come after the last command"

// SourceInScript is SourceOfLine for a script whose answer is the engine's.
func SourceInScript(script *trace.Trace, line int) string {
	if move := script.MoveAt(line); move != nil {
		return "That line should come from " + printable.Line(printable.Cut(move.Text, 120))
	}
	return closingLines
}

// FreshInputs returns fair inputs that are in no suite, for shrinking to start from. Their numbers aim at the
// solution's constants. Every second one goes on from a visible case, which has already set some things up.
func FreshInputs(known *shapes.Shapes, visible []string, constants []float64, count int) (inputs []string) {
	random := rand.New(rand.NewPCG(0, 0))
	for i := range count {
		start := ""
		if i%2 == 1 && len(visible) > 0 {
			start = visible[i/2%len(visible)]
		}
		if input := known.Writer(random, constants).Extend(start, 20+10*(i%3), nil); input != "" {
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// ShrinkInput is [Shrink] for inputs of some shapes. It drops commands for as long as the rest is fair, and the program
// still fails on it. It returns "" if no start fails.
func ShrinkInput(starts []string, known *shapes.Shapes, maxRuns int, fails func(input string) bool) (smallest string) {
	tried := map[string]bool{}
	try := func(input string) bool {
		if tried[input] || len(tried) >= maxRuns {
			return false
		}
		if tried[input] = true; fails(input) {
			smallest = input
		}
		return smallest == input
	}
	if !slices.ContainsFunc(starts, try) {
		return ""
	}
	in, ok := known.Split(smallest)
	commands := in.Commands
	tryWith := func(kept []string) bool {
		isSmaller := len(tried) < maxRuns && known.IsFair(in.With(kept)) && try(in.With(kept))
		if isSmaller {
			commands = kept
		}
		return isSmaller
	}
	whole := commands
	sort.Search(len(whole), func(count int) bool { return tryWith(whole[:count]) })
	for before := len(commands) + 1; ok && len(commands) < before; {
		before = len(commands)
		for size := max(len(commands)/2, 1); size > 0; size /= 2 {
			for end := len(commands); end >= size; end -= size {
				tryWith(slices.Concat(commands[:end-size], commands[end:]))
			}
		}
	}
	return smallest
}
