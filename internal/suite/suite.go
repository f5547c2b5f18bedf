// Package suite reads a suite: a folder of cases, and the marking scheme in its suite.toml.
package suite

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"example.com/umpire/engine"
	"example.com/umpire/internal/javatypes"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/trace"
	"example.com/umpire/transcripts"
)

// A Suite is all that a submission is graded on.
type Suite struct {
	Name               string
	Dir                string // empty for a suite that is not on disk
	Compare            transcripts.Options
	Limits             sandbox.Limits
	PresentationCredit float64               // the share of a case's points that a presentation error earns
	Languages          []submission.Language // added to the built-in table
	Parts              []*Part
}

// A Kind says how a part is marked.
type Kind string

// The kinds of part.
const (
	Outputs  Kind = "cases"   // the program's output on inputs
	Refereed Kind = "referee" // a dice game, with a case for each rule
	Types    Kind = "types"   // Java types, with a case for each
	Die      Kind = "die"     // the dice exercise's Die class, and fair dice in the refereed parts
	ByHand   Kind = "by_hand" // one case, which a person marks
)

// A Part is a weighted share of the grade. Its points are the sum of its cases' points.
type Part struct {
	Name        string
	Kind        Kind
	Description string
	IsNote      bool // it has been given no points, so it changes no score and no exit status
	Cases       []*Case
	Referee     Referee
}

// Referee is how a refereed part is played.
type Referee struct {
	Game    string
	Rules   map[string]string
	Games   int // 0 leaves it to the referee
	Main    string
	Answers []string
	Wording string // a file's path
}

// A Case is one thing that earns points.
type Case struct {
	Name   string
	Points float64
	Hidden bool
	Bundle string // the all-or-nothing group that it is in, if any

	Input, Expected string       // in a part of Outputs
	Trace           *trace.Trace // of a case that is a script

	Rule string                // in a Refereed part: the rule's id; in a Die part: DieClass or FairDice
	Type javatypes.Requirement // in a part of Types
}

// The cases of a Die part.
const (
	DieClass = "class"
	FairDice = "fair-dice"
)

// Options are what the command line says about a suite's scripts.
type Options struct {
	Engine   engine.Options
	Encoding string
}

// Open reads the suite in a folder.
func Open(dir string, options Options) (*Suite, error) {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such folder; a suite is a folder of cases", dir)
	case err != nil:
		return nil, err
	case !info.IsDir():
		return nil, fmt.Errorf("%s is a file, but a suite is a folder of cases: name the suite first, then the submissions", dir)
	}
	return load(folder{os.DirFS(dir), dir, true}, options)
}

// Load reads a suite that is not on disk. Messages call it name.
func Load(files fs.FS, name string, options Options) (*Suite, error) {
	return load(folder{files, name, false}, options)
}

func load(root folder, options Options) (*Suite, error) {
	config, err := readConfig(root)
	if err != nil {
		return nil, err
	}
	if options.Engine.Game == "" {
		options.Engine.Game = config.Game
	}
	cases, err := root.readCases(".", options)
	if err != nil {
		return nil, err
	}
	s := &Suite{Name: root.name, Compare: config.comparison(), Limits: config.limits(), PresentationCredit: config.PresentationCredit, Languages: config.Languages}
	if root.onDisk {
		s.Dir = root.name
	}
	if err = config.weigh(cases); err == nil {
		s.Parts, err = config.makeParts(root, cases, options.Engine.Rules)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", root.path(configName), err)
	}
	if len(s.Cases()) == 0 {
		return nil, fmt.Errorf("%s holds no case: add scripts named NAME.txt, or NAME.in with NAME.ans", root.name)
	}
	return s, nil
}

// Fingerprint is equal for suites that grade alike, wherever they lie.
func (s *Suite) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%v %v %v %v %v %#v\n", s.Compare.Mode, s.Compare.CaseSensitive, valueOr(s.Compare.Tolerance, -1), s.Limits, s.PresentationCredit, s.Languages)
	for _, part := range s.Parts {
		referee := part.Referee
		referee.Wording = filepath.Base(referee.Wording)
		fmt.Fprintf(hash, "%q %q %q %v %#v\n", part.Name, part.Kind, part.Description, part.IsNote, referee)
		for _, c := range part.Cases {
			plain := *c
			plain.Trace = nil
			fmt.Fprintf(hash, "%#v\n", plain)
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Cases returns the cases that count, part by part.
func (s *Suite) Cases() []*Case {
	var cases []*Case
	for _, part := range s.Parts {
		if !part.IsNote {
			cases = append(cases, part.Cases...)
		}
	}
	return cases
}
