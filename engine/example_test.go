package engine_test

import (
	"fmt"
	"os"
	"strings"

	"example.com/umpire/engine"
	"example.com/umpire/lang"
)

func ExampleRun() {
	script := lang.Script{Name: "duel.txt", Source: strings.NewReader("CREATE_WARRIOR:Thorin:100:5:15,ATTACK:Thorin:Thorin")}
	if err := engine.Run(os.Stdout, script, engine.Options{}); err != nil {
		fmt.Println(err)
	}
	// Output:
	// Thorin the Warrior joins the battle!
	// Thorin strikes with brute force for 20 damage!
	// Thorin takes 20 damage! Health: 80/100
	// --- Battle Summary ---
	// Thorin (Warrior) - Level 5 - Health: 80/100 - Alive
}

// Options do what the command line's flags do.
func ExampleOptions() {
	options := engine.Options{Game: "guess", Seed: new(int64(3)), Rules: map[string]string{"rolls": "1"}}
	if err := engine.Run(os.Stdout, lang.Script{Source: strings.NewReader("GUESS:8")}, options); err != nil {
		fmt.Println(err)
	}
	// Output:
	// Player has guessed 8
	// The result of rolling the die is 3...
	// Computer has won!
}

// A Session runs parsed commands one at a time, and shows what each printed.
func ExampleSession() {
	commands, err := lang.Script{Source: strings.NewReader("create_mage:Gandalf:80:7:12:50, heal:Gandalf:+5")}.Parse()
	if err != nil {
		fmt.Println(err)
		return
	}
	session, err := engine.NewSession(engine.Options{OnStep: func(step *engine.Step) error {
		fmt.Println(step.Canonical(), step.Lines())
		return nil
	}})
	for i := 0; err == nil && i < len(commands); i++ {
		err = session.Execute(commands[i])
	}
	if err != nil {
		fmt.Println(err)
	}
	// Output:
	// CREATE_MAGE:Gandalf:80:7:12:50 [Gandalf the Mage joins the battle!]
	// HEAL:Gandalf:5 [Gandalf channels healing magic! Health: 80/80]
}
