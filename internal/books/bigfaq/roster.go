package bigfaq

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"

	examples "github.com/perils-referee/perils/examples/bigfaq"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"
	"github.com/perils-referee/perils/internal/books/bigfaq/army"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// This file brings a list into a game.

func listField(name, label string) form.Typed[textfile.File] {
	return form.File(name, label,
		form.Option{ID: "sorcerers", Label: "Sample: Thousand Sons and Daemons", Example: examples.Sorcerers().Data},
		form.Option{ID: "wardens", Label: "Sample: Grey Knights and Guard", Example: examples.Wardens().Data},
		form.Option{ID: "reborn", Label: "Sample: Ynnari", Example: examples.Reborn().Data}).Taking(form.Army)
}

var loadAction = action{
	Name: "load", Title: "Load an army list", By: battle.NamedSide,
	Ask: func(f *form.Form, s *State) deed {
		side, list := s.PlayerIn(battle.SideField).Ask(f), listField("list", "Army list").Ask(f)
		return func(p *play) error {
			err := s.load(side, list, nil)
			p.Title = s.NameOf(side) + " takes the field"
			return err
		}
	},
}

func (s *State) load(side table.Side, file textfile.File, data *textfile.File) error {
	list, err := readList(file, data)
	if err != nil {
		return err
	}
	return s.field(side, file, list)
}

func (s *State) field(side table.Side, file textfile.File, list *army.Army) (err error) {
	own := s.Army(side)
	if s.Of(side, s.InHand, (*Unit).fromList) != nil {
		return fault.New("%s has a list already", own.Name).In(file.Name).
			Fix("Load it for the other side, or start a new game")
	}
	own.Listed = cmp.Or(list.Name, own.Name)
	s.Name(side, list.Title(own.Name))
	own.muster(check.New(nil, check.Event{Rulings: s.Rulings}).Army(file.Name, list))
	if list.Spent > 0 {
		own.CommandPoints -= list.Spent
		own.Itemised += fmt.Sprintf(", Spent in the list %+d", -list.Spent)
	}
	lore := s.Lore(almanac.Abilities())
	for _, entry := range list.Units() {
		u := newUnit(cmp.Or(entry.CustomName, entry.Name), entry.Groups()...)
		u.Datasheet, u.Keywords, u.Power = entry.Name, entry.Keywords, entry.Power
		u.Abilities, u.Gained, u.Forgone = entry.Abilities, entry.Gained, entry.Lost
		u.Doubtful = entry.UnreadKeywords || !entry.Keywords.HasType() ||
			entry.Role == army.HQ && !entry.Has("Character")
		if entry.Role == army.Transport && !u.Keywords.Has("Transport") {
			u.Keywords = append(u.Keywords, "Transport")
		}
		if !u.Keywords.Has(cults) && strings.Contains(entry.Catalogue, "Genestealer Cult") && entry.CouldLack(cults) {
			u.Keywords = append(u.Keywords, cults)
		}
		u.Profile, u.Sheet = profileOf(entry), datasheet.Tables(entry.Selection.Walk(), isOnSheet)
		u.Gear, u.Points = entry.Gear, entry.Points
		s.enterRules(u, entry, lore)
		if u.Psyker, err = s.psykerOf(entry); err != nil {
			return fault.Locate(err, file.Name, 0)
		}
		s.enlist(side, u)
	}
	for _, u := range s.Of(side, s.InHand, (*Unit).fromList) {
		s.applyMemory(u)
	}
	return nil
}

func (u *Unit) fromList() bool { return u.Datasheet != "" }

// muster gives an army the Command Points of its list. A list that fails the checks can still be played.
func (a *Army) muster(checked check.List) {
	a.CommandPoints, a.Itemised, a.Remarks = checked.CommandPoints, checked.Itemised(), ""
	for _, finding := range checked.Findings {
		if finding.Severity == check.Error {
			a.Remarks = cmp.Or(a.Remarks, "The list is not legal for matched play.") + " " + finding.Message
		}
	}
}

func (s *State) psykerOf(entry *army.Unit) (*Psyker, error) {
	if entry.Psyker == nil {
		return nil, nil
	}
	listed := entry.Psyker.InPlay()
	p := &Psyker{
		Casts: listed.Casts, Denies: listed.Denies, Brotherhood: string(listed.Brotherhood),
		Powers: []Power{}, Notes: listed.Notes, Knows: listed.Knows,
		Smite: Smite{Range: listed.Smite.Range, StrongerAt: listed.Smite.StrongerAt},
		// A Thousand Sons squad casts through its sorcerer alone.
		Leader: entry.Models > 1 && !entry.Has("Character") &&
			(entry.Psyker.Brotherhood == army.Sorcerers || entry.Is("Rubric Marines", "Scarab Occult Terminators")),
	}
	if listed.Brotherhood == army.Psykers {
		p.CastBonus, p.DenyBonus, p.CastFrom, p.DenyFrom = 1, 1, []string{"Brotherhood"}, []string{"Brotherhood"}
	}
	if listed.BrotherhoodFrom == "detachment" {
		p.Brotherhood += ", from its detachment"
	}
	for _, bracket := range listed.Degrading {
		p.Degrading = append(p.Degrading, Bracket(bracket))
	}
	for _, power := range listed.Powers {
		s.learn(p, Power{words.Slug(power.Name), power.Name, power.WarpCharge, power.Range, power.Text, nil})
	}
	var wrong [3]error
	p.Smite.Damage, wrong[0] = parseDamage(listed.Smite.Damage)
	p.Smite.Stronger, wrong[1] = parseDamage(listed.Smite.Stronger)
	p.Smite.AgainstDaemons, wrong[2] = parseDamage(listed.Smite.AgainstDaemons)
	return p, cmp.Or(wrong[:]...)
}

// learn adds a power, or changes the warp charge of one that is known.
func (s *State) learn(p *Psyker, power Power) {
	if i := slices.IndexFunc(p.Powers, func(known Power) bool { return known.ID == power.ID }); i >= 0 {
		p.Powers[i].Charge = power.Charge
	} else {
		power.Does = printed(power)
		p.Powers = append(p.Powers, power)
	}
}

// profileOf reads the characteristics that are plain numbers. Those on a damage table are left out.
func profileOf(entry *army.Unit) map[effect.Number]int {
	profile := map[effect.Number]int{}
	for _, term := range effect.Terms {
		printed, _, _ := strings.Cut(entry.Profile.Get(term.Short), "/")
		if n, err := strconv.Atoi(strings.TrimRight(printed, `+"” `)); err == nil && term.Stat {
			profile[term.Number] = n
		}
	}
	return profile
}

// isOnSheet leaves out what a psyker's own card shows.
func isOnSheet(p battlescribe.Profile) bool {
	return !words.ContainsAny(words.Key(p.Type), "psyker", "psychic")
}
