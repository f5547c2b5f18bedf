package submission

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/tempdir"
)

// Go compiles its standard library on demand, which takes many seconds, and
// caches it together with the user's own packages. So the library is compiled
// once, with no submission in sight, into a shared cache. Each build gets a cache
// of its own, filled with links to the shared one, which it can only read.

const goCacheFolder = buildFolder + "/go-cache"

func (b *Build) goBuild(ctx context.Context, t *toolchain, unit []*source, values placeholders) (sandbox.Spec, error) {
	l := unit[0].language
	shared := "go-" + digest(t.stamp+fmt.Sprintf("%q", slices.Concat(l.Build, l.Env)))
	if err := b.builder.compileGoLibrary(ctx, t, shared, b.goImports()); err != nil {
		return sandbox.Spec{}, err
	}
	values.root, values.sources = filepath.Dir(values.main), nil // go looks for go.mod from there
	for _, src := range filter(unit, func(s *source) bool { return path.Dir(s.name) == path.Dir(unit[0].name) }) {
		values.sources = append(values.sources, b.path(src.name))
	}
	return b.builder.goSpec(t, values, shared, b.dir)
}

// goImports may find too much: compileGoLibrary keeps only the library's packages.
func (b *Build) goImports() []string {
	packages := []string{"runtime"}
	clause := regexp.MustCompile(`\bimport\s*(?:\([^()]*\)|[\w.]*\s*"[^"]*")`)
	quoted := regexp.MustCompile(`"([a-z][a-z0-9]*(?:/[a-z][a-z0-9]*)*)"`)
	for _, src := range filter(b.sources, func(s *source) bool { return s.language.Name == langGo && !s.isTest() }) {
		for _, match := range quoted.FindAllStringSubmatch(strings.Join(clause.FindAllString(src.text, -1), "\n"), -1) {
			packages = append(packages, match[1])
		}
	}
	slices.Sort(packages)
	return slices.Compact(packages)
}

// goSpec builds in dir, with a private cache there.
func (b *Builder) goSpec(t *toolchain, values placeholders, shared, dir string) (sandbox.Spec, error) {
	l, private := b.language(langGo), filepath.Join(dir, filepath.FromSlash(goCacheFolder))
	var err error
	if b.box.Level() == sandbox.None {
		private = b.cache.path(shared + "-unprotected") // links may not exist here, and would protect nothing
	} else {
		err = linkFiles(b.cache.path(shared), private)
	}
	// Without a home, go reads no settings and collects no telemetry. It ignores a go.mod in its temporary folder.
	env := append(values.fill(l.Env), "GOCACHE="+private, "HOME=", "GOENV=off", "GOWORK=off",
		"GOPATH="+filepath.Join(dir, buildFolder, "go"), "TMPDIR="+filepath.Join(dir, buildFolder))
	spec := t.spec(values.fill(l.Build), env)
	spec.Read = append(spec.Read, b.cache.path(shared))
	return spec, err
}

func linkFiles(from, to string) error {
	return filepath.WalkDir(from, func(file string, entry fs.DirEntry, err error) error {
		twin := to + strings.TrimPrefix(file, from)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return os.MkdirAll(twin, 0o755)
		case err != nil:
			return err
		case entry.IsDir():
			return os.MkdirAll(twin, 0o755)
		}
		return os.Symlink(file, twin)
	})
}

// compileGoLibrary adds those packages of the standard library to the shared cache that it lacks.
func (b *Builder) compileGoLibrary(ctx context.Context, t *toolchain, shared string, packages []string) error {
	goRoot := filepath.Dir(filepath.Dir(sandbox.RealPath(t.paths["go"])))
	mark := func(name string) string { return filepath.Join(shared+"-packages", strings.ReplaceAll(name, "/", ".")) }
	lacking := func(name string) bool {
		return !exists(b.cache.path(mark(name))) && exists(filepath.Join(goRoot, "src", name)) && !strings.HasPrefix(name, "cmd")
	}
	if b.box.Level() == sandbox.None || !slices.ContainsFunc(packages, lacking) {
		return nil
	}
	b.goLibrary.Lock()
	defer b.goLibrary.Unlock()
	if packages = filter(packages, lacking); len(packages) == 0 {
		return nil
	}
	temp, err := tempdir.Make("go")
	if err != nil {
		return err
	}
	defer func() { _ = temp.Remove() }()
	dir := temp.Path
	values := placeholders{root: dir, main: filepath.Join(dir, "main.go"), program: filepath.Join(dir, "program"), classes: dir, memory: buildLimits().Memory}
	values.sources = []string{values.main}
	text := "package main\nimport _ \"" + strings.Join(packages, "\"\nimport _ \"") + "\"\nfunc main() {}\n"
	spec, err := b.goSpec(t, values, shared, dir)
	if err = cmp.Or(err, writeFile(values.main, []byte(text))); err != nil {
		return err
	}
	spec.Dir, spec.Limits = dir, buildLimits()
	spec.Limits.CPU, spec.Limits.Memory = 10*time.Minute, 4<<30
	result, err := b.box.Run(ctx, spec)
	if err != nil || result.Failed() {
		return err // a package that cannot be imported: the submission's own build says so
	}
	if err := b.shareGoCache(filepath.Join(dir, goCacheFolder), shared); err != nil {
		return err
	}
	for _, name := range packages {
		err = cmp.Or(err, b.cache.store(mark(name), strings.NewReader("")))
	}
	return err
}

// shareGoCache copies the new entries: first the data, then the index entries that point to it.
func (b *Builder) shareGoCache(private, shared string) error {
	for _, suffix := range []string{"-d", "-a"} {
		err := filepath.WalkDir(private, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || !strings.HasSuffix(file, suffix) {
				return err
			}
			return b.cache.storeFile(shared+strings.TrimPrefix(file, private), file)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
