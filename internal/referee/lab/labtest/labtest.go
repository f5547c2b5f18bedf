// Package labtest runs a Go function as a student's program. A whole examination then takes a fraction of a second, so
// a test can try hundreds of ways to write a game. The loaders of the real languages are tested in package driver.
package labtest

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"example.com/umpire/internal/referee/lab"
)

// A Console is all that a program has of the world.
type Console struct{ player lab.Player }

type (
	stopped struct{}
	crashed string
)

// Program makes a program of a main function.
func Program(main func(Console)) lab.Program {
	return func(_ int, player func() lab.Player) (ending lab.Ending, _ error) {
		defer func() {
			switch cause := recover().(type) {
			case nil, stopped:
			case crashed:
				ending.Crash = string(cause)
			default:
				panic(cause)
			}
		}()
		main(Console{player()})
		return ending, nil
	}
}

// Say prints a line. Its arguments are those of [fmt.Printf].
func (c Console) Say(format string, values ...any) { c.player.See(fmt.Sprintf(format+"\n", values...)) }

// Ask prints a prompt, and reads a line.
func (c Console) Ask(prompt string) string {
	c.player.See(prompt)
	line, ok := c.player.Type()
	if !ok {
		panic(stopped{})
	}
	return line
}

// AskNumber crashes on anything but a number, as most programs do.
func (c Console) AskNumber(prompt string) int {
	n, err := strconv.Atoi(c.Ask(prompt))
	if err != nil {
		panic(crashed("The program crashed: " + err.Error()))
	}
	return n
}

// Crash ends the program as an exception does.
func (Console) Crash(exception string) { panic(crashed("The program crashed: " + exception)) }

// Draw returns a number from 0 to n-1. The site stands for the calls that lead to it.
func (c Console) Draw(site string, n int64) int64 {
	value, ok := c.player.Draw(lab.Draw{Range: n, Site: site})
	if !ok {
		panic(stopped{})
	}
	return value
}

// A Formula makes a number from 0 to n-1.
type Formula func(c Console, site string, n int) int

// Formulas are the ways in which real programs do that: nextInt(n), (int) (Math.random() * n), and rand() % n.
var Formulas = []Formula{
	func(c Console, site string, n int) int { return int(c.Draw(site, int64(n))) },
	func(c Console, site string, n int) int {
		return int(float64(c.Draw(site, 1<<53)) / (1 << 53) * float64(n))
	},
	func(c Console, site string, n int) int { return int(c.Draw(site, 1<<31)) % n },
}

// Choices are the ways in which a student may write something, by its name. The first of each is the plainest.
type Choices map[string][]string

// A Style is one student's choices. What it leaves out is plain.
type Style map[string]string

// Each lists the styles that differ from the plainest in one choice.
func (c Choices) Each() (styles []Style) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		for _, way := range c[name][1:] {
			styles = append(styles, Style{name: way})
		}
	}
	return styles
}

// Random mixes the choices.
func (c Choices) Random(r *rand.Rand) Style {
	style := Style{}
	for _, name := range slices.Sorted(maps.Keys(c)) {
		if r.IntN(3) > 0 {
			style[name] = c[name][r.IntN(len(c[name]))]
		}
	}
	return style
}

// Is reports whether a style makes a choice. It panics at one that there is not.
func (c Choices) Is(style Style, name, way string) bool {
	if !slices.Contains(c[name], way) {
		panic("no such choice: " + name + " " + way)
	}
	return cmp.Or(style[name], c[name][0]) == way
}

// A Verdict sums up an examination. The rules are in the order of their ids.
type Verdict struct {
	Kept, Broken, Doubted []string
	Faults                []lab.Remark
	Lab                   *lab.Lab // nil if the game could not be followed
}

// Examine referees a program.
func Examine(t testing.TB, subject lab.Subject, main func(Console)) (v Verdict) {
	t.Helper()
	const wholeGames = 5
	if v.Lab, _ = lab.Examine(Program(main), subject, lab.Options{Games: wholeGames}); v.Lab == nil {
		return v
	}
	for _, g := range v.Lab.Judged() {
		v.Kept, v.Faults = append(v.Kept, g.Trial.Kept...), append(v.Faults, g.Trial.Faults...)
		for _, fault := range g.Trial.Faults {
			v.Broken = append(v.Broken, fault.Rule)
		}
		for _, doubt := range g.Trial.Doubts {
			v.Doubted = append(v.Doubted, doubt.Rule)
		}
	}
	v.Broken = Except(v.Broken, nil)
	v.Doubted = Except(v.Doubted, v.Broken)
	v.Kept = Except(v.Kept, slices.Concat(v.Broken, v.Doubted))
	return v
}

// Except returns the rules that are not among some others, sorted, and each once.
func Except(rules, others []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(rules))), func(rule string) bool {
		return slices.Contains(others, rule)
	})
}
