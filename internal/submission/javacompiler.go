package submission

import (
	"bufio"
	"context"
	_ "embed" // for the compiler's source
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/umpire/internal/sandbox"
)

//go:embed java/Compiler.java
var compilerSource string

// compilerFlags suit a JVM that compiles small programs.
func compilerFlags() []string {
	return strings.Fields(`-XX:+IgnoreUnrecognizedVMOptions -Xmx768m -Xss8m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData
		-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
		-XX:-UseContainerSupport -XX:+DisplayVMOutputToStderr -Xlog:disable -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US`)
}

func coldJavac(command []string) []string {
	if stem(filepath.Base(command[0])) != "javac" {
		return command
	}
	var flags []string
	for _, flag := range compilerFlags() {
		flags = append(flags, "-J"+flag)
	}
	// Without it, javac would find sources and classes in the current folder.
	return slices.Concat(command[:1], flags, []string{"-cp", buildFolder}, command[1:])
}

// A javaCompiler is one sandboxed JVM that compiles every submission, since
// starting javac costs far more than a small compilation. It is only a short cut:
// whatever goes wrong with it, javac is asked instead.
type javaCompiler struct {
	mu       sync.Mutex
	server   *sandbox.Server
	answers  *bufio.Reader
	worked   bool
	unusable bool
}

// compile reports done = false if javac must do the work.
func (c *javaCompiler) compile(ctx context.Context, box *sandbox.Sandbox, t *toolchain, unit []*source, out string) (done bool, err error) {
	options, ok := warmOptions(unit[0].language.Build)
	c.mu.Lock()
	defer c.mu.Unlock()
	if !ok || c.unusable || !sameJDK(t) || c.server == nil && c.start(box, t) != nil {
		return false, nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	defer context.AfterFunc(ctx, c.server.Kill)()
	var texts []string
	for _, src := range unit {
		texts = append(texts, src.name, src.text)
	}
	var answer []string
	if _, err = c.server.Write(appendList(appendList(nil, options), texts)); err == nil {
		answer, err = readList(c.answers)
	}
	if err != nil || len(answer) < 2 {
		c.unusable = !c.worked && ctx.Err() == nil // as on Java 8, which cannot start a source file
		c.stop()
		return false, nil
	}
	c.worked = true
	if answer[0] != "ok" {
		// Without the word, the compiler itself has crashed.
		return strings.Contains(answer[1], "error: "), &CompileError{firstErrors(answer[1])}
	}
	return writeClasses(out, answer[2:]) == nil, nil
}

// sameJDK reports whether the java that would do the compiling belongs to the javac that was asked for.
func sameJDK(t *toolchain) bool {
	return t.paths["java"] != "" && filepath.Dir(sandbox.RealPath(t.paths["java"])) == filepath.Dir(sandbox.RealPath(t.paths["javac"]))
}

// warmOptions takes the options from a javac command of the usual form.
func warmOptions(build []string) (options []string, ok bool) {
	tail := []string{"-d", "{classes}", "{sources}"}
	if len(build) <= len(tail) || build[0] != "javac" || !slices.Equal(build[len(build)-len(tail):], tail) {
		return nil, false
	}
	options = append(slices.Clone(build[1:len(build)-len(tail)]), "-proc:none")
	return options, !slices.ContainsFunc(options, func(o string) bool { return strings.Contains(o, "{") || strings.HasPrefix(o, "-J") })
}

func (c *javaCompiler) start(box *sandbox.Sandbox, t *toolchain) (err error) {
	spec := t.spec(slices.Concat([]string{"java"}, compilerFlags(), []string{"Compiler.java"}), nil)
	spec.Prepare = func(dir string) error {
		return os.WriteFile(filepath.Join(dir, "Compiler.java"), []byte(compilerSource), 0o644)
	}
	spec.Limits = buildLimits()
	spec.Limits.CPU, spec.Limits.Wall = 24*time.Hour, 24*time.Hour // each request has its own time limit
	if c.server, err = box.Serve(context.Background(), spec); err == nil {
		c.answers = bufio.NewReader(c.server)
	}
	return err
}

func (c *javaCompiler) stop() {
	if c.server != nil {
		_, _ = c.server.Close() // how it ends changes no result
		c.server = nil
	}
}

func (c *javaCompiler) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.stop()
}

func writeClasses(out string, namesAndClasses []string) error {
	for pair := range slices.Chunk(namesAndClasses, 2) {
		name := filepath.FromSlash(strings.ReplaceAll(pair[0], ".", "/")) + ".class"
		if len(pair) < 2 || !filepath.IsLocal(name) {
			return errors.New("not a class")
		}
		if err := writeFile(filepath.Join(out, name), []byte(pair[1])); err != nil {
			return err
		}
	}
	return nil
}

func appendList(data []byte, items []string) []byte {
	data = binary.BigEndian.AppendUint32(data, uint32(len(items)))
	for _, item := range items {
		data = append(binary.BigEndian.AppendUint32(data, uint32(len(item))), item...)
	}
	return data
}

func readList(from io.Reader) (items []string, err error) {
	from = io.LimitReader(from, 64<<20)
	var count, size uint32
	for err = binary.Read(from, binary.BigEndian, &count); err == nil && count > 0; count-- {
		var item strings.Builder
		if err = binary.Read(from, binary.BigEndian, &size); err == nil {
			_, err = io.CopyN(&item, from, int64(size))
		}
		items = append(items, item.String())
	}
	return items, err
}
