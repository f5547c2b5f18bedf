package class

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/testenv"
)

// longRight is long enough to be a copy.
func longRight(name, sign string) string {
	code := name + " = 1\n"
	for i := range 20 {
		code += fmt.Sprintf("%s = %[1]s %s %d\n", name, sign, i)
	}
	return code + right
}

func copied(s *Summary) (groups []string) {
	for _, group := range s.Results.Class.Copies {
		groups = append(groups, strings.Join(group.Students, "+"))
	}
	return groups
}

func TestCopiesAreToldToTheInstructorAlone(t *testing.T) {
	g := newGrading(t, files{"annlee_11_501_a.py": longRight("x", "+"), "bopark_12_502_b.py": longRight("y", "+")})
	out, summary := g.Output.Dir, run(t, g)
	holds(t, summaryText(summary), "annlee_11, bopark_12 (1", "--starter")
	holds(t, read(t, out, copiesListName), "\r\n1,annlee_11,", "\r\n1,bopark_12,")
	wantEqual(t, "scores", scores(t, out), "annlee_11=2 graded, bopark_12=2 graded")
	wantEqual(t, "source", read(t, out, layoutName, "python/students/bopark_12/b.py"), longRight("y", "+"))
	var shown strings.Builder
	must(t, report.JSON(&shown, summary.Results.Redacted()))
	lacks(t, shown.String(), "copies")
	text := returned(t, out, "annlee_11_501_feedback.txt", "bopark_12_502_feedback.txt")["annlee_11_501_feedback.txt"]
	lacks(t, text+read(t, out, "feedback/annlee_11.html"), "bopark", "same code")

	// What a search found is kept for the next publishing, but not past a resubmission.
	wantEqual(t, "again", copied(run(t, g)), []string{"annlee_11+bopark_12"})
	must(t, os.Rename(filepath.Join(g.Path, "bopark_12_502_b.py"), filepath.Join(g.Path, "bopark_12_503_c.py")))
	write(t, longRight("y", "-"), g.Path, "bopark_12_503_c.py")
	wantEqual(t, "after a resubmission", copied(run(t, g)), nil)
	lacks(t, fmt.Sprint(testenv.ReadFiles(t, filepath.Join(out, layoutName, "python/students/bopark_12")))+read(t, out, copiesListName), "b.py", "1,annlee")
}

func TestShardsFindCopiesAndKeepTheStarter(t *testing.T) {
	testenv.Slow(t)
	given, own := longRight("x", "*"), longRight("y", "+")
	g := newGrading(t, files{"a_1_51_m.py": given, "b_2_52_m.py": given, "c_3_53_m.py": own, "d_4_54_m.py": own})
	g.Suite = newSuite(t, `starter = "given"`)
	_, err := g.Run(t.Context())
	wantError(t, err, "the starter code")
	must(t, os.Mkdir(filepath.Join(g.Suite.Dir, "given"), 0o755))
	write(t, "\n", g.Suite.Dir, "given", "main.py")
	_, err = g.Run(t.Context())
	wantError(t, err, "holds no source code")
	write(t, "\ufeff"+strings.ReplaceAll(given, "\n", "\r\n"), g.Suite.Dir, "given", "main.py")
	wantEqual(t, "copies", copied(run(t, g)), []string{"c_3+d_4"})

	shard, dirs := g, []string{t.TempDir(), t.TempDir()}
	for i, dir := range dirs {
		shard.Output.Dir, shard.Shard = dir, &result.Shard{Index: i + 1, Of: 2}
		run(t, shard)
	}
	merged := Output{Dir: t.TempDir()}
	_, err = Merge(dirs, merged)
	must(t, err)
	for _, name := range []string{returnName, copiesListName, layoutName + "/python/starter/main.py"} {
		wantEqual(t, name, read(t, merged.Dir, name), read(t, g.Output.Dir, name))
	}
}

func TestMembersOfATeamAreNoCopies(t *testing.T) {
	testenv.Slow(t)
	const metadata = "submission_1:\n  :submitters:\n  - :name: Ann\n  - :name: Bo\n"
	for names, want := range map[string]int{
		"ann_11_501_a.py|bo_12_501_a.py": 0, "ann_11_501_a.py|bo_12_502_a.py": 1,
		"submission_1/a.py": 0, "submission_1/a.py|submission_2/a.py": 1,
		"ann/a.py|ann.py": 0, "ann/a.py|bo.py": 1,
		"Red-Ann Lee_1_assignsubmission_file_/a.py|Red-Bo Park_2_assignsubmission_file_/a.py":         0,
		"Red-Participant_1_assignsubmission_file_/a.py|Red-Participant_2_assignsubmission_file_/a.py": 0,
		"Red-Ann Lee_1_assignsubmission_file_/a.py|Tan-Bo Park_2_assignsubmission_file_/a.py":         1,
		"Participant_1_assignsubmission_file/a.py|Participant_2_assignsubmission_file/a.py":           1,
		"Team-1_1_assignsubmission_file/a.py|Team-2_2_assignsubmission_file/a.py":                     1,
	} {
		t.Run(names, func(t *testing.T) {
			class := files{}
			for name := range strings.SplitSeq(names, "|") {
				class[name] = longRight("x", "+")
			}
			if strings.HasPrefix(names, "submission") {
				class["submission_metadata.yml"] = metadata
			}
			wantEqual(t, "groups", len(copied(run(t, newGrading(t, class)))), want)
		})
	}
}

func TestTheInstructorsOwnFolderIsNotReplaced(t *testing.T) {
	g := newGrading(t, files{"ann/a.pdf": "", "bo/a.pdf": ""})
	g.Output.Dir = files{layoutName + "/mine.txt": "mine"}.Write(t)
	_, err := g.Run(t.Context())
	wantError(t, err, "no grading wrote it")
	wantEqual(t, "the file", read(t, g.Output.Dir, layoutName, "mine.txt"), "mine")
}
