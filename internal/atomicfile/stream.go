package atomicfile

import (
	"bufio"
	"cmp"
	"io"
	"os"
)

// Stream is Refresh for a report too large to hold in memory. It always replaces the file.
func Stream(path string, write func(io.Writer) error) error {
	return replace(path, nil, func(temp *os.File) error {
		buffered := bufio.NewWriterSize(temp, 64<<10)
		return cmp.Or(write(buffered), buffered.Flush())
	})
}
