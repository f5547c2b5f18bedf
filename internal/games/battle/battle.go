// Package battle is what the tools know of the RPG battle. Its cases try each formula with numbers that no wrong
// formula would give, and each limit from both sides.
package battle

import (
	_ "embed"

	"example.com/umpire/engine/battle"
	"example.com/umpire/internal/games"
	"example.com/umpire/internal/script/play"
	"example.com/umpire/internal/suite/generate"
)

var (
	//go:embed handout.md
	handout string
	//go:embed scheme.toml
	scheme string
	//go:embed whole.toml
	wholeScheme string
)

// Game returns the battle's entry in the registry.
func Game() *games.Game {
	return &games.Game{
		Recipe: generate.Recipe{
			Game: battle.Definition(), ListedCases: listedCases, RandomGame: randomGame,
			Handout: handout, Scheme: scheme, WholeScheme: wholeScheme, CanBeReworded: true,
			ExtensionVerbs: []string{"CREATE_ARCHER", "EQUIP", "STYLE", "POISON", "STUN", "CURE"},
			ExtensionsAdd:  "archers, equipment, styles and conditions",
		},
		Prompt:  play.Prompt{Start: play.AskCommands, NeverEnds: true},
		Example: "CREATE_WARRIOR:Thorin:100:5:15,STATUS:Thorin",
	}
}
