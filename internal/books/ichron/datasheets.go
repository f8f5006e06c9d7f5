package ichron

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/ichron/almanac"
	"github.com/perils-referee/perils/internal/books/ichron/army"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/words"
)

// Datasheets says what a game makes of each rule in a roster: those that it acts on are applied.
func Datasheets(file textfile.File, roster *battlescribe.Document) (sheets []datasheet.Datasheet, err error) {
	for _, selection := range roster.Selections() {
		for _, u := range army.List(selection) {
			sheets = append(sheets, datasheetOf(u))
		}
	}
	if sheets == nil {
		return nil, fault.New("There are no units here").In(file.Name).Fix("Give a roster or a catalogue that has some")
	}
	return sheets, nil
}

func datasheetOf(u army.Listed) datasheet.Datasheet {
	sheet := datasheet.New(u.Name, u.Headcount(), u.FullWounds())
	var actedOn []string
	wargear := u.Wargear()
	add := func(name string) {
		r := datasheet.SheetRule{Name: name, Use: effect.Reminder}
		standard, _ := army.ReadRule(name)
		if standard == army.Daemon && !words.Same(name, standard) {
			// "Daemon of Tzeentch" makes it a Daemon, but the rest of that rule is the players'.
			standard = name
		}
		if slices.Contains(u.Rules, standard) || slices.Contains(wargear, name) ||
			u.Mastery > 0 && army.GivesMastery(name) {
			r.Use, actedOn = effect.Applied, append(actedOn, standard)
		}
		sheet.AddRule(r)
	}
	for _, entry := range u.Entries {
		for _, r := range entry.Rules {
			if !r.Hidden {
				add(r.Name)
			}
		}
		for _, profile := range entry.Profiles {
			switch kind := words.Key(profile.Type); {
			case profile.Hidden, profile.Get("Warp Charge") != "":
			case strings.Contains(kind, "weapon"):
				// The type line holds its special rules, after the first comma.
				if sheet.AddWeapon(profile.Name, max(1, entry.Number)); strings.Contains(profile.Get("Type"), ",") {
					add(profile.Name)
				}
			case words.ContainsAny(kind, "wargear", "abilit", "rule", "trait"):
				add(profile.Name)
			}
		}
	}
	// These come from a type line, or from an option's name.
	for _, name := range slices.Concat(u.Rules, wargear) {
		if !slices.Contains(actedOn, name) {
			add(name)
		}
	}
	for _, power := range u.Powers {
		does := almanac.Power(power.Name)
		sheet.AddPower(datasheet.SheetPower{
			Name: power.Name, Charge: power.Charge, Use: does.Use(), Does: effect.Summary(does.Effects),
		})
	}
	return sheet
}
