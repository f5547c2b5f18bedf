// Package class grades a whole class into an output folder, which holds the
// reports, what the programs did, and the instructor's hand marks.
//
// Package roster finds the students in a course site's download, and package grade marks each one. The hand marks
// (overrides) are laid over those results, and then every report and the site's gradebook are written anew from them.
// So running the same command again is always safe, and is how a mark, a resubmission or a mended suite takes effect.
package class

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"example.com/umpire/internal/class/overrides"
	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/files/store"
	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
	"example.com/umpire/internal/version"
)

// A Grading is one run of "run grade --class".
type Grading struct {
	Suite  *grade.Scheme
	Config grade.Config
	Path   string // of the class's folder or download
	Output Output

	Command result.Command // as typed, for the pages to show

	Job     grade.Job     // how every submission is started, or only that of Student
	Student string        // grade only this one, and keep the others' results
	Own     *grade.Job    // if set, the settings of Student, and Job stays that of the class
	Shard   *result.Shard // grade only this share
	Fresh   bool          // run everything again
	Starter string        // the path of the code that every student was given, in place of the suite's

	// OnStart, if set, is told how many submissions will be graded.
	OnStart func(students int)
}

// Run grades the class and writes every report.
func (g Grading) Run(ctx context.Context) (*Summary, error) {
	if err := g.Output.checkOutside(g.Path, g.Suite.Dir); err != nil {
		return nil, err
	}
	class, err := roster.Open(g.Path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = class.Close() }() // only read
	if g.Suite.Dir != "" {
		if class.SetAside(sandbox.RealPath(g.Suite.Dir), "it holds the suite"); len(class.Students) == 0 {
			return nil, fmt.Errorf("%s holds the suite and no submission: name the folder of the submissions with --class",
				g.Path)
		}
	}
	if err := checkZones(g.Suite.Late, class.Site); err != nil {
		return nil, err
	}
	out, err := g.Output.open()
	if err != nil {
		return nil, err
	}
	defer out.close()

	// A slip in a hand mark is better found before the grading than after it.
	if g.Shard == nil {
		if _, err := overrides.Read(out.Dir, markable(class, g.Suite)); err != nil {
			return nil, err
		}
	}
	g.Config.Hide = append(g.Config.Hide, g.Path, out.Dir)
	if g.Config.Store, err = store.Open(out.private("runs"), g.Fresh); err != nil {
		return nil, err
	}
	grader, err := grade.New(g.Suite, g.Config)
	if err != nil {
		return nil, err
	}
	defer grader.Close()
	results := grader.Results()
	results.Class = g.describe(class)
	if results.Class.Starter, err = g.readStarter(); err != nil {
		return nil, err
	}
	if err := g.grade(ctx, grader, class, out, results); err != nil {
		return nil, err
	}
	if err := out.keepCommand(g); err != nil {
		return nil, err
	}
	return out.publish(results)
}

func (g Grading) describe(class *roster.Class) *result.Class {
	described := &result.Class{
		Site: class.Site, Notes: slices.Concat(class.Notes, lateNotes(g.Suite.Late, class.Site)), Shard: g.Shard,
		Fingerprint: store.Key(version.Number, g.Suite.Fingerprint(), g.Job.Exec),
		HasShapes:   len(g.Suite.References) > 0 && userfile.Exists(filepath.Join(g.Suite.Dir, shapes.FileName)),
	}
	if g.Student == "" { // whose flags are for that student alone
		described.Flags = g.Job.Fingerprint()
	}
	for _, stray := range class.Strays {
		described.Strays = append(described.Strays, result.Stray{Name: stray.Path, Reason: stray.Reason})
	}
	for _, student := range class.Students {
		described.Students = append(described.Students, student.Key)
	}
	return described
}

// grade fills in the submissions of results.
func (g Grading) grade(
	ctx context.Context, grader *grade.Grader, class *roster.Class, out *folder, results *result.Results,
) error {
	chosen, err := g.choose(class, out, results)
	if err != nil {
		return err
	}
	jobs, err := g.jobs(class, chosen, out)
	if err != nil {
		return err
	}
	if g.OnStart != nil {
		g.OnStart(len(jobs))
	}
	unpacked, err := out.unpack(ctx, chosen, jobs)
	if err != nil {
		return err
	}
	graded := make([]*result.Submission, len(jobs))
	err = grader.Grade(ctx, jobs, func(i int, s *result.Submission, files *program.Submission) (err error) {
		student := chosen[i]
		s.Hash, s.Notes = unpacked[i].hash, slices.Concat(student.Notes, unpacked[i].notes, s.Notes)
		s.Student = &result.Student{
			Key: student.Key, ID: student.ID, IDInDoubt: student.IDInDoubt,
			Late: student.Late, Slug: slugOf(student.Key),
		}
		setLateness(s, g.Suite.Late, class.Site, student)
		s.Student.Address, s.Student.Upload = student.Address, student.Upload
		s.Student.Files, err = out.keepFiles(files)
		graded[i] = s
		return err
	})
	if err != nil {
		return err
	}
	results.Submissions = append(results.Submissions, graded...)
	sortByRoster(results)
	return nil
}

// choose returns the students to grade now. It puts the earlier results of the others into results.
func (g Grading) choose(class *roster.Class, out *folder, results *result.Results) ([]roster.Student, error) {
	if g.Student == "" {
		return slices.DeleteFunc(slices.Clone(class.Students), func(s roster.Student) bool {
			return !inShard(s.Key, g.Shard)
		}), nil
	}
	student, err := findStudent(class, g.Student)
	if err != nil {
		return nil, fmt.Errorf("--student: %w", err)
	}
	earlier, err := readResults(out.Dir)
	if err != nil {
		return nil, fmt.Errorf("--student regrades one of a class that has been graded, but %w", err)
	}
	results.Class.Flags = earlier.Class.Flags
	if results.Class.Starter == nil {
		results.Class.Starter = earlier.Class.Starter
	}
	if earlier.Class.Shard != nil || mismatch(earlier, results) != "" {
		return nil, errors.New("the suite or the class has changed since the last grading: " +
			"run the command without --student, which runs only what has changed")
	}
	results.Submissions = slices.DeleteFunc(earlier.Submissions, func(s *result.Submission) bool {
		return s.Student.Key == student.Key
	})
	return []roster.Student{student}, nil
}

// findStudent takes a key, or a name or an id that only one student has.
func findStudent(class *roster.Class, text string) (roster.Student, error) {
	var keys, alike []string
	var found roster.Student
	for _, student := range class.Students {
		if student.Key == text {
			return student, nil
		}
		if keys = append(keys, student.Key); student.Name == text ||
			student.ID != "" && (student.ID == text || student.ID == roster.BrightspaceUser(text)) {
			found, alike = student, append(alike, student.Key)
		}
	}
	switch len(alike) {
	case 0:
		return found, fmt.Errorf("the class has no student %s%s", printable.Quote(text), spell.Suggest(text, keys))
	case 1:
		return found, nil
	}
	return found, fmt.Errorf("%s could be %s: use one of those", printable.Quote(text), spell.Or(alike))
}

func sortByRoster(results *result.Results) {
	place := map[string]int{}
	for i, key := range results.Class.Students {
		place[key] = i
	}
	slices.SortFunc(results.Submissions, func(a, b *result.Submission) int {
		return place[a.Student.Key] - place[b.Student.Key]
	})
}
