// Package uno is what the tools know of Uno: cases that stack the pile or are cut from random games, a prompt that
// shows the table and reads cards as people write them, and how to recognise a program that talks instead.
package uno

import (
	_ "embed"
	"regexp"
	"strings"

	"example.com/umpire/engine/uno"
	"example.com/umpire/internal/games"
	"example.com/umpire/internal/games/uno/dialogue"
	"example.com/umpire/internal/script/play"
	"example.com/umpire/internal/suite/generate"
)

var (
	//go:embed handout.md
	handout string
	//go:embed scheme.toml
	scheme string
)

// Game returns Uno's entry in the registry.
func Game() *games.Game {
	return &games.Game{
		Recipe: generate.Recipe{
			Game: uno.Definition(), ListedCases: listedCases, RandomGame: randomGame, Handout: handout, Scheme: scheme,
		},
		Prompt:     play.Prompt{Start: func(s *play.Sitting) play.Turn { return (&prompt{Sitting: s}).turn }},
		Example:    "GAME:uno,SEED:7,AUTO",
		Dialogue:   dialogue.New(),
		Unscripted: holdsDialogue,
	}
}

// talk is what a program says to a person. No line of Uno's transcript has these.
const talk = `(?im)\?|\b(enter|how many|your name|choose|select|press|type|welcome|menu|invalid)\b|[:>] *\z`

// stub is all that a program prints if it has not been written: a greeting, or a note to do so.
const stub = `(?im)^\W*((todo|to do|not (yet )?implemented|coming soon)\b[^?\n]*` +
	`|((hello|hi|welcome)\b[^?:>\n]{0,40})?(uno\W*)?)$`

// holdsDialogue recognises a program that mostly asks questions, waits for more answers or opens a window.
func holdsDialogue(runs []games.Run) string {
	talks, unwritten, talkative := regexp.MustCompile(talk), regexp.MustCompile(stub), 0
	for _, r := range runs {
		start := r.Stdout[:min(len(r.Stdout), 4096)]
		takesScriptAsName := strings.Contains(start, "SEED:")
		opensWindow := strings.Contains(r.Stderr, "HeadlessException")
		isStub := strings.TrimSpace(unwritten.ReplaceAllString(start, "")) == "" && r.Stderr == ""
		if r.InputEnded || takesScriptAsName || opensWindow || talks.MatchString(start) && !isStub {
			talkative++
		}
	}
	if 2*talkative <= len(runs) {
		return ""
	}
	return "this Uno program seems to hold its own dialogue with a player instead of reading a script, so no " +
		"transcript can grade it. For the instructor: if the exercise was set that way, use `run grade uno --whole`"
}
