package game

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/perils-referee/perils/internal/testkit/property"
)

// tree makes JSON from few keys and ids, so that two trees often share parts.
func tree(r *rapid.T, depth int) any {
	names := rapid.SampledFrom([]string{"a", "b", "id", ""})
	kind := rapid.IntRange(0, 3*min(depth, 1)).Draw(r, "kind")
	if kind == 0 {
		return rapid.SampledFrom([]any{nil, true, 0, 1, uint64(1<<63 + 1), 0.5, "a", "<é>"}).Draw(r, "leaf")
	}
	object, list := map[string]any{}, []any{}
	for range rapid.IntRange(0, 3).Draw(r, "size") {
		name, child := names.Draw(r, "name"), tree(r, depth-1)
		if kind == 3 {
			child = map[string]any{"id": name, "value": child}
		}
		object[name], list = child, append(list, child)
	}
	if kind == 1 {
		return object
	}
	return list
}

func TestPatchesTurnAnyStateIntoAnyOtherAndBack(t *testing.T) {
	property.Check(t, func(r *rapid.T) {
		for range 20 {
			before, after := encodeJSON(tree(r, 3)), encodeJSON(tree(r, 3))
			patches := stored(diff(before, after))
			if got, err := patch(before, patches); err != nil || string(got) != string(after) {
				r.Fatalf("%s patched is %s, want %s (%v)", before, got, after, err)
			}
			if got, err := patch(after, reversed(patches)); err != nil || string(got) != string(before) {
				r.Fatalf("%s reversed is %s, want %s (%v)", after, got, before, err)
			}
			spaced, _ := json.MarshalIndent(after, "", " ")
			if none := diff(after, spaced); len(none) > 0 {
				r.Fatalf("%s differs from itself", after)
			}
		}
	})
}

func TestAPatchNamesOnlyWhatChanged(t *testing.T) {
	patches := diff([]byte(`{"units":[{"id":"x","w":3},{"id":"y","w":3}]}`),
		[]byte(`{"units":[{"id":"x","w":3},{"id":"y","w":null},{"id":"z"}]}`))
	want := json.RawMessage(`[{"path":["units","y","w"],"old":3,"new":null},{"path":["units","z"],"new":{"id":"z"}}]`)
	if !Same(patches, want) {
		t.Errorf("got %s", encodeJSON(patches))
	}
}

func TestAPatchRefusesAStateThatItWasNotMadeFrom(t *testing.T) {
	patches := diff([]byte(`{"a":{"b":1}}`), []byte(`{"a":{"b":2}}`))
	for _, state := range []string{`{"a":{"b":2}}`, `{"a":{}}`, `{"a":3}`, `{}`, `[]`, `{`} {
		if got, err := patch([]byte(state), patches); err == nil {
			t.Errorf("%s is patched to %s", state, got)
		}
	}
}
