package army

import (
	"cmp"
	"slices"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// unit reads a top-level selection. It gives nil for a setting, such as a Chapter or a Stratagem.
func (r *Reader) unit(force *battlescribe.Force, selection *battlescribe.Entry) *Unit {
	exported := selection.EntryID == "" && !holds(selection, "Unit")
	sheet := r.datasheet(force, selection)
	if exported && sheet != nil {
		r.fill(sheet, selection)
	}
	r.nameCategories(force, selection)
	u := &Unit{
		Name: selection.Name, CustomName: selection.CustomName, Catalogue: force.CatalogueName, Role: roleOf(selection),
		Points: whole(selection.Total("pts")), Power: whole(selection.Total("PL")),
	}
	hasProfile := holds(selection, "Unit")
	switch {
	case u.Role == NoRole && !hasProfile && (!exported || u.Power == 0):
		return nil
	case !hasProfile && u.Points == 0 && u.Power == 0 && u.Is("Execution Force"):
		// Later data fills the waived HQ slot with this stand-in.
		return nil
	}
	u.readKeywords(selection)
	if sheet != nil {
		// Later data dropped keywords that the datasheets have.
		for _, category := range sheet.entry.Categories {
			u.addKeyword(category.Name)
		}
	}
	u.readChoices(selection)
	if len(u.Factions) > 0 && !u.KnowsItsCodex() && !slices.ContainsFunc(selection.Categories, isFactionCategory) {
		// Its only Faction keywords came with an upgrade, such as a Mark of Chaos.
		u.UnreadKeywords = true
	}
	u.Selection = selection
	u.readGear(u.readModels(selection))
	u.readRules(selection, exported)
	u.Psyker = readPsyker(u, selection, exported)
	return u
}

func (r *Reader) nameCategories(force *battlescribe.Force, selection *battlescribe.Entry) {
	for part := range selection.Walk() {
		for i, category := range part.Categories {
			if category.Name == "" {
				defined := r.library.CategoryName(force.CatalogueID, category.ID)
				part.Categories[i].Name = cmp.Or(defined, keywords().categories[category.ID])
			}
		}
	}
}

func isFactionCategory(category battlescribe.Category) bool {
	_, isFaction := canonical(category.Name)
	return isFaction
}

func roleOf(selection *battlescribe.Entry) Role {
	primary, marked := selection.Primary()
	for _, category := range selection.Categories {
		if marked && category != primary {
			continue
		}
		name := strings.TrimPrefix(category.Name, "Relic ")
		for _, role := range Roles {
			if words.Same(name, string(role)) || words.Same(name, string(role)+"s") ||
				words.Same(name+"s", string(role)) {
				return role
			}
		}
	}
	return NoRole
}

// profilesOf lists the profiles of one kind at any depth.
func profilesOf(selection *battlescribe.Entry, kind string) []battlescribe.Profile {
	var profiles []battlescribe.Profile
	for part := range selection.Walk() {
		for _, profile := range part.Profiles {
			if words.Same(profile.Type, kind) {
				profiles = append(profiles, profile)
			}
		}
	}
	return profiles
}

func holds(selection *battlescribe.Entry, kind string) bool {
	return len(profilesOf(selection, kind)) > 0
}

func ownUnitProfile(entry *battlescribe.Entry) (battlescribe.Profile, bool) {
	for _, profile := range entry.Profiles {
		if words.Same(profile.Type, "Unit") {
			return profile, true
		}
	}
	return battlescribe.Profile{}, false
}

func isModel(entry *battlescribe.Entry) bool {
	_, hasProfile := ownUnitProfile(entry)
	return hasProfile || entry.Type == "model"
}

// readKeywords takes the unit's own keywords and its upgrades'. A drone's or a familiar's are not the unit's,
// so the models are asked only when the entry that wraps them does not say what they are.
func (u *Unit) readKeywords(selection *battlescribe.Entry) {
	u.readUpgradeKeywords(selection)
	if len(u.Factions) > 0 && u.Keywords.HasType() {
		return
	}
	for part := range selection.Walk() {
		u.readOwnKeywords(part)
	}
}

func (u *Unit) readUpgradeKeywords(entry *battlescribe.Entry) {
	u.readOwnKeywords(entry)
	for _, child := range entry.Children {
		if !isModel(child) {
			u.readUpgradeKeywords(child)
		}
	}
}

func (u *Unit) readOwnKeywords(entry *battlescribe.Entry) {
	for _, category := range entry.Categories {
		u.UnreadKeywords = u.UnreadKeywords || category.Name == ""
		u.addKeyword(category.Name)
	}
	for _, profile := range entry.Profiles {
		if !words.Same(profile.Type, "Keywords") {
			continue
		}
		for _, cell := range profile.Characteristics {
			for keyword := range strings.SplitSeq(cell.Value, ",") {
				if strings.Contains(cell.Name, "Faction") {
					keyword = "Faction: " + keyword
				}
				u.addKeyword(keyword)
			}
		}
	}
}

// readChoices finds the Warlord's mark and a Mark of Chaos.
func (u *Unit) readChoices(selection *battlescribe.Entry) {
	marksWarlord := func(c battlescribe.Category) bool { return words.Same(c.Name, "Warlord") }
	for part := range selection.Walk() {
		u.Warlord = u.Warlord || words.Same(part.Name, "Warlord") || slices.ContainsFunc(part.Categories, marksWarlord)
		if words.Same(part.Name, "No Chaos Mark") {
			u.removeKeyword(markOfChaos)
		}
		if god := strings.TrimPrefix(part.Name, "Mark of "); gods.Has(god) && part != selection {
			u.addKeyword(god)
		}
	}
	for _, god := range gods {
		if u.Factions.Has(god) {
			u.choose(markOfChaos, god)
		}
	}
}
