package shapes

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

// Vary returns a fair input that is much like another, or "" if it finds none. Growing an input only adds to its end,
// and seldom gets to the same rare state again with other numbers, in another order, or with a tie.
func (w *Writer) Vary(input string, printed []float64) string {
	return w.change(input, printed, // each as often as it is useful
		w.forgetValue, w.forgetValue, w.forgetField, w.forgetNumbers, w.makeNumbersSmall, w.scale, w.changeElement,
		w.insert, w.insert, w.insert, w.repeat, w.repeat, w.move, w.twin, w.twin, w.twin, w.swapNames, w.shortenName)
}

// Scale is Vary for an input whose numbers may now be larger than they are.
func (w *Writer) Scale(input string) string { return w.change(input, nil, w.scale) }

func (w *Writer) change(input string, printed []float64, ways ...func(parsed)) string {
	w.printed = printed
	for range attempts / 6 {
		all, ok := w.shapes.parse(input)
		if !ok {
			break
		}
		for range pick(w.r, []int{1, 1, 2, 3}) {
			pick(w.r, ways)(all)
		}
		if text := w.shapes.join(w.mend(all)); text != input && w.shapes.IsFair(text) {
			return text
		}
	}
	return ""
}

// mend draws each value that is empty or breaks a rule, and drops the commands for which that is not enough.
func (w *Writer) mend(all parsed) parsed {
	h, mended := w.shapes.newHistory(), make(parsed, len(all))
	w.past = nil
	for i, p := range w.shapes.parts {
		for _, it := range all[i] {
			w.chooseModel()
			if after := h.clone(); w.fill(after, it) && after.finish(p, it.verb) {
				h, mended[i], w.past = after, append(mended[i], w.draft), append(w.past, w.draft)
			}
		}
	}
	return mended
}

// A cell is one value of an input.
type cell struct {
	slot
	value *string
}

// cellsOf leaves out the counts, which follow from the rest.
func (s *Shapes) cellsOf(all parsed, wanted func(cell) bool) (cells []cell) {
	for _, it := range slices.Concat(all...) {
		for i, own := range it.slots {
			if c := (cell{own, &it.values[i]}); *c.value != "" && wanted(c) && !s.isCount(c.field) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

func (c cell) isName() bool { return c.Kind == nameKind }

func (c cell) isNumber() bool { return c.Kind == numberKind }

func (c cell) makesNoName() bool { return c.role != newRole }

func (w *Writer) forgetValue(all parsed) {
	if cells := w.shapes.cellsOf(all, cell.makesNoName); cells != nil {
		*pick(w.r, cells).value = ""
	}
}

func (w *Writer) forgetField(all parsed) {
	if cells := w.shapes.cellsOf(all, cell.makesNoName); cells != nil {
		chosen := pick(w.r, cells).field
		for _, c := range cells {
			if c.field == chosen {
				*c.value = ""
			}
		}
	}
}

func (w *Writer) forgetNumbers(all parsed) {
	for _, c := range w.shapes.cellsOf(all, cell.isQuantity) {
		if w.r.IntN(2) == 0 {
			*c.value = ""
		}
	}
}

// makeNumbersSmall leaves only whole numbers up to 9 in a field. They are often equal, or exact halves.
func (w *Writer) makeNumbersSmall(all parsed) {
	cells := w.shapes.cellsOf(all, cell.isNumber)
	if cells == nil {
		return
	}
	chosen := pick(w.r, cells).field
	for _, c := range cells {
		if c.field == chosen {
			*c.value = c.write((1 + w.r.Int64N(9)) * int64(c.unit()))
		}
	}
}

// scale multiplies or divides the numbers of some fields alike, so that what was enough still is.
func (w *Writer) scale(all parsed) {
	times, factors := pick(w.r, []float64{0.5, 2, 3, 5, 10, 30}), map[*field]float64{}
	for _, c := range w.shapes.cellsOf(all, cell.isNumber) {
		if factors[c.field] == 0 {
			factors[c.field] = pick(w.r, []float64{1, times, times, times})
		}
		units, _ := c.parse(*c.value)
		*c.value = c.write(min(max(int64(float64(units)*factors[c.field]), c.from), c.to))
	}
}

// changeElement gives one element of a list, or one cell of a grid, the value of another.
func (w *Writer) changeElement(all parsed) {
	lists := w.shapes.cellsOf(all, func(c cell) bool { return c.Kind == listKind })
	if lists == nil {
		w.insert(all)
		return
	}
	own, other := pick(w.r, lists), pick(w.r, lists)
	if elements := own.elements(*own.value); own.element.field == other.element.field {
		elements[w.r.IntN(len(elements))] = pick(w.r, other.elements(*other.value))
		*own.value = strings.Join(elements, own.Between)
	}
}

// swapNames lets two names change places throughout, which changes nothing but their order.
func (w *Writer) swapNames(all parsed) {
	if cells := w.shapes.cellsOf(all, cell.isName); cells != nil {
		chosen := pick(w.r, cells)
		all.swap(chosen.field, *chosen.value, pick(w.r, chosen.Values))
	}
}

// shortenName cuts a long name to the length of a constant, which may be the width of a column.
func (w *Writer) shortenName(all parsed) {
	const short = 5 // such a name may well be a code
	isLongName := func(c cell) bool { return c.isName() && len(*c.value) > short && isLetters((*c.value)[:2]) }
	cells := w.shapes.cellsOf(all, isLongName)
	if cells == nil || len(w.constants) == 0 {
		w.swapNames(all)
		return
	}
	c, length := pick(w.r, cells), int(pick(w.r, w.constants))+w.r.IntN(2)
	areAllLonger := every(c.Values, func(name string) bool { return len(name) >= length })
	name := []rune(*c.value)
	if short < length && length < len(name) && unicode.IsLetter(name[length-1]) && !areAllLonger {
		all.swap(c.field, *c.value, string(name[:length]))
	}
}

func (all parsed) swap(f *field, name, other string) {
	for _, it := range slices.Concat(all...) {
		copy(it.values, it.renamed(map[named]string{{f, name}: other, {f, other}: name}).values)
	}
}

func (it item) renamed(names map[named]string) item {
	it.values = slices.Clone(it.values)
	for i, own := range it.slots {
		rename := func(f *field, name string) string {
			if other, isRenamed := names[named{f, name}]; isRenamed {
				return other
			}
			return name
		}
		if own.Kind == listKind && it.values[i] != "" {
			elements := each(own.elements(it.values[i]), func(name string) string { return rename(own.element.field, name) })
			it.values[i] = strings.Join(elements, own.Between)
		} else {
			it.values[i] = rename(own.field, it.values[i])
		}
	}
	return it
}

// twin does everything that is done with a name with a new one too. The two then tie, or compete for the same thing.
// Now and then it doubles all the names of a field.
func (w *Writer) twin(all parsed) {
	cells := w.shapes.cellsOf(all, cell.isName)
	if cells == nil {
		w.repeat(all)
		return
	}
	chosen, twins := pick(w.r, cells), map[named]string{}
	spare := slices.DeleteFunc(slices.Clone(chosen.Values), func(name string) bool {
		return slices.ContainsFunc(cells, func(c cell) bool { return *c.value == name })
	})
	w.r.Shuffle(len(spare), func(i, j int) { spare[i], spare[j] = spare[j], spare[i] })
	isForAll, comesLast := w.r.IntN(5) == 0, w.r.IntN(4) == 0
	for _, c := range append([]cell{chosen}, cells...) {
		own := named{c.field, *c.value}
		if c.field == chosen.field && twins[own] == "" && len(twins) < len(spare) && (isForAll || len(twins) == 0) {
			twins[own] = spare[len(twins)]
		}
	}
	for i, p := range w.shapes.parts {
		var doubled, last []item
		for _, it := range all[i] {
			doubled = append(doubled, it)
			if twin := it.renamed(twins); slices.Equal(twin.values, it.values) || !p.isOpen() {
				continue
			} else if comesLast {
				last = append(last, twin)
			} else {
				doubled = append(doubled, twin)
			}
		}
		all[i] = append(doubled, last...)
	}
}

// somewhere returns a run of commands, and a place in it.
func (w *Writer) somewhere(all parsed) (p *part, items *[]item, at int) {
	runs := map[int]int{}
	for i, p := range w.shapes.parts {
		if p.isOpen() {
			runs[i] = len(all[i]) + 1
		}
	}
	at = w.r.IntN(max(1, sum(slices.Collect(maps.Values(runs)))))
	for _, i := range slices.Sorted(maps.Keys(runs)) {
		if at < runs[i] {
			return w.shapes.parts[i], &all[i], at
		}
		at -= runs[i]
	}
	return nil, new([]item), 0
}

func (w *Writer) insert(all parsed) {
	if p, items, at := w.somewhere(all); p != nil {
		*items = slices.Insert(*items, at, w.blank(p, pick(w.r, w.forms[p])))
	}
}

// repeat does a few commands up to three more times, since many a rule is about the third time.
func (w *Writer) repeat(all parsed) {
	_, items, end := w.somewhere(all)
	stretch := slices.Clone((*items)[max(0, end-pick(w.r, []int{1, 1, 2, 3, 4, 6})):end])
	for range 1 + w.r.IntN(3) {
		*items = slices.Insert(*items, end, each(stretch, func(it item) item { return it.renamed(nil) })...)
	}
}

// move puts a command elsewhere, or drops it.
func (w *Writer) move(all parsed) {
	if _, items, at := w.somewhere(all); at < len(*items) {
		moved := (*items)[at]
		if *items = slices.Delete(*items, at, at+1); w.r.IntN(3) > 0 {
			*items = slices.Insert(*items, w.r.IntN(len(*items)+1), moved)
		}
	}
}
