package custom

import (
	"testing"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/sandbox"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noProgress(string, int) func() { return func() {} }

func newBuilder(t *testing.T) *program.Builder {
	box, err := sandbox.New("")
	must(t, err)
	builder, err := program.NewBuilder(box, nil)
	must(t, err)
	t.Cleanup(func() { must(t, builder.Close()) })
	return builder
}

func generateWith(t *testing.T, options Options) (*Suite, error) {
	options.Progress = noProgress
	return Generate(t.Context(), newBuilder(t), options)
}
