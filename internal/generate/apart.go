package generate

import (
	"fmt"
	"slices"

	"example.com/umpire/internal/trace"
)

// searchLimit is how many random games are tried for what a few of them show, if it can show at all.
const searchLimit = 300

// tellMistakesApart adds random games until each mistake prints otherwise than
// the correct game, and than every other mistake, on some case.
func (a *author) tellMistakesApart() {
	everyone := []string{""} // the correct game
	for _, mistake := range a.game.Mistakes {
		everyone = append(everyone, mistake.ID)
	}
	alike := [][]string{everyone}
	for _, c := range a.cases {
		alike, _ = a.split(alike, c.Script)
	}
	added := 0
	for try := 0; try < searchLimit && len(alike) > 0; try++ {
		// The early games are short, so that a short one is found where there is one.
		s := a.draft(fmt.Sprint("extra ", try), func(s *script) { a.randomGame(s, 2+try/4) })
		if finer, helps := a.split(alike, s.text()); helps {
			added, alike = added+1, finer
			a.add(fmt.Sprintf("extra-game-%d", added), "A random game that shows a mistake which the other cases miss or confuse.", false, s)
		}
	}
}

// split divides each group of mistakes by what they print for a script, and keeps the groups of several.
func (a *author) split(groups [][]string, script string) (finer [][]string, divided bool) {
	for _, group := range groups {
		var outputs []string
		var parts [][]string
		for _, id := range group {
			output := a.outputWith(id, script)
			at := slices.Index(outputs, output)
			if at < 0 {
				at, outputs, parts = len(parts), append(outputs, output), append(parts, nil)
			}
			parts[at] = append(parts[at], id)
		}
		divided = divided || len(parts) > 1
		finer = append(finer, slices.DeleteFunc(parts, func(part []string) bool { return len(part) == 1 })...)
	}
	return finer, divided
}

func (a *author) outputWith(mistake, script string) string {
	options := a.engineOptions()
	if mistake != "" {
		options.Mistakes = []string{mistake}
	}
	t, _ := trace.RecordText(script, options) // a game that is cut off has printed enough
	return string(t.Output)
}
