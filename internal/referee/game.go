package referee

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/umpire/internal/atomicfile"
	"example.com/umpire/internal/check"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/referee/reader"
	"example.com/umpire/transcripts"
)

// A Game is what one run of a program showed. It can be stored as JSON.
type Game struct {
	Name   string  `json:"name,omitempty"`    // what findings call it
	Text   string  `json:"text,omitempty"`    // as on a terminal, with what was typed; valid UTF-8
	Typed  []Input `json:"typed,omitempty"`   // if known
	CutOff string  `json:"cut_off,omitempty"` // why it was stopped, if it was
	Crash  string  `json:"crash,omitempty"`   // how it crashed, if it did
}

// An Input is a line that was typed. It stands at the end of that line of the text.
type Input struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

// MaxGameBytes is the size of the largest saved game that is read: some 500 times that of a long game.
const MaxGameBytes = 4 << 20

// A saved game is its text, and then one line with this start and the rest as JSON.
const (
	recordStart  = "--- umpire game record, format "
	recordFormat = "1"
)

// ParseGame reads saved output, in any usual encoding, or a file that Keep wrote.
func ParseGame(name string, saved []byte) (Game, error) {
	if len(saved) > MaxGameBytes {
		return Game{}, fmt.Errorf("%s is larger than the limit of %d MiB for a game: if the program prints without end, save only the start", name, MaxGameBytes>>20)
	}
	g, text := Game{}, transcripts.Decode(saved)
	if i := strings.LastIndex(text, "\n"+recordStart); i >= 0 {
		format, record, _ := strings.Cut(text[i+1+len(recordStart):], ": ")
		if format != recordFormat {
			return g, fmt.Errorf("%s was kept in format %s, but this version reads format %s", name, printable.Quote(format), recordFormat)
		}
		if err := json.NewDecoder(strings.NewReader(record)).Decode(&g); err != nil {
			return g, fmt.Errorf("%s: its last line, the record of what was typed, is damaged (remove it to go without): %w", name, err)
		}
		text = text[:i]
	}
	g.Name, g.Text = name, strings.ToValidUTF8(text, "\uFFFD")
	return g, nil
}

// Keep saves games in a folder, under their names, and renames them by their paths.
// Games that an earlier Keep left there are removed, so that the folder holds the evidence of one verdict.
func Keep(dir string, games []Game) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for i, g := range games {
		record, err := json.Marshal(Game{Typed: g.Typed, CutOff: g.CutOff, Crash: g.Crash})
		if err != nil {
			return err
		}
		games[i].Name = filepath.Join(dir, g.Name)
		if old, err := os.ReadFile(games[i].Name); err == nil && !wasKept(old) {
			return fmt.Errorf("%s is not a kept game, and would be overwritten: choose another folder", games[i].Name)
		}
		if err := atomicfile.Write(games[i].Name, fmt.Appendf(nil, "%s\n%s%s: %s\n", g.Text, recordStart, recordFormat, record)); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if ours, _ := filepath.Match("game-*.txt", entry.Name()); !ours || slices.ContainsFunc(games, func(g Game) bool { return g.Name == path }) {
			continue
		}
		if old, err := os.ReadFile(path); err == nil && wasKept(old) {
			if err := os.Remove(path); err != nil {
				return err
			}
		}
	}
	return err
}

func wasKept(saved []byte) bool { return strings.Contains(string(saved), "\n"+recordStart) }

// LoadWording reads a wording file, and adds it to the built-in English.
func LoadWording(path string) (*Wording, error) {
	saved, err := check.ReadFile(path)
	if err != nil {
		return nil, err
	}
	wording, err := reader.ParseWording([]byte(transcripts.Decode(saved)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return wording, nil
}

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

// GameFiles replaces each folder among the paths by its files. A file that is named twice
// counts once: it would look like the same game played again.
func GameFiles(paths []string) ([]string, error) {
	var files []string
	seen := map[string]bool{}
	for _, path := range paths {
		inside := []string{path}
		if entries, err := os.ReadDir(path); err == nil && path != "-" {
			inside = nil
			for _, entry := range entries {
				if !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
					inside = append(inside, filepath.Join(path, entry.Name()))
				}
			}
			if inside == nil {
				return nil, fmt.Errorf("the folder %s has no files", path)
			}
		}
		for _, file := range inside {
			if !seen[filepath.Clean(file)] {
				seen[filepath.Clean(file)], files = true, append(files, file)
			}
		}
	}
	return files, nil
}
