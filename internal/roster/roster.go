// Package roster finds the students in a class's submissions: a folder or zip with an entry
// per student, or a bulk download from Canvas, Moodle, Blackboard or Gradescope.
//
// Open only lists. A student's files are read when Unpack is called, so a faulty
// submission fails there, and alone. Names are as the students gave them: escape
// them before they go into a page, a terminal or a file's name.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
)

// The sites whose downloads are recognised.
const (
	Canvas     = "Canvas"
	Moodle     = "Moodle"
	Blackboard = "Blackboard"
	Gradescope = "Gradescope"
)

// Class is an open set of submissions.
type Class struct {
	Site     string    // empty for a plain folder or zip
	Students []Student // in order of Key
	Strays   []Stray
	Notes    []string // safe to print

	source io.Closer
}

// Student is one person's submission.
type Student struct {
	Key   string // unique in the class, and the same in a later download
	Name  string
	ID    string // Canvas's user id, Moodle's participant id, Blackboard's username, or Gradescope's student id or email
	Late  bool
	Notes []string // safe to print

	parts []part
}

// Stray is a file or folder that belongs to no student.
type Stray struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

// Open lists the class in a folder or zip. It is an error if there is no student.
func Open(path string) (*Class, error) {
	class, err := open(path)
	if err == nil && len(class.Students) == 0 {
		problem := "found no submission: there should be a folder, zip or source file for each student"
		if len(class.Strays) > 0 {
			problem += fmt.Sprintf(" (%s: %s)", printable.Quote(class.Strays[0].Path), class.Strays[0].Reason)
		}
		err = errors.Join(errors.New(problem), class.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return class, nil
}

func open(path string) (*Class, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, cmp.Or(errors.Unwrap(err), err)
	}
	class, root := &Class{}, node{folder: true, onDisk: path}
	if !info.IsDir() {
		if !archive.IsZip(path) {
			return nil, errors.New("a class is a folder or a .zip file: unpack this one, or name the folder that holds it")
		}
		if root, class.source, err = openZip(path); err != nil {
			return nil, err
		}
	}
	nodes, err := root.children()
	if err != nil {
		return nil, errors.Join(err, class.Close())
	}
	class.read(class.unwrap(nodes, stem(filepath.Base(path))))
	if download := class.loneDownload(); download != nil {
		return download, nil
	}
	class.makeKeysUnique()
	return class, nil
}

// loneDownload opens the site's zip, where the folder that holds it was named instead.
func (c *Class) loneDownload() *Class {
	if c.Site != "" || len(c.Students) != 1 {
		return nil
	}
	only := c.Students[0].parts[0].node
	if only.onDisk == "" || only.folder || only.refused != nil || !archive.IsZip(only.name) {
		return nil
	}
	download, err := open(only.onDisk)
	if err != nil {
		return nil // it is one student's zip then, and Unpack says what is wrong with it
	}
	if download.Site == "" {
		_ = download.Close()
		return nil
	}
	download.Strays = append(download.Strays, c.Strays...)
	for _, p := range c.Students[0].parts[1:] {
		download.stray(p.node, "it lies beside the download")
	}
	return download
}

// SetAside makes a stray of the entry that is, or holds, a folder that is no student's work.
func (c *Class) SetAside(folder, reason string) {
	c.Students = slices.DeleteFunc(c.Students, func(s Student) bool {
		if !slices.ContainsFunc(s.parts, func(p part) bool { return p.onDisk != "" && holds(p.onDisk, folder) }) {
			return false
		}
		for _, p := range s.parts {
			c.stray(p.node, reason)
		}
		return true
	})
}

func holds(outer, inner string) bool {
	outerInfo, err := os.Stat(outer)
	for err == nil {
		if info, err := os.Stat(inner); err == nil && os.SameFile(outerInfo, info) {
			return true
		}
		if inner == filepath.Dir(inner) {
			break
		}
		inner = filepath.Dir(inner)
	}
	return false
}

// Close ends the unpacking of students.
func (c *Class) Close() error {
	if c.source == nil {
		return nil
	}
	return c.source.Close()
}

func (c *Class) read(all []node) {
	var nodes []node
	for _, n := range all {
		if n.nameless {
			c.stray(n, "it "+reasonOf(n.refused))
		} else {
			nodes = append(nodes, n)
		}
	}
	switch c.Site = recognise(nodes); c.Site {
	case Canvas:
		c.readCanvas(nodes)
	case Moodle:
		c.readMoodle(nodes)
	case Blackboard:
		c.readBlackboard(nodes)
	case Gradescope:
		c.readGradescope(nodes)
	default:
		c.readPlain(nodes)
	}
}

func recognise(nodes []node) string {
	switch {
	case slices.ContainsFunc(nodes, isMoodle):
		return Moodle
	case slices.ContainsFunc(nodes, isBlackboard):
		return Blackboard
	case isGradescope(nodes):
		return Gradescope
	case isCanvas(nodes):
		return Canvas
	}
	return ""
}

func (c *Class) stray(n node, reason string) { c.Strays = append(c.Strays, Stray{n.path, reason}) }

// group collects the nodes under the key that their names hold, in order of first appearance. The others are strays.
func (c *Class) group(nodes []node, keyOf func(node) string) (groups [][]node) {
	indexOf := map[string]int{}
	for _, n := range nodes {
		key := keyOf(n)
		if key == "" {
			c.stray(n, "its name is not that of a submission from "+c.Site)
			continue
		}
		if _, seen := indexOf[key]; !seen {
			indexOf[key], groups = len(groups), append(groups, nil)
		}
		groups[indexOf[key]] = append(groups[indexOf[key]], n)
	}
	return groups
}

// makeKeysUnique is the last resort, for names that differ only in how their accents are encoded, and the like.
func (c *Class) makeKeysUnique() {
	holders := map[string]int{}
	for _, s := range c.Students {
		holders[s.Key] = 0
	}
	for i, s := range c.Students {
		for holders[s.Key]++; holders[s.Key] > 1; holders[s.Key]++ {
			key := fmt.Sprintf("%s (%d)", s.Key, holders[s.Key])
			if _, taken := holders[key]; !taken {
				c.Students[i].Key, holders[key] = key, 1
				break
			}
		}
	}
	slices.SortFunc(c.Students, func(a, b Student) int { return strings.Compare(a.Key, b.Key) })
}
