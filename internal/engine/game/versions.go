package game

import (
	"encoding/json"

	"github.com/perils-referee/perils/internal/fault"
)

// Base is embedded in every rulebook's state.
type Base struct {
	// Version numbers the state's format, and is left out while that is 1.
	Version int `json:"version,omitempty"`
	// Rulings are stored with the set-up, and filled in whenever the state is read.
	Rulings Rulings `json:"-"`
}

func (b *Base) base() *Base { return b }

func baseOf[S any](state *S) *Base { return any(state).(interface{ base() *Base }).base() }

// Revision is a change to a rulebook's game since its first release. Phones update late, so it says how the moves of a
// perils that does not know it may honestly differ.
type Revision struct {
	// Keys are new in the state, wherever they stand.
	Keys []string
	// Actions now give other results, so an older perils' are taken on trust.
	Actions []string
	// Migrate, if set, rewrites a state in a new version of its format, which an older perils refuses to open.
	// Keys that are only added need none.
	Migrate func(Object)
}

const upgraded = "This game began under an earlier perils. From here on, it needs this one or a later one."

func newer() *fault.Error {
	return fault.New("This game was saved by a newer perils, and has been left as it is").
		Fix("Update perils to open it")
}

func (r *Rules[S]) revisions() []Revision { return r.Revisions }

func (r *Rules[S]) migrations() (all []func(Object)) {
	for _, revision := range r.Revisions {
		if revision.Migrate != nil {
			all = append(all, revision.Migrate)
		}
	}
	return all
}

func (r *Rules[S]) version() int { return 1 + len(r.migrations()) }

// Stored is a state in any version of its format, with its game's rulings.
type Stored struct {
	State   json.RawMessage
	Rulings Rulings
}

// Read gives a stored state in today's format. What is stored changes only when an action is next closed.
func (r *Rules[S]) Read(stored Stored) (*S, error) {
	state, _, err := r.open(stored)
	return state, err
}

// open also gives the state as its migrations left it, if it needed any.
func (r *Rules[S]) open(stored Stored) (state *S, migrated json.RawMessage, err error) {
	// Another version may not fit today's types, but its number is read all the same.
	state = new(S)
	err = json.Unmarshal(stored.State, state)
	if err != nil {
		_ = json.Unmarshal(stored.State, baseOf(state))
	}
	switch version := max(1, baseOf(state).Version); {
	case version > r.version():
		return nil, nil, newer()
	case version < r.version():
		var old Object
		if err := json.Unmarshal(stored.State, &old); err != nil || old == nil {
			return nil, nil, damaged(err)
		}
		for _, migrate := range r.migrations()[version-1:] {
			migrate(old)
		}
		old["version"] = r.version()
		state, migrated = new(S), encodeJSON(old)
		err = json.Unmarshal(migrated, state)
	}
	if err != nil {
		return nil, nil, damaged(err)
	}
	baseOf(state).Rulings = stored.Rulings
	return state, migrated, nil
}

// normalise gives a state as this build would write it.
func (r *Rules[S]) normalise(stored Stored) (json.RawMessage, error) {
	state, err := r.Read(stored)
	return encodeJSON(state), err
}

// Object is part of a stored state, for a migration. It works on keys, so it stays right whatever becomes of the types.
type Object map[string]any

// Take removes a key, and gives its value.
func (o Object) Take(key string) any {
	defer delete(o, key)
	return o[key]
}

// Int reads a number, which is 0 if it is left out.
func (o Object) Int(key string) int {
	number, _ := o[key].(float64)
	return int(number)
}

// Object reads a member that is an object. It is empty if there is none.
func (o Object) Object(key string) Object { return asObject(o[key]) }

// Objects reads a member that is a list of objects.
func (o Object) Objects(key string) (objects []Object) {
	list, _ := o[key].([]any)
	for _, element := range list {
		objects = append(objects, asObject(element))
	}
	return objects
}

func asObject(value any) Object {
	if object, ok := value.(map[string]any); ok {
		return object
	}
	return Object{}
}
