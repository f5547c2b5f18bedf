package shapes

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/text/printable"
)

// The kinds of field. The first three are quantities.
const (
	numberKind = "number"
	timeKind   = "time"
	dateKind   = "date"
	wordKind   = "word" // one of a set, which may be whole phrases
	nameKind   = "name"
	listKind   = "list"
)

// A field is what may fill a slot.
type field struct {
	Kind string `toml:"kind"`

	// A quantity is held as a whole number of its smallest unit, such as cents or minutes.
	From      string   `toml:"from"`
	To        string   `toml:"to"`
	Decimals  []int    `toml:"decimals"`    // the fewest and the most
	AllOrNone bool     `toml:"all_or_none"` // of its decimals, as in 30 and 12.50
	Digits    int      `toml:"digits"`      // to which a whole number is filled with zeros
	Layout    string   `toml:"layout"`      // of a date
	Step      int64    `toml:"step"`        // in units
	NoZero    bool     `toml:"no_zero"`
	Keep      []string `toml:"keep"` // such as ">= time1", which means that field's latest value
	Day       string   `toml:"day"`  // a field; when its value changes, this one has no latest value

	Values   []string `toml:"values"`
	InOrder  bool     `toml:"in_order"` // the words never go back among the values
	Unknown  bool     `toml:"unknown"`  // a name may be used that does not exist
	Repeated bool     `toml:"repeated"` // or be made again
	Twice    bool     `toml:"twice"`    // or come twice in one command
	AnyCase  bool     `toml:"any_case"` // it is the same name in capitals and in small letters

	Of      string `toml:"of"`
	Between string `toml:"between"`
	Length  []int  `toml:"length"`
	Count   string `toml:"count"`
	// Distinct keeps a name from coming twice in the list, even if it may in a command.
	Distinct bool `toml:"distinct"`

	from, to int64
	rules    []rule
	times    []*field // those whose Day it is
	element  slot
}

// A rule compares a quantity with the latest value of a field.
type rule struct {
	sign  string
	other *field
}

func (f *field) isQuantity() bool {
	return f.Kind == numberKind || f.Kind == timeKind || f.Kind == dateKind
}

func (f *field) link(s *Shapes) (err error) {
	switch {
	case f.isQuantity():
		return f.linkQuantity(s)
	case f.Kind == wordKind, f.Kind == nameKind:
		if len(f.Values) == 0 || slices.Contains(f.Values, "") {
			return errors.New(`it needs values, none of them empty, such as values = ["a", "b"]`)
		}
		return nil
	case f.Kind != listKind:
		return fmt.Errorf("its kind must be number, time, date, word, name or list, not %s", printable.Quote(f.Kind))
	}
	if f.element, err = s.readSlot(f.Of); err != nil {
		return err
	} else if f.element.Kind == listKind {
		return errors.New("a list cannot hold lists")
	} else if f.Count != "" {
		return s.checkCount(f.Count)
	}
	return checkLengths("length", f.Length)
}

func (f *field) linkQuantity(s *Shapes) error {
	if d := f.Decimals; d != nil && (len(d) != 2 || d[0] < 0 || d[0] > d[1] || d[1] > mostDecimals) {
		return fmt.Errorf("decimals must be the fewest and the most, up to %d, such as [2, 2]", mostDecimals)
	}
	if f.Digits < 0 || f.Digits > mostDigits || f.Digits > 0 && f.Decimals != nil {
		return fmt.Errorf("digits is for a whole number, and can be at most %d", mostDigits)
	}
	var hasFrom, hasTo bool
	f.from, hasFrom = f.parse(f.From)
	f.to, hasTo = f.parse(f.To)
	if !hasFrom || !hasTo || f.from > f.to || f.Step < 0 {
		return fmt.Errorf("it needs from and to, each a %s in quotes as the input has it, and the lower one first", f.Kind)
	}
	if day := s.fields[f.Day]; day != nil && (day.isQuantity() || day.InOrder) {
		day.times = append(day.times, f)
	} else if f.Day != "" {
		return fmt.Errorf("day must name a number, a date, or a word with in_order, and %s is none", printable.Quote(f.Day))
	}
	for _, text := range f.Keep {
		sign, name, _ := strings.Cut(text, " ")
		other := s.fields[name]
		if !slices.Contains([]string{"<", "<=", ">", ">=", "!="}, sign) || other == nil || !f.isLike(other) {
			return fmt.Errorf(`%s must be <, <=, >, >= or !=, a space, and a field of the same kind and decimals`,
				printable.Quote(text))
		}
		f.rules = append(f.rules, rule{sign, other})
	}
	return nil
}

func (f *field) isLike(other *field) bool { return f.Kind == other.Kind && f.unit() == other.unit() }

const (
	mostDecimals = 6
	mostDigits   = 12
	largest      = 1e15 // units, which a float64 holds exactly
)

// unit is how many units make 1.
func (f *field) unit() float64 {
	if len(f.Decimals) < 2 {
		return 1
	}
	return math.Pow10(f.Decimals[1])
}

// parse returns a quantity in units.
func (f *field) parse(text string) (units int64, ok bool) {
	switch f.Kind {
	case dateKind:
		return f.parseDate(text)
	case timeKind:
		return f.parseTime(text)
	}
	n, err := strconv.ParseFloat(text, 64)
	n = math.Round(n * f.unit())
	return int64(n), err == nil && math.Abs(n) <= largest
}

// write is the reverse of parse.
func (f *field) write(units int64) string {
	switch f.Kind {
	case dateKind:
		return f.dateOf(units).Format(inGo.Replace(f.Layout))
	case timeKind:
		return f.writeTime(units)
	}
	if f.Decimals == nil {
		return fmt.Sprintf("%0*d", f.Digits, units)
	}
	text := strconv.FormatFloat(float64(units)/f.unit(), 'f', f.Decimals[1], 64)
	if f.AllOrNone && units%int64(f.unit()) != 0 {
		return text
	}
	for range f.Decimals[1] - f.Decimals[0] {
		text = strings.TrimSuffix(text, "0")
	}
	return strings.TrimSuffix(text, ".")
}

// pattern has no groups.
func (f *field) pattern() string {
	switch f.Kind {
	case numberKind:
		switch {
		case f.Digits > 0:
			return strings.Repeat(`\d`, f.Digits)
		case f.Decimals == nil:
			return `-?\d+`
		case f.Decimals[0] > 0:
			return `-?\d+\.\d+`
		case f.AllOrNone:
			return fmt.Sprintf(`-?\d+(?:\.\d{%d})?`, f.Decimals[1])
		}
		return `-?\d+(?:\.\d+)?`
	case timeKind:
		return `\d+` + regexp.MustCompile(`\d`).ReplaceAllLiteralString(regexp.QuoteMeta(tailOf(f.From)), `\d`)
	case dateKind:
		return asPattern.Replace(regexp.QuoteMeta(f.Layout))
	case listKind:
		one := "(?:" + f.element.pattern() + ")"
		return one + "(?:" + literalPattern(f.Between) + one + ")*"
	case wordKind:
		var words []string
		for _, value := range f.Values {
			words = append(words, literalPattern(value))
		}
		return strings.Join(words, "|")
	}
	// A known name first, since where it ends is certain.
	known := field{Kind: wordKind, Values: f.Values}
	others := ""
	for _, r := range strings.Join(f.Values, "") {
		if escaped := fmt.Sprintf(`\x{%x}`, r); !isWordRune(r) && !strings.Contains(others, escaped) {
			others += escaped
		}
	}
	return known.pattern() + `|[\pL\pN_` + others + `]+?`
}

// elements splits the value of a list.
func (f *field) elements(value string) []string {
	elements := strings.Split(value, f.Between)
	return slices.DeleteFunc(elements, func(e string) bool { return e == "" })
}
