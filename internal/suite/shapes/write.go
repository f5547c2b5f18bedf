package shapes

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// attempts is how often something is drawn again that breaks a rule.
const attempts = 30

// A Writer writes inputs in a style of its own: it has favourite commands, few names or many, small numbers or large.
// Evenly mixed commands would seldom fill a queue or empty an account.
type Writer struct {
	shapes             *Shapes
	r                  *rand.Rand
	constants, printed []float64

	forms  map[*part][]*form   // each as often as it is liked
	values map[*field][]string // of a word or a name, likewise
	reach  map[*field]int64    // the share of a quantity's range that is used, as a divisor
	echo   int                 // in how many of ten commands the values come from an earlier one

	past  []item
	model item // the earlier command that this one takes after, if any
	draft item // this one, so far
	lean  int  // if 0 or 1, most of its numbers are at the bottom or the top of their ranges; if 2, its names are unknown
}

// Writer returns a writer that likes numbers which are near the constants, or add up to them.
func (s *Shapes) Writer(r *rand.Rand, constants []float64) *Writer {
	w := &Writer{shapes: s, r: r, constants: constants, echo: 2 + r.IntN(6),
		forms: map[*part][]*form{}, values: map[*field][]string{}, reach: map[*field]int64{}}
	for _, p := range s.parts {
		w.forms[p] = favour(r, p.forms)
	}
	return w
}

func pick[T any](r *rand.Rand, list []T) T { return list[r.IntN(len(list))] }

// favour repeats each element at least once.
func favour[T any](r *rand.Rand, list []T) (repeated []T) {
	for _, element := range list {
		repeated = append(repeated, slices.Repeat([]T{element}, pick(r, []int{1, 3, 3, 3, 10}))...)
	}
	return repeated
}

// Extend adds about so many commands to a fair input, or starts one if that is "". The numbers that were printed for
// it are what the state holds, such as a balance, and so are where the boundaries lie. It returns "" if it fails.
func (w *Writer) Extend(input string, commands int, printed []float64) string {
	s := w.shapes
	all, ok := s.parse(input)
	more := make([]int, len(s.parts))
	var open []int
	for i, p := range s.parts {
		if p.isOpen() {
			open = append(open, i)
		}
	}
	if input == "" || !ok || open == nil {
		all = make(parsed, len(s.parts))
		for _, i := range open {
			more[i] = 1 + w.r.IntN(6)
		}
	}
	if open != nil {
		last := open[len(open)-1]
		more[pick(w.r, append(open, last, last, last))] = commands
	}
	w.past, w.printed = nil, printed
	h := s.newHistory()
	for i, p := range s.parts {
		if count := s.fields[p.Count]; count != nil && p.isOpen() {
			more[i] = int(min(max(int64(len(all[i])+more[i]), count.from), count.to, longest)) - len(all[i])
			h.latest[count] = int64(len(all[i]) + more[i])
		}
		if p.Most > 0 {
			more[i] = min(more[i], p.Most-len(all[i]))
		}
		all[i], h = w.writePart(h, p, all[i], more[i])
	}
	if text := s.join(all); s.IsFair(text) {
		return text
	}
	return ""
}

func (w *Writer) writePart(h *history, p *part, items []item, more int) ([]item, *history) {
	for _, it := range items {
		h.accept(p, it) // the whole is checked at the end
	}
	switch w.past = append(w.past, items...); {
	case len(items) == 0 && p.isGrid():
		return w.grid(h, p), h
	case len(items) == 0 && p.isSingle() && (!p.MayBeEmpty || w.r.IntN(6) == 0):
		more = 1
	}
	opening := 1 + w.r.IntN(5)
	for left := attempts * (more + len(p.Times)); (more > 0 || p.lacking(items) != nil) && left > 0; left-- {
		f, after := w.chooseForm(p), h.clone()
		if more <= 0 && !slices.Contains(p.lacking(items), f.verb) {
			continue
		}
		if len(p.First) > 0 && len(items) < opening && h.pastFirst != p && !slices.Contains(p.First, f.verb) {
			continue
		}
		if w.fill(after, w.blank(p, f)) && after.finish(p, f.verb) {
			h, items, w.past = after, append(items, w.draft), append(w.past, w.draft)
			more--
		}
	}
	return items, h
}

// chooseModel may take the latest command, so that the next looks at what that did, or did not do.
func (w *Writer) chooseModel() {
	if w.model = (item{form: &form{}}); len(w.past) > 0 && w.r.IntN(10) < w.echo {
		w.model = pick(w.r, []item{w.past[len(w.past)-1], pick(w.r, w.past)})
	}
}

func (w *Writer) chooseForm(p *part) *form {
	w.chooseModel()
	if slices.Contains(p.forms, w.model.form) && w.r.IntN(5) == 0 {
		return w.model.form
	}
	return pick(w.r, w.forms[p])
}

// blank returns an item without values. Where it may share its line, it mostly does.
func (w *Writer) blank(p *part, f *form) item {
	it := item{form: f, values: make([]string, len(f.slots))}
	if len(p.WithinLine) > 0 && w.r.IntN(3) > 0 {
		it.after = pick(w.r, p.WithinLine)
	}
	return it
}

// fill makes the draft a copy of an item, with a new value for each that is empty or breaks a rule.
func (w *Writer) fill(h *history, it item) bool {
	w.draft, w.lean = item{form: it.form, after: it.after}, w.r.IntN(30)
	for i, s := range it.slots {
		value, ok := it.values[i], it.values[i] != "" && h.clone().acceptValue(s, it.values[i])
		if ok {
			h.acceptValue(s, value)
		} else if value, ok = w.draw(h, s); !ok {
			return false
		}
		w.draft.values = append(w.draft.values, value)
	}
	return true
}

// draw returns a value that the history has accepted.
func (w *Writer) draw(h *history, s slot) (value string, ok bool) {
	switch s.Kind {
	case listKind:
		fewest, most := h.lengths(s.field)
		elements := make([]string, max(0, fewest+w.r.IntN(most-fewest+1)))
		before := w.draft
		defer func() { w.draft = before }()
		w.draft = item{form: &form{}}
		for i := range elements {
			if elements[i], ok = w.draw(h, s.element); !ok {
				return "", false
			}
			w.draft.slots, w.draft.values = append(w.draft.slots, s.element), elements[:i+1]
		}
		return strings.Join(elements, s.Between), ok && s.keepsDistinct(elements)
	case wordKind:
		value = w.word(h, s.field)
	case nameKind:
		if value = w.name(h, s); s.AnyCase && w.r.IntN(6) == 0 {
			value = pick(w.r, []string{strings.ToLower(value), strings.ToUpper(value)})
		}
	default:
		value = s.write(w.quantity(h, s.field))
	}
	return value, value != "" && h.acceptValue(s, value)
}

// valuesOf returns what an item has for a field.
func (it item) valuesOf(f *field) (values []string) {
	for i, value := range it.values {
		if s := it.slots[i]; s.field == f {
			values = append(values, value)
		} else if s.element.field == f {
			values = append(values, s.elements(value)...)
		}
	}
	return values
}

func (w *Writer) word(h *history, f *field) string {
	if f.InOrder { // it takes small steps, or it would soon be at its end
		return f.Values[min(int(h.latest[f])+pick(w.r, []int{0, 0, 0, 0, 0, 0, 1, 2}), len(f.Values)-1)]
	} else if echoed := w.model.valuesOf(f); echoed != nil && w.r.IntN(2) == 0 {
		return pick(w.r, echoed)
	} else if w.values[f] == nil {
		w.values[f] = favour(w.r, f.Values)
	}
	return pick(w.r, w.values[f])
}

func (w *Writer) name(h *history, s slot) string {
	if w.values[s.field] == nil {
		names := slices.Clone(s.Values)
		w.r.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		w.values[s.field] = names[:min(len(names), pick(w.r, []int{2, 3, 4, 6, longest}))]
	}
	live := h.live[s.field]
	isUsed := func(name string) bool { return !s.Twice && slices.Contains(h.named, named{s.field, name}) }
	isLive := func(name string) bool { return s.indexOf(live, name) >= 0 }
	others := slices.DeleteFunc(slices.Clone(w.values[s.field]), isLive)
	echoed := slices.DeleteFunc(w.model.valuesOf(s.field), isUsed)
	var choices []string
	switch isNew := s.role == newRole; {
	case !isNew && s.mayBeUnknown() && w.lean == 2:
		choices = others
	case len(echoed) > 0 && w.r.IntN(6) > 0 && (!isNew || s.Repeated || !slices.ContainsFunc(echoed, isLive)):
		choices = echoed
	case isNew && (!s.Repeated || w.r.IntN(5) > 0 && len(others) > 0), !isNew && s.mayBeUnknown() && w.r.IntN(14) == 0:
		choices = others
	default:
		choices = live
	}
	// A part that is counted, or a record of its own, must not run out of names.
	if len(choices) == 0 && s.role == newRole && w.r.IntN(4) == 0 {
		choices = slices.DeleteFunc(slices.Clone(s.Values), isLive)
	}
	if choices = slices.DeleteFunc(slices.Clone(choices), isUsed); len(choices) == 0 {
		return ""
	}
	return pick(w.r, choices)
}

func (w *Writer) grid(h *history, p *part) (rows []item) {
	list := p.forms[0].slots[0]
	height := p.Rows[0] + w.r.IntN(p.Rows[1]-p.Rows[0]+1)
	if p.Count != "" {
		height = int(min(max(h.latest[w.shapes.fields[p.Count]], 0), longest))
	}
	fewest, most := h.lengths(list.field)
	width := max(0, fewest+w.r.IntN(most-fewest+1))
	cells := make([][]string, height)
	var free []*string
	for y := range cells {
		cells[y] = slices.Repeat([]string{p.Border}, width)
		for x := range cells[y] {
			if p.Border == "" || !isOnEdge(cells, x, y) {
				free = append(free, &cells[y][x])
			}
		}
	}
	w.r.Shuffle(len(free), func(i, j int) { free[i], free[j] = free[j], free[i] })
	once, rare := strings.Split(p.Once, ""), strings.Split(p.Once+p.OnceAmong, "")
	if p.OnceAmong != "" {
		once = append(once, pick(w.r, rare[len(once):]))
	}
	w.model, w.draft, w.lean = item{form: &form{}}, item{form: &form{}}, 3
	for i, cell := range free {
		if i < len(once) {
			*cell = once[i]
			continue
		}
		for left := attempts; left > 0 && (*cell == p.Border && left == attempts || slices.Contains(rare, *cell)); left-- {
			*cell, _ = w.draw(h, list.element)
		}
	}
	for _, row := range cells {
		rows = append(rows, item{form: p.forms[0], values: []string{strings.Join(row, list.Between)}})
	}
	return rows
}
