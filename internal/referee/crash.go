package referee

import (
	"regexp"
	"strings"
	"sync"

	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/referee/reader"
)

var (
	traceStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`Exception in thread "|Traceback \(most recent call last\)|panic: |terminate called after|(^|\s)(/|node:|file://)\S+:\d+$`)
	})
	traceCause = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`[\w.]*[A-Za-z](Exception|Error|Interrupt)\b(:.*|$)|^Error\b.*|panic: .*|terminate called.*`)
	})
	endOfInput = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`NoSuchElementException|EOFError|KeyboardInterrupt|ERR_USE_AFTER_CLOSE`)
	})
)

// stackTrace finds the line and column where a stack trace starts, and its cause. line is -1 if there is none.
func stackTrace(lines []string) (line, column int, cause string) {
	const longestTrace = 1100 // Java prints 1,024 frames
	for line = max(0, len(lines)-longestTrace); line < len(lines); line++ {
		if !strings.ContainsAny(lines[line], `"(/`) && !strings.Contains(lines[line], "panic") && !strings.Contains(lines[line], "node:") && !strings.Contains(lines[line], "terminate") {
			continue
		}
		at := traceStart().FindStringIndex(lines[line])
		if at == nil {
			continue
		}
		for _, later := range lines[line:] {
			if cause := traceCause().FindString(later); cause != "" {
				return line, at[0], printable.Cut(cause, 200)
			}
		}
		break
	}
	return -1, 0, ""
}

// CrashIn returns the cause that a stack trace at the end of some output gives, or "".
func CrashIn(output string) string {
	_, _, cause := stackTrace(reader.Lines(output))
	return cause
}

// output is the game as the reader takes it. A stack trace is left out, since it quotes numbers and source code.
func (g Game) output() (reader.Output, Finding) {
	out := reader.Output{Lines: reader.Lines(g.Text), Typed: map[int]string{}}
	for _, input := range g.Typed {
		out.Typed[input.Line] = input.Text
	}
	crash := Finding{File: g.Name, Line: len(out.Lines), Count: 1, Message: g.Crash}
	if line, column, cause := stackTrace(out.Lines); line >= 0 {
		out.Lines = append(out.Lines[:line], out.Lines[line][:column])
		crash.Line = line + 1
		if g.Crash == "" && g.Typed == nil && !endOfInput().MatchString(cause) {
			crash.Message = "The program crashed with " + cause
		}
	}
	return out, crash
}
