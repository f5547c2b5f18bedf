package class

import (
	"encoding/json"
	"os"
	"slices"

	"example.com/umpire/internal/files/atomicfile"
	"example.com/umpire/internal/result"
)

// The command that last graded the whole class is kept apart from the results, which are the same wherever they
// were made. The pages show it, and base the command for one student on it.
const (
	commandName   = "command.json"
	commandFormat = 1
)

type storedCommand struct {
	Format int `json:"format"`
	result.Command
}

func (f *folder) keepCommand(g Grading) error {
	if g.Student != "" || g.Shard != nil || g.Command.Args == nil {
		return nil
	}
	args := slices.DeleteFunc(slices.Clone(g.Command.Args), func(arg string) bool { return arg == "--fresh" })
	content, err := json.Marshal(storedCommand{commandFormat, result.Command{Dir: g.Command.Dir, Args: args}})
	if err != nil {
		return err
	}
	return atomicfile.Refresh(f.private(commandName), content)
}

// LastCommand is empty where none can be read. The pages then say what to add to it.
func (o Output) LastCommand() result.Command {
	var stored storedCommand
	content, _ := os.ReadFile(o.private(commandName))
	if json.Unmarshal(content, &stored) != nil || stored.Format != commandFormat {
		return result.Command{}
	}
	return stored.Command
}
