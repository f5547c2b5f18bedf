package custom

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/umpire/internal/program/language"
	"example.com/umpire/internal/suite/reference"
	"example.com/umpire/transcripts"
)

// errStuck says that a solution ran into a limit, which is too slow to try again and again.
var errStuck = errors.New("the solution does not end")

func unlessStuck(err error) error {
	if errors.Is(err, errStuck) {
		return nil
	}
	return err
}

// sampleOf returns an input with its answer, or nil if the solutions fail, differ, or print something unportable.
func (l *lab) sampleOf(ctx context.Context, w *worker, input string) (*sample, error) {
	s := &sample{input: input}
	for i, run := range w.solutions {
		trial, err := run(ctx, input)
		if err == nil && trial.Stuck {
			trial, err = run(ctx, input) // a busy machine must not change the suite
		}
		if i == 0 {
			s.answer = trial.Output
		}
		if err == nil && trial.Stuck {
			return nil, errStuck
		} else if err != nil || !l.isRight(trial, s.answer) {
			return nil, err
		}
	}
	for line := range strings.Lines(s.answer) {
		if !w.isPortable[line] && l.unportable.MatchString(line) {
			return nil, nil
		}
		w.isPortable[line] = true
	}
	return s, nil
}

func (l *lab) isRight(trial language.Trial, answer string) bool {
	return !trial.Failed && (trial.Output == answer ||
		transcripts.Compare(answer, trial.Output, l.panel.Compare).Verdict == transcripts.Accepted)
}

func (l *lab) findUnportable() *regexp.Regexp {
	var answers []string
	for _, s := range l.examples {
		answers = append(answers, s.answer)
	}
	return reference.Unportable(answers, func(word string) bool { return l.isSpelledOut[strings.ToLower(word)] })
}

// confirmed returns the samples that get the same answer when the solutions are run as for grading.
func (l *lab) confirmed(ctx context.Context, samples []*sample) (kept []*sample, err error) {
	holds := make([]bool, len(samples))
	err = l.inTurns(ctx, "checking cases", len(samples), func(ctx context.Context, _ *worker, i int) error {
		answer, err := l.panel.Answer(ctx, samples[i].input)
		if holds[i] = err == nil && answer == samples[i].answer; isNoAnswer(err) {
			return nil
		}
		return err
	})
	for i, s := range samples {
		if holds[i] {
			kept = append(kept, s)
			continue
		}
		for _, m := range l.mutants {
			if m.caughtBy == s {
				m.caughtBy = nil
			}
		}
	}
	return kept, err
}

// answered returns an input that was given as a sample, or says why it cannot be one.
func (l *lab) answered(ctx context.Context, name, input string) (*sample, error) {
	answer, err := l.panel.Answer(ctx, input)
	if isNoAnswer(err) {
		err = fmt.Errorf("%s has no answer: %w", name, err)
	}
	return &sample{input: input, answer: answer}, err
}

func isNoAnswer(err error) bool {
	_, is := errors.AsType[*reference.NoAnswerError](err)
	return is
}
