package javatypes

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode/utf16"
)

// callGraph knows which of the student's methods call which, so that work done through a helper counts.
type callGraph struct {
	classes *Classes
	callers map[*member][]*member
}

func (cs *Classes) callGraph() *callGraph {
	type signature struct {
		owner            *class
		name, descriptor string
	}
	declared, ancestries := map[signature]*member{}, map[*class][]*class{}
	for _, c := range cs.all {
		ancestries[c] = cs.ancestry(c, true)
		for _, m := range c.methods {
			declared[signature{c, m.name, m.descriptor}] = m
		}
	}
	g := &callGraph{classes: cs, callers: map[*member][]*member{}}
	for from, caller := range declared {
		for _, call := range caller.code.calls {
			for _, owner := range ancestries[cs.resolve(from.owner, call.owner)] {
				if callee := declared[signature{owner, call.name, call.descriptor}]; callee != nil {
					g.callers[callee] = append(g.callers[callee], caller)
					break
				}
			}
		}
	}
	return g
}

// reaching returns the methods whose code passes the test, and those that call one, directly or not.
func (g *callGraph) reaching(test func(code) bool) map[*member]bool {
	reached := map[*member]bool{}
	var queue []*member
	for _, c := range g.classes.all {
		for _, m := range c.methods {
			if test(m.code) {
				reached[m], queue = true, append(queue, m)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, caller := range g.callers[queue[0]] {
			if !reached[caller] {
				reached[caller], queue = true, append(queue, caller)
			}
		}
	}
	return reached
}

// readingInput returns the methods that may wait for the keyboard.
func (g *callGraph) readingInput() map[*member]bool {
	return g.reaching(func(c code) bool {
		return slices.ContainsFunc(c.calls, func(call reference) bool {
			isReader := strings.HasPrefix(call.owner, "java/io/") || call.owner == "java/lang/IO"
			return call.owner == "java/util/Scanner" && strings.HasPrefix(call.name, "next") ||
				isReader && strings.HasPrefix(call.name, "read")
		})
	})
}

// A Frame is a method that was running when the program drew a random number.
type Frame struct {
	Class      string // its simple name; for a class without a name, that of the class around it
	Code       uint32 // tells its class from another of that name
	ReadsInput bool   // itself, or through what it calls
}

// Frames returns every method, by the number that Dice.java names it with.
func (cs *Classes) Frames() map[string]Frame {
	frames, reading := map[string]Frame{}, cs.callGraph().readingInput()
	for _, c := range cs.all {
		name, code := c.name, crc32.ChecksumIEEE(c.file)
		if name == "" {
			name = cs.simpleName(c, strings.TrimRight(c.binaryName, "$0123456789"))
		}
		for _, m := range c.methods {
			key := fmt.Sprintf("%x", 31*javaHash(dotted(c.binaryName))+javaHash(m.name))
			frames[key] = Frame{name, code, reading[m] || frames[key].ReadsInput}
		}
	}
	return frames
}

func javaHash(text string) (hash uint32) {
	for _, unit := range utf16.Encode([]rune(text)) {
		hash = 31*hash + uint32(unit)
	}
	return hash
}

// dotted spells a binary name as a running program does.
func dotted(binaryName string) string { return strings.ReplaceAll(binaryName, "/", ".") }
