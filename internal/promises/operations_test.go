package promises

import (
	"cmp"
	"io"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// schema is the part of JSON Schema that the API's description uses.
type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any
	Enum, Required       []string
	Items                *schema
	Properties           map[string]schema
	AdditionalProperties any
}

// String writes a type much as Go does. An object is named, and described by facts of its own.
func (s schema) String() string {
	switch values, isMap := s.AdditionalProperties.(object); {
	case s.Ref != "":
		return path.Base(s.Ref)
	case s.Items != nil:
		return "[]" + s.Items.String()
	case isMap:
		return "map[]" + decode[schema](encode(values)).String()
	case s.Enum != nil:
		return "string(" + strings.Join(s.Enum, "|") + ")"
	}
	if nullable, ok := s.Type.([]any); ok {
		s.Type = nullable[0]
	}
	name, _ := s.Type.(string)
	return cmp.Or(name, "any")
}

// describedAPI gives each route's input and output, and each object's keys. A key that may be left out ends in "?".
func describedAPI(p *program) facts {
	type body struct {
		Content map[string]struct{ Schema schema }
	}
	response := p.request(http.MethodGet, "/api/openapi.json", nil)
	defer response.Body.Close()
	document := decode[struct {
		Paths map[string]map[string]struct {
			RequestBody body
			Responses   map[string]body
		}
		Components struct{ Schemas map[string]schema }
	}](must(io.ReadAll(response.Body)))

	found := facts{}
	typeOf := func(b body) string { return b.Content["application/json"].Schema.String() }
	for route, methods := range document.Paths {
		for method, op := range methods {
			found.add(strings.ToUpper(method)+" "+route, "in "+typeOf(op.RequestBody),
				"out "+typeOf(op.Responses["200"]), "refusal "+typeOf(op.Responses["default"]))
		}
	}
	for name, s := range document.Components.Schemas {
		found.add(name)
		for _, key := range slices.Sorted(maps.Keys(s.Properties)) {
			optional := map[bool]string{false: "?"}[slices.Contains(s.Required, key)]
			found.add(name, key+optional+" "+s.Properties[key].String())
		}
	}
	return found
}

// member finds a key among an object's facts.
func member(members []string, key string) (kind string, optional, found bool) {
	for _, fact := range members {
		if name, kind, _ := strings.Cut(fact, " "); strings.TrimSuffix(name, "?") == key {
			return kind, name != key, true
		}
	}
	return "", false, false
}

// typeParts splits a type into its lists and maps, its name, and its values.
var typeParts = regexp.MustCompile(`^((?:\[\]|map\[\])*)(\w+)\(?([^)]*)`)

// Objects are matched by where they are used, so a Go type may be moved or renamed.
func TestOperationsKeepTheirKeysAndTypes(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	p.serve()
	now := describedAPI(p)
	was := now.recorded(t, "surface/operations.txt")

	compared := map[[2]string]bool{}
	var compare func(where, old, today string)
	compare = func(where, old, today string) {
		if compared[[2]string{old, today}] {
			return
		}
		compared[[2]string{old, today}] = true
		for _, fact := range was[old] {
			key := strings.TrimSuffix(strings.Fields(fact)[0], "?")
			oldType, wasOptional, _ := member(was[old], key)
			newType, optional, found := member(now[today], key)
			if !found {
				t.Errorf("%s has lost %s", where, key)
				continue
			}
			a, b := typeParts.FindStringSubmatch(oldType), typeParts.FindStringSubmatch(newType)
			_, wasObject := was[a[2]]
			_, isObject := now[b[2]]
			refused := func(value string) bool { return b[3] != "" && !strings.Contains("|"+b[3]+"|", "|"+value+"|") }
			switch {
			case optional && !wasOptional:
				t.Errorf("%s.%s was always there, and may now be left out", where, key)
			case a[1] == b[1] && wasObject && isObject:
				compare(where+"."+key, a[2], b[2])
			case a[1] != b[1] || a[2] != b[2] || slices.ContainsFunc(strings.Split(a[3], "|"), refused):
				t.Errorf("%s.%s was %s, and is now %s", where, key, oldType, newType)
			}
		}
	}
	for _, route := range slices.Sorted(maps.Keys(was)) {
		if strings.Contains(route, " /") {
			compare(route, route, route)
		}
	}
}

func TestRoutesAreKept(t *testing.T) {
	t.Parallel()
	p, found := newProgram(t), facts{}
	p.serve()
	game := decode[view](p.call("game-new", object{"rulebook": "bigfaq"})).ID
	for _, route := range []string{
		"GET /", "GET /healthz", "GET /api/openapi.json", "GET /api/changes?game=GAME", "GET /api/changes?game=none",
		"POST /api/games", "POST /api/game-view", "POST /api/roll", "POST /api/none",
	} {
		method, address, _ := strings.Cut(strings.Replace(route, "GAME", game, 1), " ")
		response := p.request(method, address, nil)
		found.add(route, response.Status, response.Header.Get("Content-Type"))
		if response.Header.Get("Content-Type") == "application/json" && address != "/api/openapi.json" {
			found.add(route, keys("", decode[any](must(io.ReadAll(response.Body))), 1)...)
		}
		response.Body.Close()
	}
	found.keep(t, "surface/routes.txt")
}
