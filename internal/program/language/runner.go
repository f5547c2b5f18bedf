package language

import (
	"context"
	"errors"
	"os"

	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/program/toolchain"
)

// A Runner runs a built program any number of times, each time as if anew. An error is a fault of the judge.
// [Process] is the one that every language has.
type Runner interface {
	// Run runs the program on an input, which it gets as it is.
	Run(ctx context.Context, input string, limits sandbox.Limits) (sandbox.Result, error)
	// Converse starts the program as at a keyboard.
	Converse(ctx context.Context, limits sandbox.Limits) (Terminal, error)
}

// A Host is a Runner that keeps one process for many runs.
type Host interface {
	Runner
	// InTurns reports whether a run would wait for the one before it.
	InTurns() bool
	// Cold is the way to run the same program without it.
	Cold() Runner
	// Close ends the process.
	Close()
}

// ErrRunAgain is how a hosted conversation ends that the host cannot vouch for. It says nothing about the program.
var ErrRunAgain = errors.New("the run must be repeated in a process of its own")

// A Terminal is a running program that is typed to. [sandbox.Conversation] describes the methods.
type Terminal interface {
	Wait() (output string, waiting bool)
	Type(line string) error
	CloseInput()
	Close() (sandbox.Result, error)
}

// Built is a program that is ready to run.
type Built struct {
	Runner
	Process   *Process // the plain way to run it
	Hidden    Host     // if the Runner is a Host, another for the inputs that no other run may learn of
	Notes     []string // on what was left out or mended to build it
	Partial   bool     // some file that it does not need was left out, because it does not compile
	Classes   string   // the folder of its compiled Java classes, if it has any
	Kit       string   // the folder of the judge's own Java, if this JDK can run it
	AnyStatus bool     // its exit status means nothing
	// PipeHint, if set, may name a reason why it works at a keyboard but not on piped lines.
	PipeHint func() string
	// LoadDice, if set, returns a way to Converse in which the program asks [Question]s. It returns nil if it cannot.
	LoadDice func(context.Context) (Runner, error)
}

// A Process runs a program in a fresh process and work folder each time.
type Process struct {
	Copy                *Copy
	Toolchain           *toolchain.Toolchain
	Command, Env        []string // with placeholders
	Values              Placeholders
	Arguments, PlainEnv []string // without
	Files               []Furnishing
	Read                []string
	RuntimeMiB          int
}

// Spec is one run.
func (p *Process) Spec(limits sandbox.Limits) sandbox.Spec {
	limits, values := limits.WithDefaults(), p.Values
	values.Memory = limits.Memory
	command := append(values.Fill(p.Command), p.Arguments...)
	spec := p.Toolchain.Spec(command, append(values.Fill(p.Env), p.PlainEnv...))
	spec.Read = append(append(spec.Read, p.Copy.Dir), p.Read...)
	spec.Prepare = func(dir string) error {
		return p.Copy.within(func(root *os.Root) error { return p.Copy.furnish(root, dir, p.Files) })
	}
	spec.Limits = limits
	spec.Limits.Memory += int64(p.RuntimeMiB) << 20
	return spec
}

// Run implements [Runner].
func (p *Process) Run(ctx context.Context, input string, limits sandbox.Limits) (sandbox.Result, error) {
	spec := p.Spec(limits)
	spec.Stdin = input
	return p.Copy.Box.Run(ctx, spec)
}

// Converse implements [Runner], on a pseudo-terminal.
func (p *Process) Converse(ctx context.Context, limits sandbox.Limits) (Terminal, error) {
	return p.Copy.Box.Converse(ctx, p.Spec(limits))
}
