package transcripts_test

import (
	"fmt"

	"example.com/umpire/transcripts"
)

func ExampleCompare() {
	result := transcripts.Compare("Ilse takes 20 damage!\n", "Ilse takes 15 damage!\r\n", transcripts.Options{})
	fmt.Println(result.Verdict, result)
	fmt.Print(result.Excerpt.Text(false))
	// Output:
	// WA line 1, column 12: expected "20" but found "15"
	// expected 1 | Ilse takes 20 damage!
	//            |            ^^
	// output   1 | Ilse takes 15 damage!
	//            |            ^^
}

func ExampleDiff() {
	for line := range transcripts.Diff("one\ntwo\n", "one\n2\n", transcripts.Options{}) {
		fmt.Println(line)
	}
	// Output:
	// --- expected
	// +++ output
	// @@ -1,2 +1,2 @@
	//  one
	// -two
	// +2
}
