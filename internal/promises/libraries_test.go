package promises

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestThePublicLibrariesKeepTheirNamesAndSignatures(t *testing.T) {
	t.Parallel()
	compiled := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		list := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.Export}}", path)
		list.Dir = *source
		return os.Open(strings.TrimSpace(string(must(list.Output()))))
	})
	found := facts{}
	for _, library := range []string{"dice", "battlescribe"} {
		scope := must(compiled.Import("github.com/perils-referee/perils/" + library)).Scope()
		for _, name := range scope.Names() {
			if token.IsExported(name) {
				found.add(library+"."+name, declared(scope.Lookup(name))...)
			}
		}
	}
	found.keep(t, "surface/libraries.txt")
}

// declared lists what a program can rely on in an exported name.
func declared(name types.Object) (found []string) {
	switch name := name.(type) {
	case *types.Const:
		return []string{"const " + spell(name.Type()) + " = " + name.Val().ExactString()}
	case *types.Func, *types.Var:
		return []string{spell(name.Type())}
	}
	named := name.Type()
	if fields, ok := named.Underlying().(*types.Struct); ok {
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				found = append(found, fmt.Sprint(field.Name(), " ", spell(field.Type()), " ", fields.Tag(i)))
			}
		}
	} else {
		found = append(found, "type "+spell(named.Underlying()))
	}
	if types.Comparable(named) {
		found = append(found, "comparable")
	}
	ofValue := types.NewMethodSet(named)
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if f := method.Obj(); f.Exported() {
			pointer := map[bool]string{true: "*"}[ofValue.Lookup(f.Pkg(), f.Name()) == nil]
			found = append(found, pointer+f.Name()+" "+spell(f.Type()))
		}
	}
	return found
}

// spell leaves out the names of parameters, which no caller depends on.
func spell(t types.Type) string {
	if f, ok := t.(*types.Signature); ok {
		unnamed := func(tuple *types.Tuple) *types.Tuple {
			var variables []*types.Var
			for v := range tuple.Variables() {
				variables = append(variables, types.NewParam(token.NoPos, nil, "", v.Type()))
			}
			return types.NewTuple(variables...)
		}
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, (*types.Package).Name)
}
