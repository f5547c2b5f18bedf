package grade

import (
	"context"
	"slices"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/result"
)

// screenshots is the kind of part that looks for a picture among the files. It has one case.
type screenshots struct {
	Screenshots bool `toml:"screenshots"`
}

func (*screenshots) name() string   { return result.ScreenshotsPart }
func (k *screenshots) chosen() bool { return k.Screenshots }

func (*screenshots) plan(part *Part, _ *planner) error {
	part.IsNote = true
	part.addCheck("handed-in", 1)
	return nil
}

func (*screenshots) mark(_ context.Context, a *attempt, _ *Part) []*result.Case {
	c := &result.Case{Verdict: result.WrongAnswer, Message: "no screenshot is among the files that were handed in"}
	isPicture := func(f program.File) bool {
		return f.Kind == program.Image || source.HasExtension(f.Name, ".heic .tif .tiff .avif .jfif")
	}
	isDocument := func(f program.File) bool {
		return source.HasExtension(f.Name, ".pdf .doc .docx .odt .rtf .pages .pptx")
	}
	if slices.ContainsFunc(a.files.Files, isPicture) {
		c = &result.Case{Verdict: result.Accepted}
	} else if slices.ContainsFunc(a.files.Files, isDocument) {
		c = &result.Case{Verdict: result.Review, Message: "no picture was handed in, but a document that may hold some"}
	}
	return []*result.Case{c}
}
