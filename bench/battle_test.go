package bench

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

const javaSolution = "../testdata/solutions/battle-java"

func BenchmarkMillionCommands(b *testing.B) {
	raceJava(b, writeBattle(b, 1_000_000))
}

func BenchmarkFiveCommands(b *testing.B) {
	raceJava(b, "../examples/battle.txt")
}

func BenchmarkTenMillionCommands(b *testing.B) {
	run := buildRun(b)
	short, long := writeBattle(b, 1_000_000), writeBattle(b, 10_000_000)
	var shortTimes, longTimes []time.Duration
	for b.Loop() {
		shortTimes = append(shortTimes, timed(b, fed(b, short, run)))
		longTimes = append(longTimes, timed(b, fed(b, long, run)))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(median(longTimes))/float64(median(shortTimes)), "times-as-long")
	b.ReportMetric(peakMiB(b, short, run), "MiB-at-1M")
	b.ReportMetric(peakMiB(b, long, run), "MiB-at-10M")
}

// raceJava gives one script to both programs, after checking that they print the same.
func raceJava(b *testing.B, script string) {
	classes := b.TempDir()
	sources, _ := filepath.Glob(javaSolution + "/*.java")
	timed(b, exec.Command(needTool(b, "javac"), append([]string{"-d", classes}, sources...)...))
	ours, java := []string{buildRun(b)}, []string{needTool(b, "java"), "-cp", classes, "Main"}
	if !bytes.Equal(outputHash(b, fed(b, script, ours...)), outputHash(b, fed(b, script, java...))) {
		b.Fatal("the two transcripts differ")
	}
	var ourTimes, javaTimes []time.Duration
	for b.Loop() {
		ourTimes = append(ourTimes, timed(b, fed(b, script, ours...)))
		javaTimes = append(javaTimes, timed(b, fed(b, script, java...)))
	}
	reportRatio(b, ourTimes, javaTimes)
}

// fed returns a command with the script on its standard input.
func fed(b *testing.B, script string, args ...string) *exec.Cmd {
	input, err := os.Open(script)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = input.Close() })
	command := exec.Command(args[0], args[1:]...)
	command.Stdin = input
	return command
}

func outputHash(b *testing.B, command *exec.Cmd) []byte {
	hash := sha256.New()
	command.Stdout = hash
	timed(b, command)
	return hash.Sum(nil)
}

// peakMiB asks GNU time, since a child of this process would report our own peak as its floor.
func peakMiB(b *testing.B, script, run string) float64 {
	var report strings.Builder
	command := fed(b, script, needTool(b, "time"), "-f", "%M", run)
	command.Stderr = &report
	timed(b, command)
	kib, err := strconv.ParseFloat(strings.TrimSpace(report.String()), 64)
	if err != nil {
		b.Fatal(err)
	}
	return kib / 1024
}

// writeBattle writes so many commands on one line: half attacks, a quarter each heals and statuses.
func writeBattle(b *testing.B, commands int) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "battle.txt"))
	if err != nil {
		b.Fatal(err)
	}
	w := bufio.NewWriter(file)
	fmt.Fprint(w, "CREATE_WARRIOR:Thorin:900000000:5:15,CREATE_MAGE:Gandalf:800000000:7:12:50,",
		"CREATE_WARRIOR:Oren:700000000:3:4,CREATE_MAGE:Ilse:600000000:2:21:5")
	names := []string{"Thorin", "Gandalf", "Oren", "Ilse"}
	random := rand.New(rand.NewPCG(1, 1))
	name := func() string { return names[random.IntN(len(names))] }
	for range commands - len(names) {
		switch random.IntN(4) {
		case 0:
			fmt.Fprintf(w, ",HEAL:%s:%d", name(), random.IntN(60))
		case 1:
			fmt.Fprintf(w, ",STATUS:%s", name())
		default:
			fmt.Fprintf(w, ",ATTACK:%s:%s", name(), name())
		}
	}
	fmt.Fprintln(w)
	if err := w.Flush(); err != nil {
		b.Fatal(err)
	}
	if err := file.Close(); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}
