package weather

import (
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Doubles says which doubles bring Perils of the Warp.
type Doubles string

// The doubles. The zero value is the usual double 6.
const (
	DoubleSix      Doubles = "double 6"
	DoubleOneOrSix Doubles = "double 1 or 6"
	AnyDouble      Doubles = "any double"
)

func (d *Doubles) UnmarshalText(text []byte) error {
	return oneOf(d, string(text), "a cause of Perils", []Doubles{DoubleSix, DoubleOneOrSix, AnyDouble})
}

// Reroll is a roll that may be made again.
type Reroll string

const (
	Manifest Reroll = "manifest"
	Deny     Reroll = "deny"
)

func (r *Reroll) UnmarshalText(text []byte) error {
	return oneOf(r, string(text), "a roll that can be re-rolled", []Reroll{Manifest, Deny})
}

// Class is a kind of model that weather can single out. Some depend on how the model is moving.
type Class string

// The classes, as tables name them.
const (
	Infantry           Class = "Infantry"
	JumpInfantry       Class = "Jump Infantry"
	JetPackInfantry    Class = "Jet Pack Infantry"
	Jumping            Class = "Jump Infantry using packs"
	Jetting            Class = "Jet Pack Infantry using packs"
	Bikes              Class = "Bikes"
	Jetbikes           Class = "Jetbikes"
	Beasts             Class = "Beasts"
	Cavalry            Class = "Cavalry"
	Artillery          Class = "Artillery"
	Monsters           Class = "Monstrous Creatures"
	Gargantuans        Class = "Gargantuan Creatures"
	Swooping           Class = "Swooping creatures"
	Gliding            Class = "Gliding creatures"
	Walkers            Class = "Walkers"
	GroundVehicles     Class = "Ground vehicles"
	Skimmers           Class = "Skimmers"
	Flyers             Class = "Flyers"
	NonSkimmerVehicles Class = "Non-skimmer vehicles"
	Daemons            Class = "Daemons"
	Psykers            Class = "Psykers"
	Everyone           Class = "Everyone"
)

var classes = []Class{
	Infantry, JumpInfantry, JetPackInfantry, Jumping, Jetting, Bikes, Jetbikes, Beasts, Cavalry, Artillery,
	Monsters, Gargantuans, Swooping, Gliding, Walkers, GroundVehicles, Skimmers, Flyers, NonSkimmerVehicles,
	Daemons, Psykers, Everyone,
}

var otherNames = map[string]Class{
	"all": Everyone, "allmodels": Everyone, "calvary": Cavalry, "swooping": Swooping, "gliding": Gliding,
}

func (c *Class) UnmarshalText(text []byte) error {
	if class, ok := otherNames[words.Key(string(text))]; ok {
		*c = class
		return nil
	}
	return oneOf(c, string(text), "a kind of model", classes)
}

// oneOf reads one of some names, singular or plural.
func oneOf[T ~string](target *T, text, what string, known []T) error {
	// A stored game is read again for every move, and spells them exactly.
	if *target = T(text); slices.Contains(known, *target) {
		return nil
	}
	singular := func(name string) string { return strings.TrimSuffix(words.Key(name), "s") }
	if i := slices.IndexFunc(known, func(name T) bool { return singular(string(name)) == singular(text) }); i >= 0 {
		*target = known[i]
		return nil
	}
	problem := fault.New("%q is not %s", words.Shorten(text), what)
	if strings.Contains(text, ",") {
		return problem.Fix("Put square brackets around a list")
	}
	return problem.Fix("%s", words.Suggest(text, names(known)))
}

func names[T ~string](list []T) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = string(item)
	}
	return texts
}

// Affects is who an effect touches. Left empty, it is everyone.
type Affects []Class

// Any reports whether a model of these classes is affected.
func (a Affects) Any(of []Class) bool {
	covers := func(class Class) bool { return class == Everyone || slices.Contains(of, class) }
	return len(a) == 0 || slices.ContainsFunc(a, covers)
}

func (a Affects) String() string {
	if a.Any(nil) {
		return "everyone"
	}
	return words.And(names(a))
}
