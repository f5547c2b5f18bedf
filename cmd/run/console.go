package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"golang.org/x/term"
)

// A console is the process's three streams. Results go to stdout, all else to stderr.
type console struct {
	stdin  *os.File
	stdout *checkedFile
	stderr *os.File
}

func newConsole() *console {
	return &console{stdin: os.Stdin, stdout: &checkedFile{file: os.Stdout}, stderr: os.Stderr}
}

// colour reports whether results may be coloured.
func (c *console) colour() bool {
	return isTerminal(c.stdout.file) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// A checkedFile remembers its first failed write, which main reports. A full
// disk then fails every subcommand, with no check after each print.
type checkedFile struct {
	file *os.File
	err  error
}

func (f *checkedFile) Write(p []byte) (int, error) {
	if f.err != nil {
		return 0, f.err
	}
	n, err := f.file.Write(p)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		f.err = fmt.Errorf("cannot write the output: %w", pathErr.Err)
		return n, f.err
	}
	return n, err
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
