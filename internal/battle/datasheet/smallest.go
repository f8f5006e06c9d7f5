package datasheet

import "github.com/perils-referee/perils/battlescribe"

// Smallest is a roster with one of everything that a catalogue offers, each with only what it must take when it is
// alone in an army. The library must hold the catalogue.
func Smallest(library *battlescribe.Library, catalogue *battlescribe.Document) (*battlescribe.Document, error) {
	empty := library.NewForce(catalogue.ID)
	force := &battlescribe.Force{Name: "Unbound Army", CatalogueID: catalogue.ID, CatalogueName: catalogue.Name}
	for _, option := range empty.OwnOptions() {
		if option.Entry.Kind == battlescribe.Option {
			unit, _ := option.Build(nil)
			force.Selections = append(force.Selections, unit.Selection())
			unit.Remove()
		}
	}
	return &battlescribe.Document{
		Kind: battlescribe.Roster, ID: catalogue.ID, Name: catalogue.Name, Version: catalogue.Version,
		Forces: []*battlescribe.Force{force},
	}, empty.Army().Err()
}

// Offered lists the profiles of all that could be picked under an entry of a catalogue, at any depth.
func Offered(library *battlescribe.Library, catalogueID, entryID string) (profiles []battlescribe.Profile) {
	opened := map[string]bool{}
	for queue := []*battlescribe.Entry{library.Entry(catalogueID, entryID)}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == nil {
			continue
		}
		// An option that is hidden for good has no modifier to reveal it.
		option := library.Resolve(catalogueID, queue[0])
		if !opened[option.ID] && (!option.Hidden || option.Modifiers != nil) {
			opened[option.ID] = true
			profiles, queue = append(profiles, option.Profiles...), append(queue, option.Children...)
		}
	}
	return profiles
}
