package submission

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"example.com/umpire/internal/sandbox"
)

// A Program is a built entry. Each run has a fresh process and work folder.
type Program struct {
	Entry Entry

	build      *Build
	language   *language // nil for a command
	toolchain  *toolchain
	command    []string // with placeholders
	arguments  []string // without
	env        []string
	values     placeholders
	read       []string
	runtimeMiB int
	javaUnit   []*source // the sources that its main can reach
	voidMain   bool      // so that its exit status is whatever a register held
}

// An Outcome is what a run did, and what that means. It is plain data that can be stored.
type Outcome struct {
	// Its Limit is MemoryLimit also where the runtime itself ran out of memory.
	sandbox.Result
	// Explanation tells a beginner why the run Failed, and is empty if it did not.
	// It is safe to print, and may quote the input.
	Explanation string
	// InputEnded is true if it failed by reading past the end of its input.
	InputEnded bool
	// Hint is a likely cause of a wrong answer or a crash, to show with either, or empty.
	Hint string
}

// Classes is the folder of its compiled Java classes, or "" in another language.
func (p *Program) Classes() string {
	if p.Entry.Language != langJava {
		return ""
	}
	return p.values.classes
}

// Run runs the program on an input, which it gets as it is. An error is a fault of the judge.
func (p *Program) Run(ctx context.Context, input string, limits sandbox.Limits) (Outcome, error) {
	spec := p.spec(limits)
	spec.Stdin = input
	result, err := p.build.builder.box.Run(ctx, spec)
	if err != nil {
		return Outcome{}, err
	}
	result.Stderr = p.build.scrub(result.Stderr)
	lines := strings.Count(input, "\n")
	if input != "" && !strings.HasSuffix(input, "\n") {
		lines++
	}
	outcome, err := p.conclude(ctx, result, result.Stderr, lines, limits)
	if lines > 1 || outcome.InputEnded && len(strings.Fields(input)) > 1 {
		outcome.Hint = p.readerHint()
	}
	return outcome, err
}

// A Conversation is a sandbox.Conversation that ends in an Outcome.
type Conversation struct {
	*sandbox.Conversation
	typed    int
	conclude func(result sandbox.Result, typed int) (Outcome, error)
}

// Converse starts the program on a pseudo-terminal.
func (p *Program) Converse(ctx context.Context, limits sandbox.Limits) (*Conversation, error) {
	c, err := p.build.builder.box.Converse(ctx, p.spec(limits))
	if err != nil {
		return nil, err
	}
	return &Conversation{Conversation: c, conclude: func(result sandbox.Result, typed int) (Outcome, error) {
		return p.conclude(ctx, result, p.build.scrub(result.Stdout), typed, limits)
	}}, nil
}

// Type enters one line.
func (c *Conversation) Type(line string) error {
	c.typed++
	return c.Conversation.Type(line)
}

// Close ends the program if it still runs, which shows as SIGKILL, and returns what it did.
func (c *Conversation) Close() (Outcome, error) {
	result, err := c.Conversation.Close()
	if err != nil {
		return Outcome{}, err
	}
	return c.conclude(result, c.typed)
}

func (p *Program) spec(limits sandbox.Limits) sandbox.Spec {
	limits = limits.WithDefaults()
	values := p.values
	values.memory = limits.Memory
	spec := p.toolchain.spec(append(values.fill(p.command), p.arguments...), values.fill(p.env))
	spec.Read = append(append(spec.Read, p.build.dir), p.read...)
	spec.Prepare = func(dir string) error {
		return p.build.within(func(root *os.Root) error { return p.build.furnish(root, dir) })
	}
	spec.Limits = limits
	spec.Limits.Memory += int64(p.runtimeMiB) << 20
	return spec
}

// conclude explains a run from its messages: standard error, or the terminal.
func (p *Program) conclude(ctx context.Context, result sandbox.Result, messages string, inputLines int, limits sandbox.Limits) (Outcome, error) {
	if p.voidMain && result.Signal == "" {
		result.Status = 0
	}
	outcome := Outcome{Result: result}
	if !result.Failed() {
		return outcome, nil
	}
	limits = limits.WithDefaults()
	if p.language != nil && result.Limit != sandbox.CPULimit && result.Limit != sandbox.WallLimit {
		if err := p.build.builder.checkRuntime(ctx, p.language, limits); err != nil {
			return Outcome{}, err
		}
	}
	messages = lastMessages(messages)
	if result.Limit == "" && result.Signal != "SIGKILL" && p.build.builder.saysOutOfMemory(messages) {
		outcome.Limit = sandbox.MemoryLimit
	}
	outcome.Explanation, outcome.InputEnded = p.explain(outcome.Result, messages, inputLines, limits)
	return outcome, nil
}

func (b *Builder) saysOutOfMemory(messages string) bool {
	for _, l := range b.languages {
		for _, words := range l.OutOfMemory {
			if strings.Contains(messages, words) {
				return true
			}
		}
	}
	return false
}

// furnish fills a run's work folder. It copies small files, which a program may then overwrite, and links the rest.
func (b *Build) furnish(root *os.Root, dir string) error {
	room := int64(2 << 20)
	for _, file := range b.files {
		name := strings.TrimPrefix(file, b.top+"/")
		if !inside(file, b.top) || b.sub.command == nil && strings.Contains("/"+name, "/node_modules/") {
			continue
		}
		to := filepath.Join(dir, filepath.FromSlash(name))
		info, err := root.Lstat(file)
		switch {
		case err != nil || !info.Mode().IsRegular():
			continue // the build has replaced it
		case info.Size() <= room || runtime.GOOS == "windows":
			room -= info.Size()
			var data []byte
			if data, err = root.ReadFile(file); err == nil {
				err = writeFile(to, data)
			}
		default:
			err = errors.Join(os.MkdirAll(filepath.Dir(to), 0o755), os.Symlink(b.path(file), to))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
