package shapes

import (
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/text/printable"
)

// An item is a line or a command: a form, and a value for each slot.
type item struct {
	*form
	values []string
	after  string // the separator that follows it, which counts only where commands may share a line
}

func (it item) String() string {
	text := it.texts[0]
	for i, value := range it.values {
		text += value + it.texts[i+1]
	}
	return text
}

// holds reports whether all its values pass a test.
func (it item) holds(test func(f *field, value string) bool) bool {
	for i, own := range it.slots {
		if !test(own.field, it.values[i]) {
			return false
		}
	}
	return true
}

// A parsed input has the items of each part.
type parsed [][]item

// clean takes away what an editor may add or drop.
func clean(input string) string {
	input = strings.NewReplacer("\ufeff", "", "\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(input, "\ufffd"))
	lines := each(strings.Split(input, "\n"), func(line string) string { return strings.TrimRight(line, " \t") })
	return strings.TrimRight(strings.Join(lines, "\n"), "\n")
}

// Without returns a clean input without the lines that start with one of some marks. The mark "" is an empty line's.
func Without(input string, marks []string) string {
	if len(marks) == 0 {
		return clean(input)
	}
	return strings.Join(slices.DeleteFunc(strings.Split(clean(input), "\n"), func(line string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool {
			return strings.HasPrefix(line, mark) && (mark != "" || line == "")
		})
	}), "\n")
}

// OnOneLine shows an input, or a command of several lines, within a message.
func OnOneLine(text string) string {
	return printable.Line(printable.Cut(strings.ReplaceAll(strings.TrimSpace(text), "\n", " / "), 120))
}

// A reader takes items off the front of an input.
type reader struct {
	rest  string
	ended bool
}

// peek returns the next item if it has one of some forms, and the reader as it would be after it.
func (r reader) peek(forms ...*form) (item, reader, bool) {
	for _, f := range forms {
		m := f.pattern.FindStringSubmatch(r.rest)
		if m == nil || r.ended {
			continue
		} else if it := (item{f, m[1 : len(m)-1], squeeze(m[len(m)-1])}); it.holds(isRealIfADate) {
			return it, reader{r.rest[len(m[0]):], it.after == ""}, true
		}
	}
	return item{}, r, false
}

// isRealIfADate leaves a date such as 30 February to a form that spells it out.
func isRealIfADate(f *field, value string) bool {
	if f.Kind != dateKind {
		return true
	}
	_, exists := f.parse(value)
	return exists
}

// endsAt reports whether a run of commands ends here, since the line that follows it has come.
func (r reader) endsAt(following []*part) bool {
	if len(following) == 0 || !following[0].isSingle() {
		return false
	}
	it, after, ok := r.peek(following[0].forms...)
	return ok && (len(it.slots) == 0 || after.ended)
}

func (s *Shapes) parse(input string) (parsed, bool) {
	r, all := reader{rest: Without(input, s.skip)}, make(parsed, len(s.parts))
	said := map[*field]string{}
	for i, p := range s.parts {
		if i == len(s.parts)-2 && s.Branches() {
			all[i], r, _ = r.readMenu(s.menu, s.parts[i+1], map[reader]bool{}) // if it fails, so does the closing line
			continue
		}
		count, err := strconv.Atoi(said[s.fields[p.Count]])
		if p.isSingle() {
			count, err = 1, nil
		}
		isCounted := err == nil
		for isCounted && len(all[i]) < count || !isCounted && !r.endsAt(s.parts[i+1:]) {
			it, after, ok := r.peek(p.forms...)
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
			counts[s.fields[p.Count]] = s.fields[p.Count].write(int64(len(all[i])))
		}
	}
	var text strings.Builder
	separator := ""
	for i, p := range s.parts {
		after := p.separatorsOf(all[i])
		for at, it := range all[i] {
			it.values = slices.Clone(it.values)
			for j, slot := range it.slots {
				if count, isCount := counts[slot.field]; isCount {
					it.values[j] = count
				}
			}
			text.WriteString(separator + it.String())
			separator = after[at]
		}
	}
	return text.String() + "\n"
}

// separatorsOf returns what is to follow each of a part's items: what they ask for, unless that overfills a line.
func (p *part) separatorsOf(items []item) []string {
	after, inLine := slices.Repeat([]string{p.separator()}, len(items)), 0
	for i, it := range items {
		if inLine++; slices.Contains(p.WithinLine, it.after) && inLine < p.MostInLine && i < len(items)-1 {
			after[i] = it.after
		} else {
			inLine = 0
		}
	}
	return after
}

// An Input is an input that has been taken apart.
type Input struct {
	// Commands are those that may be dropped: not opening lines, counts, the rows of a grid or a closing word.
	// One may be several lines, such as a choice from a menu with its answers.
	Commands []string

	shapes *Shapes
	whole  parsed
	own    []item // Commands, which the caller may change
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
			in.own = append(in.own, all[i]...)
		}
	}
	in.Commands = each(in.own, item.String)
	return in, true
}

// With returns the whole input with other commands in place of its own. The result need not be fair.
// A command that the input had stays in its part. A new one goes into the next part that has its form.
func (in Input) With(commands []string) string {
	all := slices.Clone(in.whole)
	var homes []int // the part of each of its own commands
	for i, p := range in.shapes.parts {
		if p.isOpen() {
			all[i], homes = nil, append(homes, slices.Repeat([]int{i}, len(all[i]))...)
		}
	}
	home, passed := slices.IndexFunc(in.shapes.parts, (*part).isOpen), 0
	if home < 0 {
		commands = nil
	}
	own := each(in.own, item.String)
	for _, command := range commands {
		it := item{form: &form{texts: []string{command}}}
		hasForm := func(p *part) bool { _, _, ok := reader{rest: command}.peek(p.forms...); return ok && p.isOpen() }
		if at := slices.Index(own[passed:], command); at >= 0 {
			home, it.after, passed = max(home, homes[passed+at]), in.own[passed+at].after, passed+at+1
		} else {
			home += max(0, slices.IndexFunc(in.shapes.parts[home:], hasForm))
		}
		all[home] = append(all[home], it)
	}
	return in.shapes.join(all)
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

func areDistinct(list []string) bool { return len(distinct(list)) == len(list) }
