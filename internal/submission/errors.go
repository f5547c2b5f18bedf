package submission

import (
	"errors"
	"fmt"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

// A CompileError is a submission that does not build.
type CompileError struct {
	Output string // the compiler's first errors, safe to print
}

func (e *CompileError) Error() string { return "the program does not compile:\n" + e.Output }

// A NoProgramError is a submission with nothing in it to run.
type NoProgramError struct {
	Reason string
}

func (e *NoProgramError) Error() string { return "no program found: " + e.Reason }

// A SeveralMainsError is a submission for which a person must choose the entry.
type SeveralMainsError struct {
	Candidates []string // each a value for Options.Main
}

func (e *SeveralMainsError) Error() string {
	return "there are several programs: choose " + spell.Or(shortList(e.Candidates)) + " with --main"
}

// An UnknownMainError is an Options.Main that names no entry.
type UnknownMainError struct {
	Main       string
	Candidates []string
}

func (e *UnknownMainError) Error() string {
	return fmt.Sprintf("--main %s names no program of this submission, which has %s",
		printable.Quote(e.Main), spell.And(shortList(e.Candidates)))
}

// A MissingToolchainError is a command that the judge's machine lacks.
type MissingToolchainError struct {
	Tool string
	Need string // such as "Java programs"
}

func (e *MissingToolchainError) Error() string {
	return fmt.Sprintf("%s is needed for %s, but is not installed or not on the PATH", printable.Line(e.Tool), e.Need)
}

// IsOwnFault reports whether an error of this package lies in the submission:
// a CompileError, NoProgramError, SeveralMainsError, UnknownMainError or
// *archive.RefusedError. Any other is a fault of the judge, and nobody's zero.
func IsOwnFault(err error) bool {
	return is[*CompileError](err) || is[*NoProgramError](err) || is[*SeveralMainsError](err) ||
		is[*UnknownMainError](err) || is[*archive.RefusedError](err)
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

func shortList(names []string) (list []string) {
	const most = 10
	for _, name := range names[:min(len(names), most)] {
		list = append(list, printable.Line(name))
	}
	if len(names) > most {
		list = append(list, fmt.Sprintf("%d more", len(names)-most))
	}
	return list
}
