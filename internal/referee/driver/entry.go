package driver

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"example.com/umpire/internal/referee"
	"example.com/umpire/internal/referee/reader"
	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/submission"
)

// Entry chooses the entry of a submission that plays a game, where there is a main for each game and
// perhaps one that tries out the die. If it cannot tell, the error is that of [submission.Submission.Entry].
func Entry(sub *submission.Submission, game string) (submission.Entry, error) {
	if len(sub.Entries) < 2 {
		return sub.Entry()
	}
	other := map[string]string{reader.Guess: reader.Matador, reader.Matador: reader.Guess}[game]
	sources, err := sub.ReadFiles(func(f submission.File) bool { return f.Kind == submission.Source })
	if err != nil {
		return submission.Entry{}, err
	}
	name := func(e submission.Entry) string { return strings.ToLower(path.Base(e.Name)) }
	place := func(e submission.Entry) string { return strings.ToLower(e.File + " " + e.Name) }
	source := func(e submission.Entry) string { return strings.ToLower(string(sources[e.File])) }
	holds := func(text string, words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
	}
	playsMatador := func(e submission.Entry) bool { return holds(source(e), reader.Matador, "121") }

	// Each test narrows the choice, unless it would leave nothing.
	entries := sub.Entries
	for _, fits := range []func(submission.Entry) bool{
		func(e submission.Entry) bool { return holds(name(e), game) },
		func(e submission.Entry) bool { return !holds(name(e), other) },
		func(e submission.Entry) bool { return holds(place(e), game) && !holds(place(e), other) },
		func(e submission.Entry) bool { return game == reader.Guess || playsMatador(e) },
		func(e submission.Entry) bool { return game == reader.Matador || holds(source(e), reader.Guess) },
		func(e submission.Entry) bool { return game == reader.Matador || !playsMatador(e) },
		func(e submission.Entry) bool {
			return !holds(name(e), "test", "die.", "dice.") && name(e) != "die" && name(e) != "dice"
		},
	} {
		if left := slices.DeleteFunc(slices.Clone(entries), func(e submission.Entry) bool { return !fits(e) }); len(left) > 0 {
			entries = left
		}
	}
	if len(entries) > 1 {
		return sub.Entry()
	}
	return entries[0], nil
}

// BuildAndPlay builds the submission at path with a builder of its own, and plays it. main is as
// [submission.Options.Main]. The notes say what was mended in the build copy.
func BuildAndPlay(ctx context.Context, ref *referee.Referee, box *sandbox.Sandbox, path, main string, options Options) (games []referee.Game, notes []string, err error) {
	builder, err := submission.NewBuilder(box, nil)
	if err != nil {
		return nil, nil, err
	}
	defer func() { err = errors.Join(err, builder.Close()) }()
	sub, err := builder.Open(path, submission.Options{Main: main})
	if err != nil {
		return nil, nil, err
	}
	entry, err := Entry(sub, ref.Game())
	if err != nil {
		return nil, sub.Notes, err
	}
	build, err := builder.Build(sub)
	if err != nil {
		return nil, sub.Notes, err
	}
	defer func() { err = errors.Join(err, build.Close()) }()
	program, err := build.ProgramAt(ctx, entry)
	if err != nil {
		return nil, sub.Notes, err
	}
	games, err = Play(ctx, ref, program, options)
	return games, sub.Notes, err
}
