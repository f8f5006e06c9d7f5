package game

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
)

// Patch is one change to the state, with the old value so that it can be taken back. A missing value means absent.
type Patch struct {
	// Path names object keys, and the ids of list elements.
	Path []string        `json:"path"`
	Old  json.RawMessage `json:"old,omitempty"`
	New  json.RawMessage `json:"new,omitempty"`
}

// absent stands for a value that is not there, which differs from null.
type absent struct{}

func parseJSON(encoded json.RawMessage) (value any, err error) {
	if len(encoded) == 0 {
		return absent{}, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return nil, damaged(err)
	}
	return value, nil
}

func encodeJSON(value any) json.RawMessage {
	if _, isAbsent := value.(absent); isAbsent {
		return nil
	}
	// The value came from parseJSON, so it always encodes.
	encoded, _ := json.Marshal(value)
	return encoded
}

// diff lists the patches that turn one state into another.
func diff(before, after json.RawMessage) ([]Patch, error) {
	old, err := parseJSON(before)
	if err != nil {
		return nil, err
	}
	current, err := parseJSON(after)
	return appendDiff(nil, []string{}, old, current), err
}

func appendDiff(patches []Patch, path []string, old, current any) []Patch {
	oldParts, oldKeys, oldHasParts := parts(old)
	newParts, newKeys, newHasParts := parts(current)
	_, isList := old.([]any)
	keys := newKeys
	switch {
	case !oldHasParts || !newHasParts || reflect.TypeOf(old) != reflect.TypeOf(current),
		// A list is patched by element only if it has at most grown at its end, so that order survives an undo.
		isList && (len(oldKeys) > len(newKeys) || !slices.Equal(oldKeys, newKeys[:len(oldKeys)])):
		if !reflect.DeepEqual(old, current) {
			patches = append(patches, Patch{slices.Clone(path), encodeJSON(old), encodeJSON(current)})
		}
		return patches
	case !isList:
		keys = slices.Compact(slices.Sorted(slices.Values(slices.Concat(oldKeys, newKeys))))
	}
	for _, key := range keys {
		patches = appendDiff(patches, append(path, key), part(oldParts, key), part(newParts, key))
	}
	return patches
}

// parts gives the members of an object, or the elements of a list in which each has an id of its own.
func parts(value any) (byKey map[string]any, keys []string, ok bool) {
	switch container := value.(type) {
	case map[string]any:
		return container, slices.Collect(maps.Keys(container)), true
	case []any:
		byKey = map[string]any{}
		for _, element := range container {
			object, _ := element.(map[string]any)
			id, hasID := object["id"].(string)
			if !hasID || byKey[id] != nil {
				return nil, nil, false
			}
			byKey[id], keys = element, append(keys, id)
		}
		return byKey, keys, true
	}
	return nil, nil, false
}

func part(byKey map[string]any, key string) any {
	if value, ok := byKey[key]; ok {
		return value
	}
	return absent{}
}

// patch applies patches in order. It fails unless each finds the old value that it expects.
func patch(state json.RawMessage, patches []Patch) (json.RawMessage, error) {
	if len(patches) == 0 {
		return state, nil
	}
	root, err := parseJSON(state)
	for i := 0; i < len(patches) && err == nil; i++ {
		root, err = patches[i].applyAt(root, patches[i].Path)
	}
	return encodeJSON(root), err
}

func (p Patch) applyAt(value any, path []string) (any, error) {
	if len(path) == 0 {
		if old, err := parseJSON(p.Old); err != nil || !reflect.DeepEqual(old, value) {
			return nil, damaged(err)
		}
		return parseJSON(p.New)
	}
	byKey, keys, ok := parts(value)
	if !ok {
		return nil, damaged(nil)
	}
	changed, err := p.applyAt(part(byKey, path[0]), path[1:])
	_, removed := changed.(absent)
	list, isList := value.([]any)
	switch i := slices.Index(keys, path[0]); {
	case !isList && removed:
		delete(byKey, path[0])
	case !isList:
		byKey[path[0]] = changed
	case i >= 0 && removed:
		value = slices.Delete(list, i, i+1)
	case i >= 0:
		list[i] = changed
	case !removed:
		value = append(list, changed)
	}
	return value, err
}

func reversed(patches []Patch) []Patch {
	var back []Patch
	for _, p := range slices.Backward(patches) {
		back = append(back, Patch{p.Path, p.New, p.Old})
	}
	return back
}
