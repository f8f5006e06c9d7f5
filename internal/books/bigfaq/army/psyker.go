package army

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/words"
)

// Brotherhood names the ability that keeps a psyker's Smite at its base warp charge.
type Brotherhood string

const (
	NoBrotherhood Brotherhood = ""
	Psykers       Brotherhood = "Brotherhood of Psykers"
	Sorcerers     Brotherhood = "Brotherhood of Sorcerers"
)

// Psyker is what a unit can do in the Psychic phase.
type Psyker struct {
	Casts       int
	Denies      int
	Brotherhood Brotherhood
	// BrotherhoodFrom is "unit" if its entry lists the ability, or "detachment".
	BrotherhoodFrom string
	// InMixedDetachment is set if its entry lists a Brotherhood that its detachment does not give.
	InMixedDetachment bool
	// Knows is what its profile says of its powers, which often names its disciplines.
	Knows string
	// Degrading is a further bonus to both tests that falls with the wounds left, the healthiest row first.
	Degrading []Bracket
	// Powers are those chosen in the list, without Smite. Ranges, Smite's too, include Brotherhood of Sorcerers' 6".
	Powers []Power
	Smite  Smite
	// Notes say what the list holds that the players must apply themselves.
	Notes []string
}

// Bracket is a bonus that holds while a model has at least so many wounds left.
type Bracket struct {
	Wounds int
	Bonus  int
}

// Power is a psychic power as the list gives it.
type Power struct {
	Name string
	// WarpCharge and Range, in inches, are 0 if the list gives no number.
	WarpCharge int
	Range      int
	Text       string
}

var (
	firstNumber = words.Pattern(`\d+`)
	castsText   = words.Pattern(`manifest (\w+) (?:psychic )?powers? in (?:each|your)`)
	deniesText  = words.Pattern(`deny (\w+) (?:psychic )?powers? in`)
)

func number(text string) int {
	if n := slices.Index([]string{"no", "one", "two", "three", "four", "five", "six"}, text); n >= 0 {
		return n
	}
	n, _ := strconv.Atoi(firstNumber.FindString(text))
	return n
}

// readPsyker gives nil for a unit that is none.
// An exported one came with no profiles, and a catalogue may not supply them all.
func readPsyker(u *Unit, selection *battlescribe.Entry, exported bool) *Psyker {
	p := &Psyker{Smite: StandardSmite}
	profiles := profilesOf(selection, "Psyker")
	switch {
	case len(profiles) > 0:
		p.readAttempts(profiles[0].Get("Cast"), profiles[0].Get("Deny"))
		p.Knows = profiles[0].Get("Powers Known")
	case (u.Has("Psyker") || u.Abilities.Has("Psyker")) && p.readAttemptsInProse(u.Rules):
	case !exported && holds(selection, "Unit"):
		return nil
	case p.assumeUsual(u, selection):
		p.note("The list has no psyker's profile, so these are its usual numbers. Correct any that differ.")
	case chooses(selection, isSmite), exported && choosesPower(selection):
		p.Casts, p.Denies = 1, 1
		p.note("The list does not say how many powers it may manifest and deny. " +
			"One of each is assumed: correct it if that is wrong.")
	default:
		return nil
	}
	p.readPowers(selection, u.Models)
	if exported {
		p.assumePowers(selection)
	}
	p.readDegrading(selection)
	for i := range u.Rules {
		p.settle(&u.Rules[i], u.Models)
	}
	switch {
	case u.Abilities.Has(string(Psykers)):
		p.join(Psykers, "unit")
	case u.Abilities.HasAny(string(Sorcerers), "Brotherhood of Sorcerors"):
		p.join(Sorcerers, "unit")
	}
	return p
}

func chooses(entry *battlescribe.Entry, test func(name string) bool) bool {
	under := func(child *battlescribe.Entry) bool { return chooses(child, test) }
	return test(entry.Name) || slices.ContainsFunc(entry.Children, under)
}

func (p *Psyker) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.Notes, note) {
		p.Notes = append(p.Notes, note)
	}
}

// readAttempts takes two numbers, or a sentence in the place of the first.
func (p *Psyker) readAttempts(cast, deny string) {
	if p.readAttemptsInProse([]Rule{{Text: cast}}) {
		return
	}
	p.Casts, p.Denies = number(cast), number(deny)
	if !firstNumber.MatchString(cast) {
		p.Casts = 1
		p.note("The list gives no number of powers that it may manifest. One is assumed: correct it if that is wrong.")
	}
}

func (p *Psyker) readAttemptsInProse(rules []Rule) bool {
	for i, r := range rules {
		text := words.Fold(r.Text)
		if casts := castsText.FindStringSubmatch(text); casts != nil {
			p.Casts = max(1, number(casts[1]))
			if denies := deniesText.FindStringSubmatch(text); denies != nil {
				p.Denies = max(1, number(denies[1]))
			}
			p.Knows, rules[i].Settled = r.Text, true
			return true
		}
	}
	return false
}

func (p *Psyker) readPowers(selection *battlescribe.Entry, models int) {
	ownSmite := false
	for _, profile := range profilesOf(selection, "Psychic Power") {
		power := Power{
			Name: effect.Bare(profile.Name), Text: profile.Get("Details"),
			WarpCharge: number(profile.Get("Warp Charge")), Range: number(profile.Get("Range")),
		}
		switch {
		case profile.Get("Warp Charge") == "-" && !isProse(power.Text):
			// A blank profile stands for picking none.
		case !isSmite(power.Name):
			p.learn(power)
		case !ownSmite:
			// A plain Smite may be listed beside the psyker's own.
			p.Smite = StandardSmite
			if !p.Smite.read(words.Fold(power.Text), models) {
				p.note("%s: %s", power.Name, power.Text)
			}
			if power.Range > 0 {
				p.Smite.Range = power.Range
			}
			ownSmite = p.Smite != StandardSmite
		}
	}
}

func (p *Psyker) learn(power Power) {
	if !slices.ContainsFunc(p.Powers, func(known Power) bool { return words.Same(known.Name, power.Name) }) {
		p.Powers = append(p.Powers, power)
	}
}

// readDegrading finds a psychic bonus among the columns of a damage table, whose first row holds the headings.
func (p *Psyker) readDegrading(selection *battlescribe.Entry) {
	isPsychic := func(cell battlescribe.Characteristic) bool { return strings.Contains(cell.Value, "Psychic") }
	column := -1
	for _, row := range profilesOf(selection, "Wound Track") {
		cells := row.Characteristics
		if heading := slices.IndexFunc(cells, isPsychic); heading >= 0 {
			column = heading
		} else if column >= 0 && column < len(cells) && number(cells[0].Value) > 0 {
			p.Degrading = append(p.Degrading, Bracket{number(cells[0].Value), number(cells[column].Value)})
		}
	}
	slices.SortStableFunc(p.Degrading, func(a, b Bracket) int { return b.Wounds - a.Wounds })
}

func (p *Psyker) join(brotherhood Brotherhood, from string) {
	p.Brotherhood, p.BrotherhoodFrom = brotherhood, from
	if brotherhood == Sorcerers {
		p.extend(sorcerersReach)
	}
}

const sorcerersReach = 6

// InPlay is the psyker as a game has it. A mixed detachment is one for Command Points, and so for Brotherhoods too.
func (p Psyker) InPlay() *Psyker {
	if !p.InMixedDetachment {
		return &p
	}
	p.Powers, p.Notes = slices.Clone(p.Powers), slices.Clone(p.Notes)
	if p.Brotherhood == Sorcerers {
		p.extend(-sorcerersReach)
	}
	p.note("Its detachment holds other factions, so it has no %s. Correct that if they are apart.", p.Brotherhood)
	p.Brotherhood = NoBrotherhood
	return &p
}

func (p *Psyker) extend(inches int) {
	p.Smite.Range += inches
	for i, power := range p.Powers {
		if power.Range > 0 {
			p.Powers[i].Range += inches
		}
	}
}

// grantBrotherhood gives the ability to the psykers of a Grey Knights or Thousand Sons detachment,
// as files often leave it out.
func (d *Detachment) grantBrotherhood() {
	for keyword, brotherhood := range map[string]Brotherhood{greyKnights: Psykers, "Thousand Sons": Sorcerers} {
		outsider := func(u *Unit) bool { return !u.Has(keyword) && !u.fromCatalogue(keyword) }
		mixed := slices.ContainsFunc(d.Units, outsider)
		for _, u := range d.Units {
			switch {
			case u.Psyker == nil || d.Unbound():
			case mixed && u.Psyker.Brotherhood == brotherhood:
				u.Psyker.InMixedDetachment = true
			case !mixed && u.Psyker.Brotherhood == NoBrotherhood:
				u.Psyker.join(brotherhood, "detachment")
			}
		}
	}
}

// fromCatalogue reports whether the unit is from a faction's catalogue, with no keyword that makes it a guest there.
func (u *Unit) fromCatalogue(faction string) bool {
	return strings.Contains(u.Catalogue, faction) &&
		(u.CouldLack(faction) || u.Factions.Has(astartes) && faction == greyKnights)
}

// settle marks a rule that the psyker's numbers hold, and takes in one that is its own Smite.
func (p *Psyker) settle(r *Rule, models int) {
	text := words.Fold(r.Text)
	switch has := func(part string) bool { return strings.Contains(text, part) }; {
	case has("smite") && changesOwnSmite(text):
		r.Settled = p.Smite.read(text, models)
	case strings.HasPrefix(r.Name, "Brotherhood of"),
		p.Degrading != nil && has("damage table") && has("psychic test"),
		// A squad's Perils, and a profile that is given in prose as well.
		has("perils") && has("last model"), r.Name == "Psyker" && castsText.MatchString(text):
		r.Settled = true
	}
}
