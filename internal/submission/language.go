package submission

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

// A Language says how to recognise, build and start programs. A suite may list
// its own; one with the name of a built-in language replaces the fields it sets.
//
// In Build, Run and Env, {main} is the entry's file (in Java, its class), {program}
// the executable to build, {classes} a folder for the compiler's output, {root} the
// submission's folder and {memory} the limit in MiB. The word {sources} becomes the
// files to compile, and {includes} an option for each folder with C headers.
type Language struct {
	Name       string   `toml:"name"`
	Extensions []string `toml:"extensions"`
	// Main is a regular expression that finds the start of a program in a source file.
	Main  string   `toml:"main"`
	Build []string `toml:"build"`
	Run   []string `toml:"run"`
	Env   []string `toml:"env"`
	// Version prints the toolchain's version on its first line.
	Version []string `toml:"version"`
	// Read lists what the toolchain needs outside its own bin and lib folders.
	Read []string `toml:"read"`
	// RuntimeMiB is memory that the runtime may use on top of the limit.
	RuntimeMiB int `toml:"runtime_mib"`
	// OutOfMemory is what a program prints when it fails for want of memory.
	OutOfMemory []string `toml:"out_of_memory"`
}

// The built-in languages that are treated in ways that a table cannot say.
const (
	langJava   = "java"
	langPython = "python"
	langC      = "c"
	langCPP    = "c++"
	langGo     = "go"
	langJS     = "javascript"
)

// Languages returns the built-in table.
func Languages() []Language {
	words := strings.Fields
	return []Language{{
		Name: langJava, Extensions: words(".java"),
		// Concatenation without invokedynamic starts faster. A javac that lacks the switch ignores it.
		Build: words("javac -encoding UTF-8 -g -nowarn -proc:none -implicit:none -XDstringConcat=inline -d {classes} {sources}"),
		// JDK 17 maps archived objects only with G1, and an archive that is not relocated needs no patching.
		Run: words(`java -XX:+IgnoreUnrecognizedVMOptions -Xms16m -Xmx{memory}m -Xss8m -XX:+UseG1GC
			-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
			-XX:-UsePerfData -XX:-UseContainerSupport -XX:ActiveProcessorCount=2
			-XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr
			-Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Dstdin.encoding=UTF-8
			-Duser.language=en -Duser.country=US -Duser.timezone=UTC -Djava.io.tmpdir=. -Djava.awt.headless=true
			-cp {classes} {main}`),
		Version: words("java -version"), RuntimeMiB: 128, OutOfMemory: words("java.lang.OutOfMemoryError"),
	}, {
		Name: langPython, Extensions: words(".py"),
		Main:    `(?m)^(?:(?:if|for|while|with|try)\b|[\w.]+\(|[^\s].*(?:\binput\(|\bstdin\b\.))`,
		Build:   words("python3 -I -S -m py_compile {sources}"),
		Run:     words("python3 {main}"),
		Env:     words("PYTHONUTF8=1 PYTHONHASHSEED=0 PYTHON_COLORS=0 PYTHONPATH={root}"),
		Version: words("python3 --version"), OutOfMemory: words("MemoryError"),
	}, {
		Name: langC, Extensions: words(".c"), Main: `\bmain\s*\(`,
		Build: words("gcc -O2 -w -fcommon -pipe -pthread {includes} -o {program} {sources} -lm"),
		Run:   words("{program}"), Version: words("gcc --version"),
	}, {
		Name: langCPP, Extensions: words(".cpp .cc .cxx .c++"), Main: `(?:^|[^\w.:>])main\s*\(`,
		Build: words("g++ -std=gnu++2a -O2 -w -pipe -pthread {includes} -o {program} {sources}"),
		Run:   words("{program}"), Version: words("g++ --version"), OutOfMemory: words("std::bad_alloc"),
	}, {
		Name: langGo, Extensions: words(".go"), Main: `\bfunc\s+main\s*\(`,
		Build:   words("go build -C {root} -trimpath -buildvcs=false -ldflags=-w -o {program} {sources}"),
		Run:     words("{program}"),
		Env:     words("GOMAXPROCS=2 GOMEMLIMIT={memory}MiB GOTOOLCHAIN=local GOPROXY=off CGO_ENABLED=0"),
		Version: words("go version"), RuntimeMiB: 16,
		OutOfMemory: []string{"runtime: out of memory", "fatal error: out of memory", "runtime: cannot allocate memory"},
	}, {
		Name: langJS, Extensions: words(".js .mjs .cjs"), Main: `\bconsole\.log\b|\bprocess\.std(?:in|out)\b|\breadFileSync\b`,
		Build:   words("node --check {main}"),
		Run:     words("node --max-old-space-size={memory} {main}"),
		Version: words("node --version"), RuntimeMiB: 96,
		OutOfMemory: []string{"JavaScript heap out of memory", "Array buffer allocation failed"},
	}}
}

// A language is a Language that has been checked.
type language struct {
	Language
	main *regexp.Regexp
}

// CheckLanguages reports what is wrong with a suite's additions to the table.
func CheckLanguages(added []Language) error {
	_, err := extend(added)
	return err
}

func extend(added []Language) ([]*language, error) {
	table := Languages()
	for _, l := range added {
		l.Name = strings.ToLower(l.Name)
		if at := slices.IndexFunc(table, func(known Language) bool { return known.Name == l.Name }); at >= 0 {
			l = l.over(table[at])
			table = slices.Delete(table, at, at+1)
		}
		table = slices.Insert(table, 0, l) // the first language to claim an extension has it
	}
	var checked []*language
	for _, l := range table {
		main, err := regexp.Compile(l.Main)
		if err = cmp.Or(err, l.check()); err != nil {
			return nil, fmt.Errorf("language %s: %w", printable.Quote(l.Name), err)
		}
		checked = append(checked, &language{l, main})
	}
	return checked, nil
}

func (l Language) over(base Language) Language {
	either := func(set, otherwise []string) []string {
		if set != nil {
			return set
		}
		return otherwise
	}
	return Language{
		Name: l.Name, Extensions: either(l.Extensions, base.Extensions), Main: cmp.Or(l.Main, base.Main),
		Build: either(l.Build, base.Build), Run: either(l.Run, base.Run), Env: slices.Concat(base.Env, l.Env),
		Version: either(l.Version, base.Version), Read: l.Read,
		RuntimeMiB: cmp.Or(l.RuntimeMiB, base.RuntimeMiB), OutOfMemory: either(l.OutOfMemory, base.OutOfMemory),
	}
}

func (l Language) check() error {
	switch {
	case l.Name == "":
		return errors.New("it needs a name")
	case len(l.Extensions) == 0 || slices.ContainsFunc(l.Extensions, func(e string) bool { return path.Ext(e) != e || len(e) < 2 }):
		return errors.New(`it needs extensions, each with its dot, such as [".rb"]`)
	case len(l.Run) == 0:
		return errors.New(`it needs a run command, such as ["ruby", "{main}"]`)
	case l.RuntimeMiB < 0:
		return errors.New("runtime_mib cannot be negative")
	case slices.ContainsFunc(l.Env, func(pair string) bool { return strings.Index(pair, "=") < 1 }):
		return errors.New("each entry of env must be NAME=value")
	}
	known := strings.Fields("{main} {program} {classes} {root} {memory} {sources} {includes}")
	placeholder := regexp.MustCompile(`\$?\{[a-z]+\}`)
	for _, found := range placeholder.FindAllString(strings.Join(slices.Concat(l.Build, l.Run, l.Env), " "), -1) {
		if found[0] != '$' && !slices.Contains(known, found) {
			return fmt.Errorf("%s is not a placeholder: use %s", found, spell.Or(known))
		}
	}
	return nil
}

// isScript reports whether its programs are started from their source.
func (l *language) isScript() bool {
	run := strings.Join(l.Run, " ")
	return !strings.Contains(run, "{program}") && !strings.Contains(run, "{classes}")
}

// tools are the commands that it needs installed.
func (l *language) tools() (names []string) {
	for _, command := range [][]string{l.Build, l.Run, l.Version} {
		if len(command) > 0 && !strings.Contains(command[0], "{") && !slices.Contains(names, command[0]) {
			names = append(names, command[0])
		}
	}
	return names
}

// title is the name as a sentence spells it.
func (l *language) title() string {
	if l.Name == langJS {
		return "JavaScript"
	}
	first := []rune(l.Name)[0]
	return strings.ToUpper(string(first)) + strings.TrimPrefix(l.Name, string(first))
}

// placeholders are the values for a Language's commands.
type placeholders struct {
	main, program, classes, root string
	memory                       int64 // in bytes
	sources, includes            []string
}

func (p placeholders) fill(template []string) (words []string) {
	replacer := strings.NewReplacer("{main}", p.main, "{program}", p.program, "{classes}", p.classes,
		"{root}", p.root, "{memory}", fmt.Sprint(max(p.memory>>20, 1)))
	for _, word := range template {
		switch word {
		case "{sources}":
			words = append(words, p.sources...)
		case "{includes}":
			words = append(words, p.includes...)
		default:
			words = append(words, replacer.Replace(word))
		}
	}
	return words
}
