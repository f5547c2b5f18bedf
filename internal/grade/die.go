package grade

import (
	"context"
	"errors"
	"os"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"example.com/umpire/internal/files/tempdir"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/javatypes"
	"example.com/umpire/internal/referee/judge"
	"example.com/umpire/internal/result"
)

// die is the kind of part that judges a Die class, and whether the refereed games have fair dice.
type die struct {
	Die bool `toml:"die"`
}

func (*die) name() string   { return result.DiePart }
func (k *die) chosen() bool { return k.Die }

func (*die) plan(part *Part, from *planner) error {
	if !slices.ContainsFunc(from.tables, func(t partTable) bool { return t.refereed.chosen() }) {
		return errors.New("a part with die judges the dice of refereed games: add a part with referee")
	}
	part.IsNote = true
	part.addCheck("class", 1).Title = "A Die class keeps its value private, rolls it and returns it"
	part.addCheck(result.FairDice, 1).Title = "The games roll two fair dice"
	return nil
}

func (*die) mark(ctx context.Context, a *attempt, part *Part) []*result.Case {
	var dice []*result.Case
	for _, k := range kindsOf[*refereed](a.scheme) {
		dice = append(dice, a.playOnce(ctx, k).caseOf(judge.Dice))
	}
	check, blocked := a.checkClasses(ctx, "die", checkDie)
	if check.toCase(0, blocked).Verdict != result.Accepted && slices.ContainsFunc(dice, isCompileError) {
		if alone, failed := a.checkDieAlone(ctx); alone.IsJava || failed.Verdict == result.JudgeError {
			check, blocked = alone, failed
		}
	}
	if check.IsJava {
		a.notChecked(part, javatypes.DieNotChecked)
	}
	return []*result.Case{check.toCase(0, blocked), fairestReading(dice)}
}

func checkDie(classes *javatypes.Classes) [][]string { return [][]string{classes.CheckDie()} }

func isCompileError(c *result.Case) bool { return c.Verdict == result.CompileError }

// checkDieAlone builds the Die's own file, so that a game which does not compile does not take the Die with it.
func (a *attempt) checkDieAlone(ctx context.Context) (classCheck, obstacle) {
	sources, err := a.files.ReadFiles(func(f program.File) bool {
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
	alone, err := a.reopen(ctx, Job{Path: dir.Path})
	if err != nil {
		return classCheck{}, obstacleOf(err)
	}
	defer func() { _ = alone.close() }()
	return alone.checkClasses(ctx, "die", checkDie)
}

// fairestReading lets unfair dice in any game count, and else fair dice in any.
func fairestReading(dice []*result.Case) *result.Case {
	for _, verdict := range []result.Verdict{result.WrongAnswer, result.JudgeError, result.Accepted, result.Review} {
		if at := slices.IndexFunc(dice, func(c *result.Case) bool { return c.Verdict == verdict }); at >= 0 {
			return dice[at]
		}
	}
	return dice[0]
}
