package dialogue

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/umpire/internal/referee/lab/labtest"
)

// choices are the ways in which a student may word a right program. In a menu, what follows " => " is what the
// program takes for show, play, uno and draw.
var choices = labtest.Choices{
	"welcome": {"Welcome to Uno!", "", "=== UNO ===\nMatch the top card by color or number, e.g. play 5/Red on 5/Blue.\nIf you cannot, draw. Each deck has 108 cards."},
	"start": {"", "1. New game\n2. Load game\n3. Quit\n> => 1", "Load saved game? (y/n): => n", "Press Enter to start... => ",
		"Type 'new' for a new game or 'load' to continue: => new", "Would you like to continue a saved game? (yes/no)\n => no",
		"(N)ew game or (L)oad game? => N"},
	"name": {"What is your name? ", "Enter your name: ", "Please enter your name\n", "Name: ", "Hi! What should I call you?\n"},
	"decks": {"How many decks (1-3)? ", "Enter the number of decks you want to use:\n", "Hello Robin, how many decks would you like to play with? 1, 2 or 3\n",
		"You can use one to three decks. How many would you like?\n", "Decks [1-3]: ", "Choose 1 to 3 decks: ", "Nice name! Number of decks (max 3) > "},
	"ais": {"How many AI players (1-2)? ", "How many computers do you want to play against?\n", "Enter number of opponents (1 or 2): ",
		"Would you like 1 or 2 AIs? ", "How many players would you like to play against? ", "Number of bots:\n1) One\n2) Two\nChoice: "},
	"menu": {
		"1. Show hand\n2. Play card\n3. Say uno\n4. Draw\nChoose: => 1|2|3|4",
		"What do you want to do?\n1) Play a card\n2) Draw a card\n3) View hand\n4) Call UNO\n5) Save and quit\n => 3|1|4|2",
		"[1] Show hand  [2] Play card  [3] Say UNO  [4] Draw\n> => 1|2|3|4",
		"Options: 0 - show hand, 1 - play card, 2 - say uno, 3 - draw\n => 0|1|2|3",
		"a) Look at your cards\nb) Play\nc) Uno!\nd) Draw from the pile\nYour choice: => a|b|c|d",
		"(S)how hand, (P)lay card, say (U)no or (D)raw? => S|P|U|D",
		"[H]and [P]lay [U]no [D]raw [Q]uit: => H|P|U|D",
		"What would you like to do? (show hand, play card, say uno, draw)\n => show hand|play card|say uno|draw",
		"What would you like to do? (show hand, play card, say uno, draw)\n => show|play|uno|draw",
		"Choose an action (hand/play/uno/draw): => hand|play|uno|draw",
		"Type 'show' to see your hand, 'play' to play a card, 'uno' to say uno or 'draw' to draw a card\n => show|play|uno|draw",
		"Press 1 to show your hand, 2 to play a card, 3 to say uno, 4 to draw\n => 1|2|3|4",
		"Show hand (1), Play card (2), Say uno (3), Draw (4): => 1|2|3|4",
		"Show Hand: s\nPlay Card: p\nSay Uno: u\nDraw Card: d\n => s|p|u|d",
		"Commands:\n  hand - show your cards\n  play - play a card\n  uno  - say uno\n  draw - take a card\n> => hand|play|uno|draw",
		"To see your hand, enter 1\nTo play a card, enter 2\nTo say uno, enter 3\nTo draw, enter 4\n => 1|2|3|4",
		"| 1 | Show hand |\n| 2 | Play card |\n| 3 | Say uno   |\n| 4 | Draw      |\nSelect an option (1-4): => 1|2|3|4",
		"Robin, [s]how hand, [p]lay card, say [u]no, [d]raw? => s|p|u|d",
		"AI 1, 5 cards\nAction (hand, play <card>, draw, uno): => hand|play #|uno|draw",
		"SHOW, PLAY, UNO or DRAW? => SHOW|PLAY|UNO|DRAW",
		"1.Show Hand 2.Play Card 3.Say Uno 4.Draw\n => 1|2|3|4",
		"Enter 1=hand, 2=play, 3=uno, 4=draw: => 1|2|3|4",
		"Commands: show, play <number>, uno, draw\n> => show|play #|uno|draw",
		"Enter a card to play, 'hand' to see your hand, 'uno', or 'draw': => hand|#|uno|draw",
	},
	"menu shown": {"always", "once a turn"},
	"hand shown": {"on request", "always", "before choosing"},
	"hand": {"Your hand:|\n%d. %s", "Robin's hand:| [%d] %s", "Your cards are: |%[2]s, ", "|%d: %s\n", "You have 7 cards:\n|%[2]s  ",
		"Hand: |%[2]s (%[1]d) ", "--- HAND ---\n|Card %d: %s\n", "|[%[2]s] ", "Here is your hand\n|%[2]s\n", "Cards in hand: |%[2]s -> "},
	"pick":    {"from 1", "from 0", "name", "face, then colour", "colour, then face"},
	"showing": {"is free", "ends the turn"},
	"others":  {"hidden", "shown"},
	"offer":   {"none", "Playable: ", "You can play: "},
	"which": {"Which card? ", "Enter the card you want to play:\n", "Choose a card to play: ", "Select a card:\n> ",
		"What card would you like to play?\n", "Play which card? "},
	"top":    {"Top card: %s", "The face up card is %s", "Current card:\n%s", "Discard pile: [%s]", "%s is on top of the pile.", "Card in play -> %s | AI 1 has 5 cards"},
	"plays":  {"%s plays %s.", "%s played a %s", "%s put down: %s", "%.0s%.0s", "%s has played the card %s!"},
	"draws":  {"%s draws a card.%.0s", "%s drew %s", "%s has no playable cards and picks up.%.0s"},
	"called": {"The color is now %s.", "New colour: %s", "on the card", "%.0s"},
	"colour": {"Choose a color (Red, Blue, Green, Yellow): => Red|Blue|Green|Yellow", "Pick the new colour:\n1. Red\n2. Blue\n3. Green\n4. Yellow\n => 1|2|3|4",
		"What color do you want? => red|blue|green|yellow", "New color (R/B/G/Y): => R|B|G|Y", "Color [r/b/g/y]: => r|b|g|y", "Choose a color: 1 Red 2 Blue 3 Green 4 Yellow\n => 1|2|3|4",
		"0 - Red\n1 - Blue\n2 - Green\n3 - Yellow\nEnter the new color: => 0|1|2|3", "(r)ed, (b)lue, (g)reen or (y)ellow? => r|b|g|y"},
	"faces":   {"Skip Reverse +2 Wild +4", "SKIP REVERSE DRAW_TWO WILD WILD_DRAW_FOUR", "Skip Reverse Draw Wild Wild+4", "Skip Reverse Draw~2 Wild Wild~Draw~4"},
	"refusal": {"You cannot draw while you have a playable card.", "Nope!", "You have a card that fits: play it."},
	"drawing": {"one card", "until one fits", "automatic", "asks to play it", "plays it"},
	"uno":     {"before", "asked after", "automatic"},
	"wrong":   {"asks again", "crashes"},
	"pauses":  {"no", "yes"},
	"again":   {"no", "yes"},
	"colours": {"plain", "ansi"},
}

type testCard struct{ face, colour string }

// A student is an Uno program in some style, perhaps with a bug.
type student struct {
	labtest.Console
	style       labtest.Style
	bug         string
	decks       int
	pile, table []testCard
	hands       [][]testCard
	colour      string
	saidUno     bool
}

var testColours = []string{"Red", "Blue", "Green", "Yellow"}

func (s *student) get(name string) string { return cmp.Or(s.style[name], choices[name][0]) }

// keyed splits a choice into what is printed and what is taken.
func (s *student) keyed(name string) (string, []string) {
	text, keys, _ := strings.Cut(s.get(name), "=> ")
	return text, strings.Split(keys, "|")
}

func (s *student) number(question string, least, most int) int {
	for {
		if n := s.AskNumber(question); least <= n && n <= most {
			return n
		}
		s.Say("Invalid number.")
	}
}

// crash fails as a runtime does.
func (s *student) crash() { s.Crash("java.lang.NullPointerException at Game.java, line 7") }

func (s *student) main() {
	s.Say("%s", s.get("welcome"))
	if question, keys := s.keyed("start"); question != "" && s.Ask(question) != keys[0] {
		s.Say("No saved game was found.")
		return
	}
	if s.bug != "no name" {
		s.Ask(s.get("name"))
	}
	if s.decks = 1; s.bug != "no decks" {
		s.decks = s.number(s.get("decks"), 1, map[bool]int{false: 3, true: 2}[s.bug == "two decks at most"])
	}
	ais := 2
	if s.bug != "no AIs" {
		ais = s.number(s.get("ais"), map[bool]int{false: 1, true: 2}[s.bug == "two AIs at least"], 2)
	}
	for s.game(ais); s.get("again") == "yes" && s.Ask("Play again? (y/n) ") == "y"; {
		s.game(ais)
	}
}

func (s *student) newPile() {
	s.pile = nil
	faces := strings.Fields(s.get("faces"))
	for range s.decks * map[bool]int{false: 1, true: 2}[s.bug == "deck twice"] {
		for _, colour := range testColours {
			s.pile = append(s.pile, testCard{"0", colour}, testCard{faces[3], "Black"}, testCard{faces[4], "Black"})
			if s.bug == "two zeros" {
				s.pile = append(s.pile, testCard{"0", colour})
			}
			for _, face := range append(strings.Fields("1 2 3 4 5 6 7 8 9"), faces[:3]...) {
				s.pile = append(s.pile, testCard{face, colour}, testCard{face, colour})
			}
		}
	}
}

func (s *student) shuffle() {
	for i := len(s.pile) - 1; i > 0; i-- {
		j := s.Draw("shuffle", int64(i+1))
		s.pile[i], s.pile[j] = s.pile[j], s.pile[i]
	}
}

func (s *student) take() testCard {
	if s.bug == "no deck" {
		return s.pile[s.Draw("card", int64(len(s.pile)))]
	} else if len(s.pile) == 0 {
		s.pile, s.table = slices.Clone(s.table[:len(s.table)-1]), s.table[len(s.table)-1:]
		s.shuffle()
	}
	c := s.pile[0]
	s.pile = s.pile[1:]
	return c
}

func (s *student) give(seat, n int) {
	for range n {
		s.hands[seat] = append(s.hands[seat], s.take())
	}
}

func (s *student) plain(c testCard) string {
	face := strings.ReplaceAll(c.face, "~", " ")
	if s.bug == "colour first" {
		return c.colour + " " + face
	}
	return face + "/" + c.colour
}

func (s *student) show(c testCard) string {
	if s.get("colours") == "ansi" {
		return "\x1b[31m" + s.plain(c) + "\x1b[0m"
	}
	return s.plain(c)
}

func (s *student) showAll(cards []testCard) (text string) {
	for _, c := range cards {
		text += s.show(c) + " "
	}
	return text
}

func (s *student) top() testCard { return s.table[len(s.table)-1] }

func (s *student) fits(c testCard) bool {
	return c.colour == "Black" || c.colour == s.colour || c.face == s.top().face
}

func (s *student) game(ais int) {
	s.newPile()
	s.shuffle()
	s.hands, s.table = make([][]testCard, ais+1), nil
	for seat := range s.hands {
		s.give(seat, 7)
	}
	for len(s.table) == 0 || s.top().colour == "Black" {
		s.table = append(s.table, s.take())
	}
	if s.colour = s.top().colour; s.bug == "crash at first card" && len(s.top().face) > 1 || s.bug == "crash with three decks" && s.decks == 3 {
		s.crash()
	}
	names, faces := []string{"Robin", "AI 1", "AI 2"}[:ais+1], strings.Fields(s.get("faces"))
	seat, step := int(s.Draw("start", int64(ais+1))), 1
	s.Say("Player order: %s\n%s starts.", strings.Join(names, ", "), names[seat])
	next := func() { seat = (seat + step + len(names)) % len(names) }
	for ; ; next() {
		at := s.choose(seat, names[seat])
		if at < 0 {
			continue
		}
		c := s.hands[seat][at]
		s.put(seat, at, names[seat])
		if len(s.hands[seat]) == 0 {
			s.Say("%s wins!", names[seat])
			return
		}
		switch effect := slices.Index(faces, c.face); effect {
		case 0:
			next()
			s.Say("%s is skipped.", names[seat])
		case 1:
			if step = -step; s.bug == "crash at reverse" && seat == 0 {
				s.crash()
			}
		case 2, 4:
			next()
			s.give(seat, effect)
			s.Say("%s draws %d cards.", names[seat], effect)
		}
	}
}

func (s *student) put(seat, at int, name string) {
	c := s.hands[seat][at]
	if s.bug == "wrong card removed" {
		at = 0
	}
	s.hands[seat], s.table, s.colour = slices.Delete(s.hands[seat], at, at+1), append(s.table, c), c.colour
	s.Say(s.get("plays"), name, s.show(c))
	if s.bug == "recycles at once" {
		s.pile = slices.Insert(s.pile, int(s.Draw("recycle", int64(len(s.pile)))), s.table[len(s.table)-2])
	}
	if c.colour == "Black" {
		chosen := int(s.Draw("colour", 4))
		for question, keys := s.keyed("colour"); seat == 0; s.Say("That is no color.") {
			if chosen = slices.Index(keys, s.Ask(question)); chosen >= 0 {
				break
			}
		}
		if s.colour = testColours[chosen]; s.get("called") != "on the card" {
			s.Say(s.get("called"), s.colour)
		}
	}
	switch {
	case len(s.hands[seat]) != 1:
	case seat != 0 || s.get("uno") == "automatic":
		s.Say("%s: UNO!", name)
	case s.get("uno") == "asked after" && s.Ask("One card left! Say uno? (y/n) ") != "y", s.get("uno") == "before" && !s.saidUno:
		s.Say("You forgot to say uno, and gain 3 cards.")
		s.give(0, 3)
	}
}

// choose returns the place of the card to play, or -1.
func (s *student) choose(seat int, name string) int {
	fitting := slices.IndexFunc(s.hands[seat], s.fits)
	if seat != 0 && s.get("others") == "shown" {
		s.Say("Bob's hand: %s", s.showAll(s.hands[seat]))
	}
	if seat != 0 && fitting < 0 {
		s.give(seat, 1)
		s.Say("%s draws a card.", name)
	}
	if seat != 0 {
		return fitting
	} else if s.get("pauses") == "yes" {
		s.Ask("Press Enter to continue...")
	}
	top := s.top()
	if s.get("called") == "on the card" {
		top.colour = s.colour
	}
	s.Say("\nIt is your turn, Robin.\n"+s.get("top"), s.show(top))
	if s.get("hand shown") == "always" {
		s.showHand()
	}
	if fitting < 0 && s.get("drawing") == "automatic" {
		return s.draw()
	}
	return s.menu(fitting >= 0)
}

func (s *student) menu(canPlay bool) int {
	question, keys := s.keyed("menu")
	for s.saidUno = false; ; {
		var at int
		answer := s.Ask(question)
		if s.get("menu shown") != "always" && strings.Contains(strings.TrimSpace(question), "\n") {
			question = question[strings.LastIndex(question, "\n")+1:]
		}
		command, isAtOnce := strings.CutSuffix(keys[1], "#")
		switch {
		case answer == keys[0]:
			if s.showHand(); s.get("showing") == "ends the turn" {
				return -1
			}
			continue
		case answer == keys[2]:
			s.saidUno = true
			s.Say("You say UNO!")
			continue
		case answer == keys[3] && canPlay && s.bug != "free draw":
			s.Say("%s", s.get("refusal"))
			continue
		case answer == keys[3]:
			return s.draw()
		case answer == keys[1]:
			if s.get("hand shown") == "before choosing" {
				s.showHand()
			}
			at = s.askForCard()
		case isAtOnce && strings.HasPrefix(answer, command):
			at = s.placeOf(answer[len(command):])
		default:
			s.Say("Invalid choice.")
			continue
		}
		if at >= 0 && s.fits(s.hands[0][at]) {
			return at
		} else if at < 0 && s.get("wrong") == "crashes" {
			s.Crash("java.lang.IndexOutOfBoundsException")
		}
		s.Say("You can't play that card.")
	}
}

func (s *student) askForCard() int {
	var c testCard
	switch s.get("pick") {
	case "face, then colour":
		c = testCard{s.Ask("Enter the face value of the card: "), s.Ask("Enter its color: ")}
	case "colour, then face":
		c.colour = s.Ask("What color card do you want to play? ")
		c.face = s.Ask("Which number or action? ")
	default:
		return s.placeOf(s.Ask(s.get("which")))
	}
	return slices.Index(s.hands[0], testCard{strings.ReplaceAll(c.face, " ", "~"), c.colour})
}

func (s *student) placeOf(answer string) int {
	if s.get("pick") == "name" {
		return slices.IndexFunc(s.hands[0], func(c testCard) bool { return answer == s.plain(c) })
	}
	if n, err := strconv.Atoi(answer); err == nil && n-s.base() < len(s.hands[0]) {
		return n - s.base()
	}
	return -1
}

func (s *student) base() int { return map[bool]int{false: 1}[s.get("pick") == "from 0"] }

func (s *student) showHand() {
	text, item, _ := strings.Cut(s.get("hand"), "|")
	for i, c := range s.hands[0] {
		text += fmt.Sprintf(item, i+s.base(), s.show(c))
	}
	s.Say("%s", text)
	if fitting := slices.DeleteFunc(slices.Clone(s.hands[0]), func(c testCard) bool { return !s.fits(c) }); s.get("offer") != "none" {
		s.Say("%s%s", s.get("offer"), s.showAll(fitting))
	}
}

func (s *student) draw() int {
	for {
		s.give(0, 1)
		last := len(s.hands[0]) - 1
		s.Say(s.get("draws"), "Robin", s.show(s.hands[0][last]))
		switch fits, way := s.fits(s.hands[0][last]), s.get("drawing"); {
		case fits && (way == "plays it" || way == "asks to play it" && s.Ask("Do you want to play it? (y/n) ") == "y"):
			return last
		case fits || way != "until one fits":
			return -1
		}
	}
}
