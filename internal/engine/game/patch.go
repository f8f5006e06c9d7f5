package game

import (
	"bytes"
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/tidwall/gjson"
)

// Patch is one change to the state, with the old value so that it can be taken back. A missing value means absent.
type Patch struct {
	// Path names object keys, and the ids of list elements.
	Path []string        `json:"path"`
	Old  json.RawMessage `json:"old,omitempty"`
	New  json.RawMessage `json:"new,omitempty"`
}

// A state is worked on as a tree that is parsed only as far as it is looked into, as a move leaves most of it alone.
// A node is a json.RawMessage, which is empty if the value is absent, or an opened map[string]any or []any of nodes.

// open parses one level of a node, which is sound JSON. gjson steps over what is nested without checking it again.
func open(node any) any {
	raw, _ := node.(json.RawMessage)
	switch parsed := gjson.ParseBytes(raw); {
	case parsed.IsObject():
		object := map[string]any{}
		for key, member := range parsed.ForEach {
			object[key.Str] = json.RawMessage(member.Raw)
		}
		return object
	case parsed.IsArray():
		list := []any{}
		for _, element := range parsed.ForEach {
			list = append(list, json.RawMessage(element.Raw))
		}
		return list
	}
	return node
}

func encodeJSON(node any) json.RawMessage {
	if raw, isRaw := node.(json.RawMessage); isRaw {
		return raw
	}
	return appendJSON(nil, node)
}

// appendJSON copies the parts of a node that were never opened, which json.Marshal would go through byte by byte.
func appendJSON(text []byte, node any) []byte {
	switch node := node.(type) {
	case json.RawMessage:
		if len(node) > 0 {
			return append(text, node...)
		}
	case map[string]any:
		text = append(text, '{')
		for _, key := range slices.Sorted(maps.Keys(node)) {
			text = append(appendJSON(append(appendJSON(text, key), ':'), node[key]), ',')
		}
		return append(bytes.TrimSuffix(text, []byte(",")), '}')
	case []any:
		text = append(text, '[')
		for _, element := range node {
			text = append(appendJSON(text, element), ',')
		}
		return append(bytes.TrimSuffix(text, []byte(",")), ']')
	}
	encoded, _ := json.Marshal(node) // Nodes and states come from JSON, so they always encode.
	return append(text, encoded...)
}

// sameJSON ignores spacing and the order of keys.
func sameJSON(a, b json.RawMessage) bool {
	parse := func(encoded json.RawMessage, value *any) bool {
		decoder := json.NewDecoder(bytes.NewReader(encoded))
		decoder.UseNumber()
		return decoder.Decode(value) == nil
	}
	var first, second any
	return bytes.Equal(a, b) || parse(a, &first) && parse(b, &second) && reflect.DeepEqual(first, second)
}

// diff lists the patches that turn one state into another.
func diff(before, after json.RawMessage) []Patch { return changes(before, before, after) }

// changes lists the patches that do to a stored state what an action did to the part of it that this build knows.
// So keys that a newer perils wrote are kept, and keys that an older one never wrote are not added for nothing.
func changes(stored, known, after json.RawMessage) []Patch {
	return appendChanges(nil, []string{}, stored, known, after)
}

func appendChanges(patches []Patch, path []string, stored, known, after json.RawMessage) []Patch {
	if bytes.Equal(known, after) {
		return patches
	}
	old, current := open(known), open(after)
	oldParts, oldKeys, oldHasParts := parts(old)
	newParts, keys, newHasParts := parts(current)
	whole, storedParts, storedHasParts := old, oldParts, oldHasParts
	if !bytes.Equal(stored, known) {
		whole = open(stored)
		storedParts, _, storedHasParts = parts(whole)
	}
	_, isList := old.([]any)
	switch {
	case !oldHasParts || !newHasParts || !storedHasParts || reflect.TypeOf(old) != reflect.TypeOf(current),
		// A list is patched by element only if it has at most grown at its end, so that order survives an undo.
		isList && (len(oldKeys) > len(keys) || !slices.Equal(oldKeys, keys[:len(oldKeys)])):
		if after = carryOver(whole, old, current); !sameJSON(stored, after) {
			patches = append(patches, Patch{slices.Clone(path), stored, after})
		}
		return patches
	case !isList:
		keys = slices.Compact(slices.Sorted(slices.Values(slices.Concat(oldKeys, keys))))
	}
	for _, key := range keys {
		patches = appendChanges(patches, append(path, key), part(storedParts, key), part(oldParts, key),
			part(newParts, key))
	}
	return patches
}

// carryOver encodes a value that is replaced whole. If it is a list, each element that stays keeps its unknown keys.
func carryOver(stored, known, after any) json.RawMessage {
	storedList, _ := stored.([]any)
	knownList, _ := known.([]any)
	list, _ := after.([]any)
	for i, element := range list {
		now := encodeJSON(element)
		id, hasID := idOf(element)
		was := slices.IndexFunc(knownList, func(old any) bool {
			oldID, _ := idOf(old)
			return hasID && oldID == id || bytes.Equal(encodeJSON(old), now)
		})
		if was < 0 && !hasID && len(list) == len(knownList) {
			was = i
		}
		if was >= 0 && len(storedList) == len(knownList) {
			kept := encodeJSON(storedList[was])
			list[i], _ = patch(kept, changes(kept, encodeJSON(knownList[was]), now)) // These patches were made to fit.
		}
	}
	return encodeJSON(after)
}

func idOf(element any) (id string, ok bool) {
	if object, opened := element.(map[string]any); opened {
		found := gjson.ParseBytes(part(object, "id"))
		return found.Str, found.Type == gjson.String
	}
	found := gjson.GetBytes(encodeJSON(element), "id")
	return found.Str, found.Type == gjson.String
}

// parts gives the members of an opened object, or the elements of an opened list in which each has an id of its own.
func parts(node any) (byKey map[string]any, keys []string, ok bool) {
	switch container := node.(type) {
	case map[string]any:
		return container, slices.Collect(maps.Keys(container)), true
	case []any:
		byKey = map[string]any{}
		for _, element := range container {
			id, hasID := idOf(element)
			if !hasID || byKey[id] != nil {
				return nil, nil, false
			}
			byKey[id], keys = element, append(keys, id)
		}
		return byKey, keys, true
	}
	return nil, nil, false
}

func part(byKey map[string]any, key string) json.RawMessage { return encodeJSON(member(byKey, key)) }

func member(byKey map[string]any, key string) any {
	if node, ok := byKey[key]; ok {
		return node
	}
	return json.RawMessage(nil)
}

// patch applies patches in order. It fails unless each finds the old value that it expects.
func patch(state json.RawMessage, patches []Patch) (json.RawMessage, error) {
	var root any = state
	for _, p := range patches {
		var err error
		if root, err = p.applyAt(root, p.Path); err != nil {
			return nil, err
		}
	}
	return encodeJSON(root), nil
}

func (p Patch) applyAt(node any, path []string) (any, error) {
	if len(path) == 0 {
		if !sameJSON(p.Old, encodeJSON(node)) {
			return nil, damaged(nil)
		}
		return p.New, nil
	}
	node = open(node)
	list, isList := node.([]any)
	byKey, keys, ok := parts(node)
	if !ok {
		return nil, damaged(nil)
	}
	changed, err := p.applyAt(member(byKey, path[0]), path[1:])
	removed := len(path) == 1 && len(p.New) == 0
	switch i := slices.Index(keys, path[0]); {
	case !isList && removed:
		delete(byKey, path[0])
	case !isList:
		byKey[path[0]] = changed
	case i >= 0 && removed:
		node = slices.Delete(list, i, i+1)
	case i >= 0:
		list[i] = changed
	case !removed:
		return append(list, changed), err
	}
	return node, err
}

func reversed(patches []Patch) []Patch {
	var back []Patch
	for _, p := range slices.Backward(patches) {
		back = append(back, Patch{p.Path, p.New, p.Old})
	}
	return back
}
