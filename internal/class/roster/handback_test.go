package roster

import (
	"strings"
	"testing"
)

func TestAddresses(t *testing.T) {
	for names, want := range map[string]string{
		"doe_LATE_123_98_Main.java|doe_LATE_123_99_shot.png": "doe_123_98",
		"doe_123_98_a.py|doe_123_100_a-1.py":                 "doe_123_100",
		"doe_123_98_hw.zip":                                  "doe_123_98",
		"doe_123_text.html":                                  "",
		"team_1_4711_9876_Main.java":                         "team-1_4711_9876",
		"2026_4711_9876_Main.java":                           "student2026_4711_9876",
		"LATE_anon_AB3DE_5_a.py":                             "anon_AB3DE_5",
		"owls_7_102_5001_Main.java":                          "owls_7_102_5001",

		"31-900 - Jo - Doe - Oct 9, 2025 1022 AM/a.py|31-900 - Jo - Doe - Oct 10, 2025 922 AM/a.py": "31-900 - Jo - Doe - Oct 10, 2025 922 AM",
		"31-900 - Jo Doe - Oct 9, 2025 1022 AM - a - b.py":                                          "31-900 - Jo Doe - Oct 9, 2025 1022 AM",
	} {
		files := tree{}
		for name := range strings.SplitSeq(names, "|") {
			files[name] = "x"
		}
		class, err := Open(files.asZip(t))
		must(t, err)
		if len(class.Students) != 1 || class.Students[0].Address != want {
			t.Errorf("%s: got %+v, want the address %q", names, class.Students, want)
		}
		must(t, class.Close())
	}
}
