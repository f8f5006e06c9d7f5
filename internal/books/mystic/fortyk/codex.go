package fortyk

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/arms"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/books/seventh/army"
	"github.com/perils-referee/perils/internal/words"
)

// This file lets a player who has no roster pick units from a catalogue.

// Codex is a catalogue's Offers in JSON, which a game keeps as one text so that only a pick has to read it.
type Codex string

// Offer is a unit at its smallest, and what more it may take. Its JSON keys are a stored format.
type Offer struct {
	Sheet troops.Datasheet `json:"sheet"`
	// PerModel is the price of another of its first profile, which is the commonest.
	PerModel int     `json:"per_model,omitempty"`
	Extras   []Extra `json:"extras,omitempty"`
}

// Extra is a weapon that one of its models may take.
type Extra struct {
	Name   string     `json:"name"`
	Points int        `json:"points,omitempty"`
	Arms   []army.Arm `json:"arms"`
}

// NewCodex lists what a catalogue offers, with notes on what it cannot. The library must hold the catalogue.
func NewCodex(catalogue *battlescribe.Document, library *battlescribe.Library) (c Codex, notes []string, err error) {
	var offers []Offer
	var unread []string
	empty, fifth := library.NewForce(catalogue.ID), army.IsFifth(catalogue)
	for _, option := range empty.OwnOptions() {
		if option.Entry.Kind != battlescribe.Option {
			continue
		}
		unit, choices := option.Build(nil)
		// The rest are its transport, or the others of its squadron.
		if listed := unitsOf(unit.Selection(), fifth); listed != nil {
			sheet := datasheets(listed[0], fifth)[0]
			if _, err := sheet.Unit(); err == nil {
				offers = append(offers, offerOf(sheet, choices))
			} else {
				unread = append(unread, sheet.Name)
			}
		}
		unit.Remove()
	}
	if lacks := library.Lacks(catalogue.ID); lacks != nil {
		notes = append(notes, "Some of the codex's weapons and rules are missing. Start again with "+words.And(lacks)+
			" among the catalogues.")
	}
	if unread != nil {
		notes = append(notes, "The codex has no plain stat line for "+words.And(unread)+". Type those in.")
	}
	if offers == nil {
		return "", notes, empty.Army().Err()
	}
	text, err := json.Marshal(offers)
	return Codex(text), notes, errors.Join(err, empty.Army().Err())
}

func offerOf(sheet troops.Datasheet, choices []battlescribe.Choice) Offer {
	slices.SortStableFunc(sheet.Profiles, func(a, b troops.Profile) int { return b.Models - a.Models })
	// A game carries the whole codex, so it keeps only the names of rules.
	var names []string
	for _, note := range sheet.Notes {
		name, _, _ := strings.Cut(note, ": ")
		names = appendNew(names, strings.TrimSuffix(name, "."))
	}
	if sheet.Notes = nil; names != nil {
		sheet.Notes = []string{"See its codex for: " + strings.Join(names, "; ") + "."}
	}
	offer, most := Offer{Sheet: sheet}, 0
	for _, choice := range choices {
		entry, points := choice.Option.Current(), int(choice.Option.Costs().Points())
		if entry.Type == "model" && choice.Count > most {
			offer.PerModel, most = points, choice.Count
		}
		extra := Extra{entry.Name, points, army.ArmsOf(entry)}
		isNew := !slices.ContainsFunc(offer.Extras, func(e Extra) bool { return words.Same(e.Name, extra.Name) })
		if isNew && choice.Limits.Min == 0 && extra.Arms != nil && !isPower(entry) && !offer.isStranger(entry) {
			if entry.Type == "model" {
				extra.Points = max(0, points-offer.PerModel)
			}
			offer.Extras = append(offer.Extras, extra)
		}
	}
	return offer
}

// isStranger reports whether an option is a model of another kind, such as a transport.
func (o Offer) isStranger(option *battlescribe.Entry) bool {
	return slices.ContainsFunc(option.Profiles, func(p battlescribe.Profile) bool {
		isOwn := func(own troops.Profile) bool { return own.Name == p.Name }
		return p.Get("BS") != "" && !slices.ContainsFunc(o.Sheet.Profiles, isOwn)
	})
}

// Offers reads the codex. One that is empty or damaged has none.
func (c Codex) Offers() (offers []Offer) {
	if json.Unmarshal([]byte(c), &offers) != nil {
		return nil
	}
	return battle.Where(offers, func(o Offer) bool { return len(o.Sheet.Profiles) > 0 })
}

// Size is how many models of its first profile it starts with, or 0 if it is always one model.
func (o Offer) Size() int {
	if o.Sheet.Armour != "" || o.PerModel == 0 {
		return 0
	}
	return o.Sheet.Profiles[0].Models
}

// Build gives the unit so many of its first profile, some extras for all its models, and some for one each. A gun goes
// to one of the rank and file, and anything else to a leader. Each keeps what it had.
func (o Offer) Build(models int, forAll, extras []Extra) troops.Datasheet {
	sheet := o.Sheet
	if o.Size() > 0 {
		sheet.Points += (models - o.Size()) * o.PerModel
		sheet.Profiles[0].Models = models
	}
	several := sheet.Armour != "" || slices.Contains(sheet.Types, string(convert.MonstrousCreature))
	give := func(bearer *troops.Profile, extra Extra) {
		for _, arm := range extra.Arms {
			sheet.Notes = appendNew(sheet.Notes, equip(bearer, arm, bearer.Strength(), several)...)
		}
		sheet.Points += extra.Points * bearer.Models
	}
	for _, extra := range forAll {
		for i := range sheet.Profiles {
			give(&sheet.Profiles[i], extra)
		}
	}
	for _, extra := range extras {
		at := slices.IndexFunc(sheet.Profiles, func(p troops.Profile) bool { return p.Leader && extra.suitsLeader() })
		if bearer := sheet.Profiles[max(0, at)]; at < 0 && bearer.Models > 1 {
			sheet.Profiles[0].Models--
			bearer.Models, bearer.Guns, bearer.Melee = 1, maps.Clone(bearer.Guns), maps.Clone(bearer.Melee)
			at, sheet.Profiles = len(sheet.Profiles), append(sheet.Profiles, bearer)
		}
		give(&sheet.Profiles[max(0, at)], extra)
	}
	tellApart(sheet.Profiles)
	return sheet
}

func (e Extra) suitsLeader() bool {
	kind := e.Arms[0].Modes[0].Kind
	return kind == arms.Melee || kind == arms.Pistol
}
