package gradebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// match pairs grades with the ids of the gradebook's students, and lists the grades that are left.
func (b *Book) match(grades []Grade) (gradeOf map[string]Grade, unmatched []Entry) {
	type claim struct {
		id   string
		byID bool
	}
	index := newIndex(b.students)
	claims, problems := make([]claim, len(grades)), make([]string, len(grades))
	claimants := map[claim]int{}
	for i, grade := range grades {
		byID := isDigits(grade.ID) && (grade.Site == "" || strings.EqualFold(grade.Site, b.Site))
		id, problem := index.find(grade, byID)
		claims[i], problems[i] = claim{id, byID}, problem
		claimants[claims[i]]++
	}
	gradeOf = map[string]Grade{}
	for i, grade := range grades {
		c, problem := claims[i], problems[i]
		if problem == "" && (claimants[c] > 1 || !c.byID && claimants[claim{c.id, true}] > 0) {
			problem = fmt.Sprintf("another submission also matches row %d", index.rowOf[c.id]+1)
		}
		if problem != "" {
			unmatched = append(unmatched, Entry{Name: grade.Name, ID: grade.ID, Note: problem})
			continue
		}
		gradeOf[c.id] = grade
	}
	return gradeOf, unmatched
}

// index finds students' ids. One student may have several rows, such as one for each section.
type index struct {
	rowOf   map[string]int
	byLogin map[string][]string
	byName  map[string][]string
}

func newIndex(students []student) index {
	x := index{map[string]int{}, map[string][]string{}, map[string][]string{}}
	for _, s := range students {
		x.rowOf[s.id] = s.row
		for _, login := range s.logins {
			user, _, _ := strings.Cut(login, "@")
			for _, key := range []string{loginKey(login), loginKey(user)} {
				if key != "" {
					x.byLogin[key] = append(x.byLogin[key], s.id)
				}
			}
		}
		for _, key := range nameKeys(s.name) {
			x.byName[key] = append(x.byName[key], s.id)
		}
	}
	return x
}

func (x index) find(grade Grade, byID bool) (id, problem string) {
	if byID {
		if _, ok := x.rowOf[plainID(grade.ID)]; !ok {
			// A row with the same name and another id is another person.
			return "", "no row has the id " + grade.ID
		}
		return plainID(grade.ID), ""
	}
	ids := slices.Clone(x.byLogin[loginKey(grade.ID)])
	if len(ids) == 0 {
		ids = append(ids, x.byLogin[loginKey(grade.Name)]...)
		for _, key := range nameKeys(grade.Name) {
			ids = append(ids, x.byName[key]...)
		}
		if _, ok := x.rowOf[plainID(grade.Name)]; ok && grade.ID == "" {
			ids = append(ids, plainID(grade.Name))
		}
	}
	slices.Sort(ids)
	switch ids = slices.Compact(ids); len(ids) {
	case 0:
		return "", "no row has this name or login"
	case 1:
		return ids[0], ""
	}
	return "", fmt.Sprintf("%d students have this name or login", len(ids))
}

// nameKeys gives "Doe, Jane" a key in common with each of "Jane Doe", "doe_jane", "doejane" and "JaneDoe".
// Accents, initials and missing middle names are not made up for: that would be a guess.
func nameKeys(name string) []string {
	words := func(text string) []string {
		return strings.FieldsFunc(fold(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	}
	all := words(name)
	if len(all) == 0 {
		return nil
	}
	keys := []string{strings.Join(all, ""), strings.Join(slices.Sorted(slices.Values(all)), " ")}
	if last, first, ok := strings.Cut(name, ","); ok {
		keys = append(keys, strings.Join(words(first+" "+last), ""))
	}
	return keys
}

func loginKey(login string) string { return plainID(fold(login)) }

func fold(text string) string {
	return strings.Join(strings.Fields(strings.ToLower(norm.NFC.String(text))), " ")
}

// plainID drops what a spreadsheet may add to a number or take from it: leading zeros and ".0".
func plainID(id string) string {
	whole, decimals, _ := strings.Cut(strings.Replace(id, ",", ".", 1), ".")
	if !isDigits(whole) || len(decimals) > 2 || strings.Trim(decimals, "0") != "" {
		return id
	}
	return strings.TrimLeft(whole[:len(whole)-1], "0") + whole[len(whole)-1:]
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
