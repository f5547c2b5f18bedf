package suite

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/umpire/engine"
)

// DiceScheme returns the suite.toml of the dice exercise, with the given house rules of either game.
func DiceScheme(rules map[string]string) (string, error) {
	left, lines := maps.Clone(rules), map[string]string{}
	for _, game := range []string{"guess", "matador"} {
		definition, err := engine.FindGame(game)
		if err != nil {
			return "", err
		}
		own := map[string]string{}
		for _, rule := range definition.Rules {
			if value, ok := left[rule.Field.Name]; ok {
				own[rule.Field.Name] = value
				delete(left, rule.Field.Name)
			}
		}
		values, err := engine.HouseRules(definition, own)
		if err != nil {
			return "", err
		}
		var settings []string
		for _, rule := range definition.Rules {
			settings = append(settings, fmt.Sprintf("%s = %q", rule.Field.Name, values[rule.Field.Name].Text))
		}
		lines[game] = strings.Join(settings, ", ")
	}
	if len(left) > 0 {
		return "", fmt.Errorf("neither Guess nor Matador has the house rule %q", slices.Min(slices.Collect(maps.Keys(left))))
	}
	return fmt.Sprintf(diceScheme, lines["guess"], lines["matador"]), nil
}

const diceScheme = `# The dice exercise: one grade out of 100. Programs are played and refereed, so there are no case files.
format = 1

# Half for a Die class with a private value, a constructor, a method that rolls
# and one that returns the value; half for fair dice in the two games.
[[parts]]
name = "Die"
points = 20
die = true

# A part's points are shared among the game's rules. In rule_points a rule weighs 1
# unless it is listed; "dice" weighs 0 here, because the Die part already counts it.
[[parts]]
name = "Guess"
points = 30
referee = "guess"
house_rules = { %s }
rule_points = { dice = 0 }

[[parts]]
name = "Matador"
points = 50
referee = "matador"
house_rules = { %s }
rule_points = { dice = 0 }
`
