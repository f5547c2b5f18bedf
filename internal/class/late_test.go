package class

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/umpire/internal/class/overrides"
	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
)

func totals(s *Summary) (lines []string) {
	for _, sub := range s.Results.Submissions {
		lines = append(lines, report.Total(sub))
	}
	return lines
}

func TestLatePenaltyWaiverAndAdjustment(t *testing.T) {
	g := newGrading(t, files{"ann_1_11_a.py": right, "bo_LATE_2_12_a.py": right, "cy_LATE_3_13_a.py": chance})
	out := g.Output.Dir
	before := run(t, g).Results.Submissions[2].Cases[0].Excerpt
	g.Suite = newSuite(t, "[late]\npercent = 20")
	summary := run(t, g)
	wantEqual(t, "what was run", summary.Results.Submissions[2].Cases[0].Excerpt, before)
	wantEqual(t, "totals", totals(summary), []string{"2/2", "1.6/2 (2 before; late: 20% off)", "0/2 (0 before; late: 20% off)"})
	if grades := read(t, out, gradesName); !strings.Contains(grades, ",score_before,late_penalty,adjustment\r\n") || !strings.Contains(grades, ",2,0.4,\r\n") {
		t.Error(grades)
	}

	write(t, "student,case,score\nann,late,50%\nann,total,-0.25\nbo,late,waive\nbo,adjustment,1\ncy,total,-1\n", out, overrides.FileName)
	wantEqual(t, "totals", totals(run(t, g)), []string{
		"0.75/2 (2 before; late: 50% off; adjusted by -0.25)",
		"2/2 (2 before; late: the penalty is waived; adjusted by +1)",
		"0/2 (0 before; late: 20% off; adjusted by -1)",
	})

	must(t, os.Remove(filepath.Join(out, overrides.FileName)))
	g.Suite = newSuite(t, "[late]\npercent_per_day = 20\ndue = 2026-03-01 23:59:00")
	summary = run(t, g)
	wantEqual(t, "scores", scores(t, out), "ann_1=2 graded, bo_2= review, cy_3= review")
	wantEqual(t, "outcome", summary.Results.Submissions[1].Outcome(), result.NeedsReview)
	if rows := read(t, out, overrides.FileName); !strings.Contains(rows, "bo_2,(late),,,100,") {
		t.Error(rows)
	}
}

func TestLatenessByEachSitesTimes(t *testing.T) {
	const (
		daily     = "[late]\npercent_per_day = 10\ndue = 2025-10-10 10:00:00"
		submitter = ":\n  :submitters:\n  - :name: "
	)
	gradescope := files{"submission_1/a.py": "", "submission_2/a.py": "", "submission_3/a.py": "", "submission_metadata.yml": "" +
		"submission_1" + submitter + "a\n  :created_at: &1 2025-10-10 15:00:59.100000000 Z\n  :history:\n  - :created_at: 2030-01-01 00:00:00 Z\n" +
		"submission_2" + submitter + "b\n  :created_at: !ruby/object:ActiveSupport::TimeWithZone\n    utc: 2025-10-10 08:01:00.0 -07:00\n" +
		"submission_3" + submitter + "c\n  :created_at: *1\n"}
	for _, c := range []struct {
		table string
		class files
		want  string
	}{
		{daily, files{"1-9 - a - Oct 10, 2025 1000 AM/a.py": "", "2-9 - b - Oct 11, 2025 1022 PM/a.py": "", "3-9 - c - 10 okt. 2025 1022/a.py": ""},
			"-|2 days late: 20% off|the time of handing in could not be read: the penalty awaits a person"},
		{daily, files{"D_a_attempt_2025-10-10-10-00-30_a.py": "", "D_b_attempt_2025-10-10-10-01-00_a.py": ""}, "-|1 day late: 10% off"},
		{daily + "-05:00", gradescope, "-|1 day late: 10% off|the time of handing in could not be read: the penalty awaits a person"},
		{daily, gradescope, "due needs one too"},
		{daily + "Z", files{"D_a_attempt_2025-10-10-10-00-30_a.py": ""}, "due cannot have one"},
		{"[late]\npercent = 20", files{"D_a_attempt_2025-10-10-10-00-30_a.py": ""}, "until it has the due time"},
		{daily, files{"a.py": "", "b.py": ""}, "does not say who was late"},
	} {
		policy := newSuite(t, c.table).Late
		class, err := roster.Open(c.class.Write(t))
		must(t, err)
		said := lateNotes(policy, class.Site)
		for _, student := range class.Students {
			s, text := &result.Submission{Student: &result.Student{}}, "-"
			if setLateness(s, policy, class.Site, student); s.Late != nil {
				text = s.Changes()[0].Text
			}
			said = append(said, text)
		}
		if err := checkZones(policy, class.Site); err != nil {
			said = []string{err.Error()}
		}
		if got := strings.Join(said, "|"); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", class.Site, got, c.want)
		}
		must(t, class.Close())
	}
}
