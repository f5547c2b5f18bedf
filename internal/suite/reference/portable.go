package reference

import (
	"regexp"
	"slices"
	"strings"
)

// Unportable returns a pattern for the output that shows where languages differ, or that a solution has met something
// which its task rules out. What the answers to fair inputs hold is none of that, and nor is a word that is meant.
func Unportable(fairAnswers []string, isMeant func(word string) bool) *regexp.Regexp {
	signs := []string{
		`(?:^|[^.\d])\d{9}`,      // near the end of an int
		`\.\d{9}|\dE-?\d|\de-\d`, // a double as it falls
		`-0\.0+\b`,
		`(?i:invalid|illegal|malformed|out of range)`,
	}
	for word := range strings.FieldsSeq("NaN nan Infinity Inf inf null None undefined") {
		if !isMeant(word) {
			signs = append(signs, `\b`+word+`\b`)
		}
	}
	signs = slices.DeleteFunc(signs, func(sign string) bool {
		return slices.ContainsFunc(fairAnswers, regexp.MustCompile(sign).MatchString)
	})
	return regexp.MustCompile(strings.Join(append(signs, `\x00`), "|"))
}
