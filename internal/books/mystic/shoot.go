package mystic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/battle/attack"
	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

var (
	coverField = form.Pick(form.Choice("cover", "Cover save"), []int{0, 6, 5, 4, 3, 2}, func(save int) form.Option {
		if save == 0 {
			return form.Labelled(battle.None, "None")
		}
		return form.Labelled(strconv.Itoa(save), battle.OrMore(save))
	}).OrFirst().Explained("Hedges 5+, woods and ruins 4+, forts 3+. One better if gone to ground.")
	facingField = form.Pick(form.Choice("facing", "Armour facing"),
		[]attack.Facing{0, 1, 2}, func(facing attack.Facing) form.Option {
			return form.Named("front", "side", "rear")[facing]
		}).OrFirst()
	halfRangeField = form.YesNo("half-range", "Within half range, for Melta")
	weaponField    = form.Choice("weapon", "Weapon")
)

// shelter is how the target stands against a shot or spell.
type shelter struct {
	cover     int
	facing    attack.Facing
	halfRange bool
}

func askShelter(f *form.Form, target *Unit, ignoresCover, melta bool) (s shelter) {
	if !ignoresCover {
		s.cover = coverField.Ask(f)
	}
	if target != nil && target.Hull != nil {
		s.facing = facingField.Ask(f)
		s.halfRange = melta && halfRangeField.Ask(f)
	}
	return s
}

func (s shelter) apply(a *fight.Attack, ignoresCover, melta bool) {
	if a.Facing, a.TwoDice = s.facing, melta && s.halfRange; !ignoresCover {
		a.Cover = s.cover
	}
}

// shot is what the players have said of a unit's firing. With no models given, all that can fire do.
type shot struct {
	shelter
	close, moved bool
	models       int
}

// shootable are the enemies that are not in close combat, nor hidden in a unit that they have joined.
func (s *State) shootable(u *Unit) []*Unit {
	return slices.DeleteFunc(s.fielded(u.Side.Other()), func(foe *Unit) bool {
		return foe.Combat != 0 || foe.Joined != "" && !foe.Is(convert.MonstrousCreature)
	})
}

// shootingBar stops weapons and psychic attacks alike.
func (s *State) shootingBar(u *Unit) *fault.Error {
	switch {
	case u.Combat != 0:
		return bar("It is in close combat", "shooting")
	case u.Pinned:
		return bar("It is pinned", "shooting")
	case u.Damage.Shaken:
		return bar("Its crew is shaken", "vehicles")
	case len(s.shootable(u)) == 0:
		return bar("It has no enemy to shoot at", "shooting")
	}
	return nil
}

func (s *State) gunBar(u *Unit, gun troops.Gun) *fault.Error {
	var own *fault.Error
	switch {
	case slices.Contains(u.Done.Fired, gun.ID):
		own = bar("Already fired this turn", "shooting")
	case gun.Models() == 0:
		own = bar("It has no more weapons to fire this turn", "shooting")
	case u.handsFull() && u.Done.Blasted:
		own = bar("It has cast an attack this turn", "psychic-tests")
	}
	return cmp.Or(s.outOfTurn(u, battle.Shooting), own, profileBar(gun), s.shootingBar(u))
}

// profileBar stops a weapon that lacks a number.
func profileBar(gun troops.Gun) *fault.Error {
	switch {
	case gun.Strength == 0 && gun.RandomStrength == "" && gun.Poisoned == 0:
		return bar("The list gives this weapon no Strength", "ranged-weapons")
	case gun.Area == "" && !slices.ContainsFunc(gun.Firers, func(f troops.Firers) bool { return f.BS > 0 }):
		return bar("It has no Ballistic Skill", "shooting")
	}
	return nil
}

// cumbersome is a weapon that hinders its firer's moving and charging.
func (u *Unit) cumbersome(gun troops.Gun) bool {
	return !u.Steady() && gun.Type != convert.Assault && gun.Type != convert.Pistol
}

func ignoresCover(gun troops.Gun) bool { return gun.IgnoresCover || gun.Area == convert.Template }

func gunField(guns []troops.Gun) form.Typed[string] {
	return weaponField.With(form.Options(guns, func(gun troops.Gun) form.Option {
		return form.Labelled(gun.ID, gun.Name)
	})...)
}

// shotAt is the id of the unit that a party has fired its weapons at this turn, or "".
func (s *State) shotAt(u *Unit) (id string) {
	for _, member := range s.party(u) {
		id = cmp.Or(id, member.Done.ShotAt)
	}
	return id
}

// aimBar checks the facts that the player gave.
func (s *State) aimBar(u *Unit, gun troops.Gun, target *Unit, facts shot) *fault.Error {
	switch earlier := s.shotAt(u); {
	case earlier != "" && earlier != target.ID:
		return bar("It has fired at another unit this turn", "shooting")
	case !facts.moved:
	case gun.Type != convert.RapidFire:
		return bar("It moved, and the weapon is "+string(gun.Type), "shooting")
	case !facts.close:
		return bar(`It moved, so Rapid Fire reaches only 12"`, "shooting")
	}
	return nil
}

var shootAction = unitAction("shoot", "Shoot", func(f *form.Form, s *State, u *Unit) deed {
	guns := u.Guns(u.Done.Fired)
	id, targets := gunField(guns).Ask(f), s.UnitIn(targetField, s.shootable(u))
	if earlier := s.Unit(s.shotAt(u)); slices.Contains(s.shootable(u), earlier) {
		targets = targets.Or(earlier)
	}
	target, i := targets.Ask(f), slices.IndexFunc(guns, func(gun troops.Gun) bool { return gun.ID == id })
	if i < 0 {
		return nil
	}
	gun := guns[i]
	facts := shot{shelter: askShelter(f, target, ignoresCover(gun), gun.Melta)}
	facts.close = gun.Type == convert.RapidFire && form.YesNo("close", `Within 12", for two shots each`).Ask(f)
	facts.moved = u.cumbersome(gun) && form.YesNo("moved", "It moved this turn").Ask(f)
	if models := gun.Models(); models > 1 {
		facts.models = form.Number("models", "Models in range and sight", 1, models).Or(models).Ask(f)
	}
	return func(p *play) error { return shoot(p, u, gun, target, facts) }
})

func shoot(p *play, u *Unit, gun troops.Gun, target *Unit, facts shot) error {
	s := p.State
	if bar := cmp.Or(s.gunBar(u, gun), s.aimBar(u, gun, target, facts)); bar != nil {
		return bar.Prefaced("%s cannot fire %s", u.Name, gun.Name)
	}
	p.Title = fmt.Sprintf("%s: %s at %s", u.Name, gun.Name, target.Name)
	u.Done.Fired, u.Done.ShotAt = append(u.Done.Fired, gun.ID), target.ID
	if u.cumbersome(gun) {
		u.Done.NoCharge = "It fired " + string(gun.Type) + " weapons"
	}
	before := target.Health().Total()
	target.suffer(p.Table, u.fire(p.Naming("attacker", gun.Name), gun, target.Squad(), target.Health(), facts))
	if (gun.Barrage || gun.Pinning) && target.Health().Total() < before && target.mayPanic() && !target.Pinned &&
		!target.Is(convert.MonstrousCreature) {
		s.testPinning(p.Naming("unit", target.Name), target)
	}
	return nil
}

// fire shoots a weapon, and gives what is left of the target.
func (u *Unit) fire(t table.Table, gun troops.Gun, target *fight.Squad, h fight.Health, facts shot) fight.Health {
	t.Tell("ranged-weapons", "{attacker}: %s.", gun.Profile)
	shot, rate := u.shotFrom(t, gun), troops.Amount(gun.Rate())
	facts.apply(&shot, ignoresCover(gun), gun.Melta)
	if facts.close && gun.Type == convert.RapidFire {
		rate.Plus *= 2
	}
	left := cmp.Or(facts.models, gun.Models())
	howMany := table.Roll{Key: "shots", Side: u.Side, Label: "{attacker}: number of shots"}
	if gun.Area != "" {
		shot.WoundAgain = gun.TwinLinked && gun.Area == convert.Template
		shot.PierceAgain = shot.WoundAgain
		markers := rate.Times(left).Roll(t, howMany)
		return target.Shoot(t, h, shot, underMarker(t, u.Side, gun.Area, markers*target.Models(h)))
	}
	for _, firers := range gun.Firers {
		models := min(left, firers.Models)
		if left -= models; models == 0 || h.Total() == 0 {
			break
		}
		shot.Hit = attack.Shooting(firers.BS, gun.TwinLinked)
		if firers.Strength != gun.Strength {
			t.Tell("magic-strength", "The next shots are at S%d, from their firer's own Ld.", firers.Strength)
		}
		if gun.RandomStrength == "" && !gun.RandomAP {
			shot.Strength, shot.AP = firers.Strength, firers.AP
		}
		shots := rate.Times(models).Roll(t, howMany)
		t.Tell("shooting", "%s at BS %d, hitting on %d+.", words.Count(shots, "shot"), firers.BS, shot.Hit.Need)
		h = target.Shoot(t, h, shot, shots)
	}
	return h
}

// shotFrom rolls whatever is random in a weapon's profile.
func (u *Unit) shotFrom(t table.Table, gun troops.Gun) fight.Attack {
	a := fight.Attack{
		Side: u.Side, Strength: gun.Strength, AP: gun.AP, Becomes: troops.Amount(gun.Hits), Poisoned: gun.Poisoned,
		Rending: gun.Rending, Magical: gun.Magical, Fiery: gun.Flaming || gun.Flamer || gun.Melta,
		Ordnance: gun.Type == convert.Ordnance,
	}
	if gun.RandomStrength != "" {
		a.Strength = min(10, troops.Amount(gun.RandomStrength).
			Roll(t, table.Roll{Key: "strength", Side: u.Side, Label: "{attacker}: Strength"}))
	}
	if gun.RandomAP {
		a.AP = t.Roll(table.Roll{Key: "ap", Side: u.Side, Label: "{attacker}: AP", Dice: 1}).Value
	}
	return a
}

// mostUnderMarkers bounds the question, far above what a table could show.
const mostUnderMarkers = 200

const markerKey = "under-marker"

// underMarker asks the players, who have the marker and the scatter die.
func underMarker(t table.Table, side table.Side, area convert.Area, most int) int {
	if area != convert.Template {
		t.Tell("shooting",
			"Place the marker and roll the scatter die. An arrow moves it 2D6 inches, less BS if the firer can see.")
	}
	label := "How many hits does the " + strings.ToLower(string(area)) + " make? Count one for each model under it."
	return t.Choose(table.Choice{Key: markerKey, Side: side, Label: label, Most: min(most, mostUnderMarkers)})
}

// suffer takes the losses from shots or a spell.
func (u *Unit) suffer(t table.Table, left fight.Health) {
	if u.Keep(left); !u.Alive() {
		t.Tell("", "%s: destroyed.", u.Name)
	}
}

func (s *State) testPinning(t table.Table, u *Unit) {
	if s.nerve(u).Holds(t, 0, "{unit}: Pinning test", "shooting") {
		return
	}
	t.Tell("shooting", "{unit}: pinned, and can do nothing in its next turn.")
	for _, member := range s.party(u) {
		member.Pinned = true
	}
}
