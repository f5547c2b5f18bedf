package submission

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// adaptTo allows for ways of writing a program that work for the student, though not as the table starts it.
func (p *Program) adaptTo(main *source) {
	switch main.language.Name {
	case langC:
		p.voidMain = regexp.MustCompile(`\bvoid\s+main\s*\(`).MatchString(main.code)
	case langPython:
		p.startInPackage(main)
	}
}

// startInPackage lets a main file that lies in a Python package import from it, by name or relatively.
func (p *Program) startInPackage(main *source) {
	top := path.Dir(main.name)
	if top == "." || !slices.Equal(p.command, []string{"python3", "{main}"}) {
		return
	}
	for path.Dir(top) != "." && exists(p.build.path(path.Join(path.Dir(top), "__init__.py"))) {
		top = path.Dir(top)
	}
	p.env = slices.Clone(p.env)
	for i, pair := range p.env {
		if strings.HasPrefix(pair, "PYTHONPATH=") {
			p.env[i] += string(filepath.ListSeparator) + p.build.path(path.Dir(top))
		}
	}
	if regexp.MustCompile(`(?m)^from\s+\.`).MatchString(main.code) {
		module := strings.TrimPrefix(stem(main.name), path.Dir(top)+"/")
		p.command = []string{"python3", "-m", strings.ReplaceAll(module, "/", ".")}
	}
}
