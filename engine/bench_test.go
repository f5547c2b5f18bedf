package engine_test

import (
	"io"
	"strings"
	"testing"

	"example.com/umpire/engine"
	"example.com/umpire/lang"
)

// BenchmarkBattle is for profiling. The comparison with Java is in the package bench.
func BenchmarkBattle(b *testing.B) {
	script := "CREATE_WARRIOR:Thorin:900000000:5:15,CREATE_MAGE:Gandalf:800000000:7:12:50" +
		strings.Repeat(",ATTACK:Thorin:Gandalf,HEAL:Gandalf:25,ATTACK:Gandalf:Thorin,STATUS:Thorin", 250_000)
	b.ReportAllocs()
	for b.Loop() {
		if err := engine.Run(io.Discard, lang.Script{Source: strings.NewReader(script)}, engine.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
