package shapes

import (
	"slices"
	"strings"
)

// Once its values are sorted into fields, a section becomes a part: its forms, and what holds between its commands.

func (l *learner) partOf(s *section) *part {
	isEmpty := func(lines []*line) bool { return len(lines) == 0 }
	p := &part{MayBeEmpty: s.count == nil && slices.ContainsFunc(s.lines, isEmpty)}
	forms := distinct(each(s.all(), l.formOf))
	// "feed everyone" must come before the "feed {name}" that would take it.
	mayComeLater := func(text string) bool { return !strings.Contains(text, " ") || strings.Contains(text, "{") }
	forms = distinct(append(slices.DeleteFunc(slices.Clone(forms), mayComeLater), forms...))
	if p.setForms(forms, s.isSingle); s.isSingle {
		return p
	} else if s.count != nil {
		p.Count = l.headerColumn(s.count).name
	} else if s.setsUp && !l.isGrid(s) {
		p.Most = s.most(slices.Max(each(s.lines, func(lines []*line) int { return len(lines) })))
	}
	if l.isGrid(s) {
		learnGrid(p, s)
	} else {
		l.learnOrder(p, s)
	}
	return p
}

func (l *learner) formOf(ln *line) (text string) {
	for i, a := range ln.atoms {
		if c := l.columnAt(ln, i); c == nil || c.isFixed() {
			text += strings.ReplaceAll(a.text, "{", "{{")
		} else {
			text += "{" + c.placeholder() + "}"
		}
	}
	return text
}

// isGrid reports whether each example has rows that are equally long, and nothing else.
func (l *learner) isGrid(s *section) bool {
	width := func(ln *line) int { return len(ln.atoms[0].elements) }
	return !s.isSingle && every(s.all(), (*line).isRow) &&
		every(s.lines, func(rows []*line) bool { return len(distinct(each(rows, width))) == 1 })
}

// placesOnAMap reports whether a line such as "robot 2 3" comes between a map and the commands. Its task is sure to say
// which cells may be taken, and shapes cannot.
func (l *learner) placesOnAMap(sections []*section) bool {
	isMap := func(s *section) bool {
		return len(s.all()) > 0 && l.isGrid(s) && s.all()[0].atoms[0].elements[0].kind == wordKind
	}
	hasAPlace := func(ln *line) bool { return strings.Contains(ln.kinds(), numberKind+" "+numberKind) }
	at, last := slices.IndexFunc(sections, isMap), slices.IndexFunc(sections, func(s *section) bool { return s.isLast })
	return at >= 0 && at < last && slices.ContainsFunc(sections[at+1:last], func(s *section) bool {
		return slices.ContainsFunc(s.all(), hasAPlace)
	})
}

func learnGrid(p *part, s *section) {
	grids := each(s.lines, func(rows []*line) [][]string {
		return each(rows, func(row *line) []string { return texts(row.atoms[0].elements) })
	})
	heights := each(grids, func(cells [][]string) int { return len(cells) })
	if p.Rows = []int{slices.Min(heights), slices.Max(heights)}; p.Count != "" {
		p.Rows = []int{1, longest} // the count has the range
	}
	p.Border = grids[0][0][0]
	for _, cells := range grids {
		for y, row := range cells {
			for x, cell := range row {
				if isOnEdge(cells, x, y) && cell != p.Border || len(cells) < 3 {
					p.Border = ""
				}
			}
		}
	}
	if s.all()[0].atoms[0].elements[0].kind == wordKind {
		learnRareCells(p, grids)
	}
}

func learnRareCells(p *part, grids [][][]string) {
	var rare []string
	for _, cell := range distinct(slices.Concat(slices.Concat(grids...)...)) {
		times := each(grids, func(cells [][]string) int { return timesIn(cells, cell) })
		switch {
		case len(cell) > 1, slices.Max(times) > 1:
		case slices.Min(times) == 1:
			p.Once += cell
		default:
			rare = append(rare, cell)
		}
	}
	isRare := func(cell string) bool { return slices.Contains(rare, cell) }
	if every(grids, func(cells [][]string) bool { return count(slices.Concat(cells...), isRare) == 1 }) {
		p.OnceAmong = strings.Join(rare, "")
	}
}

func texts(atoms []atom) []string { return each(atoms, func(a atom) string { return a.text }) }

// learnSettings is for lines of several kinds that come before the commands, such as one hero and some spells.
func learnSettings(p *part, s *section) {
	verbs := verbsOf(s.all())
	if !p.isOpen() || p.Count != "" || len(verbs) < 2 || !every(verbs, isPlainVerb) {
		return
	}
	p.Times = map[string][]int{}
	for _, verb := range verbs {
		hasVerb := func(ln *line) bool { return ln.verb == verb }
		times := each(s.lines, func(lines []*line) int { return count(lines, hasVerb) })
		p.Times[verb] = []int{min(1, slices.Min(times)), slices.Max(times) * 3 / 2}
	}
}

// isPlainVerb reports whether the keys of a part can name a verb, as they cannot a sign.
func isPlainVerb(verb string) bool { return verb != "" && firstWord().FindString(verb) == verb }

// undoingWords start the verbs that are likely to need an earlier command.
const undoingWords = "return release checkin checkout check_in check_out cancel drop leave un"

func startsWithAny(verb, words string) bool {
	starts := func(word string) bool { return strings.HasPrefix(strings.ToLower(verb), word) }
	return slices.ContainsFunc(strings.Fields(words), starts)
}

// learnOrder finds the verbs that come first, and those that take back another.
func (l *learner) learnOrder(p *part, s *section) {
	verbs := verbsOf(s.all())
	if !every(verbs, isPlainVerb) {
		return
	}
	keeps := func(trial *part) bool {
		return every(s.lines, func(lines []*line) bool {
			h := l.shapes.newHistory()
			return every(lines, func(ln *line) bool {
				h.named = each(l.namesIn(ln), func(u use) named { return named{name: u.text} })
				return h.finish(trial, ln.verb)
			})
		})
	}
	var makers []string
	for _, ln := range s.all() {
		if names := l.namesIn(ln); names != nil && every(names, func(u use) bool { return u.role == newRole }) {
			makers = append(makers, ln.verb)
		}
	}
	// Any short example is likely to make its few names first.
	areEvents := slices.ContainsFunc(l.columns, func(c *column) bool { return c.section == s && c.isClock })
	first := distinct(makers)
	if len(makers) > 5 && len(first) < len(verbs) && !areEvents && keeps(&part{First: first}) {
		p.First = first
	}
	p.Undoes = map[string]string{}
	for _, verb := range verbs {
		at := slices.IndexFunc(verbs, func(earlier string) bool {
			return earlier != verb && !slices.Contains(makers, earlier) &&
				keeps(&part{Undoes: map[string]string{verb: earlier}})
		})
		hasNames := slices.ContainsFunc(s.all(), func(ln *line) bool { return ln.verb == verb && l.namesIn(ln) != nil })
		if at >= 0 && hasNames && startsWithAny(verb, undoingWords) {
			p.Undoes[verb] = verbs[at]
		}
	}
}
