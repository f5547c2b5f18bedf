package atomicfile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestReplacesBehindALinkWithoutTouchingTheOldFile(t *testing.T) {
	dir := t.TempDir()
	target, link, old := filepath.Join(dir, "target"), filepath.Join(dir, "link"), filepath.Join(dir, "old")
	if err := os.WriteFile(target, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if os.Symlink(target, link) != nil || os.Link(target, old) != nil {
		t.Skip("cannot make links")
	}
	if err := Write(link, []byte("new")); err != nil {
		t.Fatal(err)
	}
	got, _ := os.ReadFile(target)
	kept, _ := os.ReadFile(old)
	after, _ := os.Stat(target)
	before, _ := os.Stat(old)
	if string(got) != "new" || string(kept) != "old" || after.Mode() != before.Mode() {
		t.Errorf("got %q with mode %v, and %q with mode %v", got, after.Mode(), kept, before.Mode())
	}
}

func TestFailureLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	folder := filepath.Join(dir, "folder")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	err := Write(folder, []byte("new"))
	if entries, _ := os.ReadDir(dir); err == nil || len(entries) != 1 {
		t.Errorf("got %v, and %v", err, entries)
	}
}
