package submission

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/sandbox"
)

// ending words how a run ended, from the result alone.
func ending(r sandbox.Result, limits sandbox.Limits) string {
	switch r.Limit {
	case sandbox.CPULimit:
		return fmt.Sprintf("The program used more than the limit of %g s of CPU time. Is there a loop that never ends?", limits.CPU.Seconds())
	case sandbox.WallLimit:
		return fmt.Sprintf("The program had not ended after the limit of %g s on the clock. Is it sleeping, or waiting for something?", limits.Wall.Seconds())
	case sandbox.MemoryLimit:
		return "The program needed more than the limit of " + archive.Size(limits.Memory) + " of memory."
	case sandbox.OutputLimit:
		return "The program printed more than the limit of " + archive.Size(limits.Output) + ". Is there a loop that never ends?"
	case sandbox.FileLimit:
		return fmt.Sprintf("The program wrote more than the limit of %s or %d files.", archive.Size(limits.Disk), limits.Files)
	case sandbox.ProcessLimit:
		return fmt.Sprintf("The program started more than the limit of %d processes and threads.", limits.Processes)
	}
	if r.Signal == "" {
		return fmt.Sprintf("The program ended with exit status %d; a program that succeeds ends with 0.", r.Status)
	}
	meaning := map[string]string{
		"SIGSEGV": " (segmentation fault): it used memory that is not its own. Look for a null pointer, an index past the end of an array, or recursion that never ends",
		"SIGBUS":  " (bus error): it used memory that is not its own",
		"SIGFPE":  " (arithmetic error): look for a division or a remainder by zero",
		"SIGABRT": " (abort): it stopped itself, as after a failed assert or a damaged heap",
		"SIGILL":  " (illegal instruction): look for a division by zero, or a function that does not return its value",
		"SIGTRAP": " (trap): look for a division by zero, or a function that does not return its value",
	}
	return "The program was ended by the signal " + r.Signal + meaning[r.Signal] + "."
}

var crashPatterns = sync.OnceValue(func() (p struct{ exception, python, place, nullVariable *regexp.Regexp }) {
	p.exception = regexp.MustCompile(`(?m)Exception in thread "[^"\n]*" (.+)` + // Java
		`|^Caused by: (.+)` +
		`|((?:panic|fatal error): .+)` + // Go
		`|terminate called after throwing an instance of ('.+'(?:\s+what\(\):.+)?)` + // C++
		`|(Assertion .+ failed)` +
		`|^(\w*Error\b.*)`) // JavaScript, and Java's launcher
	p.python = regexp.MustCompile(`Traceback \(most recent call last\):\n(?:[ \t].*\n)+(.+)`)
	p.place = regexp.MustCompile(`File "(.+)", line (\d+)|\bat ([\w.$<>]+)\((.+\.java):(\d+)\)|([^\s(:][^(:\n]*\.[\w+]+):(\d+)`)
	p.nullVariable = regexp.MustCompile(`because "(?:[\w.]+\.)?(\w+)" is null`)
	return p
})

func (p *Program) explain(r sandbox.Result, messages string, inputLines int, limits sandbox.Limits) (text string, inputEnded bool) {
	exception, trace := findException(messages)
	src, line := p.build.ownLine(trace)
	place := ""
	if src != nil {
		place = "\n" + quoteLine(src, line)
	}
	switch {
	case r.Limit == sandbox.MemoryLimit:
		return ending(r, limits) + place, false
	case r.Limit != "", r.Signal == "SIGKILL":
		return ending(r, limits), false
	case exception == "" && r.Stderr != "":
		return ending(r, limits) + "\nIt wrote to standard error:\n" + firstLines(r.Stderr, 10), false
	case exception == "":
		return ending(r, limits), false
	}
	shown := printable.Line(printable.Cut(strings.Join(strings.Fields(exception), " "), 300))
	if readPastEnd(exception, trace, src) {
		if inputLines == 0 {
			return "The program asked for more input, but the input is empty (" + shown + ")." + place, true
		}
		return fmt.Sprintf("The program asked for more input after line %d, which is the last (%s).%s", inputLines, shown, place), true
	}
	if r.Signal != "" {
		shown += " (" + r.Signal + ")"
	}
	return "The program crashed: " + shown + place + advice(exception), false
}

// lastMessages bounds the text that is searched. A stack overflow's trace still fits.
func lastMessages(messages string) string {
	var kept strings.Builder
	for line := range strings.Lines(messages[max(len(messages)-256<<10, 0):]) {
		kept.WriteString(printable.Cut(strings.TrimSuffix(line, "\n"), 1000) + "\n")
	}
	return kept.String()
}

// findException returns the message of what ended the program, and the text that holds its stack.
func findException(messages string) (exception, trace string) {
	patterns := crashPatterns()
	if all := patterns.python.FindAllStringSubmatch(messages, -1); all != nil {
		last := all[len(all)-1]
		return last[1], last[0]
	}
	all := patterns.exception.FindAllStringSubmatchIndex(messages, -1)
	if all == nil {
		return "", ""
	}
	// The last is the deepest cause, and comes after what the program printed and survived.
	last := all[len(all)-1]
	for group := 2; group < len(last); group += 2 {
		if last[group] >= 0 {
			exception = messages[last[group]:last[group+1]]
		}
	}
	start := strings.LastIndexByte(messages[:last[0]], '\n') + 1 // a failed assert names its place first
	return exception, messages[start:]
}

// ownLine finds the innermost line of a stack trace that is in the student's own files.
func (b *Build) ownLine(trace string) (_ *source, line int) {
	places := crashPatterns().place.FindAllStringSubmatch(trace, 2000)
	if strings.HasPrefix(trace, "Traceback") {
		slices.Reverse(places)
	}
	for _, m := range places {
		file := strings.ReplaceAll(strings.TrimSpace(cmp.Or(m[1], m[4], m[6])), `\`, "/")
		line, _ = strconv.Atoi(cmp.Or(m[2], m[5], m[7]))
		named := filter(b.sources, func(s *source) bool { return path.Base(s.name) == path.Base(file) })
		for _, src := range named {
			switch {
			case m[3] != "" && (src.java == nil || strings.HasPrefix(m[3], src.java.pkg)),
				m[3] == "" && (strings.HasSuffix("/"+file, "/"+src.name) || strings.HasSuffix(file, " "+src.name)),
				m[3] == "" && len(named) == 1 && strings.HasSuffix("/"+src.name, strings.TrimPrefix(file, ".")):
				return src, line
			}
		}
	}
	return nil, 0
}

func quoteLine(src *source, line int) string {
	place := fmt.Sprintf("  at %s, line %d", printable.Line(src.name), line)
	if lines := strings.Split(src.text, "\n"); line >= 1 && line <= len(lines) {
		place += ": " + printable.Line(printable.Cut(strings.TrimSpace(lines[line-1]), 160))
	}
	return place
}

func readPastEnd(exception, trace string, src *source) bool {
	has := func(words string) bool { return strings.Contains(exception, words) }
	switch {
	case has("java.io.Console."):
		return false
	case has("NoSuchElementException"):
		return strings.Contains(trace, "java.util.Scanner.")
	case has("EOFError"), has("EOFException"), has("panic: EOF"), has("panic: unexpected EOF"):
		return true
	case has("NullPointerException") && has("readLine()"):
		return true
	case src == nil || !strings.Contains(src.code, ".readLine()"):
		return false
	}
	// BufferedReader.readLine returns null at the end of the input.
	if m := crashPatterns().nullVariable.FindStringSubmatch(exception); m != nil {
		return regexp.MustCompile(`\b` + m[1] + `\s*=\s*[\w.]+\.readLine\(\)`).MatchString(src.code)
	}
	return has("NumberFormatException: null") || has("Cannot parse null string")
}

func advice(exception string) string {
	for _, known := range []struct{ signs, advice string }{
		{"StackOverflowError|RecursionError|call stack size|stack overflow", "A function keeps calling itself, and never stops."},
		{"InputMismatchException|NumberFormatException|invalid literal for int", "It expected a number, and the input has something else there."},
		{"Error: Main method", "  public static void main(String[] args)"},
		{"Scanner closed|IOException: Stream closed", "Input cannot be read once its Scanner or reader has been closed."},
		{"java.io.Console.", "System.console() exists only at a keyboard. Read from System.in instead, with a Scanner."},
		{"HeadlessException", "It opens a window. Read from standard input and print to standard output instead."},
		{"ModuleNotFoundError|Cannot find module", "Only the standard library, and what the judge's machine has installed, can be imported."},
	} {
		for sign := range strings.SplitSeq(known.signs, "|") {
			if strings.Contains(exception, sign) {
				return "\n" + known.advice
			}
		}
	}
	return ""
}

// readerHint is for input that arrives all at once, which the first reader takes for itself.
func (p *Program) readerHint() string {
	src, at := secondReader(p.javaUnit)
	if src == nil {
		return ""
	}
	return "The program opens more than one Scanner or reader on System.in. That works at a keyboard, but from a file or pipe " +
		"the first one takes all the input and the next finds none. Create one Scanner and use it everywhere.\n" +
		quoteLine(src, 1+strings.Count(src.code[:at], "\n"))
}
