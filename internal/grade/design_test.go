package grade

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/umpire/internal/games/builtin"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/testenv"
)

func openWhole(t *testing.T, game string) *Scheme {
	t.Helper()
	s, err := Open(game, builtin.Registry(), suite.Options{Whole: true})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// edited replaces texts, which come in pairs, in all the files and their names.
func edited(t *testing.T, program files, edits ...string) files {
	t.Helper()
	for pair := range slices.Chunk(edits, 2) {
		changed := files{}
		for name, text := range program {
			changed[strings.ReplaceAll(name, pair[0], pair[1])] = strings.ReplaceAll(text, pair[0], pair[1])
		}
		if maps.Equal(changed, program) {
			t.Fatalf("no file holds %q", pair[0])
		}
		program = changed
	}
	return program
}

func inPackage(name string, program files) files {
	moved := files{}
	for file, text := range program {
		moved["src/"+name+"/"+file] = "package " + name + "; " + text
	}
	return moved
}

// failed lists the cases that were not accepted, without their parts.
func failed(s *result.Submission) string {
	var names []string
	for _, c := range s.Cases {
		if c.Verdict != result.Accepted {
			names = append(names, strings.TrimPrefix(c.Name, c.Part+"/"))
		}
	}
	return strings.Join(names, ", ")
}

func caseNamed(t *testing.T, s *result.Submission, name string) *result.Case {
	t.Helper()
	at := slices.IndexFunc(s.Cases, func(c *result.Case) bool { return c.Name == c.Part+"/"+name })
	if at < 0 {
		t.Fatalf("there is no case %s", name)
	}
	return s.Cases[at]
}

func TestEachDepartureFromTheBattleLosesItsOwnPoints(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	right := testenv.ReadFiles(t, "../../testdata/solutions/battle-java")
	const clamp = "Math.max(0, Math.min(maxHealth, wanted))"
	departures := []struct {
		program files
		loses   string
	}{
		{right, ""},
		{inPackage("rpg", right), ""},
		{edited(t, right, "getDescription", "text", "public class", "class", `+ "\n" +`, "+ System.lineSeparator() +", "OUT.flush();", "OUT.close(); System.exit(0);"), ""},
		{edited(t, right, `,
    RANGED("precision strike")`, ""), "DamageType/constants, description of RANGED"},
		{edited(t, right, "protected void setHealth", "public void setHealth"), "Character/setHealth"},
		{
			edited(t, right, "protected void setHealth", "public void setHealth", clamp, "wanted", "health - damage", "Math.max(0, health - damage)",
				"getHealth() + amount", "Math.min(getMaxHealth(), getHealth() + amount)"),
			"Character/setHealth, setHealth keeps to its bounds",
		},
		{
			edited(t, right, "String attack", "void attack", "return strike(", "strike(", "String strike", "void strike", "return line +", "Main.OUT.println(line +",
				"takeDamage(damage);", "takeDamage(damage));", "private static final PrintWriter", "static final PrintWriter",
				"OUT.println(((Attackable) attacker).attack(target));", "((Attackable) attacker).attack(target);"),
			"Attackable/attack, Warrior.attack returns its lines, Mage.attack returns its lines",
		},
		{edited(t, right, "Character", "Hero", "getHeroClass", "getCharacterClass"), "Character/abstract"},
		{edited(t, right, "takeDamage", "takeDmg"), "Character/takeDamage"},
		{edited(t, right, "int health", "int hp", "this.health", "this.hp", "health > 0", "hp > 0", "return health", "return hp", "health = Math", "hp = Math",
			"(health -", "(hp -", "+ health +", "+ hp +", "getHealth", "getHp"), "Character/fields"},
		{edited(t, right, "Warrior(String name, int maxHealth, int level,", "Warrior(String name, int level, int maxHealth,",
			"new Warrior(parts[1], number(parts[2]), number(parts[3])", "new Warrior(parts[1], number(parts[3]), number(parts[2])"), "a new Warrior"},
		{edited(t, right, "private final int mana", "final int mana"), "Mage/fields"},
		{edited(t, right, "public int getMaxHealth() {\n        return maxHealth;\n    }", ""), "Character/getters"},
		{edited(t, right, "Attackable, Healable", "Attackable", "instanceof Healable", "instanceof Mage", "(Healable)", "(Mage)", "@Override\n    public String heal", "public String heal"), "Mage/Healable"},
		{
			edited(t, right, "OUT.println(((Healable) character).heal(amount));",
				`((Healable) character).heal(amount); OUT.println(character.getName() + " channels healing magic! " + character.describeHealth());`),
			"Main uses Mage.heal",
		},
		{
			edited(t, right, "((Attackable) attacker).attack(target)", "attacker.strike(target, ((Attackable) attacker).getDamageType(), attacker.power())",
				"public abstract String get", "abstract int power(); public abstract String get", "final int strength;",
				"final int strength; int power() { return strength + getLevel(); }", "final int mana;", "final int mana; int power() { return 2 * intelligence; }"),
			"Main uses Warrior.attack, Main uses Mage.attack",
		},
	}
	var programs []files
	for _, d := range departures {
		programs = append(programs, d.program)
	}
	for i, got := range gradeAll(t, openWhole(t, "battle"), Config{}, programs...) {
		if want := departures[i].loses; failed(got) != want || *got.Parts[0].Score != 50 || (want == "") != (*got.Score == 100) {
			t.Errorf("departure %d loses %s, want %s", i, failed(got), want)
		}
	}
}

const account = `package bank;
class Account {
    static int opened;
    private long pence;
    Account(String owner, long pence) { this.pence = pence; opened++; }
    protected long take(long amount) {
        if (amount > pence) throw new IllegalStateException("too much");
        return pence -= amount;
    }
    String kind(int n) { return "int"; }
    String kind(Object o) { return "object"; }
    static double mean(int[] all) { return java.util.Arrays.stream(all).average().orElse(0); }
    java.util.List<String> tags(java.util.List<String> more) { return more; }
    enum Kind { PLAIN }
    static int sum(String label, int... all) { return java.util.Arrays.stream(all).sum(); }
    void spin() { while (true) {} }
    void leave() { System.out.print("bye"); System.out.close(); System.exit(0); }
    String spy() throws Exception { return new String(System.in.readAllBytes()) + System.getProperties(); }
}`

func TestCalls(t *testing.T) {
	t.Parallel()
	const open = "a = new Account(\"Ann\", 50)\n"
	checks := [][2]string{
		{open + "a.take(20) == 30\na.pence == 30\nAccount.opened == 1", ""},
		{open + "Account.opened == 1\na.kind(1) == \"int\"\na.kind(1.5) == \"object\"", ""},
		{open + "Account.mean({1, 2}) == 1.5\na.tags({\"x\"}) == {\"x\"}\na.take(51) throws RuntimeException", ""},
		{open + "a.spy().contains(\"wanted\") == false\na.kind(1).concat(\"x\") == \"want\\u0065d\"", `WA a.kind(1).concat("x") returned "intx", and should return "wanted"`},
		{`new Account("Ann", 50).take(5) == 40`, `WA new Account("Ann", 50).take(5) returned 45, and should return 40`},
		{open + "a.leave() == 1", "RE a.leave() ended the whole program"},
		{open + "a.take(60) == 0", "RE a.take(60) threw IllegalStateException: too much\n  at Account.java, line 7: if (amount"},
		{open + "a.take(5) throws Error", "WA a.take(5) threw nothing, and should throw Error\nBefore that came:\n  a = new"},
		{open + "a.take(\"x\") == 0", `WA a.take("x") cannot be tried: Account has no method take(String) (it has take(long))`},
		{"new Acount() == null", "WA new Acount() cannot be tried: there is no type called Acount (there is Account: check"},
		{open + "a.owner == \"Ann\"", "WA a.owner cannot be tried: Account has no field owner and no getOwner()"},
		{open + "a.take(1) calls kind", "WA a.take(1) never calls kind"},
		{"Account.sum(\"x\", 1, 2, 3) == 6\nAccount.sum(\"x\") == 0\nAccount.sum(\"x\", {4}) == 4\nKind.PLAIN == Account.Kind.PLAIN", ""},
		{open + "a.take(60) throws IllegalStateExeption", "REVIEW a.take(60) threw IllegalStateException"},
		{`main("") calls take`, "REVIEW no program found"},
	}
	if testenv.IsSlow() {
		checks = slices.Insert(checks, 1, [2]string{open + "a.spin() == 1", "TLE a.spin() did not return"})
	}
	config := "[limits]\ntime = 1\n[[parts]]\nname = 'Calls'\n"
	for _, c := range checks {
		config += "[[parts.calls]]\nlines = '''\n" + c[0] + "'''\n"
	}
	config += "[[parts.calls]]\nhidden = true\nlines = 'new Account(\"SECRET\", 1).pence == 2'"
	got := gradeAll(t, openSuite(t, files{"suite.toml": config}.Write(t)), Config{}, files{"Account.java": account})[0]
	for i, c := range checks {
		if said := strings.TrimPrefix(string(got.Cases[i].Verdict)+" "+got.Cases[i].Message, "AC "); !strings.HasPrefix(said, c[1]) || c[1] == "" && said != "" {
			t.Errorf("%s\n got %s\nwant %s", c[0], said, c[1])
		}
	}
	if !strings.Contains(asJSON(t, got), "SECRET") || strings.Contains(asJSON(t, got.Redacted()), "SECRET") {
		t.Error(asJSON(t, got))
	}
}

func TestHandMarksAloneSayThatItDoesNotCompile(t *testing.T) {
	t.Parallel()
	s := openSuite(t, files{"suite.toml": "parts = [{name = 'Style', by_hand = true, points = 5}]"}.Write(t))
	results := gradeAll(t, s, Config{}, python("print(1"), python("print(1)"))
	if got := results[0]; got.Score != nil || len(got.Notes) != 1 || !strings.HasPrefix(got.Notes[0], result.DoesNotCompile) {
		t.Error(asJSON(t, got))
	}
	if got := results[1]; len(got.Notes) > 0 || strings.Contains(got.Cases[0].Message, "compile") {
		t.Error(asJSON(t, got))
	}
}

// The judge's own Java, and the changes that it makes to class files, must suit every supported JDK.
func TestProbesOnOtherJavas(t *testing.T) {
	testenv.Slow(t)
	solution := func(name string) files { return testenv.ReadFiles(t, "../../testdata/solutions/"+name) }
	testenv.OnOtherJavas(t, func(t *testing.T) {
		if got := gradeAll(t, openWhole(t, "battle"), Config{}, solution("battle-java"))[0]; failed(got) != "" {
			t.Error(asJSON(t, got))
		}
		if got := gradeAll(t, openWhole(t, "uno"), Config{}, solution("uno-dialogue"))[0]; notPassed(got) != "" {
			t.Error(asJSON(t, got))
		}
		ada := files{}
		for name, text := range testenv.ReadFiles(t, "../../examples/dice-class/submissions") {
			if own, isHers := strings.CutPrefix(name, "adlerada_"); isHers {
				ada[own[strings.LastIndex(own, "_")+1:]] = text
			}
		}
		if got := gradeAll(t, openSuite(t, "dice"), Config{}, ada)[0]; failed(got) != "" {
			t.Error(asJSON(t, got))
		}
		s, err := unitSuite(t, jars4, files{"CounterTest.java": tests4})
		if err != nil {
			t.Fatal(err)
		}
		if got := gradeAll(t, s, Config{}, files{"Counter.java": counter})[0]; failed(got) != "" {
			t.Error(asJSON(t, got))
		}
	})
}
