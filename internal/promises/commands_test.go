package promises

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	commandRow = regexp.MustCompile(`(?m)^  ([a-z][a-z0-9-]*)  `)
	flagRow    = regexp.MustCompile(`(?m)^  ((?:-\w, )?--[a-z0-9-]+)( \S+)?  .*?(\(default [^$)]*\))?$`)
)

// A flag that takes a value is written with "=".
func TestCommandsAndFlagsAreKept(t *testing.T) {
	t.Parallel()
	p, found := newProgram(t), facts{}
	var visit func(path ...string)
	visit = func(path ...string) {
		help := string(p.run("", slices.Concat(path[1:], []string{"--help"})...))
		found.add(strings.Join(path, " "))
		for _, row := range flagRow.FindAllStringSubmatch(help, -1) {
			for name := range strings.SplitSeq(row[1], ", ") {
				if row[2] != "" {
					name += "="
				}
				found.add(strings.Join(path, " "), name+" "+row[3])
			}
		}
		_, commands, _ := strings.Cut(help, "\nCommands\n")
		for _, row := range commandRow.FindAllStringSubmatch(commands, -1) {
			visit(append(slices.Clip(path), row[1])...)
		}
	}
	visit("perils")
	found.keep(t, "surface/commands.txt")
}

// keys lists the paths in a JSON value with their types, down to a depth. The operations' types cover the rest.
func keys(path string, value any, depth int) (found []string) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			found = append(found, keys(path+"[]", element, depth)...)
		}
	case object:
		if depth == 0 {
			return []string{path + " object"}
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			found = append(found, keys(path+"."+key, value[key], depth-1)...)
		}
	case float64:
		return []string{path + " number"}
	case string, bool:
		return []string{fmt.Sprintf("%s %T", path, value)}
	}
	return found
}

func TestTheKeysThatCommandsPrintAreKept(t *testing.T) {
	t.Parallel()
	p, found := newProgram(t), facts{}
	id := decode[struct{ Setup struct{ ID string } }](savedFile("bigfaq-stopped")).Setup.ID
	names := strings.NewReplacer(
		"SAVED", savedPath("bigfaq-stopped"), "GAME", id, "BACKUP", filepath.Join(t.TempDir(), "backup.db"),
		"LIST", "../../examples/bigfaq/sorcerers.ros", "ARMY", "../../examples/mystic/river-host.yaml")
	for _, line := range []string{
		"roll 4d6kh3 --seed 1", "rules bigfaq smite", "check LIST", "convert ARMY",
		"odds 2d6>=7", "odds 2d6 --versus 3d6kh2", "odds Nd6>=20 --target 60%", "odds 2d6 --link https://example.org/",
		"odds bigfaq smite --psykers 2", "odds psykers smite --sweep sagacity=6..8", "psykers template",
		"play bigfaq --example", "play import SAVED", "play resume GAME", "play list", "play export GAME",
		"backup BACKUP", "play delete GAME", "restore BACKUP",
	} {
		args := append(strings.Fields(line), "--json")
		for i := range args {
			args[i] = names.Replace(args[i])
		}
		found.add("perils "+line, keys("", decode[any](p.run("", args...)), 2)...)
	}
	found.add("perils serve --share", keys("", decode[any](p.serve("--share")), 2)...)
	found.keep(t, "surface/printed.txt")
}
