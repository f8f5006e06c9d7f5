package mystic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/books/mystic/fight"
	"github.com/perils-referee/perils/internal/books/mystic/troops"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/words"
)

var (
	covers = []form.Option{
		{ID: "none", Label: "None"}, {ID: "6", Label: "6+"}, {ID: "5", Label: "5+"}, {ID: "4", Label: "4+"}, {ID: "3", Label: "3+"}, {ID: "2", Label: "2+"},
	}
	facings = []string{"front", "side", "rear"}

	coverField     = form.Choice("cover", "Cover save", covers...).Or("none").Explained("Hedges 5+, woods and ruins 4+, forts 3+. One better if gone to ground.")
	facingField    = form.Choice("facing", "Armour facing", form.Named(facings...)...).Or("front")
	halfRangeField = form.YesNo("half-range", "Within half range, for Melta")
)

// shelterFields ask how the target stands against a shot or spell.
func shelterFields(target *Unit, ignoresCover, melta bool) (fields []form.Field) {
	if !ignoresCover {
		fields = append(fields, coverField)
	}
	if target != nil && target.Hull != nil {
		fields = append(fields, facingField)
		if melta {
			fields = append(fields, halfRangeField)
		}
	}
	return fields
}

// shelter applies the answers to shelterFields.
func shelter(a *fight.Attack, args form.Values, ignoresCover, melta bool) {
	if !ignoresCover {
		a.Cover, _ = strconv.Atoi(args.Text("cover"))
	}
	a.Facing = fight.Facing(max(0, slices.Index(facings, args.Text("facing"))))
	a.TwoDice = melta && args.Bool("half-range")
}

// shootable are the enemies that are not in close combat, nor hidden in a unit that they have joined.
func (s *State) shootable(u *Unit) []*Unit {
	return slices.DeleteFunc(s.fielded(u.Side.Other()), func(foe *Unit) bool {
		return foe.Combat != 0 || foe.Joined != "" && !foe.Is(convert.MonstrousCreature)
	})
}

// shootingBar stops weapons and psychic attacks alike.
func (s *State) shootingBar(u *Unit) bar {
	switch {
	case u.Combat != 0:
		return bar{"It is in close combat", "shooting"}
	case u.Pinned:
		return bar{"It is pinned", "shooting"}
	case u.Damage.Shaken:
		return bar{"Its crew is shaken", "vehicles"}
	case len(s.shootable(u)) == 0:
		return bar{"It has no enemy to shoot at", "shooting"}
	}
	return bar{}
}

func (s *State) gunBar(u *Unit, gun troops.Gun) bar {
	var own bar
	switch {
	case slices.Contains(u.Turn.Fired, gun.ID):
		own = bar{"Already fired this turn", "shooting"}
	case gun.Models() == 0:
		own = bar{"It has no more weapons to fire this turn", "shooting"}
	case u.handsFull() && u.Turn.Blasted:
		own = bar{"It has cast an attack this turn", "psychic-tests"}
	}
	return cmp.Or(s.outOfTurn(u, Shooting), own, profileBar(gun), s.shootingBar(u))
}

// profileBar stops a weapon that lacks a number.
func profileBar(gun troops.Gun) bar {
	switch {
	case gun.Strength == 0 && gun.RandomStrength == "" && gun.Poisoned == 0:
		return bar{"The list gives this weapon no Strength", "ranged-weapons"}
	case gun.Area == "" && !slices.ContainsFunc(gun.Firers, func(f troops.Firers) bool { return f.BS > 0 }):
		return bar{"It has no Ballistic Skill", "shooting"}
	}
	return bar{}
}

func (u *Unit) gun(id string) (troops.Gun, bool) {
	guns := u.Guns(u.Turn.Fired)
	if i := slices.IndexFunc(guns, func(g troops.Gun) bool { return g.ID == id }); i >= 0 {
		return guns[i], true
	}
	return troops.Gun{}, false
}

// cumbersome is a weapon that hinders its firer's moving and charging.
func (u *Unit) cumbersome(gun troops.Gun) bool {
	return !u.Steady() && gun.Type != convert.Assault && gun.Type != convert.Pistol
}

func ignoresCover(gun troops.Gun) bool { return gun.IgnoresCover || gun.Area == convert.Template }

func weaponField(u *Unit) form.Field {
	var guns []form.Option
	for _, gun := range u.Guns(u.Turn.Fired) {
		guns = append(guns, form.Option{ID: gun.ID, Label: gun.Name})
	}
	return form.Choice("weapon", "Weapon", guns...)
}

// shotAt is the id of the unit that a party has fired its weapons at this turn, or "".
func (s *State) shotAt(u *Unit) (id string) {
	for _, member := range s.party(u) {
		id = cmp.Or(id, member.Turn.ShotAt)
	}
	return id
}

func shootFields(s *State, u *Unit, known form.Values) []form.Field {
	target := form.Choice("target", "Target", unitOptions(s.shootable(u))...)
	if shot := s.shotAt(u); slices.ContainsFunc(s.shootable(u), func(foe *Unit) bool { return foe.ID == shot }) {
		target = target.Or(shot)
	}
	fields := []form.Field{weaponField(u), target}
	gun, ok := u.gun(known.Text("weapon"))
	if !ok {
		return fields
	}
	fields = append(fields, shelterFields(s.find(known.Text("target")), ignoresCover(gun), gun.Melta)...)
	if gun.Type == convert.RapidFire {
		fields = append(fields, form.YesNo("close", `Within 12", for two shots each`))
	}
	if u.cumbersome(gun) {
		fields = append(fields, form.YesNo("moved", "It moved this turn"))
	}
	if models := gun.Models(); models > 1 {
		fields = append(fields, form.Number("models", "Models in range and sight", 1, models).Or(models))
	}
	return fields
}

// aimBar checks the facts that the player gave.
func (s *State) aimBar(u *Unit, gun troops.Gun, target *Unit, args form.Values) bar {
	switch shot := s.shotAt(u); {
	case shot != "" && shot != target.ID:
		return bar{"It has fired at another unit this turn", "shooting"}
	case !args.Bool("moved"):
	case gun.Type != convert.RapidFire:
		return bar{"It moved, and the weapon is " + string(gun.Type), "shooting"}
	case !args.Bool("close"):
		return bar{`It moved, so Rapid Fire reaches only 12"`, "shooting"}
	}
	return bar{}
}

var shootAction = action{Name: "shoot", Title: "Shoot", Fields: forUnit(shootFields), Run: byOwner(func(p *play, u *Unit) error {
	s := p.State
	gun, _ := u.gun(p.Args.Text("weapon"))
	target := s.find(p.Args.Text("target"))
	if err := cmp.Or(s.gunBar(u, gun), s.aimBar(u, gun, target, p.Args)).refuse(u, "fire "+gun.Name); err != nil {
		return err
	}
	p.Title = fmt.Sprintf("%s: %s at %s", u.Name, gun.Name, target.Name)
	u.Turn.Fired, u.Turn.ShotAt = append(u.Turn.Fired, gun.ID), target.ID
	if u.cumbersome(gun) {
		u.Turn.NoCharge = "It fired " + string(gun.Type) + " weapons"
	}
	before := target.Health().Total()
	target.suffer(p.Table, u.fire(p.Naming("attacker", gun.Name), gun, target.Squad(), target.Health(), p.Args))
	if (gun.Barrage || gun.Pinning) && target.Health().Total() < before && target.mayPanic() && !target.Pinned && !target.Is(convert.MonstrousCreature) {
		s.testPinning(p.Naming("unit", target.Name), target)
	}
	return nil
})}

// fire shoots a weapon, and gives what is left of the target.
func (u *Unit) fire(t table.Table, gun troops.Gun, target *fight.Squad, h fight.Health, args form.Values) fight.Health {
	t.Tell("ranged-weapons", "{attacker}: %s.", gun.Profile)
	attack, rate := u.shotFrom(t, gun), fight.ReadAmount(gun.Rate())
	shelter(&attack, args, ignoresCover(gun), gun.Melta)
	if args.Bool("close") && gun.Type == convert.RapidFire {
		rate.Plus *= 2
	}
	left := cmp.Or(args.Int("models"), gun.Models())
	howMany := table.Roll{Key: "shots", Side: u.Side, Label: "{attacker}: number of shots"}
	if gun.Area != "" {
		attack.WoundAgain = gun.TwinLinked && gun.Area == convert.Template
		markers := rate.Times(t, left, howMany)
		return target.Shoot(t, h, attack, underMarker(t, u.Side, gun.Area, markers*target.Models(h)))
	}
	for _, firers := range gun.Firers {
		models := min(left, firers.Models)
		if left -= models; models == 0 || h.Total() == 0 {
			break
		}
		if attack.Hit, attack.HitAgain = fight.ShootingNeed(firers.BS); gun.TwinLinked {
			attack.HitAgain = attack.Hit
		}
		if firers.Strength != gun.Strength {
			t.Tell("magic-strength", "The next shots are at S%d, from their firer's own Ld.", firers.Strength)
		}
		if gun.RandomStrength == "" && !gun.RandomAP {
			attack.Strength, attack.AP = firers.Strength, firers.AP
		}
		shots := rate.Times(t, models, howMany)
		t.Tell("shooting", "%s at BS %d, hitting on %d+.", words.Count(shots, "shot"), firers.BS, attack.Hit)
		h = target.Shoot(t, h, attack, shots)
	}
	return h
}

// shotFrom rolls whatever is random in a weapon's profile.
func (u *Unit) shotFrom(t table.Table, gun troops.Gun) fight.Attack {
	a := fight.Attack{
		Side: u.Side, Strength: gun.Strength, AP: gun.AP, Becomes: fight.ReadAmount(gun.Hits), Poisoned: gun.Poisoned, Rending: gun.Rending,
		Magical: gun.Magical, Fiery: gun.Flaming || gun.Flamer || gun.Melta, Ordnance: gun.Type == convert.Ordnance,
	}
	if gun.RandomStrength != "" {
		a.Strength = min(10, fight.ReadAmount(gun.RandomStrength).Times(t, 1, table.Roll{Key: "strength", Side: u.Side, Label: "{attacker}: Strength"}))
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
		t.Tell("shooting", "Place the marker and roll the scatter die. An arrow moves it 2D6 inches, less BS if the firer can see.")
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
