package lang

import (
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// The grammar is flat, so that a batch can end after any command:
//
//	batch   = ( run | special )*
//	run     = ( Verb Field* )+
//	special = Fault? ( Repeat | End | Verb ) Field*
var grammar = sync.OnceValue(func() *participle.Parser[batchNode] {
	return participle.MustBuild[batchNode](participle.Lexer(tokenTypes{}))
})

type batchNode struct {
	Entries []entryNode `parser:"@@*"`
}

type entryNode struct {
	Run     *runNode     `parser:"  @@"`
	Special *specialNode `parser:"| @@"`
}

// A specialNode is a command that opens or closes a block, or that has a fault.
type specialNode struct {
	Fault  *tokenNode  `parser:"( (?= Fault) @@ )?"`
	Verb   lexer.Token `parser:"@( Repeat | End | Verb )"`
	Fields []tokenNode `parser:"( (?= Field) @@ )*"`
}

type tokenNode struct {
	Token lexer.Token `parser:"@( Fault | Field )"`
}

func (n *specialNode) command() *Command {
	command := &Command{}
	command.setVerb(&n.Verb)
	for _, field := range n.Fields {
		command.Fields = append(command.Fields, wordOf(&field.Token))
	}
	return command
}

// A runNode is a run of plain commands. It is a participle.Parseable production,
// since filling struct tags by reflection is several times slower.
type runNode struct {
	commands []Command
}

func (n *runNode) Parse(tokens *lexer.PeekingLexer) error {
	if tokens.Peek().Type != verbToken {
		return participle.NextMatch
	}
	start, verbs := tokens.RawCursor(), 0
	for kind := verbToken; kind == verbToken || kind == fieldToken; kind = tokens.Peek().Type {
		if kind == verbToken {
			verbs++
		}
		tokens.Next()
	}
	run := tokens.Range(start, tokens.RawCursor())
	n.commands = make([]Command, verbs)
	words := make([]Word, len(run)-verbs)
	for i, c := 0, 0; i < len(run); c++ {
		command, count := &n.commands[c], 0
		command.setVerb(&run[i])
		for i++; i < len(run) && run[i].Type == fieldToken; i++ {
			words[count] = wordOf(&run[i])
			count++
		}
		command.Fields, words = words[:count:count], words[count:]
	}
	return nil
}

func (c *Command) setVerb(verb *lexer.Token) {
	c.File, c.Line, c.Verb = verb.Pos.Filename, verb.Pos.Line, wordOf(verb)
}

func wordOf(token *lexer.Token) Word { return Word{token.Value, token.Pos.Column} }
