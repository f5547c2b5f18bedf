package shapes

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// An exercise is examples, and inputs that they must and must not allow. A "/" stands for the end of a line.
type exercise struct {
	name, known            string
	examples, fair, unfair []string
}

var exercises = []exercise{
	{"battle", "CREATE_WARRIOR CREATE_MAGE ATTACK HEAL",
		[]string{"CREATE_WARRIOR:Thorin:100:5:15,CREATE_MAGE:Gandalf:80:7:12:50,ATTACK:Thorin:Gandalf,HEAL:Gandalf:25,ATTACK:Gandalf:Thorin,STATUS:Gandalf"},
		[]string{"CREATE_MAGE:Bo:1:1:1:1,CREATE_MAGE:Al:9:2:2:2,ATTACK:Al:Bo,STATUS:Al,ATTACK:Bo:Al"},
		[]string{"CREATE_MAGE:Bo:1:1:1:1,ATTACK:Bo:Bo", "CREATE_MAGE:Bo:1:1:1:1,STATUS:Al", "CREATE_MAGE:Bo:0:1:1:1",
			"CREATE_MAGE:Bo:1:1:1:1,CREATE_MAGE:Bo:1:1:1:1", "CREATE_MAGE:Bo:1:1:1:1,HEAL:Bo:-1"}},
	{"bank", "open deposit balance close quit",
		[]string{"open ann 100.50/deposit ann 20.00/open bob 5.25/balance zed/close bob/balance ann/quit"},
		[]string{"open al 1.01/balance bo/close al/open al 3.00/quit"},
		[]string{"open al 1.01", "open al 1.01/open al 2.00/quit", "open al 1.01/quit/balance al/quit", "open al 1/deposit al 0.00/quit"}},
	{"counted records", "",
		[]string{"3/Ann 90 85 77/Bob 60 55 98/Cy 70 70 71", "2/Dee 10 20 5/Ann 100 0 50"},
		[]string{"1/Zed 100 100 100"}, []string{"2/Zed 1 1 1", "1/Zed 101 1 1", "2/Zed 1 1 1/Zed 1 1 1", "0"}},
	{"two counted sections", "BUY STOCK",
		[]string{"2/cola 150 3/chips 90 1/4/BUY cola/BUY chips/STOCK chips 4/BUY chips"},
		[]string{"1/tea 5 1/1/BUY tea"}, []string{"1/tea 5 1/1/BUY cola", "1/tea 5 1/2/BUY tea"}},
	{"sections with a marker", "beats",
		[]string{"Ann Lee,12/Bob,7/Cy de Wit,30/---/Bob beats Ann Lee/Cy de Wit beats Bob"},
		[]string{"Al B,1/Cy,2/---/Cy beats Al B"}, []string{"Al B,1/Cy,2/---/Cy beats Al", "Al,1/Cy,2/Cy beats Al"}},
	{"car park", "ENTER EXIT CAPACITY car van",
		[]string{"CAPACITY 2/08:00 ENTER AB123 car/08:30 ENTER CD456 van/09:10 EXIT AB123/09:10 ENTER AB123 car/12:05 EXIT CD456"},
		[]string{"CAPACITY 2/07:00 ENTER XY999 van/23:59 EXIT XY999"},
		[]string{"CAPACITY 2/07:00 ENTER XY999 van/06:59 EXIT XY999", "07:00 ENTER XY999 van",
			"CAPACITY 2/07:00 ENTER XY999 van/08:00 EXIT XY999/09:00 EXIT XY999", "CAPACITY 2/07:00 ENTER XY999 bus"}},
	{"maze", "# S U D L R",
		[]string{"4 5/#####/#S.*#/#.#*#/#####/RRDDLU", "3 6/######/#*.S.#/######/LLR"},
		[]string{"3 3/###/#S#/###/U"}, []string{"3 3/###/#.#/###/U", "3 3/#.#/#S#/###/U", "3 3/###/#S#/###/X", "3 4/###/#S#/###/U"}},
	{"library", "add lend return",
		[]string{`add "The Hobbit" 2/add "Dune" 1/lend "Dune" ann 2024-03-01/add "Emma" 1/lend "Emma" ann 2024-03-04/return "Dune" ann 2024-04-20`},
		[]string{`add "It" 1/lend "It" bo 2024-03-30/return "It" bo 2024-04-01`},
		[]string{`add "It" 1/lend "It" bo 2024-03-30/return "It" bo 2024-03-29`, `add "It" 1/lend "Us" bo 2024-03-30`}},
	{"numbered ids", "HIRE PAY SHOW",
		[]string{"HIRE;101;Ann Lee;20/HIRE;205;Bob;15/PAY;101;8/HIRE;317;Cy;9/PAY;205;3/SHOW;101"},
		[]string{"HIRE;300;Al;1/SHOW;300"}, []string{"HIRE;300;Al;1/SHOW;301"}},
	{"lists with a count", "", []string{"ann 3 5 9 7/bob 1 4/cy 4 1 1 2 10/0"},
		[]string{"al 2 1 1/0"}, []string{"al 2 1/0", "al 2 1 1"}},
	{"a count and a row", "", []string{"5/3 -1 4 1 5", "3/9 2 6"}, []string{"2/1 -1"}, []string{"2/1", "2/0 1"}},
	{"matrix", "ROW", []string{"2 3/1 2 3/4 5 6/ROW 0/ROW 1", "3 4/1 2 3 4/0 0 9 1/5 5 5 5/ROW 2"},
		[]string{"2 3/1 1 1/2 2 2/ROW 1"}, []string{"2 3/1 1 1/2 2 2/ROW 2", "2 3/1 1/2 2/ROW 1"}},
	{"turtle", "F L R", []string{"F10 R F3 L L F7"}, []string{"L F1 F2"}, []string{"F11", "B2"}},
	{"meetings", "BOOK", []string{"BOOK red 9:00 10:30/BOOK blue 13:00 14:00/BOOK red 10:00 11:30/BOOK blue 8:30 9:30"},
		[]string{"BOOK red 9:30 12:00/BOOK red 7:00 7:30"}, []string{"BOOK red 9:30 9:00", "BOOK red 9:31 10:00"}},
	{"prose", "", []string{"the cat sat on the mat/a dog/the dog sat down"}, []string{"dog dog the"}, []string{"zebra 7"}},
	{"keys and values", "add del", []string{"add name=bolt qty=10/add name=nut qty=200/del name=nut"},
		[]string{"add name=pin qty=1/del name=pin"}, []string{"add name=pin size=1", "add name=pin qty=1/del name=nut"}},
	{"words that the program skips", "open move", []string{"open ann/open bob/move 5 from ann to bob/move 9 from bob to ann"},
		[]string{"open al/open bo/move 1 from bo to al"}, []string{"open al/open bo/move 1 from bo at al"}},
	{"headings", "items orders", []string{"[items]/apple 3 0.50/pear 9 0.75/fig 2 1.20/[orders]/ann apple 2/bob fig 5/ann pear 1"},
		[]string{"[items]/kiwi 1 0.10/[orders]/cy kiwi 1/cy kiwi 2"},
		[]string{"[items]/kiwi 1 0.10/[orders]/cy fig 1", "[items]/kiwi 1 0.10/[orders]/cy kiwi 1/[items]/fig 1 0.10"}},
	{"an empty line between sections", "total", []string{"apple 3/pear 10/fig 2//apple 2/fig 5/apple 1"},
		[]string{"kiwi 1//kiwi 1/kiwi 2"}, []string{"kiwi 1/kiwi 1", "kiwi 1//kiwi 1//kiwi 1"}},
	{"table", "food rent", []string{"date,kind,amount/2024-01-05,food,12.50/2024-01-07,rent,800.00/2024-02-01,food,-20.00"},
		[]string{"date,kind,amount/2024-01-09,rent,-1.00/2024-01-10,food,700.00"},
		[]string{"2024-01-09,rent,1.00", "date,kind,amount/2024-01-09,fun,1.00", "date,kind,amount/2024-02-30,food,1.00"}},
	{"numbered menu", "1 2 3 4", []string{"1/Ann/100/2/Ann/3/1/Bob/5/3/2/Bob/7/4"},
		[]string{"3/1/Al/2/2/Al/1/4"}, []string{"1/Al/4", "5/4", "2/Al/1/4", "1/Al/2"}},
	{"numbered commands", "0 1 2 3", []string{"1 50/2 20/3/1 7/2 100/3/0"}, []string{"3/2 1/0"}, []string{"3 1/0", "1/0", "7 1/0"}},
	{"menu of words", "pay show quit", []string{"pay/100/show/pay/5/quit"}, []string{"show/pay/1/quit"}, []string{"pay/show/quit"}},
	{"records of several lines", "done", []string{"Ann Lee/34/72.5/Bob/51/90.0/Cy/20/60.5/done"},
		[]string{"Al/1/1.0/done"}, []string{"Al/1/done", "Al/1.5/1.0/done"}},
	{"counted lists", "sum", []string{"2/3/1 2 3/4/9 8 7 6"}, []string{"1/2/5 5"}, []string{"1/2/5", "2/2/5 5"}},
	{"form", "Pay", []string{"Ann Lee/40/15.50", "Bob/45/20.00"}, []string{"Bob/1/1.00"}, []string{"Bob/1", "Bob/1.50/1.00"}},
	{"sums", "sum", []string{"3 + 4/10 - 2/7 * 6/9 - 12"}, []string{"1 - 1/9 + 1"}, []string{"1 % 1"}},
	{"names before verbs", "in out", []string{"ann in 08:30/bob in 09:00/bob out 12:00/ann out 17:15/ann in 18:00"},
		[]string{"al in 07:00/al out 08:00"}, []string{"al out 07:00", "al in 07:00/al in 08:00", "al in 07:00/al out 06:00"}},
	{"matches", "points", []string{"Lions 3 - 1 Tigers/Bears 0 - 0 Lions/Tigers 2 - 4 Bears"},
		[]string{"Al 1 - 1 Bo/Al 0 - 2 Cy"}, []string{"Al 1 - 1 Al"}},
	{"lift", "CALL floors", []string{"floors=10/CALL 3 7/CALL 9 1/CALL 2 10"},
		[]string{"floors=3/CALL 2 1"}, []string{"floors=3/CALL 4 1", "floors=3/CALL 1 1", "floors=2/CALL 2 1"}},
	{"log", "UP DOWN", []string{"2024-03-01 10:15:02 UP 3/2024-03-01 10:17:45 DOWN 9/2024-03-02 09:00:10 UP 1"},
		[]string{"2024-03-09 00:00:59 UP 2"}, []string{"2024-03-09 00:00:60 UP 2"}},
	{"sentences", "count", []string{"The quick fox, the lazy dog./It was the best of times!/the end"},
		[]string{"the dog. The fox,"}, []string{"the cat"}},
	{"weekdays", "Mon Tue Wed", []string{"2/101,ann/102,bob/101 Mon 09:00 12:00/102 Tue 10:00 11:00/101 Wed 08:00 16:00"},
		[]string{"1/101,ann/101 Tue 20:00 21:00/101 Tue 07:00 08:00"}, []string{"1/101,ann/102 Wed 08:00 09:00"}},
	{"sizes that happen to count", "TAKE MAP", []string{"3 4/TAKE 1/MAP/TAKE 2/MAP/TAKE 3/MAP/TAKE 1"},
		[]string{"3 3/MAP"}, []string{"1 4/MAP"}},
	{"codes", "pin", []string{"pin 4321/pin 1111/pin 9070"}, []string{"pin 1000/pin 9999"}, []string{"pin 7", "pin 10000"}},
	{"counted records of two kinds", "take", []string{"3/CS1,15,-/MA1,10,-/CS2,20,CS1/take,amy,CS1/take,bo,CS2"},
		[]string{"1/CS1,1,-/take,al,CS1"}, []string{"3/CS1,1,-/CS2,5,CS1/take,al,CS1"}},
	{"answers, some in small letters", "A B C END", []string{"BACCAB/maria BACCAA/priya baccab/tom BABBCC/END"},
		[]string{"AB/al CC/END"}, []string{"AB/al/END", "AB/priya baccab CC/END"}},
	{"courses", "take", []string{"5/CS1,15,mon,9,11,-/MA1,10,tue,10,12,-/CS2,20,mon,14,16,CS1/MA2,5,tue,9,10,MA1/AR1,5,mon,13,15,-/take,amy,CS1/take,bo,XX9"},
		[]string{"1/CS1,1,mon,9,10,-/take,al,CS1"}, []string{"1/CS1,1,mon,9,9,-/take,al,CS1", "2/CS1,1,mon,9,10,-/CS1,1,mon,9,10,-/take,al,CS1"}},
	{"runners", "DNF PENALTY END", []string{"3/11;Ada Moss;29;Owls/12;Ben Cole;45;-/13;Cy Diaz;33;-/12 3:10:45/11 4:24:10/13 DNF/11 PENALTY 0:02:00/END"},
		[]string{"1/12;Al;30;-/12 3:30:00/12 DNF/END"},
		[]string{"2/12;Al;30;-/12 3:30:00/12 DNF/END", "1/12;Al;30;-/12 3:30:00/12 DNF 0:02:00/END", "1/12;Al;30;-/12 0:00:01/12 DNF/END"}},
	{"a clock that starts as ids do", "print cancel", []string{"0 print ann/1 print bob/2 print cy/3 print di/5 cancel 2/6 cancel 1/7 cancel 3"},
		[]string{"0 print al/4 cancel 1"}, []string{"2 print al/1 cancel 1", "0 print al/4 cancel 0"}},
	{"a verb that is also a day", "sow sun", []string{"sow:bean:5,sun,sun,cut:bean,sun,sow:pea:2,sun"},
		[]string{"sun,sow:al:1,cut:al"}, []string{"sow:al:1,bo:al"}},
	{"keys in any order, and a list of names", "pay", []string{"who=ann,bob,cy/pay by=ann sum=5 for=ann,bob/pay sum=70 by=bob/pay for=cy by=cy sum=9"},
		[]string{"who=al,bo,di/pay by=al sum=70 for=di,al"}, []string{"who=al,bo,di/pay by=al sum=1 for=di,di", "who=al,bo,di/pay by=al al=1"}},
	{"a keyword that ends each row", "N S", []string{"4/1 9 N/20 30 S/5 6 N/7 8 S"}, []string{"1/20 30 N"}, []string{"1/20 30 W"}},
	{"two times that differ", "trip", []string{"trip 08:00 09:30/trip 23:00 01:00/trip 10:00 10:05"},
		[]string{"trip 22:00 02:00"}, []string{"trip 22:00 22:00"}},
	{"numbers that a sign sets apart", "put", []string{"put 1:2/put 3 -4/put -5:6/put 2 7"}, []string{"put 1 -2"}, []string{"put 1:-2"}},
	{"orders with a count of items", "Order", []string{"2/P1 1.25/N5 2.50/3/mira 2/P1 3/N5 11/tobin 3/N5 4/P1 1/N5 1/mira 1/P1 5"},
		[]string{"1/P1 1.00/2/al 1/P1 2/bo 2/P1 1/P1 1"}, []string{"1/P1 1.00/1/al 2/P1 2", "1/P1 1.00/2/al 1/P1 2"}},
	{"marks with a count, each on its line", "mean", []string{"Ann/2/70/80/Bob/1/60/Cy/3/9/8/7"},
		[]string{"Al/2/5/6/Bo/1/7"}, []string{"Al/2/5", "Al/1/5/6", "Al/5"}},
	{"small numbers that are no counts", "votes", []string{"ann 1/bob 2/cy 2/di 1/ed 1/ann 0/bob 1/cy 2"},
		[]string{"al 2"}, []string{"al 3"}},
	{"pairs with a count", "cook", []string{"3/pie 4 3 flour 250 milk 500 egg 30/bun 6 2 flour 300 egg 180/jam 1 2 egg 9 milk 70/cook pie/cook jam"},
		[]string{"1/pie 1 2 flour 5 egg 6/cook pie"}, []string{"1/pie 1 3 flour 5 egg 6/cook pie", "1/pie 1 1 flour 5 egg 6/cook pie"}},
	{"a date that does not exist", "add show", []string{"add 2025-03-10 09:00-10:30/show 2025-02-30/add 2025-03-11 11:00-11:15/show 2025-03-10"},
		[]string{"show 2025-02-30/add 2025-03-01 08:00-09:00"}, []string{"show 2025-02-31", "add 2025-03-01 08:00-07:00"}},
	{"opening hours", "open book", []string{"open 08:00-18:00/book Mon 09:00-10:30/book Tue 08:00-09:00/book Mon 13:15-14:00", "open 09:30-13:00/book Wed 11:00-13:00/book Fri 10:00-11:00"},
		[]string{"open 09:00-11:00/book Fri 09:00-11:00"},
		[]string{"open 09:00-11:00/book Fri 08:00-10:00", "open 09:00-11:00/book Fri 10:00-12:00", "open 09:00-11:00/book Ada 09:00-11:00",
			"open 02:00-04:00/book Fri 02:00-04:00"}},
	{"a first line of two lengths", "users feed", []string{"users: mira, tobin, wren/feed: mira/feed: wren", "users: odile, bram/feed: bram/feed: odile"},
		[]string{"users: al, bo/feed: bo"}, []string{"users: al, bo/users: cy, di/feed: bo", "feed: bo"}},
	{"an amount and a percentage", "sell", []string{"sell 70 0/sell 5 100/sell 20 50"}, []string{"sell 1 0"}, []string{"sell 0 50"}},
	{"rows of moves", "R U L STAY", []string{"R8 U5 L5/U7 STAY R6 U4/R2 R2", "L1 U1 R3/U2 L4"},
		[]string{"STAY U5/R8 R8 R8"}, []string{"STAY5 U5", "R U5", "R9 U5"}},
	{"seats", "BOOK MOVE A B C D", []string{"BOOK ann C4/BOOK bob B2/BOOK cy C4/MOVE bob B2 D6"},
		[]string{"BOOK al D2/MOVE al D2 B4"}, []string{"BOOK al D2/MOVE al D2 D2"}},
	{"times that are all round", "open book", []string{"open 08:00-18:00/book 09:00/book 10:30/book 08:00/book 13:30"},
		[]string{"open 07:30-09:00/book 08:00"}, []string{"open 07:31-09:00/book 08:00"}},
	{"dates without a year", "book", []string{"book,Pip,05-10,05-14/book,Rex,02-28,06-03/book,Bo,05-11,05-20"},
		[]string{"book,Al,03-31,06-01"}, []string{"book,Al,02-29,06-01", "book,Al,05-1,06-01", "book,Al,05-123,06-01"}},
	{"counted sheets of two forms before the commands", "SCORE MEDIAN", []string{"3/nela 5 -/piet 7/runa 2 -/SCORE nela/MEDIAN/SCORE runa"},
		[]string{"1/al 1/MEDIAN"}, []string{"2/al 1/MEDIAN", "2/al 1/MEDIAN/MEDIAN"}},
	{"codes that start with a keyword", "A S E", []string{"3/A1 4300 S/B2 90 E/A3 700 S"}, []string{"1/A1 90 E"}, []string{"1/A1 90"}},
	{"commands that share lines", "link roll show", []string{"20/Ann, Bo/link 3 11, link 14 4/roll 3,roll 5, show/show/roll 2, roll 1"},
		[]string{"20/Ann, Bo/roll 1/show,link 1 2, roll 5/show"},
		[]string{"20/Ann, Bo/show, show, show, show", "20/Ann, Bo, show", "20/Ann, Bo/roll 1; show", "20/Ann, Bo/show,"}},
	{"fields that are keywords, and no commands", "book dog cat big", []string{"book,Pip,dog,big/book,Rex,cat,big/book,Bo,dog,big"},
		[]string{"book,Al,cat,big"}, []string{"book,Al/cat/big"}},
	{"a flag that may follow a name", "ARRIVE WORK", []string{"ARRIVE KX2/ARRIVE B77 URGENT/WORK B77 5/ARRIVE TR9 URGENT/WORK TR9 9/WORK KX2 1"},
		[]string{"ARRIVE KX2 URGENT/WORK KX2 3"}, []string{"ARRIVE B77 URGENT/WORK B77 URGENT 3"}},
	{"a mark in place of a number", "T", []string{"4/Mill 1 4.2/Ash 2 12.0/Mill 3 T/Ash 31 1.0"},
		[]string{"2/Al 9 T/Al 9 0.5"}, []string{"1/Al 9", "1/Al 4.2 T", "1/Al 9 3.0 T"}},
	{"a stopwatch", "DQ", []string{"5/Nia 38.20/Quin 1:02.40/Rui DQ/Dev 4:10.00/Edda 1:21.09"},
		[]string{"2/Al 3:59.99/Bo 1:30.00"}, []string{"1/Al 1:30", "1/Al 1:30.5", "1/Al 4:10.01"}},
	{"reports that follow a log", "log reports out overdue", []string{"[log]/1 out ann/1 out bo/2 out cy/4 out di/7 out ed/9 out flo/[reports]/overdue 15/overdue 9"},
		[]string{"[log]/5 out al/[reports]/overdue 5"}, []string{"[log]/5 out al/[reports]/overdue 4"}},
	{"names before verbs, among other commands", "summon attacks guards poisons next", []string{"summon Ash 5/summon Bo 9/next/Ash attacks Bo/Bo guards/next/Bo drinks 3/Bo poisons Ash"},
		[]string{"summon Al 1/summon Cy 2/Cy attacks Al/Al drinks 1/Cy guards"}, []string{"summon Al 1/Ash guards", "summon Al 1/Al guards 1"}},
	{"method calls", "Lamp on dim home wait bill", []string{"porch = Lamp(60)/hall = Lamp(9)/porch.on()/hall.dim(50)/home.wait(30)/home.bill()/hall.on()"},
		[]string{"al = Lamp(1)/al.dim(7)/home.wait(2)/al.on()"},
		[]string{"al = Lamp(1)/bo.on()", "al = Lamp(1)/al.on(1)", "al = Lamp(1)/home.bill(3)", "al = Lamp(1)/home.wait()"}},
	{"sizes", "send", []string{"send 30x20x10/send 5x25x2"}, []string{"send 1x1x9"}, []string{"send 1x1", "send 0x1x1"}},
	{"a long opening line", "course card", []string{"course 4,3,5 2,3,1/card ann 5/card bob 7", "course 3,3,4 1,3,2/card cy 2/card di 4"},
		[]string{"course 3,3,4 1,3,2/card al 7"}, []string{"course 4,3,5 2,3,2/card al 7"}},
	{"a table without a count", "room book", []string{"room Oak 12/room Elm 6/---/book Oak 3/book Elm 1/book Oak 2"},
		[]string{"room A 1/room B 1/room C 1/room D 1/room E 1/room F 1/---/book A 1"},
		[]string{"room A 1/room B 1/room C 1/room D 1/room E 1/room F 1/room G 1/---/book A 1"}},
	{"weekdays and times that go on together", "Sat Sun", []string{"Mon,08:15,3/Mon,08:21,1/Mon,17:05,2/Mon,21:00,1/Wed,06:40,3/Wed,07:10,2/Sat,07:00,1"},
		[]string{"Mon,23:00,1/Sat,01:00,1/Sat,01:01,2"}, []string{"Wed,08:00,1/Mon,09:00,1", "Wed,08:00,1/Wed,07:59,1"}},
	{"days and times that go on together", "in", []string{"1 08:15 in/1 08:21 in/1 17:05 in/1 21:00 in/3 06:40 in/3 07:10 in"},
		[]string{"1 23:00 in/2 01:00 in"}, []string{"2 08:00 in/1 09:00 in", "2 08:00 in/2 07:59 in"}},
	{"months by name", "Bought by", []string{"7 Mar:/Bought eggs by 18 Mar./8 Mar:/Bought ham by 2 Apr./Bought jam by 1 Mar./28 Apr:/Bought ham by 30 Apr."},
		[]string{"1 Mar:/Bought eggs by 9 Mar./31 Mar:"}, []string{"1 Mar:/31 Apr:", "9 Apr:/10 Mar:", "1 Mar:/02 Mar:"}},
	{"verbs of two words", "car add list rental end", []string{"car list/car add km=5 plate=A1/rental end km=70 plate=A1/car add plate=B2 km=9/car list"},
		[]string{"car add plate=A2 km=1/car list"}, []string{"car add", "car list km=1 plate=A1", "car end km=1 plate=A1"}},
	{"options", "submit", []string{"submit ann --time=4/submit bo --prio=8 --time=2/submit cy --time=1"},
		[]string{"submit al --prio=1 --time=1"}, []string{"submit al --prio=1", "submit al --time=1 --time=1"}},
	{"a keyword among names, and a closing sentence", "Welcome Feed everyone Close", []string{
		"Welcome Pip./Feed Pip./Feed everyone./Welcome Rex./Feed Rex./Close the zoo.", "Feed everyone./Welcome Zu./Feed Zu./Close the zoo."},
		[]string{"Feed everyone./Close the zoo."}, []string{"Feed everyone.", "Close the zoo./Feed everyone./Close the zoo."}},
	{"readings with leading zeros", "NEW", []string{
		"meter,date,reading/M2,2025-01-03,04310/B7,2025-01-09,31650/M2,2025-01-05,00012", "meter,date,reading/C4,2025-02-01,99710"},
		[]string{"meter,date,reading/M2,2025-01-09,00007"}, []string{"meter,date,reading/M2,2025-01-09,7", "M2,2025-01-09,00007"}},
	{"a faulty row", "North South", []string{"2024-01-09,North,3,1.50/2024-01-17,South,2,4.99/2024-01-01,North,4.00/2024-01-31,North,40,0.85/2024-01-02,South,9,2.00"},
		[]string{"2024-01-05,South,1,1.00/2024-01-01,North,4.00"}, []string{"2024-01-05,South,1.50,1.00", "2024-01-05,South,1.00"}},
	{"weights in per cent", "add", []string{"30 20 50/add ann 5/add bob 7", "25 25 50/add cy 2/add di 4"},
		[]string{"25 25 50/add al 7"}, []string{"25 20 50/add al 7"}},
	{"ids that come late in a line", "open move", []string{"open 204/open 550/move 5 204 550/open 317/move 9 550 204/move 1 317 204"},
		[]string{"open 317/open 204/move 1 204 317"}, []string{"open 317/open 204/move 1 204 316"}},
	{"lengths of songs", "add", []string{"add ann 2:45/add bo 0:40/add cy 10:00/add di 3:07"}, []string{"add al 0:01"}, []string{"add al 0:00", "add al 10:01"}},
	{"a short keyword in capitals", "SET T L", []string{"SET a 1 TTL 5/SET b 2/SET c 7 TTL 3/SET d 4"}, []string{"SET e 1 TTL 1"}, []string{"SET e 1 LT 1"}},
	{"a count that is no percentage", "add take", []string{"4 96/add 5/take 3/add 7/take 2"}, []string{"1 96/add 5"}, []string{"4 96/add 5"}},
	{"days within a size", "log", []string{"5/log 1 08:00/log 1 09:10/log 1 10:11/log 1 12:00/log 3 05:00/log 3 06:01"},
		[]string{"5/log 1 08:00/log 3 07:00"}, []string{"5/log 3 08:00/log 1 07:00"}},
	{"long codes before a colon", "add", []string{"add 100234:15/add 100777:20/add 100234:30"}, []string{"add 100234:7"}, []string{"add 100234"}},
	{"times without a colon", "book", []string{"book ann 3 0930/book bob 2 1415/book cy 4 0800/book dee 1 1645"},
		[]string{"book al 1 0800"}, []string{"book al 1"}},
	{"signs for verbs", "undo quit", []string{"+ 12/* 3/undo/- 5/#/+ 100/* -20/#/quit"}, []string{"#/* 1/+ 7/quit"}, []string{"+/quit", "# 1/quit", "% 1/quit"}},
	{"a closing line with a time", "JOIN CLOSE", []string{"13:50 JOIN kim/13:52 JOIN abe/15:00 CLOSE", "09:00 JOIN ana/09:01 JOIN bo/09:30 CLOSE"},
		[]string{"10:00 JOIN al/10:00 CLOSE"}, []string{"10:00 JOIN al", "10:00 JOIN al/09:00 CLOSE", "10:00 CLOSE/10:01 JOIN al/10:02 CLOSE"}},
	{"a verb that the program leaves to an else", "joins takes leaves party earns rests", []string{
		"Brom joins/Pip joins/Brom takes 9/Pip heals 5/party earns 25/party reports/Brom heals 3/party rests/Pip takes 1/Pip leaves/Brom takes 2/party reports"},
		[]string{"Al joins/Al heals 2/party reports"}, []string{"Pip heals 2", "party earns", "party rests 3"}},
	{"ids that the program hands out", "put move", []string{"put 1001 5/move 1001 1002 3/put 1009 7/put 1002 2/move 1001 1002 8/put 1001 1"},
		[]string{"put 1002 1/move 1002 1009 1"}, []string{"put 1002 1/move 1002 1002 1"}},
	{"optional quit", "push pop quit", []string{"push 3/push 70/pop/quit", "push 1/pop/pop/push 4"},
		[]string{"pop/push 100", "pop/quit"}, []string{"quit/pop"}},
}

// random returns a fair input of about so many commands, or "" if the shapes leave no room for one.
func (s *Shapes) random(r *rand.Rand, commands int) string {
	for range attempts {
		if input := s.Writer(r, nil).Extend("", commands, nil); input != "" {
			return input
		}
	}
	return ""
}

func lines(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }

func (e exercise) learn(t *testing.T) *Shapes {
	t.Helper()
	s, err := Learn(each(e.examples, lines), Hints{Known: strings.Fields(e.known)})
	if err != nil {
		t.Fatal(err)
	}
	// What the file says is all there is to them.
	read, err := Read(FileName, []byte(s.Text()))
	if err != nil || read.Text() != s.Text() {
		t.Fatalf("%v, on reading\n%s", err, s.Text())
	}
	return read
}

func (e exercise) check(t *testing.T, s *Shapes) {
	t.Helper()
	for _, input := range slices.Concat(e.examples, e.fair, e.unfair) {
		if want := !slices.Contains(e.unfair, input); s.IsFair(lines(input)) != want {
			t.Errorf("%s is fair: %t", input, !want)
		}
	}
}

// The files in testdata/v1 are as format 1 wrote them. Never write them again.
func TestFilesOfFormat1MeanWhatTheyDid(t *testing.T) {
	for _, name := range []string{"bank", "battle", "library", "lists with a count", "maze", "meetings", "runners"} {
		content, err := os.ReadFile("testdata/v1/" + strings.ReplaceAll(name, " ", "-") + ".toml")
		if err != nil {
			t.Fatal(err)
		}
		s, err := Read(name, content)
		if err != nil {
			t.Fatal(err)
		}
		exercises[slices.IndexFunc(exercises, func(e exercise) bool { return e.name == name })].check(t, s)
	}
}

func TestOnlyWhatTheExamplesShowIsFair(t *testing.T) {
	for _, e := range exercises {
		t.Run(e.name, func(t *testing.T) {
			s := e.learn(t)
			e.check(t, s)
			r, written := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
			for range 10 {
				input := s.random(r, 8)
				in, ok := s.Split(input)
				if written[input] = true; !s.IsFair(input) || !ok || in.With(in.Commands) != input {
					t.Errorf("it wrote %q", input)
				}
			}
			if len(written) < 8 {
				t.Errorf("only %d of its inputs differ", len(written))
			}
			if t.Failed() {
				t.Log(s.Text())
			}
		})
	}
}

func TestLinesThatMeanNothingHideNoSection(t *testing.T) {
	examples := []string{"[stock]/tea,3/jam,4/oil,1//[sales]/# first/tea,ann/jam,bo", "# shop/[stock]/egg,2/ham,9/[sales]/egg,cy/egg,di"}
	s, err := Learn(each(examples, lines), Hints{Known: []string{"stock", "sales"}, Skip: []string{"#", ""}})
	if err == nil {
		s, err = Read(FileName, []byte(s.Text()))
	}
	if err != nil {
		t.Fatal(err)
	}
	exercise{examples: examples, fair: []string{"[stock]/tea,1/[sales]/tea,al"},
		unfair: []string{"[stock]/tea,1/[sales]/tea,al/[sales]/tea,bo", "[stock]/tea,1/tea,al"}}.check(t, s)
}

func TestASingleLineGetsNewKeywordsAndInsistsOnNames(t *testing.T) {
	s, err := Read(FileName, []byte(`format = 1
part = [{ commands = ["add {new x}", "see {x}"] }, { line = "best {x} first" }]
fields.x = { kind = "name", unknown = true, values = ["al", "bo"] }`))
	if err != nil {
		t.Fatal(err)
	}
	fails := func(int, string) Reaction { return Reaction{IsStrange: true} }
	exercise{fair: []string{"add al/see bo/best al first", "add al/best al last"}, unfair: []string{"add al/best bo first"}}.
		check(t, s.Insisting([]string{lines("add al/see cy/best al first")}, fails).WithKeyword("last", "first"))
}

func TestKeysThatWereWrittenByHandHold(t *testing.T) {
	s, err := Read(FileName, []byte(`format = 1
part = [{ line = "{n}" }, { commands = ["{day} team {team}"], count = "n", within_line = ["; "], most_in_line = 2 }]
[fields]
n = { kind = "number", from = "01", to = "20", digits = 2 }
day = { kind = "word", in_order = true, values = ["day one", "day two"] }
team = { kind = "list", of = "new x", between = " ", length = [1, 2], distinct = true }
x = { kind = "name", repeated = true, twice = true, any_case = true, values = ["Al", "Bo"] }`))
	if err != nil {
		t.Fatal(err)
	}
	exercise{fair: []string{"02/day  one team Al Bo;  day two team AL"}, unfair: []string{"01/day one team Al AL", "1/day one team Al",
		"02/day  two team Al/day one team Al", "03/day one team Al;  day one team Al;  day one team Al"}}.check(t, s)
	if s.random(rand.New(rand.NewPCG(1, 2)), 5) == "" {
		t.Error("no input was written")
	}
}

func TestACountOfLinesThatCommandsShareIsRefused(t *testing.T) {
	_, err := Learn([]string{lines("3/add 5; take 3/take 1; add 7; add 2/add 9")}, Hints{Known: []string{"add", "take"}})
	if err == nil || !strings.Contains(err.Error(), "a count of lines") {
		t.Errorf("got %v", err)
	}
}

func TestAnEmptyLineMayComeAmongMoves(t *testing.T) {
	e := exercise{known: "R U L", examples: []string{"R8 U5 L5/U7 R6 U4//R2 U1 L3 U4", "L1 U1 R3/U2 L4 R1"}, unfair: []string{"R9 U5 L5"}}
	e.check(t, e.learn(t))
}

func TestAnIndentIsKept(t *testing.T) {
	s := exercise{known: "Round", examples: []string{"Round 1/  ann 3/  bob 4/Round 2/  ann 9"}}.learn(t)
	if !strings.Contains(s.Text(), `"  {`) {
		t.Error(s.Text())
	}
}

func TestARangeThatHasGrownIsNamed(t *testing.T) {
	s := exercise{known: "put take", examples: []string{"put 3 40/take 5/put 7 9"}}.learn(t)
	got := s.Admitting(lines("put 7 41/take 2")).GrownSince(s)
	if !slices.Equal(got, []string{"number2 goes up to 41, in put {number1} {number2}"}) {
		t.Errorf("got %q", got)
	}
}

func TestDroppingCommandsKeepsTheCountsAndTheClosingWord(t *testing.T) {
	input := lines("2/cola 150/chips 90/3/BUY cola/BUY chips/BUY cola/END")
	s, err := Learn([]string{input}, Hints{})
	if err != nil {
		t.Fatal(err)
	}
	in, _ := s.Split(strings.ReplaceAll(input, "\n", "\r\n"))
	if got, want := in.With([]string{in.Commands[1], in.Commands[3]}), lines("1/chips 90/1/BUY chips/END"); got != want {
		t.Errorf("got %q from %q", got, in.Commands)
	}
}

func TestExamplesWithNoShapeAreRefused(t *testing.T) {
	for example, want := range map[string]string{
		"": "not empty", "END": "nothing that could vary", "Ann/4/70/80/Bob/2/60/Cy/5/9/8/7": "nested list",
		strings.Repeat("A 1/", 501): "at most 500",
	} {
		if _, err := Learn([]string{lines(example)}, Hints{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v", example, err)
		}
	}
}

func TestAFaultyFileIsExplained(t *testing.T) {
	const part = "[[part]]\ncommands = ['GO {x}']\n"
	for text, want := range map[string]string{
		"":                                       "no [[part]]",
		"format = 2":                             "newer Umpire",
		part:                                     `no field "x"`,
		part + "[fields]\nx = {kind = 'colour'}": "kind must be",
		part + "[fields]\nx = {kind = 'number', from = '9', to = '1'}":             "lower one first",
		part + "[fields]\nx = {kind = 'number', from = '1', to = '9', keep=['y']}": "must be <",
		part + "[fields]\nx = {kind = 'name'}":                                     "needs values",
		part + "[fields]\nx = {kind = 'name', values = ['a']}":                     "none makes one with {new x}",
		part + "line = 'END'": "just one of these",
		part + "first = ['STOP']\n[fields]\nx = {kind = 'word', values = ['a']}": `the verb "STOP"`,
	} {
		if _, err := Read(FileName, []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzLearn(f *testing.F) {
	for _, e := range exercises {
		f.Add(lines(e.examples[0]), lines(e.examples[len(e.examples)-1]), e.known)
	}
	f.Fuzz(func(t *testing.T, first, second, known string) {
		if s, err := Learn([]string{first, second}, Hints{Known: strings.Fields(known)}); err == nil {
			if _, err := Read(FileName, []byte(s.Text())); err != nil {
				t.Error(err)
			}
			s.random(rand.New(rand.NewPCG(1, 2)), 3)
			s.Writer(rand.New(rand.NewPCG(1, 2)), []float64{7}).Vary(first, nil)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, e := range exercises {
		if s, err := Learn(each(e.examples, lines), Hints{Known: strings.Fields(e.known)}); err == nil {
			f.Add(s.Text())
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Read(FileName, []byte(text)); err == nil {
			if input := s.random(rand.New(rand.NewPCG(1, 2)), 3); input != "" && !s.IsFair(input) {
				t.Errorf("it wrote %q", input)
			} else {
				s.Writer(rand.New(rand.NewPCG(1, 2)), []float64{7}).Vary(input, nil)
			}
		}
	})
}

func TestAnAwkwardAmountLosesACent(t *testing.T) {
	for from, want := range map[int64]int64{1: 29, 1999: 1999} {
		if got := awkwardCents(from); got != want {
			t.Errorf("from %d: got %d", from, got)
		}
	}
}
