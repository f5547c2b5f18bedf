package submission

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/umpire/internal/printable"
)

// A javaFile is what a Java source declares. It is read without a compiler,
// so that entries are known before any build, and also of code that does not compile.
type javaFile struct {
	pkg    string   // with a final dot, or empty
	types  []string // the top-level ones, by simple name
	public string
	mains  []javaMain
	blocks []javaBlock // in order of their opening
}

type javaMain struct {
	class   string // the binary name
	classic bool   // static, with a String array
}

// A javaBlock is a pair of braces.
type javaBlock struct {
	open, close int
	header      string // the code between the statement before and the opening brace
	class       string // the binary name, if it is the body of a type
}

var javaPatterns = sync.OnceValue(func() (p struct{ pkg, typ, main, scanner, loop, method *regexp.Regexp }) {
	const name = `[\pL\pN_$]+`
	p.pkg = regexp.MustCompile(`(?:^|\s)package\s+([^;\s]+)\s*;`)
	p.typ = regexp.MustCompile(`(?:^|[^.\w])(?:class|interface|enum|record)\s+(` + name + `)`)
	p.main = regexp.MustCompile(`\bvoid\s+main\s*\(`)
	p.scanner = regexp.MustCompile(`\bnew\s+(?:java\.\w+\.)?(?:Scanner|InputStreamReader)\s*\(\s*System\s*\.\s*in\b`)
	p.loop = regexp.MustCompile(`\b(?:for|while|do)\b`)
	p.method = regexp.MustCompile(`(` + name + `)\s*\([^()]*\)[^()]*$`)
	return p
})

func readJava(src *source) *javaFile {
	patterns, f := javaPatterns(), &javaFile{}
	if m := patterns.pkg.FindStringSubmatch(src.code[:strings.IndexByte(src.code+"{", '{')]); m != nil {
		f.pkg = m[1] + "."
	}
	var open []int // indexes of blocks
	statement, parentheses := 0, 0
	for at := range len(src.code) {
		switch src.code[at] {
		case '(':
			parentheses++
		case ')':
			parentheses = max(parentheses-1, 0)
		case ';':
			if parentheses == 0 { // not those of a for loop
				statement = at + 1
			}
		case '{':
			// A main outside any class belongs to the class that newer Javas make of the file.
			outer := stem(path.Base(src.name))
			if len(open) > 0 {
				outer = f.blocks[open[len(open)-1]].class
			}
			f.openBlock(javaBlock{open: at, close: len(src.code), header: src.code[statement:at]}, outer, len(open) == 0)
			open, statement, parentheses = append(open, len(f.blocks)-1), at+1, 0
		case '}':
			if len(open) > 0 {
				f.blocks[open[len(open)-1]].close = at
				open = open[:len(open)-1]
			}
			statement = at + 1
		}
	}
	return f
}

func (f *javaFile) openBlock(block javaBlock, outer string, topLevel bool) {
	f.blocks = append(f.blocks, block)
	if outer == "" || len(outer) > 1000 {
		return // inside a method, or nested deeper than a file's name allows: nothing can be started there
	}
	patterns, words, class := javaPatterns(), strings.Fields(block.header), &f.blocks[len(f.blocks)-1].class
	switch m := patterns.typ.FindStringSubmatch(block.header); {
	case m != nil && topLevel:
		*class = f.pkg + m[1]
		f.types = append(f.types, m[1])
		if slices.Contains(words, "public") && f.public == "" {
			f.public = m[1]
		}
	case m != nil:
		*class = outer + "$" + m[1]
	case patterns.main.MatchString(block.header):
		f.mains = append(f.mains, javaMain{outer, slices.Contains(words, "static") && strings.Contains(block.header, "String")})
	}
}

// prepareJava reads the Java sources, leaves out those that are no part of the
// program, and names each file after its public class, as javac insists.
func (c *content) prepareJava() (notes []string) {
	taken := map[string]bool{}
	for _, src := range c.sources {
		taken[strings.ToLower(src.name)] = true
	}
	for _, src := range c.sources {
		if src.language.Name != langJava || path.Base(src.name) == "module-info.java" {
			continue
		}
		file := readJava(src)
		if len(file.mains) == 0 && (strings.Contains(src.code, "org.junit") || strings.Contains(src.code, "junit.framework")) {
			notes = append(notes, printable.Line(src.name)+" is a JUnit test, and was left out of the build.")
			continue
		}
		src.java = file
		proper := stem(src.name) + ".java"
		if file.public != "" && len(file.public) < 200 {
			proper = path.Join(path.Dir(src.name), file.public+".java")
		}
		if proper != src.name && (!taken[strings.ToLower(proper)] || strings.EqualFold(proper, src.name)) {
			notes = append(notes, printable.Line(src.name+" was renamed to "+path.Base(proper))+" in the copy that was built: Java wants a file named after its public class.")
			src.name, taken[strings.ToLower(proper)] = proper, true
		}
	}
	return notes
}

func javaSources(sources []*source) []*source {
	return filter(sources, func(s *source) bool { return s.java != nil })
}

func dotted(binaryName string) string { return strings.ReplaceAll(binaryName, "$", ".") }

// javaEntries finds the classic mains or, failing those, any method of that name.
func javaEntries(sources []*source) []Entry {
	var classic, others []Entry
	for _, src := range javaSources(sources) {
		for _, main := range src.java.mains {
			entry := Entry{Name: dotted(main.class), File: src.name, Language: langJava, class: main.class}
			if main.classic {
				classic = append(classic, entry)
			} else {
				others = append(others, entry)
			}
		}
	}
	if len(classic) == 0 {
		classic = others
	}
	entries := slices.Compact(classic) // overloads
	count := map[string]int{}
	for _, e := range entries {
		count[e.class]++
	}
	for i, e := range entries {
		if count[e.class] > 1 {
			entries[i].Name = e.File
		}
	}
	return entries
}

// javaUnits returns the sets of files to try for a main, in order. That is all
// files if no two declare one class. Otherwise it is the main's folder and the
// nearest file for each class that is named there. The second is the least that main needs.
func javaUnits(main *source, all []*source) (wide, narrow []*source) {
	all = byDistance(main.name, all)
	narrow = withUsedClasses([]*source{main}, all)
	if wide = withoutClashes(slices.Concat([]*source{main}, all)); len(wide) == len(all) {
		return wide, narrow
	}
	neighbours := filter(wide, func(s *source) bool { return path.Dir(s.name) == path.Dir(main.name) })
	return withUsedClasses(neighbours, all), narrow
}

// withoutClashes keeps the first file to declare each class.
func withoutClashes(sources []*source) []*source {
	declared, seen := map[string]bool{}, map[*source]bool{}
	return filter(sources, func(s *source) bool {
		if seen[s] || slices.ContainsFunc(s.java.types, func(t string) bool { return declared[s.java.pkg+t] }) {
			return false
		}
		seen[s] = true
		for _, t := range s.java.types {
			declared[s.java.pkg+t] = true
		}
		return true
	})
}

func withUsedClasses(unit, nearestFirst []*source) []*source {
	declaring, used := map[string][]*source{}, map[*source]bool{}
	for _, src := range withoutClashes(slices.Concat(unit, nearestFirst)) {
		for _, t := range src.java.types {
			declaring[t] = append(declaring[t], src)
		}
	}
	for _, src := range unit {
		used[src] = true
	}
	for i := 0; i < len(unit); i++ {
		user, seen := unit[i], map[string]bool{}
		identifiers(user.code, func(word string, _ int) {
			if declaring[word] == nil || seen[word] {
				return
			}
			seen[word] = true
			for _, src := range declaring[word] {
				if !used[src] && (src.java.pkg == user.java.pkg || src.java.pkg != "" && strings.Contains(user.code, src.java.pkg)) {
					used[src], unit = true, append(unit, src)
				}
			}
		})
	}
	return unit
}
