package archive

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"
)

func (l *listing) zipFile(path string, size int64) (io.Closer, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, l.zip(file, size)
}

func (l *listing) zip(file io.ReaderAt, size int64) error {
	// The zip reader loads the whole index at once. The allowance leaves room for much litter.
	index := &rationedFile{file: file, left: 4<<20 + int64(l.limits.Files)<<10}
	reader, err := zip.NewReader(index, size)
	switch {
	case index.left < 0:
		return l.tooMany()
	case isMachineFault(err):
		return err
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return &RefusedError{Reason: "the zip is damaged, or is another kind of file renamed to .zip: make it again"}
	}
	index.unlimited = true
	for _, f := range reader.File {
		if err := l.zipEntry(f); err != nil {
			return err
		}
	}
	return nil
}

func (l *listing) zipEntry(f *zip.File) error {
	raw := unicodeName(f)
	if f.Mode().IsDir() || strings.HasSuffix(raw, `\`) {
		return nil
	}
	name, reason := cleanName(raw)
	switch {
	case reason != "" || IsLitter(name):
	case f.Flags&1 != 0:
		return l.refuse(name, "is encrypted: make the zip again without a password")
	case f.Method != zip.Store && f.Method != zip.Deflate:
		return l.refuse(name, "is compressed in an unusual way: make the zip again with the standard method, Deflate")
	}
	return l.add(raw, f.FileInfo(), func() (io.ReadCloser, error) {
		r, err := f.Open()
		return zipContent{r, name}, blame(name, err)
	})
}

// unicodeName prefers the UTF-8 name that some programs store beside one in a local code page.
func unicodeName(f *zip.File) string {
	const unicodePathField = 0x7075
	le := binary.LittleEndian
	for extra := f.Extra; len(extra) >= 4; {
		id, end := le.Uint16(extra), 4+int(le.Uint16(extra[2:]))
		if end > len(extra) {
			break
		}
		field := extra[4:end]
		if id == unicodePathField && len(field) > 5 && utf8.Valid(field[5:]) &&
			le.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(f.Name)) {
			return string(field[5:])
		}
		extra = extra[end:]
	}
	return f.Name
}

// zipContent tells a damaged entry from a failing disk. The zip reader itself
// stops an entry that grows past its declared size.
type zipContent struct {
	io.ReadCloser
	name string
}

func (c zipContent) Read(p []byte) (int, error) {
	n, err := c.ReadCloser.Read(p)
	return n, blame(c.name, err)
}

func (c zipContent) Close() error { return blame(c.name, c.ReadCloser.Close()) }

func blame(name string, err error) error {
	if err == nil || errors.Is(err, io.EOF) || isMachineFault(err) {
		return err
	}
	return &RefusedError{name, "is damaged: make the zip again"}
}

func isMachineFault(err error) bool {
	_, ok := errors.AsType[*fs.PathError](err)
	return ok
}

// A rationedFile fails once too much of it has been read.
type rationedFile struct {
	file      io.ReaderAt
	left      int64
	unlimited bool
}

func (r *rationedFile) ReadAt(p []byte, offset int64) (int, error) {
	if !r.unlimited {
		r.left -= int64(len(p))
	}
	if r.left < 0 || offset < 0 {
		return 0, zip.ErrFormat
	}
	return r.file.ReadAt(p, offset)
}
