package grade

import (
	"strings"
	"testing"
)

const guessGame = `import random
guess = int(input("Guess the total (2-12): "))
print("You guessed", guess)
for attempt in range(3):
    a, b = random.randint(1, 6), random.randint(1, 6)
    print("You rolled", a, "and", b)
    if a + b == guess:
        print("You win!")
        break
else:
    print("The computer wins.")
`

func TestRefereedGameHasACaseForEachRule(t *testing.T) {
	t.Parallel()
	s := openSuite(t, "guess")
	s.Parts[0].Referee.Games = 60
	results := gradeAll(t, s, Config{},
		python(guessGame),
		python(strings.Replace(guessGame, "range(3)", "range(5)", 1)),
		python(strings.Replace(guessGame, `print("You rolled", a, "and", b)`, "pass", 1)))
	if got := results[0]; verdicts(got) != "AC AC AC" || got.Cases[0].Name != "rolls" || *got.Score != 3 {
		t.Error(asJSON(t, got))
	}
	if got := results[1]; got.Cases[0].Verdict != WrongAnswer || got.Outcome() != Failed {
		t.Error(asJSON(t, got))
	}
	if got := results[2]; verdicts(got) != "REVIEW REVIEW REVIEW" || got.Score != nil || got.Outcome() != NeedsReview {
		t.Error(asJSON(t, got))
	}
}
