package archive

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
)

func (l *listing) folder(dir string) (io.Closer, error) {
	// A root keeps even a file that is swapped for a link from leading outside.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	foldersLeft := l.limits.Files
	return root, l.walk(root, ".", &foldersLeft)
}

// walk is not fs.WalkDir, which cannot enter a folder whose name is not UTF-8.
func (l *listing) walk(root *os.Root, dir string, foldersLeft *int) error {
	if name, reason := cleanName(dir); dir != "." && reason != "" {
		return l.refuse(name, reason)
	}
	if *foldersLeft < 0 {
		return l.tooMany()
	}
	*foldersLeft--
	folder, err := root.Open(dir)
	if err != nil {
		return err
	}
	infos, err := folder.Readdir(0)
	if err = errors.Join(err, folder.Close()); err != nil {
		return err
	}
	for _, info := range infos {
		if err := l.visit(root, path.Join(dir, info.Name()), info, foldersLeft); err != nil {
			return err
		}
	}
	return nil
}

func (l *listing) visit(root *os.Root, name string, info fs.FileInfo, foldersLeft *int) error {
	switch {
	case IsLitter(name), l.skip != nil && l.skip(name):
		return nil
	case info.IsDir():
		return l.walk(root, name, foldersLeft)
	}
	return l.add(name, info, func() (io.ReadCloser, error) { return root.Open(name) })
}
