package shapes

import (
	"slices"
	"strings"
	"time"

	"example.com/umpire/internal/text/lazy"
)

// What the words of a layout become, the longer ones first.
var (
	inGo = strings.NewReplacer("YYYY", "2006", "MMM", "Jan", "MM", "01", "DD", "02", "D", "2",
		"hh", "15", "mm", "04", "ss", "05")
	asPattern = strings.NewReplacer("YYYY", `\d{4}`, "MMM", "[A-Z][a-z][a-z]", "MM", `\d\d`, "DD", `\d\d`, "D", `[1-9]\d?`,
		"hh", `\d\d`, "mm", `\d\d`, "ss", `\d\d`)
)

// dateUnit is in seconds.
func (f *field) dateUnit() int64 {
	if strings.Contains(f.Layout, "ss") {
		return 1
	} else if strings.Contains(f.Layout, "mm") {
		return 60
	}
	return 24 * 60 * 60
}

func (f *field) dateOf(units int64) time.Time { return time.Unix(units*f.dateUnit(), 0).UTC() }

func (f *field) parseDate(text string) (units int64, ok bool) {
	layout := inGo.Replace(f.Layout)
	if !strings.Contains(f.Layout, "YYYY") {
		layout, text = "2006 "+layout, "2001 "+text // a year without a leap day, which a task may not have
	}
	date, err := time.Parse(layout, text)
	return date.Unix() / f.dateUnit(), err == nil
}

var (
	datePattern  = lazy.Pattern(`^\d+(\D)\d+(?:[-/.]\d+)?`)
	clockPattern = lazy.Pattern(`\d\d(?::\d\d){1,2}$`)
)

// layoutOf returns one in which all of some dates exist, or "".
func layoutOf(dates []string) string {
	var layouts []string
	for _, order := range []string{"YYYY${1}MM${1}DD", "DD${1}MM${1}YYYY", "MM${1}DD${1}YYYY", "MM${1}DD", "DD${1}MM"} {
		layout := datePattern().ReplaceAllString(dates[0], order)
		clock := clockPattern().FindString(layout)
		layouts = append(layouts, strings.TrimSuffix(layout, clock)+"hh:mm:ss"[:len(clock)])
	}
	if spelledDate().MatchString(dates[0]) {
		layouts = []string{"D MMM", "D MMM YYYY"}
		if slices.ContainsFunc(dates, func(date string) bool { return date[0] == '0' }) {
			layouts = []string{"DD MMM", "DD MMM YYYY"}
		}
	}
	for _, layout := range layouts {
		f := field{Kind: dateKind, Layout: layout}
		if every(dates, func(text string) bool { _, ok := f.parse(text); return ok }) {
			return layout
		}
	}
	return ""
}
