package suite

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"example.com/umpire/engine"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/settings"
	"example.com/umpire/internal/submission"
	"example.com/umpire/transcripts"
)

const (
	configName   = "suite.toml"
	configFormat = 1

	defaultTime   = 2 * time.Second
	defaultMemory = 256 << 20
)

// config is suite.toml.
type config struct {
	Format int    `toml:"format"`
	Game   string `toml:"game"` // of scripts without GAME
	Seed   int64  `toml:"seed"` // that the suite was generated from; a record only

	Compare            string   `toml:"compare"`
	CaseSensitive      bool     `toml:"case_sensitive"`
	Tolerance          *float64 `toml:"tolerance"`
	PresentationCredit float64  `toml:"presentation_credit"`
	PointsPerCase      *float64 `toml:"points_per_case"`

	Limits limitsConfig           `toml:"limits"`
	Groups map[string]groupConfig `toml:"groups"`
	Cases  map[string]caseConfig  `toml:"cases"`
	Parts  []partConfig           `toml:"parts"`

	Languages []submission.Language `toml:"languages"`

	mode transcripts.Mode
}

type limitsConfig struct {
	Time      Time `toml:"time"`
	WallTime  Time `toml:"wall_time"`
	Memory    Size `toml:"memory"`
	Output    Size `toml:"output"`
	Disk      Size `toml:"disk"`
	Files     int  `toml:"files"`
	Processes int  `toml:"processes"`
}

func readConfig(root folder) (*config, error) {
	c := &config{}
	content, err := root.read(configName)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	} else if err != nil {
		return nil, err
	}
	if err := settings.Decode(root.path(configName), content, configFormat, c); err != nil {
		return nil, err
	}
	if err := c.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", root.path(configName), err)
	}
	return c, nil
}

func (c *config) check() error {
	if c.Game != "" {
		if _, err := engine.FindGame(c.Game); err != nil {
			return err
		}
	}
	if c.Compare != "" {
		if err := c.mode.UnmarshalText([]byte(c.Compare)); err != nil {
			return err
		}
	}
	if !(0 <= c.PresentationCredit && c.PresentationCredit <= 1) {
		return fmt.Errorf("presentation_credit is a share of a case's points, from 0 to 1, not %v", c.PresentationCredit)
	}
	if c.Limits.Files < 0 || c.Limits.Processes < 0 {
		return errors.New("the limits on files and processes cannot be negative")
	}
	return cmp.Or(c.comparison().Validate(), checkPoints("points_per_case", c.PointsPerCase), submission.CheckLanguages(c.Languages))
}

func (c *config) comparison() transcripts.Options {
	return transcripts.Options{Mode: c.mode, CaseSensitive: c.CaseSensitive, Tolerance: c.Tolerance}
}

func (c *config) limits() sandbox.Limits {
	l := c.Limits
	return sandbox.Limits{
		CPU: cmp.Or(l.Time.Duration, defaultTime), Wall: l.WallTime.Duration, Memory: cmp.Or(l.Memory.Bytes, defaultMemory),
		Output: l.Output.Bytes, Disk: l.Disk.Bytes, Files: l.Files, Processes: l.Processes,
	}
}
