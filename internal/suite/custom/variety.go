package custom

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/text/lazy"
)

var piece = lazy.Pattern(`-?\d+(?:\.\d+)?|\pL[\pL\pN_]*`)

// A message is a line of output, taken apart.
type message struct {
	form           string // with its names and numbers left out
	names, numbers []string
}

// namesIn takes a word for a name if the input has it and the solution does not. Its keys are in lower case.
func (l *lab) namesIn(input string) map[string]bool {
	isName := map[string]bool{}
	for _, word := range piece().FindAllString(input, -1) {
		isName[strings.ToLower(word)] = !l.isSpelledOut[strings.ToLower(word)]
	}
	return isName
}

func readMessage(line string, isName map[string]bool) (m message) {
	m.form = piece().ReplaceAllStringFunc(line, func(text string) string {
		if _, err := strconv.ParseFloat(text, 64); err == nil {
			m.numbers = append(m.numbers, text)
			return "#"
		} else if isName[strings.ToLower(text)] {
			m.names = append(m.names, text)
			return "@"
		}
		return text
	})
	// A long list is like a shorter one.
	m.form = m.form[:min(len(m.form), 40)]
	return m
}

// traitsOf lists what happens in a sample, in terms that are the same for samples in which the same happens.
func (l *lab) traitsOf(s *sample) []string {
	isName := l.namesIn(s.input)
	var traits []string
	add := func(parts ...string) { traits = append(traits, strings.Join(parts, "\n")) }
	var previous message
	var forms []string
	times := map[string]int{}
	past := map[string][2]string{} // the latest two messages about each name
	for line := range strings.Lines(s.answer) {
		m := readMessage(line, isName)
		times[m.form]++
		add(m.form, strconv.Itoa(min(times[m.form], 4)))
		add(previous.form, m.form)
		for _, earlier := range forms[max(0, len(forms)-4):] {
			add("soon after", earlier, strconv.Itoa(min(times[earlier], 2)), m.form)
		}
		forms = append(forms, m.form)
		for i, name := range m.names[:min(len(m.names), 3)] {
			now := fmt.Sprint(i, m.form)
			add("name", past[name][1], now)
			add("name", past[name][0], past[name][1], now)
			past[name] = [2]string{past[name][1], now}
		}
		for i, text := range m.numbers[:min(len(m.numbers), 6)] {
			place := fmt.Sprint(i, m.form)
			add(place, l.classOf(text))
			add(place, "ends in", text[len(text)-1:]) // rounding shows only in some
			add(place, "equal to", fmt.Sprint(slices.Index(m.numbers, text)))
			if at := slices.Index(previous.numbers, text); at >= 0 {
				add(place, "tied with", fmt.Sprint(at, previous.form))
			}
		}
		previous = m
	}
	add("last", previous.form)
	return traits
}

// classOf tells apart the numbers that a program may treat or print differently.
func (l *lab) classOf(text string) string {
	n, _ := strconv.ParseFloat(text, 64) // it was read as one
	if n == 0 || n == 1 || slices.Contains(l.constants, n) {
		return text
	}
	whole, decimals, _ := strings.Cut(text, ".")
	return fmt.Sprint(n < 0, len(whole), whole == "0" || whole == "-0", strings.HasPrefix(decimals, "0"),
		strings.HasSuffix(decimals, "0"))
}

// mostVaried returns n of the samples. Each adds the most traits to those before it.
// A trait counts for less each time that it comes.
func mostVaried(samples []*sample, n int) (chosen []*sample) {
	times := map[string]int{}
	samples = slices.Clone(samples)
	for len(chosen) < n && len(samples) > 0 {
		best, most := 0, 0
		for i, s := range samples {
			worth := 0
			for _, trait := range s.traits {
				worth += 1 << 20 >> (2 * min(times[trait], 10))
			}
			if worth > most {
				best, most = i, worth
			}
		}
		s := samples[best]
		for _, trait := range s.traits {
			times[trait]++
		}
		chosen, samples = append(chosen, s), slices.DeleteFunc(samples, func(o *sample) bool { return o.input == s.input })
	}
	return chosen
}
