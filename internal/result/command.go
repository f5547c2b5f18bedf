package result

import "strings"

// A Command is how a class was graded, as it was typed.
type Command struct {
	Dir  string   `json:"dir"`
	Args []string `json:"args"` // from the program's name on
}

// Without leaves out each use of a flag that takes a value.
func (c Command) Without(flag string) Command {
	var kept []string
	for i := 0; i < len(c.Args); i++ {
		if c.Args[i] == flag {
			i++
		} else if !strings.HasPrefix(c.Args[i], flag+"=") {
			kept = append(kept, c.Args[i])
		}
	}
	return Command{c.Dir, kept}
}
