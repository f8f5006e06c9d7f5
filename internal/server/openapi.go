package server

import (
	"net/http"
	"path"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"github.com/perils-referee/perils/internal/api"
)

// OpenAPI describes every operation. The page's types are generated from it.
var OpenAPI = sync.OnceValue(func() *huma.OpenAPI {
	schemas := huma.NewMapRegistry("#/components/schemas/", schemaName)
	document := &huma.OpenAPI{
		OpenAPI:    "3.1.0",
		Info:       &huma.Info{Title: "perils", Version: api.Version(), Description: "The referee for psykers and the Warp."},
		Components: &huma.Components{Schemas: schemas},
	}
	asJSON := func(t reflect.Type) map[string]*huma.MediaType {
		return map[string]*huma.MediaType{"application/json": {Schema: schemas.Schema(t, true, "")}}
	}
	for _, operation := range operations() {
		document.AddOperation(&huma.Operation{
			OperationID: operation.Name, Summary: operation.Summary, Method: http.MethodPost, Path: "/api/" + operation.Name,
			RequestBody: &huma.RequestBody{Required: true, Content: asJSON(operation.In)},
			Responses: map[string]*huma.Response{
				"200":     {Description: "Done", Content: asJSON(operation.Out)},
				"default": {Description: "Refused", Content: asJSON(reflect.TypeFor[api.Problem]())},
			},
		})
	}
	return document
})

// schemaName starts with the type's package, as in "BoardCard", since several packages have an Option or a Unit.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	home := path.Base(t.PkgPath())
	if home == "api" || home == "." || strings.EqualFold(home, name) {
		return name
	}
	return strings.ToUpper(home[:1]) + home[1:] + name
}
