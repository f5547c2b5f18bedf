// Package stream keeps buffered output from waiting on slow input.
package stream

import (
	"bufio"
	"io"
)

// FlushBeforeRead returns a reader that flushes out before each read of r, which may block.
func FlushBeforeRead(r io.Reader, out *bufio.Writer) io.Reader { return flushingReader{r, out} }

type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(p)
}
