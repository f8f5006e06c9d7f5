package bigfaq

import (
	"cmp"
	"slices"
	"strings"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file brings a list into a game.

func listField(name, label string) form.Field {
	return form.File(name, label,
		form.Option{ID: "sorcerers", Label: "Sample: Thousand Sons and Daemons", Example: examples.Sorcerers().Data},
		form.Option{ID: "wardens", Label: "Sample: Grey Knights and Guard", Example: examples.Wardens().Data},
		form.Option{ID: "reborn", Label: "Sample: Ynnari", Example: examples.Reborn().Data})
}

var loadAction = action{
	Name: "load", Title: "Load an army list",
	Fields: func(s *State, _ form.Values) []form.Field {
		return []form.Field{sideField(s, "side", "Side"), listField("list", "Army list")}
	},
	Run: func(p *play) error {
		side := table.SideNamed(p.Args.Text("side"))
		if err := p.As(side); err != nil {
			return err
		}
		err := p.State.load(side, p.Args.File("list"), p.Rulings)
		p.Title = p.State.army(side).Name + " takes the field"
		return err
	},
}

func (s *State) load(side table.Side, file textfile.File, rulings game.Rulings) error {
	list, err := army.Read(file, nil)
	if err != nil {
		return err
	}
	own := s.army(side)
	if slices.ContainsFunc(own.Units, func(u *Unit) bool { return u.Datasheet != "" }) {
		return fault.New("%s has a list already", own.Name).In(file.Name).Fix("Load it for the other side, or start a new game")
	}
	own.Name = cmp.Or(list.Name, own.Name)
	own.muster(check.New(nil, check.Event{Rulings: rulings}).Army(file.Name, list))
	for _, entry := range list.Units() {
		u := &Unit{
			Name: cmp.Or(entry.CustomName, entry.Name), Datasheet: entry.Name, Side: side, Keywords: entry.Keywords,
			Doubtful: entry.UnreadKeywords || !entry.Keywords.HasType() || entry.Role == army.HQ && !entry.Has("Character"),
			Models:   max(1, entry.Models), Wounds: entry.Wounds, Power: entry.Power,
			Abilities: entry.Abilities, Gained: entry.Gained, Forgone: entry.Lost,
		}
		if entry.Role == army.Transport && !u.Keywords.Has("Transport") {
			u.Keywords = append(u.Keywords, "Transport")
		}
		if !u.Keywords.Has(cults) && strings.Contains(entry.Catalogue, "Genestealer Cult") && entry.CouldLack(cults) {
			u.Keywords = append(u.Keywords, cults)
		}
		for _, ability := range entry.IgnoreWounds {
			u.Ignore = append(u.Ignore, Ignore(ability))
		}
		if u.Psyker, err = psykerOf(entry); err != nil {
			return fault.Locate(err, file.Name, 0)
		}
		s.enlist(u)
		s.applyMemory(u)
	}
	return nil
}

// muster gives an army the Command Points of its list. A list that fails the checks can still be played.
func (a *Army) muster(checked check.List) {
	a.CommandPoints, a.Itemised, a.Remarks = checked.CommandPoints, checked.Itemised(), ""
	for _, finding := range checked.Findings {
		if finding.Severity == check.Error {
			a.Remarks = cmp.Or(a.Remarks, "The list is not legal for matched play.") + " " + finding.Message
		}
	}
}

func psykerOf(entry *army.Unit) (*Psyker, error) {
	listed := entry.Psyker
	if listed == nil {
		return nil, nil
	}
	p := &Psyker{
		Casts: listed.Casts, Denies: listed.Denies, Brotherhood: string(listed.Brotherhood),
		CastBonus: listed.CastBonus, DenyBonus: listed.DenyBonus, Powers: []Power{}, Notes: listed.Notes,
		OneDie: listed.OneDie, CastFrom: listed.CastFrom, DenyFrom: listed.DenyFrom,
		Smite: Smite{Range: listed.Smite.Range, StrongerAt: listed.Smite.StrongerAt},
		// A Thousand Sons squad casts through its sorcerer alone.
		Leader: entry.Models > 1 && !entry.Has("Character") &&
			(listed.Brotherhood == army.Sorcerers || entry.Is("Rubric Marines", "Scarab Occult Terminators")),
	}
	if listed.BrotherhoodFrom == "detachment" {
		p.Brotherhood += ", from its detachment"
	}
	for _, bracket := range listed.Degrading {
		p.Degrading = append(p.Degrading, Bracket(bracket))
	}
	for _, power := range listed.Powers {
		p.learn(Power{words.Slug(power.Name), power.Name, power.WarpCharge, power.Range, power.Text})
	}
	return p, p.Smite.setDamage(listed.Smite.Damage, listed.Smite.Stronger, listed.Smite.AgainstDaemons)
}

func (s *Smite) setDamage(usual, stronger, againstDaemons string) error {
	return cmp.Or(
		s.Damage.UnmarshalText([]byte(usual)),
		s.Stronger.UnmarshalText([]byte(stronger)),
		s.AgainstDaemons.UnmarshalText([]byte(againstDaemons)),
	)
}

// learn adds a power, or changes the warp charge of one that is known.
func (p *Psyker) learn(power Power) {
	if i := slices.IndexFunc(p.Powers, func(known Power) bool { return known.ID == power.ID }); i >= 0 {
		p.Powers[i].Charge = power.Charge
	} else {
		p.Powers = append(p.Powers, power)
	}
}
