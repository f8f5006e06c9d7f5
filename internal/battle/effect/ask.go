package effect

import (
	"cmp"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/words"
)

// Ask is the short form in which a player teaches a rule one effect. A file can say the rest.
func Ask(f *form.Form, r Rule, power bool, edition Edition) Rule {
	verbs := []form.Option{
		form.Labelled(Modify, "Adds to a roll or a number"), form.Labelled(Reroll, "Gives a re-roll"),
		form.Labelled(Ignore, "Ignores lost wounds"), form.Labelled(Set, "Gives an invulnerable save"),
		form.Labelled(OneDie, "Rolls one D6 for a test"), form.Labelled(Imperil, "Brings Perils on a high test"),
		form.Labelled(Immune, "Is immune to powers"), form.Labelled(Remind, "Is left to the players"),
	}
	if power {
		verbs = append(verbs, form.Labelled(Deal, "Deals mortal wounds"), form.Labelled(Heal, "Heals"),
			form.Labelled(Attack, "Makes a shooting attack"))
	}
	has := func(option form.Option) bool { return edition.Has(option.ID) }
	verbs = battle.Where(verbs, has)
	e := Effect{Do: form.As[Verb](form.Choice("does", "What it does", verbs...)).Explained(r.Text).Ask(f)}
	e.askWhat(f, form.As[Number](form.Choice("to", "To", battle.Where(termOptions, has)...)).OrFirst())
	if power {
		r.askReach(f)
	}
	if e.Do == Remind {
		r.Effects, r.Trial = nil, nil
		return r
	}
	if !e.IsInstant() {
		e.askWhoAndWhen(f)
	}
	if r.Effects == nil || !form.YesNo("add", "Keep what it does already").Explained(Summary(r.Effects)).Ask(f) {
		r.Effects, r.Trial = nil, nil
	}
	r.Effects = append(slices.Clip(r.Effects), e)
	return r
}

// termOptions leave out the last few Terms, which can only be set.
var termOptions = Options(numbers[:slices.Index(numbers, Overwatch)])

// WhichField asks what a re-roll is of.
var WhichField = form.Choice("which", "Of",
	form.Labelled(Failed, "A failure"), form.Labelled(Ones, "Dice that show 1"),
	form.Labelled(Whole, "The whole roll"), form.Labelled(AnyDice, "Any of the dice"))

func amountField(name, label string) form.Typed[battle.Amount] {
	return form.Parsed(form.Text(name, label), func(text string) (a battle.Amount, err error) {
		err = a.UnmarshalText([]byte(text))
		return a, err
	}, battle.Amount.String)
}

func (e *Effect) askWhat(f *form.Form, toField form.Typed[Number]) {
	switch e.Do {
	case Modify:
		e.To, e.By = toField.Ask(f), form.Number("by", "By", -6, 6).Or(1).Ask(f)
	case Reroll:
		e.To = toField.Ask(f)
		e.Which = form.As[Which](WhichField).OrFirst().Ask(f)
	case OneDie:
		e.To = toField.Ask(f)
	case Ignore:
		e.Need = form.Number("need", "On a roll of", 2, 6).Or(5).Ask(f)
	case Set:
		e.To, e.Need = Invulnerable, form.Number("need", "Save", 2, 6).Or(5).Ask(f)
	case Imperil:
		e.Need = form.Number("need", "On a total of", 2, 20).Or(12).Ask(f)
	case Deal, Heal:
		e.Dice = amountField("dice", "How many").Or(battle.D3).Ask(f)
	case Attack:
		e.Dice = amountField("dice", "Shots").Or(battle.Amount{Plus: 1}).Ask(f)
		e.Strength = amountField("strength", "Strength").Ask(f)
		e.AP = amountField("ap", "AP").Or(battle.Amount{}).Explained("0 for none.").Ask(f)
		e.With = words.Commas(form.Text("with", "Special rules").OrNone().Explained("Such as Blast, Rending.").Ask(f))
	}
}

func (e *Effect) askWhoAndWhen(f *form.Form) {
	e.Who = form.As[Who](form.Choice("who", "As an aura, for",
		form.Labelled(Friends, "Friends"), form.Labelled(Enemies, "Enemies"))).OrNone().Fold().Ask(f)
	if e.IsAura() {
		e.Within = form.Number("within", "Within inches", 1, 99).Or(6).Ask(f)
	}
	e.If = form.Text("if", "Only if").OrNone().Fold().Explained("You will be asked whether this is so.").Ask(f)
	e.Once = form.As[Period](form.Choice("once", "Only once a", form.Named(Phase, Turn, Battle)...)).OrNone().Fold().
		Ask(f)
}

func (r *Rule) askReach(f *form.Form) {
	r.Target = form.Pick(form.Choice("target", "Cast on"), []Target{"", Friend, Enemy, AnyUnit, Units, EnemyUnits},
		func(t Target) form.Option { return form.Labelled(cmp.Or(t, "self"), targetNames[t]) }).Or(r.Target).Ask(f)
	r.Until = form.As[Period](form.Choice("until", "Lasts until",
		form.Labelled(Turn, "The turn ends"), form.Labelled(NextPsychic, "The caster's next Psychic phase"),
		form.Labelled(Battle, "The battle ends"), form.Labelled(Phase, "The phase ends"),
	)).Or(cmp.Or(r.Until, NextPsychic)).Ask(f)
}

var targetNames = map[Target]string{
	"": "The caster", Friend: "A friendly unit", Enemy: "An enemy unit", AnyUnit: "Any unit",
	Units: "Each unit in its reach", EnemyUnits: "Each enemy unit in its reach",
}
