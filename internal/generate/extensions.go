package generate

var (
	weapons = []string{"Sword", "Axe", "Spear", "Mace", "Dagger", "Staff", "Longbow"}
	armors  = []string{"Shield", "Mail", "Helm", "Cloak", "Plate"}
	styles  = []string{"balanced", "aggressive", "defensive"}
)

func (s *script) archer(health int) fighter {
	name, level, dexterity := s.name(), s.between(3, 6), s.between(11, 19)
	s.do("CREATE_ARCHER:%s:%d:%d:%d", name, health, level, dexterity)
	return fighter{name, health, dexterity + 2*level}
}

func (s *script) weapon(f fighter, bonus int) {
	s.do("EQUIP:%s:weapon:%s:%d", f.name, pick(s, weapons), bonus)
}

func (s *script) armor(f fighter, bonus int) {
	s.do("EQUIP:%s:armor:%s:%d", f.name, pick(s, armors), bonus)
}

func (s *script) style(f fighter, style string) { s.do("STYLE:%s:%s", f.name, style) }
func (s *script) stun(f fighter, actions int)   { s.do("STUN:%s:%d", f.name, actions) }
func (s *script) cure(f fighter)                { s.do("CURE:%s", f.name) }

func (s *script) poison(f fighter, actions int) {
	s.do("POISON:%s:%d:%d", f.name, s.between(3, 9), actions)
}

func (s *script) randomExtension(f fighter) {
	pick(s, []func(){
		func() { s.weapon(f, s.between(0, 9)) },
		func() { s.armor(f, s.between(0, 25)) },
		func() { s.style(f, pick(s, styles)) },
		func() { s.poison(f, s.between(1, 3)) },
		func() { s.stun(f, s.between(1, 3)) },
		func() { s.cure(f) },
	})()
}

func extensionCases(a *author) {
	a.visible("archer-and-equipment", "An Archer with a weapon attacks a defensive Warrior in armor.", func(s *script) {
		archer, w := s.archer(s.sturdy()), s.warrior(s.sturdy())
		s.attack(archer, w)
		s.weapon(archer, s.between(2, 9))
		s.armor(w, s.between(2, 5))
		s.style(w, "defensive")
		s.attack(archer, w)
		s.heal(archer, s.between(5, 20))
	})
	a.visible("poison-and-stun", "Conditions last for a number of actions.", func(s *script) {
		w, m := s.warrior(s.sturdy()), s.mage(s.sturdy())
		s.poison(w, 2)
		s.stun(m, 1)
		s.status(m)
		s.attack(m, w)
		s.attack(w, m)
		s.status(w)
		s.attack(w, m)
	})
	a.hidden("equipment-is-replaced", "A new weapon replaces the old one.", func(s *script) {
		m, archer := s.mage(s.sturdy()), s.archer(s.sturdy()+50)
		for _, bonus := range []int{s.between(5, 9), s.between(1, 4), 0} {
			s.weapon(m, bonus)
			s.attack(m, archer)
		}
	})
	a.hidden("armor-stops-all", "Armor of one less than the damage, of as much, and of more.", func(s *script) {
		w, m := s.warrior(s.sturdy()), s.mage(s.sturdy())
		for _, beyond := range []int{-1, 0, 1} {
			s.armor(m, w.damage+beyond)
			s.attack(w, m)
		}
	})
	a.hidden("styles-round-down", "Every pair of styles, on an odd damage.", func(s *script) {
		w, target := s.warrior(s.sturdy()), s.archer(s.sturdy()+500)
		s.weapon(w, 7-w.damage%4)
		s.armor(target, s.between(1, 3))
		for _, own := range shuffled(s, styles) {
			s.style(w, own)
			for _, other := range shuffled(s, styles) {
				s.style(target, other)
				s.attack(w, target)
			}
		}
	})
	a.hidden("poison-ignores-armor", "Poison follows every action, whatever the armor and style, and can defeat.", func(s *script) {
		w, m := s.warrior(s.sturdy()), s.mage(2)
		s.armor(w, s.between(1, 2))
		s.style(w, "defensive")
		s.poison(w, 1)
		s.heal(w, s.between(5, 20))
		s.heal(w, s.between(5, 20))
		s.poison(m, 3)
		s.heal(m, s.between(5, 20))
	})
	a.hidden("one-condition-at-a-time", "A new condition replaces the old one, and CURE ends any.", func(s *script) {
		m, w := s.mage(s.sturdy()), s.warrior(s.sturdy())
		s.poison(m, 3)
		s.stun(m, 2)
		s.attack(w, m)
		s.heal(m, s.between(5, 9))
		s.status(m)
		s.poison(m, 2)
		s.attack(m, w)
		s.cure(m)
		s.attack(m, w)
		s.cure(w)
	})
}
