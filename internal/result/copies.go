package result

// Copies are submissions whose code is the same but for comments, layout and names. They are told to the
// instructor alone, and change no score.
type Copies struct {
	// Students holds the keys of two or more students, in the class's order, who are not all of one team.
	Students []string `json:"students"`
	Tokens   int      `json:"tokens"` // the words and signs of the code, less the starter's
}

// A Source is a file of code, in UTF-8.
type Source struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

func (c *Class) withoutCopies() *Class {
	if c == nil {
		return nil
	}
	view := *c
	view.Copies = nil
	return &view
}
