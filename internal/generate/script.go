package generate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/lang"
)

// A script is a case in the making. Its game runs as it is written, so that each move can depend on those before.
type script struct {
	*author
	rand     *rand.Rand
	settings []string
	moves    []string // a line of the file each
	names    []string // not yet used

	session *engine.Session
	printed string // by the latest line
	err     error
}

func (a *author) draft(name string, write func(*script)) *script {
	s := &script{author: a, rand: a.dice(name), settings: []string{"GAME:" + a.Game}}
	if a.game.Seeded {
		s.settings = append(s.settings, fmt.Sprintf("SEED:%d", s.between(1, 999_999)))
	}
	for _, rule := range a.game.Rules {
		if value := a.rules[rule.Field.Name].Text; value != rule.Default {
			s.settings = append(s.settings, "RULE:"+rule.Field.Name+":"+value)
		}
	}
	s.restart()
	write(s)
	return s
}

// restart begins the game again, with the same seed and no moves.
func (s *script) restart() {
	options := s.engineOptions()
	options.OnStep = func(step *engine.Step) error {
		s.printed += string(step.Output)
		return nil
	}
	s.session, _ = engine.NewSession(options) // the game is known to exist
	s.moves = nil
	s.try(strings.Join(s.settings, ","))
}

// try runs a line without writing it down, and returns what it printed.
func (s *script) try(line string) string {
	s.printed = ""
	s.err = cmp.Or(s.err, s.session.Run(lang.Script{Name: "script", Source: strings.NewReader(line)}))
	return s.printed
}

// do runs a command and writes it down.
func (s *script) do(format string, args ...any) string {
	line := fmt.Sprintf(format, args...)
	s.moves = append(s.moves, line)
	return s.try(line)
}

// refused writes down a move that the rules refuse, with the EXPECT that shows this to be on purpose.
func (s *script) refused(format string, args ...any) {
	printed := strings.Split(strings.TrimSuffix(s.do(format, args...), "\n"), "\n")
	s.do("EXPECT:%s", lang.Quote(printed[len(printed)-1]))
}

func (s *script) over() bool {
	return s.err != nil || s.session.Game() != nil && s.session.Game().Over()
}

func (s *script) text() string { return strings.Join(slices.Concat(s.settings, s.moves), "\n") + "\n" }

func (s *script) between(lowest, highest int) int { return lowest + s.rand.IntN(highest-lowest+1) }

func (s *script) oneIn(n int) bool { return s.rand.IntN(n) == 0 }

func pick[T any](s *script, items []T) T { return items[s.rand.IntN(len(items))] }

func shuffled[T any](s *script, items []T) []T {
	items = slices.Clone(items)
	s.rand.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// The names are one ASCII word each, so that no way of reading a line is at a disadvantage.
const allNames = `Aldric Anwen Arvid Astrid Baldur Berit Bram Brenna Calla Cedric Corin Dagny Darek Delia Doran Edda
	Eamon Elric Embla Fenna Finlo Freya Garrick Gerda Gorm Greta Hakon Hedda Hilda Idris Ilse Ingram Isolde Ivar Jorun
	Jarek Juna Kael Kirsa Korin Leif Liora Lorcan Lyra Maeve Marek Mirel Morwen Nessa Niall Nyra Odile Oren Orla Osric
	Petra Piran Quill Ragna Rhona Roric Runa Sable Sigrun Soren Sunniva Talia Tamsin Torvald Tova Ulric Una Vesna Vidar
	Wren Wystan Xanthe Yara Yorick Ysolt Zanna Zorin`

// name returns a name that the script has not used.
func (s *script) name() string {
	if s.names == nil {
		s.names = shuffled(s, strings.Fields(allNames))
	}
	name := s.names[0]
	s.names = s.names[1:]
	return name
}

func verbOf(command string) string {
	verb, _, _ := strings.Cut(command, ":")
	return verb
}
