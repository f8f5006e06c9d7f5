package ledger

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file lets the players say what a rule does, and pass that on as a file.

// Taught rules are remembered under these prefixes, whichever army has them.
const (
	taughtAbility = "taught ability/"
	taughtPower   = "taught power/"
)

// Lore is what the players have taught, and then an almanac.
func (s *State[A, U]) Lore(known effect.Almanac) effect.Lore {
	lore := effect.Lore{Taught: effect.Almanac{Edition: known.Edition}, Known: known}
	for _, key := range slices.Sorted(maps.Keys(s.Taught)) {
		if strings.HasPrefix(key, taughtPower) {
			lore.Taught.Powers = append(lore.Taught.Powers, s.Taught[key])
		} else {
			lore.Taught.Abilities = append(lore.Taught.Abilities, s.Taught[key])
		}
	}
	return lore
}

// AsTaught gives a power the effects that the players have taught it, if they have.
func (s *State[A, U]) AsTaught(power effect.Rule) effect.Rule {
	if len(s.Taught) == 0 {
		return power
	}
	taught, ok := s.Taught[taughtPower+words.Slug(effect.Bare(power.Name))]
	if !ok {
		return power
	}
	taught.Name, taught.Text, taught.Discipline, taught.Roll = power.Name, power.Text, power.Discipline, power.Roll
	taught.Cost, taught.Range = cmp.Or(power.Cost, taught.Cost), cmp.Or(power.Range, taught.Range)
	return taught
}

// IsTaught reports whether a note is of a taught rule, by its key.
func IsTaught(key string) bool {
	return strings.HasPrefix(key, taughtAbility) || strings.HasPrefix(key, taughtPower)
}

// Memory is a rulebook's taught rules, in the library.
func Memory[A battle.Sided, U Bearer](edition effect.Edition) rulebook.Memory {
	save := func(notes rulebook.Notes) (textfile.File, error) {
		var s State[A, U]
		s.Recall(notes)
		data, err := s.Lore(effect.Almanac{Edition: edition.Number}).Taught.Write()
		return textfile.File{Name: "rules.yaml", Data: data}, err
	}
	return rulebook.Memory{ID: "taught", Title: "Rules that you have taught", Holds: IsTaught, Save: save}
}

// Recall takes what was taught in earlier games out of a rulebook's notes, and gives the rest.
func (s *State[A, U]) Recall(notes map[string]json.RawMessage) (rest map[string]json.RawMessage) {
	rest = maps.Clone(notes)
	for key, note := range notes {
		if r := new(effect.Rule); IsTaught(key) {
			// A note that this version cannot read stays in storage, for the version that wrote it.
			if delete(rest, key); json.Unmarshal(note, r) == nil {
				put(&s.Taught, key, *r)
			}
		}
	}
	return rest
}

// Notes is what Recall reads.
func (s *State[A, U]) Notes() map[string]any {
	notes := map[string]any{}
	for key, r := range s.Taught {
		notes[key] = r
	}
	return notes
}

// RulesField is for a file of taught rules.
var RulesField = form.File("rules", "Taught rules").Taking(form.Rules).Fold().
	Explained("A file of them, as “Save taught rules” makes.")

// Learn takes in rules that somebody has passed on, if there is a file.
func (s *State[A, U]) Learn(file *textfile.File, edition effect.Edition) error {
	if file == nil {
		return nil
	}
	passed, err := effect.Read(*file, edition)
	if err == nil && (passed.Stratagems != nil || passed.Disciplines != nil) {
		err = passed.Place.Errorf("edition", "Only abilities and powers can be taught").Fix("Take out the other lists")
	}
	for _, r := range passed.Abilities {
		s.Teach(r, false)
	}
	for _, r := range passed.Powers {
		s.Teach(r, true)
	}
	return err
}

// Teach remembers an ability or a power, for every unit that has one of its name.
func (s *State[A, U]) Teach(r effect.Rule, power bool) {
	prefix := taughtAbility
	if r.Text, r.Taught = "", true; power {
		prefix = taughtPower
	}
	for _, name := range append([]string{r.Name}, r.Also...) {
		r.Name, r.Also = effect.Bare(name), nil
		put(&s.Taught, prefix+words.Slug(r.Name), r)
	}
	lore := s.Lore(effect.Almanac{})
	for key, known := range s.Rules {
		if effect.Named(lore.Taught.Abilities, known.Name) != nil {
			s.Rules[key] = Rule{Rule: lore.Ability(known.Name, known.Text)}
		}
	}
}

// Teacher is a wargame's state, which knows each unit's powers.
type Teacher[U Bearer] interface {
	AskUnit(*form.Form, ...func(U) bool) U
	Lore(effect.Almanac) effect.Lore
	RulesOf(U) []Rule
	PowersOf(U) []effect.Rule
	Teach(r effect.Rule, power bool)
}

type lesson struct {
	effect.Rule
	power bool
}

func lessons[U Bearer](s Teacher[U], u U) (all []*lesson) {
	if u == *new(U) {
		return nil
	}
	for _, r := range s.RulesOf(u) {
		all = append(all, &lesson{r.Rule, false})
	}
	for _, r := range s.PowersOf(u) {
		all = append(all, &lesson{r, true})
	}
	return all
}

func teaching[S any]() game.Action[S] {
	return game.Action[S]{Name: "teach", Title: "Teach a rule", By: battle.UnitsOwner}
}

// TeachButtons has one button, unless the unit has no rule or power.
func TeachButtons[U Bearer](s Teacher[U], u U) []board.Button {
	if len(u.Held().RuleKeys) == 0 && s.PowersOf(u) == nil {
		return nil
	}
	return []board.Button{teaching[struct{}]().QuietButton("Teach", battle.UnitField.Is(u.Self().ID))}
}

// TeachAction asks what one of a unit's rules does.
func TeachAction[S any, U Bearer, P interface {
	*S
	Teacher[U]
}](edition effect.Edition) game.Action[S] {
	action := teaching[S]()
	action.Ask = func(f *form.Form, state *S) game.Deed[S] {
		s := P(state)
		u := s.AskUnit(f, func(u U) bool { return TeachButtons(s, u) != nil })
		l := form.Pick(ruleField, lessons(s, u), func(l *lesson) form.Option {
			return form.Labelled(words.Slug(l.Name), l.Name)
		}).Ask(f)
		if l == nil {
			return nil
		}
		r := effect.Ask(f, l.Rule, l.power, edition)
		return func(p *game.Play[S]) error {
			if err := r.Check(edition); err != nil {
				return err
			}
			s.Teach(r, l.power)
			p.Title = r.Name + " is taught"
			p.Tell("", "%s", cmp.Or(effect.Summary(r.Effects), "It is left to the players."))
			return nil
		}
	}
	return action
}

// SaveTool makes a file of the rules that were taught in an exported game of one rulebook.
func SaveTool[S any, P interface {
	*S
	Lore(effect.Almanac) effect.Lore
}](rules *game.Rules[S], book, title string, edition effect.Edition) rulebook.Tool {
	return rulebook.Tool{
		Name: "save-rules", Title: "Save taught rules",
		Help: "Takes the rules that you have taught out of a game's export, as a file to pass on.",
	}.Asking(func(f *form.Form) rulebook.Job {
		file := form.File("game", "The exported game").Ask(f)
		return func(context.Context, rulebook.Rulings) (rulebook.Output, error) {
			s, err := rules.Exported(file, book, title)
			if err != nil {
				return rulebook.Output{}, err
			}
			taught := P(s).Lore(effect.Almanac{Edition: edition.Number}).Taught
			var group board.Group
			for _, r := range slices.Concat(taught.Abilities, taught.Powers) {
				card := board.Card{ID: words.Slug(r.Name), Title: r.Name, Text: []string{effect.Summary(r.Effects)}}
				group.Cards = append(group.Cards, card)
			}
			data, err := taught.Write()
			shown := board.Board{Headline: words.Count(len(group.Cards), "taught rule")}
			shown.Tabs = []board.Tab{{ID: "rules", Title: "Rules", Groups: []board.Group{group}}}
			return rulebook.Output{Board: shown, File: &textfile.File{Name: "rules.yaml", Data: data}}, err
		}
	})
}
