package shapes

import (
	"maps"
	"slices"
	"strings"
)

// IsFair reports whether an input has these shapes, and keeps all their rules.
func (s *Shapes) IsFair(input string) bool {
	all, ok := s.parse(input)
	if !ok {
		return false
	}
	h := s.newHistory()
	for i, p := range s.parts {
		isMissing := len(all[i]) == 0 && p.Count == "" && !p.MayBeEmpty || p.lacking(all[i]) != nil
		isTooLong := p.Most > 0 && len(all[i]) > p.Most
		if isMissing || isTooLong || p.isGrid() && !p.isFairGrid(all[i]) || p.overfillsALine(all[i]) {
			return false
		}
		for _, it := range all[i] {
			if !h.accept(p, it) {
				return false
			}
		}
	}
	return true
}

// lacking returns the verbs that some commands have too seldom for their part, in no order.
func (p *part) lacking(items []item) (verbs []string) {
	for verb, times := range p.Times {
		if count(items, func(it item) bool { return it.verb == verb }) < times[0] {
			verbs = append(verbs, verb)
		}
	}
	return verbs
}

func (p *part) overfillsALine(items []item) bool {
	for i, after := range p.separatorsOf(items) {
		if after != items[i].after && slices.Contains(p.WithinLine, items[i].after) {
			return true
		}
	}
	return false
}

// A history is what the rules need to know of an input so far. After it has refused something, it is of no more use.
type history struct {
	shapes    *Shapes
	live      map[*field][]string // the names that exist
	latest    map[*field]int64
	done      map[string]int // what could be undone, by verb and names
	pastFirst *part          // the part whose first verbs are over
	named     []named        // in this command
	part      *part          // of the latest command
	verbs     []string       // of its commands so far, if it has times for them
}

type named struct {
	*field
	name string
}

func (s *Shapes) newHistory() *history {
	return &history{shapes: s, live: map[*field][]string{}, latest: map[*field]int64{}, done: map[string]int{}}
}

func (h *history) clone() *history {
	return &history{h.shapes, maps.Clone(h.live), maps.Clone(h.latest), maps.Clone(h.done), h.pastFirst,
		slices.Clip(h.named), h.part, h.verbs}
}

func (h *history) accept(p *part, it item) bool {
	for i, slot := range it.slots {
		if !h.acceptValue(slot, it.values[i]) {
			return false
		}
	}
	return h.finish(p, it.verb)
}

// finish ends a command whose values have been accepted.
func (h *history) finish(p *part, verb string) bool {
	names := strings.Join(slices.Sorted(slices.Values(each(h.named, func(n named) string { return n.name }))), "\n")
	h.named = nil
	if p != h.part {
		h.part, h.verbs = p, nil
	}
	if times, isBounded := p.Times[verb]; isBounded {
		if h.verbs = append(slices.Clip(h.verbs), verb); timesIn([][]string{h.verbs}, verb) > times[1] {
			return false
		}
	}
	if len(p.Undoes) > 0 {
		h.done[verb+"\n"+names]++
	}
	if earlier, undoes := p.Undoes[verb]; undoes {
		if h.done[earlier+"\n"+names]--; h.done[earlier+"\n"+names] < 0 {
			return false
		}
	}
	if slices.Contains(p.First, verb) {
		return h.pastFirst != p
	}
	h.pastFirst = p
	return true
}

func (h *history) acceptValue(s slot, value string) bool {
	switch s.Kind {
	case wordKind:
		// Its pattern has seen to it that it is one of the values, but for its spaces.
		latest, at := h.latest[s.field], int64(max(0, slices.Index(s.Values, squeeze(value))))
		h.note(s.field, at)
		return !s.InOrder || at >= latest
	case nameKind:
		return h.acceptName(s, value)
	case listKind:
		elements := s.elements(value)
		fewest, most := h.lengths(s.field)
		return fewest <= len(elements) && len(elements) <= most && s.keepsDistinct(elements) &&
			every(elements, func(e string) bool { return h.acceptValue(s.element, e) })
	}
	units, ok := s.parse(value)
	from, to := h.bounds(s.field)
	isBarred := slices.ContainsFunc(s.rules, func(r rule) bool {
		other, isSet := h.latest[r.other]
		return r.sign == "!=" && isSet && other == units
	})
	h.note(s.field, units)
	return ok && !isBarred && from <= units && units <= to && s.isOnStep(units)
}

func (f *field) keepsDistinct(elements []string) bool {
	if f.element.AnyCase {
		elements = each(elements, strings.ToLower)
	}
	return !f.Distinct || areDistinct(elements)
}

// note makes a value a field's latest. On a new day, the times start again.
func (h *history) note(f *field, value int64) {
	if h.latest[f] != value {
		for _, time := range f.times {
			delete(h.latest, time)
		}
	}
	if f.Kind != wordKind || f.InOrder {
		h.latest[f] = value
	}
}

func (f *field) isOnStep(units int64) bool {
	return units%max(f.Step, 1) == 0 && (units != 0 || !f.NoZero)
}

// indexOf returns where a name of the field's is among others, or -1.
func (f *field) indexOf(names []string, name string) int {
	return slices.IndexFunc(names, func(other string) bool {
		return other == name || f.AnyCase && strings.EqualFold(other, name)
	})
}

func (h *history) acceptName(s slot, name string) bool {
	live := h.live[s.field]
	at := s.indexOf(live, name)
	if at >= 0 {
		name = live[at]
	}
	if slices.Contains(h.named, named{s.field, name}) && !s.Twice {
		return false
	}
	h.named = append(h.named, named{s.field, name})
	switch {
	case s.role == newRole && at < 0:
		h.live[s.field] = append(slices.Clip(live), name)
	case s.role == newRole:
		return s.Repeated
	case at < 0:
		return s.mayBeUnknown()
	case s.role == lastRole:
		h.live[s.field] = slices.Concat(live[:at], live[at+1:])
	}
	return true
}

// bounds are the lowest and the highest that a quantity may be now.
func (h *history) bounds(f *field) (from, to int64) {
	from, to = f.from, f.to
	for _, r := range f.rules {
		other, isSet := h.latest[r.other]
		gap := int64(2 - len(r.sign)) // 1 without the "="
		if isSet && r.sign[0] == '>' {
			from = max(from, other+gap)
		} else if isSet && r.sign[0] == '<' {
			to = min(to, other-gap)
		}
	}
	return from, to
}

func (h *history) lengths(list *field) (fewest, most int) {
	if list.Count == "" {
		return list.Length[0], list.Length[1]
	}
	count := int(min(h.latest[h.shapes.fields[list.Count]], longest))
	return count, count
}

func (p *part) isFairGrid(rows []item) bool {
	if len(rows) < p.Rows[0] || len(rows) > p.Rows[1] {
		return false
	}
	cells := each(rows, func(row item) []string { return row.slots[0].elements(row.values[0]) })
	for y, row := range cells {
		for x, cell := range row {
			if len(row) != len(cells[0]) || p.Border != "" && isOnEdge(cells, x, y) && cell != p.Border {
				return false
			}
		}
	}
	isAmongThem := func(cell string) bool { return slices.Contains(strings.Split(p.OnceAmong, ""), cell) }
	if p.OnceAmong != "" && count(slices.Concat(cells...), isAmongThem) != 1 {
		return false
	}
	return every(strings.Split(p.Once, ""), func(once string) bool { return timesIn(cells, once) == 1 })
}

func isOnEdge(cells [][]string, x, y int) bool {
	return x == 0 || y == 0 || y == len(cells)-1 || x == len(cells[y])-1
}

func timesIn(cells [][]string, cell string) int {
	return count(slices.Concat(cells...), func(c string) bool { return c == cell })
}
