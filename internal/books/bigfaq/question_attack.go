package bigfaq

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/battle/ledger"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

var losses = []odds.Measure{{Name: "casualties", Label: "Models slain"}, {Name: "wounds", Label: "Wounds lost"}}

func toll(volleys []*volley, victim attack.Victim) odds.Process[struct{}] {
	return odds.Once(table.A, losses, func(t table.Table) odds.Tally {
		lost := resolve(t, volleys, victim, nil).lost
		return odds.Tally{victim.Slain(lost), lost}
	})
}

var volleyQuestion = rulebook.Question{
	Name: "volley", Title: "Some attacks on a unit, from their numbers",
	Assumes: "Every attack is alike, and so is every model. Damage beyond a model's wounds is wasted.",
}.Asking(func(f *form.Form) rulebook.Solve {
	v, victim := askVolley(f)
	return func(ctx context.Context, _ rulebook.Rulings) (odds.Answer, error) {
		return toll([]*volley{v}, victim).Answer(ctx, struct{}{})
	}
})

func amountField(name, label string, most int) form.Typed[battle.Amount] {
	return form.Parsed(form.Text(name, label), func(text string) (battle.Amount, error) {
		amount, ok := battle.ReadAmount(text)
		if !ok || amount.Dice*amount.Faces+amount.Plus > most || (amount.Dice > 0) != (amount.Faces > 1) {
			return battle.Amount{}, fault.New("%s cannot be %q", label, words.Shorten(text)).
				Fix("Write a number, or dice such as 2D6, that comes to %d at most", most)
		}
		return amount, nil
	}, battle.Amount.String)
}

func askVolley(f *form.Form) (*volley, attack.Victim) {
	v, victim := &volley{exchange: exchange{side: table.A}}, attack.Victim{}
	v.weapon.Kind = arms.Assault
	v.add(amountField("attacks", "Attacks in all", 2000).Or(battle.Amount{Plus: 10}).Ask(f))
	v.attacker.BS = form.Number("skill", "Hits on", 1, 7).Or(3).Explained("1 hits automatically.").Ask(f)
	if v.attacker.BS == 1 {
		v.own = effects{{Do: effect.Grant, Text: almanac.HitsAutomatically}}
	}
	v.weapon.Strength.Plus = form.Number("strength", "Strength", 1, 99).Or(4).Ask(f)
	v.weapon.AP.Plus = -form.Number("ap", "AP", -9, 0).Or(0).Ask(f)
	v.weapon.Damage = amountField("damage", "Damage", 99).Or(battle.Amount{Plus: 1}).Ask(f)
	v.target.T = form.Number("toughness", "Toughness", 1, 99).Or(4).Ask(f)
	v.target.Save = form.Number("save", "Armour save", 0, 7).Or(3).Explained("7 or 0 is none.").Ask(f)
	v.target.Invulnerable = battle.BestSave(form.Number("invulnerable", "Invulnerable save", 0, 7).Or(0).Ask(f))
	wounds := form.Number("wounds", "Wounds of each model", 1, 99).Or(1).Ask(f)
	for range form.Number("models", "Models", 1, 200).Or(10).Ask(f) {
		victim.Add(wounds)
	}
	victim.Ignore, v.cover, v.modifier = ignoreField.Ask(f), coverField.Ask(f), toHitField.Ask(f)
	for _, roll := range []effect.Number{effect.Hit, effect.Wound} {
		which := form.Choice("reroll-"+string(roll)+"s", "Re-roll to "+string(roll),
			form.Labelled(battle.None, "Nothing"), form.Labelled(effect.Ones, "1s"),
			form.Labelled(effect.Failed, "Failures"),
		).OrFirst().Ask(f)
		if which != battle.None {
			v.own = append(v.own, effect.Effect{Do: effect.Reroll, To: roll, Which: effect.Which(which)})
		}
	}
	return v, victim
}

// fieldingBoth is a battle between two lists, for a question.
func fieldingBoth(
	ctx context.Context, lists [2]textfile.File, taught, data *textfile.File, rulings rulebook.Rulings,
) (*State, error) {
	s, err := fielding(ctx, lists[0], taught, data, rulings)
	if err != nil {
		return nil, err
	}
	return s, s.load(table.B, lists[1], data)
}

// unitsIn suggests a list's units, and the weapons of one of them.
func unitsIn(file textfile.File, chosen string) (units, weapons []form.Option) {
	list, err := army.Read(file, nil)
	if err != nil {
		return nil, nil
	}
	for _, u := range list.Units() {
		name := cmp.Or(u.CustomName, u.Name)
		if slices.ContainsFunc(units, func(o form.Option) bool { return o.ID == name }) {
			continue
		}
		if units = append(units, form.Named(name)...); words.Same(name, chosen) || chosen == "" && len(units) == 1 {
			weapons = form.Options(u.Weapons, func(w army.Weapon) form.Option { return form.Labelled(w.Name, w.Name) })
		}
	}
	return units, weapons
}

// named finds a side's unit. It goes by its name in its own list, though the other list has a namesake.
func (s *State) named(side table.Side, field form.Typed[string], name string) (*Unit, error) {
	own := s.Of(side)
	if u := battle.First(own, func(u *Unit) bool { return words.Same(u.Name, name) }); u != nil {
		return u, nil
	}
	if u := battle.First(own, func(u *Unit) bool { return words.Same(u.Datasheet, name) }); u != nil {
		return u, nil
	}
	return s.UnitIn(field, own).OrFirst().Read(name)
}

var attackQuestion = rulebook.Question{
	Name: "attack", Title: "One unit attacks another, from their lists",
	Assumes: "Both units are unhurt, and every model is in reach. Only the weapon's and the two units' own rules " +
		"count, and none that must be asked about. In melee, all Attacks go on the named weapon.",
}.Asking(func(f *form.Form) rulebook.Solve {
	mine := listField("army", "Your army list").Ask(f)
	unitField := form.Text("unit", "Unit").OrNone().Explained("Left out, the list's first.")
	units, weapons := unitsIn(mine, unitField.Peek(f))
	unit := unitField.With(units...).Ask(f)
	weapon := form.Text("weapon", "Weapon", weapons...).OrNone().Explained("Left out, all its guns.").Ask(f)
	theirs := listField("enemy", "The enemy's list").Ask(f)
	targets, _ := unitsIn(theirs, "")
	against := form.Text("against", "Target", targets...).OrNone().Explained("Left out, that list's first.").Ask(f)
	o := orders{occasion: effect.Shooting, everything: true}
	o.close, o.cover = form.YesNo("close", "Within half range").Ask(f), coverField.Ask(f)
	melee := form.YesNo("melee", "Fight, with its best weapons").Ask(f)
	o.Moved, o.Charged = form.YesNo("moved", "It moved").Fold().Ask(f),
		form.YesNo("charged", "It charged").Fold().Ask(f)
	o.overwatch, o.modifier = form.YesNo("overwatch", "Overwatch").Fold().Ask(f), toHitField.Fold().Ask(f)
	taught, data := ledger.RulesField.Maybe(f), dataField.Maybe(f)
	return func(ctx context.Context, rulings rulebook.Rulings) (answer odds.Answer, err error) {
		s, err := fieldingBoth(ctx, [2]textfile.File{mine, theirs}, taught, data, rulings)
		if err != nil {
			return answer, err
		}
		by, notMine := s.named(table.A, battle.UnitField, unit)
		at, notTheirs := s.named(table.B, form.Choice("against", "Target"), against)
		if err = cmp.Or(notMine, notTheirs); err == nil {
			err = o.arm(by, weapon, melee)
		}
		if err != nil {
			return answer, err
		}
		return s.clash(by, at, o).answer(ctx)
	}
})

// arm gives the orders a weapon by its name. That of a weapon with several profiles means its first.
func (o *orders) arm(u *Unit, name string, melee bool) error {
	if name != "" {
		options := form.Options(append(slices.Clip(u.Weapons), army.CloseCombatWeapon),
			func(w army.Weapon) form.Option {
				return form.Labelled(words.Slug(w.Name), w.Name)
			})
		found := form.Match(options, name)
		if len(found) > 1 && !slices.ContainsFunc(found,
			func(o form.Option) bool { return !army.IsModeOf(o.Label, name) }) {
			name = found[0].ID
		}
		id, err := weaponField.With(options...).Read(name)
		if err != nil {
			return err
		}
		o.weapon, o.alone = id, true
		melee = !slices.Contains(form.IDs(u.weaponOptions(true)), id)
	}
	if melee {
		o.occasion = effect.Fight
	}
	return nil
}

func (c *clash) answer(ctx context.Context) (odds.Answer, error) {
	volleys := c.volleys()
	switch {
	case !c.at.canBeRolledFor():
		return odds.Answer{}, fault.New("The list gives no Toughness or Wounds for %s", c.at.Name).
			Fix("Use the .rosz file, or give the catalogues")
	case volleys == nil:
		return odds.Answer{}, fault.New("The list gives %s no such weapon that perils can roll for", c.by.Name).
			Fix("Name another weapon, use the .rosz file, or give the catalogues")
	}
	var notes []string
	for _, v := range volleys {
		notes = append(notes, v.summary())
	}
	if left := c.unsettled(volleys); left != nil {
		notes = append(notes, "These rules are left out, and might change it: "+words.And(left)+".")
	}
	return toll(volleys, c.victim).Answer(ctx, struct{}{}, notes...)
}

func (v *volley) summary() string {
	var attacks []string
	for _, some := range v.attacks {
		attacks = append(attacks, some.String())
	}
	count := strings.Join(attacks, "+") + " attacks"
	if count == "1 attacks" {
		count = "1 attack"
	}
	if v.weapon.Strength.Dice+v.weapon.AP.Dice > 0 {
		return fmt.Sprintf("%s: %s, %v.", v.weapon.Name, count, v.weapon)
	}
	return fmt.Sprintf("%s: %s, %s.", v.weapon.Name, count, v.working(&v.exchange, v.needs()))
}

// unsettled names the facts that are open, and the reminders that speak of attacks.
func (c *clash) unsettled(volleys []*volley) []string {
	names := slices.Concat(c.mine, c.theirs).Unanswered().Rules()
	for _, v := range volleys {
		if c.s.leftToPlayers(c.by, v.weapon) != "" {
			names = append(names, v.weapon.Name)
		}
	}
	for u, speaks := range map[*Unit][]string{
		c.by: {"hit roll", "wound roll", "attacks", "shoot twice"},
		c.at: {"saving throw", "invulnerable", "damage", "that target"},
	} {
		for _, r := range c.s.RulesOf(u) {
			if r.Use() == effect.Reminder && !u.isWeapon(r.Name) &&
				words.ContainsAny(strings.ToLower(r.Text), speaks...) {
				names = append(names, r.Name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
