package battle

import (
	"slices"
	"strings"

	"example.com/umpire/engine/game"
	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
)

const maxCharacters = 1_000_000

// The cases that the exercise leaves open.
const (
	defeatedActs   = "a defeated character acts, which the exercise leaves open"
	createdAgain   = "this name is created again, which the exercise leaves open"
	negativeNumber = "a number is negative, which the exercise leaves open"
	noHealth       = "maxHealth is 0, which the exercise leaves open"
	overflows      = "a result here overflows a Java int"
)

type battle struct {
	out        *game.Output
	rules      rules
	characters []*character // in order of creation
	byName     map[string]*character
}

func (b *battle) Over() bool { return false }

func (b *battle) Close() error {
	listed, printed := b.rules.summary(b.characters)
	if printed {
		b.out.Add("--- Battle Summary ---").End()
	}
	for _, c := range listed {
		b.status(c, nil)
	}
	return nil
}

func (b *battle) create(class class, args *game.Args) error {
	// The clone keeps a name from holding on to the whole batch of script text that it came in.
	created := character{
		name: strings.Clone(args.Text(0)), class: class, outOf: "/" + args.Text(1),
		maxHealth: args.Number(1), health: args.Number(1), level: args.Number(2), power: args.Number(3),
	}
	if class == mage {
		created.mana = args.Number(4)
	}
	c, exists := b.byName[created.name]
	if !exists {
		if len(b.characters) == maxCharacters {
			return args.Fatalf(0, "a battle is limited to %d characters: split the script", maxCharacters)
		}
		c = new(character)
		b.byName[created.name], b.characters = c, append(b.characters, c)
	}
	b.unfairIf(exists, createdAgain)
	b.unfairIf(created.maxHealth == 0, noHealth)
	b.unfairIf(slices.ContainsFunc(args.Values, func(v game.Value) bool { return v.Number < 0 }), negativeNumber)
	*c = b.rules.enlist(created)
	b.out.Add(c.name).Add(classes[class].joins).End()
	return nil
}

func (b *battle) find(args *game.Args, field int) (*character, error) {
	name := args.Text(field)
	if c, ok := b.byName[name]; ok {
		return c, nil
	}
	// Looking at the latest names only keeps many errors in a huge battle quick.
	var names []string
	for _, c := range b.characters[max(0, len(b.characters)-1000):] {
		names = append(names, c.name)
	}
	advice := spell.Suggest(name, names)
	if advice == "" {
		advice = ": create it first, with CREATE_WARRIOR, CREATE_MAGE or CREATE_ARCHER"
	}
	return nil, args.Errorf(field, "no character is named %s%s", printable.Quote(name), advice)
}

func (b *battle) attack(args *game.Args) error {
	attacker, err := b.find(args, 0)
	if err != nil {
		return err
	}
	target, err := b.find(args, 1)
	if err != nil {
		return err
	}
	if victim := b.rules.victim(attacker, target); b.startAction(attacker) && victim != nil {
		b.strike(attacker, victim)
	}
	b.endAction(attacker)
	return nil
}

func (b *battle) strike(attacker, target *character) {
	base := b.rules.damage[attacker.class](attacker) + attacker.weapon
	dealt := attacker.style.scale(base)
	taken := target.absorb(dealt)
	b.unfairIf(!fitsInt(base) || !fitsInt(dealt) || !fitsInt(target.style.scale(dealt)) || !fitsInt(target.health-taken), overflows)
	b.out.Add(attacker.name).Add(classes[attacker.class].strikes).Int(b.rules.shownDealt(dealt, target.health)).Add(" damage!").End()
	b.wound(target, taken)
}

func (b *battle) wound(c *character, damage int64) {
	before := c.health
	c.health = b.rules.afterDamage(c, damage)
	b.out.Add(c.name).Add(" takes ").Int(b.rules.shownTaken(damage, before)).
		Add(" damage! Health: ").Int(b.rules.shownHealth(before, c.health)).Add(c.outOf).End()
}

func (b *battle) heal(c *character, args *game.Args) {
	amount := args.Number(1)
	b.unfairIf(amount < 0, negativeNumber)
	if b.startAction(c) {
		switch b.rules.healing(c) {
		case heals:
			b.unfairIf(!fitsInt(c.health+amount), overflows)
			c.health = b.rules.afterHeal(c, amount)
			b.out.Add(c.name).Add(" channels healing magic! Health: ").Int(c.health).Add(c.outOf).End()
		case cannotHeal:
			b.out.Add(c.name).Add(" cannot heal").End()
		case ignoresHeal:
		}
	}
	b.endAction(c)
}

func (b *battle) status(c *character, _ *game.Args) {
	b.out.Add(c.name).Add(classes[c.class].status).Int(c.level).
		Add(" - Health: ").Int(c.health).Add(c.outOf)
	if b.rules.alive(c) {
		b.out.Add(" - Alive")
	} else {
		b.out.Add(" - Defeated")
	}
	if c.condition.poisoned() {
		b.out.Add(" - Poisoned")
	} else if c.condition.stunned() {
		b.out.Add(" - Stunned")
	}
	b.out.End()
}

func (b *battle) unfairIf(unfair bool, reason string) {
	if unfair {
		b.out.Unfair(reason)
	}
}

func fitsInt(n int64) bool { return int64(int32(n)) == n }
