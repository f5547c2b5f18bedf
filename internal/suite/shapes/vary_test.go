package shapes

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestEveryExampleCanBeVariedInManyFairWays(t *testing.T) {
	for _, e := range exercises {
		s, example := e.learn(t), lines(e.examples[0])
		r, written := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
		for range 20 {
			if input := s.Writer(r, []float64{7}).Vary(example, nil); s.IsFair(input) && input != example {
				written[input] = true
			} else if input != "" {
				t.Errorf("%s: it wrote %q", e.name, input)
			}
		}
		if len(written) < 5 {
			t.Errorf("%s: only %d of its variations differ", e.name, len(written))
		}
	}
}

func TestVariationsReachWhatGrowingSeldomDoes(t *testing.T) {
	const example = "join ann/join bartholomew/score ann 731/score bartholomew 402/show"
	s := exercise{known: "join score show", examples: []string{example}}.learn(t)
	r, written := rand.New(rand.NewPCG(1, 2)), ""
	for range 300 {
		written += s.Writer(r, []float64{8}).Vary(lines(example), nil) + "\n"
	}
	for what, pattern := range map[string]string{
		"a tie":                        `score ann 731\nscore (zed|max|kit) 731\n`,
		"a command for the third time": `(score ann 731\n){3}`,
		"a name as long as a constant": `join bartholo\n`,
		"small numbers":                `score ann \d\nscore bartholomew \d\n`,
		"names in another order":       `join bartholomew\njoin ann\nscore bartholomew 731\n`,
	} {
		if !regexp.MustCompile(pattern).MatchString(written) {
			t.Errorf("none has %s", what)
		}
	}
}
