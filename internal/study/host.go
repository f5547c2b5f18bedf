package main

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"

	"example.com/umpire/internal/diagnose"
)

// A program is source text by file name.
type program map[string]string

// A host is one process that runs many programs, since starting a JVM for each run would take hours.
// It reads lines of "load NAME TEXT…" and "run INPUT", and answers each with "STATUS OUTPUT", all fields in base64.
// The status is ok, error, limit, or stuck if the host has to end because it cannot stop the program.
type host struct {
	command  []string
	process  *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	loaded   program
}

// A result is what a program did with one input.
type result struct {
	diagnose.Output
	crashed bool
}

func (h *host) start() (err error) {
	h.process = exec.Command(h.command[0], h.command[1:]...)
	h.process.Stderr = os.Stderr
	if h.requests, err = h.process.StdinPipe(); err != nil {
		return err
	}
	replies, err := h.process.StdoutPipe()
	if err != nil {
		return err
	}
	h.replies = bufio.NewReader(replies)
	return h.process.Start()
}

func (h *host) stop() {
	_ = h.requests.Close() // the host ends with its input
	_ = h.process.Wait()
}

func (h *host) ask(verb string, fields ...string) (status, output string) {
	for _, field := range fields {
		verb += " " + base64.StdEncoding.EncodeToString([]byte(field))
	}
	_, err := fmt.Fprintln(h.requests, verb)
	check(err)
	reply, err := h.replies.ReadString('\n')
	check(err)
	status, encoded, _ := strings.Cut(strings.TrimSpace(reply), " ")
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	check(err)
	return status, string(decoded)
}

// load reports whether the program compiles.
func (h *host) load(p program) bool {
	var fields []string
	for _, name := range slices.Sorted(maps.Keys(p)) {
		fields = append(fields, name, p[name])
	}
	status, _ := h.ask("load", fields...)
	h.loaded = p
	return status == "ok"
}

func (h *host) run(input string) result {
	status, output := h.ask("run", input)
	if status == "stuck" {
		h.stop()
		check(h.start())
		h.load(h.loaded)
	}
	return result{diagnose.Output{Text: output, CutShort: status == "limit" || status == "stuck"}, status == "error"}
}
