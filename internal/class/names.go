package class

import "example.com/umpire/internal/result"

// addNames tells the results what the gradebook, if any, calls each student, and who is in it without a submission.
func (f *folder) addNames(results *result.Results) {
	if f.book == nil {
		return
	}
	names, absent := f.book.Names(gradesOf(results))
	for i, s := range results.Submissions {
		s.Student.GradebookName = names[i]
	}
	results.Class.Absent = nil
	for _, student := range absent {
		results.Class.Absent = append(results.Class.Absent, result.Absentee(student))
	}
}
