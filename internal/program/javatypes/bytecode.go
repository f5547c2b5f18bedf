package javatypes

// code is what a method's body touches.
type code struct {
	reads, calls []reference
	// Each instruction that calls a method, or that sets a field of an object, as it stands in the file.
	callSites, writeSites [][]byte
}

// reference names a field or a method, and the class in which the search for it starts.
type reference struct{ owner, name, descriptor string }

// Instructions.
const (
	opLoad            = 0x15 // of an int; those of a long, a float, a double and an object follow
	opDup             = 0x59
	opLdcWide         = 0x13
	opIinc            = 0x84
	opTableSwitch     = 0xaa
	opLookupSwitch    = 0xab
	opReturnInt       = 0xac // followed as opLoad is, and then by the return of nothing
	opReturn          = 0xb1
	opGetStatic       = 0xb2
	opGetField        = 0xb4
	opPutField        = 0xb5
	opInvokeVirtual   = 0xb6
	opInvokeSpecial   = 0xb7
	opInvokeStatic    = 0xb8
	opInvokeInterface = 0xb9
	opNew             = 0xbb
	opWide            = 0xc4
)

// readCode stops at an instruction that is cut short.
func readCode(instructions []byte, p pool) (c code) {
	for r := (&reader{data: instructions}); len(r.data) > 0; {
		instruction := r.data
		op := r.number(1)
		operands := reader{data: r.take(operandSize(op, *r, len(instructions)-len(r.data)))}
		instruction = instruction[:1+len(operands.data)]
		switch {
		case r.bad:
		case op >= opInvokeVirtual && op <= opInvokeInterface:
			c.calls, c.callSites = append(c.calls, p.reference(operands.number(2))), append(c.callSites, instruction)
		case op == opGetStatic || op == opGetField:
			c.reads = append(c.reads, p.reference(operands.number(2)))
		case op == opPutField:
			c.writeSites = append(c.writeSites, instruction)
		}
	}
	return c
}

func (p pool) reference(index int) reference {
	target := p.at(index)
	nameAndType := p.at(target.second)
	return reference{p.className(target.first), p.at(nameAndType.first).text, p.at(nameAndType.second).text}
}

// operandSize counts the bytes that follow an instruction's first. They are ahead, at that offset in the method.
func operandSize(op int, ahead reader, offset int) int {
	between := func(low, high int) bool { return low <= op && op <= high }
	switch {
	case op == opTableSwitch || op == opLookupSwitch:
		size := -offset&3 + 4 // padding to a multiple of four, and the default
		ahead.take(size)
		if op == opLookupSwitch {
			return size + 4 + 8*ahead.number(4)
		}
		low, high := ahead.number(4), ahead.number(4)
		return size + 8 + 4*(high-low+1)
	case op == opWide:
		if ahead.number(1) == opIinc {
			return 5
		}
		return 3
	case op == 0x10, op == 0x12, between(0x15, 0x19), between(0x36, 0x3a), op == 0xa9, op == 0xbc:
		return 1 // bipush, ldc, loads, stores, ret, newarray
	case op == 0x11, between(0x13, 0x14), op == opIinc, between(0x99, 0xa8), between(opGetStatic, 0xb8),
		op == 0xbb, op == 0xbd, between(0xc0, 0xc1), between(0xc6, 0xc7):
		return 2 // sipush, wide ldc, jumps, fields, calls, new, anewarray, casts, tests for null
	case op == 0xc5:
		return 3 // multianewarray
	case between(opInvokeInterface, 0xba), between(0xc8, 0xc9):
		return 4 // invokedynamic, wide jumps
	}
	return 0
}
