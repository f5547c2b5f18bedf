package die

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/umpire/internal/program/javatypes"
	"example.com/umpire/internal/program/probe/calls"
)

// In so many trials a fair die shows every face, and one with a seventh shows that too.
const (
	trialCount = 100
	mostTried  = 12 // fields, and methods
)

// A state is the values of a die's fields.
type state []calls.Value

// A call is one method, called once.
type call struct {
	before, after state
	returned      calls.Value
}

// trials are what was seen of dice that were made in one way.
type trials struct {
	javatypes.Outline
	making    string   // as Java
	isGuess   bool     // its arguments may not be those that the student means
	methods   []string // as Java, with arguments
	made      []state
	calls     map[string][]call // by method
	failure   string            // of the first line that had one
	unstopped string            // the method that did not return, if there was one
}

// argumentsFor passes what a die may ask for: its sides, its least and greatest face, a generator or a name.
func argumentsFor(parameters []string) (arguments string, ok bool) {
	if slices.Equal(parameters, []string{"int", "int"}) {
		return "(1, 6)", true
	}
	var values []string
	for _, parameter := range parameters {
		usual := map[string]string{"int": "6", "Integer": "6", "Random": "new Random()", "String": `"die"`}
		value, isKnown := usual[parameter]
		if !isKnown {
			return "", false
		}
		values = append(values, value)
	}
	return "(" + strings.Join(values, ", ") + ")", true
}

// planTrials returns one set for each constructor that can be called.
func planTrials(o javatypes.Outline) (planned []*trials) {
	o.Fields = o.Fields[:min(len(o.Fields), mostTried)]
	var methods []string
	for _, m := range o.Methods {
		// A setter would only put the judge's own number into the die.
		isSetter := len(m.Parameters) > 0 && strings.HasPrefix(m.Name, "set") || m.Name == "hashCode"
		if arguments, ok := argumentsFor(m.Parameters); ok && !isSetter && len(methods) < mostTried {
			methods = append(methods, m.Name+arguments)
		}
	}
	for _, constructor := range o.Constructors {
		if arguments, ok := argumentsFor(constructor.Parameters); ok {
			planned = append(planned, &trials{Outline: o, making: "new " + o.Name + arguments, methods: methods,
				isGuess: len(constructor.Parameters) > 1})
		}
	}
	return planned
}

// run makes many dice. On each it calls every method twice, in a shuffled order, and reads the fields after each call.
func (t *trials) run(ctx context.Context, s calls.Subject) error {
	var steps []string // a method, or "" for making a die
	shuffler := rand.New(rand.NewPCG(1, 1))
	for range trialCount {
		twice := slices.Repeat(t.methods, 2)
		shuffler.Shuffle(len(twice), func(i, j int) { twice[i], twice[j] = twice[j], twice[i] })
		steps = append(append(steps, ""), twice...)
	}
	var script strings.Builder
	for _, method := range steps {
		if method == "" {
			fmt.Fprintf(&script, "d = %s\n", t.making)
		} else {
			fmt.Fprintf(&script, "d.%s\n", method)
		}
		for _, field := range t.Fields {
			fmt.Fprintf(&script, "d.%s\n", field.Name)
		}
	}
	seen, err := calls.Observe(ctx, s, script.String())
	t.record(steps, seen)
	return err
}

func (t *trials) record(steps []string, seen []calls.Seen) {
	t.made, t.calls = nil, map[string][]call{}
	var before state
	for _, method := range steps {
		shown := map[bool]string{true: t.making, false: method}[method == ""]
		if len(seen) <= len(t.Fields) {
			t.unstopped = shown
			return
		}
		var after state
		for _, field := range seen[1 : 1+len(t.Fields)] {
			after = append(after, field.Value)
		}
		switch failure := seen[0].Failure; {
		case failure != "" && t.failure == "":
			t.failure = shown + " " + failure
		case failure != "":
		case method == "":
			t.made = append(t.made, after)
		default:
			t.calls[method] = append(t.calls[method], call{before, after, seen[0].Value})
		}
		before, seen = after, seen[1+len(t.Fields):]
	}
}
