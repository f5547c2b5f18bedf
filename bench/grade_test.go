package bench

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"example.com/umpire/engine"
	"example.com/umpire/internal/testenv"
	"example.com/umpire/internal/trace"
)

const classSize, suiteSize = 20, 20

// serialLoop is what an assistant would write without a judge.
const serialLoop = `set -e
for student in "$1"/*; do
	classes=$(mktemp -d)
	javac -d "$classes" "$student"/*.java
	for input in "$2"/*.in; do
		java -cp "$classes" Main <"$input" | diff - "${input%.in}.ans"
	done
	rm -r "$classes"
done`

func BenchmarkGradeJava(b *testing.B) {
	needTool(b, "javac")
	run, class, suite := buildRun(b), writeClass(b), writeSuite(b)
	students, err := os.ReadDir(class)
	if err != nil {
		b.Fatal(err)
	}
	args := []string{"grade", suite}
	for _, student := range students {
		args = append(args, class+"/"+student.Name())
	}
	var ours, peer []time.Duration
	for b.Loop() {
		ours = append(ours, timed(b, exec.Command(run, args...)))
		peer = append(peer, timed(b, exec.Command(needTool(b, "bash"), "-c", serialLoop, "loop", class, suite)))
	}
	reportRatio(b, ours, peer)
}

// writeClass gives each student a copy of the Java solution that differs from the others.
func writeClass(b *testing.B) string {
	files := testenv.Files{}
	for student := range classSize {
		for name, source := range testenv.ReadFiles(b, javaSolution) {
			files[fmt.Sprintf("student%02d/%s", student, name)] = fmt.Sprintf("// Student %d\n%s", student, source)
		}
	}
	return files.Write(b)
}

func writeSuite(b *testing.B) string {
	files := testenv.Files{}
	for i := range suiteSize {
		script := fmt.Sprintf("CREATE_WARRIOR:Oren:%d:3:4,CREATE_MAGE:Ilse:90:2:%d:5", 500+i, i+1) +
			strings.Repeat(",ATTACK:Ilse:Oren,ATTACK:Oren:Ilse,HEAL:Ilse:5,STATUS:Oren", 5)
		run, err := trace.RecordText(script, engine.Options{})
		if err != nil {
			b.Fatal(err)
		}
		files[fmt.Sprintf("%02d.in", i)], files[fmt.Sprintf("%02d.ans", i)] = run.Input(), string(run.Output)
	}
	return files.Write(b)
}

func BenchmarkRegradeClass(b *testing.B) {
	needTool(b, "javac")
	run, class, suite := buildRun(b), writeClass(b), writeSuite(b)
	var again, first []time.Duration
	for b.Loop() {
		args := []string{"grade", suite, "--class", class, "--out", b.TempDir()}
		first = append(first, timed(b, exec.Command(run, args...)))
		again = append(again, timed(b, exec.Command(run, args...)))
	}
	reportRatio(b, again, first)
}
