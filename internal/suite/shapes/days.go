package shapes

import (
	"slices"
	"strings"
)

// In a log such as "Mon,23:50" and "Tue,06:10" the times go back, and yet time goes on.

// dayOf returns the value just before a time on its line, if there is one.
func (l *learner) dayOf(time use) use {
	uses := l.usesIn(time.line)
	if at := slices.Index(uses, time); at > 0 && time.kind == timeKind {
		return uses[at-1]
	}
	return use{}
}

// weekdayOf counts from Monday, and is -1 for another word.
func weekdayOf(word string) int {
	return slices.Index(strings.Fields(weekdays), strings.ToLower(word)) % 7
}

// daysGoOn reports whether the times of a pool each have a day before them, which changes but never goes back.
func (l *learner) daysGoOn(pool []*column) (changes bool) {
	for _, example := range l.usesOf(pool) {
		var days []int64
		for _, day := range each(example, l.dayOf) {
			if day.column == nil || day.kind == timeKind || day.kind == wordKind && weekdayOf(day.text) < 0 {
				return false
			}
			units := int64(weekdayOf(day.text))
			if day.kind != wordKind {
				units, _ = quantityOf(day.pool).parse(day.text)
			}
			days = append(days, units)
		}
		if !slices.IsSorted(days) {
			return false
		}
		changes = changes || len(distinct(days)) > 1
	}
	return changes
}

// learnDay lets a time that rises start again on each day, if it has days.
func (l *learner) learnDay(c *column) {
	if !l.daysGoOn(c.pool) {
		return
	}
	name := l.dayOf(c.uses[0]).name
	// If the days are of several fields, or theirs has other uses too, the shapes cannot say this.
	days := each(slices.Concat(l.usesOf(c.pool)...), l.dayOf)
	if !slices.Equal(days, slices.Concat(l.usesOf(days[0].pool)...)) || l.shapes.fields[name].Kind == nameKind {
		l.shapes.fields[c.name].Keep = nil
		return
	}
	switch day := l.shapes.fields[name]; {
	case day.Kind == wordKind:
		slices.SortStableFunc(day.Values, func(a, b string) int { return weekdayOf(a) - weekdayOf(b) })
		day.InOrder = true
	case !slices.Contains(day.Keep, "> "+name):
		day.Keep = distinct(append(day.Keep, ">= "+name))
	}
	l.shapes.fields[c.name].Day = name
}
