package custom

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/umpire/internal/program/source"
	"example.com/umpire/internal/text/lazy"
)

// isShaky reports whether an input is out of step with a menu, overfills an array of the solution's, or might get
// another answer from a right program that does its sums in another way. The search for edges finds just such inputs,
// so each is checked.
func (l *lab) isShaky(ctx context.Context, w *worker, s *sample) (bool, error) {
	if l.shapes.Branches() {
		if isInStep, err := l.isInStep(ctx, w, s); !isInStep {
			return true, err
		}
	}
	if w.checked != nil {
		if trial, err := w.checked(ctx, s.input); err != nil || trial.Failed {
			return true, err
		}
	}
	if w.precise != nil {
		if trial, err := w.precise(ctx, s.input); err != nil || trial.Failed || halfway().MatchString(trial.Output) {
			return true, err
		}
	}
	if !l.mayNudge || isExact(s) {
		return false, nil
	}
	return l.feelsNudges(ctx, w, s)
}

// Java rounds 0.125 up, and C and Python round it down. A task whose solution leaves rounding to its language has not
// settled that. To find such inputs, a copy of the solution prints 7 more decimals wherever it prints some, and fails
// where Python's round is given a half.
var (
	decimals     = lazy.Pattern(`([%:][-+<>,\d]*\.)(\d)(l?f)|(toFixed\(|setprecision\()(\d)(\))`)
	halfway      = lazy.Pattern(`\.\d*50{6}\b`)
	pythonsRound = lazy.Pattern(`([^.\w])round\(`)
)

const waryRound = `${1}(lambda x, *n: round(x, *n) if abs(float(x) * 10 ** sum(n) % 1 - .5) > 1e-7 else 1 / 0)(`

func preciseText(f *source.File) string {
	text := decimals().ReplaceAllStringFunc(f.Text, func(format string) string {
		m := decimals().FindStringSubmatch(format)
		return m[1] + m[4] + strconv.Itoa(int((m[2] + m[5])[0]-'0')+7) + m[3] + m[6]
	})
	if f.Language == "python" {
		return pythonsRound().ReplaceAllString(text, waryRound)
	}
	return text
}

// prepareRounding sets up the checks that the solution gives a use for.
func (l *lab) prepareRounding(ctx context.Context) (err error) {
	changed := map[string]string{}
	for _, f := range l.sources {
		if text := preciseText(f); text != f.Text {
			changed[f.Name] = text
		}
	}
	for i := 0; i < len(l.workers) && len(changed) > 0 && err == nil; i++ {
		l.workers[i].precise, err = l.workers[i].benches[0].Variant(ctx, changed)
	}
	if err == nil {
		l.mayNudge, err = l.bearsNudges(ctx)
	}
	return err
}

// bearsNudges is false for a solution that echoes its numbers, or reads their digits itself: it feels every nudge.
func (l *lab) bearsNudges(ctx context.Context) (bool, error) {
	// An exact example only gains zeros, so it tells less.
	telling := slices.DeleteFunc(slices.Clone(l.examples), isExact)
	if len(telling) == 0 {
		telling = l.examples
	}
	for _, s := range telling {
		if !fraction().MatchString(s.input) {
			continue
		}
		if feels, err := l.feelsNudges(ctx, &l.workers[0], s); err != nil || !feels {
			return err == nil, err
		}
	}
	return false, nil
}

var fraction = lazy.Pattern(`\d+\.\d{1,6}\b`)

// feelsNudges reports whether the answer changes when the fractions that a double cannot hold are moved by a hair.
// It then rests on whether 0.1 + 0.2 is 0.3, which a program in doubles and one in cents see differently.
func (l *lab) feelsNudges(ctx context.Context, w *worker, s *sample) (bool, error) {
	for _, direction := range []float64{1, -1} {
		if trial, err := w.solutions[0](ctx, nudge(s.input, direction)); err != nil || !l.isRight(trial, s.answer) {
			return true, err
		}
	}
	return false, nil
}

// nudge writes every fraction with 12 decimals, and moves those that a double cannot hold.
func nudge(input string, direction float64) string {
	return fraction().ReplaceAllStringFunc(input, func(text string) string {
		n, _ := strconv.ParseFloat(text, 64) // it was read as one
		if math.Mod(n, 0.125) != 0 {
			// Equal numbers stay equal, but equal sums seldom do.
			hairs := 1 + math.Mod(math.Sqrt(n)*1000, 8)
			n += direction * hairs * 1e-9
		}
		return fmt.Sprintf("%.12f", n)
	})
}

// isExact reports whether a double holds every fraction of an input, as it does 12.50.
func isExact(s *sample) bool { return nudge(s.input, 1) == nudge(s.input, 0) }
