package server

import (
	"net/http"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/engine/operation"
)

// OpenAPI describes every operation. The page's types are generated from it.
var OpenAPI = sync.OnceValue(func() *huma.OpenAPI {
	schemas := huma.NewMapRegistry("#/components/schemas/", schemaName)
	document := &huma.OpenAPI{
		OpenAPI: "3.1.0",
		Info: &huma.Info{
			Title: "perils", Version: app.Version(), Description: "The referee for psykers and the Warp.",
		},
		Components: &huma.Components{Schemas: schemas, SecuritySchemes: map[string]*huma.SecurityScheme{
			"key": {
				Type: "http", Scheme: "bearer",
				Description: "On a shared server: a random key of the caller's own, or a link's token.",
			},
		}},
		Security: []map[string][]string{{}, {"key": {}}},
	}
	asJSON := func(t reflect.Type) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{"application/json": {Schema: schemas.Schema(t, true, "")}}
	}
	for _, op := range operations() {
		document.AddOperation(&huma.Operation{
			OperationID: op.Name, Summary: op.Summary, Method: http.MethodPost, Path: "/api/" + op.Name,
			RequestBody: &huma.RequestBody{Required: true, Content: asJSON(op.In)},
			Responses: map[string]*huma.Response{
				"200":     {Description: "Done", Content: asJSON(op.Out)},
				"default": {Description: "Refused", Content: asJSON(reflect.TypeFor[operation.Problem]())},
			},
		})
	}
	document.AddOperation(&huma.Operation{
		OperationID: "changes", Summary: "Hear when a game changes", Method: http.MethodGet, Path: "/api/changes",
		Parameters: []*huma.Param{{Name: "game", In: "query", Required: true, Schema: &huma.Schema{Type: "string"}}},
		Responses:  map[string]*huma.Response{"200": {Description: `Server-sent events, each "data: changed"`}},
	})
	return document
})

// schemaName starts with the type's package, as in "BoardCard", since several packages have an Option or a Unit.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	// The types of the operations themselves go by their bare names, and a rulebook's by its subject.
	home := strings.TrimSuffix(path.Base(t.PkgPath()), "api")
	bare := []string{".", "operation", "access", "events", "library", "play", "sync", "store", strings.ToLower(name)}
	if slices.Contains(bare, home) {
		return name
	}
	return strings.ToUpper(home[:1]) + home[1:] + name
}
