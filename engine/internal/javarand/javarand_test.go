package javarand

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// testdata/draws.txt is what OpenJDK 17 printed for testdata/Draws.java.
func TestEqualsJava(t *testing.T) {
	text, err := os.ReadFile("testdata/draws.txt")
	if err != nil {
		t.Fatal(err)
	}
	for want := range strings.SplitSeq(strings.TrimSpace(string(text)), "\n") {
		var method string
		var seed int64
		var n int
		if _, err := fmt.Sscan(want, &method, &seed, &n); err != nil {
			t.Fatalf("%q: %v", want, err)
		}
		got := fmt.Sprintf("%s %d %d %s", method, seed, n, strings.Trim(fmt.Sprint(draws(New(seed), method, n)), "[]"))
		if got != want {
			t.Errorf("Go:   %s\nJava: %s", got, want)
		}
	}
}

func draws(r *Random, method string, n int) (values []int) {
	if method == "nextInt" {
		for range 12 {
			values = append(values, r.NextInt(n))
		}
		return values
	}
	for i := range n {
		values = append(values, i)
	}
	r.Shuffle(n, func(i, j int) { values[i], values[j] = values[j], values[i] })
	return append(values, r.NextInt(1000))
}
