package submission

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

// An Entry is a place where a program of a submission starts.
type Entry struct {
	Name     string // what Options.Main would say: a Java class, or a file
	File     string
	Language string
	class    string // the binary name, in Java
}

func entryNames(entries []Entry) (names []string) {
	for _, e := range entries {
		names = append(names, e.Name)
	}
	return names
}

func (s *source) entry() Entry { return Entry{Name: s.name, File: s.name, Language: s.language.Name} }

func (s *source) isHeader() bool { return hasExtension(s.name, headerExtensions) }

// isTest recognises the files that test frameworks and packaging start, not people.
func (s *source) isTest() bool {
	base := path.Base(s.name)
	return strings.HasSuffix(base, "_test.go") || strings.HasSuffix(base, ".test.js") ||
		strings.HasSuffix(base, ".spec.js") || strings.HasSuffix(base, ".config.js") ||
		s.language.Name == langPython && (base == "setup.py" || base == "__init__.py" || base == "conftest.py" ||
			(s.isNamedTest() || s.usesTestFramework()) && !s.readsInput())
}

func (s *source) isNamedTest() bool {
	base := strings.ToLower(path.Base(s.name))
	return s.language.Name == langPython && (strings.HasPrefix(base, "test") || strings.HasSuffix(base, "_test.py"))
}

func (s *source) usesTestFramework() bool {
	return slices.ContainsFunc([]string{"import unittest", "from unittest", "import pytest", "from pytest"},
		func(words string) bool { return strings.Contains(s.code, words) })
}

func (s *source) hasMain() bool {
	return !s.isHeader() && !s.isTest() && s.language.main.MatchString(s.code)
}

func (s *Submission) findEntries(c *content) {
	compiled := javaEntries(c.sources)
	var scripts []*source
	for _, src := range c.sources {
		switch {
		case strings.TrimSpace(src.text) == "":
		case src.language.isScript():
			scripts = append(scripts, src)
		case src.language.Name != langJava && src.hasMain():
			compiled = append(compiled, src.entry())
		case !src.isHeader():
			s.library = src.language
		}
	}
	started, sure := scriptEntries(scripts)
	switch s.Entries = compiled; {
	case len(compiled) > 0 && sure && s.options.Main == "":
		s.Notes = append(s.Notes, "Not run, since there is a program to compile: "+spell.And(shortList(entryNames(started)))+". --main chooses a script.")
	case len(compiled) == 0 && (sure || s.library == nil):
		s.Entries = started
	}
	if len(s.Entries) == 0 {
		s.noEntry = &NoProgramError{s.builder.whyNoSource(c.files)}
		if s.library != nil {
			s.noEntry = noMain(s.library)
		}
		return
	}
	if s.library = nil; s.options.Main == "" {
		return
	}
	s.noEntry = &UnknownMainError{s.options.Main, entryNames(s.Entries)}
	var anyScript []Entry
	for _, src := range scripts {
		anyScript = append(anyScript, src.entry())
	}
	s.Entries = choose(s.options.Main, compiled, started, anyScript)
}

func noMain(l *language) error {
	if l.Name == langJava {
		return &NoProgramError{"no class has the method public static void main(String[] args)"}
	}
	return &NoProgramError{"no " + printable.Line(l.title()) + " file has a main function"}
}

// choose returns the entries that main names in the most exact way, from the first group that has any.
func choose(main string, groups ...[]Entry) []Entry {
	main = path.Clean(norm.NFC.String(filepath.ToSlash(main)))
	endsWith := func(whole, end string) bool {
		return strings.HasSuffix("/"+strings.ToLower(whole), "/"+strings.ToLower(end))
	}
	for _, matches := range []func(Entry) bool{
		func(e Entry) bool { return e.Name == main },
		func(e Entry) bool { return e.File == main || strings.HasSuffix("."+dotted(e.class), "."+main) },
		func(e Entry) bool { return strings.Contains("/"+e.File, "/"+main+"/") },
		func(e Entry) bool {
			return endsWith(e.File, main) || endsWith(main, e.File) || endsWith(stem(e.File), main) ||
				endsWith(strings.ReplaceAll(dotted(e.class), ".", "/"), strings.ReplaceAll(main, ".", "/"))
		},
		func(e Entry) bool {
			return strings.Contains(strings.ToLower("/"+e.File), strings.ToLower("/"+main+"/"))
		},
	} {
		for _, group := range groups {
			if found := filter(group, matches); len(found) > 0 {
				return found
			}
		}
	}
	return nil
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func filter[T any](list []T, keep func(T) bool) (kept []T) {
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// scriptEntries prefers scripts that no other imports, and that do more than define things (sure).
func scriptEntries(scripts []*source) (entries []Entry, sure bool) {
	imported := map[string]bool{}
	for _, src := range filter(scripts, func(s *source) bool { return !s.isTest() }) {
		for _, name := range src.imports() {
			imported[name] = imported[name] || name != src.module()
		}
	}
	free := func(s *source) bool { return !imported[s.module()] && !s.isTest() }
	for tier, keep := range []func(*source) bool{
		func(s *source) bool { return free(s) && s.hasMain() },
		func(s *source) bool {
			return s.isNamedTest() && !s.usesTestFramework() && s.language.main.MatchString(s.code)
		}, // a beginner's driver,
		free,
		(*source).hasMain,
		func(*source) bool { return true },
	} {
		for _, src := range filter(scripts, keep) {
			entries = append(entries, src.entry())
		}
		if len(entries) > 0 {
			return entries, tier == 0
		}
	}
	return nil, false
}

// readsInput tells a program that is merely named like a test, or has tests inside it, from a test.
func (s *source) readsInput() bool {
	return strings.Contains(s.code, "input(") || strings.Contains(s.code, "stdin.")
}

// module is the name by which other files import or include this one.
func (s *source) module() string {
	if !s.language.isScript() {
		return path.Base(s.name)
	}
	return stem(path.Base(s.name))
}

var importPatterns = sync.OnceValue(func() map[string]*regexp.Regexp {
	include := regexp.MustCompile(`#\s*include\s*"([^"\n]+)"`)
	return map[string]*regexp.Regexp{
		langC: include, langCPP: include,
		langJS:     regexp.MustCompile(`\b(?:require|from|import)\s*\(?\s*["'](\.[^"'\n]*)["']`),
		langPython: regexp.MustCompile(`(?m)^[ \t]*(?:from|import)[ \t][\w., \t(]+`),
	}
})

// imports lists the modules that a file names.
func (s *source) imports() (modules []string) {
	pattern := importPatterns()[s.language.Name]
	if pattern == nil {
		return nil
	}
	for _, at := range pattern.FindAllStringSubmatchIndex(s.text, -1) {
		switch {
		case strings.TrimSpace(s.code[at[0]:at[1]]) == "": // in a comment
		case s.language.Name == langPython:
			identifiers(s.text[at[0]:at[1]], func(word string, _ int) { modules = append(modules, word) })
		case s.language.Name == langJS:
			modules = append(modules, stem(path.Base(s.text[at[2]:at[3]])))
		default:
			modules = append(modules, path.Base(s.text[at[2]:at[3]]))
		}
	}
	return modules
}

// distance counts the steps between the folders of two files. A step up counts
// for more than any number down, so that a folder's own files are the nearest.
func distance(from, to string) int {
	a, b := strings.Split(from, "/"), strings.Split(to, "/")
	a, b = a[:len(a)-1], b[:len(b)-1]
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	return 1000*len(a) + len(b)
}

func byDistance(from string, sources []*source) []*source {
	sorted := slices.Clone(sources)
	slices.SortStableFunc(sorted, func(a, b *source) int { return distance(from, a.name) - distance(from, b.name) })
	return sorted
}

// companions returns the files to build an entry from, its own first. Java has its own rules.
func companions(main *source, sources []*source) []*source {
	same := filter(sources, func(s *source) bool { return s.language == main.language && !s.isHeader() && !s.isTest() })
	if main.language.isScript() {
		return importedBy(main, same)
	}
	included := map[string]bool{}
	for _, src := range sources {
		for _, name := range src.imports() {
			included[name] = true
		}
	}
	mains := filter(same, (*source).hasMain)
	return append([]*source{main}, filter(same, func(s *source) bool {
		if s == main || main.language.Main != "" && slices.Contains(mains, s) || included[s.module()] {
			return false
		}
		if main.language.Name == langGo {
			return path.Dir(s.name) == path.Dir(main.name)
		}
		// A file under another program's folder is that program's, unless ours is as near.
		return !slices.ContainsFunc(mains, func(m *source) bool {
			return inside(s.name, path.Dir(m.name)) && distance(s.name, m.name) < distance(s.name, main.name)
		})
	})...)
}

func inside(name, dir string) bool { return dir == "." || strings.HasPrefix(name, dir+"/") }

func importedBy(main *source, scripts []*source) []*source {
	nearest := map[string]*source{}
	for _, src := range slices.Backward(byDistance(main.name, scripts)) {
		nearest[src.module()] = src
	}
	delete(nearest, main.module())
	needed := []*source{main}
	for i := 0; i < len(needed); i++ {
		for _, name := range needed[i].imports() {
			if src := nearest[name]; src != nil {
				needed = append(needed, src)
				delete(nearest, name)
			}
		}
	}
	return needed
}
