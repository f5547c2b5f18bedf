package gradebook

import "slices"

// An Absentee is a student whom no grade matches.
type Absentee struct {
	Name    string
	ID      string
	Excused bool
}

// Names returns what the gradebook calls the student of each grade, and who has no grade. A name is empty where
// the grade is for no student, or for several.
func (b *Book) Names(grades []Grade) (names []string, absent []Absentee) {
	gradeOf, _ := b.match(grades)
	names, seen := make([]string, len(grades)), map[string]bool{}
	owners := make([]int, len(grades))
	for _, s := range b.students {
		if seen[s.id] { // a student may have a row for each section
			continue
		}
		seen[s.id] = true
		grade, hasGrade := gradeOf[s.id]
		if !hasGrade {
			absent = append(absent, Absentee{s.name, s.id, isExcused(b.sheet.Trimmed(s.row, b.column))})
			continue
		}
		i := slices.IndexFunc(grades, func(g Grade) bool { return g.ID == grade.ID && g.Name == grade.Name })
		switch owners[i]++; {
		case owners[i] > 1:
			names[i] = ""
		case grade.othersUnknown != "": // it may be a team's
			names[i] = s.name + " (" + grade.Name + ")"
		default:
			names[i] = s.name
		}
	}
	return names, absent
}

func isExcused(cell string) bool {
	return slices.Contains([]string{"ex", "excused", "exempt"}, fold(cell))
}
