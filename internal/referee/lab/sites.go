package lab

import (
	"math"
	"slices"
	"strings"
)

// A Site is one chain of calls by which the program draws a number.
type Site struct {
	Role  Role
	Range int64 // of its first draw

	name  string
	index int
	loop  loop
	only  int // if not 0, a plan holds only that draw of the site, counted from 1
}

// A loop rolls dice over and over for effect, and keeps only the last values.
type loop struct {
	dice  int // that the site draws in turn; 0 if there is no loop
	lines int // the most that are printed between two of its draws, and so fewer than between two rolls
}

// A Role is what a site's draws are for.
type Role int8

// The roles.
const (
	Unknown Role = iota
	Die          // it takes the faces of the plan's rolls, in their order
	Other        // it is thrown away, shown for effect, or the computer's choice, and follows the plan's knob
)

func (l *Lab) siteOf(d Draw) *Site {
	site := l.sites[d.Site]
	if site == nil {
		site = &Site{Range: d.Range, name: d.Site, index: len(l.order)}
		l.sites[d.Site], l.order = site, append(l.order, site)
	}
	return site
}

// Sites lists those of a role that drew in a game, in their order.
func (g *Game) Sites(role Role) (sites []*Site) {
	for _, e := range g.Events {
		if e.Site != nil && e.Site.Role == role && !slices.Contains(sites, e.Site) {
			sites = append(sites, e.Site)
		}
	}
	return sites
}

// DiceSites lists the chains of calls by which the program rolls its dice, as [Draw.Site] gives them.
func (l *Lab) DiceSites() (sites []string) {
	for _, site := range l.order {
		if site.Role == Die {
			sites = append(sites, site.name)
		}
	}
	return sites
}

// RolledBefore counts the rolls that came before a site's first draw.
func (g *Game) RolledBefore(site *Site) int {
	rolls, _ := slices.BinarySearch(g.rolls, slices.IndexFunc(g.Events, func(e Event) bool { return e.Site == site }))
	return rolls
}

// Sort gives each unknown site of a game its role. All are tested before any gets one, since a role changes the game.
// Of each die it asks whether single draws matter: [Plan.With] then holds only one draw of that site.
func (g *Game) Sort(isDie, matters func(*Site) bool) (dice []*Site) {
	sites := g.Sites(Unknown)
	for _, site := range sites {
		if isDie(site) {
			dice, site.loop = append(dice, site), g.findLoop(site, matters)
		}
	}
	for _, site := range sites {
		if site.Role = Other; slices.Contains(dice, site) {
			site.Role = Die
		}
	}
	return dice
}

// findLoop looks for a die whose first draw does not matter, though one that follows at once does.
func (g *Game) findLoop(site *Site, matters func(*Site) bool) (found loop) {
	const longest = 40
	draws := slices.DeleteFunc(slices.Clone(g.Events), func(e Event) bool { return e.Site != site })
	counts := func(draw int) bool {
		site.only = draw + 1
		defer func() { site.only = 0 }()
		return draw < len(draws) && matters(site)
	}
	linesAfter := func(draw int) int {
		if draw+1 == len(draws) {
			return math.MaxInt
		}
		return strings.Count(g.Text[draws[draw].At:draws[draw+1].At], "\n")
	}
	first := 0
	for len(draws) > 1 && first < longest && !counts(first) {
		first++
	}
	if first == 0 || first == longest {
		return found
	}
	if found.dice = 1; first%2 == 0 && counts(first+1) {
		found.dice = 2
	}
	last := first + found.dice - 1
	for draw := range last {
		found.lines = max(found.lines, linesAfter(draw))
	}
	if linesAfter(last) <= found.lines {
		return loop{}
	}
	return found
}

// IsPaired reports whether the dice fall into rolls as they should: no site is now the first of two, and now the
// second.
func (g *Game) IsPaired() bool {
	dice := slices.DeleteFunc(slices.Clone(g.Events), func(e Event) bool { return !e.IsDie })
	firsts, seconds := map[*Site]bool{}, map[*Site]bool{}
	for i := 0; i+1 < len(dice); i += 2 {
		if a, b := dice[i].Site, dice[i+1].Site; a != b {
			if firsts[a], seconds[b] = true, true; firsts[b] || seconds[a] {
				return false
			}
		}
	}
	return true
}

// Knobs is the number of settings of [Plan.Knob].
const Knobs = 7

// small is the largest range that a program takes as it is. A larger one it scales down, or takes a remainder of.
const small = 12

// knobValue gives, over all knobs, each of five or six results, however the program gets them from the draw.
func knobValue(knob int, n int64) int64 {
	if n <= small {
		return [Knobs]int64{0, 1, 2, 3, 4, 5, n - 1}[knob] % n
	}
	thousandths := [Knobs]int64{50, 211, 372, 533, 644, 795, 966}
	return near(thousandths[knob], n, int64(knob))
}

// usualValue is the draw that gives a face by every usual formula at once: nextInt(6) + 1, random() * 6 + 1,
// rand() % 6 + 1, and random() * 100 % 6 + 1. Where the die has only five sides, 4 to 6 give 4 or 5.
func usualValue(face int, n int64) int64 {
	switch {
	case n >= 5 && n <= 7:
		return min(int64(face), n) - 1
	case n <= small:
		return (2*int64(face) - 1) * n / 12
	}
	thousandths, remainders := [6]int64{0, 319, 446, 633, 827, 959}, [6]int64{0, 1, 2, 3, 4, 23}
	return near(thousandths[face-1], n, remainders[face-1])
}

// near returns a number at so many thousandths of n, which leaves a remainder when divided by 4 to 7 if n has room.
func near(thousandths, n, remainder int64) int64 {
	v := int64((float64(thousandths) + 0.5) / 1000 * float64(n))
	for _, period := range []int64{3 * 4 * 5 * 7, 6} {
		if n >= 10*period {
			return min(v-v%period+remainder%period, n-1)
		}
	}
	return v
}
