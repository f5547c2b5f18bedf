package shapes

import (
	"math"
	"slices"
	"strings"
	"time"
)

func textsOf(pool []*column) []string { return slices.Concat(each(pool, (*column).texts)...) }

// quantityOf returns a field that can read the values of a pool.
func quantityOf(pool []*column) *field {
	texts := textsOf(pool)
	f := &field{Kind: pool[0].kind}
	switch f.Kind {
	case timeKind:
		isShort := slices.ContainsFunc(texts, func(text string) bool { return strings.Index(text, ":") == 1 })
		f.From = "00" + strings.Map(classOf, tailOf(texts[0]))
		if isShort {
			f.From = f.From[1:]
		}
	case dateKind:
		f.Layout = layoutOf(texts)
	default:
		decimals := each(texts, func(text string) int { return len(text) - 1 - strings.Index(text+".", ".") })
		if most := slices.Max(decimals); most > 0 {
			f.Decimals = []int{max(0, slices.Min(decimals)), most}
			f.AllOrNone = most > 1 && f.Decimals[0] == 0 && every(decimals, func(n int) bool { return n <= 0 || n == most })
		}
	}
	return f
}

// areReadings tells numbers with leading zeros, as a meter has, from codes: they come late in a line, and seldom again.
func (l *learner) areReadings(pool []*column) bool {
	texts := textsOf(pool)
	isPadded := func(text string) bool { return len(text) == len(texts[0]) && strings.Trim(text, "0123456789") == "" }
	hasRightLength := len("hhmm") < len(texts[0]) && len(texts[0]) <= mostDigits
	return pool[0].kind == wordKind && hasRightLength && every(texts, isPadded) &&
		2*len(distinct(texts)) > len(texts) &&
		every(pool, func(c *column) bool { return c.place > 1 && c.lists == nil })
}

func (l *learner) learnQuantity(pool []*column) *field {
	f, texts := quantityOf(pool), textsOf(pool)
	values := each(texts, func(text string) int64 { units, _ := f.parse(text); return units })
	from, to := slices.Min(values), slices.Max(values)
	switch f.Kind {
	case timeKind:
		from, to = l.learnTimes(pool, f, values)
	case dateKind:
		// Whole months, since a task may well promise that there is just one, or no leap day.
		month := func(units int64, later time.Month) int64 {
			date := f.dateOf(units)
			return time.Date(date.Year(), date.Month()+later, 1, 0, 0, 0, 0, time.UTC).Unix() / f.dateUnit()
		}
		from, to = month(from, 0), month(to, 1)-1
	default:
		if f.Decimals == nil && slices.ContainsFunc(texts, func(t string) bool { return len(t) > 1 && t[0] == '0' }) {
			f.Digits = len(texts[0])
			from, to = min(from, 1), int64(math.Pow10(f.Digits))-1
			break
		}
		// The same few round numbers again and again are coins, or the like.
		areFew := len(values) > 4 && 2*len(distinct(values)) <= len(values)
		if areFew && to <= 500 && areMultiples(values, 5) && f.Decimals == nil {
			return &field{Kind: wordKind, Values: distinct(texts)}
		}
		f.NoZero = from < 0 && !slices.Contains(values, 0)
		lowest := from
		from, to = widened(from, to, int64(f.unit()), len(distinct(values)))
		if digits := len(texts[0]); digits > 3 && from < lowest && f.Decimals == nil && !areMultiples(values, 10) &&
			len(values) > 1 && every(texts, func(text string) bool { return len(text) == digits && text[0] != '-' }) {
			from = int64(math.Pow10(digits - 1)) // a code, such as a PIN
			to = 10*from - 1
		} else if isSetting := pool[0].section.isSingle && !pool[0].section.isLast && pool[0].lists == nil; isSetting {
			from = max(from, min(lowest, smallestSize))
		} else if l.countsPlurals(pool) && f.Decimals == nil && lowest > 0 {
			from = 2
		}
	}
	f.From, f.To = f.write(from), f.write(to)
	return f
}

func areMultiples(values []int64, step int64) bool {
	return every(values, func(n int64) bool { return n%step == 0 })
}

// learnTimes sets the step of a field of times, and returns its range.
func (l *learner) learnTimes(pool []*column, f *field, values []int64) (from, to int64) {
	from, to = slices.Min(values), slices.Max(values)
	// With seconds, or mostly before dawn, it is likelier a duration, of which the examples show the size.
	day, isOfADay := f.parse("24:00")
	isEarly := func(units int64) bool { return units < day/4 }
	if isOfADay && len(f.From) == len("0:00") && 2*count(values, isEarly) > len(values) {
		from = min(from, 1)
	} else if to < day && isOfADay {
		from, to = l.hoursOf(pool, f)
	}
	if areMultiples(values, 5) && len(distinct(values)) > 7 {
		f.Step = 5
	}
	for _, step := range []int64{15, 30, 60} {
		// The few values of one field may be round by chance, but hardly those of all.
		if len(distinct(values)) > 3 && areMultiples(values, step) || l.areAllTimesOn(step, f) {
			f.Step = step
		}
	}
	return from, to
}

// allTimes returns the different times of the examples that a field can read.
func (l *learner) allTimes(f *field) (times []int64) {
	for _, c := range l.columns {
		for _, text := range c.texts() {
			if units, ok := f.parse(text); ok && c.kind == timeKind {
				times = append(times, units)
			}
		}
	}
	return distinct(times)
}

func (l *learner) areAllTimesOn(step int64, f *field) bool {
	times := l.allTimes(f)
	return len(times) > 3 && areMultiples(times, step)
}

// hoursOf is the whole day, unless many times all lie in what may be a task's opening hours. A log needs the whole day
// for its long stays.
func (l *learner) hoursOf(pool []*column, f *field) (from, to int64) {
	const hour, many = 60, 10
	times := l.allTimes(f)
	if len(times) < many || slices.Min(times) < 6*hour || slices.Max(times) >= 22*hour || l.rises(pool, ">=") {
		return 0, 24*hour - 1
	}
	from, to = slices.Min(times), slices.Max(times)
	return from - from%hour, to - to%hour + hour
}

// smallestSize is what tasks often promise of a board or a hall, so that its first row is not also its last.
const smallestSize = 3

// widened guesses a range from its lowest and highest value. A small number may be a row, an hour or a month, and a
// number near 2000 a year, so those stay as they are.
func widened(lowest, highest, unit int64, values int) (from, to int64) {
	roundUp := func(n int64) int64 {
		for power := int64(100); n > 60; power *= 10 {
			for _, round := range []int64{power, 2 * power, 5 * power} {
				if n <= round {
					return round
				}
			}
		}
		return n
	}
	switch {
	case lowest < 0:
		return -roundUp(-lowest), max(roundUp(highest), -1)
	case unit == 1 && lowest > 1500 && highest < 2100 && values > 1:
		return lowest, highest
	}
	return min(lowest, 1), roundUp(highest)
}

// shareZeros lets all the marks on a line be 0 if one of them is. Two numbers up to 100 may as well be an amount and a
// percentage.
func (l *learner) shareZeros() {
	for _, c := range l.columns {
		var marks []*field
		for _, other := range l.columns {
			if f := l.shapes.fields[other.name]; other.section == c.section && other.verb == c.verb && f.To == "100" {
				marks = append(marks, f)
			}
		}
		if len(marks) > 2 && slices.ContainsFunc(marks, func(f *field) bool { return f.From == "0" }) {
			for _, f := range marks {
				if !strings.HasPrefix(f.From, "-") {
					f.From = "0"
				}
			}
		}
	}
}
