// Package plant lists the small bugs that could be put into a program, one at a time.
//
// It reads the code without a compiler, so some of the bugs will not compile and some will change nothing. Whoever
// runs them finds that out. It knows the family of C by its look, and Python by its name. Comments are never touched.
package plant

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/text/lazy"
	"example.com/umpire/internal/text/printable"
)

// A Bug replaces a stretch of one file.
type Bug struct {
	File     *source.File
	IsCheck  bool   // it forgets a condition, or a part of one
	Literal  string // the text that it misspells, if any
	from, to int
	text     string
	isSpare  bool   // another bug is much like it
	how      string // what it does to the old code, where the new is too long to show
}

// Line is where it starts.
func (b Bug) Line() int { return b.File.LineAt(b.from) }

// Changed is the file's new text, by its name.
func (b Bug) Changed() map[string]string {
	return map[string]string{b.File.Name: b.File.Text[:b.from] + b.text + b.File.Text[b.to:]}
}

// String says what was changed, and is safe to print.
func (b Bug) String() string {
	show := func(code string) string {
		return "`" + printable.Line(printable.Cut(strings.Join(strings.Fields(code), " "), 40)) + "`"
	}
	if old := b.File.Text[b.from:b.to]; b.how != "" {
		return show(old) + " " + b.how
	} else if !slices.Contains([]string{"", ";", "pass"}, b.text) {
		return fmt.Sprintf("%s in place of %s", show(b.text), show(old))
	}
	return "without " + show(b.File.Text[b.from:b.to])
}

// Bugs returns all the bugs for some files, in the order of the code.
func Bugs(files []*source.File) (bugs []Bug) {
	for _, f := range files {
		p := &planter{File: f, code: workingCode(f)}
		p.changeConditions()
		for i := range p.bugs {
			p.bugs[i].IsCheck = true
		}
		p.swapChecks()
		p.changeTokens()
		p.shortenSortKeys()
		p.changeLiterals()
		p.dropStatements()
		p.useSources()
		p.countOnce()
		p.roundToEven()
		slices.SortStableFunc(p.bugs, func(a, b Bug) int { return cmp.Compare(a.from, b.from) })
		bugs = append(bugs, p.bugs...)
	}
	return bugs
}

// Some returns at most n of the bugs, spread evenly. Those that are much like another go first.
func Some(bugs []Bug, n int) []Bug {
	for _, goes := range []func(Bug) bool{func(b Bug) bool { return b.isSpare }, func(Bug) bool { return true }} {
		all, surplus, seen := len(source.Filter(bugs, goes)), len(bugs)-n, 0
		bugs = source.Filter(bugs, func(b Bug) bool {
			if surplus <= 0 || !goes(b) {
				return true
			}
			seen++
			return seen*surplus/all == (seen-1)*surplus/all
		})
	}
	return bugs
}

type planter struct {
	*source.File
	code string
	bugs []Bug
}

// add plants each of the texts. All but the first are spare.
func (p *planter) add(from, to int, texts ...string) {
	for i, text := range texts {
		if text != p.Text[from:to] {
			p.bugs = append(p.bugs, Bug{File: p.File, from: from, to: to, text: text, isSpare: i > 0})
		}
	}
}

func (p *planter) isPython() bool { return p.Language == "python" }

var (
	notCode = lazy.Pattern(`(?m)^[ \t]*(?:import|from|package|using|#[ \t]*include)\b.*|^if __name__.*` +
		`|.*\brequire\(.*|(?s:^import \(.*?\))|\btemplate\s*<[^>]*>`)
	typeArguments = lazy.Pattern(`\b([A-Z][a-z]\w*|\w*(?:vector|map|set|pair|queue|deque|stack|list|array|tuple|` +
		`_ptr|_cast|greater|limits))\s?<[\w\s,.:?*<>\[\]]*>`)
)

// workingCode is the code without imports, type arguments and the starting values of records, and with quotes in place
// of each literal.
func workingCode(f *source.File) string {
	code := []byte(f.Code)
	for _, literal := range f.Literals {
		_, end := bounds(f, literal)
		copy(code[literal.At:end], strings.Repeat(`"`, end-literal.At))
	}
	blank := func(from, to int) { copy(code[from:to], strings.Repeat(" ", to-from)) }
	for _, at := range notCode().FindAllIndex(code, -1) {
		blank(at[0], at[1])
	}
	for _, at := range typeArguments().FindAllSubmatchIndex(code, -1) {
		blank(at[3], at[1])
	}
	for _, at := range bigStart().FindAllSubmatchIndex(code, -1) {
		if isRecordSoFar(string(code), string(code[at[2]:at[3]])) {
			blank(at[4], at[5])
		}
	}
	return string(code)
}

var bigStart = lazy.Pattern(`(\w+) *:?= *(-?\d[\d_.]+)`)

// isRecordSoFar reports whether a variable holds the least or the greatest value that has been met. The number that it
// starts at, such as 100 or 9999, is no rule of the task: it only lies past all that the task allows.
func isRecordSoFar(code, name string) bool {
	record := regexp.MustCompile(`\b` + name + ` *= *[\w.]*(?:min|max)\( *(?:` + name + ` *, *[\w.]+|[\w.]+ *, *` + name +
		`) *\)|([\w.]+) *[<>]=? *` + name + `\b[\s):{]*` + name + ` *= *([\w.]+)`)
	return slices.ContainsFunc(record.FindAllStringSubmatch(code, -1), func(m []string) bool { return m[1] == m[2] })
}

// bounds returns where a literal's text starts, and where its closing quotes end.
func bounds(f *source.File, literal source.Literal) (text, end int) {
	quotes := 1
	if rest := f.Text[literal.At:]; strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, `'''`) {
		quotes = 3
	}
	return literal.At + quotes, min(len(f.Text), literal.At+2*quotes+len(literal.Text))
}

var (
	token = lazy.Pattern(`[\pL_$][\pL\pN_$]*|\d[\w]*(?:\.\d\w*)?|[=!]==|<<=?|>>>?=?|->|=>|<-[^\d ]|:=|\*\*|\+\+|--` +
		`|&&|\|\||//=?|[-+*/%<>=!]=?`)
	number = lazy.Pattern(`^([\d_]+)(?:\.(\d+))?([LlFfDd]?)$`)
)

// The first of each is the slip that is the hardest to catch.
var (
	operators = map[string][]string{
		"+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"*"}, "//": {"/", "*"}, "%": {"/"},
		"+=": {"=", "-="}, "-=": {"+="}, "*=": {"+="}, "/=": {"*="},
		"<": {"<=", ">"}, "<=": {"<", "=="}, ">": {">=", "<"}, ">=": {">", "=="},
		"==": {"!="}, "!=": {"=="}, "===": {"!=="}, "!==": {"==="},
	}
	words = map[string][]string{
		"&&": {"||"}, "||": {"&&"}, "and": {"or"}, "or": {"and"}, "!": {""}, "not": {""}, "++": {"--"}, "--": {"++"},
		"true": {"false"}, "false": {"true"}, "True": {"False"}, "False": {"True"}, "while": {"if"},
		"TreeMap": {"LinkedHashMap"}, "LinkedHashMap": {"TreeMap"}, "TreeSet": {"LinkedHashSet"},
	}
	calls = map[string][]string{
		"min": {"max"}, "max": {"min"}, "ceil": {"floor"}, "floor": {"ceil"}, "any": {"all"}, "all": {"any"},
		"sorted":   {"(lambda items, **_: list(items))"},
		"addFirst": {"addLast"}, "addLast": {"addFirst"}, "popleft": {"pop"}, "shift": {"pop"},
	}
)

func (p *planter) changeTokens() {
	for _, at := range token().FindAllStringIndex(p.code, -1) {
		old, before, after := p.code[at[0]:at[1]], p.code[:at[0]], p.code[at[1]:]
		left, right := strings.TrimRight(before, " \t\r\n"), strings.TrimLeft(after, " \t\r\n")
		switch m := number().FindStringSubmatch(old); {
		case m != nil:
			p.add(at[0], at[1], neighbours(m[1], m[2], m[3])...)
		case operators[old] == nil && strings.HasPrefix(after, "("):
			p.add(at[0], at[1], slices.Concat(calls[old], words[old])...)
		case operators[old] == nil:
			p.add(at[0], at[1], words[old]...)
		case !endsInOperand().MatchString(left[max(0, len(left)-8):]):
			if old == "-" {
				p.add(at[0], at[1], "")
			}
		case old == "+" && (strings.HasSuffix(left, `"`) || strings.HasPrefix(right, `"`)): // it joins texts
		case old == "*" && (len(left) < len(before)) != (len(right) < len(after)): // a pointer
		default:
			p.add(at[0], at[1], operators[old]...)
		}
	}
}

var endsInOperand = lazy.Pattern(`[\w)\]"]$`)

// neighbours are a number with its last digit one higher, and one lower.
func neighbours(whole, decimals, suffix string) (texts []string) {
	n, err := strconv.ParseInt(strings.ReplaceAll(whole, "_", "")+decimals, 10, 64)
	for _, other := range []int64{n + 1, n - 1} {
		if text := fmt.Sprintf("%0*d", len(decimals)+1, other); err == nil && other >= 0 && decimals == "" {
			texts = append(texts, text+suffix)
		} else if point := len(text) - len(decimals); err == nil && other >= 0 {
			texts = append(texts, text[:point]+"."+text[point:]+suffix)
		}
	}
	return texts
}

// changeLiterals drops a text's last character, and changes the case of a letter. That finds the messages that no
// case prints.
func (p *planter) changeLiterals() {
	for _, literal := range p.Literals {
		from, end := bounds(p.File, literal)
		text := []rune(literal.Text)
		if len(text) == 0 || from > literal.At+1 || p.code[literal.At] != '"' {
			continue
		}
		var changed []string
		// Not in the braces of a Python f-string, nor after a backslash or a percent sign.
		for i, depth := len(text)-1, 0; i >= 0 && changed == nil; i-- {
			depth += strings.Count(string(text[i]), "}") - strings.Count(string(text[i]), "{")
			if depth == 0 && unicode.IsLetter(text[i]) && !endsInEscape().MatchString(string(text[:i])) {
				changed = []string{string(text[:i]) + string(inOtherCase(text[i])) + string(text[i+1:])}
			}
		}
		if last := len(text) - 1; text[last] != '}' && !endsInEscape().MatchString(string(text[:last])) {
			changed = append(changed, string(text[:last]))
		}
		quote := p.Text[literal.At:from]
		for i := range changed {
			changed[i] = quote + changed[i] + quote
		}
		first := len(p.bugs)
		p.add(literal.At, end, changed...)
		for i := range p.bugs[first:] {
			p.bugs[first+i].Literal = literal.Text
		}
	}
}

func inOtherCase(letter rune) rune {
	if unicode.IsUpper(letter) {
		return unicode.ToLower(letter)
	}
	return unicode.ToUpper(letter)
}

var endsInEscape = lazy.Pattern(`(?:\\|%[-+#\d.l]*)$`)

// Constants returns the numbers in the code, and the literals that are just a number, such as a PIN.
func Constants(files []*source.File) (constants []float64) {
	for _, f := range files {
		texts := token().FindAllString(workingCode(f), -1)
		for _, literal := range f.Literals {
			texts = append(texts, literal.Text)
		}
		for _, text := range texts {
			if m := number().FindStringSubmatch(text); m != nil {
				n, _ := strconv.ParseFloat(strings.ReplaceAll(m[1], "_", "")+"."+m[2], 64) // too large is no boundary
				constants = append(constants, min(n, 1e9))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(constants)))
}
