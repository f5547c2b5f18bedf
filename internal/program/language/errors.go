package language

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/umpire/internal/files/archive"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// A CompileError is a submission that does not build.
type CompileError struct {
	Output string // the compiler's first errors, safe to print
	Whole  string // all of them, as they came
}

func (e *CompileError) Error() string { return result.DoesNotCompile + "\n" + e.Output }

// A DoubtError is a program that the judge cannot build or run, but that may work on the student's own computer.
// It awaits a person. It is never stored, since the judge's machine may be given what it lacks.
type DoubtError struct {
	Message string // its first line is the cause
}

func (e *DoubtError) Error() string { return e.Message }

// ErrorsOf returns all that a compiler said, or "" if err is no [CompileError].
func ErrorsOf(err error) string {
	if failure, ok := errors.AsType[*CompileError](err); ok {
		return cmp.Or(failure.Whole, failure.Output)
	}
	return ""
}

// ErrDiskFull is the judge's fault when a build or a run may have failed for want of room.
var ErrDiskFull = errors.New("the judge's temporary disk is full: free some room, or set TMPDIR, and grade again")

// IsCompileError reports whether err is or wraps a [CompileError].
func IsCompileError(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}

// An EntryError is a submission in which no program was found, or not just one. A person must look at it.
type EntryError struct {
	Message string
	Several bool    // it ends in "--main"
	Choices []Entry // for --main
}

func (e *EntryError) Error() string { return e.Message }

// NoProgram is the error of a submission with nothing in it to run.
func NoProgram(reason string) error { return &EntryError{Message: "no program found: " + reason} }

// IsOwnFault reports whether an error lies in the submission. Any other is a fault of the judge, and nobody's zero.
func IsOwnFault(err error) bool {
	_, noEntry := errors.AsType[*EntryError](err)
	_, refused := errors.AsType[*archive.RefusedError](err)
	return IsCompileError(err) || noEntry || refused
}

// ShortList makes names safe to show, and counts those past the first few.
func ShortList(names []string) (list []string) {
	const most = 10
	for _, name := range names[:min(len(names), most)] {
		list = append(list, printable.Line(name))
	}
	if len(names) > most {
		list = append(list, fmt.Sprintf("%d more", len(names)-most))
	}
	return list
}
