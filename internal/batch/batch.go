// Package batch runs scripts as the command line does: the transcript to one
// stream, messages to another, and an exit status.
package batch

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"example.com/umpire/engine"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/stream"
	"example.com/umpire/lang"
)

// The exit statuses of a script that does not end well.
const (
	StatusExpectFailed = 1
	StatusError        = 2
)

// A Runner runs scripts, each as a game of its own.
type Runner struct {
	Options        engine.Options // the Runner sets its callbacks, except that it calls OnStep before it prints a step
	Encoding       string
	KeepGoing      bool
	JSON           bool // print JSON Lines instead of the transcript
	Stdout, Stderr io.Writer
}

// RunFile runs the script at path, which messages call name, and returns its exit status.
func (r Runner) RunFile(path, name string) int {
	file, err := OpenScript(path)
	if err != nil {
		p := r.newPrinter(name)
		p.fail(err)
		return p.status
	}
	defer func() { _ = file.Close() }()
	return r.Run(name, file)
}

// Run runs a script and returns its exit status. Stdout's owner reports a failed write.
func (r Runner) Run(name string, source io.Reader) int {
	p := r.newPrinter(name)
	options := r.Options
	options.OnStep, options.OnWarning = p.step, p.warn
	if r.KeepGoing {
		options.KeepGoing = func(err *lang.Error) { p.fail(err) }
	}
	session, err := engine.NewSession(options)
	if err == nil {
		err = session.Run(lang.Script{Name: name, Source: stream.FlushBeforeRead(source, p.out), Encoding: r.Encoding})
	}
	if err == nil {
		err = session.Close()
	}
	if p.out.Flush() != nil {
		return StatusError
	}
	if fault, ok := errors.AsType[*lang.Error](err); ok && fault.Command != nil && p.steps == 0 && r.Encoding == "" && startsBinary(source) {
		err = fmt.Errorf("%s is a binary file, not a script: save the commands as plain text, or name their encoding with --encoding", name)
	}
	if err != nil {
		p.fail(err)
	}
	return p.status
}

// A printer reports one script's steps and faults.
type printer struct {
	Runner
	name   string
	out    *bufio.Writer
	steps  int
	status int
}

func (r Runner) newPrinter(name string) *printer {
	return &printer{Runner: r, name: name, out: bufio.NewWriterSize(r.Stdout, 64<<10)}
}

func (p *printer) step(step *engine.Step) error {
	if p.Options.OnStep != nil {
		if err := p.Options.OnStep(step); err != nil {
			return err
		}
	}
	p.steps++
	if p.JSON {
		return writeStep(p.out, p.name, step)
	}
	_, err := p.out.Write(step.Output)
	return err
}

func (p *printer) warn(warning *lang.Error) { p.say(warning.Error()) }

func (p *printer) fail(err error) {
	status := StatusError
	if errors.Is(err, engine.ErrExpectation) {
		status = StatusExpectFailed
	}
	p.status = max(p.status, status)
	if p.JSON {
		_ = writeError(p.out, p.name, err)
	}
	if fault, ok := errors.AsType[*lang.Error](err); ok {
		p.say(fault.Error())
	} else {
		p.say("run: " + printable.Line(err.Error()))
	}
}

// say flushes the transcript first, so that on a terminal a message follows the lines before it.
func (p *printer) say(message string) {
	_ = p.out.Flush()
	fmt.Fprintln(p.Stderr, message)
}
