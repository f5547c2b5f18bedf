package shapes

import (
	"slices"
	"strconv"
	"strings"
)

// An item is a line or a command: a form, and a value for each slot.
type item struct {
	*form
	values []string
}

func (it item) String() string {
	text := it.texts[0]
	for i, value := range it.values {
		text += value + it.texts[i+1]
	}
	return text
}

// A parsed input has the items of each part.
type parsed [][]item

// clean takes away what an editor may add or drop.
func clean(input string) string {
	input = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(input, "\ufffd"))
	lines := each(strings.Split(input, "\n"), func(line string) string { return strings.TrimRight(line, " \t") })
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// A reader takes items off the front of an input.
type reader struct {
	rest  string
	ended bool
}

// peek returns the next item if it is one of a part's, and the reader as it would be after it.
func (r reader) peek(p *part) (item, reader, bool) {
	for _, f := range p.forms {
		if m := f.pattern.FindStringSubmatch(r.rest); m != nil && !r.ended {
			return item{f, m[1 : len(m)-1]}, reader{r.rest[len(m[0]):], m[len(m)-1] == ""}, true
		}
	}
	return item{}, r, false
}

// endsAt reports whether a run of commands ends here, since the line that follows it has come.
func (r reader) endsAt(following []*part) bool {
	if len(following) == 0 || following[0].Line == nil {
		return false
	}
	it, after, ok := r.peek(following[0])
	return ok && (len(it.slots) == 0 || after.ended)
}

func (s *Shapes) parse(input string) (parsed, bool) {
	r, all := reader{rest: clean(input)}, make(parsed, len(s.parts))
	said := map[*field]string{}
	for i, p := range s.parts {
		count, err := strconv.Atoi(said[s.fields[p.Count]])
		if p.Line != nil {
			count, err = 1, nil
		}
		isCounted := err == nil
		for isCounted && len(all[i]) < count || !isCounted && !r.endsAt(s.parts[i+1:]) {
			it, after, ok := r.peek(p)
			if !ok {
				break
			}
			for j, slot := range it.slots {
				said[slot.field] = it.values[j]
			}
			r, all[i] = after, append(all[i], it)
		}
		if isCounted && len(all[i]) != count && !p.MayBeEmpty {
			return nil, false
		}
	}
	return all, r.ended
}

// join writes an input, and sets its counts.
func (s *Shapes) join(all parsed) string {
	counts := map[*field]string{}
	for i, p := range s.parts {
		if p.Count != "" {
			counts[s.fields[p.Count]] = strconv.Itoa(len(all[i]))
		}
	}
	var text strings.Builder
	separator := ""
	for i, p := range s.parts {
		for _, it := range all[i] {
			it.values = slices.Clone(it.values)
			for j, slot := range it.slots {
				if count, isCount := counts[slot.field]; isCount {
					it.values[j] = count
				}
			}
			text.WriteString(separator + it.String())
			separator = p.separator()
		}
	}
	return text.String() + "\n"
}

// An Input is an input that has been taken apart.
type Input struct {
	// Commands are those that may be dropped: not opening lines, counts, the rows of a grid or a closing word.
	Commands []string

	shapes *Shapes
	whole  parsed
}

// Split takes an input apart. It reports false for one that does not have these shapes, but it need not be fair.
func (s *Shapes) Split(input string) (Input, bool) {
	all, ok := s.parse(input)
	if !ok {
		return Input{}, false
	}
	in := Input{shapes: s, whole: all}
	for i, p := range s.parts {
		if p.isOpen() {
			in.Commands = append(in.Commands, each(all[i], item.String)...)
		}
	}
	return in, true
}

// With returns the whole input with other commands in place of its own. The result need not be fair.
func (in Input) With(commands []string) string {
	all := slices.Clone(in.whole)
	var open []int
	for i, p := range in.shapes.parts {
		if p.isOpen() {
			all[i], open = nil, append(open, i)
		}
	}
	for _, command := range commands {
		if len(open) > 0 {
			open = open[in.placeOf(command, open):]
			all[open[0]] = append(all[open[0]], item{form: &form{texts: []string{command}}})
		}
	}
	return in.shapes.join(all)
}

// placeOf returns the first of some parts that had a command, or else the first that could have it.
func (in Input) placeOf(command string, parts []int) int {
	had := func(i int) bool { return slices.Contains(each(in.whole[i], item.String), command) }
	couldHave := func(i int) bool {
		_, _, ok := reader{rest: command}.peek(in.shapes.parts[i])
		return ok
	}
	if len(parts) == 1 {
		return 0
	} else if at := slices.IndexFunc(parts, had); at >= 0 {
		return at
	}
	return max(0, slices.IndexFunc(parts, couldHave))
}

func each[From, To any](list []From, change func(From) To) []To {
	changed := make([]To, len(list))
	for i, element := range list {
		changed[i] = change(element)
	}
	return changed
}

func count[T any](list []T, test func(T) bool) (n int) {
	for _, element := range list {
		if test(element) {
			n++
		}
	}
	return n
}

func every[T any](list []T, test func(T) bool) bool { return count(list, test) == len(list) }

// distinct keeps the order.
func distinct[T comparable](list []T) (kept []T) {
	seen := map[T]bool{}
	for _, element := range list {
		if !seen[element] {
			kept, seen[element] = append(kept, element), true
		}
	}
	return kept
}
