package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/referee/driver"
	"example.com/umpire/internal/suite"
	"example.com/umpire/transcripts"
)

// suiteFlags are the flags of "run grade" that override a suite's settings, or say how to run it.
type suiteFlags struct {
	Time          suite.Time        `placeholder:"SECONDS" help:"The limit on a case's CPU time, such as 2 or 500ms."`
	Memory        suite.Size        `placeholder:"MIB" help:"The limit on a case's memory, such as 256 or 1GiB."`
	Compare       *transcripts.Mode `placeholder:"lines|exact|tokens" help:"The comparison. lines, the default, ignores line ends and trailing space."`
	CaseSensitive bool              `help:"With --compare tokens, mind letter case."`
	Tolerance     *float64          `placeholder:"T" help:"With --compare tokens, accept a number within this absolute or relative distance."`
	Games         *int              `placeholder:"N" help:"How often to play a refereed game."`
	Jobs          int               `placeholder:"N" help:"How many programs to run at once (default: one for each core)."`
	Isolation     string            `placeholder:"LEVEL" help:"Demand namespaces, landlock or none (default: the strongest that works)."`
	scriptFlags
}

func (f *suiteFlags) openSuite(c *console, name string) (*suite.Suite, error) {
	if f.Jobs < 0 {
		return nil, errors.New("--jobs must be 1 or more")
	}
	if f.Games != nil && (*f.Games < 1 || *f.Games > driver.MostGames) {
		return nil, fmt.Errorf("--games must be from 1 to %d", driver.MostGames)
	}
	options, err := f.options(c)
	if err != nil {
		return nil, err
	}
	s, err := grade.OpenSuite(name, suite.Options{Engine: options, Encoding: f.Encoding})
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(name); s.Dir == "" && err == nil && info.IsDir() {
		fmt.Fprintf(c.stderr, "note: this is the built-in suite %s, not your folder of that name; for that, write ./%[1]s\n", name)
	}
	s.Limits.CPU, s.Limits.Memory = cmp.Or(f.Time.Duration, s.Limits.CPU), cmp.Or(f.Memory.Bytes, s.Limits.Memory)
	if f.Compare != nil && *f.Compare != s.Compare.Mode {
		s.Compare = transcripts.Options{Mode: *f.Compare}
	}
	s.Compare.CaseSensitive, s.Compare.Tolerance = f.CaseSensitive || s.Compare.CaseSensitive, cmp.Or(f.Tolerance, s.Compare.Tolerance)
	if err := s.Compare.Validate(); err != nil {
		return nil, fmt.Errorf("--tolerance: %w", err)
	}
	for _, part := range s.Parts {
		if f.Games != nil {
			part.Referee.Games = *f.Games
		}
	}
	return s, nil
}
