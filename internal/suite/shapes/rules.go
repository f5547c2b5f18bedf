package shapes

import "slices"

// learnRules finds what holds between quantities: a clock goes on, an end follows its start, a place is on the board.
func (l *learner) learnRules() {
	for i, c := range l.columns {
		f := l.shapes.fields[c.name]
		if !f.isQuantity() || c != c.pool[0] {
			continue
		}
		for _, sign := range []string{">", ">="} {
			if f.Keep == nil && l.rises(c.pool, sign) {
				f.Keep = []string{sign + " " + c.name}
				l.learnDay(c)
			}
		}
		for _, earlier := range l.columns[:i] {
			if earlier.name == c.name || !f.isLike(l.shapes.fields[earlier.name]) || earlier.lists != nil {
				continue
			}
			if sign := l.ruleBetween(earlier, c); sign != "" {
				f.Keep = distinct(append(f.Keep, sign+" "+earlier.name))
			}
			// Two numbers below the same size are two places, such as the ends of a road.
			isAlsoBelow := func(rule string) bool { return rule[0] == '<' && slices.Contains(f.Keep, rule) }
			arePlaces := c.follows(earlier) && slices.ContainsFunc(l.shapes.fields[earlier.name].Keep, isAlsoBelow)
			if arePlaces && l.signThatHolds(c, earlier.name, ">", "!=") == "!=" {
				f.Keep = append(f.Keep, "!= "+earlier.name)
			}
		}
	}
}

func (c *column) follows(earlier *column) bool {
	return earlier.section == c.section && earlier.verb == c.verb && earlier.place == c.place-1 && c.lists == nil
}

func (l *learner) ruleBetween(earlier, c *column) (sign string) {
	isNext := c.follows(earlier)
	f, other := l.shapes.fields[c.name], l.shapes.fields[earlier.name]
	switch {
	case c.kind != numberKind && isNext:
		return l.signThatHolds(c, earlier.name, ">", ">=", "!=")
	case c.kind != numberKind && earlier.section.isSingle: // such as opening hours
		return l.signThatHolds(c, earlier.name, ">=", "<=")
	case c.kind != numberKind:
		return l.signThatHolds(c, earlier.name, ">=")
	case l.isHeader(c), c.section.count != nil && l.headerColumn(c.section.count) == earlier && !l.isGrid(c.section):
	case isNext && (len(l.usesIn(c.uses[0].line)) <= 4 && len(c.uses) > 1 || len(c.uses) > 4):
		if sign = l.signThatHolds(c, earlier.name, ">", ">="); sign != "" && len(other.To) >= len(f.To)-1 {
			return sign
		}
	case earlier.section != c.section && slices.Contains(other.Keep, ">= "+earlier.name): // a report on a log
		return l.signThatHolds(c, earlier.name, ">=")
	case earlier.section.isSingle && earlier.section != c.section && len(other.To) <= 2 && c.lists == nil:
		// Places that are counted from 0 stay below the size.
		if f.From == "0" {
			return l.signThatHolds(c, earlier.name, "<", "<=")
		}
		return l.signThatHolds(c, earlier.name, "<=")
	}
	return ""
}

// isHeader reports whether a column is a count or a size.
func (l *learner) isHeader(c *column) bool {
	return slices.ContainsFunc(l.headers, func(h *header) bool { return h.isUsed && l.headerColumn(h) == c }) ||
		slices.ContainsFunc(l.columns, func(other *column) bool {
			return other.list != "" && l.shapes.fields[other.list].Count == c.name
		})
}

// signThatHolds returns the first of the signs that holds between each value of a pool and another field's latest.
func (l *learner) signThatHolds(c *column, other string, signs ...string) string {
	f := l.shapes.fields[c.name]
	for _, sign := range signs {
		compared := 0
		always := every(slices.Concat(l.usesOf(c.pool)...), func(u use) bool {
			own, _ := f.parse(u.text)
			latest, isSet := f.parse(l.latestBefore(u, other))
			if isSet {
				compared++
			}
			return !isSet || holds(own, sign, latest)
		})
		if always && compared > 0 {
			return sign
		}
	}
	return ""
}

// findClocks pools the quantities that different verbs have at one place, if together they never go back.
func (l *learner) findClocks(mayBeOne func(*column) bool) {
	for _, c := range l.columns {
		isLast := func(c *column) bool { return l.placeFromEnd(c) == 0 }
		for _, isAlike := range []func(*column) bool{
			func(*column) bool { return c.kind != numberKind },
			func(other *column) bool { return other.place == c.place },
			func(other *column) bool { return isLast(other) && isLast(c) },
		} {
			pool := slices.DeleteFunc(slices.Clone(l.columns), func(other *column) bool {
				return other.kind != c.kind || len(other.pool) > 1 || other.section != c.section || !isAlike(other) ||
					!mayBeOne(other)
			})
			if c.kind != wordKind && !c.section.isSingle && len(pool) > 1 && slices.Contains(pool, c) && l.rises(pool, ">=") {
				for _, member := range pool {
					member.pool, member.isClock = pool, true
				}
			}
		}
	}
}

func (l *learner) placeFromEnd(c *column) int {
	uses := l.usesIn(c.uses[0].line)
	return len(uses) - 1 - slices.Index(uses, c.uses[0])
}

// rises reports whether the values of a pool rise in every example, and for numbers that this is hardly chance.
func (l *learner) rises(pool []*column, sign string) bool {
	f, steps, hasDays := quantityOf(pool), 0, l.daysGoOn(pool)
	for _, example := range l.usesOf(pool) {
		for i := 1; i < len(example); i++ {
			before, _ := f.parse(example[i-1].text)
			now, ok := f.parse(example[i].text)
			if hasDays && l.dayOf(example[i]).text != l.dayOf(example[i-1]).text {
				continue
			}
			if !ok || !holds(now, sign, before) {
				return false
			} else if now > before {
				steps++
			}
		}
	}
	return steps >= 4 || steps > 0 && f.Kind != numberKind && !hasDays
}

func holds(a int64, sign string, b int64) bool {
	if sign == "!=" {
		return a != b
	}
	return a < b && sign[0] == '<' || a > b && sign[0] == '>' || a == b && len(sign) == 2
}
