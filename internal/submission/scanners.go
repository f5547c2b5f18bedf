package submission

import (
	"slices"
	"strings"
)

// secondReader finds where a program opens standard input in a way that can happen more than once.
func secondReader(unit []*source) (_ *source, at int) {
	found := 0
	for _, src := range unit {
		for _, match := range javaPatterns().scanner.FindAllStringIndex(src.code, 2) {
			if found++; found > 1 || repeats(unit, src, match[0], 4) {
				return src, match[0]
			}
		}
	}
	return nil, 0
}

// repeats reports whether the code at a position lies in a loop, or in a method
// or constructor that is called from two places or from code that repeats.
func repeats(unit []*source, src *source, at, depth int) bool {
	patterns := javaPatterns()
	statement := src.code[strings.LastIndexAny(src.code[:at], ";{}")+1 : at]
	unclosed := strings.Count(statement, "(") - strings.Count(statement, ")")
	iteratedOver := unclosed > 0 && strings.Contains(statement, ":")
	if patterns.loop.MatchString(statement) && !iteratedOver || unclosed < 0 {
		return true // a loop's condition, or its body without braces
	}
	called, member := "", statement
	for _, block := range slices.Backward(src.java.blocks) {
		if block.open > at || block.close < at {
			continue
		}
		if block.class != "" {
			if m := patterns.method.FindStringSubmatch(member); m != nil && member != statement {
				called = m[1]
			} else if !strings.Contains(member, "static") { // a field of each instance
				called = block.class[strings.LastIndexAny(block.class, ".$")+1:]
			}
			break
		}
		if member = block.header; patterns.loop.MatchString(member) {
			return true
		}
	}
	return called != "" && called != "main" && depth > 0 && isCalledAgain(unit, called, depth-1)
}

func isCalledAgain(unit []*source, name string, depth int) bool {
	var caller *source
	calls, position := 0, 0
	for _, src := range unit {
		declarations := map[int]bool{} // by the position of their name
		for _, block := range src.java.blocks {
			if m := javaPatterns().method.FindStringSubmatchIndex(block.header); m != nil {
				declarations[block.open-len(block.header)+m[2]] = true
			}
		}
		identifiers(src.code, func(word string, at int) {
			if word == name && !declarations[at] && strings.HasPrefix(strings.TrimLeft(src.code[at+len(word):], " "), "(") {
				calls, caller, position = calls+1, src, at
			}
		})
	}
	return calls > 1 || calls == 1 && repeats(unit, caller, position, depth)
}
