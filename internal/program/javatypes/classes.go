// Package javatypes reads a submission's compiled Java classes, and changes copies of them.
//
// Read loads the classes, and Check explains which required types and members are missing. Types are known by their
// simple names, whatever their package or enclosing class. The class files are untrusted: their size is bounded, and
// none of their code is run here.
//
// To see what a program does while it runs, a copy is made to call the judge's own Java: Redirect loads its dice, Watch
// reports its calls, and WatchLinks its linked lists. Files returns that copy.
package javatypes

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/umpire/internal/text/printable"
)

// Limits on what is read of one submission.
const (
	maxClasses   = 2000
	maxBytes     = 16 << 20
	maxAncestors = 100
)

// Classes is the compiled types of one submission.
type Classes struct {
	all    []*class
	byName map[string][]*class // by binary name
}

// Read loads every class file in the folder dir and below it. Links are not followed.
func Read(dir string) (*Classes, error) {
	classes, left := &Classes{byName: map[string][]*class{}}, int64(maxBytes)
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Ext(path) != ".class" {
			return err
		}
		data, err := readAtMost(path, left+1)
		if err != nil {
			return err
		}
		if left -= int64(len(data)); left < 0 || len(classes.all) == maxClasses {
			return fmt.Errorf("the compiled classes are past the limit of %d files or %d MiB", maxClasses, maxBytes>>20)
		}
		c, err := parseClass(data)
		if err != nil {
			return fmt.Errorf("%s: %w", printable.Line(entry.Name()), err)
		}
		c.root = strings.TrimSuffix(filepath.ToSlash(path), c.binaryName+".class")
		classes.add(c)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return classes, nil
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit))
}

func (cs *Classes) add(c *class) {
	cs.all = append(cs.all, c)
	cs.byName[c.binaryName] = append(cs.byName[c.binaryName], c)
}

// resolve finds the class that from means by a binary name, or nil if it is not the student's.
// Subfolders that were built apart may each have a class of that name.
func (cs *Classes) resolve(from *class, binaryName string) *class {
	found := cs.byName[binaryName]
	for _, c := range found {
		if c.root == from.root {
			return c
		}
	}
	if len(found) > 0 {
		return found[0]
	}
	return nil
}

// ancestry returns c and the student's own types above it, nearest first.
// It goes through interfaces only if asked to.
func (cs *Classes) ancestry(c *class, interfaces bool) []*class {
	line, seen := []*class{c}, map[*class]bool{c: true, nil: true}
	for i := 0; i < len(line) && i < maxAncestors; i++ {
		parents := []string{line[i].super}
		if interfaces {
			parents = append(parents, line[i].interfaces...)
		}
		for _, name := range parents {
			if parent := cs.resolve(line[i], name); !seen[parent] && len(line) < maxAncestors {
				line, seen[parent] = append(line, parent), true
			}
		}
	}
	return line
}

// simpleName is what the source calls a type that from refers to.
func (cs *Classes) simpleName(from *class, binaryName string) string {
	if c := cs.resolve(from, binaryName); c != nil {
		return c.name
	}
	return binaryName[strings.LastIndexAny(binaryName, "/$")+1:]
}
