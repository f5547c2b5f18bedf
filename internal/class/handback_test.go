package class

import (
	"archive/zip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/internal/files/userfile"
)

// returned reads return.zip, and checks the names in it.
func returned(t *testing.T, dir string, wantNames ...string) files {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(dir, returnName))
	must(t, err)
	defer func() { must(t, archive.Close()) }()
	found := files{}
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		must(t, err)
		found[file.Name] = string(content)
	}
	wantEqual(t, "names", slices.Sorted(maps.Keys(found)), wantNames)
	return found
}

func summaryText(s *Summary) string {
	var text strings.Builder
	s.Print(&text)
	return text.String()
}

func holds(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func lacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q is in\n%s", part, text)
		}
	}
}

func TestCanvasGetsPlainTextThatFollowsTheMarks(t *testing.T) {
	g := newGrading(t, files{"annlee_11_501_a.py": wrong, "bo_12_502_a.pdf": "%PDF", "cyrus_13_text.html": "<p>"})
	out, names := g.Output.Dir, []string{"annlee_11_501_feedback.txt", "bo_12_502_feedback.txt"}
	holds(t, summaryText(run(t, g)), "with 2 files to upload to Canvas", "awaits a person in 1 of", "cyrus_13: handed in a text")
	ann := returned(t, out, names...)[names[0]]
	holds(t, ann, "21", "secret/b (hidden)", "Score: 0/2")
	lacks(t, ann, "4096", "8192", "cyrus", "<", "Isolation", g.Suite.Dir)

	before := read(t, out, returnName)
	elsewhere := Output{Dir: t.TempDir()}
	_, err := Merge([]string{out}, elsewhere)
	must(t, err)
	wantEqual(t, "the same results' zip", read(t, elsewhere.Dir, returnName), before)

	write(t, "student,part or case,score,comment\nannlee,a,1,Appeal upheld\n", out, "overrides.csv")
	_, err = Merge([]string{out}, g.Output)
	must(t, err)
	holds(t, returned(t, out, names...)[names[0]], "Appeal upheld", "Score: 1/2")
}

func TestMoodleGetsPagesAndComments(t *testing.T) {
	g := newGrading(t, files{
		"Red_70_assignsubmission_file/a.py": wrong, ".Blue_2_assignsubmission_file/a.pdf": "",
		"~Tan_71_assignsubmission_file/a.pdf": "", "Default group_assignsubmission_file/a.pdf": "",
	})
	g.Output.Gradebook = filepath.Join(files{"book.csv": "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments\n" +
		"Participant 1,Ann Lee,Red,,10,See me\nParticipant 2,Bo Park,Red,,10,\nParticipant 3,Cy Fox,.Blue,,10,Mine\n",
	}.Write(t), "book.csv")
	summary := run(t, g)
	holds(t, summaryText(summary), `.Blue_2: 2 is also the number of "Bo Park"`, "Default group: Moodle gives no number")
	const red = "Red_70_assignsubmission_file_feedback.html"
	page := returned(t, g.Output.Dir, "-Tan_71_assignsubmission_file_feedback.html", red)[red]
	wantEqual(t, "page", page, read(t, g.Output.Dir, "feedback", slugOf("Red_70")+".html"))
	book := read(t, g.Output.Dir, "book.csv")
	holds(t, book, "See me", "Cy Fox,.Blue,,10,Mine\n")
	lacks(t, book+page, "4096", "8192")
	wantEqual(t, "members with the comment", strings.Count(book, "Score: 0/2"), 2)
}

func TestBrightspaceGetsAFolderAndNoStaleZipStays(t *testing.T) {
	const folder = "31-900 - Ann Lee - Oct 10, 2025 1022 AM"
	g := newGrading(t, files{folder + "/a.pdf": ""})
	run(t, g)
	returned(t, g.Output.Dir, folder+"/feedback.html")
	g.Path = files{"ann/a.pdf": "", "bo/a.pdf": ""}.Write(t)
	must(t, os.Remove(filepath.Join(g.Output.Dir, "overrides.csv")))
	run(t, g)
	wantEqual(t, "the earlier zip stays", userfile.Exists(filepath.Join(g.Output.Dir, returnName)), false)
	write(t, "the instructor's", g.Output.Dir, returnName)
	run(t, g)
	wantEqual(t, "a zip that is not ours", read(t, g.Output.Dir, returnName), "the instructor's")
}

func TestV1ResultsSayHowToGetTheZip(t *testing.T) {
	out := filepath.Join(copyOfV1(t), "out")
	summary, err := Merge([]string{out}, Output{Dir: out})
	must(t, err)
	holds(t, summaryText(summary), `ann_11: an earlier release stored these results`)
}
