package plant

import (
	"fmt"
	"strings"

	"example.com/umpire/internal/text/lazy"
)

var (
	conditionStart = lazy.Pattern(`\b(if|elif|while|return)\b\s*`)
	comparison     = lazy.Pattern(`^[\w.()\[\]>-]+ (?:[<>]=?|[=!]=) [\w.()\[\]>-]+$`)
	connective     = lazy.Pattern(`^(?:&&|\|\||and\b|or\b)`)
)

// changeConditions forgets a check, or one part of it.
func (p *planter) changeConditions() {
	yes, no := "true", "false"
	if p.isPython() {
		yes, no = "True", "False"
	} else if p.Language == "c" {
		yes, no = "1", "0"
	}
	for _, at := range conditionStart().FindAllStringSubmatchIndex(p.code, -1) {
		keyword := p.code[at[2]:at[3]]
		parts, isAnd := p.partsOfCondition(keyword, at[1])
		if parts == nil {
			continue
		}
		if strings.HasSuffix(keyword, "if") {
			p.add(parts[0][0], parts[len(parts)-1][1], no, yes)
		} else if keyword == "return" && len(parts) == 1 && comparison().MatchString(p.code[parts[0][0]:parts[0][1]]) {
			p.add(parts[0][0], parts[0][1], no)
		}
		for _, part := range parts {
			if len(parts) > 1 && isAnd {
				p.add(part[0], part[1], yes)
			} else if len(parts) > 1 {
				p.add(part[0], part[1], no)
			}
		}
	}
}

var checkStart = lazy.Pattern(`(?m)^([ \t]*)(?:\} )?(?:else )?(?:el)?if\b\s*`)

// A condition such as verb == "add". No two of them hold at once, so their order makes no difference.
var picksAWord = lazy.Pattern(`^(?:[\w.\[\]]+ ===? "+|[\w.\[\]]+\.equals\w*\("+\)|!?strcmp\([^()]*"\)(?: == 0)?)$`)

// swapChecks lets a check give way to the next one, as in a program that tests for two errors in the wrong order.
func (p *planter) swapChecks() {
	const mostLines = 3 // from one to the next
	form := "(%s) && !(%s)"
	if p.isPython() {
		form = "(%s) and not (%s)"
	}
	var previous []int // its indentation, and its condition
	for _, at := range checkStart().FindAllStringSubmatchIndex(p.code, -1) {
		parts, _ := p.partsOfCondition("if", at[1])
		if parts == nil {
			continue
		}
		indent, from, to := at[3]-at[2], parts[0][0], parts[len(parts)-1][1]
		isNext := previous != nil && previous[0] == indent && previous[2] < from &&
			strings.Count(p.code[previous[2]:from], "\n") <= mostLines
		picks := func(from, to int) bool { return picksAWord().MatchString(p.code[from:to]) }
		if isNext && (!picks(previous[1], previous[2]) || !picks(from, to)) {
			text := fmt.Sprintf(form, p.Text[previous[1]:previous[2]], p.Text[from:to])
			p.bugs = append(p.bugs, Bug{File: p.File, from: previous[1], to: previous[2], text: text,
				how: "after the next check, instead of before it"})
		}
		previous = []int{indent, from, to}
	}
}

// The last part of a sort key in Python, or of a comparator in Java.
var tieBreak = lazy.Pattern(`key=lambda \w+: \(.*?(, [^,()]+(?:\([^()]*\))?)\)\)` +
	`|(\.thenComparing\w*\((?:[^()]|\([^()]*\))*\))`)

// shortenSortKeys forgets how ties are broken.
func (p *planter) shortenSortKeys() {
	for _, at := range tieBreak().FindAllStringSubmatchIndex(p.code, -1) {
		p.add(max(at[2], at[4]), max(at[3], at[5]), "")
	}
}

// partsOfCondition returns where the operands of a condition's "and" or "or" start and end.
func (p *planter) partsOfCondition(keyword string, from int) (parts [][2]int, isAnd bool) {
	if !p.isPython() && p.Language != "go" && keyword != "return" {
		from = min(from+1, len(p.code)) // its bracket
	}
	ends := ";{"
	if p.isPython() {
		ends = ":\n"
	} else if p.Language == "go" || p.Language == "javascript" {
		ends += "\n"
	}
	add := func(to int) {
		if text := p.code[from:to]; strings.TrimSpace(text) != "" {
			const space = " \t\r\n"
			start, end := to-len(strings.TrimLeft(text, space)), from+len(strings.TrimRight(text, space))
			parts = append(parts, [2]int{start, end})
		}
	}
	for at, depth := from, 0; at < len(p.code); at++ {
		c, rest := p.code[at], p.code[at:]
		depth += strings.Count("([", string(c)) - strings.Count(")]", string(c))
		if depth < 0 || depth == 0 && (strings.IndexByte(ends, c) >= 0 || strings.HasPrefix(rest, " else ")) {
			add(at)
			return parts, isAnd
		}
		if word := connective().FindString(rest); depth == 0 && word != "" && (c < 'a' || c > 'z' || p.code[at-1] == ' ') {
			add(at)
			from, isAnd = at+len(word), word == "&&" || word == "and"
		}
	}
	return nil, false
}

// A statement that is alone on its line, and declares nothing: an assignment, a call or a jump.
var statement = lazy.Pattern(`(?m)^[ \t]+((?:(?:break|continue|return)\b;?|(?:del|delete) .*\S|(?:\+\+|--).*;` +
	`|\*?[\pL_][\pL\pN_]*(?:(?:\.|->|::)[\pL\pN_]+|\[.*\])*` +
	`(?:[ \t]*(?:[-+*/%]|//)?=[^=\n]|\(|\+\+|--| <<)(?:.*\S)?))[ \t\r]*$`)

// dropStatements forgets to do something.
func (p *planter) dropStatements() {
	for _, at := range statement().FindAllStringSubmatchIndex(p.code, -1) {
		text := p.code[at[2]:at[3]]
		isWhole := openBrackets(text) == 0 && !strings.ContainsAny(text[len(text)-1:], "{:,\\")
		switch {
		case !isWhole, strings.HasPrefix(text, "if("):
		case p.isPython():
			p.add(at[2], at[3], "pass")
		default:
			p.add(at[2], at[3], ";")
		}
	}
}

func openBrackets(code string) int {
	return strings.Count(code, "(") + strings.Count(code, "[") - strings.Count(code, ")") - strings.Count(code, "]")
}

var (
	// An assignment of a sum, of a cap, or of another variable.
	derivation = lazy.Pattern(`(?m)\b([a-z]\w*) *:?= *((?:[\w.]*(?:min|max)\(.*|[\w (]*[-+*/].*|\w+);?)[ \t\r]*$`)
	variable   = lazy.Pattern(`(?:^|[^.\w])([a-z]\w*)\b *([(.[]|=[^=]|[-+*/]=|)`)
)

// useSources takes, for a variable that was worked out from another, the other one: the price before the discount, or
// the amount that was asked for in place of what there was.
func (p *planter) useSources() {
	const reach = 600 // bytes of code, about a function
	for _, at := range derivation().FindAllStringSubmatchIndex(p.code, -1) {
		name, origin := p.code[at[2]:at[3]], ""
		for _, m := range variable().FindAllStringSubmatch(p.code[at[4]:at[5]], -1) {
			if origin == "" && m[2] == "" && m[1] != name && words[m[1]] == nil && m[1] != "null" {
				origin = m[1]
			}
		}
		later := p.code[at[1]:min(len(p.code), at[1]+reach)]
		for _, use := range variable().FindAllStringSubmatchIndex(later, -1) {
			if origin != "" && later[use[2]:use[3]] == name && use[4] == use[5] {
				p.add(at[1]+use[2], at[1]+use[3], origin)
			}
		}
	}
}
