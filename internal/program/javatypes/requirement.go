package javatypes

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// Kind is the sort of a Java type.
type Kind string

// The kinds. A record is a Class, and an abstract class is not.
const (
	Class         Kind = "class"
	AbstractClass Kind = "abstract class"
	Interface     Kind = "interface"
	Enum          Kind = "enum"
)

// Requirement is a type that a submission must declare. Only Name is needed.
// All names are simple ones, without a package.
type Requirement struct {
	Name string `toml:"name"`
	Kind Kind   `toml:"kind,omitempty"`
	// Extends and Implements are also met through the student's own types in between.
	Extends    string   `toml:"extends,omitempty"`
	Implements []string `toml:"implements,omitempty"`
	// Members are names or signatures. All but constructors may also be declared in the student's own types above it.
	Constructors  []string `toml:"constructors,omitempty"`
	Methods       []string `toml:"methods,omitempty"`
	Fields        []string `toml:"fields,omitempty"`
	Constants     []string `toml:"constants,omitempty"` // of an enum
	Getters       []string `toml:"getters,omitempty"`   // fields that some method returns, whatever its name
	PrivateFields []string `toml:"private_fields,omitempty"`
	// AllFieldsPrivate asks that every field which the type itself declares be private, whatever its name.
	// Constants are exempt.
	AllFieldsPrivate bool `toml:"all_fields_private,omitempty"`
}

// Validate reports a requirement that is malformed, or that no program could meet.
func (r Requirement) Validate() error {
	if r.Name == "" {
		return errors.New(`a required type needs a name, such as name = "Mage"`)
	}
	if err := r.validate(); err != nil {
		return fmt.Errorf("required type %s: %w", printable.Quote(r.Name), err)
	}
	return nil
}

func (r Requirement) validate() error {
	kinds := []string{string(Class), string(AbstractClass), string(Interface), string(Enum)}
	if r.Kind != "" && !slices.Contains(kinds, string(r.Kind)) {
		return fmt.Errorf(`the kind %s is not "class", "abstract class", "interface" or "enum"`,
			printable.Quote(string(r.Kind)))
	}
	names := slices.Concat([]string{r.Name}, r.Implements, r.PrivateFields, r.Constants, r.Getters)
	if r.Extends != "" {
		names = append(names, r.Extends)
	}
	for _, name := range names {
		if !isIdentifier(name) {
			return fmt.Errorf("%s is not a simple Java name: leave out packages, brackets and spaces", printable.Quote(name))
		}
	}
	if err := r.validateSignatures(); err != nil {
		return err
	}
	switch {
	case r.Kind != "" && r.Kind != Enum && len(r.Constants) > 0:
		return errors.New(`constants are those of an enum: for any other, write fields = ["static final int MAX"]`)
	case r.Kind == Interface && len(r.Constructors) > 0:
		return errors.New("an interface cannot have constructors")
	case r.Extends == r.Name || slices.Contains(r.Implements, r.Name):
		return errors.New("a type cannot extend or implement itself")
	case r.Kind == Enum && r.Extends != "":
		return errors.New("an enum cannot extend a class")
	case r.Kind == Interface && len(r.PrivateFields) > 0:
		return fmt.Errorf("an interface cannot have private fields, such as %s", spell.And(r.PrivateFields))
	}
	return nil
}

func (r Requirement) validateSignatures() error {
	for i, text := range slices.Concat(r.Constructors, r.Methods, r.Fields) {
		isConstructor, isField := i < len(r.Constructors), i >= len(r.Constructors)+len(r.Methods)
		switch s, err := parseSignature(text); {
		case err != nil:
			return err
		case isConstructor && (!s.hasParameters || s.result != "" || s.name != "" && s.name != r.Name):
			return fmt.Errorf(`the constructor %s should be written like "%s(String, int)"`, printable.Quote(text), r.Name)
		case !isConstructor && s.name == "":
			return fmt.Errorf("%s lacks a name", printable.Quote(text))
		case isField && s.hasParameters:
			return fmt.Errorf("%s is no field: list it in methods", printable.Quote(text))
		}
	}
	return nil
}

func isIdentifier(name string) bool {
	return name != "" && strings.IndexFunc(name, unicode.IsDigit) != 0 && !strings.ContainsFunc(name, func(r rune) bool {
		return r != '_' && r != '$' && !unicode.In(r, unicode.L, unicode.M, unicode.Nd)
	})
}
