package lang_test

import (
	"fmt"
	"strings"

	"example.com/umpire/lang"
)

func ExampleScript_Parse() {
	script := lang.Script{Name: "duel.txt", Source: strings.NewReader(`STATUS: Sir Lancelot, REPEAT:3, ATTACK:"A:1":B, END`)}
	commands, err := script.Parse()
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(commands[0].Position(), commands[0].Fields[0].Text)
	block := commands[1].Block
	fmt.Println(block.Times, "times", block.Body[0])
	// Output:
	// duel.txt:1:1 Sir Lancelot
	// 3 times ATTACK:"A:1":B
}

// Commands streams a script of any length, and goes on after a faulty command.
func ExampleScript_Commands() {
	script := lang.Script{Name: "duel.txt", Source: strings.NewReader("ATTACK::Gandalf\nSTATUS:Gandalf")}
	for command, err := range script.Commands() {
		if err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(command)
		}
	}
	// Output:
	// duel.txt:1:8: this field is empty: fill it in, or remove the colon before it
	//     ATTACK::Gandalf
	//            ^
	// STATUS:Gandalf
}
