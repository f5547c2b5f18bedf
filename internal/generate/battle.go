package generate

import (
	"slices"
	"strings"
)

// A fighter is a character as it was created.
type fighter struct {
	name           string
	health, damage int
}

// The ranges keep level, strength, intelligence and mana apart, so that no wrong formula gives the right damage.

func (s *script) warrior(health int) fighter {
	return s.namedWarrior(s.name(), health, s.between(3, 9), s.between(11, 19))
}

func (s *script) namedWarrior(name string, health, level, strength int) fighter {
	s.do("CREATE_WARRIOR:%s:%d:%d:%d", name, health, level, strength)
	return fighter{name, health, level + strength}
}

func (s *script) mage(health int) fighter {
	return s.namedMage(s.name(), health, s.between(2, 9), s.between(10, 16), s.between(30, 90))
}

func (s *script) namedMage(name string, health, level, intelligence, mana int) fighter {
	s.do("CREATE_MAGE:%s:%d:%d:%d:%d", name, health, level, intelligence, mana)
	return fighter{name, health, 2 * intelligence}
}

// sturdy is a health that outlasts three attacks.
func (s *script) sturdy() int { return s.between(100, 180) }

func (s *script) attack(attacker, target fighter) { s.do("ATTACK:%s:%s", attacker.name, target.name) }
func (s *script) heal(f fighter, amount int)      { s.do("HEAL:%s:%d", f.name, amount) }
func (s *script) status(f fighter)                { s.do("STATUS:%s", f.name) }

func battleCases(a *author) {
	a.visible("first-blows", "A Warrior and a Mage attack each other.", func(s *script) {
		w, m := s.warrior(s.sturdy()), s.mage(s.sturdy())
		s.attack(w, m)
		s.attack(m, w)
		s.attack(w, m)
		s.status(w)
	})
	a.visible("healing", "A Mage heals, but not past the maximum. A Warrior cannot heal.", func(s *script) {
		m, w := s.mage(s.sturdy()), s.warrior(s.sturdy())
		s.attack(w, m)
		s.heal(m, s.between(3, 9))
		s.heal(m, s.between(40, 60))
		s.heal(w, s.between(5, 20))
	})
	a.visible("defeat", "Health stops at 0, and the defeated stay in the summary.", func(s *script) {
		w, weak := s.warrior(s.sturdy()), s.mage(s.between(4, 12))
		s.mage(s.sturdy())
		s.attack(w, weak)
		s.status(weak)
	})
	battleAttacks(a)
	battleHeals(a)
	battleCrowds(a)
	if a.Extensions {
		extensionCases(a)
	}
	a.randomGames(30, 60, 120)
}

func battleAttacks(a *author) {
	a.hidden("one-warrior", "A Warrior joins, and is asked for its status.", func(s *script) { s.status(s.warrior(s.sturdy())) })
	a.hidden("one-mage", "A Mage joins, and nothing else happens.", func(s *script) { s.mage(s.sturdy()) })
	a.hidden("warrior-damage", "Warriors deal strength + level, and wounds add up.", func(s *script) {
		first, second := s.warrior(s.sturdy()), s.warrior(s.sturdy())
		s.attack(first, second)
		s.attack(second, first)
		s.attack(first, second)
	})
	a.hidden("mage-damage", "Mages deal twice their intelligence, however little mana they have.", func(s *script) {
		first := s.mage(s.sturdy() + 50)
		second := s.namedMage(s.name(), s.sturdy(), s.between(2, 9), s.between(10, 16), s.between(0, 1))
		s.attack(first, second)
		for range 4 {
			s.attack(second, first)
		}
	})
	for _, edge := range []struct {
		name, about string
		left        int
	}{
		{"one-health-left", "An attack leaves 1 health, which is alive.", 1},
		{"exactly-zero-health", "An attack leaves exactly 0 health, which is defeated.", 0},
		{"one-damage-too-many", "An attack deals one more than the health that is left.", -1},
	} {
		a.hidden(edge.name, edge.about, func(s *script) {
			w, m := s.warrior(s.sturdy()), s.mage(s.sturdy())
			hitOnce, hitTwice := s.mage(w.damage+edge.left), s.warrior(2*m.damage+edge.left)
			s.attack(w, hitOnce)
			s.status(hitOnce)
			s.attack(m, hitTwice)
			s.attack(m, hitTwice)
			s.status(hitTwice)
		})
	}
	a.hidden("attack-on-the-defeated", "A defeated character can still be attacked.", func(s *script) {
		weak, m, w := s.warrior(s.between(2, 15)), s.mage(s.sturdy()), s.warrior(s.sturdy())
		s.attack(m, weak)
		s.attack(m, weak)
		s.attack(w, weak)
	})
	a.hidden("attack-on-oneself", "A character can attack itself.", func(s *script) {
		w, m := s.warrior(s.sturdy()), s.mage(s.between(2, 15))
		s.attack(w, w)
		s.attack(m, m)
	})
	a.hidden("small-numbers", "The smallest health, level and damage.", func(s *script) {
		w, harmless := s.namedWarrior(s.name(), 1, 1, 0), s.namedMage(s.name(), s.between(2, 9), 1, 0, 0)
		m := s.namedMage(s.name(), s.between(4, 9), 1, 1, 1)
		s.attack(harmless, w)
		s.attack(w, m)
		s.attack(m, w)
	})
	a.hidden("large-numbers", "Numbers of many digits.", func(s *script) {
		w := s.namedWarrior(s.name(), s.between(1_000_000, 9_000_000), s.between(200, 999), s.between(40_000, 90_000))
		m := s.namedMage(s.name(), s.between(200_000, 900_000), s.between(200, 999), s.between(40_000, 90_000), s.between(100_000, 999_999))
		s.attack(w, m)
		s.attack(m, w)
		s.heal(m, s.between(33_000, 39_000))
	})
}

func battleHeals(a *author) {
	for _, edge := range []struct {
		name, about string
		beyond      int
	}{
		{"heal-one-short", "A heal stops 1 short of the maximum.", -1},
		{"heal-exactly-to-max", "A heal reaches exactly the maximum.", 0},
		{"heal-one-too-many", "A heal would pass the maximum by 1.", 1},
	} {
		a.hidden(edge.name, edge.about, func(s *script) {
			w, m := s.warrior(s.sturdy()), s.mage(s.sturdy())
			s.attack(w, m)
			s.heal(m, w.damage+edge.beyond)
			s.status(m)
		})
	}
	a.hidden("heal-when-unhurt", "A Mage at full health heals.", func(s *script) { s.heal(s.mage(s.sturdy()), s.between(5, 30)) })
	a.hidden("heal-from-one-health", "A Mage at 1 health heals by 0, by 1 and by more, and then attacks.", func(s *script) {
		w := s.warrior(s.sturdy())
		m := s.mage(w.damage + 1)
		s.attack(w, m)
		s.heal(m, 0)
		s.heal(m, 1)
		s.heal(m, s.between(3, 9))
		s.attack(m, w)
	})
	a.hidden("heal-without-mana", "A heal costs no mana.", func(s *script) {
		w := s.warrior(s.sturdy())
		m := s.namedMage(s.name(), s.sturdy(), s.between(2, 9), s.between(10, 16), s.between(0, 2))
		s.attack(w, m)
		s.heal(m, s.between(3, 6))
		s.heal(m, s.between(3, 6))
	})
	a.hidden("wounded-warrior-cannot-heal", "HEAL leaves a wounded Warrior as it was.", func(s *script) {
		m, w := s.mage(s.sturdy()), s.warrior(s.sturdy())
		s.attack(m, w)
		s.heal(w, s.between(3, 15))
		s.heal(w, s.between(40, 60))
		s.status(w)
	})
}

func battleCrowds(a *author) {
	a.hidden("summary-order", "The summary is in order of creation, whoever has acted or fallen.", func(s *script) {
		w, weak := s.warrior(s.sturdy()), s.warrior(s.between(2, 12))
		m := s.mage(s.sturdy())
		s.attack(m, weak)
		for range 5 {
			s.mage(s.sturdy())
			s.warrior(s.sturdy())
		}
		s.attack(m, w)
	})
	a.hidden("similar-names", "One name starts with another.", func(s *script) {
		name := s.name()
		long := s.namedWarrior(name+"son", s.sturdy(), s.between(3, 9), s.between(11, 19))
		short := s.namedMage(name, s.sturdy(), s.between(2, 9), s.between(10, 16), s.between(30, 90))
		longer := s.namedWarrior(name+"sonne", s.sturdy(), s.between(3, 9), s.between(11, 19))
		s.attack(short, long)
		s.attack(longer, short)
		s.status(short)
	})
}

func randomBattle(s *script, length int) {
	create := []func(int) fighter{s.warrior, s.mage}
	if s.Extensions {
		create = append(create, s.archer)
	}
	var all []fighter
	for len(s.moves) < length && s.err == nil {
		if len(all) < 2 || s.oneIn(8) && len(all) < 40 {
			all = append(all, pick(s, create)(s.between(10, 150)))
			continue
		}
		actor := pick(s, all)
		alive := strings.Contains(s.try("STATUS:"+actor.name), " - Alive")
		switch n := s.rand.IntN(10); {
		case s.Extensions && s.oneIn(3):
			s.randomExtension(actor)
		case n < 6 && alive:
			s.attack(actor, pick(s, all))
		case n < 9 && alive:
			s.heal(actor, s.between(1, 45))
		case n == 9:
			s.status(actor)
		}
	}
}

func isExtension(verb string) bool {
	return !slices.Contains([]string{"CREATE_WARRIOR", "CREATE_MAGE", "ATTACK", "HEAL", "STATUS"}, verb)
}
