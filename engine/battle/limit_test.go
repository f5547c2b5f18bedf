package battle

import (
	"errors"
	"testing"

	"example.com/umpire/engine/game"
	"example.com/umpire/lang"
)

func TestCharacterLimit(t *testing.T) {
	b := Definition().New(game.Setup{Out: new(game.Output)}).(*battle)
	b.characters = make([]*character, 999_999)
	create := func(name string) error {
		return b.create(warrior, &game.Args{Command: new(lang.Command), Values: []game.Value{{Text: name}, {}, {}, {}}})
	}
	if err := errors.Join(create("last"), create("last")); err != nil {
		t.Errorf("the millionth character cannot be created, or replaced: %v", err)
	}
	if fault, ok := errors.AsType[*lang.Error](create("one more")); !ok || !fault.Fatal {
		t.Errorf("a character past the limit gave %v", fault)
	}
}
