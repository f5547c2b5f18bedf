package games

import (
	"example.com/umpire/internal/referee/lab"
	"example.com/umpire/internal/result"
)

// A Dialogue grades a program by playing it as a person would. Its functions pass on the errors of the program.
type Dialogue struct {
	Checks []Check
	// Examine plays several games, and makes the checks.
	Examine func(lab.Program) (Examined, error)
	// TryOut plays a game with as many players as the exercise has, for a caller who watches the program meanwhile. It
	// reports whether the game went far enough for all the program's piles to be in use.
	TryOut func(lab.Program) (bool, error)
}

// A Check is one case of a dialogue's part.
type Check struct {
	ID     string
	Title  string  // what is asked for, in words
	Weight float64 // unless the suite gives another
}

// Examined is what came of talking to a program. It can be stored as JSON, and its texts are safe to print.
type Examined struct {
	Findings map[string]Finding // by the ID of each check
	NoGame   string             // the evidence, if it is certain that the program holds no game
	Games    []result.Game      // a few, cut short
}

// A Finding is the verdict on a check, and unless that is a pass, the reason.
type Finding struct {
	Verdict result.Verdict
	Message string
}
