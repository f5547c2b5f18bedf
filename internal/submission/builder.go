package submission

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/tempdir"
)

// A Builder builds any number of submissions, and holds what they share.
type Builder struct {
	box        *sandbox.Sandbox
	languages  []*language
	cache      cache
	toolchains memo[*language, *toolchain]
	samples    memo[*language, *Program]
	checks     memo[runtimeCheck, struct{}]
	archives   memo[*language, string]
	compiler   javaCompiler
	goLibrary  sync.Mutex // held while Go's standard library is compiled

	mu     sync.Mutex
	builds []*Build // of the samples
}

// NewBuilder returns a builder for the built-in languages and a suite's
// additions. Its sandbox should hide the suite and the submissions.
func NewBuilder(box *sandbox.Sandbox, added []Language) (*Builder, error) {
	languages, err := extend(added)
	if err != nil {
		return nil, err
	}
	cache, err := openCache()
	if err != nil {
		return nil, err
	}
	return &Builder{box: box, languages: languages, cache: cache}, nil
}

// Close ends the warm Java compiler and removes the builder's own files.
func (b *Builder) Close() error {
	b.compiler.close()
	b.mu.Lock()
	defer b.mu.Unlock()
	var err error
	for _, build := range b.builds {
		err = errors.Join(err, build.Close())
	}
	if b.cache.temporary != nil {
		err = errors.Join(err, b.cache.temporary.Remove())
	}
	return err
}

func (b *Builder) language(name string) *language {
	return b.languages[slices.IndexFunc(b.languages, func(l *language) bool { return l.Name == name })]
}

func buildLimits() sandbox.Limits {
	return sandbox.Limits{CPU: time.Minute, Wall: 10 * time.Minute, Memory: 2 << 30, Output: 1 << 20, Disk: 512 << 20, Files: 20_000, Processes: 512}
}

// sampleSource is a correct program, or "" for a language that a suite added.
// When a submission fails, the sample shows whether the toolchain is to blame.
func sampleSource(language string) string {
	return map[string]string{
		langJava: javaSample, langPython: "pass\n", langJS: ";\n", langGo: "package main\n\nfunc main() {}\n",
		langC:   "#include <stdio.h>\nint main(void) { return 0; }\n",
		langCPP: "#include <cstdio>\nint main() { return 0; }\n",
	}[language]
}

// sample returns nil if the language has none.
func (b *Builder) sample(ctx context.Context, l *language) (*Program, error) {
	text := sampleSource(l.Name)
	if text == "" {
		return nil, nil
	}
	return b.samples.get(l, func() (*Program, error) {
		dir, err := tempdir.Make("sample")
		if err != nil {
			return nil, err
		}
		defer func() { _ = dir.Remove() }()
		if err := os.WriteFile(filepath.Join(dir.Path, "Sample"+l.Extensions[0]), []byte(text), 0o644); err != nil {
			return nil, err
		}
		sub, err := b.Open(dir.Path, Options{})
		if err != nil {
			return nil, err
		}
		build, err := b.Build(sub)
		if err != nil {
			return nil, err
		}
		build.isSample = true
		b.mu.Lock()
		b.builds = append(b.builds, build)
		b.mu.Unlock()
		program, err := build.Program(ctx)
		if IsOwnFault(err) { // not wrapped: it must not pass for the submission's
			return nil, errors.New("the " + l.title() + " toolchain fails even on a correct sample: " + err.Error())
		}
		return program, err
	})
}

type runtimeCheck struct {
	language  *language
	memory    int64
	processes int
}

// checkRuntime returns a fault of the judge if no program of the language can start within the limits.
func (b *Builder) checkRuntime(ctx context.Context, l *language, limits sandbox.Limits) error {
	_, err := b.checks.get(runtimeCheck{l, limits.Memory, limits.Processes}, func() (none struct{}, err error) {
		sample, err := b.sample(ctx, l)
		if sample == nil {
			return none, err
		}
		result, err := b.box.Run(ctx, sample.spec(sandbox.Limits{Memory: limits.Memory, Processes: limits.Processes, Wall: time.Minute}))
		if err != nil || !result.Failed() {
			return none, err
		}
		why := firstLines(result.Stderr+result.Stdout, 5)
		if result.Limit != "" || why == "" {
			why = ending(result, limits)
		}
		return none, fmt.Errorf("even a correct %s program cannot start here with %d MiB of memory: %s", l.title(), limits.Memory>>20, why)
	})
	return err
}
