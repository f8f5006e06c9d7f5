package army

import (
	"cmp"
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
		Datasheets      commaList
		Book            string
		Attempts, Bonus [2]int
		Smite           Smite
		Degrading       []Bracket
		OneDie          OneDie `yaml:"one-die"`
	}
	Powers map[int]commaList
}

var usual = sync.OnceValue(func() usualNumbers { return load[usualNumbers](usualFile) })

// UsualPower finds a power by its name.
func UsualPower(name string) (Power, bool) {
	for charge, powers := range usual().Powers {
		for _, known := range powers.names() {
			if Same(known, name) {
				return Power{Name: known, WarpCharge: charge}, true
			}
		}
	}
	return Power{}, false
}

// assumeUsual gives a unit with no profiles its datasheet's usual numbers, and reports whether it is a known psyker.
func (p *Psyker) assumeUsual(u *Unit, selection *battlescribe.Entry) bool {
	own := datasheetKey(u.Name)
	named := func(name string) bool { return strings.HasPrefix(own, datasheetKey(name)) }
	sorcerousGod := func(name string) bool { return containsAny(words.Key(name), "tzeentch", "nurgle", "slaanesh") }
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
			p.Smite, p.Degrading, p.OneDie = cmp.Or(known.Smite, p.Smite), slices.Clone(known.Degrading), known.OneDie
			p.addBonus("its datasheet", known.Bonus[0], known.Bonus[1])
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
		for name := range strings.SplitSeq(listNumber.ReplaceAllString(part.Name, ""), "/") {
			if power, known := UsualPower(name); known {
				p.learn(power)
			}
		}
	}
}
