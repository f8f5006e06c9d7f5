package weather

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

// Part is one thing that a weather does, in words. They come from the game's own numbers, so a handout cannot disagree
// with it.
type Part struct {
	// Kind is the effect's key in a table, such as "storms".
	Kind string
	Text string
}

// Parts words what a weather does.
func (w Weather) Parts() (parts []Part) {
	add := func(kind string, acts bool, describe func() string) {
		if acts {
			parts = append(parts, Part{kind, describe()})
		}
	}
	add("boost", w.Boost.Acts(), w.Boost.describe)
	add("miasma", w.Miasma.Acts(), w.Miasma.describe)
	add("surge", w.Surge.Acts(), w.Surge.describe)
	add("storms", w.Storms.Acts(), w.Storms.describe)
	add("quakes", w.Quakes.Acts(), w.Quakes.describe)
	for _, e := range w.Effects {
		add("weather", true, func() string { return describe(e) })
	}
	add("weather", w.Lasts > 1, func() string { return fmt.Sprintf("It lasts for %d game turns.", w.Lasts) })
	add("weather", w.Again > 0, func() string { return "Roll for " + words.Count(w.Again, "more weather") + "." })
	return parts
}

func describe(e effect.Effect) string {
	whom := cmp.Or(strings.Join(e.Keywords, " and "), "Everyone")
	if e.Except != nil {
		whom += " but " + words.And(e.Except)
	}
	if e.Keywords, e.Except = nil, nil; e.Do == effect.Attack {
		each := map[bool]string{true: "model", false: "unit"}[e.PerModel]
		return fmt.Sprintf("%s: as the game turn begins, each %s is hit by %s.", whom, each, e)
	}
	return fmt.Sprintf("%s: %s.", whom, e)
}

// Save is the invulnerable save of a Daemon, or 0 for none.
func (b Boost) Save() int {
	const usual = 5
	if save := max(2, usual-b.DaemonSave); save <= 6 {
		return save
	}
	return 0
}

func (b Boost) describe() string {
	if b.Save() == 0 {
		return "Daemons lose their 5+ invulnerable save."
	}
	return fmt.Sprintf("The Daemon invulnerable save is %d+ in place of 5+.", b.Save())
}

func (m Miasma) describe() string {
	changes := slices.Clone(m.Gains)
	if m.Leadership != 0 {
		changes = append(changes, fmt.Sprintf("%+d Leadership", m.Leadership))
	}
	return fmt.Sprintf("%s for %s.", words.And(changes), m.Affects)
}

func (s Surge) describe() string {
	var sentences []string
	if !s.WarpCharge.IsZero() {
		sentences = append(sentences, fmt.Sprintf("Warp Charge is rolled on %s.", s.WarpCharge))
	}
	if s.HarnessOn != 0 {
		sentences = append(sentences, fmt.Sprintf("It is harnessed on %d+.", s.HarnessOn))
	}
	if s.PerilsOn != "" {
		sentences = append(sentences, fmt.Sprintf("A Psychic test brings Perils on %s.", s.PerilsOn))
	}
	var again []string
	if slices.Contains(s.Reroll, Manifest) {
		again = append(again, "Psychic tests")
	}
	if slices.Contains(s.Reroll, Deny) {
		again = append(again, "Deny the Witch rolls")
	}
	if again != nil {
		sentences = append(sentences, words.And(again)+" may be re-rolled once, and the second roll stands.")
	}
	return strings.Join(sentences, " ")
}

func (s Storms) describe() string {
	return fmt.Sprintf("Each model that moves rolls a D6, once in the game turn: %s is a wound or a glancing hit. "+
		"Jink is declared first, and a Swooping creature that is hit tests for grounding. Affects %s.",
		s.HitsOn, s.Affects)
}

func (q Quakes) describe() string {
	var text strings.Builder
	switch {
	case q.SlowsBy > 0 && q.DownTo > 0:
		fmt.Fprintf(&text, `Every move is %d" shorter, but is not cut below %d". `, q.SlowsBy, q.DownTo)
	case q.SlowsBy > 0:
		fmt.Fprintf(&text, `Every move is %d" shorter. `, q.SlowsBy)
	}
	if q.DifficultIsDangerous {
		text.WriteString("Difficult terrain is also dangerous. ")
	}
	if q.DangerousFailsOn != (table.Span{}) {
		fmt.Fprintf(&text, "Dangerous Terrain tests fail on %s. ", q.DangerousFailsOn)
	}
	return fmt.Sprintf("%sAffects %s.", &text, q.Affects)
}
