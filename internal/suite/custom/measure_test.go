package custom

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"example.com/umpire/internal/games/builtin"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/testenv"
)

// leastCaught is the share of the written bugs that the generated suites must catch, over all the exercises.
const leastCaught = 0.9

// TestExercises generates a suite for each exercise, and grades the right solutions and the bugs that were written for
// it. Since each takes a minute, it measures only the wallet unless UMPIRE_EXERCISES names a folder of exercises.
// UMPIRE_SEED names another seed, and with UMPIRE_TWO_REFERENCES the first right solution is a reference too.
func TestExercises(t *testing.T) {
	testenv.Slow(t)
	lists := []string{"../../../testdata/exercises/wallet/bugs.toml"}
	if root := os.Getenv("UMPIRE_EXERCISES"); root != "" {
		lists, _ = filepath.Glob(filepath.Join(root, "*", "bugs.toml"))
	}
	caught, all := 0, 0
	for _, list := range lists {
		t.Run(filepath.Base(filepath.Dir(list)), func(t *testing.T) {
			bugs := bugsOf(t, filepath.Dir(list))
			all += len(bugs) // even if no suite can be made
			caught += measure(t, filepath.Dir(list), bugs)
		})
	}
	if t.Logf("%d of %d bugs are caught", caught, all); all == 0 || float64(caught) < leastCaught*float64(all) {
		t.Errorf("the target is %g%%", 100*leastCaught)
	}
}

func measure(t *testing.T, exercise string, bugs []grade.Job) (caught int) {
	seed, err := strconv.ParseInt(cmp.Or(os.Getenv("UMPIRE_SEED"), "1"), 10, 64)
	must(t, err)
	options := Options{References: []string{filepath.Join(exercise, "reference")}, Seed: seed, Progress: noProgress}
	right, _ := filepath.Glob(filepath.Join(exercise, "right", "*"))
	if os.Getenv("UMPIRE_TWO_REFERENCES") != "" {
		options.References, right = append(options.References, right[0]), right[1:]
	}
	examples, _ := filepath.Glob(filepath.Join(exercise, "example*.txt"))
	for _, path := range examples {
		example, err := ReadExample(path)
		must(t, err)
		options.Examples = append(options.Examples, example)
	}
	began := time.Now()
	made, err := Generate(t.Context(), newBuilder(t, ""), options)
	must(t, err)
	took, dir := time.Since(began), t.TempDir()
	must(t, os.CopyFS(dir, made.Files))
	scheme, err := grade.Open(dir, builtin.Registry(), suite.Options{})
	must(t, err)

	jobs := slices.Clone(bugs)
	for _, path := range right {
		jobs = append(jobs, grade.Job{Name: path, Path: path})
	}
	results, err := grade.All(t.Context(), scheme, grade.Config{}, jobs)
	must(t, err)
	var byFew []string
	for _, earned := range results.Submissions {
		failed := slices.DeleteFunc(slices.Clone(earned.Cases), func(c *result.Case) bool { return c.Verdict == result.Accepted })
		switch isRight := slices.Contains(right, earned.Name); {
		case isRight && len(failed) > 0:
			input, _ := os.ReadFile(filepath.Join(dir, failed[0].Name+".in"))
			t.Errorf("%s is right, but fails %d cases, such as:\n%s", earned.Name, len(failed), input)
		case isRight:
		case len(failed) == 0:
			t.Logf("gets through: %s", earned.Name)
		case earned.Score == nil || failed[0].Verdict == result.CompileError:
			t.Errorf("%s could not be graded: %s %s", earned.Name, failed[0].Verdict, earned.Problem)
		default:
			if caught++; len(failed) < 3 {
				byFew = append(byFew, earned.Name)
			}
		}
	}
	t.Logf("%d of %d bugs caught, and %d right solutions tried, by %d cases made in %.0f s; %d of %d planted bugs", caught,
		len(bugs), len(right), len(scheme.Cases), took.Seconds(), made.Caught, made.Caught+len(made.Missed))
	t.Logf("caught by only one or two cases: %q", byFew)
	return caught
}

// bugsOf writes a program for each entry of an exercise's bugs.toml.
func bugsOf(t *testing.T, exercise string) (jobs []grade.Job) {
	var list struct {
		Bug []struct{ Name, In, Old, New string }
	}
	text, err := os.ReadFile(filepath.Join(exercise, "bugs.toml"))
	must(t, err)
	must(t, toml.Unmarshal(text, &list))
	for _, bug := range list.Bug {
		folder, name := filepath.Split(filepath.Join(exercise, bug.In))
		files := testenv.ReadFiles(t, folder)
		if times := strings.Count(files[name], bug.Old); times != 1 {
			t.Fatalf("%s: %q is in %s %d times, not once", bug.Name, bug.Old, bug.In, times)
		}
		files[name] = strings.Replace(files[name], bug.Old, bug.New, 1)
		jobs = append(jobs, grade.Job{Name: bug.Name, Path: files.Write(t)})
	}
	return jobs
}
