package main

import (
	"slices"
	"strings"
	"testing"

	"example.com/umpire/internal/suite/generate"
	"example.com/umpire/internal/testenv"
)

const root = "../.."

// The solutions use only what the handouts say, so this shows that a handout is enough to pass the hidden cases.
func TestSolutionsPassTheirSuites(t *testing.T) {
	others := map[string]generate.Options{
		"guess":   {Rules: map[string]string{"rolls": "5"}},
		"matador": {Rules: map[string]string{"target": "99", "double-ones": "-25"}},
		"uno":     {Rules: map[string]string{"hand": "4", "penalty": "2"}},
	}
	for _, s := range readSubjects(root) {
		t.Run(s.Solution, func(t *testing.T) { checkSolution(t, s, others[s.Game]) })
	}
}

func checkSolution(t *testing.T, s subject, other generate.Options) {
	t.Parallel()
	if strings.HasSuffix(s.Solution, "-java") {
		testenv.Need(t, "javac")
	} else {
		testenv.Need(t, "python3")
	}
	h, original := newHost(s.folder(root)), s.read(root)
	defer h.close()
	if !h.load(nil) {
		t.Fatal("it does not compile")
	}
	for _, options := range []generate.Options{{Seed: 11}, other} {
		options.Extensions = s.Extensions
		for _, run := range suiteRuns(s.Game, options) {
			if h.fails(run) {
				t.Errorf("fails on %s", run.Input())
			}
		}
	}
	for _, c := range slices.Concat(s.Bugs, s.Correct) {
		if _, err := c.applyTo(original); err != nil {
			t.Error(err)
		}
	}
}
