package submission

import (
	"context"
	_ "embed" // for the sample's source
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/tempdir"
)

//go:embed java/Sample.java
var javaSample string

func (b *Build) compileJava(ctx context.Context, p *Program, main *source) error {
	all := javaSources(b.sources)
	wide, narrow := javaUnits(main, all)
	out, err := b.compile(ctx, wide)
	if is[*CompileError](err) && len(javaEntries(all)) > 1 {
		// One game that does not compile need not take the other with it.
		out, err = b.compile(ctx, narrow)
	}
	if err != nil {
		return err
	}
	p.values, p.javaUnit = b.values(out, main), narrow
	p.values.main = p.Entry.class
	if !b.isSample && p.command[0] == "java" {
		if archive := b.builder.classArchive(ctx, main.language, p.toolchain); archive != "" {
			p.command = slices.Insert(slices.Clone(p.command), 1, "-XX:SharedArchiveFile="+archive)
			p.read = []string{archive}
		}
	}
	return nil
}

// classArchive returns a class-data archive of the JDK classes that small
// programs use, which shortens every start. It is "" if this JDK cannot make one.
func (b *Builder) classArchive(ctx context.Context, l *language, t *toolchain) string {
	archive, _ := b.archives.get(l, func() (string, error) {
		name := "java-" + digest(t.stamp+javaSample+fmt.Sprintf("%q", slices.Concat(l.Build, l.Run))) + ".jsa"
		if !exists(b.cache.path(name)) && b.dumpClasses(ctx, l, name) != nil {
			return "", ctx.Err()
		}
		return b.cache.path(name), nil
	})
	return archive
}

func (b *Builder) dumpClasses(ctx context.Context, l *language, name string) error {
	sample, err := b.sample(ctx, l)
	if err != nil {
		return err
	}
	temp, err := tempdir.Make("java")
	if err != nil {
		return err
	}
	defer func() { _ = temp.Remove() }()
	dir := temp.Path
	run := func(spec sandbox.Spec, flags ...string) error {
		spec.Command = slices.Insert(spec.Command, 1, flags...)
		spec.Dir, spec.Limits = dir, buildLimits()
		result, err := b.box.Run(ctx, spec)
		if err == nil && result.Failed() {
			return fmt.Errorf("java %s failed", flags[0])
		}
		return err
	}
	if err := run(sample.spec(sandbox.Limits{}), "-XX:DumpLoadedClassList=classes"); err != nil {
		return err
	}
	// The archive replaces the JDK's own, so it needs the classes of that one too.
	home := filepath.Dir(filepath.Dir(sandbox.RealPath(sample.toolchain.paths["java"])))
	list := head(filepath.Join(home, "lib", "classlist"), 1<<20) + head(filepath.Join(dir, "classes"), 1<<20)
	if err := os.WriteFile(filepath.Join(dir, "list"), []byte(jdkClasses(list)), 0o644); err != nil {
		return err
	}
	const archive = "-XX:SharedArchiveFile=archive"
	if err := run(sample.toolchain.spec([]string{"java"}, nil), "-Xshare:dump", "-XX:SharedClassListFile=list", archive, "-XX:-UsePerfData", "-XX:+UseG1GC", "-Xmx128m"); err != nil {
		return err
	}
	// A JVM that cannot use an archive would silently share no classes at all.
	if err := run(sample.spec(sandbox.Limits{}), "-Xshare:on", archive); err != nil {
		return err
	}
	return b.cache.storeFile(name, filepath.Join(dir, "archive"))
}

// jdkClasses joins class lists: without repeats, the sample's own classes, or the numbers that newer JDKs add.
func jdkClasses(list string) string {
	var kept strings.Builder
	seen := map[string]bool{}
	for line := range strings.Lines(list) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), " id: ")
		if !seen[line] && !strings.Contains(line, "Sample") && !strings.HasPrefix(line, "@cp") {
			seen[line] = true
			kept.WriteString(line + "\n")
		}
	}
	return kept.String()
}
