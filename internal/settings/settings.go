// Package settings reads the TOML files that people edit, with errors that they can act on.
package settings

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"example.com/umpire/internal/printable"
	"example.com/umpire/internal/spell"
	"example.com/umpire/transcripts"
)

// Decode reads a file, however it was saved, into the struct T. It refuses an
// unknown key, and a "format" above newest. Errors call the file name.
func Decode[T any](name string, content []byte, newest int, into *T) error {
	text := transcripts.Decode(content)
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	// A newer format has keys that we do not know, so it is looked at first.
	var header struct {
		Format int `toml:"format"`
	}
	if toml.Unmarshal([]byte(text), &header) == nil && header.Format > newest {
		return fmt.Errorf("%s is of format %d, but this release reads up to format %d: use a newer Umpire", name, header.Format, newest)
	}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		return positioned(name, first, explainUnknown(first.Key(), reflect.TypeFor[T]()))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		return positioned(name, fault, explain(fault, text))
	}
	if err != nil {
		return fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	}
	return nil
}

func positioned(name string, at *toml.DecodeError, message string) error {
	line, column := at.Position()
	return fmt.Errorf("%s:%d:%d: %s", name, line, column, message)
}

// explain adds the faulty line to the library's message, and leaves out its words about Go types.
func explain(fault *toml.DecodeError, text string) string {
	message := strings.TrimPrefix(fault.Error(), "toml: ")
	if _, goType, ok := strings.Cut(message, " of type "); ok {
		message = "this value must be " + describeType(goType)
	} else if strings.HasPrefix(message, "cannot decode") || strings.HasPrefix(message, "cannot store") {
		message = "this value is of the wrong kind"
	}
	number, _ := fault.Position()
	if lines := strings.Split(text, "\n"); 1 <= number && number <= len(lines) {
		line := strings.TrimSpace(lines[number-1])
		if strings.ContainsAny(line, "“”‘’\u00a0") {
			message += "; retype its curly quotes or no-break spaces as plain ones"
		}
		message += "\n    " + printable.Line(printable.Cut(line, 100))
	}
	return message
}

func describeType(goType string) string {
	switch goType = strings.TrimPrefix(goType, "*"); {
	case goType == "bool":
		return "true or false"
	case strings.HasPrefix(goType, "int"):
		return "a whole number, without quotes"
	case strings.HasPrefix(goType, "float"):
		return "a number, without quotes"
	case goType == "[]string":
		return `a list, such as ["a", "b"]`
	case goType == "string":
		return "text in quotes"
	}
	return "of another kind"
}

// explainUnknown follows a key's path through the struct, to say what its last table takes.
func explainUnknown(path toml.Key, root reflect.Type) string {
	table := root
	for _, key := range path {
		for table.Kind() == reflect.Slice || table.Kind() == reflect.Pointer {
			table = table.Elem()
		}
		if table.Kind() == reflect.Map {
			table = table.Elem()
			continue
		}
		known, types := keysOf(table)
		if table = types[key]; table != nil {
			continue
		}
		if where := findTable(root, key); where != "" {
			return fmt.Sprintf("unknown key %s here: it belongs %s", printable.Quote(key), where)
		}
		if suggestion := spell.Suggest(key, known); suggestion != "" {
			return "unknown key " + printable.Quote(key) + suggestion
		}
		return fmt.Sprintf("unknown key %s: the keys here are %s", printable.Quote(key), spell.And(known))
	}
	return "unknown key " + printable.Quote(strings.Join(path, "."))
}

// findTable says where a key that is known elsewhere belongs.
func findTable(root reflect.Type, key string) string {
	names, types := keysOf(root)
	if types[key] != nil {
		return "at the top of the file, before any [table]"
	}
	var places []string
	for _, name := range names {
		table, header := types[name], "["+name+"]"
		if kind := table.Kind(); kind == reflect.Map {
			table, header = table.Elem(), "["+name+".NAME]"
		} else if kind == reflect.Slice {
			table, header = table.Elem(), "[["+name+"]]"
		}
		if _, inner := keysOf(table); inner[key] != nil {
			places = append(places, header)
		}
	}
	if len(places) == 0 {
		return ""
	}
	return "under " + spell.Or(places)
}

func keysOf(table reflect.Type) (names []string, types map[string]reflect.Type) {
	if table.Kind() != reflect.Struct {
		return nil, nil
	}
	types = map[string]reflect.Type{}
	for field := range table.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("toml"), ","); name != "" && name != "-" {
			names, types[name] = append(names, name), field.Type
		}
	}
	return names, types
}
