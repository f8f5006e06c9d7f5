package check

import (
	"path"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/mistakes"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

var eventFormat = yamlfile.Format{Name: "perils-event", Version: 1}

// Event is an organiser's settings. A limit of 0 is no limit.
type Event struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	Name        string `yaml:"name,omitempty" json:"name,omitempty"`
	Points      int    `yaml:"points,omitempty" json:"points,omitempty"`
	Power       int    `yaml:"power,omitempty" json:"power,omitempty"`
	Detachments int    `yaml:"detachments,omitempty" json:"detachments,omitempty"`
	// DatasheetCopies does not limit Troops or Dedicated Transports.
	DatasheetCopies int `yaml:"datasheet-copies,omitempty" json:"datasheet_copies,omitempty"`
	// ArmyFaction makes it an error for the army as a whole to share no Faction keyword.
	ArmyFaction bool `yaml:"army-faction,omitempty" json:"army_faction,omitempty"`

	// CataloguesAreLaw makes it an error for a list to differ from the catalogues that it is checked with.
	CataloguesAreLaw bool `yaml:"catalogues-are-law,omitempty" json:"catalogues_are_law,omitempty"`

	// Entrants are those who should send a list.
	Entrants []string `yaml:"entrants,omitempty" json:"entrants,omitempty"`
	// Players say whose a list is, by its file's name, where nothing else does or to overrule it.
	Players map[string]string `yaml:"players,omitempty" json:"players,omitempty"`

	Rulings  map[string]string `yaml:"rulings,omitempty" json:"rulings,omitempty"`
	Keywords []Correction      `yaml:"keywords,omitempty" json:"keywords,omitempty"`
	Waivers  []Waiver          `yaml:"waivers,omitempty" json:"waivers,omitempty"`
}

// Correction changes the keywords of a datasheet, in one list or in all.
type Correction struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	// List is a player's name, or a file's with or without its folder and extension.
	List   string   `yaml:"list,omitempty" json:"list,omitempty"`
	Unit   string   `yaml:"unit,required" json:"unit"`
	Add    []string `yaml:"add,omitempty" json:"add,omitempty"`
	Remove []string `yaml:"remove,omitempty" json:"remove,omitempty"`
}

// Waiver lets a finding pass, in one list or in all.
type Waiver struct {
	Place yamlfile.Place `yaml:"-" json:"-"`

	List string `yaml:"list,omitempty" json:"list,omitempty"`
	// Finding is a finding's id, or a clause's id for every finding under it.
	Finding string `yaml:"finding,required" json:"finding"`
	Reason  string `yaml:"reason,omitempty" json:"reason,omitempty"`
	// About is the finding's words, by which the waiver is named once it has lapsed.
	About string `yaml:"about,omitempty" json:"about,omitempty"`
}

// ReadEvent reads an event's settings, whose switches must be among the known rulings.
func ReadEvent(file textfile.File, known []rulebook.Ruling) (Event, error) {
	var event Event
	if err := eventFormat.Read(file, &event); err != nil {
		return Event{}, err
	}
	err := event.Settle(known)
	return event, err
}

// Write gives the settings as a file that ReadEvent reads.
func (e *Event) Write() ([]byte, error) { return eventFormat.Write(e) }

// Settle checks the settings, and spells their switches as the known rulings do.
func (e *Event) Settle(known []rulebook.Ruling) error {
	var wrong mistakes.List
	limit := func(key string, value int) {
		if value < 0 {
			wrong.Add(e.Place, key, "The limit on %s is %d", key, value).Fix("Give a number above 0, or leave it out")
		}
	}
	limit("points", e.Points)
	limit("power", e.Power)
	limit("detachments", e.Detachments)
	limit("datasheet-copies", e.DatasheetCopies)
	e.settleEntrants(&wrong)
	settled, err := rulebook.Settle(known, e.Rulings)
	if err != nil {
		wrong = append(wrong, fault.Locate(err, e.Place.File, e.Place.Errorf("rulings", "").Line))
	}
	e.Rulings = settled
	for _, c := range e.Keywords {
		if strings.TrimSpace(c.Unit) == "" || len(c.Add)+len(c.Remove) == 0 {
			wrong.Add(c.Place, "unit", "A keyword correction needs a unit, and a keyword to add or remove").
				Fix("Write, for example, add: [Asuryani]")
		}
	}
	var ids []string
	for _, clause := range clauses() {
		ids = append(ids, clause.ID)
	}
	for _, w := range e.Waivers {
		if !slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(words.Slug(w.Finding), id) }) {
			wrong.Add(w.Place, "finding", "There is no finding or clause %q", words.Shorten(w.Finding)).
				Fix("%s", words.Suggest(w.Finding, ids))
		}
	}
	return wrong.Err()
}

// settleEntrants trims the names and drops blank lines. Two players with one name could not be told apart.
func (e *Event) settleEntrants(wrong *mistakes.List) {
	if len(e.Entrants) > mostEntrants || len(e.Players) > mostEntrants {
		wrong.Add(e.Place, "entrants", "There are more than the limit of %d players", mostEntrants).
			Fix("Split the event")
		return
	}
	var names []string
	seen := map[string]bool{}
	for _, name := range e.Entrants {
		name = strings.Join(strings.Fields(name), " ")
		switch key := words.Key(name); {
		case key == "":
		case seen[key]:
			wrong.Add(e.Place, "entrants", "%q is among the entrants twice", words.Shorten(name)).
				Fix("Take one out, or add something that tells the two apart")
		default:
			names, seen[key] = append(names, name), true
		}
	}
	e.Entrants = names
}

func baseName(file string) string { return path.Base(strings.ReplaceAll(file, `\`, "/")) }

// isFor reports whether a setting that names a list, or none, applies to a file.
func isFor(list, file string) bool {
	file, list = "/"+words.Fold(strings.ReplaceAll(file, `\`, "/")), words.Fold(strings.ReplaceAll(list, `\`, "/"))
	suffix := "/" + strings.TrimPrefix(list, "/")
	stem := strings.TrimSuffix(file, path.Ext(file))
	return list == "" || strings.HasSuffix(file, suffix) || strings.HasSuffix(stem, suffix)
}

// answersTo reports whether a setting that names a file or a player, or neither, applies to the list.
func (l *List) answersTo(name string) bool {
	return isFor(name, l.File) || l.Player != "" && words.Key(name) == words.Key(l.Player)
}

func (w Waiver) covers(f Finding) bool {
	return words.Same(w.Finding, f.ID) || words.Same(w.Finding, f.Clause)
}
