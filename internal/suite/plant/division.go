package plant

import (
	"fmt"

	"example.com/umpire/internal/text/lazy"
)

// A variable that is divided by a constant, as in "one free for every full 10".
var quotient = lazy.Pattern(`[=(,+] ?([a-z][\w.]* //? (?:[1-9]\d*|[A-Z][A-Z_]+))\b[^.]`)

// countOnce lets only the first of several full shares count.
func (p *planter) countOnce() {
	form := "(%[1]s > 1 ? 1 : %[1]s)"
	if p.isPython() || p.Language == "go" {
		form = "min(1, %s)"
	}
	for _, at := range quotient().FindAllStringSubmatchIndex(p.code, -1) {
		p.add(at[2], at[3], fmt.Sprintf(form, p.Text[at[2]:at[3]]))
	}
}

// A sum that is divided, which is how whole numbers are rounded: (cents + 50) / 100.
var rounding = lazy.Pattern(`[=(,n] ?((\((?:[^()\n]|\([^()\n]*\))+ \+ (?:[^()\n]|\([^()\n]*\))+\)) //? ` +
	`([\w.]+(?:\(\))?|\([^()\n]*\)))[^(\w.[]`)

// roundToEven rounds a half as Python's round does, which shows only in every second one.
func (p *planter) roundToEven() {
	form := "(%[1]s / %[2]s - (%[1]s %% %[2]s == 0 ? %[1]s / %[2]s %% 2 : 0))"
	if p.isPython() {
		form = "(%[1]s // %[2]s - (%[1]s %% %[2]s == 0) * (%[1]s // %[2]s %% 2))"
	}
	for _, at := range rounding().FindAllStringSubmatchIndex(p.code, -1) {
		text := fmt.Sprintf(form, p.Text[at[4]:at[5]], p.Text[at[6]:at[7]])
		p.bugs = append(p.bugs, Bug{File: p.File, from: at[2], to: at[3], text: text, how: "with halves rounded to even"})
	}
}
