package transcripts

import (
	"math"
	"strconv"
	"strings"
)

// firstTokenDifference works on bytes throughout: strings.Fields and
// strings.EqualFold know Unicode, and the Kattis validator does not.
func firstTokenDifference(expected, output string, opts Options) (d difference, differs bool) {
	want, got := place{text: expected}, place{text: output}
	for {
		want, got = want.skipSpace(), got.skipSpace()
		wanted, found := want.token(), got.token()
		if wanted == "" && found == "" {
			return difference{}, false
		}
		if !opts.sameToken(wanted, found) {
			if !opts.comparesAsNumber(wanted) {
				same := commonPrefix(opts.foldCase(wanted), opts.foldCase(found))
				want.at += same
				got.at += same
			}
			return difference{want, got, opts}, true
		}
		want.at += len(wanted)
		got.at += len(found)
	}
}

func (o Options) sameToken(wanted, found string) bool {
	if wanted == found {
		return true
	}
	if !o.comparesAsNumber(wanted) {
		return len(wanted) == len(found) && o.foldCase(wanted) == o.foldCase(found)
	}
	want, _ := parseNumber(wanted)
	got, ok := parseNumber(found)
	gap := math.Abs(want - got)
	return ok && (gap <= *o.Tolerance || gap <= *o.Tolerance*math.Abs(want))
}

func (o Options) comparesAsNumber(wanted string) bool {
	if o.Mode != Tokens || o.Tolerance == nil {
		return false
	}
	_, ok := parseNumber(wanted)
	return ok
}

func (o Options) foldCase(token string) string {
	if o.CaseSensitive {
		return token
	}
	folded := []byte(token)
	for i, b := range folded {
		if 'A' <= b && b <= 'Z' {
			folded[i] += 'a' - 'A'
		}
	}
	return string(folded)
}

// parseNumber reads a finite number as C's strtod does.
func parseNumber(token string) (n float64, ok bool) {
	if strings.Contains(token, "_") {
		return 0, false
	}
	if strings.ContainsAny(token, "xX") && !strings.ContainsAny(token, "pP") {
		token += "p0" // Go demands the exponent of a hexadecimal number
	}
	n, err := strconv.ParseFloat(token, 64)
	return n, err == nil && !math.IsNaN(n) && !math.IsInf(n, 0)
}
