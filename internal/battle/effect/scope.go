package effect

import (
	"reflect"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/outline"
	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/words"
)

// Scope is the part of the vocabulary that a designer's file may use, which is all that its referee reads.
// The file's checks and its form both follow from it.
type Scope struct {
	// Subject starts a sentence, as in "The weather".
	Subject string
	Usages  []Usage
	// Shared are the keys that any of its effects may have.
	Shared []outline.Slot
}

// Usage is one verb, with the numbers that it may be done To and its further keys.
type Usage struct {
	Do    Verb
	Label string
	To    []Number
	Keys  []outline.Slot
}

// The keys that several scopes have.
var (
	ByKey   = outline.Ask(form.Number("by", "By", -mostBy, mostBy)).Needed("1")
	DiceKey = outline.Ask(form.Text("dice", "Or by dice").
		Explained("Such as D3. The number above gives only the sign."))
	NeedKey = outline.Ask(form.Number("need", "On a roll of", 2, 6)).Needed("5")
	RuleKey = outline.Ask(form.Text("text", "The rule")).Needed("")
	NoteKey = outline.Ask(form.Text("text", "What the players must do")).Needed("")
)

// Check spells the effects in the standard way, and reports whether the referee would read all that they say.
func (s Scope) Check(found *mistakes.List, effects []Effect) bool {
	c := checker{}
	for i := range effects {
		c.effect(&effects[i])
	}
	if *found = append(*found, c.List...); c.List != nil {
		return false
	}
	before := len(*found)
	for _, e := range effects {
		usage := battle.First(s.Usages, func(u Usage) bool { return u.Do == e.Do })
		if usage.Do == "" || (usage.To != nil || e.To != "") && !slices.Contains(usage.To, e.To) {
			found.Add(e.Place, "do", "%s cannot do that: %s", s.Subject, e.Deed()).
				Fix("Make it a reminder, with do: remind")
			continue
		}
		slots := slices.Concat(usage.Keys, s.Shared)
		for _, key := range e.keys() {
			if !slices.ContainsFunc(slots, func(slot outline.Slot) bool { return slot.Field.Name == key }) {
				found.Add(e.Place, key, "%s has no use for %q in this effect", s.Subject, key).Fix("Remove it")
			}
		}
		if slices.ContainsFunc(slots, func(slot outline.Slot) bool { return slot.Field.Name == "need" }) {
			found.Within(e.Place, "need", e.Need, NeedKey.Field.Least, NeedKey.Field.Most)
		}
	}
	return len(*found) == before
}

// keys lists those that are set, beyond do and to.
func (e Effect) keys() (keys []string) {
	for field, value := range reflect.ValueOf(e).Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); !value.IsZero() &&
			!slices.Contains([]string{"-", "do", "to"}, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// Shape is the form for a list of effects.
func (s Scope) Shape() outline.Shape {
	verbs := form.Options(s.Usages, func(u Usage) form.Option { return form.Labelled(u.Do, u.Label) })
	slots := []outline.Slot{outline.Ask(form.Choice("do", "What it does", verbs...)).Needed(verbs[0].ID)}
	for _, usage := range s.Usages {
		keys := usage.Keys
		if usage.To != nil {
			to := outline.Ask(form.Choice("to", "To", Options(usage.To)...)).Needed(string(usage.To[0]))
			keys = append([]outline.Slot{to}, keys...)
		}
		for _, key := range keys {
			slots = append(slots, outline.While(key, "do", usage.Do))
		}
	}
	return outline.Shape{
		Key: "effects", Label: "effect", Many: true, Titles: []string{"do", "to", "text"},
		Slots: append(slots, s.Shared...),
	}
}

// Options lists some numbers for a form.
func Options(numbers []Number) []form.Option {
	return form.Options(numbers, func(n Number) form.Option { return form.Labelled(n, words.Capital(n.Term().Long)) })
}
