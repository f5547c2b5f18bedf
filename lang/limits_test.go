package lang_test

import (
	"io"
	"runtime"
	"strings"
	"testing"

	"example.com/umpire/lang"
)

func TestLimitsAtAndPastTheEdge(t *testing.T) {
	for _, test := range []struct {
		edge    int
		script  func(n int) string
		message string
	}{
		{64 << 10, func(n int) string { return "  A:" + strings.Repeat("x", n-2) + "  # a comment" }, "64 KiB"},
		{64 << 10, func(n int) string { return "A" + strings.Repeat(" ", n-2) + "B" }, "64 KiB"},
		{64 << 10, func(n int) string { return `A:"` + strings.Repeat(",", n-2) + `"` }, "64 KiB"},
		{32, func(n int) string { return strings.Repeat("REPEAT:1,", n) + strings.Repeat("END,", n) }, "at most 32"},
		{1 << 10, func(n int) string { return "REPEAT:1," + strings.Repeat(strings.Repeat("x", 1<<10)+",", n) + "END" }, "1 MiB"},
	} {
		if _, err := scriptOf(test.script(test.edge)).Parse(); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		past := test.script(test.edge + 1)
		if _, err := scriptOf(past).Parse(); err == nil || !strings.Contains(err.Error(), test.message) || len(err.Error()) > 300 {
			t.Errorf("past the limit of %s: %v", test.message, err)
		}
		if got := outline(scriptOf(past + "\nB")); !strings.HasPrefix(got, "!!") || strings.Contains(got, " ") {
			t.Errorf("the script went on past the limit of %s: %.40s", test.message, got)
		}
	}
}

// A heapProbe is an empty reader that notes how much memory is in use when a script gets to it.
type heapProbe struct{ bytes int64 }

func (p *heapProbe) Read([]byte) (int, error) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	p.bytes = int64(stats.HeapAlloc)
	return 0, io.EOF
}

func TestMemoryDoesNotGrowWithTheScript(t *testing.T) {
	const size, allowed = 3 << 20, 1 << 20
	for name, test := range map[string]struct{ start, filler, end string }{
		"commands":             {"", "ATTACK:Thorin:Gandalf,", ""},
		"commands in quotes":   {`"`, "ATTACK:Thorin:Gandalf,", `"`},
		"a comment":            {"A #", " comment", ""},
		"blank lines":          {"A", "\n", ""},
		"space before a field": {"A:", " ", "b"},
		"space after a field":  {"A:b", " ", ""},
		"invisible marks":      {"A", "\u200b", ""},
		"a faulty block":       {"REPEAT:1,", "A,B::" + strings.Repeat("x", 9000) + ",", "END"},
	} {
		var before, after heapProbe
		filler := strings.Repeat(test.filler, size/len(test.filler))
		source := io.MultiReader(&before, strings.NewReader(test.start), strings.NewReader(filler), &after, strings.NewReader(test.end))
		for _, err := range (lang.Script{Source: source}).Commands() {
			if err != nil && name != "a faulty block" {
				t.Fatalf("%s: %v", name, err)
			}
		}
		runtime.KeepAlive(filler)
		if after.bytes == 0 || after.bytes-before.bytes > allowed {
			t.Errorf("%s: the heap went from %d to %d bytes", name, before.bytes, after.bytes)
		}
	}
}
