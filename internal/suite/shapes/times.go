package shapes

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A time is written as its field's From is: 08:30, 1:05:00, or 1:02.40 on a stopwatch. Its unit is its last digit.

// tailOf returns a time without its first number.
func tailOf(time string) string { return strings.TrimLeft(time, "0123456789") }

// fractionOf returns the digits after a time's point, and how many of its units make a second.
func fractionOf(time string) (digits string, perSecond int64) {
	_, digits, _ = strings.Cut(time, ".")
	return digits, int64(math.Pow10(min(len(digits), mostDecimals)))
}

func (f *field) parseTime(text string) (units int64, ok bool) {
	whole, _, _ := strings.Cut(text, ".")
	for piece := range strings.SplitSeq(whole, ":") {
		n, err := strconv.ParseUint(piece, 10, 16)
		if units = 60*units + int64(n); err != nil || units > largest/1e6 {
			return 0, false
		}
	}
	digits, perSecond := fractionOf(text)
	fraction, err := strconv.ParseUint("0"+digits, 10, 32)
	_, wanted := fractionOf(f.From)
	isAlike := strings.Count(text, ":") == strings.Count(f.From, ":") && perSecond == wanted
	return units*perSecond + int64(fraction), err == nil && isAlike
}

func (f *field) writeTime(units int64) (text string) {
	if digits, perSecond := fractionOf(f.From); digits != "" {
		text, units = fmt.Sprintf(".%0*d", len(digits), units%perSecond), units/perSecond
	}
	for range strings.Count(f.From, ":") {
		text, units = fmt.Sprintf(":%02d%s", units%60, text), units/60
	}
	return fmt.Sprintf("%0*d%s", max(1, strings.Index(f.From, ":")), units, text)
}
