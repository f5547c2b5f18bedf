package javatypes

import (
	"slices"
	"strings"
)

// AddMain gives a class a main, if there is one obvious way to start it, and returns that way as Java. That is so if
// exactly one of its methods or its constructor takes nothing, reads the keyboard, and is not called by the others.
func (cs *Classes) AddMain(running string) (way string, ok bool) {
	found := cs.byName[strings.ReplaceAll(running, ".", "/")]
	if len(found) == 0 || found[0].kind() != Class {
		return "", false
	}
	c, graph := found[0], cs.callGraph()
	reading := graph.readingInput()
	var starts []*member
	for _, m := range c.methods {
		isCalledWithin := slices.ContainsFunc(graph.callers[m], func(caller *member) bool {
			return caller != m && slices.Contains(c.methods, caller)
		})
		if reading[m] && !isCalledWithin && !m.is(flagPrivate|flagSynthetic) {
			starts = append(starts, m)
		}
	}
	canBeMade := slices.ContainsFunc(c.methods, func(m *member) bool {
		return m.name == constructorName && m.descriptor == "()V"
	})
	if len(starts) != 1 || !strings.HasPrefix(starts[0].descriptor, "()") || !canBeMade && !starts[0].is(flagStatic) {
		return "", false
	}
	return c.addMain(starts[0]), true
}

func (c *class) addMain(start *member) (way string) {
	a := &c.added
	call := func(op byte, name, descriptor string) []byte {
		return encode(op, a.reference(tagMethod, reference{c.binaryName, name, descriptor}))
	}
	way = "new " + c.name + "()"
	body := slices.Concat(encode(opNew, a.class(c.binaryName)), []byte{opDup},
		call(opInvokeSpecial, constructorName, "()V"))
	if start.is(flagStatic) {
		way, body = c.name+"."+start.name+"()", call(opInvokeStatic, start.name, start.descriptor)
	} else if start.name != constructorName {
		way, body = way+"."+start.name+"()", append(body, call(opInvokeVirtual, start.name, start.descriptor)...)
	}
	a.method(flagPublic|flagStatic, "main", "(["+anyString+")V", body, []byte{opReturn})
	return way
}
