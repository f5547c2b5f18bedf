package submission

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/sandbox"
)

// ownFiles gathers the files outside the submission that a command names. They
// are copied, so that the folders they lie in, and the suite, stay out of reach.
type ownFiles struct {
	builder  *Builder
	content  *content
	top      string
	path     string // the submission's, or ""
	outside  int    // how many places outside the current folder were named
	bytes    int64
	names    []string        // of all the content
	added    []string        // the paths of the user's files
	followed map[string]bool // the scripts whose commands have been looked for
}

func (o *ownFiles) has(named string) bool {
	return filepath.IsLocal(named) && holds(o.names, path.Join(o.top, filepath.ToSlash(named)))
}

// place makes what a word names available, and returns the path under which it is.
func (o *ownFiles) place(e *execution, named string, mayBeCommand bool) (string, error) {
	file := named
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(named, "~/") {
		file = filepath.Join(home, named[2:])
	}
	if filepath.Base(filepath.Dir(named)) == "shims" && lookPath(filepath.Base(named)) == named {
		named, file, mayBeCommand = filepath.Base(named), "", true // a version manager's stand-in works only at home
	}
	if mayBeCommand && filepath.Base(named) == named && lookPath(named) != "" {
		e.tools = append(e.tools, named)
	}
	if o.path != "" && o.has(named) {
		return named, nil
	}
	if strings.ContainsAny(named, "*?") && filepath.IsLocal(named) {
		matches, _ := filepath.Glob(named)
		for _, match := range matches {
			if _, err := o.place(e, match, false); err != nil {
				return "", err
			}
		}
	}
	info, err := os.Stat(file)
	abs, _ := filepath.Abs(file)
	switch {
	case err != nil, !info.IsDir() && !info.Mode().IsRegular(), o.isSystem(file):
		return named, nil
	case isInstalled(file, info):
		e.tools = append(e.tools, abs)
		return abs, nil
	}
	if o.isWithheld(file, info) {
		return named, nil
	}
	name := filepath.ToSlash(filepath.Clean(file))
	if !filepath.IsLocal(file) {
		o.outside++
		name = path.Join(".outside", strconv.Itoa(o.outside), filepath.Base(abs))
		named = "./" + name
	} else if o.isBesideSubmission(file) && !info.IsDir() {
		o.content.notes = append(o.content.notes, printable.Line(named)+" is not in the submission, so the command got the one in the judge's current folder.")
	}
	if err := o.gather(sandbox.RealPath(file), path.Join(o.top, name), info); err != nil {
		return "", err
	}
	return named, o.followScript(e, abs)
}

// isBesideSubmission reports that there is a submission, and that the file is no part of it.
func (o *ownFiles) isBesideSubmission(file string) bool {
	relative, err := filepath.Rel(o.path, sandbox.RealPath(file))
	return o.path != "" && (err != nil || !filepath.IsLocal(relative))
}

// isWithheld reports what naming does not hand over: the suite's folder, a case, or data outside the current folder.
func (o *ownFiles) isWithheld(file string, info fs.FileInfo) bool {
	resolved := sandbox.RealPath(file)
	if info.IsDir() {
		return o.builder.box.Hides(resolved, filepath.Dir(resolved)) && resolved != o.path && resolved != sandbox.RealPath(".")
	}
	return !o.isProgramFile(file) && !isExecutable(file) && (!filepath.IsLocal(file) || o.builder.box.Hides(resolved, ""))
}

// isSystem reports a path that is no program of the user's, and that the sandbox may show or hide as it is.
func (o *ownFiles) isSystem(file string) bool {
	if !filepath.IsAbs(file) {
		return false
	}
	info, err := os.Stat(file)
	return err != nil || filepath.Dir(file) == file || !isInstalled(file, info) && slices.ContainsFunc(
		strings.Fields("/dev /proc /sys /etc /usr/lib /usr/share /usr/include"), func(dir string) bool { return inside(file+"/", dir) })
}

// isInstalled recognises a command in a bin folder elsewhere, or in a Python virtual environment.
func isInstalled(file string, info fs.FileInfo) bool {
	dir := filepath.Dir(file)
	return !info.IsDir() && lookPath(filepath.Join(sandbox.RealPath(dir), filepath.Base(file))) != "" &&
		(filepath.IsAbs(file) && filepath.Base(dir) == "bin" || exists(filepath.Join(dir, "..", "pyvenv.cfg")))
}

// gather adds a file or folder under a name, with the program files that it may need.
func (o *ownFiles) gather(file, name string, info fs.FileInfo) error {
	if info.IsDir() {
		return o.gatherFolder(file, name, o.isProgramFile)
	}
	l := o.builder.languageOf(file)
	if err := o.add(file, name); err != nil {
		return err
	}
	switch {
	case o.isBesideSubmission(file):
		// What lies beside a driver may be the model solution, which would stand in for a file that the student left out.
	case l != nil && l.isScript():
		return o.gatherFolder(filepath.Dir(file), path.Dir(name), func(other string) bool {
			return o.builder.languageOf(other) == l || filepath.Base(other) == "package.json"
		})
	case l != nil || hasExtension(file, scriptExtensions) || strings.HasPrefix(head(file, 2), "#!"):
		return o.gatherFolder(filepath.Dir(file), path.Dir(name), o.isProgramFile)
	}
	return nil
}

const scriptExtensions = ".sh .bash .awk .sed .pl .pm .rb .lua .php .tcl .r .jl .hs .ml .scm .rkt .lisp .ts .kts .groovy .exs .rs .cs .ps1 .bat"

func (o *ownFiles) isProgramFile(file string) bool {
	if o.builder.languageOf(file) != nil || hasExtension(file, scriptExtensions+" .class .jar .dll .exe .mod") {
		return true
	}
	return (filepath.Ext(file) == "" || filepath.Base(file) == "a.out") && isExecutable(file)
}

// gatherFolder takes the nearest files first, and stops where the folder, which may be a whole home, gets too large.
func (o *ownFiles) gatherFolder(root, name string, wanted func(file string) bool) error {
	const mostFolders, mostFiles, mostBytes = 200, 500, maxSourceBytes / 2
	folders, before := []string{"."}, len(o.content.entries)
	for i := 0; i < min(len(folders), mostFolders); i++ {
		entries, _ := os.ReadDir(filepath.Join(root, folders[i])) // what cannot be read is not needed
		for _, entry := range entries {
			relative := path.Join(folders[i], entry.Name())
			file := filepath.Join(root, relative)
			info, err := entry.Info()
			switch {
			case err != nil, strings.HasPrefix(entry.Name(), "."), archive.IsLitter(relative), o.builder.box.Hides(file, root):
			case entry.IsDir():
				folders = append(folders, relative)
			case len(o.content.entries)-before >= mostFiles:
				return nil
			case entry.Type().IsRegular() && wanted(file):
				if o.builder.languageOf(file) != nil && o.bytes+info.Size() > mostBytes || o.bytes+info.Size() > Limits().Bytes {
					continue
				}
				if err := o.add(file, path.Join(name, relative)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (o *ownFiles) add(file, name string) error {
	o.added = append(o.added, file)
	if holds(o.names, name) {
		return nil
	}
	a, err := archive.Open(file, archive.Limits{Files: 1, FileBytes: 1 << 30, Bytes: 1 << 30})
	if err != nil {
		return err
	}
	o.content.archives = append(o.content.archives, a)
	for _, e := range a.Entries {
		e.Name = name
		o.content.entries = append(o.content.entries, e)
		o.names, o.bytes = append(o.names, name), o.bytes+e.Size
	}
	return nil
}
