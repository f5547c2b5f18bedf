package junit

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/text/printable"
)

// jars are the libraries that a suite names, with those that their manifests name.
type jars struct {
	paths    []string
	packages map[string]bool // each with a final dot
}

// add takes a jar, a folder of them, or a pattern.
func (j *jars) add(name string) error {
	found := []string{name}
	if info, err := os.Stat(name); err != nil {
		found, _ = filepath.Glob(name) // a broken pattern finds nothing
	} else if info.IsDir() {
		entries, _ := os.ReadDir(name)
		found = nil
		for _, entry := range entries {
			found = append(found, filepath.Join(name, entry.Name()))
		}
	}
	found = source.Filter(found, func(file string) bool {
		return source.HasExtension(file, ".jar") && !strings.HasPrefix(filepath.Base(file), ".")
	})
	if len(found) == 0 {
		return fmt.Errorf("there is no jar at %s: give a path from the suite's folder", printable.Line(name))
	}
	for _, file := range found {
		if err := j.open(file); err != nil {
			return fmt.Errorf("%s is no jar that can be read: %w", printable.Line(file), err)
		}
	}
	return nil
}

func (j *jars) open(file string) error {
	file, err := filepath.EvalSymlinks(file)
	if err != nil || slices.Contains(j.paths, file) {
		return err
	}
	archive, err := zip.OpenReader(file)
	if err != nil {
		return err
	}
	j.paths = append(j.paths, file)
	for _, entry := range archive.File {
		if path.Ext(entry.Name) == ".class" {
			j.packages[strings.ReplaceAll(path.Dir(entry.Name), "/", ".")+"."] = true
		}
	}
	manifest, _ := fs.ReadFile(archive, "META-INF/MANIFEST.MF") // a jar need not have one
	_, needs, _ := strings.Cut(strings.NewReplacer("\r\n ", "", "\n ", "").Replace(string(manifest)), "\nClass-Path:")
	needs, _, _ = strings.Cut(needs, "\n")
	for needed := range strings.FieldsSeq(needs) {
		if !filepath.IsAbs(needed) {
			needed = filepath.Join(filepath.Dir(file), needed)
		}
		_ = j.open(needed) // Java too passes over one that is not there
	}
	return archive.Close()
}

// check reports a jar that a version of JUnit needs, and that is missing.
func (j *jars) check(version string) error {
	needs := map[string][][2]string{
		"4": {{"org.junit.runner.", "junit"}, {"org.hamcrest.", "hamcrest-core"}},
		"5": {
			{"org.junit.jupiter.api.", "junit-jupiter-api"}, {"org.junit.jupiter.engine.", "junit-jupiter-engine"},
			{"org.junit.platform.launcher.", "junit-platform-launcher"}, {"org.junit.platform.engine.", "junit-platform-engine"},
			{"org.junit.platform.commons.", "junit-platform-commons"}, {"org.opentest4j.", "opentest4j"},
		},
	}
	example := map[string]string{
		"4": `["/usr/share/java/junit4.jar"]`,
		"5": `["/usr/share/java/junit-jupiter-*.jar", "/usr/share/java/junit-platform-launcher.jar"]`,
	}
	for _, need := range needs[version] {
		if !j.packages[need[0]] {
			return errors.New("the tests are for JUnit " + version + ", and need the jar of " + need[1] + ": add it to jars. " +
				"With Debian's package junit" + version + ", write jars = " + example[version])
		}
	}
	return nil
}

// copyTo puts the jars where a sandbox may read them, which it may not in the suite.
func (j *jars) copyTo(dir string) (copies []string, err error) {
	for i, file := range j.paths {
		content, err := os.ReadFile(file)
		copies = append(copies, filepath.Join(dir, fmt.Sprint(i, ".jar")))
		if err == nil {
			err = language.WriteFile(copies[i], content)
		}
		if err != nil {
			return nil, err
		}
	}
	return copies, nil
}
