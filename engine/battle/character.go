package battle

type class int

const (
	warrior class = iota
	mage
	archer
)

// classes holds each class's own stretch of the lines that mention it, whole, since long scripts are mostly printing.
var classes = [...]struct{ joins, strikes, status string }{
	warrior: {" the Warrior joins the battle!", " strikes with brute force for ", " (Warrior) - Level "},
	mage:    {" the Mage joins the battle!", " strikes with arcane energy for ", " (Mage) - Level "},
	archer:  {" the Archer joins the battle!", " strikes with precision strike for ", " (Archer) - Level "},
}

type style int

const (
	balanced style = iota
	aggressive
	defensive
)

var styleNames = []string{balanced: "balanced", aggressive: "aggressive", defensive: "defensive"}

// scale rounds toward zero, as Go's and Java's division both do.
func (s style) scale(damage int64) int64 {
	switch s {
	case aggressive:
		return damage * 3 / 2
	case defensive:
		return damage / 2
	default:
		return damage
	}
}

// A condition lasts for a number of actions. The zero value is the normal state.
type condition struct {
	actionsLeft  int64
	poisonDamage int64 // 0 for a stun
}

func (c condition) stunned() bool  { return c.actionsLeft > 0 && c.poisonDamage == 0 }
func (c condition) poisoned() bool { return c.actionsLeft > 0 && c.poisonDamage > 0 }

type character struct {
	name      string
	class     class
	maxHealth int64
	outOf     string // "/" and maxHealth, as most lines end
	health    int64
	level     int64
	power     int64 // strength, intelligence or dexterity
	mana      int64

	weapon, armor int64 // bonuses
	wearsArmor    bool
	style         style
	condition     condition
}

func (c *character) clamp(health int64) int64 { return min(max(health, 0), c.maxHealth) }

// absorb returns how much of the damage dealt the character takes.
func (c *character) absorb(dealt int64) int64 {
	taken := c.style.scale(dealt)
	if c.wearsArmor {
		return max(taken-c.armor, 0)
	}
	return taken
}
