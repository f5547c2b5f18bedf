package engine_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/engine"
	"example.com/umpire/lang"
)

const warrior = "CREATE_WARRIOR:A:9:1:1,"

func transcript(script string, options engine.Options) (string, error) {
	var out strings.Builder
	err := engine.Run(&out, lang.Script{Name: "s", Source: strings.NewReader(script)}, options)
	return out.String(), err
}

// wantError checks that err says want, or that it is nil if want is empty.
func wantError(t *testing.T, script string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("%.80q: got the error %v, want %q", script, err, want)
	}
}

func TestAdviceOnSlips(t *testing.T) {
	for script, want := range map[string]string{
		"'STATUS:A'":               "remove the single quotes",
		`"""STATUS:A"""`:           "quoted twice",
		"// a note":                `a comment starts with "#"`,
		"GAME:uno,DRAW #now":       "a space on each side",
		"GAME:guess,GUESS:7 #luck": "a space on each side",
		"GAME:uno,DRAW DRAW":       "put a comma between commands",
		"ATTACK A B":               "as in ATTACK:A:B",
		"GAME=uno":                 "as in GAME:uno",
		"STATUS：A":                 "as in STATUS:A",
		"STA\u00adTUS:A":           "invisible character U+00AD",
		`{\rtf1\ansi`:              "save it as plain text",
		"GAME:guess,DICE:1,2":      "put colons between fields",
		"create:A:1:1:1":           "did you mean CREATE_WARRIOR, CREATE_MAGE or CREATE_ARCHER?",
		"CHOSE:4":                  `did you mean "CHOOSE"? CHOOSE is a Matador command`,
		"GAME:guess,CHOSE:4":       `"run help guess" lists the commands`,
		"AUTO":                     "a Guess, Matador or Uno command",
		"SEED:random":              "use --seed random",
		"GAME:guess,AUTO:3":        "AUTO takes no fields, not 1",
		"GAME:guess,DICE":          "at least 1 field",
		"GAME:uno,PLAY":            "1 or 2 fields",
	} {
		_, err := transcript(script, engine.Options{})
		wantError(t, script, err, want)
	}
}

func TestStepLimit(t *testing.T) {
	for script, steps := range map[string]int64{
		"REPEAT:5,END":                               5,
		warrior + "REPEAT:5,ATTACK:A:A,END":          5 * (1 + 3),
		warrior + "REPEAT:2,REPEAT:3,CURE:A,END,END": 2 * (1 + 3*(1+2)),
		"REPEAT:3,REPEAT:0,END,END":                  3 * (1 + 1),
		"REPEAT:4,END,REPEAT:3,END":                  4 + 3,
	} {
		_, err := transcript(script, engine.Options{MaxSteps: steps})
		wantError(t, script, err, "")
		_, err = transcript(script, engine.Options{MaxSteps: steps - 1})
		wantError(t, script, err, "raise --max-steps")
	}
	endless := strings.Repeat("REPEAT:2147483647,", 32) + strings.Repeat("END,", 32)
	_, err := transcript(endless, engine.Options{MaxSteps: math.MaxInt64})
	wantError(t, endless, err, "raise --max-steps")
}

func TestLimitsOfGames(t *testing.T) {
	million := "GAME:guess,REPEAT:1000,DICE" + strings.Repeat(":1", 1000) + ",END,"
	named := func(length int) string { return "CREATE_WARRIOR:" + strings.Repeat("é", length) + ":1:1:1" }
	for script, want := range map[string]string{
		million + "AUTO":   "",
		million + "DICE:1": "at most 1000000 loaded dice",
		named(256):         "",
		named(257):         "limit of 256 characters",
	} {
		// A limit stops the script even under KeepGoing.
		_, err := transcript(script, engine.Options{KeepGoing: func(*lang.Error) {}})
		wantError(t, script, err, want)
	}
}

func TestKeepGoing(t *testing.T) {
	for _, test := range []struct {
		name, script, sameAs string
		columns              []int
	}{
		{"skips a command", "HEAL,STATUS:B,:," + warrior, warrior, []int{1, 13, 15}},
		{"skips a faulty block", "REPEAT:2," + warrior + "HEAL,CURE,END," + warrior, warrior, []int{33, 38}},
		{"reports a failure in a block once", "REPEAT:2,CURE:B," + warrior + "END", warrior + warrior, []int{15}},
		{"EXPECT passes over a skipped command", warrior + "CURE:B,EXPECT:joins", warrior, []int{29}},
	} {
		var columns []int
		got, err := transcript(test.script, engine.Options{KeepGoing: func(e *lang.Error) { columns = append(columns, e.Position.Column) }})
		want, _ := transcript(test.sameAs, engine.Options{})
		if err != nil || got != want || !slices.Equal(columns, test.columns) {
			t.Errorf("%s: got %q with errors at %v and then %v", test.name, got, columns, err)
		}
	}
}

func TestFailedExpectIsItsOwnKindOfError(t *testing.T) {
	for script, want := range map[string]bool{warrior + "EXPECT:Mage": true, warrior + "EXPECT": false} {
		if _, err := transcript(script, engine.Options{}); errors.Is(err, engine.ErrExpectation) != want {
			t.Errorf("%s: got %v", script, err)
		}
	}
}

type fullDisk struct{}

var errFull = errors.New("the disk is full")

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

func TestRunReturnsAFailedWrite(t *testing.T) {
	if err := engine.Run(fullDisk{}, lang.Script{Source: strings.NewReader(warrior)}, engine.Options{}); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}
