package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"

	"example.com/umpire/internal/files/userfile"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/suite/custom"
	"example.com/umpire/internal/suite/generate"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/printable"
)

// customSuite stands in place of a game's name, for an instructor's own exercise.
const customSuite = "custom"

const customUsage = "run suite custom DIR --reference PATH --example FILE"

func (cmd *suiteCommand) writeCustom(c *console) error {
	switch {
	case len(cmd.Reference) == 0:
		return errors.New("name your own solution, a source file or a folder: " + customUsage)
	case len(cmd.Example) == 0:
		return errors.New("name a file or two with inputs that use each of the exercise's commands: " + customUsage)
	case cmd.Extensions || cmd.Whole || len(cmd.Rule) > 0:
		return errors.New("--rule, --extensions and --whole are for the built-in games: your solution has its own rules")
	}
	options, err := cmd.customOptions()
	if err == nil && userfile.Exists(cmd.Dir) {
		err = generate.Write(cmd.Dir, fstest.MapFS{}) // a folder that is taken is refused before the long work
	}
	if err != nil {
		return err
	}
	var made *custom.Suite
	err = inLab(c, cmd.Reference, func(ctx context.Context, builder *program.Builder, progress custom.Progress) error {
		options.Progress = progress
		made, err = custom.Generate(ctx, builder, options)
		return err
	})
	if err == nil {
		err = generate.Write(cmd.Dir, made.Files)
	}
	if err != nil {
		return err
	}
	dir := printable.Line(cmd.Dir)
	if made.Write(c.stdout); made.Misreading != "" {
		explainMisreading(c, dir, made)
		return exitReview
	}
	fmt.Fprintf(c.stdout, "\nWrote %d visible and %d hidden cases to %s, from seed %d.\n", made.Visible, made.Hidden, dir,
		options.Seed)
	fmt.Fprintln(c.stdout, "Here is one of them:")
	for line := range strings.Lines(made.Sample) {
		fmt.Fprintln(c.stdout, "    "+printable.Line(strings.TrimSuffix(line, "\n")))
	}
	fmt.Fprintf(c.stdout, "The form of the cases is learned from your examples, and a misreading fails right programs.\n"+
		"So check that %s allows nothing that your task rules out.\n", filepath.Join(dir, shapes.FileName))
	if len(options.References) == 1 {
		fmt.Fprintln(c.stdout, "A second --reference, written in another way, removes many such cases by itself.")
	}
	fmt.Fprintf(c.stdout, "Hand out %s, and keep the rest to yourself.\n", filepath.Join(dir, generate.StudentsFolder))
	return nil
}

func explainMisreading(c *console, dir string, made *custom.Suite) {
	fmt.Fprintf(c.stdout, "\nWrote %s, but its only cases are your examples, which is too few to grade by.\n"+
		"New ones could fail right programs, since the form of the input could not be learned: %s.\n"+
		"To add cases, put inputs into %s as NAME.in. Then `run suite --audit %[1]s` lists what they still miss.\n",
		dir, made.Misreading, filepath.Join(dir, generate.HiddenFolder))
	if _, err := fs.Stat(made.Files, shapes.DraftName); err == nil {
		fmt.Fprintf(c.stdout, "Or correct %s, and write the suite again with it as --shapes (see docs/shapes.md).\n",
			filepath.Join(dir, shapes.DraftName))
	} else {
		fmt.Fprintln(c.stdout, "Or give longer examples, or describe the input in a file for --shapes (see docs/shapes.md).")
	}
}

func (cmd *suiteCommand) customOptions() (o custom.Options, err error) {
	languages := program.BuiltIn()
	// Either flag may be followed by several paths.
	examples := cmd.Example
	o.References = cmd.Reference
	for _, path := range cmd.More {
		if info, err := os.Stat(path); err == nil && info.IsDir() || languages.Of(path) != nil {
			o.References = append(o.References, path)
		} else {
			examples = append(examples, path)
		}
	}
	for _, path := range examples {
		example, err := custom.ReadExample(path)
		if err != nil {
			return o, err
		}
		o.Examples = append(o.Examples, example)
	}
	if cmd.Shapes != "" {
		if o.Shapes, err = shapes.ReadFile(cmd.Shapes); err != nil {
			return o, err
		}
	}
	o.Seed, err = cmd.seed()
	return o, err
}

// auditByReference audits a suite whose exercise is none of the games.
func auditByReference(c *console, s *suite.Suite) error {
	var report *custom.Report
	err := inLab(c, s.SolutionPaths(), func(ctx context.Context, b *program.Builder, p custom.Progress) (err error) {
		report, err = custom.Audit(ctx, b, s, p)
		return err
	})
	if err != nil {
		return err
	}
	if report.Write(c.stdout); report.LetsThrough() {
		return exitWrong
	}
	return nil
}

// inLab gives some work a sandbox that hides the solutions, and a bar for each of its stages.
func inLab(c *console, solutions []string, work func(context.Context, *program.Builder, custom.Progress) error) error {
	ctx, stop := untilInterrupted()
	defer stop()
	box, err := sandbox.New("", solutions...)
	if err != nil {
		return err
	}
	builder, err := program.NewBuilder(box, nil)
	if err != nil {
		return err
	}
	var bar *progress
	isAnnounced := map[string]bool{}
	err = work(ctx, builder, func(doing string, steps int) func() {
		bar.clear()
		if bar = newProgress(c, doing, steps); bar == nil && !isAnnounced[doing] {
			fmt.Fprintln(c.stderr, doing+"...") // a log should not be silent for a minute either
			isAnnounced[doing] = true
		}
		return func() { bar.add(1) }
	})
	if bar.clear(); ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	builder.Close()
	return err
}
