// Package testenv is for tests that need real programs and files.
//
// Tests use real compilers and a real browser, not mocks. Where one is missing, a test skips on a contributor's machine
// and fails in CI, so that a green CI has run everything.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Lacks skips a test for want of something on this machine. Under CI=true it fails the test instead.
func Lacks(t testing.TB, what error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(what)
	}
	t.Skip(what)
}

// Slow keeps a test that starts many compilers or programs out of the quick test command. CI runs it.
func Slow(t testing.TB) {
	t.Helper()
	if !IsSlow() {
		t.Skip("set UMPIRE_SLOW_TESTS=1 to run this")
	}
}

// IsSlow reports whether the slow tests are run.
func IsSlow() bool { return os.Getenv("UMPIRE_SLOW_TESTS") != "" }

// Need returns the path of a program that the test cannot do without.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		Lacks(t, err)
	}
	return path
}

// OnOtherJavas runs a test on the oldest and the newest JDK that are supported. CI names their folders.
func OnOtherJavas(t *testing.T, test func(*testing.T)) {
	t.Helper()
	for _, variable := range []string{"UMPIRE_OLDEST_JDK", "UMPIRE_NEWEST_JDK"} {
		t.Run(variable, func(t *testing.T) {
			if os.Getenv(variable) == "" {
				t.Skip("it names no JDK")
			}
			t.Setenv("PATH", filepath.Join(os.Getenv(variable), "bin")+string(os.PathListSeparator)+os.Getenv("PATH"))
			test(t)
		})
	}
}

// Files are contents by their slash-separated paths.
type Files map[string]string

// Write puts the files in a new folder, which it returns.
func (f Files) Write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// ReadFiles returns the files directly in a folder.
func ReadFiles(t testing.TB, dir string) Files {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	files := Files{}
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			t.Fatal(err)
		}
		files[entry.Name()] = string(content)
	}
	return files
}
