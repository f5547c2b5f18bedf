package grade

import (
	"context"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"example.com/umpire/internal/javatypes"
	"example.com/umpire/internal/submission"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/tempdir"
)

// classCheck is what the compiled classes showed.
type classCheck struct {
	IsJava bool
	InPart bool       // some of the source does not compile, so its types are unseen
	Misses [][]string // for each thing asked
}

// checkClasses asks the same things of each set of classes that was built apart. The best answer counts.
func (a *attempt) checkClasses(ctx context.Context, step string, ask func(*javatypes.Classes) [][]string) (classCheck, obstacle) {
	return recall(a, []string{"classes", step}, func(build *submission.Build) (check classCheck, err error) {
		folders, err := withSlots(ctx, a.Grader, 1, func() ([]string, error) { return build.Classes(ctx) })
		if err != nil && (len(folders) == 0 || !submission.IsOwnFault(err)) {
			return check, err
		}
		check.InPart = err != nil
		if _, err := a.files.Entry(); len(folders) == 0 && len(a.files.Entries) == 0 {
			return check, err
		}
		for _, folder := range folders {
			classes, err := javatypes.Read(folder)
			if err != nil {
				return check, err
			}
			misses := ask(classes)
			for i := range check.Misses {
				if len(check.Misses[i]) <= len(misses[i]) {
					misses[i] = check.Misses[i]
				}
			}
			check.IsJava, check.Misses = true, misses
		}
		return check, nil
	})
}

func (check classCheck) toCase(i int, blocked obstacle) *Case {
	switch {
	case blocked.exists():
		return blocked.toCase()
	case !check.IsJava:
		return &Case{Verdict: Review, Message: "classes can be checked only in Java, so a person must read this source"}
	case len(check.Misses[i]) > 0:
		return &Case{Verdict: WrongAnswer, Message: strings.Join(check.Misses[i], "\n")}
	}
	return &Case{Verdict: Accepted}
}

func (a *attempt) markTypes(ctx context.Context, marked map[*suite.Case]*Case, part *suite.Part) {
	var required []javatypes.Requirement
	for _, c := range part.Cases {
		required = append(required, c.Type)
	}
	check, blocked := a.checkClasses(ctx, fmt.Sprintf("%#v", required), func(classes *javatypes.Classes) (misses [][]string) {
		for _, requirement := range required {
			misses = append(misses, classes.Check(requirement))
		}
		return misses
	})
	for i, c := range part.Cases {
		if marked[c] = check.toCase(i, blocked); check.InPart && marked[c].Verdict == WrongAnswer {
			marked[c] = &Case{Verdict: Review, Message: marked[c].Message + "\nPart of the submission does not compile, and may hold what is missing."}
		}
	}
	if check.IsJava {
		a.notChecked(part, "what the methods of the required types do")
	} else {
		a.notChecked(part, "the required types, which are read from compiled Java classes")
	}
}

// markDie is given the verdicts of the rule "dice" in the refereed parts.
func (a *attempt) markDie(ctx context.Context, marked map[*suite.Case]*Case, part *suite.Part, dice []*Case) {
	for _, c := range part.Cases {
		if c.Rule == suite.FairDice {
			marked[c] = fairestReading(dice)
			continue
		}
		check, blocked := a.checkClasses(ctx, "die", checkDie)
		if check.toCase(0, blocked).Verdict != Accepted && slices.ContainsFunc(dice, isCompileError) {
			if alone, failed := a.checkDieAlone(ctx); alone.IsJava || failed.Verdict == JudgeError {
				check, blocked = alone, failed
			}
		}
		if marked[c] = check.toCase(0, blocked); check.IsJava {
			a.notChecked(part, javatypes.DieNotChecked)
		}
	}
}

func checkDie(classes *javatypes.Classes) [][]string { return [][]string{classes.CheckDie()} }

func isCompileError(c *Case) bool { return c.Verdict == CompileError }

// checkDieAlone builds the Die's own file, so that a game which does not compile does not take the Die with it.
func (a *attempt) checkDieAlone(ctx context.Context) (classCheck, obstacle) {
	sources, err := a.files.ReadFiles(func(f submission.File) bool {
		name, isJava := strings.CutSuffix(path.Base(f.Name), ".java")
		return isJava && javatypes.IsDieName(name)
	})
	if err != nil || len(sources) == 0 {
		return classCheck{}, obstacleOf(err)
	}
	files := fstest.MapFS{}
	for name, source := range sources {
		files[name] = &fstest.MapFile{Data: source}
	}
	dir, err := tempdir.Make("die")
	if err != nil {
		return classCheck{}, obstacleOf(err)
	}
	defer func() { _ = dir.Remove() }()
	if err := os.CopyFS(dir.Path, files); err != nil {
		return classCheck{}, obstacleOf(err)
	}
	alone, err := a.open(ctx, Job{Path: dir.Path})
	if err == nil {
		err = alone.openErr
	}
	if err != nil {
		return classCheck{}, obstacleOf(err)
	}
	defer func() { _ = alone.close() }()
	return alone.checkClasses(ctx, "die", checkDie)
}

// fairestReading lets unfair dice in any game count, and else fair dice in any.
func fairestReading(dice []*Case) *Case {
	for _, verdict := range []Verdict{WrongAnswer, JudgeError, Accepted, Review} {
		if at := slices.IndexFunc(dice, func(c *Case) bool { return c.Verdict == verdict }); at >= 0 {
			return new(*dice[at])
		}
	}
	return new(*dice[0])
}

func (a *attempt) notChecked(part *suite.Part, what string) {
	a.result.NotChecked = append(a.result.NotChecked, part.Name+": "+what)
}
