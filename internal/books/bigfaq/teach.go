package bigfaq

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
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

// taught is all that the players have taught, in this game or an earlier one.
func (s *State) taught() effect.Almanac {
	taught := effect.Almanac{Edition: almanac.Edition}
	for _, key := range slices.Sorted(maps.Keys(s.Memory)) {
		switch r := s.Memory[key].Taught; {
		case r == nil:
		case strings.HasPrefix(key, taughtPower):
			taught.Powers = append(taught.Powers, *r)
		default:
			taught.Abilities = append(taught.Abilities, *r)
		}
	}
	return taught
}

func (s *State) lore() effect.Lore { return effect.Lore{Taught: s.taught(), Known: almanac.Powers()} }

func (s *State) abilityLore() effect.Lore {
	return effect.Lore{Taught: s.taught(), Known: almanac.Abilities()}
}

// learnFile takes in rules that somebody has passed on.
func (s *State) learnFile(file textfile.File) error {
	passed, err := effect.Read(file, almanac.Edition)
	if err == nil && (passed.Stratagems != nil || passed.Disciplines != nil) {
		err = passed.Place.Errorf("edition", "Only abilities and powers can be taught").Fix("Take out the other lists")
	}
	for _, r := range slices.Concat(passed.Abilities, passed.Powers) {
		if e := battle.First(r.Effects, func(e effect.Effect) bool { return e.Do == effect.Backfire }); e.Do != "" {
			return e.Place.Errorf("do", "8th edition has no %q", e.Do).Fix("Make it a reminder, with do: remind")
		}
	}
	for _, r := range passed.Abilities {
		s.teach(taughtAbility, r)
	}
	for _, r := range passed.Powers {
		s.teach(taughtPower, r)
	}
	return err
}

// teach remembers a rule, and gives it to every unit that has one of its name.
func (s *State) teach(prefix string, r effect.Rule) {
	r.Text, r.Taught = "", true
	for _, name := range append([]string{r.Name}, r.Also...) {
		r.Name, r.Also = effect.Bare(name), nil
		s.Memory[prefix+words.Slug(r.Name)] = Memory{Taught: new(r)}
	}
	lore := effect.Lore{Taught: s.taught()}
	for key, known := range s.Rules {
		if effect.Named(lore.Taught.Abilities, known.Name) != nil {
			s.Rules[key] = Rule{Rule: lore.Ability(known.Name, known.Text)}
		}
	}
	for _, u := range s.Where((*Unit).isPsyker) {
		for i, power := range u.Psyker.Powers {
			if effect.Named(lore.Taught.Powers, power.Name) != nil {
				u.Psyker.Powers[i].Does = new(lore.Power(power.Name, power.Text, power.Charge, power.Range))
			}
		}
	}
}

// lesson is a rule or a power that a unit has.
type lesson struct {
	effect.Rule
	prefix string
}

func (s *State) lessons(u *Unit) (all []*lesson) {
	for _, key := range u.Rules {
		all = append(all, &lesson{s.Rules[key].Rule, taughtAbility})
	}
	if u.isPsyker() {
		for _, power := range u.Psyker.Powers {
			all = append(all, &lesson{s.does(power), taughtPower})
		}
	}
	return all
}

var teachAction = action{
	Name: "teach", Title: "Teach a rule", By: battle.UnitsOwner,
	Ask: func(f *form.Form, s *State) deed {
		u := cmp.Or(s.AskUnit(f, func(u *Unit) bool { return s.lessons(u) != nil }), &Unit{})
		l := form.Pick(factField, s.lessons(u), func(l *lesson) form.Option {
			return form.Labelled(words.Slug(l.Name), l.Name)
		}).Ask(f)
		if l == nil {
			return nil
		}
		r := effect.Ask(f, l.Rule, l.prefix == taughtPower)
		return func(p *play) error {
			if err := r.Check(); err != nil {
				return err
			}
			s.teach(l.prefix, r)
			p.Title = r.Name + " is taught"
			p.Tell("", "%s", cmp.Or(effect.Summary(r.Effects), "It is left to the players."))
			return nil
		}
	},
}

var rulesField = form.File("rules", "Taught rules").Fold().Explained("A file of them, as “Save taught rules” makes.")

var saveRulesTool = rulebook.Tool{
	Name: "save-rules", Title: "Save taught rules",
	Help: "Takes the rules that you have taught out of a game's export, as a file to pass on.",
}.Asking(func(f *form.Form) rulebook.Job {
	file := form.File("game", "The exported game").Ask(f)
	return func(context.Context, rulebook.Rulings) (rulebook.Output, error) {
		s, err := rules.Exported(file, bookID, "Big FAQ 1")
		if err != nil {
			return rulebook.Output{}, err
		}
		taught, group := s.taught(), board.Group{}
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
