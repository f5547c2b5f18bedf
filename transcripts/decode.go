package transcripts

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Decode returns the text of a saved file, which is UTF-8 or UTF-16, without its
// byte-order mark. Bytes that are neither are kept, so that they can still be judged.
func Decode(saved []byte) string {
	text, ok := decodeUTF16(saved)
	if !ok {
		text = string(saved)
	}
	return strings.TrimPrefix(text, byteOrderMark)
}

func decodeUTF16(saved []byte) (text string, ok bool) {
	var order binary.ByteOrder
	switch {
	case len(saved)%2 != 0:
		return "", false
	case bytes.HasPrefix(saved, []byte{0xff, 0xfe}) || mostlyZeroAt(saved, 1):
		order = binary.LittleEndian
	case bytes.HasPrefix(saved, []byte{0xfe, 0xff}) || mostlyZeroAt(saved, 0):
		order = binary.BigEndian
	default:
		return "", false
	}
	var b strings.Builder
	b.Grow(len(saved) / 2)
	for at := 0; at < len(saved); at += 2 {
		r := rune(order.Uint16(saved[at:]))
		if utf16.IsSurrogate(r) {
			if at += 2; at == len(saved) {
				return "", false
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(saved[at:]))); r == utf8.RuneError {
				return "", false
			}
		}
		b.WriteRune(r)
	}
	return b.String(), true
}

// mostlyZeroAt recognises UTF-16 without a mark: in most pairs at its start, that byte alone is zero.
func mostlyZeroAt(saved []byte, half int) bool {
	pairs, zeros := min(len(saved)/2, 256), 0
	for i := range pairs {
		if saved[2*i+half] == 0 && saved[2*i+1-half] != 0 {
			zeros++
		}
	}
	return pairs >= 4 && 2*zeros > pairs
}
