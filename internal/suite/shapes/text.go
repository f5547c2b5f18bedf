package shapes

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const preface = `# What a fair input looks like. Correct or extend it, and give it to "run suite custom" with --shapes.
#
# An input is these parts in turn: a single line, or any number of commands of the listed forms.
# {x} is a field from the table at the end. {new x} makes a name, and after {last x} that name is gone.
# {x!} must be a name that exists, even if x allows unknown ones.
format = %d
`

const fieldsPreface = `
# A number, time or date lies in its range. keep = [">= x"] compares it with the latest x, which may be its own.
# A word is one of its values. A name must exist, be made only once, and come once in a command,
# unless it has unknown, repeated or twice = true. Allow only what your task describes.
[fields]
`

// Text is the content of a shapes.toml.
func (s *Shapes) Text() string {
	text := fmt.Sprintf(preface, format)
	if s.skip != nil {
		text += "skip = " + list(s.skip) + " # lines that start so, or are empty if that is \"\", mean nothing\n"
	}
	for _, p := range s.parts {
		text += "\n[[part]]\n" + strings.Join(p.keys(), "\n") + "\n"
	}
	text += fieldsPreface
	for _, name := range slices.Sorted(maps.Keys(s.fields)) {
		text += fmt.Sprintf("%s = { %s }\n", key(name), strings.Join(s.fields[name].keys(), ", "))
	}
	return text
}

// A table is keys with their values, as TOML. Those that have nothing to say are left out.
type table []string

func (t *table) add(key, value string) {
	if !slices.Contains([]string{`""`, "[]", "{  }", "false", "0"}, value) {
		*t = append(*t, key+" = "+value)
	}
}

func (p *part) keys() (t table) {
	switch {
	case p.Line != nil:
		t = table{"line = " + quote(*p.Line)}
	case p.isSingle():
		t.add("one_of", longList(p.OneOf))
	default:
		t.add("commands", longList(p.Commands))
	}
	var undoes, times table
	for _, verb := range slices.Sorted(maps.Keys(p.Times)) {
		times.add(key(verb), numbers(p.Times[verb]))
	}
	for _, verb := range slices.Sorted(maps.Keys(p.Undoes)) {
		undoes.add(key(verb), quote(p.Undoes[verb]))
	}
	t.add("separator", quote(p.Separator))
	t.add("within_line", list(p.WithinLine))
	t.add("most_in_line", fmt.Sprint(p.MostInLine))
	t.add("count", quote(p.Count))
	t.add("most", fmt.Sprint(p.Most))
	t.add("may_be_empty", fmt.Sprint(p.MayBeEmpty))
	t.add("first", list(p.First))
	t.add("undoes", "{ "+strings.Join(undoes, ", ")+" }")
	t.add("times", "{ "+strings.Join(times, ", ")+" }")
	t.add("rows", numbers(p.Rows))
	t.add("once", quote(p.Once))
	t.add("once_among", quote(p.OnceAmong))
	t.add("border", quote(p.Border))
	return t
}

func (f *field) keys() (t table) {
	t.add("kind", quote(f.Kind))
	t.add("layout", quote(f.Layout))
	t.add("from", quote(f.From))
	t.add("to", quote(f.To))
	t.add("decimals", numbers(f.Decimals))
	t.add("all_or_none", fmt.Sprint(f.AllOrNone))
	t.add("digits", fmt.Sprint(f.Digits))
	t.add("step", fmt.Sprint(f.Step))
	t.add("no_zero", fmt.Sprint(f.NoZero))
	t.add("keep", list(f.Keep))
	t.add("day", quote(f.Day))
	t.add("in_order", fmt.Sprint(f.InOrder))
	if f.Kind == nameKind {
		t = append(t, fmt.Sprintf("unknown = %t, repeated = %t, twice = %t", f.Unknown, f.Repeated, f.Twice))
	}
	t.add("any_case", fmt.Sprint(f.AnyCase))
	t.add("values", list(f.Values))
	t.add("of", quote(f.Of))
	t.add("between", quote(f.Between))
	t.add("length", numbers(f.Length))
	t.add("count", quote(f.Count))
	t.add("distinct", fmt.Sprint(f.Distinct))
	return t
}

func key(name string) string {
	if name != "" && !strings.ContainsFunc(name, func(r rune) bool { return r > 'z' || !isWordRune(r) }) {
		return name
	}
	return quote(name)
}

// quote is not strconv.Quote, which has escapes that TOML lacks.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		switch {
		case r == '"', r == '\\':
			quoted.WriteString(`\` + string(r))
		case r == '\n':
			quoted.WriteString(`\n`)
		case r < ' ', r == 0x7f:
			fmt.Fprintf(&quoted, `\u%04x`, r)
		default:
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}

func quoteEach(texts []string) []string { return each(texts, quote) }

func list(texts []string) string { return "[" + strings.Join(quoteEach(texts), ", ") + "]" }

func longList(texts []string) string {
	return "[\n  " + strings.Join(quoteEach(texts), ",\n  ") + ",\n]"
}

func numbers(list []int) string { return strings.ReplaceAll(fmt.Sprint(list), " ", ", ") }
