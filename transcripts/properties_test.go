package transcripts_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/umpire/transcripts"
)

// awkward holds what is invisible, what looks alike, and what looks like the escapes for both.
var awkward = []string{
	"a", "а", "A", "b", "1", "1.0", " ", "  ", "\t", `\t`, "\n", "\n", "\r\n", "\r", `\r`, `\n`, "\u00a0", `\u00a0`, "·", "\u200b",
	"\ufeff", "é", "e\u0301", "\x00", `\x00`, "\xff", "\xe2\x80", "\x1b[31m", "\x1b", "-", "–", "…", "...", `\`, "\u202e",
	strings.Repeat("long ", 30), strings.Repeat("x", 130), strings.Repeat(" ", 130),
}

// nearPair makes a text and a copy with a few pieces changed.
func nearPair(r *rand.Rand, pieces []string, length int) (a, b string) {
	text := make([]string, r.IntN(length))
	for i := range text {
		text[i] = pieces[r.IntN(len(pieces))]
	}
	a = strings.Join(text, "")
	for range 1 + r.IntN(1+length/5) {
		at := r.IntN(len(text) + 1)
		text = slices.Delete(text, at, min(at+r.IntN(2), len(text)))
		if r.IntN(3) > 0 {
			text = slices.Insert(text, at, pieces[r.IntN(len(pieces))])
		}
	}
	return a, strings.Join(text, "")
}

// onScreen is roughly what a reader can tell of a line.
func onScreen(l transcripts.Line) string {
	return strings.TrimRight(strings.NewReplacer("а", "a", "–", "-").Replace(norm.NFC.String(l.String())), " ")
}

func checkFailure(t *testing.T, expected, output string, opts transcripts.Options) {
	t.Helper()
	r := transcripts.Compare(expected, output, opts)
	if r.Verdict == transcripts.Accepted {
		if opts.Mode == transcripts.Exact && expected != output {
			t.Fatalf("%q was accepted for %q", output, expected)
		}
		return
	}
	shown := r.String() + "\n" + r.Excerpt.Text(false)
	fail := func(why string) {
		t.Fatalf("%s: %q against %q: %s:\n%s", opts.Mode, output, expected, why, shown)
	}
	first := slices.IndexFunc(r.Excerpt, transcripts.Row.Differs)
	if first < 0 {
		fail("nothing is marked")
	}
	if row := r.Excerpt[first]; row.Expected.Number != 0 && row.Output.Number != 0 && onScreen(row.Expected) == onScreen(row.Output) {
		fail("the sides look the same")
	}
	if len(shown) > 20_000 {
		fail("too long")
	}
	all := shown + strings.Join(slices.Collect(transcripts.Diff(expected, output, opts)), "\n")
	if !utf8.ValidString(all) || strings.ContainsFunc(all, func(r rune) bool { return !unicode.IsPrint(r) && r != '\n' && r != '\t' }) {
		fail("something is not escaped")
	}
}

func TestAFailureNeverShowsTwoSidesThatLookTheSame(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		expected, output := nearPair(r, awkward, 6)
		for _, opts := range []transcripts.Options{exact, lines, tokens, within(0.1)} {
			checkFailure(t, expected, output, opts)
		}
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("a b\n1.0\n", "A\u00a0b\r\n1")
	f.Fuzz(func(t *testing.T, expected, output string) {
		for _, opts := range []transcripts.Options{exact, lines, tokens, within(0.1)} {
			checkFailure(t, expected, output, opts)
		}
	})
}

// patch applies a unified diff, and checks its context and its headers.
func patch(t *testing.T, text string, diff []string) string {
	t.Helper()
	old := slices.Collect(strings.Lines(text))
	var patched []string
	var at, oldStart, oldCount, newStart, newCount int
	for i, l := range diff[2:] {
		content := l[1:] + "\n"
		next := append(diff, "@")[i+3][0]
		if next == '\\' {
			content = l[1:]
		}
		if l[0] == '@' {
			if _, err := fmt.Sscanf(l, "@@ -%d,%d +%d,%d @@", &oldStart, &oldCount, &newStart, &newCount); err != nil {
				t.Fatal(err)
			}
			start := oldStart - min(oldCount, 1)
			patched, at = append(patched, old[at:start]...), start
			if len(patched) != newStart-min(newCount, 1) {
				t.Fatalf("wrong start in %q", l)
			}
		}
		if l[0] == ' ' || l[0] == '-' {
			if old[at] != content {
				t.Fatalf("line %d is %q, not %q", at+1, old[at], content)
			}
			at, oldCount = at+1, oldCount-1
		}
		if l[0] == ' ' || l[0] == '+' {
			patched, newCount = append(patched, content), newCount-1
		}
		if next == '@' && (oldCount != 0 || newCount != 0) {
			t.Fatalf("wrong counts in %q", diff)
		}
	}
	return strings.Join(append(patched, old[at:]...), "")
}

func TestDiffTurnsExpectedIntoOutput(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 3000 {
		expected, output := nearPair(r, []string{"a\n", "b\n", "c\n", "d\n", "e\n", "\n", "f"}, 2+i%60)
		diff := slices.Collect(transcripts.Diff(expected, output, exact))
		if expected == output && len(diff) == 0 {
			continue
		}
		if got := patch(t, expected, diff); got != output {
			t.Fatalf("%q patched to %q, want %q", expected, got, output)
		}
	}
}

func TestDiffKeepsManyChangesApart(t *testing.T) {
	var expected, output strings.Builder
	for n := range 1000 {
		fmt.Fprintf(&expected, "strikes %d\ntakes %d!\n", n, n)
		fmt.Fprintf(&output, "strikes %d\r\ntakes %d\r\n", n, n)
	}
	removed := 0
	for l := range transcripts.Diff(expected.String(), output.String(), lines) {
		if strings.HasPrefix(l, "-") && l != "--- expected" {
			removed++
		}
	}
	if removed != 1000 {
		t.Errorf("%d lines are removed, want 1000", removed)
	}
}

func unrelated(size int, seed uint64) string {
	r := rand.New(rand.NewPCG(seed, seed))
	var b strings.Builder
	for b.Len() < size {
		fmt.Fprintf(&b, "%x takes %d damage\n", r.Uint64(), r.IntN(100))
	}
	return b.String()
}

func compareAndDiff(expected, output string) (diffLines int) {
	transcripts.Compare(expected, output, lines)
	for range transcripts.Diff(expected, output, lines) {
		diffLines++
	}
	return diffLines
}

func TestMemoryIsLinear(t *testing.T) {
	allocated := func(size int) uint64 {
		expected, output := unrelated(size, 1), unrelated(size, 2)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if got, want := compareAndDiff(expected, output), 3+strings.Count(expected+output, "\n"); got != want {
			t.Errorf("the diff has %d lines, want %d", got, want)
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if small, large := allocated(1<<19), allocated(1<<21); large > 6*small {
		t.Errorf("four times the text took %d bytes, up from %d", large, small)
	}
}

func BenchmarkUnrelated(b *testing.B) {
	for _, megabytes := range []int{5, 50} {
		expected, output := unrelated(megabytes*1e6, 1), unrelated(megabytes*1e6, 2)
		b.Run(fmt.Sprintf("%dMB", megabytes), func(b *testing.B) {
			b.SetBytes(int64(len(expected) + len(output)))
			for b.Loop() {
				compareAndDiff(expected, output)
			}
		})
	}
}
