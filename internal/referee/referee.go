// Package referee judges games of Guess and Matador as students' programs print them.
//
// A [Game] is plain data, read from a file or played by package driver. [Referee.Judge] reads it
// (package reader) and holds it against the rules (package judge); the same games always get the same report.
package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/engine/dice"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/referee/judge"
	"example.com/umpire/internal/referee/reader"
	"example.com/umpire/internal/spell"
)

// A Referee judges one game under one set of house rules. It is safe for concurrent use.
type Referee struct {
	rules   judge.Rules
	wording *Wording
}

// New returns the referee of "guess" or "matador". houseRules and wording may be nil.
func New(game string, houseRules map[string]string, wording *Wording) (*Referee, error) {
	name, games := strings.ToLower(game), []string{reader.Guess, reader.Matador}
	if !slices.Contains(games, name) {
		if near, ok := spell.Nearest(name, games); ok {
			return nil, fmt.Errorf("there is no referee for %s; did you mean %s?", printable.Quote(game), near)
		}
		return nil, fmt.Errorf("there is no referee for %s: the game must be %s", printable.Quote(game), spell.Or(games))
	}
	definition, err := engine.FindGame(name)
	if err != nil {
		return nil, err
	}
	values, err := engine.HouseRules(definition, houseRules)
	if err != nil {
		return nil, err
	}
	number := func(rule string) int { return int(values[rule].Number) }
	constants := dice.MatadorConstants{Target: number("target"), Penalty: number("double-ones")}
	return &Referee{judge.Rules{Game: name, Rolls: number("rolls"), Matador: constants}, wording}, nil
}

// Game is "guess" or "matador".
func (r *Referee) Game() string { return r.rules.Game }

// Wording is the wording that New was given.
func (r *Referee) Wording() *Wording { return r.wording }

// Judge gives one verdict on the games of one program.
func (r *Referee) Judge(games []Game) *Report {
	outputs, cutOff := make([]reader.Output, len(games)), make([]bool, len(games))
	report := &Report{Format: 1, Game: r.rules.Game, Findings: []Finding{}, Unchecked: []string{}, Doubts: []Finding{}, Crashes: []Finding{}}
	for i, g := range games {
		var crash Finding
		outputs[i], crash = g.output()
		cutOff[i] = g.CutOff != "" || crash.Message != ""
		if crash.Message != "" {
			report.Crashes = append(report.Crashes, crash)
		}
	}
	ruling := judge.Judge(r.rules, reader.Read(r.rules.Game, outputs, r.wording), cutOff)
	report.Games, report.ruling, report.games = ruling.Games, ruling, games

	locate := func(remarks []judge.Remark) (found []Finding) {
		for _, remark := range remarks {
			f := Finding{Rule: remark.Rule, Line: remark.Line, Count: remark.Count, Message: remark.Message, from: remark.From, file: remark.File}
			if remark.File >= 0 {
				f.File = games[remark.File].Name
			}
			found = append(found, f)
		}
		return found
	}
	sameRule := func(a, b Finding) bool { return a.Rule == b.Rule }
	report.Findings = merge(locate(ruling.Faults), sameRule)
	report.Doubts = merge(append(locate(ruling.Doubts), cutOffs(games)...), func(a, b Finding) bool {
		return a.Rule == b.Rule && (a.Rule != "" || a.Message == b.Message)
	})
	report.Crashes = merge(report.Crashes, func(a, b Finding) bool { return a.Message == b.Message })
	for _, list := range [][]Finding{report.Findings, report.Doubts} {
		for i, f := range list {
			if f.Line > 0 {
				list[i].Lines = quote(outputs[f.file].Lines, f.from, f.Line)
			}
		}
	}
	report.conclude(r.Rules())
	return report
}

func cutOffs(games []Game) []Finding {
	var found []Finding
	for i, g := range games {
		if g.CutOff != "" {
			found = append(found, Finding{File: g.Name, file: i, Count: 1, Message: "The game was cut off: " + g.CutOff + "."})
		}
	}
	return found
}

// merge makes one finding of those that are the same: the first, with the count of all.
func merge(findings []Finding, same func(a, b Finding) bool) []Finding {
	// What is about all the games has the file -1, and comes last.
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(uint(a.file), uint(b.file)), cmp.Compare(a.Line, b.Line))
	})
	merged := []Finding{}
	for _, f := range findings {
		if i := slices.IndexFunc(merged, func(m Finding) bool { return same(m, f) }); i >= 0 {
			merged[i].Count += f.Count
		} else {
			merged = append(merged, f)
		}
	}
	return merged
}

// quote returns the lines that a finding rests on, or the last of them if there are many.
func quote(lines []string, from, to int) []Line {
	const most, longest = 8, 200
	var quoted []Line
	for n := min(to, len(lines)); n >= max(from, 1) && len(quoted) < most; n-- {
		if text := strings.TrimRight(lines[n-1], " \t"); text != "" {
			quoted = append(quoted, Line{n, printable.Text(printable.Cut(text, longest))})
		}
	}
	slices.Reverse(quoted)
	return quoted
}
