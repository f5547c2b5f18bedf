package bench

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/umpire/engine"
	"example.com/umpire/lang"
)

// BenchmarkGoldenTests runs 1,000 cases under "run test", and under cram as a
// file each, which gives every case a result of its own as "run test" does.
func BenchmarkGoldenTests(b *testing.B) {
	benchmarkAgainstCram(b, 1)
}

// BenchmarkGoldenTestsInOneFile gives cram its best chance: all cases in one file, and so in one shell.
func BenchmarkGoldenTestsInOneFile(b *testing.B) {
	benchmarkAgainstCram(b, goldenCases)
}

const goldenCases = 1000

func benchmarkAgainstCram(b *testing.B, casesPerFile int) {
	cram, run, dir := needTool(b, "cram3"), buildRun(b), b.TempDir()
	files := map[string]string{}
	for i := range goldenCases {
		script := goldenScript(i)
		var transcript bytes.Buffer
		if err := engine.Run(&transcript, lang.Script{Source: strings.NewReader(script)}, engine.Options{}); err != nil {
			b.Fatal(err)
		}
		name := fmt.Sprintf("%04d", i)
		files[name+".txt"], files[name+".golden"] = script, transcript.String()
		test := fmt.Sprintf("  $ '%s' \"$TESTDIR/%s.txt\"\n", run, name)
		for line := range strings.Lines(transcript.String()) {
			test += "  " + line
		}
		files[fmt.Sprintf("%04d.t", i/casesPerFile)] += test
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}

	var ours, peer []time.Duration
	for b.Loop() {
		ours = append(ours, timed(b, exec.Command(run, "test", dir)))
		peer = append(peer, timed(b, exec.Command(cram, "--quiet", dir)))
	}
	reportRatio(b, ours, peer)
}

// goldenScript takes the four games in turn, each time with other numbers.
func goldenScript(i int) string {
	return fmt.Sprintf([]string{
		"CREATE_WARRIOR:Oren:%d:5:15,CREATE_MAGE:Ilse:80:7:12:50,ATTACK:Oren:Ilse,ATTACK:Ilse:Oren,HEAL:Ilse:25,STATUS:Oren\n",
		"GAME:guess,SEED:%d,AUTO\n",
		"GAME:matador,SEED:%d,AUTO\n",
		"GAME:uno,SEED:%d,AUTO\n",
	}[i%4], 100+i)
}
