// Package lines lists the kinds of line that each game prints, and splits a
// line into its fixed wording and its values.
package lines

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A Kind is one form of line.
type Kind struct {
	Form    string   // "{name} cannot heal"
	Wording []string // the text before, between and after the values
	pattern *regexp.Regexp
}

// Where two forms fit one line, the longer comes first.
var forms = map[string][]string{
	"battle": {
		"{name} the Warrior joins the battle!",
		"{name} the Mage joins the battle!",
		"{name} the Archer joins the battle!",
		"{name} strikes with brute force for {number} damage!",
		"{name} strikes with arcane energy for {number} damage!",
		"{name} strikes with precision strike for {number} damage!",
		"{name} takes {number} damage! Health: {number}/{number}",
		"{name} channels healing magic! Health: {number}/{number}",
		"{name} cannot heal",
		"{name} ({class}) - Level {number} - Health: {number}/{number} - {state} - {condition}",
		"{name} (Warrior) - Level {number} - Health: {number}/{number} - {state}",
		"{name} (Mage) - Level {number} - Health: {number}/{number} - {state}",
		"{name} (Archer) - Level {number} - Health: {number}/{number} - {state}",
		"--- Battle Summary ---",
		"{name} equips {item} ({slot} +{number})",
		"{name} switches to the {style} style",
		"{name} is poisoned!",
		"{name} is stunned!",
		"{name} is back to normal",
		"{name} is stunned and cannot act",
		"{name} suffers from poison!",
	},
	"guess": {
		"{name} has guessed {number}",
		"The result of rolling the die is {number}...",
		"{name} has won!",
		"Game not finished.",
	},
	"matador": {
		"{name}'s turn...",
		"{name} has guessed {number}",
		"Dice 1 = {number}\t\tDice 2 = {number}",
		"Player Score = {number}\t\tComputer Score = {number}",
		"{name} rolled two 1s and is back to 0.",
		"{name} rolled two 1s and loses {number} points.",
		"{name} rolled a 1 and scores nothing.",
		"{name} rolled two {number}s!",
		"{name} has won!",
		"{name} rolls again.",
		"Game not finished.",
	},
	"uno": {
		"Player order: {name} -> {name} -> {name}",
		"Player order: {name} -> {name}",
		"{name} goes first.",
		"Top card: {card} ({colour})",
		"Top card: {card}",
		"{name}'s hand: {cards}",
		"{name} plays {card} and picks {colour}.",
		"{name} plays {card}.",
		"{name} has won!",
		"{name} is skipped.",
		"The order of play is reversed.",
		"{name} draws a card.",
		"{name} draws {card}.",
		"The discards are shuffled into a new draw pile.",
		"No card is left to draw.",
		"{name} says UNO!",
		"{name} has one card left.",
		"{name} did not say UNO.",
		"{name} does not hold {card}.",
		"{card} does not fit on {card} ({colour}).",
		"{card} does not fit on {card}.",
		"{name} cannot draw while holding a card that fits.",
		"{name} cannot say UNO now.",
		"{name} cannot pass now.",
		"Game not finished.",
	},
}

// A value that is not listed here can be any text.
var valuePatterns = map[string]string{
	"{number}":    `-?\d+`,
	"{class}":     `Warrior|Mage|Archer`,
	"{state}":     `Alive|Defeated`,
	"{condition}": `Poisoned|Stunned`,
	"{card}":      `\+?\w+/\w+`,
	"{cards}":     `\+?\w+/\w+(?:, \+?\w+/\w+)*`,
	"{colour}":    `Red|Blue|Green|Yellow`,
}

var kinds = sync.OnceValue(func() map[string][]*Kind {
	placeholder := regexp.MustCompile(`\{\w+\}`)
	all := map[string][]*Kind{}
	for game, forms := range forms {
		for _, form := range forms {
			kind := &Kind{Form: form, Wording: placeholder.Split(form, -1)}
			var pattern strings.Builder
			pattern.WriteString("^" + regexp.QuoteMeta(kind.Wording[0]))
			for i, name := range placeholder.FindAllString(form, -1) {
				value, known := valuePatterns[name]
				if !known {
					value = ".+?"
				}
				pattern.WriteString("(" + value + ")" + regexp.QuoteMeta(kind.Wording[i+1]))
			}
			kind.pattern = regexp.MustCompile(pattern.String() + "$")
			all[game] = append(all[game], kind)
		}
	}
	return all
})

// Kinds returns the kinds of line of a built-in game.
func Kinds(game string) []*Kind { return kinds()[game] }

// Parse returns a line's kind and values, or nil if the game prints no such line.
func Parse(game, line string) (*Kind, []string) {
	for _, kind := range Kinds(game) {
		if !kind.mayFit(line) {
			continue
		}
		if match := kind.pattern.FindStringSubmatch(line); match != nil {
			return kind, match[1:]
		}
	}
	return nil, nil
}

// Spread returns the wording and the values of a line of this kind, with each card of a hand as a value of its own.
func (k *Kind) Spread(values []string) (wording, spread []string) {
	if !strings.HasSuffix(k.Form, "{cards}") {
		return k.Wording, values
	}
	last := len(values) - 1
	cards := strings.Split(values[last], ", ")
	return slices.Concat(k.Wording[:last+1], slices.Repeat([]string{", "}, len(cards)-1), []string{""}), slices.Concat(values[:last], cards)
}

// mayFit spares most lines the regular expression.
func (k *Kind) mayFit(line string) bool {
	for _, wording := range k.Wording {
		if !strings.Contains(line, wording) {
			return false
		}
	}
	return true
}
