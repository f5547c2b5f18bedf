package reader

import "testing"

func TestReadPrompt(t *testing.T) {
	const menu = "1. Guess\n2. Matador\n3. Quit\n"
	for _, c := range []struct {
		output, game string
		played       bool
		kind         PromptKind
		answer       string
	}{
		{"Enter your guess (2-12): ", Guess, false, NumberPrompt, ""},
		{"1. Pick a number\n2. Roll the dice\nYour number (2-6): ", Matador, false, NumberPrompt, ""},
		{"Welcome to Matador\n1. Guess a number\n2. Roll the dice\nEnter your guess: ", Matador, false, NumberPrompt, ""},
		{"Choose a number from 2 to 6 and press Enter\n", Matador, true, NumberPrompt, ""},
		{"Type your guess and press Enter: ", Guess, false, NumberPrompt, ""},
		{"Pick 2-6 (or 0 to quit): ", Matador, true, NumberPrompt, ""},
		{"", Guess, false, UnknownPrompt, ""},
		{menu + "Choice: ", Matador, false, MenuPrompt, "2"},
		{menu + "Enter a number: ", Guess, false, MenuPrompt, "1"},
		{menu + "Enter the number of the game: ", Matador, false, MenuPrompt, "2"},
		{menu + "> ", Guess, false, MenuPrompt, "1"},
		{menu, Matador, false, MenuPrompt, "2"},
		{"1) Guess (pick 2-12)\n2) Matador (first to 121)\nSelect (1-2): ", Matador, false, MenuPrompt, "2"},
		{"a) Test the die\nb) Guessing game\nc) Matador\nSelect: ", Guess, false, MenuPrompt, "b"},
		{"Enter 1 for Guess or 2 for Matador: ", Matador, false, MenuPrompt, "2"},
		{"Press 1 to play Guess, 2 to play Matador\n", Guess, false, MenuPrompt, "1"},
		{"Which game? (1 = Guess, 2 = Matador): ", Guess, false, MenuPrompt, "1"},
		{"Guess [1] or Matador [2]? ", Matador, false, MenuPrompt, "2"},
		{"(G)uess or (M)atador? ", Matador, false, MenuPrompt, "M"},
		{"Which game (guess/matador)? ", Guess, false, MenuPrompt, "guess"},
		{"1. Start game\n2. Rules\n3. Exit\nChoice: ", Matador, false, PlainPrompt, "1"},
		{"1. Roll\n2. Quit\nChoice: ", Matador, true, PlainPrompt, "1"},
		{"What's your name?\n", Guess, false, NamePrompt, ""},
		{"Seed: ", Guess, false, SeedPrompt, ""},
		{"How many games? ", Guess, false, PlainPrompt, "1"},
		{"Press Enter to roll...", Matador, true, PlainPrompt, ""},
		{"Press Enter to start Matador", Matador, true, PlainPrompt, ""},
		{"(3 left) press enter to throw", Guess, true, PlainPrompt, ""},
		{"Name your face, two through six: ", Matador, false, NumberPrompt, ""},
		{"[Enter] to roll", Matador, true, PlainPrompt, ""},
		{"Press r to roll: ", Matador, true, PlainPrompt, "r"},
		{"Enter 1 to roll the dice: ", Matador, true, PlainPrompt, "1"},
		{"Type 'go' to continue: ", Matador, true, PlainPrompt, "go"},
		{"Ready? (yes/no) ", Matador, false, PlainPrompt, "yes"},
		{"Roll again? (Y/N) ", Matador, true, PlainPrompt, "Y"},
		{"Do you want to quit? (y/n) ", Matador, true, PlainPrompt, "n"},
		{"You win!\nPlay again? (y/n) ", Matador, true, PlainPrompt, "n"},
		{"You win!\nAnother round? [y/N] ", Matador, true, PlainPrompt, "N"},
		{"You win!\nPlay again? (1 = yes, 0 = no) ", Guess, true, PlainPrompt, "0"},
		{"You win!\nPlay again?\n1. Yes\n2. No\n", Guess, true, PlainPrompt, "2"},
		{"You lose\nDo you want to play Matador now? (y/n) ", Matador, true, PlainPrompt, "y"},
	} {
		if got := ReadPrompt(c.output, c.game, c.played, nil); got.Kind != c.kind || got.Answer != c.answer {
			t.Errorf("%q: got kind %d and answer %q, want %d and %q", c.output, got.Kind, got.Answer, c.kind, c.answer)
		}
	}
}
