package custom

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/umpire/internal/suite/plant"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// A Report says which of the planted bugs a suite catches.
type Report struct {
	Solution   string
	Caught     int
	Missed     []Miss
	Notes      []string
	Misreading string // why no inputs were tried but the cases, if none were
}

// A Miss is a bug that passes the suite.
type Miss struct {
	plant.Bug
	Input  string // a fair one that would catch it, if any was found
	Beyond string // or else a command that would, but that the shapes do not allow
}

// LetsThrough reports whether a bug passes the suite although a fair input would catch it.
func (r *Report) LetsThrough() bool {
	for _, miss := range r.Missed {
		if miss.Input != "" {
			return true
		}
	}
	return false
}

// Write prints the report.
func (r *Report) Write(w io.Writer) {
	if planted := r.Caught + len(r.Missed); planted > 0 {
		fmt.Fprintf(w, "The cases catch %d of the %s planted in %s.\n", r.Caught, spell.Count(planted, "bug"), r.Solution)
	}
	for _, note := range r.Notes {
		fmt.Fprintln(w, note)
	}
	var inputs []string
	byInput := map[string][]Miss{}
	for _, miss := range r.Missed {
		if byInput[miss.Input] == nil && miss.Input != "" {
			inputs = append(inputs, miss.Input)
		}
		byInput[miss.Input] = append(byInput[miss.Input], miss)
	}
	for _, input := range inputs {
		fmt.Fprintln(w, "\nThis gets through:")
		writeLines(w, byInput[input])
		fmt.Fprintln(w, "This input catches it:")
		for line := range strings.Lines(input) {
			fmt.Fprintln(w, "    "+printable.Line(strings.TrimSuffix(line, "\n")))
		}
	}
	if unseen := byInput[""]; unseen != nil && r.Misreading != "" {
		fmt.Fprintln(w, "\nThe cases do not show what is listed below. Some of these changes make no difference.")
		writeLines(w, unseen)
	} else if unseen != nil {
		fmt.Fprint(w, "\nNo fair input was found that shows what is listed below. Such a change may make no difference.\n"+
			"If it does, it needs something that no example shows: add an input that does.\n")
		writeLines(w, unseen)
	}
	r.propose(w)
}

func (r *Report) propose(w io.Writer) {
	var commands []string
	for _, miss := range r.Missed {
		if command := shapes.OnOneLine(miss.Beyond); command != "" && !slices.Contains(commands, command) {
			commands = append(commands, command)
		}
	}
	if commands != nil {
		fmt.Fprintf(w, "\nSome of them would be caught by a lower value than any example has, as below.\n"+
			"If your task allows such a value, put it into an example, and write the suite again.\n    %s\n",
			strings.Join(commands, "\n    "))
	}
}

// writeLines shows each line of the solution once, with its bugs below it.
func writeLines(w io.Writer, misses []Miss) {
	previous := ""
	for _, miss := range misses {
		if place := miss.File.Quote(miss.Line()); place != previous {
			fmt.Fprintln(w, place)
			previous = place
		}
		fmt.Fprintf(w, "      %s\n", miss.Bug)
	}
}

const notIsolated = `this machine has no sandbox to run them in: see "run doctor"`

// report counts a mutant as caught if the input that caught it is one of the cases.
func (l *lab) report(cases []*sample) *Report {
	r := &Report{Solution: l.panel.Solutions[0].Path, Notes: l.notes, Misreading: l.misreading}
	isCase := map[*sample]bool{}
	if !l.isIsolated {
		r.Notes = append(r.Notes, "Any new cases are random. No bugs were planted, since "+notIsolated+".")
	}
	for _, s := range cases {
		isCase[s] = true
	}
	for _, m := range l.mutants {
		switch {
		case isCase[m.caughtBy]:
			r.Caught++
		case m.caughtBy != nil:
			r.Missed = append(r.Missed, Miss{Bug: m.Bug, Input: m.caughtBy.input})
		case m.run != nil:
			r.Missed = append(r.Missed, Miss{Bug: m.Bug, Beyond: m.beyond})
		}
	}
	return r
}
