package javatypes

import (
	"errors"
	"strings"
)

// This file follows chapter 4 of The Java Virtual Machine Specification.

// Access flags.
const (
	flagPublic    = 0x0001
	flagPrivate   = 0x0002
	flagProtected = 0x0004
	flagStatic    = 0x0008
	flagFinal     = 0x0010
	flagNative    = 0x0100
	flagInterface = 0x0200
	flagAbstract  = 0x0400
	flagSynthetic = 0x1000
	flagEnum      = 0x4000
)

// Tags of the constant pool.
const (
	tagText            = 1
	tagLong            = 5
	tagDouble          = 6
	tagClass           = 7
	tagField           = 9
	tagMethod          = 10
	tagInterfaceMethod = 11
	tagNameAndType     = 12
	tagMethodHandle    = 15
)

// maxName cuts names that no person wrote, so that comparing them stays cheap.
const maxName = 1000

const constructorName = "<init>"

type class struct {
	name              string // as in the source; empty for an anonymous class
	binaryName, super string // such as "game/Outer$Inner"
	root              string // the folder that its package starts in
	interfaces        []string
	flags             int
	nested, inner     bool // an inner class is a nested one that is not static
	fields, methods   []*member
	constants         pool
	file              []byte

	poolEnd, methodsStart, methodsEnd int // in the file
	added                             additions
}

// member is a field or a method.
type member struct {
	name, descriptor string
	flags            int
	code             code
	header           []byte // the file from its flags on
}

func (m *member) is(flag int) bool { return m.flags&flag != 0 }

// reader takes big-endian numbers from bytes. Past their end it gives zeros and sets bad.
type reader struct {
	data []byte
	bad  bool
}

func (r *reader) take(n int) []byte {
	if n < 0 || n > len(r.data) {
		r.data, r.bad = nil, true
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) number(size int) int {
	var n int32
	for _, b := range r.take(size) {
		n = n<<8 | int32(b)
	}
	return int(n)
}

// each calls read as often as the next two bytes say.
func (r *reader) each(read func()) {
	for n := r.number(2); n > 0 && !r.bad; n-- {
		read()
	}
}

type constant struct {
	tag           int
	first, second int // indexes of other constants
	text          string
	bytes         []byte // the file from this constant on
}

// pool is a constant pool. An index that is out of range gives an empty constant.
type pool []constant

func (p pool) at(index int) constant {
	if index < len(p) {
		return p[index]
	}
	return constant{}
}

func (p pool) className(index int) string { return p.at(p.at(index).first).text }

func readPool(r *reader) pool {
	p := pool{{}}
	for count := r.number(2); len(p) < count && !r.bad; {
		c := constant{bytes: r.data}
		c.tag = r.number(1)
		switch c.tag {
		case tagText:
			text := r.take(r.number(2))
			c.text = string(text[:min(len(text), maxName)])
		case tagClass, 8, 16, 19, 20: // also strings, method types, modules and packages
			c.first = r.number(2)
		case tagField, tagMethod, tagInterfaceMethod, tagNameAndType, 3, 4, 17, 18: // also ints, floats and dynamic constants
			c.first, c.second = r.number(2), r.number(2)
		case tagMethodHandle:
			r.take(1)
			c.first = r.number(2)
		case tagLong, tagDouble:
			r.take(8)
			p = append(p, constant{}) // these fill two places
		default:
			r.bad = true
		}
		p = append(p, c)
	}
	return p
}

func parseClass(data []byte) (*class, error) {
	r := &reader{data: data}
	if string(r.take(4)) != "\xca\xfe\xba\xbe" {
		return nil, errors.New("not a Java class file")
	}
	r.take(4) // the version: the parts that are read here are the same in all
	p := readPool(r)
	c := &class{constants: p, file: data, poolEnd: len(data) - len(r.data)}
	c.flags, c.binaryName, c.super = r.number(2), p.className(r.number(2)), p.className(r.number(2))
	c.name = c.binaryName[strings.LastIndexByte(c.binaryName, '/')+1:]
	r.each(func() { c.interfaces = append(c.interfaces, p.className(r.number(2))) })
	c.fields = readMembers(r, p)
	c.methodsStart = len(data) - len(r.data)
	c.methods = readMembers(r, p)
	c.methodsEnd, c.added.count = len(data)-len(r.data), len(p)
	readAttribute(r, p, "InnerClasses", func(r *reader) {
		r.each(func() {
			inner, _, name, flags := r.number(2), r.number(2), r.number(2), r.number(2)
			if p.className(inner) == c.binaryName {
				c.name, c.nested, c.inner = p.at(name).text, true, flags&flagStatic == 0
			}
		})
	})
	if r.bad || c.binaryName == "" {
		return nil, errors.New("the class file is damaged")
	}
	return c, nil
}

func readMembers(r *reader, p pool) []*member {
	var members []*member
	r.each(func() {
		m := &member{header: r.data}
		m.flags, m.name, m.descriptor = r.number(2), p.at(r.number(2)).text, p.at(r.number(2)).text
		readAttribute(r, p, "Code", func(r *reader) {
			r.take(4) // the sizes of the stack and of the locals
			m.code = readCode(r.take(r.number(4)), p)
		})
		members = append(members, m)
	})
	return members
}

// readAttribute goes through a list of attributes, and hands the wanted one to read.
func readAttribute(r *reader, p pool, wanted string, read func(*reader)) {
	r.each(func() {
		name := p.at(r.number(2)).text
		body := &reader{data: r.take(r.number(4))}
		if name == wanted {
			read(body)
			r.bad = r.bad || body.bad
		}
	})
}

// typesOf splits a method's descriptor, such as "(I[Ljava/lang/String;)V", into the descriptors of its types.
func typesOf(descriptor string) (parameters []string, result string) {
	list, result, _ := strings.Cut(strings.TrimPrefix(descriptor, "("), ")")
	for list != "" {
		end := min(len(list)-len(strings.TrimLeft(list, "[")), len(list)-1)
		if list[end] == 'L' {
			end = strings.IndexByte(list+";", ';')
		}
		end = min(end+1, len(list))
		parameters, list = append(parameters, list[:end]), list[end:]
	}
	return parameters, result
}

// classIn returns the binary name in a descriptor such as "Lgame/Card;", and "" for any other type.
func classIn(descriptor string) string {
	if name, isClass := strings.CutPrefix(descriptor, "L"); isClass {
		return strings.TrimSuffix(name, ";")
	}
	return ""
}
