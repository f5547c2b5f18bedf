package engine

import (
	"strings"

	"example.com/umpire/engine/game"
	"example.com/umpire/lang"
)

// A StepKind tells what sort of command a [Step] ran.
type StepKind int

// The kinds of step.
const (
	Move        StepKind = iota // a command of the game
	Setting                     // GAME, SEED or RULE
	Expectation                 // an EXPECT that held
	Closing                     // the end of the script, which has no Command
)

// A Step is one command as it was run; a block is unrolled into the steps of its
// commands. The Step and its slices are valid only until [Options.OnStep] returns.
type Step struct {
	Kind    StepKind
	Command *lang.Command
	Verb    *game.Verb
	Values  []game.Value

	Output  []byte   // whole lines of the transcript
	Refusal string   // the line of a refused move; it ends Output unless [Options.Strict] is set
	Skipped bool     // the game was already over
	Unfair  []string // why no student could be marked down for this command
}

// Canonical writes the command in the spec's spelling: "play:wild:red" is "PLAY:Wild/Black:Red".
func (s *Step) Canonical() string {
	if s.Verb == nil {
		return ""
	}
	words := []string{s.Verb.Name}
	for _, value := range s.Values {
		words = append(words, lang.Quote(value.Text))
	}
	return strings.Join(words, ":")
}

// Lines returns a copy of Output as lines, without their line ends.
func (s *Step) Lines() []string {
	lines := strings.Split(string(s.Output), "\n")
	return lines[:len(lines)-1]
}
