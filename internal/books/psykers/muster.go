package psykers

import (
	"cmp"
	"fmt"
	"slices"

	examples "github.com/perils-referee/perils/examples/psykers"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/psykers/codex"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/files/textfile"
)

var (
	sampleArmies = []form.Option{
		{ID: "choir", Label: "Ashen Choir (sample)", Example: examples.Choir},
		{ID: "wardens", Label: "Night Wardens (sample)", Example: examples.Wardens},
	}
	armyField, enemyField = listField("army", "Your army"), listField("enemy", "The enemy's army")

	sampleCodexes = []form.Option{
		{ID: "sample", Label: "The Lantern Codex (sample)", Example: examples.Codex},
		{ID: "tempest", Label: "The Tempest Codex (sample)", Example: examples.Tempest},
	}
	codexField  = form.File("codex", "Codex", sampleCodexes...).Taking(form.Codex).OrFirst()
	perilsField = form.File("table", "Perils table",
		form.Option{ID: "standard", Label: "The chapter's table", Example: examples.Perils}).Taking(form.Table).
		OrFirst()
)

func listField(name, label string) form.Typed[textfile.File] {
	return form.File(name, label, sampleArmies...).Taking(form.Army).
		Explained("Leave it out to build the army in the game.")
}

func newState(rulings game.Rulings, first table.Side) *State {
	return &State{State: battle.Open[*Army, *Unit](rulings, battle.FirstTurn(first, battle.Movement), &Army{}, &Army{})}
}

func askSetup(f *form.Form) game.Begins[State] {
	own, enemy, ownCodex := armyField.Maybe(f), enemyField.Maybe(f), codexField.Ask(f)
	first := battle.EitherArmy(battle.FirstField).Ask(f)
	enemyCodex := form.File("enemy-codex", "The enemy's codex", sampleCodexes...).Taking(form.Codex).Fold().
		AskOr(f, ownCodex)
	perils := perilsField.Fold().Ask(f)
	difficulty := form.Number("smite-difficulty", "Smite's Difficulty", codex.LeastDifficulty, codex.MostDifficulty).
		Or(codex.SmiteDifficulty).Fold().Ask(f)
	ownName := form.Text("army-name", "Your army's name").OrNone().Fold().Ask(f)
	enemyName := form.Text("enemy-name", "The enemy's name").OrNone().Fold().Ask(f)
	lists := battle.AskAllies(f, listField, own, enemy)
	return func(from game.Start) (s *State, err error) {
		s = newState(from.Rulings, first)
		s.SmiteDifficulty = difficulty
		if s.Perils, err = codex.ReadPerils(perils); err != nil {
			return nil, err
		}
		codexes := [2]textfile.File{ownCodex, enemyCodex}
		names := map[battle.List]string{lists[0]: ownName, lists[1]: enemyName}
		return s, s.Muster(lists, func() *Army { return &Army{} }, func(list battle.List) error {
			return s.load(list.Side, list.File, codexes[list.Side.Index()], names[list])
		})
	}
}

// load reads a side's codex, and its list if it has one.
func (s *State) load(side table.Side, listFile *textfile.File, codexFile textfile.File, name string) error {
	book, err := codex.Read(codexFile)
	list := codex.Army{Name: s.NameOf(side)}
	if err == nil && listFile != nil {
		list, err = codex.ReadArmy(*listFile, book)
	}
	if err != nil {
		return err
	}
	if list.Name = cmp.Or(name, list.Name); side == table.B && list.Name == s.NameOf(table.A) {
		list.Name += " II"
	}
	if err = list.Check(book); err == nil {
		s.muster(side, list, book)
	}
	return err
}

// muster brings a checked army into the game.
func (s *State) muster(side table.Side, list codex.Army, book codex.Codex) {
	own := s.Army(side)
	own.Sample, own.Codex = list.Sample, book
	s.Name(side, list.Name)
	for _, entry := range list.Units {
		s.enlist(side, entry).Entry = &entry
	}
}

// enlist adds a unit. A lone model has its unit's id and name.
func (s *State) enlist(side table.Side, entry codex.Unit) *Unit {
	u := &Unit{}
	u.Identity = battle.Identity{ID: s.newIDs()(entry.Name), Name: entry.Name, Side: side}
	u.Ally = slices.Index(s.Team(side), s.Army(side))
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
			Model: battle.Model{ID: newID(name), Name: name, Count: 1, Wounds: full}, Kind: p.Name, Role: p.Role,
			Vehicle: p.HullPoints != nil, Psyker: p.IsPsyker(), Leader: p.Leadership != nil,
			Leadership: codex.Number(p.Leadership),
			Sagacity:   codex.Number(p.Sagacity), Grit: codex.Number(p.Grit),
			Invulnerable: codex.Number(p.Invulnerable), Attacks: codex.Number(p.Attacks),
			Toughness: codex.Number(p.Toughness), Save: codex.Number(p.Save),
		})
	}
}

// newIDs gives ids that no unit or model has, as a player may type either.
func (s *State) newIDs() func(name string) string {
	taken := map[string]bool{}
	for _, f := range s.figures(everyone) {
		taken[f.ID] = true
	}
	return func(name string) string {
		id := battle.NewID(name, func(id string) bool { return taken[id] || s.Unit(id) != nil })
		taken[id] = true
		return id
	}
}

// list is a side's army as it was built, without spawn or anything else that the game has done to it.
func (s *State) list(side table.Side) codex.Army {
	list := codex.Army{Name: s.NameOf(side), Sample: s.Army(side).Sample, Units: []codex.Unit{}}
	for _, unit := range s.Units {
		if unit.Side == side && unit.Entry != nil {
			list.Units = append(list.Units, *unit.Entry)
		}
	}
	return list
}
