package copies

import (
	"slices"
	"strconv"
)

// A name can be changed without changing the program, unless it is a library's: max is not min. Without a parser, a
// library's name is known as one that is called, though the submission never defines it.

// names are those of a submission's own that may be called.
type names struct {
	defined map[string]bool // functions, methods and classes
	plain   map[string]bool // variables and types, which stand somewhere with no dot before them and no bracket after
}

func ownNames(files [][]token) names {
	own := names{defined: map[string]bool{}, plain: map[string]bool{}}
	for _, tokens := range files {
		for i, t := range tokens {
			switch {
			case !t.isName:
			case isDefinition(tokens, i):
				own.defined[t.text] = true
			case t.language == "python" && textAt(tokens, i-1) != topLine: // one function's sum is another's sum()
			case useAt(tokens, i) == use{name: t.text}:
				own.plain[t.text] = true
			}
		}
	}
	return own
}

func isDefinition(tokens []token, at int) bool {
	before, after := textAt(tokens, at-1), textAt(tokens, at+1)
	switch {
	case isOneOf(before, "class", "def", "func", "function"):
		return true
	case after == "(":
		hasBody := isOneOf(textAt(tokens, tokens[at+1].closedAt+1), "{", "throws", "const", "override", "noexcept")
		return before == ")" && tokens[at].language == "go" || before != "." && hasBody
	case tokens[at].language == "javascript" && isOneOf(after, "=", ":"):
		value := at + 2 // a function, or an arrow after its parameters
		if textAt(tokens, value) == "(" {
			value = tokens[value].closedAt
		}
		return isOneOf(textAt(tokens, at+2), "function", "async") || textAt(tokens, value+1)+textAt(tokens, value+2) == "=>"
	}
	return false
}

// A use is a name in one role. In hp = this.hp, or print(end=end), each of the two can be renamed without the other.
type use struct {
	name                        string
	isMember, isCalled, isLabel bool
}

func useAt(tokens []token, at int) use {
	t, before, after := tokens[at], textAt(tokens, at-1), textAt(tokens, at+1)
	isArgument := t.language == "python" && after == "=" && textAt(tokens, at+2) != "="
	isKey := isOneOf(t.language, "go", "javascript") && after == ":" && textAt(tokens, at+2) != "="
	return use{t.text, before == ".", after == "(", (isArgument || isKey) && isOneOf(before, "(", "{", ",")}
}

// numbered replaces the submission's own names by numbers. They start again in each function,
// since its variables can be renamed apart from those of the others.
func (own names) numbered(tokens []token) []string {
	words, numbers, inFunction := make([]string, len(tokens)), map[use]string{}, false
	endOfParameters := 0
	for i, t := range tokens {
		if starts := t.isName && isDefinition(tokens, i); starts || inFunction && t.text == topLine {
			numbers, inFunction = map[use]string{}, starts
		}
		if t.text == "(" && textAt(tokens, i-2) == "def" {
			endOfParameters = t.closedAt
		}
		u := useAt(tokens, i)
		u.isLabel = u.isLabel && i > endOfParameters
		isVariable := !u.isMember && (own.plain[u.name] || numbers[use{name: u.name}] != "")
		if !t.isName || u.isCalled && !own.defined[u.name] && !isVariable {
			words[i] = t.text
			continue
		}
		if numbers[u] == "" {
			numbers[u] = "#" + strconv.Itoa(len(numbers))
		}
		words[i] = numbers[u]
	}
	return words
}

func textAt(tokens []token, at int) string {
	if at < 0 || at >= len(tokens) {
		return ""
	}
	return tokens[at].text
}

func isOneOf(word string, words ...string) bool { return slices.Contains(words, word) }
