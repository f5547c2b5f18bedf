package javatypes

import (
	"encoding/binary"
	"slices"
	"strings"
)

// A NodeType is a class whose objects can point to others of their kind, as those of a linked list do. Its name says
// nothing: a node may be a generic class, an inner class, or the player or the card itself.
type NodeType struct {
	Running string // as a running program spells it
	Links   int    // its fields of that sort, with those that it inherits
	IsNamed bool   // by the code that the main class leads to
}

// NodeTypes lists the classes that declare a link.
func (cs *Classes) NodeTypes(main string) (types []NodeType) {
	reached := cs.Reach(strings.ReplaceAll(main, ".", "/")).Own
	for _, c := range cs.all {
		t := NodeType{Running: dotted(c.binaryName), IsNamed: slices.Contains(reached, c.binaryName)}
		for _, ancestor := range cs.ancestry(c, false) {
			t.Links += len(cs.links(ancestor))
		}
		if len(cs.links(c)) > 0 && c.name != "" {
			types = append(types, t)
		}
	}
	return types
}

// links returns the fields of a class whose type is that class, or one of the student's above it.
func (cs *Classes) links(c *class) []*member {
	if c.kind() == Enum {
		return nil
	}
	ancestry := cs.ancestry(c, true)
	return slices.DeleteFunc(slices.Clone(c.fields), func(f *member) bool {
		return f.is(flagStatic|flagSynthetic) || !slices.Contains(ancestry, cs.resolve(c, classIn(f.descriptor)))
	})
}

// setterPrefix starts the name of the method that is added for each link. Heap.java knows the links by it.
const setterPrefix = "umpire$link$"

// WatchLinks makes the program tell Heap.java of each object in which it sets a link.
func (cs *Classes) WatchLinks() {
	setters := map[*member]string{} // their descriptors, by link
	for _, c := range cs.all {
		for _, f := range cs.links(c) {
			if !c.added.isFull() {
				setters[f] = c.addSetter(f)
			}
		}
	}
	for _, c := range cs.all {
		for _, m := range c.methods {
			for _, site := range m.code.writeSites {
				field := c.constants.reference(int(binary.BigEndian.Uint16(site[1:])))
				if descriptor := setters[cs.fieldOf(c, field)]; descriptor != "" && !c.added.isFull() {
					setter := reference{field.owner, setterPrefix + field.name, descriptor}
					copy(site, encode(opInvokeStatic, c.added.reference(tagMethod, setter)))
				}
			}
		}
	}
}

func (c *class) addSetter(link *member) (descriptor string) {
	a := &c.added
	descriptor = "(L" + c.binaryName + ";" + link.descriptor + ")V"
	copy(link.header, encodeNumbers(link.flags&^flagFinal)) // only a constructor may set a final field
	a.method(flagPublic|flagStatic|flagSynthetic, setterPrefix+link.name, descriptor,
		loadAll(anyObject, anyObject),
		encode(opPutField, a.reference(tagField, reference{c.binaryName, link.name, link.descriptor})),
		loadAll(anyObject),
		encode(opInvokeStatic, a.reference(tagMethod, reference{heapClass, "linked", "(" + anyObject + ")V"})),
		[]byte{opReturn})
	return descriptor
}

// fieldOf finds the field that a class's code names, or nil if it is not the student's.
func (cs *Classes) fieldOf(from *class, named reference) *member {
	if owner := cs.resolve(from, named.owner); owner != nil {
		for _, c := range cs.ancestry(owner, false) {
			if at := slices.IndexFunc(c.fields, func(f *member) bool { return f.name == named.name }); at >= 0 {
				return c.fields[at]
			}
		}
	}
	return nil
}
