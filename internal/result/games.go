package result

// DialoguePart is the kind of part that plays a program through its own menus.
const DialoguePart = "dialogue"

// A Game is one run of a program, as a person at its terminal would have seen it.
type Game struct {
	Title  string `json:"title"`
	Text   string `json:"text"`   // what was typed stands «so»
	Ending string `json:"ending"` // how the run ended, in words
}
