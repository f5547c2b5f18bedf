package submission

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/tempdir"
)

// buildFolder is where, inside the build copy, all that is not the student's goes.
const buildFolder = ".umpire"

// A Build is the private, mended copy of a submission, and what has been compiled from it.
type Build struct {
	builder  *Builder
	sub      *Submission
	temp     *tempdir.Dir
	dir      string // its path
	top      string // the folder inside dir that holds everything, without the wrapping of a zip
	sources  []*source
	files    []string // for each work folder: the data files, or for a command all
	isSample bool

	programs memo[Entry, *Program]
	outputs  memo[string, string] // the folder of each set of files that was compiled
	mu       sync.Mutex           // one compiler at a time works in dir
	count    int
}

// Build makes the copy. Compiling waits until a program is asked for.
func (b *Builder) Build(s *Submission) (*Build, error) {
	c, err := s.read()
	if err != nil {
		return nil, err
	}
	defer c.close()
	if hash, err := c.hash(s.options); err != nil || hash != s.Hash {
		return nil, cmp.Or(err, errors.New("the submission changed while it was being graded: grade it again"))
	}
	temp, err := tempdir.Make("build")
	if err != nil {
		return nil, err
	}
	build := &Build{builder: b, sub: s, temp: temp, dir: temp.Path, sources: c.sources}
	if err := build.copy(c); err != nil {
		return nil, errors.Join(err, build.Close())
	}
	return build, nil
}

// Close removes the copy. Its programs cannot be run afterwards.
func (b *Build) Close() error { return b.temp.Remove() }

func (b *Build) path(name string) string { return filepath.Join(b.dir, filepath.FromSlash(name)) }

// within is for work in the copy after a compiler has been there. A suite's build
// command may run a student's code, which could leave links that lead outside.
func (b *Build) within(work func(*os.Root) error) error {
	root, err := os.OpenRoot(b.dir)
	if err != nil {
		return err
	}
	return errors.Join(work(root), root.Close())
}

func (b *Build) copy(c *content) error {
	var names []string
	for _, e := range c.others {
		if err := e.Extract(b.path(e.Name)); err != nil {
			return err
		}
		names = append(names, e.Name)
		b.files = append(b.files, e.Name)
		// A zip made on Windows marks nothing as executable.
		if c.command != nil && (e.Executable || isExecutable(b.path(e.Name))) {
			if err := os.Chmod(b.path(e.Name), 0o755); err != nil {
				return err
			}
		}
	}
	for _, src := range c.sources {
		if exists(b.path(src.name)) {
			return &archive.RefusedError{Name: src.name, Reason: "has the same name as another file or folder"}
		}
		if err := writeFile(b.path(src.name), []byte(src.text)); err != nil {
			return err
		}
		names = append(names, src.name)
		if c.command != nil {
			b.files = append(b.files, src.name)
		}
	}
	if b.top = commonFolder(names); c.command != nil {
		b.top = c.command.top
	}
	return nil
}

func isExecutable(path string) bool {
	start := head(path, 4)
	return strings.HasPrefix(start, "#!") || start == "\x7fELF"
}

// writeFile sets the mode whatever the umask, since the program may run as another user.
func writeFile(path string, data []byte) error {
	return cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o755), os.Chmod(path, 0o755))
}

func commonFolder(names []string) string {
	if len(names) == 0 {
		return "."
	}
	dir := path.Dir(names[0])
	for _, name := range names {
		for !inside(name, dir) {
			dir = path.Dir(dir)
		}
	}
	return dir
}

// Program compiles the submission's only entry.
func (b *Build) Program(ctx context.Context) (*Program, error) {
	entry, err := b.sub.Entry()
	if err == nil {
		return b.ProgramAt(ctx, entry)
	}
	if l := b.sub.library; l != nil {
		// Code too broken to show its main is better explained by the compiler.
		_, failure := b.compileLibrary(ctx, l)
		if e, ok := errors.AsType[*CompileError](failure); failure != nil && (!ok || !lacksOnlyMain(e.Output)) {
			return nil, failure
		}
	}
	return nil, err
}

func lacksOnlyMain(output string) bool {
	return slices.ContainsFunc([]string{"reference to `main'", `"_main", referenced`, "WinMain", "function main is undeclared"},
		func(words string) bool { return strings.Contains(output, words) })
}

func (b *Build) compileLibrary(ctx context.Context, l *language) (string, error) {
	unit := filter(b.sources, func(s *source) bool { return s.language == l && !s.isHeader() && !s.isTest() })
	if l.Name == langJava {
		unit = withoutClashes(javaSources(unit))
	}
	if len(unit) == 0 {
		return "", noMain(l)
	}
	return b.compile(ctx, unit)
}

// ProgramAt compiles one of the submission's Entries. Entries that share their files share one compilation.
func (b *Build) ProgramAt(ctx context.Context, entry Entry) (*Program, error) {
	return b.programs.get(entry, func() (*Program, error) {
		if b.sub.command != nil {
			return b.commandProgram(ctx)
		}
		at := slices.IndexFunc(b.sources, func(s *source) bool { return s.name == entry.File })
		if at < 0 {
			return nil, fmt.Errorf("%s is no entry of this submission", printable.Quote(entry.Name))
		}
		main := b.sources[at]
		t, err := b.builder.toolchain(ctx, main.language)
		if err != nil {
			return nil, err
		}
		p := &Program{Entry: entry, build: b, language: main.language, toolchain: t, command: main.language.Run,
			env: main.language.Env, runtimeMiB: main.language.RuntimeMiB}
		if main.java != nil {
			err = b.compileJava(ctx, p, main)
		} else {
			var out string
			out, err = b.compile(ctx, companions(main, b.sources))
			p.values = b.values(out, main)
			p.adaptTo(main)
		}
		if err != nil {
			return nil, err
		}
		return p, nil
	})
}

// Classes compiles the submission's Java, with or without a main, and returns the folders
// of classes: several where parts were built apart, none if it has no Java. If some part does not compile,
// it returns that error beside the folders of the others.
func (b *Build) Classes(ctx context.Context) (folders []string, err error) {
	entries := filter(b.sub.Entries, func(e Entry) bool { return e.Language == langJava })
	if len(entries) == 0 && len(javaSources(b.sources)) > 0 {
		out, err := b.compileLibrary(ctx, b.builder.language(langJava))
		if err != nil {
			return nil, err
		}
		return []string{out}, nil
	}
	var first error
	for _, entry := range entries {
		switch p, err := b.ProgramAt(ctx, entry); {
		case IsOwnFault(err):
			first = cmp.Or(first, err)
		case err != nil:
			return nil, err
		case !slices.Contains(folders, p.Classes()):
			folders = append(folders, p.Classes())
		}
	}
	return folders, first
}

func (b *Build) values(out string, main *source) placeholders {
	program := filepath.Join(out, "program")
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	return placeholders{main: b.path(main.name), program: program, classes: out, root: b.path(b.top), memory: buildLimits().Memory}
}
