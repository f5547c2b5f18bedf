package suite

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/internal/javatypes"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/referee"
	"example.com/umpire/internal/referee/driver"
	"example.com/umpire/internal/spell"
)

// restName is the name of the part that takes the cases which no other part lists.
const restName = "Cases"

type partConfig struct {
	Name        string   `toml:"name"`
	Points      *float64 `toml:"points"`
	Description string   `toml:"description"`

	// Exactly one of these says what kind of part it is.
	Cases   []string                `toml:"cases"` // groups and cases; "." is all of them
	Referee string                  `toml:"referee"`
	Types   []javatypes.Requirement `toml:"types"`
	Die     bool                    `toml:"die"`
	ByHand  bool                    `toml:"by_hand"`

	// For a refereed part.
	HouseRules map[string]ruleValue `toml:"house_rules"`
	RulePoints map[string]float64   `toml:"rule_points"`
	Games      int                  `toml:"games"`
	Main       string               `toml:"main"`
	Answers    []string             `toml:"answers"`
	Wording    string               `toml:"wording"`
}

// A ruleValue is a number or a word.
type ruleValue struct{ text string }

func (v *ruleValue) UnmarshalText(text []byte) error {
	v.text = string(text)
	return nil
}

// makeParts builds the scheme. Overrides are the house rules of the command line.
func (c *config) makeParts(root folder, cases []*Case, overrides map[string]string) ([]*Part, error) {
	var parts []*Part
	rest := slices.Clone(cases)
	for i, given := range c.Parts {
		if strings.TrimSpace(given.Name) == "" {
			return nil, fmt.Errorf(`part %d has no name: add name = "…" below its [[parts]]`, i+1)
		}
		part, err := given.makePart(root, cases, &rest, overrides)
		if err != nil {
			return nil, fmt.Errorf("the part %s: %w", printable.Quote(given.Name), err)
		}
		parts = append(parts, part)
	}
	if len(rest) > 0 {
		parts = slices.Insert(parts, 0, &Part{Name: restName, Kind: Outputs, Cases: rest})
	}
	// Alone, a refereed game's cases go by their rules' ids.
	if len(parts) == 1 && parts[0].Kind == Refereed {
		for _, one := range parts[0].Cases {
			one.Name = one.Rule
		}
	}
	return parts, checkScheme(parts, overrides)
}

func (p partConfig) makePart(root folder, all []*Case, rest *[]*Case, overrides map[string]string) (*Part, error) {
	kind, err := p.kind()
	if err == nil {
		err = checkPoints("points", p.Points)
	}
	if err != nil {
		return nil, err
	}
	part := &Part{Name: p.Name, Kind: kind, Description: p.Description}
	switch kind {
	case Outputs:
		part.Cases, err = p.claim(all, rest)
	case Refereed:
		err = p.fillRefereed(part, root, overrides)
	case Types:
		for _, requirement := range p.Types {
			err = errors.Join(err, requirement.Validate())
			part.Cases = append(part.Cases, &Case{Name: p.Name + "/" + requirement.Name, Points: 1, Type: requirement})
		}
	case Die:
		for _, check := range []string{DieClass, FairDice} {
			part.Cases = append(part.Cases, &Case{Name: p.Name + "/" + check, Points: 1, Rule: check})
		}
	case ByHand:
		part.Cases = []*Case{{Name: p.Name, Points: 1}}
	}
	// Cases and rules have points of their own; the other kinds have none until they are given some.
	hasOwnPoints := kind == Outputs || kind == Refereed
	part.IsNote = !hasOwnPoints && valueOr(p.Points, 0) == 0
	if p.Points != nil || part.IsNote {
		share(valueOr(p.Points, 0), part.Cases)
	}
	return part, err
}

func (p partConfig) kind() (Kind, error) {
	var kinds []Kind
	for kind, set := range map[Kind]bool{Outputs: len(p.Cases) > 0, Refereed: p.Referee != "", Types: len(p.Types) > 0, Die: p.Die, ByHand: p.ByHand} {
		if set {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) != 1 {
		return "", errors.New("it needs exactly one of cases, referee, types, die and by_hand, to say how it is marked")
	}
	refereeOnly := len(p.HouseRules)+len(p.RulePoints)+len(p.Answers)+len(p.Main)+len(p.Wording) > 0 || p.Games != 0
	if refereeOnly && kinds[0] != Refereed {
		return "", errors.New("house_rules, rule_points, games, main, answers and wording are only for a part with referee")
	}
	return kinds[0], nil
}

// claim takes the part's cases out of those that are left.
func (p partConfig) claim(all []*Case, rest *[]*Case) ([]*Case, error) {
	var claimed []*Case
	for _, name := range p.Cases {
		found := false
		for _, one := range all {
			if name != "." && name != one.Name && !isIn(one.Name, name) {
				continue
			}
			at := slices.Index(*rest, one)
			if at < 0 {
				return nil, fmt.Errorf("the case %s is listed twice: a case can count in one part only", printable.Quote(one.Name))
			}
			found, claimed, *rest = true, append(claimed, one), slices.Delete(*rest, at, at+1)
		}
		if !found {
			caseNames, groupNames := namesOf(all)
			return nil, fmt.Errorf("there is no group or case %s%s", printable.Quote(name), suggestPath(name, append(groupNames, caseNames...)))
		}
	}
	return claimed, nil
}

func (p partConfig) fillRefereed(part *Part, root folder, overrides map[string]string) error {
	game := strings.ToLower(p.Referee)
	ref, err := referee.New(game, nil, nil)
	if err != nil {
		return fmt.Errorf(`referee must be "guess" or "matador", not %s`, printable.Quote(p.Referee))
	}
	if p.Games < 0 || p.Games > driver.MostGames {
		return fmt.Errorf("games must be from 1 to %d", driver.MostGames)
	}
	var ids []string
	for _, rule := range ref.Rules() {
		ids = append(ids, rule.ID)
	}
	for _, id := range slices.Sorted(maps.Keys(p.RulePoints)) {
		if !slices.Contains(ids, id) {
			return fmt.Errorf("rule_points names %s, but the rules are %s%s", printable.Quote(id), spell.And(ids), spell.Suggest(id, ids))
		}
		if err := checkPoints("the points of "+id, new(p.RulePoints[id])); err != nil {
			return err
		}
	}
	for _, id := range ids {
		if points, given := p.RulePoints[id]; !given {
			part.Cases = append(part.Cases, &Case{Name: p.Name + "/" + id, Points: 1, Rule: id})
		} else if points > 0 {
			part.Cases = append(part.Cases, &Case{Name: p.Name + "/" + id, Points: points, Rule: id})
		}
	}
	if len(part.Cases) == 0 {
		return errors.New("every rule has 0 points: give at least one rule points")
	}
	part.Referee = Referee{Game: game, Games: p.Games, Main: p.Main, Answers: p.Answers, Wording: p.Wording}
	if p.Wording != "" && !filepath.IsAbs(p.Wording) {
		part.Referee.Wording = root.path(p.Wording)
	}
	part.Referee.Rules, err = p.houseRules(game, overrides)
	return err
}

// houseRules adds those overrides that are the game's, since one scheme can referee two games.
func (p partConfig) houseRules(game string, overrides map[string]string) (map[string]string, error) {
	definition, err := engine.FindGame(game)
	if err != nil {
		return nil, err
	}
	rules := map[string]string{}
	for name, value := range p.HouseRules {
		rules[strings.ToLower(name)] = value.text
	}
	for _, rule := range definition.Rules {
		if value, ok := overrides[rule.Field.Name]; ok {
			rules[rule.Field.Name] = value
		}
	}
	_, err = engine.HouseRules(definition, rules)
	return rules, err
}

func checkScheme(parts []*Part, overrides map[string]string) error {
	// A hand mark names a part or a case, so each name must mean one thing.
	seen, unused := map[string]bool{}, maps.Clone(overrides)
	for _, part := range parts {
		var names []string
		if part.Kind != ByHand {
			names = append(names, part.Name)
		}
		for _, one := range part.Cases {
			names = append(names, one.Name)
			if one.Trace != nil {
				clear(unused) // the engine has checked them
			}
		}
		for _, name := range names {
			if seen[name] {
				return fmt.Errorf("two parts or cases are named %s: rename one", printable.Quote(name))
			}
			seen[name] = true
		}
		maps.DeleteFunc(unused, func(name, _ string) bool { return part.Referee.Rules[name] != "" })
	}
	isKind := func(kind Kind) func(*Part) bool { return func(part *Part) bool { return part.Kind == kind } }
	if slices.ContainsFunc(parts, isKind(Die)) && !slices.ContainsFunc(parts, isKind(Refereed)) {
		return errors.New("a part with die judges the dice of refereed games: add a part with referee")
	}
	if len(unused) > 0 && len(parts) > 0 {
		return fmt.Errorf("no game of this suite has the house rule %s", printable.Quote(slices.Min(slices.Collect(maps.Keys(unused)))))
	}
	return nil
}
