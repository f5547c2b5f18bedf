package result

// DialoguePart is the kind of part that plays a program through its own menus.
const DialoguePart = "dialogue"

// A Game is one run of a program, as a person at its terminal would have seen it.
type Game struct {
	Title     string     `json:"title"`
	Exchanges []Exchange `json:"exchanges"`
	Ending    string     `json:"ending"` // how the run ended, in words
}

// An Exchange is what a program printed, and the line that was then typed.
type Exchange struct {
	Printed string  `json:"printed"`
	Typed   *string `json:"typed,omitempty"` // nil if none was
}
