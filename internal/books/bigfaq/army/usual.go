package army

import (
	"cmp"

	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/almanac"

	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/words"
)

// usualFile has the numbers that a text export leaves out.
//
//go:embed usual.yaml
var usualFile []byte

type usualNumbers struct {
	Psykers []struct {
		Datasheets commaList
		Book       string
		Attempts   [2]int
		Smite      Smite
		Degrading  []Bracket
		Abilities  commaList
	}
}

var usual = sync.OnceValue(func() usualNumbers { return load[usualNumbers](usualFile) })

// UsualPower finds a power by its name. It has no warp charge if that differs from book to book.
func UsualPower(name string) (Power, bool) {
	known := effect.Named(almanac.Powers().Powers, name)
	switch len(known) {
	case 0:
		return Power{}, false
	case 1:
		return Power{Name: known[0].Name, WarpCharge: known[0].Cost}, true
	}
	return Power{Name: known[0].Name}, true
}

// assumeUsual gives a unit with no profiles its datasheet's usual numbers, and reports whether it is a known psyker.
func (p *Psyker) assumeUsual(u *Unit, selection *battlescribe.Entry) bool {
	own := datasheetKey(u.Name)
	named := func(name string) bool { return strings.HasPrefix(own, datasheetKey(name)) }
	sorcerousGod := func(name string) bool {
		return words.ContainsAny(words.Key(name), "tzeentch", "nurgle", "slaanesh")
	}
	if named("Daemon Prince") && !chooses(selection, sorcerousGod) {
		return false
	}
	for _, known := range usual().Psykers {
		for _, sheet := range known.Datasheets.names() {
			name := strings.TrimRight(sheet, " 0123456789")
			if !named(name) || !strings.Contains(words.Key(u.Catalogue), words.Key(known.Book)) {
				continue
			}
			p.Casts, p.Denies = known.Attempts[0], known.Attempts[1]
			p.Smite, p.Degrading = cmp.Or(known.Smite, p.Smite), slices.Clone(known.Degrading)
			for _, ability := range known.Abilities.names() {
				u.addRule(Rule{Name: ability, Bearers: u.Models, Perhaps: true})
			}
			// A variant's armour or mount may change its Wounds.
			if name != sheet && u.Is(name) && u.Wounds == 0 {
				u.Wounds, u.Models = number(sheet), 1
				u.addKeyword("Character")
			}
			return true
		}
	}
	return false
}

// assumePowers takes the chosen options that have a known power's name. Some come in pairs, such as "Protect/Jinx".
func (p *Psyker) assumePowers(selection *battlescribe.Entry) {
	for part := range selection.Walk() {
		for name := range strings.SplitSeq(effect.Bare(part.Name), "/") {
			if power, known := UsualPower(name); known {
				p.learn(power)
			}
		}
	}
}

// choosesPower reports whether a free option has a known power's name. A weapon with such a name has a price.
func choosesPower(selection *battlescribe.Entry) bool {
	var chosen Psyker
	for part := range selection.Walk() {
		if part != selection && part.Costs == nil && part.Children == nil {
			chosen.assumePowers(part)
		}
	}
	return chosen.Powers != nil
}
