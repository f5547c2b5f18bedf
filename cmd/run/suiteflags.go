package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/referee"
	"example.com/umpire/internal/suite"
)

// suiteFlags are the flags of "run grade" that override a suite's settings, or say how to run it.
type suiteFlags struct {
	Whole  bool       `help:"With a game's name: grade its exercise as it was set, design and all."`
	Time   suite.Time `placeholder:"SECONDS" help:"The limit on a case's CPU time, such as 2 or 500ms."`
	Memory suite.Size `placeholder:"MIB" help:"The limit on a case's memory, such as 256 or 1GiB."`
	comparisonFlags
	Games     *int   `placeholder:"N" help:"How often to play a refereed game."`
	Jobs      int    `placeholder:"N" help:"How many programs to run at once (default: one for each core)."`
	Cold      bool   `help:"Start Java afresh for every run, instead of once for a submission."`
	Isolation string `placeholder:"LEVEL" help:"Demand namespaces, landlock or none (default: the strongest that works)."`
	scriptFlags
}

func (f *suiteFlags) openSuite(c *console, name string) (*grade.Scheme, error) {
	if f.Jobs < 0 {
		return nil, errors.New("--jobs must be 1 or more")
	}
	if err := checkGames(f.Games); err != nil {
		return nil, err
	}
	options, err := f.options(c)
	if err != nil {
		return nil, err
	}
	s, err := grade.Open(name, c.games, suite.Options{Engine: options, Encoding: f.Encoding, Whole: f.Whole})
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(name); s.Dir == "" && err == nil && info.IsDir() {
		fmt.Fprintf(c.stderr, "note: this is the built-in suite %s, not your folder of that name; for that, write ./%[1]s\n",
			name)
	}
	s.Limits.CPU, s.Limits.Memory = cmp.Or(f.Time.Duration, s.Limits.CPU), cmp.Or(f.Memory.Bytes, s.Limits.Memory)
	if s.Compare, err = f.over(s.Compare); err != nil {
		return nil, err
	}
	var caseSensitive *bool
	if f.CaseSensitive {
		caseSensitive = new(true)
	}
	if err := s.OverridePackage(f.Compare, caseSensitive, f.Tolerance); err != nil {
		return nil, err
	}
	for _, note := range s.Notes {
		fmt.Fprintln(c.stderr, "note:", note)
	}
	if s.LacksTimeLimit && f.Time.Duration == 0 {
		fmt.Fprintf(c.stderr, "note: the package states no time limit, so a case gets %g s: set another with --time\n",
			s.Limits.CPU.Seconds())
	}
	if f.Games != nil {
		s.SetGames(*f.Games)
	}
	return s, nil
}

func checkGames(n *int) error {
	if n != nil && (*n < 1 || *n > referee.MostGames) {
		return fmt.Errorf("--games must be from 1 to %d", referee.MostGames)
	}
	return nil
}
