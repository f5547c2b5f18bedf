package java

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/files/store"
	"example.com/umpire/internal/program/javatypes"
	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/text/printable"
)

// PutClasses writes changed classes to a folder of the build copy, and returns that.
func PutClasses(in *language.Copy, classes *javatypes.Classes) (folder string, err error) {
	files := classes.Files()
	var contents []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		contents = append(contents, string(files[name]))
	}
	return in.PutFolder("changed/"+store.Key(contents...)[:16], files)
}

// WithKit returns the way to run a program with the judge's own Java at hand, and with folders or jars in place of its
// classes.
func WithKit(built *language.Built, classPath ...string) *language.Process {
	p := *built.Process
	p.Read = append(slices.Clone(p.Read), built.Kit)
	libraries := strings.TrimPrefix(p.Values.Classes, built.Classes)
	p.Values.Classes = joinPaths(append([]string{built.Kit}, classPath...)) + libraries
	return &p
}

func joinPaths(paths []string) string { return strings.Join(paths, string(filepath.ListSeparator)) }

// Javac returns the command that compiles files of the judge's or the instructor's into the work folder.
func Javac(classPath string, files []string) []string {
	command := strings.Fields("javac -encoding UTF-8 -g -parameters -nowarn -proc:none -implicit:none -d .")
	return append(coldJavac(command, []string{classPath}), files...)
}

// addMain returns the folder of classes in which the entry's class has a main.
func (m *maker) addMain(entry language.Entry, classes string) (string, error) {
	compiled, err := javatypes.Read(classes)
	if err != nil {
		return "", err
	}
	way, isObvious := compiled.AddMain(entry.Class)
	if !isObvious {
		return "", language.NoProgram(m.Language.NoMain)
	}
	m.notes = append(m.notes, printable.Line(entry.Name+" has no main, so the judge started it with "+way+"."))
	return PutClasses(m.Copy, compiled)
}
