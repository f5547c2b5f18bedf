package grade

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing/fstest"

	"example.com/umpire/internal/games"
	"example.com/umpire/internal/grade/late"
	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/suite/generate"
)

// A Scheme is all that a submission is graded on: a suite, and the parts that share its points.
type Scheme struct {
	*suite.Suite
	Games games.Registry
	Parts []*Part
	Late  *late.Policy // nil if being late costs nothing

	languages []language.Row // added to the built-in table
}

// schemeFile is suite.toml.
type schemeFile struct {
	suite.Settings
	Parts     []partTable    `toml:"parts"`
	Languages []language.Row `toml:"languages"`
	Late      *late.Policy   `toml:"late"`
}

// Open reads the scheme in a folder, or makes the one that the name of a game or an exercise stands for.
// That name may have any letter case, unless there is a folder of just that spelling.
func Open(name string, known games.Registry, options suite.Options) (*Scheme, error) {
	lower := strings.ToLower(name)
	root, noFolder := suite.OpenFolder(name)
	if _, _, unknown := known.Choose(name, false); unknown != nil || noFolder == nil && name != lower {
		if noFolder != nil {
			return nil, noFolder
		} else if options.Whole {
			return nil, errors.New("a folder has its own marking scheme: leave out --whole")
		}
		return Read(root, known, options)
	}

	g, exercise, err := known.Choose(name, options.Whole)
	if err != nil {
		return nil, err
	}
	root = suite.Folder{Name: lower}
	switch {
	case exercise != nil:
		root.Files, err = exercise.Files(options.Engine.Rules)
	case g.Referee != nil:
		text := fmt.Appendf(nil, "parts = [{ name = %q, referee = %[1]q }]", lower)
		root.Files = fstest.MapFS{suite.SettingsName: {Data: text}}
	default:
		generated := generate.Options{Recipe: &g.Recipe, Rules: options.Engine.Rules, Whole: options.Whole}
		// Here --seed chooses the suite; as an override it would undo the scripts' own seeds.
		if seed := options.Engine.Seed; seed != nil {
			generated.Seed, options.Engine.Seed = *seed, nil
		}
		root.Files, err = generate.Suite(generated)
	}
	if err != nil {
		return nil, err
	}
	s, err := Read(root, known, options)
	if err != nil {
		return nil, err
	}
	for _, c := range s.Cases {
		c.Hidden = false
	}
	return s, nil
}

// Read reads the scheme in a folder.
func Read(root suite.Folder, known games.Registry, options suite.Options) (*Scheme, error) {
	options.Engine.Games = known.Definitions()
	var file schemeFile
	read, err := suite.Read(root, &file, options)
	if err != nil {
		return nil, err
	}
	s := &Scheme{Suite: read, Games: known, Late: file.Late, languages: file.Languages}
	if _, err = program.Languages(file.Languages); err == nil {
		err = s.makeParts(root, file.Parts, options.Engine.Rules)
	}
	if err = cmp.Or(err, s.Late.Check()); err != nil {
		return nil, root.InSettings(err)
	}
	if len(s.Counted()) == 0 {
		return nil, fmt.Errorf("%s holds no case: add scripts named NAME.txt, or NAME.in with NAME.ans", root.Name)
	}
	return s, nil
}

// Counted returns the cases that count, part by part.
func (s *Scheme) Counted() (cases []*suite.Case) {
	for _, part := range s.Parts {
		if !part.IsNote {
			cases = append(cases, part.Cases...)
		}
	}
	return cases
}

// IsSource reports whether a file's name is that of code in one of the scheme's languages.
func (s *Scheme) IsSource(name string) bool {
	languages, _ := program.Languages(s.languages) // Read has checked them
	return languages.Of(name) != nil
}

// SetGames says how often each refereed game is played.
func (s *Scheme) SetGames(n int) {
	for _, k := range kindsOf[*refereed](s) {
		k.Games = n
	}
}

// Fingerprint is equal for schemes that grade alike, wherever they lie.
func (s *Scheme) Fingerprint() string {
	hash := sha256.New()
	encoder := json.NewEncoder(hash)
	_ = encoder.Encode([]any{s.Compare, s.Limits, s.PresentationCredit, s.languages}) // plain data, of several types
	if s.Late != nil {
		_ = encoder.Encode(s.Late)
	}
	for _, v := range s.Validators {
		_ = encoder.Encode(v)
	}
	s.DescribeSolutions(hash)
	for _, part := range s.Parts {
		_ = encoder.Encode([]any{part.Name, part.Description, part.IsNote, part.kind})
		for _, c := range part.Cases {
			expected := c.Expected
			if c.ByReference {
				expected = "" // it may not have been filled in yet
			}
			fmt.Fprintf(hash, "%q %v %v %q %q %q\n", c.Name, c.Points, c.Hidden, c.Bundle, c.Input, expected)
			if c.Comparison != nil {
				_ = encoder.Encode(c.Comparison)
			}
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}
