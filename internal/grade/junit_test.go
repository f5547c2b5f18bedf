package grade

import (
	"os"
	"strings"
	"testing"

	"example.com/umpire/internal/games/builtin"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/testenv"
)

const (
	jars4 = `jars = ["/usr/share/java/junit4.jar"]`
	jars5 = `jars = ["/usr/share/java/junit-jupiter-*.jar", "/usr/share/java/junit-platform-launcher.jar"]`

	counter = `public class Counter {
    int count;
    void add(int n) {
        count += 10 / n * 0 + n;
    }
    void reset() { count = 0; }
}`
	tests4 = `package course.tests;
import static org.junit.Assert.*;
import course.model.Counter;
import org.junit.*;
public class CounterTest {
    Counter c;
    @Before public void make() { c = new Counter(); }
    @Test public void adds() { c.add(2); assertEquals("the count", 2, c.count); }
    @Test(expected = ArithmeticException.class)
    public void refusesZero() { c.add(0); }
    @Test public void edge() { c.add(77); assert c.count == 77 : "SECRET"; }
    // @Test public void gone() {}
    @Ignore @Test public void later() { fail(); }
    @Test public void twice() { c.add(1); c.add(1); }
}`
	resetTest4 = `import org.junit.*;
import org.junit.runners.Parameterized;
@org.junit.runner.RunWith(Parameterized.class)
public class ResetTest {
    @Parameterized.Parameters public static Object[] starts() { return new Object[] {0, 5}; }
    @Parameterized.Parameter public int start;
    @Test public void resets() { Counter c = new Counter(); c.count = start; c.reset(); Assert.assertEquals(0, c.count); }
}`
	tests5 = `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
abstract class Base { Counter c = new Counter(); @Test void adds() { c.add(2); assertEquals(2, c.count, "the count"); } }
class CounterTest extends Base {
    @Test @DisplayName("0 is {refused}") void refusesZero() { assertThrows(ArithmeticException.class, () -> { c.add(0); }); }
    @Test void edge() { c.add(77); assertTrue(c.count == 77, "SECRET"); }
    @Disabled @Test void later() { fail(); }
    @Nested class Again { @RepeatedTest(2) void twice() { c.add(1); c.add(1); } }
}`
	resetTest5 = `import org.junit.jupiter.params.ParameterizedTest;
class ResetTest {
    @ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {0, 5})
    void resets(int start) { Counter c = new Counter(); c.count = start; c.reset(); org.junit.jupiter.api.Assertions.assertEquals(0, c.count); }
}`
)

func unitSuite(t *testing.T, settings string, tests files) (*Scheme, error) {
	t.Helper()
	for _, jar := range []string{"junit4.jar", "junit-platform-launcher.jar"} {
		if _, err := os.Stat("/usr/share/java/" + jar); err != nil {
			testenv.Lacks(t, err)
		}
	}
	all := files{"suite.toml": "[limits]\ntime = 1\n[[parts]]\nname = 'Tests'\njunit = ['tests']\n" + settings}
	for name, text := range tests {
		all["tests/"+name] = text
	}
	return Open(all.Write(t), builtin.Registry(), suite.Options{})
}

func TestJUnit(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	for version, given := range map[string][3]string{"4": {jars4, tests4, resetTest4}, "5": {jars5, tests5, resetTest5}} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			s, err := unitSuite(t, given[0]+"\nhidden_tests = ['CounterTest.edge']\ntest_points = { ResetTest = 6 }",
				files{"CounterTest.java": given[1], "ResetTest.java": given[2]})
			if err != nil {
				t.Fatal(err)
			}
			right := files{"Counter.java": counter}
			twice := map[string]string{"4": "CounterTest.twice", "5": "CounterTest.Again.twice"}[version]
			results := gradeAll(t, s, Config{}, inPackage("hw", right),
				edited(t, right, "* 0 + n", "* 0 + n + 1", "count = 0", "count /= 2"),
				edited(t, right, "reset", "clear", "10 / n", "10 / n / (n - 2)"),
				edited(t, right, "count +=", "while (n == 1) {} if (n == 2) System.exit(0); count +="))
			if got := results[0]; failed(got) != "" || *got.Score != 10 {
				t.Error(asJSON(t, got))
			}
			for _, want := range []struct {
				submission int
				test, says string
			}{
				{1, "CounterTest.adds", "WA CounterTest.adds failed: the count"},
				{1, "CounterTest.adds", "\n  at CounterTest.java, line "},
				{1, "CounterTest.edge", "SECRET"},
				{1, "CounterTest.refusesZero", "AC"},
				{1, "ResetTest.resets", map[string]string{"4": "resets[1] failed", "5": "resets [2] start=5 failed"}[version]},
				{2, "ResetTest.resets", "WA ResetTest.java does not compile with your classes"},
				{2, "CounterTest.adds", "RE CounterTest.adds threw ArithmeticException: / by zero\n  at Counter.java, line 4: count +="},
				{2, "CounterTest.edge", "AC"},
				{3, "CounterTest.adds", "RE CounterTest.adds ended the whole program"},
				{3, twice, "TLE "},
				{3, "CounterTest.refusesZero", "AC"},
				{3, "ResetTest.resets", "AC"},
			} {
				if c := caseNamed(t, results[want.submission], want.test); !strings.Contains(string(c.Verdict)+" "+c.Message, want.says) {
					t.Errorf("%+v: got %s %s", want, c.Verdict, c.Message)
				}
			}
			if shown := asJSON(t, results[1].Redacted()); strings.Contains(shown, "SECRET") {
				t.Error(shown)
			}
		})
	}
}

func TestBrokenJUnitTestsAreNobodysZero(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	for _, broken := range []string{strings.Replace(resetTest4, "c.reset();", "c.reset()", 1), strings.Replace(resetTest4, "public class", "class", 1), strings.Replace(resetTest4, "Assert.assert", "assert", 1)} {
		s, err := unitSuite(t, jars4, files{"ResetTest.java": broken})
		if err != nil {
			t.Fatal(err)
		}
		if got := gradeAll(t, s, Config{}, files{"Counter.java": counter})[0]; verdicts(got) != "JE" {
			t.Error(asJSON(t, got))
		}
	}
}

func TestJUnitSuites(t *testing.T) {
	s, err := unitSuite(t, jars5, files{"CounterTest.java": "\ufeff" + strings.ReplaceAll(tests5, "\n", "\r\n"), "secret/ResetTest.java": resetTest5})
	const want = "Tests/CounterTest.refusesZero=1 Tests/CounterTest.edge=1 Tests/CounterTest.adds=1 Tests/CounterTest.Again.twice=1 Tests/ResetTest.resets=1,hidden"
	if err != nil || outline(s) != want {
		t.Errorf("got %v, %v", s, err)
	}
	for want, given := range map[string][2]string{
		"need the jar of junit-jupiter-api": {jars4, tests5},
		"there is no jar at":                {"jars = ['lib']", tests4},
		"marked @Test":                      {jars4, "class Helper {}"},
		`did you mean "CounterTest.adds"`:   {jars4 + "\nhidden_tests = ['CounterTest.add']", tests4},
		"imports from org.mockito":          {jars4, strings.Replace(tests4, "course.model.Counter", "org.mockito.Mock", 1)},
	} {
		if _, err := unitSuite(t, given[0], files{"CounterTest.java": given[1]}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
