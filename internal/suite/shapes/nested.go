package shapes

import (
	"slices"
	"strconv"
)

// A nesting is a guess at records that say how long they are, as an order does with its items.
type nesting struct {
	head    int // how many lines come before those that are counted; the last of them has the count
	fromEnd int // the count's place among that line's values
}

// findNested returns the sizes of the commands if the examples end in such records, perhaps before a closing line.
// Each line before the first record is a command of its own.
func findNested(examples [][]*line) [][]int {
	for _, n := range []nesting{{1, 1}, {2, 1}, {1, 2}} {
		if sizes := n.sizesIn(examples); sizes != nil {
			return sizes
		}
	}
	return nil
}

func (n nesting) sizesIn(examples [][]*line) (sizes [][]int) {
	var lengths []int
	areSeveral := false
	for _, lines := range examples {
		start, records := n.longestRow(lines)
		if records == nil {
			return nil
		}
		// Small numbers fit by chance, unless the records are counted too, or their heads stand out.
		areCounted := start > 0 && lines[start-1].text == strconv.Itoa(len(records))
		isLikeHead := func(ln *line) bool { return ln.skeleton() == lines[start].skeleton() }
		if !areCounted && count(lines[start:][:sum(records)], isLikeHead) > len(records) {
			return nil
		}
		// Two may as well be two sections, each with its count.
		areSeveral = areSeveral || len(records) > 2 || len(records) == 2 && areCounted
		singles := func(count int) []int { return slices.Repeat([]int{1}, count) }
		sizes = append(sizes, slices.Concat(singles(start), records, singles(len(lines)-start-sum(records))))
		lengths = append(lengths, records...)
	}
	if !areSeveral || len(distinct(lengths)) == 1 {
		return nil
	}
	return sizes
}

// longestRow returns the earliest line from which there is nothing but records, and their sizes.
func (n nesting) longestRow(lines []*line) (start int, sizes []int) {
	for start = range lines {
		if sizes = n.sizesOf(lines[start:]); sizes != nil {
			return start, sizes
		}
	}
	return 0, nil
}

// sizesOf returns nil unless the lines are records whose heads are all alike, and whose counted lines are too.
func (n nesting) sizesOf(lines []*line) (sizes []int) {
	first, counted := lines, []*line{}
	for len(lines) > 1 || len(lines) == 1 && !lines[0].looksLikeTheEnd() {
		if len(lines) < n.head || !areAlike(first[:n.head], lines[:n.head]) {
			return nil
		}
		values := lines[n.head-1].values()
		if len(values) < n.fromEnd {
			return nil
		}
		count, err := strconv.Atoi(values[len(values)-n.fromEnd].text)
		if err != nil || count < 0 || count > len(lines)-n.head {
			return nil
		}
		size := n.head + count
		sizes, counted, lines = append(sizes, size), append(counted, lines[n.head:size]...), lines[size:]
	}
	if len(distinct(each(counted, (*line).answerKind))) != 1 {
		return nil
	}
	return sizes
}
