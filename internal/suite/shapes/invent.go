package shapes

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"example.com/umpire/internal/text/lazy"
)

// The examples have few names, so a field gets more of the same kind.

const (
	mostNames = 10
	someNames = "ada zed max kit ben uma eli sam ivy omar cleo will gus pia jo tess dev yara lena finn rosa hana " +
		"vik nia abe zoe mia karl bea ugo emma seth ian olga cal wes gwen paul jade tom dora yves leo fay ray hugo"
)

// moreLike adds names in the style of those given. A code keeps within the letters and digits of its positions.
// No two fields get the same one, since a program may keep them in one table.
func (l *learner) moreLike(names []string) []string {
	given := slices.Clone(names)
	hasDigit := func(name string) bool { return strings.ContainsFunc(name, unicode.IsDigit) }
	lengths := each(given, func(name string) int { return len(name) })
	areEquallyLong := slices.Min(lengths) == slices.Max(lengths)
	letters := []rune(strings.Join(given, ""))
	hasFewLetters := len(letters) > 10 && len(distinct(letters)) <= 6 && every(given, isUpper) // as answers to a quiz have
	switch {
	case every(given, card().MatchString):
		names = cardsLike(given)
	case every(given, hasDigit), hasFewLetters, areEquallyLong && (lengths[0] == 1 || every(given, isUpper)):
		r := rand.New(rand.NewPCG(1, 1))
		for range 4 * mostNames {
			names = append(names, l.codeLike(r, given))
		}
	default:
		// One name starts with another, as Anna does with Ann, which shows a search that takes a part for the whole.
		if short := given[slices.Index(lengths, slices.Min(lengths))]; isLetters(short) && !isUpper(short) {
			names = append(names, short+"a")
		}
		for name := range strings.FieldsSeq(someNames) {
			if every(given, isUpper) {
				name = strings.ToUpper(name)
			} else if unicode.IsUpper([]rune(given[0])[0]) {
				name = strings.ToUpper(name[:1]) + name[1:]
			}
			names = append(names, name)
		}
	}
	taken := slices.Concat(given, slices.DeleteFunc(textsOf(l.columns), wholeNumber().MatchString))
	for _, f := range l.shapes.fields {
		taken = append(taken, f.Values...)
	}
	names = slices.DeleteFunc(distinct(names), func(name string) bool {
		return l.isKnown(name) || slices.ContainsFunc(taken, func(t string) bool { return strings.EqualFold(t, name) })
	})
	return append(given, names[:min(len(names), max(1, mostNames-len(given)))]...)
}

var card = lazy.Pattern(`^(?:(10|[2-9TJQKA])([CDHScdhs])|([CDHS])(10|[2-9TJQKA]))$`)

// cardsLike puts together the ranks and the suits of some playing cards in other ways.
func cardsLike(cards []string) (others []string) {
	for step := 1; step < len(cards); step++ {
		for i, own := range cards {
			a, b := card().FindStringSubmatch(own), card().FindStringSubmatch(cards[(i+step)%len(cards)])
			others = append(others, a[1]+b[2]+a[3]+b[4])
		}
	}
	return slices.DeleteFunc(others, func(other string) bool { return !card().MatchString(other) })
}

func (l *learner) codeLike(r *rand.Rand, codes []string) string {
	// Such a letter is a keyword, and its number may be a size, so both are taken from the examples.
	if every(codes, l.isLetterAndNumber) {
		letter, other := []rune(pick(r, codes)), []rune(pick(r, codes))
		return string(letter[0]) + string(other[1:])
	}
	code := []rune(pick(r, codes))
	for i, own := range code {
		var met []rune
		for _, other := range each(codes, func(c string) []rune { return []rune(c) }) {
			if len(other) == len(code) && classOf(other[i]) == classOf(own) {
				met = append(met, other[i])
			}
		}
		from, to := slices.Min(met), slices.Max(met)
		// One or two letters that are always the same say what kind of thing it is, as in L001 and P002.
		if code[i] = from + r.Int32N(to-from+1); unicode.IsLetter(own) && len(distinct(met)) < 3 && len(code) > 1 {
			code[i] = pick(r, met)
		}
	}
	return string(code)
}

func classOf(r rune) rune {
	for _, class := range []string{"09", "az", "AZ"} {
		if rune(class[0]) <= r && r <= rune(class[1]) {
			return rune(class[0])
		}
	}
	return r
}
