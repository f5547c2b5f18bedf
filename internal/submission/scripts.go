package submission

import (
	"path/filepath"
	"slices"
	"strings"
)

// followScript makes the commands of one of the user's own shell scripts work. The
// script is not rewritten, so a program that it starts by an absolute path is shown where it is.
func (o *ownFiles) followScript(e *execution, script string) error {
	text := head(script, 64<<10)
	first, _, _ := strings.Cut(text, "\n")
	if o.followed[script] || !hasExtension(script, ".sh .bash") && (!strings.HasPrefix(first, "#!") || !slices.ContainsFunc(strings.Fields(first), isShell)) {
		return nil
	}
	o.followed[script] = true
	for _, command := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("\n;|&(`", r) }) {
		for _, named := range o.programsIn(command) {
			if !filepath.IsAbs(named) {
				if filepath.Base(named) == named && lookPath(named) != "" {
					e.tools = append(e.tools, named)
				}
				continue
			}
			before := len(o.added)
			if _, err := o.place(e, named, true); err != nil {
				return err
			}
			e.read = append(e.read, o.added[before:]...)
		}
	}
	return nil
}

// programsIn returns what a simple command starts, and the arguments too if that is an interpreter.
func (o *ownFiles) programsIn(command string) (programs []string) {
	words, _, _ := splitCommand(command) // what cannot be split names nothing
	for len(words) > 0 && (slices.Contains(strings.Fields("exec env then else do"), words[0].text) || strings.Contains(words[0].text, "=")) {
		words = words[1:]
	}
	for i, w := range words {
		if i == 0 || isInterpreter(o.builder, words[0].text) && !strings.Contains(command[words[0].end:w.start], "<") {
			programs = append(programs, pathsIn(w.text)...)
		}
	}
	return programs
}

// toolsInScripts finds the toolchains that shell scripts and #! lines among the files may start.
func (o *ownFiles) toolsInScripts() (tools []string) {
	known := []string{"python"}
	for _, l := range o.builder.languages {
		known = append(known, l.tools()...)
	}
	for _, e := range o.content.entries {
		if e.Size > 64<<10 || !e.Executable && !hasExtension(e.Name, ".sh .py .js") {
			continue
		}
		data, _ := readEntry(e) // a failure shows when the file is copied
		text := string(data)
		if first, _, _ := strings.Cut(text, "\n"); !hasExtension(e.Name, ".sh") && !strings.HasSuffix(first, "sh") {
			text = first
		}
		if strings.HasPrefix(text, "#!") || hasExtension(e.Name, ".sh") {
			tools = append(tools, filter(strings.Fields(text), func(w string) bool { return slices.Contains(known, w) })...)
		}
	}
	return tools
}
