package shapes

import (
	"math"
	"slices"
	"strconv"

	"example.com/umpire/internal/text/lazy"
)

var plainNumber = lazy.Pattern(`\d+(?:\.\d+)?`)

// Numbers returns the numbers in a text, without their signs.
func Numbers(text string) (found []float64) {
	for _, digits := range plainNumber().FindAllString(text, -1) {
		if n, err := strconv.ParseFloat(digits, 64); err == nil && n < largest/1e6 {
			found = append(found, n)
		}
	}
	return found
}

// quantity draws a number, time or date. Most are aimed at something that a program may compare them with.
func (w *Writer) quantity(h *history, f *field) int64 {
	from, to := h.bounds(f)
	if from >= to {
		return from
	}
	if w.reach[f] == 0 {
		w.reach[f] = pick(w.r, []int64{1, 1, 1, 3, 10, 40})
	}
	// What must rise takes small steps, or it would soon be at its end.
	rises := slices.ContainsFunc(f.rules, func(r rule) bool { return r.other == f })
	if w.lean < 2 && !rises && w.r.IntN(8) > 0 {
		return []int64{from, to}[w.lean]
	}
	span := min(to-from, max((f.to-f.from)/w.reach[f], 3))
	if _, hasStarted := h.latest[f]; rises && hasStarted {
		span = min(to-from, max(span/6, 2))
		to = min(to, from+4*span)
	} else if rises {
		span, to = span/2, from+(to-from)/2
	}
	if f.unit() == 100 && !rises && w.r.IntN(6) == 0 {
		if units := awkwardCents(from + w.r.Int64N(span+1)); units <= to && f.isOnStep(units) {
			return units
		}
	}
	if w.r.IntN(4) > 0 {
		for range 4 {
			if aim, ok := w.aim(f, from, to); ok && from <= aim && aim <= to && f.isOnStep(aim) {
				return aim
			}
		}
	}
	units := from + w.r.Int64N(span+1)
	if from < 0 && to > 0 && !rises {
		units = min(max(w.r.Int64N(span+1)-span/2, from), to)
	}
	round := max(f.Step, pick(w.r, []int64{1, 1, 5, int64(f.unit()), 10 * int64(f.unit())}))
	if f.Step > 0 || units-units%round >= from && units/round != 0 {
		units -= units % round
	}
	return units
}

// awkwardCents returns a nearby amount, such as 19.99, that loses a cent in (int) (amount * 100), if there is one.
func awkwardCents(from int64) int64 {
	for cents := from; cents < from+300; cents++ {
		if int64(float64(cents)/100*100) != cents {
			return cents
		}
	}
	return from
}

// aim returns a value that lands on a boundary, or next to it.
func (w *Writer) aim(f *field, from, to int64) (units int64, ok bool) {
	ok = true
	one := func(list []int64) int64 {
		if len(list) == 0 {
			ok = false
			return 0
		}
		return pick(w.r, list)
	}
	constant, printed := w.inUnits(f, w.constants), w.inUnits(f, w.printed)
	own, related, inLine := w.earlier(f)
	if f.Kind != numberKind {
		units = pick(w.r, []func() int64{
			func() int64 { return one(own) },
			func() int64 { return one(own) + one(constant) },
			func() int64 { return one(slices.Concat(related, inLine)) + one(constant) },
			func() int64 { return one(slices.Concat(related, inLine)) + one(constant)*(1+w.r.Int64N(4)) },
			func() int64 { return one(slices.Concat(related, inLine)) + 60*w.r.Int64N(9) + one(append(constant, 0)) },
			func() int64 { return one(constant) },
		})()
	} else {
		units = pick(w.r, []func() int64{
			func() int64 { return one(constant) },
			func() int64 { return one(constant) },
			func() int64 { return one(printed) },
			func() int64 { return one(own) },
			func() int64 { return one(related) },
			func() int64 { return pick(w.r, []int64{from, from, to}) },
			func() int64 { return one(constant) - one(printed) },
			func() int64 { return one(printed) + one(constant)*pick(w.r, []int64{-1, 1}) },
			func() int64 { return one(related) + one(constant)*pick(w.r, []int64{-1, 1}) },
			func() int64 { return one(constant) - sum(related) },
			func() int64 { return one(constant)*pick(w.r, []int64{1, int64(len(inLine)) + 1}) - sum(inLine) },
			func() int64 { return one(constant) * int64(f.unit()) / max(1, one(slices.Concat(related, inLine))) },
		})()
	}
	return units + max(f.Step, 1)*pick(w.r, []int64{0, 0, 0, 0, -1, 1}), ok
}

// inUnits returns one of the numbers in the ways in which a program may hold it: 5 may be dollars or cents.
func (w *Writer) inUnits(f *field, numbers []float64) []int64 {
	if len(numbers) == 0 {
		return nil
	}
	n := pick(w.r, numbers)
	plain := int64(math.Round(n * f.unit()))
	if f.Kind == timeKind {
		return []int64{plain, plain, 60 * plain}
	}
	return []int64{plain, plain, int64(n)}
}

// earlier returns, in a field's units, its own earlier values, the quantities of the commands that share a name with
// this one, and those of this one.
func (w *Writer) earlier(f *field) (own, related, inLine []int64) {
	names := w.draft.names()
	for _, it := range w.past[max(0, len(w.past)-20):] {
		for _, value := range it.valuesOf(f) {
			units, _ := f.parse(value)
			own = append(own, units)
		}
		if names == nil || slices.ContainsFunc(it.names(), func(name string) bool { return slices.Contains(names, name) }) {
			related = append(related, it.quantities(f)...)
		}
	}
	return own, related, w.draft.quantities(f)
}

func (it item) names() (names []string) {
	for i, value := range it.values {
		if it.slots[i].Kind == nameKind {
			names = append(names, value)
		}
	}
	return names
}

// quantities returns those of a field's kind, in its units.
func (it item) quantities(f *field) (all []int64) {
	for i, value := range it.values {
		if it.slots[i].Kind != f.Kind {
			continue
		} else if units, ok := f.parse(value); ok {
			all = append(all, units)
		}
	}
	return all
}

func sum[N int | int64 | float64](list []N) (total N) {
	for _, n := range list {
		total += n
	}
	return total
}
