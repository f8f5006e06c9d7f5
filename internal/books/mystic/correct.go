package mystic

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// setting is one value that can be overruled: its field, and how to apply the answer.
type setting struct {
	form.Field
	apply func(*play)
}

func number(name, label string, value *int, least, most int) setting {
	field := form.Number(name, label, min(least, *value), max(most, *value)).Or(*value)
	return setting{field, func(p *play) { game.Correct(p.Table, label, value, p.Args.Int(name)) }}
}

func flag(name, label string, value *bool) setting {
	return setting{form.YesNo(name, label).Or(*value), func(p *play) { game.Correct(p.Table, label, value, p.Args.Bool(name)) }}
}

func (s setting) folded() setting { return setting{s.Fold(), s.apply} }

func fieldsOf(settings []setting) (fields []form.Field) {
	for _, s := range settings {
		fields = append(fields, s.Field)
	}
	return fields
}

func applyAll(p *play, settings []setting) {
	for _, s := range settings {
		s.apply(p)
	}
}

func (u *Unit) settings() (list []setting) {
	for i, body := range u.Bodies() {
		name, label := "left", "Models left"
		if body.Stats.W > 1 {
			label = fmt.Sprintf("Wounds left, at %d a model", body.Stats.W)
		}
		if i > 0 {
			name = body.ID + "-left"
		}
		if len(u.Bodies()) > 1 {
			label = body.Name + ": " + words.Fold(label)
		}
		list = append(list, number(name, label, &body.Left, 0, body.Count*body.Stats.W))
	}
	if u.Hull != nil {
		lost := form.Number("weapons-lost", "Weapons destroyed", 0, u.Hull.Weapons).Or(int(u.Damage.WeaponsLost))
		list = append(list,
			flag("shaken", "Cannot shoot", &u.Damage.Shaken), flag("stunned", "Cannot move this turn", &u.Damage.Stunned),
			flag("immobile", "Immobilised", &u.Damage.Immobile),
			setting{lost, func(p *play) { game.Correct(p.Table, lost.Label, &u.Damage.WeaponsLost, uint8(p.Args.Int(lost.Name))) }})
	} else {
		list = append(list, flag("falling-back", "Falling back", &u.FallingBack), flag("pinned", "Pinned", &u.Pinned).folded())
	}
	list = append(list,
		flag("in-reserve", "In reserve", &u.InReserve),
		number("dice", "Power dice held now", &u.Turn.Dice, 0, 9).folded(),
		number("dice-each-turn", "Power dice each turn", &u.PowerDice, 0, 9).folded(),
		number("scrolls", "Dispel scrolls", &u.DispelScrolls, 0, 9).folded(),
		number("combat-bonus", "Bonus to a combat result", &u.CombatBonus, 0, 9).folded(),
		number("outnumber-bonus", "Bonus while it outnumbers its foe", &u.OutnumberBonus, 0, 9).folded(),
		flag("charged", "Charged this turn", &u.Turn.Charged).folded())
	if u.Psyker != nil {
		list = append(list, number("cast-bonus", "Bonus to cast", &u.Psyker.CastBonus, -9, 9).folded())
	}
	return append(list,
		setting{form.YesNo("disengage", "Take it out of its combat").Fold(), func(p *play) {
			if p.Args.Bool("disengage") && u.Combat != 0 {
				p.Tell("", "Taken out of its combat by hand.")
				for _, member := range p.State.party(u) {
					member.Combat = 0
				}
			}
		}},
		setting{form.YesNo("again", "Let it act again this turn").Fold(), func(p *play) {
			if p.Args.Bool("again") {
				p.Tell("", "Allowed by hand to act again.")
				u.Turn = Turn{Began: u.Turn.Began, Dice: u.Turn.Dice}
			}
		}})
}

var correctAction = action{
	Name: "correct", Title: "Correct a unit",
	Fields: forUnit(func(_ *State, u *Unit, _ form.Values) []form.Field { return fieldsOf(u.settings()) }),
	Run: byOwner(func(p *play, u *Unit) error {
		p.Title = "Correction to " + u.Name
		applyAll(p, u.settings())
		u.Keep(u.Health())
		if u.InReserve {
			for _, member := range p.State.party(u) {
				member.Joined = ""
			}
		}
		return nil
	}),
}

func (u *Unit) partSettings(part *troops.Part) []setting {
	s, living := &part.Stats, part.Body && u.Hull == nil
	list := []setting{number("ws", "WS", &s.WS, 0, 10), number("bs", "BS", &s.BS, 0, 10), number("s", "S", &s.S, 1, 10)}
	if living {
		list = append(list, number("t", "T", &s.T, 1, 10), number("w", "W", &s.W, 1, 10))
	}
	list = append(list, number("i", "I", &s.I, 1, 10), number("a", "A", &s.A, 0, 30), number("ld", "Ld", &s.Ld, 1, 10))
	if living {
		list = append(list,
			number("save", "Armour save (0 for none)", &part.Armour, 0, 6),
			number("invulnerable", "Invulnerable save (0 for none)", &part.Invulnerable, 0, 6),
			number("resistance", "Magic Resistance", &part.Resistance, 0, 5))
	}
	return list
}

func (u *Unit) part(id string) *troops.Part {
	return &u.Parts[max(0, slices.IndexFunc(u.Parts, func(p troops.Part) bool { return p.ID == id }))]
}

var profileAction = action{
	Name: "profile", Title: "Change a stat line",
	Fields: forUnit(func(_ *State, u *Unit, known form.Values) []form.Field {
		var parts []form.Option
		for _, part := range u.Parts {
			parts = append(parts, form.Option{ID: part.ID, Label: part.Name})
		}
		which := form.Choice("model", "Stat line", parts...).Or(parts[0].ID)
		return append([]form.Field{which}, fieldsOf(u.partSettings(u.part(known.Text("model"))))...)
	}),
	Run: byOwner(func(p *play, u *Unit) error {
		part := u.part(p.Args.Text("model"))
		if p.Args.Int("save") == 1 || p.Args.Int("invulnerable") == 1 {
			return bar{"Give a 2+ save and a 5+ invulnerable", "one-plus-save"}.refuse(u, "have a 1+ save")
		}
		p.Title = "Correction to " + part.Name
		before, standing := part.Stats, u.Standing(part)
		applyAll(p, u.partSettings(part))
		if part.Body {
			part.Left = max(standing, part.Left+standing*(part.Stats.W-before.W))
		}
		if u.Psyker != nil && part == u.Lead() {
			u.Psyker.Ld += part.Stats.Ld - before.Ld
		}
		for i := range part.Melee {
			w := &part.Melee[i]
			was := fmt.Sprintf("S%d", w.Strength)
			behind := func(s convert.Stats) int {
				if w.Magical {
					return convert.MagicStrength(s.S, cmp.Or(s.Ld, u.Ld()), 0)
				}
				return s.S
			}
			w.Strength = min(10, max(1, w.Strength+behind(part.Stats)-behind(before)))
			w.Profile = fmt.Sprintf("S%d", w.Strength) + w.Profile[len(was):]
		}
		return nil
	}),
}

// byHand names the effect that the players set themselves, for spells and items that the referee does not know.
const byHand = "Set by hand"

var magicRules = []convert.Rule{
	convert.Fear, convert.Terror, convert.Stupidity, convert.Fearless, convert.Stubborn, convert.StrikesFirst, convert.ExtraAttack,
	convert.PreferredEnemy, convert.FuriousCharge, convert.Rending, convert.MagicalAttacks, convert.FlamingAttacks, convert.Flammable,
	convert.FeelNoPain, convert.Regenerates, convert.PsychicHood, convert.Challenges, convert.EndsMagicPhase, convert.DifficultTerrain,
}

var enchantAction = action{
	Name: "enchant", Title: "Give or lift magic",
	Fields: forUnit(func(_ *State, u *Unit, _ form.Values) []form.Field {
		var rules, effects []form.Option
		for _, rule := range magicRules {
			rules = append(rules, form.Option{ID: words.Slug(string(rule)), Label: string(rule)})
		}
		for _, effect := range u.Effects {
			if option := (form.Option{ID: words.Slug(effect.Name), Label: effect.Name}); !slices.Contains(ids(effects), option.ID) {
				effects = append(effects, option)
			}
		}
		fields := []form.Field{form.Choices("give", "Rules that magic gives it", rules...)}
		if u.Flies() {
			fields = append(fields, form.YesNo("grounded", "Magic stops it flying"))
		}
		if len(effects) > 0 {
			fields = append(fields, form.Choices("lift", "Magic that ends", effects...))
		}
		return fields
	}),
	Run: byOwner(func(p *play, u *Unit) error {
		p.Title = "Magic on " + u.Name
		u.Effects = slices.DeleteFunc(u.Effects, func(e troops.Effect) bool {
			lifted := slices.Contains(p.Args.List("lift"), words.Slug(e.Name))
			if lifted {
				p.Tell("", "Lifted by hand: %s.", describeEffect(e))
			}
			return lifted
		})
		given := troops.Effect{Name: byHand, Grounds: p.Args.Bool("grounded")}
		given.Rules = slices.DeleteFunc(slices.Clone(magicRules), func(rule convert.Rule) bool {
			return !slices.Contains(p.Args.List("give"), words.Slug(string(rule)))
		})
		if len(given.Rules) > 0 || given.Grounds {
			u.Effects = append(u.Effects, given)
			p.Tell("", "%s.", describeEffect(given))
		}
		return nil
	}),
}

func ids(options []form.Option) (list []string) {
	for _, option := range options {
		list = append(list, option.ID)
	}
	return list
}

func describeEffect(e troops.Effect) string {
	rules := e.Rules
	if e.Grounds {
		rules = append(slices.Clone(rules), "Grounded")
	}
	return e.Name + ": " + ruleList(rules)
}

func sideField(s *State, name, label string) form.Field {
	return game.SideField(name, label, s.Armies[0], s.Armies[1])
}

func (s *State) settings() []setting {
	return []setting{
		number("round", "Turn", &s.Round, 1, 99),
		{sideField(s, "side", "Whose turn").Or(s.Active.ID()), func(p *play) {
			playing, side := s.army(s.Active), table.SideNamed(p.Args.Text("side"))
			game.Correct(p.Table, "Whose turn", &playing, s.army(side))
			s.Active = side
		}},
		{form.Choice("phase", "Phase", form.Named(string(Shooting), string(Assault))...).Or(string(s.Phase)), func(p *play) {
			game.Correct(p.Table, "Phase", &s.Phase, Phase(p.Args.Text("phase")))
		}},
		flag("magic-ended", "The magic phase has been ended", &s.MagicEnded),
	}
}

var turnAction = action{
	Name: "correct-turn", Title: "Correct the turn",
	Fields: func(s *State, _ form.Values) []form.Field { return fieldsOf(s.settings()) },
	Run: func(p *play) error {
		applyAll(p, p.State.settings())
		return nil
	},
}
