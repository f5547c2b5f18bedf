package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/umpire/internal/games"
	"example.com/umpire/internal/referee/reader"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

var passed = games.Finding{Verdict: result.Accepted}

func failed(message string) games.Finding {
	return games.Finding{Verdict: result.WrongAnswer, Message: message}
}

func unsure(message string) games.Finding {
	return games.Finding{Verdict: result.Review, Message: message}
}

func quote(question string) string {
	return printable.Quote(strings.Join(strings.Fields(strings.ReplaceAll(question, "§", "…")), " "))
}

func list(cards []card) string {
	var names []string
	for _, c := range cards {
		names = append(names, c.text)
	}
	return "[" + printable.Line(printable.Cut(strings.Join(names, ", "), 300)) + "]"
}

// lines are those of a text that is safe to show. Of more than so many, the middle is left out.
func lines(text string, most int) []string {
	all := reader.Lines(text)
	all = slices.CompactFunc(all, func(a, b string) bool { return strings.TrimSpace(a+b) == "" })
	if len(all) > most {
		all = slices.Concat(all[:most/3], []string{"…"}, all[len(all)-most*2/3:])
	}
	for i, line := range all {
		all[i] = printable.Text(printable.Cut(line, 200))
	}
	return all
}

// excerpt quotes a transcript as the lines of a message.
func (g *game) excerpt(from, to int) string {
	const mostLines = 45
	return "\n  " + strings.Join(lines(g.transcript(from, to), mostLines), "\n  ")
}

// transcript is the exchanges from one to another, without the last answer. What was typed stands «so».
func (g *game) transcript(from, to int) string {
	var text strings.Builder
	for i := max(from, 0); i <= min(to, len(g.exchanges)-1); i++ {
		if text.WriteString(g.exchanges[i].printed); i < to && g.exchanges[i].answer != nil {
			text.WriteString("«" + g.exchanges[i].answer.text + "»\n")
		}
	}
	return strings.Trim(text.String(), "\n")
}

// setting names what the game was opened with, as far as the program asked.
func (g *game) setting() string {
	var given []string
	for _, about := range []topic{ofDecks, ofAIs, ofPlayers} {
		if asked := g.asked(about); len(asked) > 0 && asked[len(asked)-1].answer != nil {
			given = append(given, string(about)+": "+asked[len(asked)-1].answer.text)
		}
	}
	if given == nil {
		return "a game"
	}
	return "a game (" + strings.Join(given, ", ") + ")"
}

// shown returns a few games for a person: whole ones, with different numbers of players if there are such.
func (s *sitting) shown() (shown []result.Game) {
	const mostGames, mostLines = 3, 900
	all := s.where(func(g *game) bool { return g.lean == 0 && !g.triesDraws })
	slices.SortStableFunc(all, func(a, b *game) int { return min(len(b.turns), 5) - min(len(a.turns), 5) })
	all = slices.CompactFunc(all, func(a, b *game) bool { return !a.wasDealt() && !b.wasDealt() })
	for i, g := range all[:min(len(all), mostGames)] {
		title := fmt.Sprintf("Game %d%s, %s", i+1, strings.TrimPrefix(g.setting(), "a game"),
			spell.Count(len(g.turns), "move"))
		text := strings.Join(lines(g.transcript(0, len(g.exchanges)), mostLines), "\n")
		shown = append(shown, result.Game{Title: title, Text: text, Ending: g.ending()})
	}
	return shown
}

func (g *game) ending() string {
	switch {
	case g.Crash != "":
		return printable.Line(g.Crash)
	case g.CutOff != "":
		return "The program was stopped: " + g.CutOff + "."
	case g.lost != "" || g.misspoke:
		return "The game could not be followed: " + cmp.Or(g.lost, "it did not understand all that was typed") + "."
	case g.wasStopped:
		return "The judge stopped the game here."
	}
	return "The program ended by itself."
}
