// Package umpire_test holds the tests that span the whole repository.
package umpire_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"example.com/umpire/internal/batch"
)

// TestGolden runs each testdata/golden/GAME/NAME.txt against NAME.golden and NAME.err.
// GOLDIE_UPDATE=1 rewrites them.
func TestGolden(t *testing.T) {
	if os.Getenv("CI") == "true" && os.Getenv("GOLDIE_UPDATE") != "" {
		t.Fatal("GOLDIE_UPDATE is set in CI, where it would make every golden pass")
	}
	paths, err := filepath.Glob("testdata/golden/*/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no golden cases (%v)", err)
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, filepath.Ext(path))
		if path == stem+".txt" {
			t.Run(filepath.ToSlash(stem)[len("testdata/golden/"):], func(t *testing.T) { checkGolden(t, stem) })
		} else if !exists(stem + ".txt") {
			t.Errorf("%s has no script", path)
		}
	}
}

func checkGolden(t *testing.T, stem string) {
	capture := batch.Runner{}.Capture(stem + ".txt")
	dir, name := filepath.Split(stem)
	goldie.New(t, goldie.WithFixtureDir(dir)).Assert(t, name, capture.Golden)
	if capture.Err != nil {
		goldie.New(t, goldie.WithFixtureDir(dir), goldie.WithNameSuffix(".err")).Assert(t, name, capture.Err)
	} else if exists(stem + ".err") {
		t.Errorf("the script neither warns nor fails, but %s.err says it does", stem)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
