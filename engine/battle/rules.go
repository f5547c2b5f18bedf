package battle

// rules holds the battle's decisions. A mistake replaces one of them.
type rules struct {
	enlist      func(c character) character // the character that a command's fields make
	damage      [len(classes)]func(c *character) int64
	victim      func(attacker, target *character) *character // nil if the attack does not happen
	afterDamage func(c *character, damage int64) int64       // the health that is left
	shownDealt  func(damage, healthBefore int64) int64
	shownTaken  func(damage, healthBefore int64) int64
	shownHealth func(before, after int64) int64
	healing     func(c *character) healing
	afterHeal   func(c *character, amount int64) int64
	alive       func(c *character) bool
	summary     func(inOrderOfCreation []*character) (listed []*character, printed bool)
}

// A healing is what HEAL does for a character.
type healing int

const (
	heals healing = iota
	cannotHeal
	ignoresHeal
)

func exerciseRules() rules {
	inFull := func(damage, _ int64) int64 { return damage }
	return rules{
		enlist: func(c character) character { return c },
		damage: [...]func(*character) int64{
			warrior: func(c *character) int64 { return c.power + c.level },
			mage:    func(c *character) int64 { return 2 * c.power },
			archer:  func(c *character) int64 { return c.power + 2*c.level },
		},
		victim:      func(_, target *character) *character { return target },
		afterDamage: func(c *character, damage int64) int64 { return c.clamp(c.health - damage) },
		shownDealt:  inFull,
		shownTaken:  inFull,
		shownHealth: func(_, after int64) int64 { return after },
		healing: func(c *character) healing {
			if c.class == mage {
				return heals
			}
			return cannotHeal
		},
		afterHeal: func(c *character, amount int64) int64 { return c.clamp(c.health + amount) },
		alive:     func(c *character) bool { return c.health > 0 },
		summary:   func(all []*character) ([]*character, bool) { return all, true },
	}
}
