package custom

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"example.com/umpire/internal/program/source"
)

// sampleOf returns an input with its answer, or nil if a right program might give another.
func (l *lab) sampleOf(ctx context.Context, w *worker, input string) (*sample, error) {
	s := &sample{input: input}
	for i, run := range w.solutions {
		trial, err := run(ctx, input)
		if i == 0 {
			s.answer = trial.Output
		}
		if err != nil || !l.isRight(trial, s.answer) {
			return nil, err
		}
	}
	if l.unportable.MatchString(s.answer) {
		return nil, nil
	}
	if w.precise != nil {
		if trial, err := w.precise(ctx, input); err != nil || halfway.MatchString(trial.Output) {
			return nil, err
		}
	}
	return s, nil
}

// findUnportable returns a pattern for the output that shows where languages differ, or that the solution has met
// something which its task rules out. What an example prints is none of that.
func (l *lab) findUnportable() *regexp.Regexp {
	signs := []string{
		`(?:^|[^.\d])\d{9}`,      // near the end of an int
		`\.\d{9}|\dE-?\d|\de-\d`, // a double as it falls
		`-0\.0+\b`,
		`(?i:invalid|illegal|malformed|out of range)`,
	}
	for word := range strings.FieldsSeq("NaN nan Infinity inf null None undefined") {
		if !l.isSpelledOut[strings.ToLower(word)] {
			signs = append(signs, `\b`+word+`\b`)
		}
	}
	signs = slices.DeleteFunc(signs, func(sign string) bool {
		return slices.ContainsFunc(l.examples, func(s *sample) bool { return regexp.MustCompile(sign).MatchString(s.answer) })
	})
	return regexp.MustCompile(strings.Join(append(signs, `\x00`), "|"))
}

// Java rounds 0.125 up, and C and Python round it down. A task whose solution leaves rounding to a format has not
// settled that. To find such inputs, a copy of the solution prints 7 more decimals wherever it prints some.
var (
	decimals = regexp.MustCompile(`([%:][-+<>,\d]*\.)([0-2])(l?f)|(toFixed\(|setprecision\()([0-2])(\))`)
	halfway  = regexp.MustCompile(`\.\d{0,2}50{6}\b`)
)

func (l *lab) addPrecise(ctx context.Context) (err error) {
	changed := map[string]string{}
	for _, f := range source.Filter(l.sources, func(f *source.File) bool { return decimals.MatchString(f.Text) }) {
		changed[f.Name] = decimals.ReplaceAllStringFunc(f.Text, func(format string) string {
			m := decimals.FindStringSubmatch(format)
			return m[1] + m[4] + string((m[2] + m[5])[0]+7) + m[3] + m[6]
		})
	}
	for i := 0; i < len(l.workers) && len(changed) > 0 && err == nil; i++ {
		l.workers[i].precise, err = l.workers[i].benches[0].Variant(ctx, changed)
	}
	return err
}
