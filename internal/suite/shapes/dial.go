package shapes

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Dial is one number, time or date of an input, which can be turned. It counts in the field's steps.
type Dial struct {
	From, Now, To int64

	shapes *Shapes
	whole  parsed
	item   item
	field  *field
	set    func(value string)
}

// At returns the input with the dial turned. It need not be fair.
func (d Dial) At(position int64) string {
	d.turn(position)
	defer d.turn(d.Now)
	return d.shapes.join(d.whole)
}

func (d Dial) turn(position int64) { d.set(d.field.write(position * max(d.field.Step, 1))) }

// Dials returns those of an input, in order.
func (s *Shapes) Dials(input string) (dials []Dial) {
	all, _ := s.parse(input)
	h := s.newHistory()
	for i, items := range all {
		for _, it := range items {
			for j := range it.slots {
				dials = append(dials, h.dialsOf(all, it, j)...)
			}
			h.finish(s.parts[i], it.verb)
		}
	}
	return dials
}

func (h *history) dialsOf(all parsed, it item, at int) (dials []Dial) {
	s, value := it.slots[at], &it.values[at]
	values, between := []string{*value}, s.Between
	if s.Kind == listKind {
		values, s = s.elements(*value), s.element
	}
	for i, text := range values {
		from, to := h.bounds(s.field)
		if h.acceptValue(s, text); !s.isQuantity() || h.shapes.isCount(s.field) {
			continue
		}
		now, _ := s.parse(text)
		step := max(s.Step, 1)
		set := func(text string) {
			values[i] = text
			*value = strings.Join(values, between)
		}
		dials = append(dials, Dial{(from + step - 1) / step, now / step, to / step, h.shapes, all, it, s.field, set})
	}
	return dials
}

// An Outsider is an input that is unfair by just one value, and the command that has that value.
type Outsider struct{ Input, Command string }

// Outsiders returns a few changes to each field of an input: a value just below the lowest that is allowed there, or a
// 0 that is barred.
func (s *Shapes) Outsiders(input string) (found []Outsider) {
	const mostOfAField = 3
	times := map[*field]int{}
	for _, d := range s.Dials(input) {
		position := max(d.From-1, 0)
		if times[d.field]++; times[d.field] > mostOfAField || position > d.Now {
			continue
		} else if text := d.At(position); !s.IsFair(text) {
			d.turn(position)
			found = append(found, Outsider{text, d.item.String()})
			d.turn(d.Now)
		}
	}
	return found
}

func (s *Shapes) isCount(f *field) bool {
	counts := each(s.parts, func(p *part) string { return p.Count })
	for _, list := range s.fields {
		counts = append(counts, list.Count)
	}
	return slices.ContainsFunc(counts, func(name string) bool { return s.fields[name] == f })
}

// Wider returns a copy of the shapes in which some numbers may be larger: three times as large, or past one of the
// program's constants that is up to so many times as large. An example seldom reaches as far as its task allows.
func (s *Shapes) Wider(r *rand.Rand, constants []float64, times int64) *Shapes {
	limits := map[string]int64{}
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		f := s.fields[name]
		countsCommands := slices.ContainsFunc(s.parts, func(p *part) bool { return p.Count == name && p.isOpen() })
		isCode := f.to == 10*f.from-1 && f.from >= 1000 || f.Digits > 0
		if f.Kind != numberKind || f.to <= 0 || isCode || s.isCount(f) && !countsCommands || f.to > 1e8 || r.IntN(3) == 0 {
			continue
		}
		choices := []int64{3 * f.to}
		for _, constant := range constants {
			if units := int64(math.Round(constant * f.unit())); f.to <= units && units <= times*f.to {
				choices = append(choices, units+units/2+1)
			}
		}
		limits[name] = max(pick(r, choices), pick(r, choices))
	}
	return s.with(limits)
}

// Admitting returns a copy of the shapes with room for the numbers of an input.
func (s *Shapes) Admitting(input string) *Shapes {
	all, _ := s.parse(input)
	limits := map[string]int64{}
	for name, f := range s.fields {
		for _, it := range slices.Concat(all...) {
			for _, value := range it.valuesOf(f) {
				if units, _ := f.parse(value); f.Kind == numberKind && units > f.to {
					limits[name] = max(limits[name], units)
				}
			}
		}
	}
	return s.with(limits)
}

// GrownSince describes each range that ends later than it did in earlier shapes, with a form that has its field.
func (s *Shapes) GrownSince(earlier *Shapes) (grown []string) {
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		f := s.fields[name]
		if f.to <= earlier.fields[name].to {
			continue
		}
		grown = append(grown, fmt.Sprintf("%s goes up to %s", name, f.To))
		for _, p := range s.parts {
			has := func(own slot) bool { return own.field == f || own.element.field == f }
			if at := slices.IndexFunc(p.forms, func(in *form) bool { return slices.ContainsFunc(in.slots, has) }); at >= 0 {
				grown[len(grown)-1] += ", in " + OnOneLine(p.written()[at])
				break
			}
		}
	}
	return grown
}

// with returns a copy in which some fields end elsewhere.
func (s *Shapes) with(limits map[string]int64) *Shapes {
	return s.changed(func(changed *Shapes) {
		for name, to := range limits {
			changed.fields[name].To = s.fields[name].write(to)
		}
	})
}

// changed returns a copy whose keys have been changed, unless that leaves it faulty.
func (s *Shapes) changed(change func(*Shapes)) *Shapes {
	changed := &Shapes{fields: map[string]*field{}, skip: s.skip}
	for name, f := range s.fields {
		own := *f
		own.rules, own.times, changed.fields[name] = nil, nil, &own
	}
	for _, p := range s.parts {
		own := *p
		own.forms, changed.parts = nil, append(changed.parts, &own)
	}
	if change(changed); changed.link() != nil {
		return s
	}
	return changed
}
