package submission

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/sandbox"
)

// A toolchain is the installed commands of a language, or of an Options.Exec.
type toolchain struct {
	paths   map[string]string // by the name in the table
	dirs    []string          // to put on the PATH
	read    []string
	stamp   string
	version string
}

// Toolchain names the toolchains that a submission's entries need, in a text that
// changes when they or their commands do. It returns a *MissingToolchainError if
// one is absent. What it learns is kept on disk, so it rarely starts a process.
func (b *Builder) Toolchain(ctx context.Context, s *Submission) (string, error) {
	if s.command != nil {
		t, err := b.commandToolchain(ctx, s.command)
		if err != nil {
			return "", err
		}
		return "command " + digest(t.stamp), nil
	}
	var identities []string
	for _, l := range b.languages {
		if l != s.library && !slices.ContainsFunc(s.Entries, func(e Entry) bool { return e.Language == l.Name }) {
			continue
		}
		t, err := b.toolchain(ctx, l)
		if err != nil {
			return "", err
		}
		identities = append(identities, fmt.Sprintf("%s: %s (%s)", l.Name, t.version, digest(fmt.Sprintf("%#v", l.Language))[:8]))
	}
	return strings.Join(identities, "; "), nil
}

func (b *Builder) toolchain(ctx context.Context, l *language) (*toolchain, error) {
	return b.toolchains.get(l, func() (*toolchain, error) {
		t := &toolchain{paths: map[string]string{}, read: slices.Clone(l.Read)}
		for _, name := range l.tools() {
			path, err := b.findTool(ctx, name, l.title()+" programs")
			if err != nil {
				return nil, err
			}
			t.add(name, path)
		}
		if len(l.Version) == 0 {
			t.version = digest(t.stamp)
			return t, nil
		}
		var err error
		t.version, err = b.cache.text(fmt.Sprintf("version %q %s", l.Version, t.stamp), func() (string, error) {
			spec := t.spec(l.Version, placeholders{memory: 1 << 30}.fill(l.Env))
			spec.Limits = buildLimits()
			result, err := b.box.Run(ctx, spec)
			said := strings.TrimSpace(result.Stdout + result.Stderr)
			if err == nil && result.Failed() {
				err = fmt.Errorf("%s does not work in the sandbox: %s", strings.Join(l.Version, " "), cmp.Or(firstLines(said, 5), "it failed and printed nothing"))
			}
			first, _, _ := strings.Cut(said, "\n")
			return printable.Line(strings.TrimSpace(first)), err
		})
		return t, err
	})
}

// add grants a command and the software installed with it: not all of its
// prefix, which may be a home folder, but the parts that hold software.
func (t *toolchain) add(name, path string) {
	t.paths[name] = path
	t.stamp += stamp(path)
	t.dirs = append(t.dirs, filepath.Dir(path))
	t.read = append(t.read, path)
	for _, file := range []string{path, sandbox.RealPath(path)} {
		prefix := filepath.Dir(filepath.Dir(file))
		if filepath.Base(filepath.Dir(file)) != "bin" {
			continue
		}
		if name == "go" && exists(filepath.Join(prefix, "VERSION")) {
			t.read = append(t.read, prefix, filepath.Join(prefix, "src"), filepath.Join(prefix, "pkg", "include")) // Debian links these
		}
		t.stamp += stamp(filepath.Join(prefix, "release")) // a JDK's launchers need not change with it
		for _, part := range strings.Fields("bin lib lib64 libexec include conf jre release pyvenv.cfg x86_64-conda-linux-gnu aarch64-conda-linux-gnu") {
			t.read = append(t.read, filepath.Join(prefix, part))
		}
	}
}

// spec runs a command of the table with this toolchain.
func (t *toolchain) spec(command, env []string) sandbox.Spec {
	search := strings.Join(append(slices.Clone(t.dirs), sandbox.SystemPath()), string(os.PathListSeparator))
	return sandbox.Spec{
		Command: append([]string{cmp.Or(t.paths[command[0]], command[0])}, command[1:]...),
		Env:     append([]string{"PATH=" + search}, env...),
		Read:    slices.Clone(t.read),
	}
}
