package calls

import (
	"context"
	"slices"

	"example.com/umpire/internal/program/language/java"
	"example.com/umpire/internal/program/probe"
)

// A Seen is what one line of an experiment gave.
type Seen struct {
	Value   Value
	Failure string // if it gave none, why
}

// Observe runs lines that claim nothing, with loaded dice that always fall the same way. It returns what each line
// gave, and fewer than there are lines if one of them ended the JVM.
func Observe(ctx context.Context, s Subject, text string) ([]Seen, error) {
	lines, err := parse(text)
	if err != nil {
		return nil, err
	}
	job, _ := s.jobOf(lines)
	if job == nil {
		return nil, nil
	}
	java.LoadDice(s.Classes)
	answers, err := s.run(ctx, [][]string{slices.Concat([]string{"dice", "", "0"}, job)})
	if err != nil {
		return nil, err
	}
	var seen []Seen
	for _, report := range answers[0].Reports {
		seen = append(seen, s.seenIn(report))
	}
	return seen, nil
}

func (s Subject) seenIn(report probe.Report) Seen {
	switch report.Word(0) {
	case "gave":
		return Seen{Value: Value(report[1:])}
	case "threw":
		return Seen{Failure: "threw " + report.Thrown().String() + s.Program.Place(report.Thrown().Trace)}
	}
	return Seen{Failure: "cannot be tried: " + report.Word(1)}
}
