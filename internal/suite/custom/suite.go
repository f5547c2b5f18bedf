package custom

import (
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"
	"time"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/sandbox"
	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/suite/generate"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/internal/suite/shapes"
	"example.com/umpire/internal/text/spell"
	"example.com/umpire/transcripts"
)

// Options are what a suite is made from.
type Options struct {
	References []string // paths; bugs are planted in the first
	Examples   []Example
	Shapes     *shapes.Shapes // nil to learn them
	Seed       int64
	Progress   Progress
}

// A Suite is a suite that has yet to be written to disk.
type Suite struct {
	Files           fs.FS
	Visible, Hidden int
	Sample          string // one of the new inputs, by which a person can see whether the examples were read rightly
	*Report
}

const (
	briefCases   = 6
	longCases    = 55
	mostSequels  = 15
	visibleCases = 3 // besides the examples
)

// usualLimits are those of a suite that sets none.
var usualLimits = sandbox.Limits{CPU: 2 * time.Second, Memory: 256 << 20}

// Generate makes a suite.
func Generate(ctx context.Context, builder *program.Builder, o Options) (s *Suite, err error) {
	panel, err := reference.OpenPanel(ctx, builder, o.References, usualLimits, transcripts.Options{})
	if err != nil {
		return nil, err
	}
	l := &lab{panel: panel, progress: o.Progress, seed: o.Seed, shapes: o.Shapes}
	defer panel.Close()
	defer l.close()
	for _, example := range o.Examples {
		given, err := l.answered(ctx, "the example "+example.Name, example.Input)
		if err != nil {
			return nil, err
		} else if given.isSilent() {
			return nil, fmt.Errorf("the solution %s prints nothing for the example %s: it must read standard input, "+
				"and print to standard output", panel.Solutions[0].Path, example.Name)
		}
		l.examples = append(l.examples, given)
	}
	if err := l.open(ctx); err != nil {
		return nil, err
	} else if err := l.learn(ctx); err != nil {
		return nil, err
	} else if err := l.plantBugs(ctx); err != nil {
		return nil, err
	} else if l.misreading != "" {
		return l.examplesOnly()
	}
	learned := l.shapes
	short, long, err := l.findCases(ctx)
	if err != nil {
		return nil, err
	} else if err := l.stepOver(ctx); err != nil {
		return nil, err
	}
	s = &Suite{Report: l.report(slices.Concat(l.examples, short, long))}
	for _, example := range o.Examples {
		if !l.shapes.IsFair(example.Input) {
			s.Notes = append(s.Notes, "The example "+example.Name+" is a case, although the shapes do not allow it.")
		}
	}
	if len(l.newWords) > 0 {
		s.Notes = append(s.Notes, "The cases also use "+spell.And(l.newWords)+", which your solution knows although no "+
			"example does.")
	}
	if grown := l.shapes.GrownSince(learned); grown != nil {
		s.Notes = append(s.Notes, "Some bugs needed larger numbers than your examples have. Check that your task allows "+
			"these:\n  "+strings.Join(grown, "\n  "))
	}
	shown := min(visibleCases, len(short)/3)
	s.Visible, s.Hidden = len(l.examples)+shown, len(short)-shown+len(long)
	s.Sample = typical(long).input
	files := folder{}
	files.putVisible("example", l.examples)
	files.putVisible("short", short[len(short)-shown:]) // those for the bugs that were the easiest to catch
	files.putHidden("short", short[:len(short)-shown])
	files.putHidden("random", long)
	files.put(l.shapes.Text(), shapes.FileName)
	s.Files = fstest.MapFS(files)
	return s, l.describe(files)
}

// examplesOnly makes a suite without new inputs, which could fail right programs.
func (l *lab) examplesOnly() (*Suite, error) {
	files := folder{}
	files.putVisible("example", l.examples)
	if l.shapes != nil {
		files.put(l.shapes.Text(), shapes.DraftName)
	}
	return &Suite{Files: fstest.MapFS(files), Visible: len(l.examples), Report: l.report(l.examples)}, l.describe(files)
}

func (l *lab) findCases(ctx context.Context) (short, long []*sample, err error) {
	if err := l.search(ctx); err != nil {
		return nil, nil, err
	} else if short, err = l.shortCases(ctx); err != nil {
		return nil, nil, err
	}
	sequels, err := l.sequels(ctx, short)
	if err != nil {
		return nil, nil, err
	} else if short, err = l.shortCases(ctx); err != nil { // for those that the sequels have caught too
		return nil, nil, err
	} else if short, err = l.confirmed(ctx, short); err != nil {
		return nil, nil, err
	}
	unused := source.Filter(l.samples, func(s *sample) bool {
		isSame := func(other *sample) bool { return other.input == s.input }
		return !s.isSilent() && !slices.ContainsFunc(slices.Concat(l.examples, short, sequels), isSame)
	})
	// What is printed only at the end can be tried but once in a case, so some are brief.
	brief := mostVaried(source.Filter(unused, func(s *sample) bool { return s.commands <= briefCommands }), briefCases)
	long = mostVaried(source.Filter(unused, func(s *sample) bool { return !slices.Contains(brief, s) }), longCases)
	if long, err = l.confirmed(ctx, slices.Concat(brief, sequels, long)); err != nil {
		return nil, nil, err
	} else if len(long) == 0 {
		return nil, nil, fmt.Errorf("no new input was found on which the solutions end cleanly, print the same each time "+
			"and agree. Correct these shapes, and give them to --shapes:\n\n%s", l.shapes.Text())
	}
	return short, long, l.tryAll(ctx, "catching bugs", long)
}

// typical returns a case that is short enough to read, and has grown without help from the examples.
func typical(cases []*sample) *sample {
	const goodLength = 12
	distance := func(s *sample) int {
		if s.parent != nil {
			return mostCommands
		}
		return max(s.commands-goodLength, goodLength-s.commands)
	}
	return slices.MinFunc(cases, func(a, b *sample) int { return distance(a) - distance(b) })
}

type folder fstest.MapFS

func (f folder) put(text string, name ...string) {
	f[path.Join(name...)] = &fstest.MapFile{Data: []byte(text)}
}

func (f folder) putVisible(kind string, cases []*sample) {
	for i, s := range cases {
		name := path.Join(generate.VisibleFolder, fmt.Sprintf("%s-%d", kind, i+1))
		f.put(s.input, name+".in")
		f.put(s.input, generate.StudentsFolder, name+".in")
		f.put(s.answer, generate.StudentsFolder, name+".ans")
	}
}

func (f folder) putHidden(kind string, cases []*sample) {
	for i, s := range cases {
		f.put(s.input, generate.HiddenFolder, fmt.Sprintf("%s-%02d.in", kind, i+1))
	}
}

var (
	//go:embed texts/suite.toml
	settingsText string
	//go:embed texts/students.toml
	studentsSettings string
	//go:embed texts/handout.md
	handout string
)

// putSolutions copies the instructor's solutions, and returns the lines of suite.toml that name them.
func (f folder) putSolutions(panel *reference.Panel) (keys string, err error) {
	var others []string
	for i, solution := range panel.Solutions {
		name := "solution"
		if i > 0 {
			name = fmt.Sprint("solution-", i+1)
			others = append(others, `"`+name+`"`)
		}
		files, err := solution.Files.ReadFiles(func(program.File) bool { return true })
		if err != nil {
			return "", err
		}
		for file, content := range files {
			f.put(string(content), name, file)
		}
	}
	if keys = "reference = \"solution\"\n"; others != nil {
		keys += "also_right = [" + strings.Join(others, ", ") + "]\n"
	}
	return keys, nil
}

// describe adds all but the cases and their shapes: the solutions, the settings and the handout.
func (l *lab) describe(f folder) error {
	keys, err := f.putSolutions(l.panel)
	if err != nil {
		return err
	}
	f.put(fmt.Sprintf(settingsText, keys, l.seed), suite.SettingsName)
	f.put(studentsSettings, generate.StudentsFolder, suite.SettingsName)
	f.put(handout, generate.StudentsFolder, "handout.md")
	return nil
}
