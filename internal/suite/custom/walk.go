package custom

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"example.com/umpire/internal/suite/shapes"
)

const (
	mostCommands  = 40 // which keeps an input within the sizes that a task is likely to promise
	briefCommands = 6
	fewestWalks   = 8 // in a round, for a solution that often does not end
)

// A walk grows one input.
type walk struct {
	*lab
	worker *worker
	r      *rand.Rand
	within *shapes.Shapes
}

// grow returns the inputs of one round, each within the shapes that a function gives it.
func (l *lab) grow(
	ctx context.Context, parents [][]*sample, within func(*rand.Rand) *shapes.Shapes,
) ([]*sample, error) {
	grown := make([][]*sample, l.walks)
	var stuck atomic.Int64
	err := l.inTurns(ctx, "writing inputs", l.walks, func(ctx context.Context, w *worker, i int) (err error) {
		r := rand.New(rand.NewPCG(uint64(l.seed), l.walked+uint64(i)))
		if grown[i], err = (walk{l, w, r, within(r)}).run(ctx, parents[i%len(parents)]); errors.Is(err, errStuck) {
			stuck.Add(1)
			return nil
		}
		return err
	})
	if l.walked += uint64(l.walks); stuck.Load() > fewestWalks {
		l.walks = fewestWalks
	}
	return slices.Concat(grown...), err
}

// run returns the input that it has grown, and those of its stages that are brief or show something new. Where there
// are no commands to add, each step gives an input of its own.
func (w walk) run(ctx context.Context, parents []*sample) (found []*sample, err error) {
	sofar, err := w.beginning(ctx, parents)
	if err != nil {
		return nil, err
	}
	writer := w.writer()
	length := min(mostCommands, sofar.commands+mostCommands*[]int{1, 3, 6, 8, 10, 10, 10}[w.r.IntN(7)]/10)
	isPassing := false // the latest stage is not worth keeping once there is another
	for steps := 3*(length-sofar.commands)/w.stride + 3; sofar.commands < length && steps > 0; steps-- {
		s, err := w.step(ctx, writer, sofar, length)
		if s != nil && (w.r.IntN(w.stepsToAnEdge) == 0 || s.commands >= length) {
			s, err = w.toAnEdge(ctx, s)
		}
		isUnfair := s == nil
		if !isUnfair {
			isUnfair, err = w.isShaky(ctx, w.worker, s)
		}
		if err != nil {
			return found, err
		} else if isUnfair {
			continue
		}
		if isPassing {
			found = found[:len(found)-1]
		}
		s.traits = slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.edges, w.traitsOf(s)))))
		isNew := func(trait string) bool { return w.seen[trait] == 0 && !slices.Contains(sofar.traits, trait) }
		isPassing = s.commands > briefCommands && (len(w.seen) == 0 || !slices.ContainsFunc(s.traits, isNew))
		s.parent = sofar.parent
		found, sofar = append(found, s), s
	}
	return found, nil
}

// writer aims at a few of the constants, which are then hit more often than all of them would be.
func (w walk) writer() *shapes.Writer {
	constants := slices.Clone(w.constants)
	w.r.Shuffle(len(constants), func(i, j int) { constants[i], constants[j] = constants[j], constants[i] })
	return w.within.Writer(w.r, constants[:min(len(constants), 2<<w.r.IntN(5))])
}

// step adds a few commands. Of several ways to, it takes the one whose traits earlier rounds have seen the least.
func (w walk) step(ctx context.Context, writer *shapes.Writer, sofar *sample, length int) (best *sample, err error) {
	// The latest numbers count double, since they are the likeliest to hold still.
	printed := shapes.Numbers(sofar.answer)
	printed = append(printed, printed[max(0, len(printed)-8):]...)
	commands, most := 1+w.r.IntN(min(w.stride, length-sofar.commands)), -1
	for range w.choices {
		input := w.replay(sofar, length)
		isVaried := input == "" && sofar.input != "" && w.r.IntN(4) == 0
		if isVaried {
			input = writer.Vary(sofar.input, printed)
		} else if input == "" {
			input = writer.Extend(sofar.input, commands, printed)
		}
		if input == sofar.input {
			continue
		}
		s, err := w.fairSample(ctx, input)
		if err != nil {
			return nil, err
		} else if s == nil {
			continue
		}
		worth := 0
		for _, trait := range slices.Compact(slices.Sorted(slices.Values(w.traitsOf(s)))) {
			worth += 1 << 20 / (1 + w.seen[trait])
		}
		if s.commands > 0 && !isVaried {
			s.edges = sofar.edges
		}
		if worth > most {
			best, most = s, worth
		}
	}
	return best, nil
}

// replay now and then adds a stretch of the input's own commands, or of an example's. What has worked once may well
// work again, and many bugs show only the second time. It returns "" if it adds none.
func (w walk) replay(sofar *sample, length int) string {
	const longest = 8
	if sofar.commands == 0 || w.r.IntN(4) > 0 {
		return ""
	}
	in, _ := w.within.Split(sofar.input)
	from, _ := w.within.Split([]*sample{sofar, sofar, w.examples[w.r.IntN(len(w.examples))]}[w.r.IntN(3)].input)
	end := len(from.Commands) - w.r.IntN(1+w.r.IntN(len(from.Commands)+1))
	stretch := from.Commands[max(0, end-1-w.r.IntN(min(longest, length-sofar.commands))):end]
	if input := in.With(slices.Concat(in.Commands, stretch)); w.within.IsFair(input) {
		return input
	}
	return ""
}

func (w walk) fairSample(ctx context.Context, input string) (*sample, error) {
	in, _ := w.within.Split(input)
	if len(in.Commands) > w.longest || !w.within.IsFair(input) {
		return nil, nil
	}
	s, err := w.sampleOf(ctx, w.worker, input)
	if s != nil {
		s.commands = len(in.Commands)
	}
	return s, err
}

// toAnEdge turns one of the last numbers of an input to just before or just after where the solution says something
// else: where a payment is refused, say, or two names change places. It finds that by halving, so the edge need not
// be any constant.
func (w walk) toAnEdge(ctx context.Context, s *sample) (*sample, error) {
	dials := w.within.Dials(s.input)
	if len(dials) == 0 {
		return s, nil
	}
	dial := dials[len(dials)-1-w.r.IntN(1+w.r.IntN(min(len(dials), 4)))]
	if len(s.edges) == 0 && w.r.IntN(4) == 0 {
		dial = dials[w.r.IntN(len(dials))] // there are no earlier edges to spoil
	}
	own, near, other, far := s, dial.Now, s, dial.Now
	ends := []int64{dial.From, dial.To}
	w.r.Shuffle(2, func(i, j int) { ends[i], ends[j] = ends[j], ends[i] })
	gist := gistOf(s)
	for other == s || gistOf(other) == gist {
		if len(ends) == 0 {
			return s, nil
		}
		far, ends = ends[0], ends[1:]
		var err error
		if other, err = w.fairSample(ctx, dial.At(far)); err != nil {
			return nil, err
		}
	}
	for max(near-far, far-near) > 1 {
		middle := (near + far) / 2
		turned, err := w.fairSample(ctx, dial.At(middle))
		if err != nil {
			return nil, err
		}
		if gistOf(turned) == gist {
			own, near = turned, middle
		} else {
			other, far = turned, middle
		}
	}
	if other == nil {
		return s, nil
	} else if w.r.IntN(2) == 0 {
		own, other = other, own
	}
	own.edges = slices.Concat(s.edges, w.edgeTraits(own, other))
	return own, nil
}

// gistOf is an answer with only the signs of its numbers.
func gistOf(s *sample) string {
	if s == nil {
		return "\x00"
	}
	return piece().ReplaceAllStringFunc(s.answer, func(text string) string {
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			return fmt.Sprint(n < 0, n > 0)
		}
		return text
	})
}

// edgeTraits describe an edge by the first line that differs across it.
func (l *lab) edgeTraits(own, other *sample) []string {
	ownLines, otherLines := strings.Split(own.answer+"\n", "\n"), strings.Split(other.answer+"\n", "\n")
	at := 0
	for at < min(len(ownLines), len(otherLines))-1 &&
		gistOf(&sample{answer: ownLines[at]}) == gistOf(&sample{answer: otherLines[at]}) {
		at++
	}
	isName := l.namesIn(own.input)
	here, there := readMessage(ownLines[at], isName), readMessage(otherLines[at], isName)
	edge := "edge\n" + here.form + there.form
	traits := []string{edge}
	for i, text := range slices.Concat(here.numbers, there.numbers) {
		traits = append(traits, fmt.Sprint(edge, i, l.classOf(text)))
	}
	return traits
}
