// Package dice is the dice exercise, which sets Guess and Matador together, and what those two games share.
package dice

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"example.com/umpire/engine"
	"example.com/umpire/engine/dice"
	"example.com/umpire/engine/game"
	"example.com/umpire/internal/games"
	"example.com/umpire/internal/referee"
	"example.com/umpire/internal/referee/judge"
	"example.com/umpire/internal/suite/generate"
)

// The templates are filled in from a page.
var (
	//go:embed scheme.toml
	scheme string
	//go:embed handout.md
	handout string
)

type page struct {
	Rule     map[string]game.Value // of both games
	Settings map[string]string     // each game's, as suite.toml has them
}

// Exercise returns the dice exercise's entry in the registry.
func Exercise() *games.Exercise {
	return &games.Exercise{Name: "dice", Points: "Die 20, Guess 30, Matador 50", Texts: texts}
}

func texts(given map[string]string) (filledScheme, filledHandout string, err error) {
	p, left := page{map[string]game.Value{}, map[string]string{}}, maps.Clone(given)
	matador := dice.Matador()
	matador.Rules = append(matador.Rules, StartsRule())
	for _, definition := range []*game.Definition{dice.Guess(), matador} {
		values, err := engine.HouseRules(definition, games.RulesFor(definition, given))
		if err != nil {
			return "", "", err
		}
		var settings []string
		for _, rule := range definition.Rules {
			settings = append(settings, fmt.Sprintf("%s = %q", rule.Field.Name, values[rule.Field.Name].Text))
			delete(left, rule.Field.Name)
		}
		maps.Copy(p.Rule, values)
		p.Settings[definition.Name] = strings.Join(settings, ", ")
	}
	if len(left) > 0 {
		return "", "", fmt.Errorf("neither Guess nor Matador has the house rule %q", slices.Sorted(maps.Keys(left))[0])
	}
	fill := func(text string) string {
		var filled strings.Builder
		err = errors.Join(err, template.Must(template.New("").Parse(text)).Execute(&filled, p))
		return filled.String()
	}
	filledScheme, filledHandout = fill(scheme), fill(handout)
	return filledScheme, filledHandout, err
}

// FairRule is the rule that the referee holds both games to.
func FairRule() referee.Rule {
	return referee.Rule{ID: judge.Dice, Says: "Each roll is of two fair, independent dice that show 1 to 6."}
}

// StartsRule is the house rule on who has the first turn of Matador. The exercise does not say.
func StartsRule() game.Rule {
	return game.Rule{Field: game.Choice("starts", "anyone", "player"), Default: "anyone", Summary: "who may start"}
}

// Load returns the DICE command for these values.
func Load(values []int) string {
	words := []string{"DICE"}
	for _, value := range values {
		words = append(words, strconv.Itoa(value))
	}
	return strings.Join(words, ":")
}

// LoadAtRandom loads a few dice.
func LoadAtRandom(s *generate.Script) {
	values := make([]int, s.Between(1, 5))
	for i := range values {
		values[i] = s.Between(1, 6)
	}
	s.Do("%s", Load(values))
}
