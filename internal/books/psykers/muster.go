package psykers

import (
	"cmp"
	"fmt"
	"slices"

	examples "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var (
	sampleArmies = []form.Option{
		{ID: "choir", Label: "Ashen Choir (sample)", Example: examples.Choir},
		{ID: "wardens", Label: "Night Wardens (sample)", Example: examples.Wardens},
	}
	sampleCodex = form.Option{ID: "sample", Label: "The Lantern Codex (sample)", Example: examples.Codex}
	perilsField = form.File("table", "Perils table", form.Option{ID: "standard", Label: "The chapter's table", Example: examples.Perils}).Or("standard")
)

func codexField(name, label string) form.Field {
	return form.File(name, label, sampleCodex).Or(sampleCodex.ID)
}

var setup = []form.Field{
	form.File("army", "Your army", sampleArmies...).Or("").Explained("Leave it out to build the army in the game."),
	form.File("enemy", "The enemy's army", sampleArmies...).Or("").Explained("Leave it out to build the army in the game."),
	codexField("codex", "Codex"),
	game.EitherArmy("first", "Who goes first"),
	codexField("enemy-codex", "The enemy's codex").Or("").Fold(),
	perilsField.Fold(),
	form.Number("smite-difficulty", "Smite's Difficulty", codex.LeastDifficulty, codex.MostDifficulty).Or(codex.SmiteDifficulty).Fold(),
	form.Text("army-name", "Your army's name").Or("").Fold(),
	form.Text("enemy-name", "The enemy's name").Or("").Fold(),
}

func start(from game.Start) (State, error) {
	args := from.Args
	perils, err := codex.ReadPerils(args.File("table"))
	if err != nil {
		return State{}, err
	}
	s := State{First: table.SideNamed(args.Text("first")), Units: []*Unit{}, Perils: perils, SmiteDifficulty: args.Int("smite-difficulty")}
	for i, side := range table.Sides {
		id, codexFile := side.ID(), args.File("codex")
		if side == table.B && args.Has("enemy-codex") {
			codexFile = args.File("enemy-codex")
		}
		book, err := codex.Read(codexFile)
		list := codex.Army{Name: [...]string{"Your army", "The enemy"}[i]}
		if err == nil && args.Has(id) {
			list, err = codex.ReadArmy(args.File(id), book)
		}
		if err != nil {
			return State{}, err
		}
		if list.Name = cmp.Or(args.Text(id+"-name"), list.Name); list.Name == s.Armies[0].Name {
			list.Name += " II"
		}
		if err := list.Check(book); err != nil {
			return State{}, err
		}
		s.muster(side, list, book)
	}
	return s, nil
}

// muster brings a checked army into the game.
func (s *State) muster(side table.Side, list codex.Army, book codex.Codex) {
	*s.army(side) = Army{ID: side.ID(), Name: list.Name, Sample: list.Sample, Codex: book}
	for _, entry := range list.Units {
		s.enlist(side, entry).Entry = &entry
	}
}

// enlist adds a unit. A lone model has its unit's id and name.
func (s *State) enlist(side table.Side, entry codex.Unit) *Unit {
	u := &Unit{ID: s.newIDs()(entry.Name), Name: entry.Name, Side: side}
	isNamesake := func(other *Unit) bool { return other.Side == side && other.Name == u.Name }
	for n := 2; slices.ContainsFunc(s.Units, isNamesake); n++ {
		u.Name = fmt.Sprintf("%s (%d)", entry.Name, n)
	}
	s.Units = append(s.Units, u)
	for i, profile := range entry.Profiles() {
		if i == 0 {
			profile.Name = u.Name
		}
		s.reinforce(u, profile)
	}
	if entry.Count() == 1 {
		u.Models[0].ID = u.ID
	}
	return u
}

// reinforce adds a profile's models to a unit.
func (s *State) reinforce(u *Unit, p codex.Profile) {
	if p.IsPsyker() {
		u.Disciplines = p.Disciplines
	}
	newID, full := s.newIDs(), codex.Number(cmp.Or(p.Wounds, p.HullPoints))
	for n := range p.Count() {
		name := p.Name
		if p.Count() > 1 {
			name = fmt.Sprintf("%s %d", p.Name, n+1)
		}
		u.Models = append(u.Models, &Model{
			ID: newID(name), Kind: p.Name, Name: name, Role: p.Role,
			Vehicle: p.HullPoints != nil, Psyker: p.IsPsyker(), Leader: p.Leadership != nil,
			Wounds: full, FullWounds: full, Leadership: codex.Number(p.Leadership),
			Sagacity: codex.Number(p.Sagacity), Grit: codex.Number(p.Grit), Invulnerable: codex.Number(p.Invulnerable),
		})
	}
}

// newIDs gives ids that no unit or model has, and that no prompt uses for something else.
func (s *State) newIDs() func(name string) string {
	taken := map[string]bool{unlisted: true, "no": true, "done": true, "roll": true, "back": true, "undo": true}
	for _, unit := range s.Units {
		taken[unit.ID] = true
		for _, model := range unit.Models {
			taken[model.ID] = true
		}
	}
	return func(name string) string {
		id := words.UniqueSlug(name, func(id string) bool { return taken[id] })
		taken[id] = true
		return id
	}
}

// list is a side's army as it was built, without spawn or anything else that the game has done to it.
func (s *State) list(side table.Side) codex.Army {
	list := codex.Army{Name: s.army(side).Name, Sample: s.army(side).Sample, Units: []codex.Unit{}}
	for _, unit := range s.Units {
		if unit.Side == side && unit.Entry != nil {
			list.Units = append(list.Units, *unit.Entry)
		}
	}
	return list
}
