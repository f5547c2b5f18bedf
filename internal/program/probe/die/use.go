package die

import (
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/program/javatypes"
	"example.com/umpire/internal/text/printable"
)

// A Game is which of a Java program's classes had a hand in one game. It can be stored as JSON.
type Game struct {
	Name  string              // in lower case
	Rolls [][]javatypes.Frame // for each way in which it rolls a die, the methods that were running, innermost first
	Named []string            // the classes that its code names; all there is to go by if it could not be followed
}

// GameOf looks up the sites at which the referee gave a game its dice.
func GameOf(name string, classes *javatypes.Classes, main string, sites []string) *Game {
	g, frames := &Game{Name: name, Named: classes.NamedFrom(main)}, classes.Frames()
	for _, site := range sites {
		var roll []javatypes.Frame
		for place := range strings.FieldsSeq(site) {
			method, _, _ := strings.Cut(place, ":")
			if frame, isKnown := frames[method]; isKnown {
				roll = append(roll, frame)
			}
		}
		g.Rolls = append(g.Rolls, roll)
	}
	return g
}

func (g *Game) title() string { return strings.ToUpper(g.Name[:1]) + g.Name[1:] }

func (e Examined) holds(f javatypes.Frame) bool { return slices.Contains(e.Family, f.Class) }

// UnusedIn says that a game gets its dice from elsewhere, or returns "".
func (e Examined) UnusedIn(g *Game) string {
	frames := slices.Concat(g.Rolls...)
	isNamed := slices.ContainsFunc(g.Named, func(class string) bool { return slices.Contains(e.Family, class) })
	switch {
	case slices.ContainsFunc(frames, e.holds), len(frames) == 0 && isNamed:
		return ""
	case len(frames) > 0:
		return printable.Line(fmt.Sprintf("%s does not roll a Die: it draws its own random numbers, in the class %s. "+
			"Make two Die objects, and roll those", g.title(), frames[0].Class))
	}
	return g.title() + " does not use a Die: make two Die objects, and roll those"
}

// OutOfPlace says which of the games have no class of their own. One that could not be followed is let be.
func (e Examined) OutOfPlace(games []*Game) (misses []string) {
	for _, g := range games {
		frames := slices.Concat(g.Rolls...)
		isOwn := func(f javatypes.Frame) bool { return !e.holds(f) && g.owns(f, games) }
		outer := slices.IndexFunc(frames, func(f javatypes.Frame) bool { return !e.holds(f) })
		// A main in the Die may start a game. But what asks the player and then rolls is the game.
		isInDie := outer < 0 || slices.ContainsFunc(frames[:outer], func(f javatypes.Frame) bool { return f.ReadsInput })
		switch {
		case len(frames) == 0:
		case isInDie:
			misses = append(misses, fmt.Sprintf("%s is written in the class %s: move it to a class of its own, called %[1]s",
				g.title(), frames[0].Class))
		case !slices.ContainsFunc(frames, isOwn):
			misses = append(misses, fmt.Sprintf("%s shares the class %s with the other game: move it to a class of its "+
				"own, called %[1]s", g.title(), frames[outer].Class))
		}
	}
	for i, miss := range misses {
		misses[i] = printable.Line(miss)
	}
	return misses
}

// owns reports that a frame's class is named for the game, or has no hand in another.
func (g *Game) owns(f javatypes.Frame, games []*Game) bool {
	isSameClass := func(other javatypes.Frame) bool { return other.Class == f.Class && other.Code == f.Code }
	isNamedFor := func(game *Game) bool { return strings.Contains(strings.ToLower(f.Class), game.Name) }
	return !slices.ContainsFunc(games, func(other *Game) bool {
		isShared := slices.ContainsFunc(slices.Concat(other.Rolls...), isSameClass)
		return other != g && isShared && (!isNamedFor(g) || isNamedFor(other))
	})
}
