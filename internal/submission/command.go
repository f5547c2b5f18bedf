package submission

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"example.com/umpire/internal/printable"
)

// An execution is an Options.Exec, made to run in a work folder that holds the
// submission's files and those of the user's own that the command names.
type execution struct {
	line  string   // with the paths that lie outside the current folder rewritten
	shell bool     // whether it needs one
	top   string   // the folder of the build copy that becomes the work folder
	tools []string // the installed commands that it may start
	read  []string // the user's own files that their scripts start by absolute paths
	needs string   // the one that it starts first, if that must be installed
}

// A word is a word of a command line, without its quotes.
type word struct {
	text       string
	start, end int
}

// splitCommand splits as a shell does, and reports whether the line uses more of a shell than quotes.
func splitCommand(line string) (words []word, shell bool, err error) {
	var quote byte
	inWord := false
	for at := 0; at < len(line); at++ {
		c := line[at]
		if quote == 0 && strings.IndexByte(" \t\r\n|&;<>()", c) >= 0 {
			inWord, shell = false, shell || c != ' ' && c != '\t' && c != '\r'
			continue
		}
		if !inWord {
			words, inWord = append(words, word{start: at}), true
		}
		w := &words[len(words)-1]
		switch {
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case c == '\\' && quote != '\'' && at+1 < len(line) && runtime.GOOS != "windows" && (quote == 0 || strings.IndexByte("\"\\$`", line[at+1]) >= 0):
			at++
			w.text += line[at : at+1]
		default:
			shell = shell || quote != '\'' && (c == '$' || c == '`') || quote == 0 && strings.IndexByte("*?[#", c) >= 0
			w.text += line[at : at+1]
		}
		w.end = at + 1
	}
	switch {
	case quote != 0:
		return nil, false, fmt.Errorf("--exec %s has a quote that is never closed", printable.Quote(line))
	case len(words) == 0:
		return nil, false, errors.New("--exec needs a command")
	}
	return words, shell || strings.Contains(words[0].text, "=") || isShellWord(words[0].text), nil
}

func quoted(text string) string {
	if runtime.GOOS == "windows" {
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// pathsIn returns what may be paths in a word: all of it, or the parts of --flag=PATH and of a class path.
func pathsIn(text string) []string {
	if exists(text) {
		return []string{text}
	}
	if _, value, ok := strings.Cut(text, "="); ok {
		text = value
	}
	return filter(filepath.SplitList(text), func(part string) bool { return part != "" })
}

// planCommand adds the user's own files that the command names to the content.
func (b *Builder) planCommand(c *content, s *Submission) (*execution, error) {
	words, shell, err := splitCommand(s.options.Exec)
	if err != nil {
		return nil, err
	}
	names := fileNames(c.files)
	e := &execution{shell: shell, top: commandFolder(names, words)}
	own := &ownFiles{builder: b, content: c, top: e.top, path: s.path, names: names, followed: map[string]bool{}}
	if e.line, err = own.placeAll(e, s.options.Exec); err != nil {
		return nil, err
	}
	if words, _, err = splitCommand(e.line); err != nil {
		return nil, err
	}
	e.tools = append(e.tools, own.toolsInScripts()...)
	return e, e.checkFirst(words[0].text, own)
}

// placeAll makes all that a command line names available, and returns the line with the paths under which it is.
func (o *ownFiles) placeAll(e *execution, line string) (string, error) {
	words, shell, err := splitCommand(line)
	if err != nil {
		return "", err
	}
	if o.path == "" && slices.ContainsFunc(words, func(w word) bool { return w.text == "java" || w.text == "-m" }) {
		words = append(words, word{text: "."}) // where Java looks for classes, and Python for modules
	}
	placed, copied := "", 0
	for i, w := range words {
		text, paths := w.text, pathsIn(w.text)
		if i >= 2 && isShell(words[i-2].text) && words[i-1].text == "-c" {
			// What cannot be split is the shell's to complain of.
			if inner, err := o.placeAll(e, text); err == nil {
				text, paths = inner, nil
			}
		}
		for _, named := range paths {
			moved, err := o.place(e, named, i == 0 || shell || isInterpreter(o.builder, named))
			if err != nil {
				return "", err
			}
			text = strings.Replace(text, named, moved, 1)
		}
		if text != w.text {
			placed, copied = placed+line[copied:w.start]+quoted(text), w.end
		}
	}
	return placed + line[copied:], nil
}

func isShell(command string) bool {
	return slices.Contains([]string{"sh", "bash", "dash", "zsh", "ksh"}, filepath.Base(command))
}

// isInterpreter reports a command whose arguments may be a program's files.
func isInterpreter(b *Builder, command string) bool {
	name := filepath.Base(command)
	return isShell(name) || name == "python" || name == "awk" ||
		slices.ContainsFunc(b.languages, func(l *language) bool { return slices.Contains(l.tools(), name) })
}

// checkFirst finds out before any run whether the command can start.
func (e *execution) checkFirst(first string, own *ownFiles) error {
	switch {
	case own.has(first) && (strings.ContainsAny(first, `/\`) || lookPath(first) == ""):
	case e.shell && (strings.ContainsAny(first, "=$`/") || isShellWord(first)):
	case !strings.ContainsAny(first, `/\`) || slices.Contains(e.tools, first):
		e.needs = first
	case own.path == "":
		return fmt.Errorf("--exec: there is no program %s", printable.Quote(first))
	default:
		return &NoProgramError{"the command starts " + printable.Quote(first) + ", which the submission does not hold"}
	}
	return nil
}

func isShellWord(text string) bool {
	return slices.Contains(strings.Fields("cd exec exit read for while until if case set export ulimit trap eval echo : . { !"), text)
}

// commandFolder unwraps the submission until the command names something in it.
func commandFolder(names []string, words []word) string {
	top := commonFolder(names)
	for dir := top; dir != "."; {
		dir = path.Dir(dir)
		for _, w := range words {
			for _, named := range pathsIn(w.text) {
				if named = path.Join(dir, filepath.ToSlash(named)); named != dir && holds(names, named) {
					top = dir
				}
			}
		}
	}
	return top
}

func holds(names []string, fileOrFolder string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return name == fileOrFolder || inside(name, fileOrFolder) })
}

func (b *Builder) commandToolchain(ctx context.Context, e *execution) (*toolchain, error) {
	t := &toolchain{paths: map[string]string{}}
	for _, name := range append([]string{e.needs}, e.tools...) {
		if name == "" || t.paths[name] != "" {
			continue
		}
		path, err := b.findTool(ctx, name, "--exec")
		if err == nil {
			t.add(name, path)
		} else if name == e.needs {
			return nil, err
		}
	}
	return t, nil
}

func (b *Build) commandProgram(ctx context.Context) (*Program, error) {
	e := b.sub.command
	t, err := b.builder.commandToolchain(ctx, e)
	if err != nil {
		return nil, err
	}
	p := &Program{Entry: b.sub.Entries[0], build: b, toolchain: t, read: e.read, values: placeholders{root: "."}}
	for _, l := range b.builder.languages {
		if slices.ContainsFunc(l.tools(), t.has) {
			p.env, p.runtimeMiB = append(p.env, l.Env...), max(p.runtimeMiB, l.RuntimeMiB)
			t.read = append(t.read, l.Read...)
		}
	}
	words, _, err := splitCommand(e.line)
	for _, w := range words {
		p.arguments = append(p.arguments, w.text)
	}
	switch {
	case e.shell && runtime.GOOS == "windows":
		p.arguments = []string{os.Getenv("ComSpec"), "/c", e.line}
	case e.shell:
		p.arguments = []string{"/bin/sh", "-c", e.line}
	case e.needs == "" && runtime.GOOS == "windows":
		p.arguments[0] = b.path(path.Join(b.top, filepath.ToSlash(p.arguments[0])))
	case e.needs == "":
		// Whatever keeps the program from starting is then its own failure, with the shell's words for it.
		p.command, p.arguments[0] = []string{"/bin/sh", "-c", `exec "$0" "$@"`}, "./"+p.arguments[0]
	case stem(filepath.Base(e.needs)) == "java":
		// The command's own options come later, and win.
		p.command = append([]string{e.needs}, strings.Fields(`-Xmx{memory}m -XX:-UsePerfData -XX:ActiveProcessorCount=2
			-Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US`)...)
		p.arguments = p.arguments[1:]
	}
	return p, err
}

// has reports whether a command is one of the toolchain's, under whatever path.
func (t *toolchain) has(name string) bool {
	for given := range t.paths {
		if base := filepath.Base(given); base == name || base+"3" == name || strings.HasPrefix(base, name+".") {
			return true
		}
	}
	return false
}
