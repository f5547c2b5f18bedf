package submission

import (
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/tempdir"
)

// compile builds a set of files, the main one first, and returns the folder of the output.
func (b *Build) compile(ctx context.Context, unit []*source) (string, error) {
	l := unit[0].language
	var names []string
	for _, src := range unit {
		names = append(names, src.name)
	}
	if l.Name == langJava {
		slices.Sort(names)
	}
	return b.outputs.get(strings.Join(names, "\n"), func() (string, error) {
		t, err := b.builder.toolchain(ctx, l)
		if err != nil {
			return "", err
		}
		b.mu.Lock()
		defer b.mu.Unlock()
		b.count++
		name := path.Join(buildFolder, strconv.Itoa(b.count))
		out := b.path(name)
		if err := b.within(func(root *os.Root) error { return root.MkdirAll(name, 0o755) }); err != nil || len(l.Build) == 0 {
			return out, err
		}
		err = b.runCompiler(ctx, t, unit, out)
		if is[*CompileError](err) && !b.isSample {
			if _, fault := b.builder.sample(ctx, l); fault != nil {
				return "", fault
			}
		}
		return out, err
	})
}

func (b *Build) runCompiler(ctx context.Context, t *toolchain, unit []*source, out string) error {
	l, values := unit[0].language, b.values(out, unit[0])
	for _, src := range unit {
		values.sources = append(values.sources, "./"+src.name) // never taken for an option
	}
	for _, header := range byDistance(unit[0].name, filter(b.sources, (*source).isHeader)) {
		// After the system's folders, so that a student's time.h does not replace the real one.
		if option := "-idirafter./" + path.Dir(header.name); !slices.Contains(values.includes, option) {
			values.includes = append(values.includes, option)
		}
	}
	spec := t.spec(values.fill(l.Build), values.fill(l.Env))
	switch l.Name {
	case langJava:
		if done, err := b.builder.compiler.compile(ctx, b.builder.box, t, unit, out); done {
			return err
		}
		spec.Command = coldJavac(spec.Command)
	case langGo:
		var err error
		if spec, err = b.goBuild(ctx, t, unit, values); err != nil {
			return err
		}
		defer func() { _ = tempdir.RemoveAll(b.path(goCacheFolder)) }()
	}
	spec.Dir, spec.Limits = b.dir, buildLimits()
	result, err := b.builder.box.Run(ctx, spec)
	if err != nil {
		return err
	}
	if result.Failed() {
		return b.compilerFailure(result)
	}
	// At level landlock the linker cannot mark its output as executable.
	if info, err := os.Lstat(values.program); err == nil && info.Mode().IsRegular() {
		name := strings.TrimPrefix(values.program, b.dir+string(filepath.Separator))
		return b.within(func(root *os.Root) error { return root.Chmod(name, 0o755) })
	}
	if strings.Contains(l.Run[0], "{program}") {
		return &CompileError{"The compiler made no program."}
	}
	return nil
}

func (b *Build) compilerFailure(result sandbox.Result) error {
	output := firstErrors(b.scrub(result.Stderr + result.Stdout))
	switch {
	case result.Limit == sandbox.WallLimit, result.Limit == "" && result.Signal == "SIGKILL":
		return errors.New("the compiler was stopped before it had finished: is the machine overloaded?")
	case strings.HasPrefix(output, "go: ") && strings.Contains(output, "requires go >= "):
		return errors.New("the judge's Go is older than the submission's go.mod asks for: " + output)
	case strings.Contains(output, "o space left on device") && !hasSpace():
		return errors.New("the disk of the temporary folder is full")
	case result.Limit != "" && result.Limit != sandbox.OutputLimit, output == "":
		output = strings.TrimSpace(strings.Replace(ending(result, buildLimits()), "The program", "The compiler", 1) + "\n" + output)
	}
	return &CompileError{output}
}

func hasSpace() bool {
	trial, err := os.CreateTemp("", "umpire-space-")
	if err != nil {
		return false
	}
	_, err = trial.Write(make([]byte, 32<<20))
	return errors.Join(err, trial.Close(), os.Remove(trial.Name())) == nil
}

// scrub takes the build copy's random name out of a message.
func (b *Build) scrub(text string) string {
	return strings.NewReplacer(b.dir+string(filepath.Separator), "", "\r\n", "\n").Replace(text)
}

func firstErrors(output string) string {
	var lines []string
	for line := range strings.Lines(output) {
		if !strings.HasPrefix(line, "# command-line-arguments") && !strings.HasPrefix(line, "Note: ") &&
			!strings.HasPrefix(line, "Node.js v") && !strings.Contains(line, "(node:internal") && !strings.Contains(line, "at node:internal") {
			lines = append(lines, strings.Replace(strings.TrimPrefix(line, "./"), `File "./`, `File "`, 1))
		}
	}
	return firstLines(strings.Join(lines, ""), 20)
}

// firstLines makes the start of a program's message safe to show.
func firstLines(text string, most int) string {
	lines := strings.SplitN(strings.TrimRight(strings.TrimLeft(text, "\r\n"), " \r\n"), "\n", most+1)
	if len(lines) > most {
		lines[most] = "…"
	}
	for i, line := range lines {
		lines[i] = printable.Text(printable.Cut(strings.TrimSuffix(line, "\r"), 200))
	}
	return strings.Join(lines, "\n")
}
