package grade

import (
	"fmt"
	"io/fs"
	"testing/fstest"

	"example.com/umpire/internal/generate"
	"example.com/umpire/internal/suite"
)

// OpenSuite reads the suite in a folder, or makes the one that a game's name stands for.
func OpenSuite(name string, options suite.Options) (*suite.Suite, error) {
	var files fs.FS
	var err error
	switch name {
	case "battle", "uno":
		generated := generate.Options{Game: name, Rules: options.Engine.Rules}
		// Here --seed chooses the suite; as an override it would undo the scripts' own seeds.
		if seed := options.Engine.Seed; seed != nil {
			generated.Seed, options.Engine.Seed = *seed, nil
		}
		files, err = generate.Suite(generated)
	case "dice":
		files, err = generate.Dice(options.Engine.Rules)
	case "guess", "matador":
		files = fstest.MapFS{"suite.toml": {Data: fmt.Appendf(nil, "parts = [{ name = %q, referee = %[1]q }]", name)}}
	default:
		return suite.Open(name, options)
	}
	if err != nil {
		return nil, err
	}
	s, err := suite.Load(files, name, options)
	if err != nil {
		return nil, err
	}
	for _, c := range s.Cases() {
		c.Hidden = false
	}
	return s, nil
}
