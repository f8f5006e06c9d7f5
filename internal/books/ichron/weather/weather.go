// Package weather is a table of Warp weather as data: the text's five kinds, and any effects of an organiser's own.
// The same structures are read from YAML and stored in games.
package weather

import (
	"math"
	"slices"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/yamlfile"
	"github.com/perils-referee/perils/internal/words"
)

// Table gives one weather for each result of its dice.
type Table struct {
	Place yamlfile.Place `yaml:"-" json:"-"`
	Name  string         `yaml:"name,required" json:"name"`
	Text  string         `yaml:"text" json:"text,omitempty"`
	Dice  Dice           `yaml:"dice" json:"dice"`
	Rows  []Weather      `yaml:"weather,required" json:"weather"`
}

// Weather is one row of a table. With no effect it is calm.
type Weather struct {
	Place yamlfile.Place `yaml:"-" json:"-"`
	ID    string         `yaml:"-" json:"id"`
	Roll  table.Span     `yaml:"roll,required" json:"roll"`
	Name  string         `yaml:"name,required" json:"name"`
	// Text is shown to the players, and changes nothing.
	Text   string `yaml:"text" json:"text,omitempty"`
	Boost  Boost  `yaml:"boost" json:"boost,omitzero"`
	Miasma Miasma `yaml:"miasma" json:"miasma,omitzero"`
	Surge  Surge  `yaml:"surge" json:"surge,omitzero"`
	Storms Storms `yaml:"storms" json:"storms,omitzero"`
	Quakes Quakes `yaml:"quakes" json:"quakes,omitzero"`

	Effects []effect.Effect `yaml:"effects" json:"effects,omitempty"`
	// Lasts is how many game turns it holds for, if more than one. Again is how many more weathers are rolled with it.
	Lasts int `yaml:"lasts" json:"lasts,omitempty"`
	Again int `yaml:"roll-again" json:"roll_again,omitempty"`
}

// Boost changes the Daemon save.
type Boost struct {
	Place      yamlfile.Place `yaml:"-" json:"-"`
	DaemonSave int            `yaml:"daemon-save" json:"daemon_save,omitempty"`
}

// Miasma gives special rules and changes Leadership.
type Miasma struct {
	Place      yamlfile.Place `yaml:"-" json:"-"`
	Affects    Affects        `yaml:"affects" json:"affects,omitempty"`
	Gains      []string       `yaml:"gains" json:"gains,omitempty"`
	Leadership int            `yaml:"leadership" json:"leadership,omitempty"`
}

// Surge changes the Psychic phase. Whatever is zero stays as usual.
type Surge struct {
	Place      yamlfile.Place `yaml:"-" json:"-"`
	WarpCharge battle.Amount  `yaml:"warp-charge" json:"warp_charge,omitzero"`
	HarnessOn  int            `yaml:"harness-on" json:"harness_on,omitempty"`
	PerilsOn   Doubles        `yaml:"perils-on" json:"perils_on,omitempty"`
	Reroll     []Reroll       `yaml:"re-roll" json:"reroll,omitempty"`
}

// Storms hit models that move.
type Storms struct {
	Place   yamlfile.Place `yaml:"-" json:"-"`
	Affects Affects        `yaml:"affects" json:"affects,omitempty"`
	HitsOn  table.Span     `yaml:"hits-on" json:"hits_on,omitzero"`
}

// Quakes shorten moves and worsen terrain.
type Quakes struct {
	Place                yamlfile.Place `yaml:"-" json:"-"`
	Affects              Affects        `yaml:"affects" json:"affects,omitempty"`
	SlowsBy              int            `yaml:"slows-by" json:"slows_by,omitempty"`
	DownTo               int            `yaml:"down-to" json:"down_to,omitempty"`
	DifficultIsDangerous bool           `yaml:"difficult-is-dangerous" json:"difficult_is_dangerous,omitempty"`
	DangerousFailsOn     table.Span     `yaml:"dangerous-fails-on" json:"dangerous_fails_on,omitzero"`
}

// Acts reports whether the effect does anything.
func (b Boost) Acts() bool  { return b.DaemonSave != 0 }
func (m Miasma) Acts() bool { return len(m.Gains) > 0 || m.Leadership != 0 }
func (s Storms) Acts() bool { return s.HitsOn != table.Span{} }
func (s Surge) Acts() bool {
	return !s.WarpCharge.IsZero() || s.HarnessOn != 0 || s.PerilsOn != "" || len(s.Reroll) > 0
}

func (q Quakes) Acts() bool {
	return q.SlowsBy != 0 || q.DifficultIsDangerous || q.DangerousFailsOn != table.Span{}
}

// Shorten cuts a move. One that is already under the floor stays as it is: a penalty never lengthens a move.
func (q Quakes) Shorten(inches int) int { return min(inches, max(q.DownTo, inches-q.SlowsBy)) }

// On gives the weather for a result of the table's dice. Read has checked that there is exactly one.
func (t Table) On(result int) Weather {
	return t.Rows[slices.IndexFunc(t.Rows, func(w Weather) bool { return w.Roll.Has(result) })]
}

// Options lists the weathers for a form.
func (t Table) Options() []form.Option {
	options := make([]form.Option, len(t.Rows))
	for i, row := range t.Rows {
		options[i] = form.Option{ID: row.ID, Label: row.Name}
	}
	return options
}

// Find gives the weather that a user means, by enough of its name or by its roll.
func (t Table) Find(typed string) (Weather, error) {
	if result, err := words.Whole(typed); err == nil && slices.Contains(t.Dice.Results(), result) {
		return t.On(result), nil
	}
	found := form.Match(t.Options(), typed)
	var ids []string
	for _, row := range t.Rows {
		if len(found) == 1 && found[0].ID == row.ID {
			return row, nil
		}
		ids = append(ids, row.ID)
	}
	return Weather{}, fault.New("%q does not name one weather of %s", words.Shorten(typed), t.Name).
		Fix("%s", words.Suggest(typed, ids))
}

// Pick gives a game turn's weather, from the result of each roll. Where one calls for more rolls, they pass over any
// that does so again.
func (t Table) Pick(roll func(number int) int) (picked []Weather) {
	const mostRolls = 50
	first := t.On(roll(0))
	picked = []Weather{first}
	for number := 1; len(picked) <= first.Again && number < mostRolls; number++ {
		if next := t.On(roll(number)); next.Again == 0 {
			picked = append(picked, next)
		}
	}
	return picked
}

// Chance is how often Pick gives a row, from how often one roll does.
func (t Table) Chance(of Weather, once func(Weather) float64) float64 {
	chance, final := once(of), 0.0
	for _, row := range t.Rows {
		if row.Again == 0 {
			final += once(row)
		}
	}
	if of.Again > 0 || chance == 0 {
		return chance
	}
	missed := 1 - chance/final
	for _, row := range t.Rows {
		chance += once(row) * (1 - math.Pow(missed, float64(row.Again)))
	}
	return chance
}
