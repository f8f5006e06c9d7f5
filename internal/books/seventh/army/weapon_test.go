package army

import (
	"testing"

	"github.com/perils-referee/perils/internal/battle"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

func TestWeaponsAsCataloguesSpellThem(t *testing.T) {
	for cells, want := range map[Cells]string{
		{`24"`, "4", "5", "Rapid Fire, Gets Hot!"}:            `24" Rapid Fire 1, S4, AP5, Gets Hot`,
		{`12-48"`, "5", "4", `Ordinance Barrage 2, 5" Blast`}: `48" Ordnance 2, S5, AP4, Large Blast, Barrage`,
		{"Template", "X", "-", "Assault 1, Poisoned (2+)"}:    "Assault 1, S*, AP-, Poisoned (2+), Template",
		{"-", "+ 2", "1", "Melee, two handed"}:                "S+2, AP1, Two-handed",
		{"-", "6", "4", "-"}:                                  "S6, AP4",
		{`36"`, "D", "2", "Salvo 3/6"}:                        `36" Salvo 6, S*, AP2, Destroyer`,
		{`24"`, "D/9/6", "2", "Heavy 1"}: `The Strength of Gun cannot be "D/9/6". ` +
			"Write it like 4, User, +1 or x2.",
	} {
		w, err := ReadWeapon("Gun", cells)
		got := w.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%v is read as %s, want %s", cells, got, want)
		}
	}
}

func TestRealModelsCarryWhatTheirRostersSay(t *testing.T) {
	for file, want := range map[string]map[[2]string]int{
		"7th/01-necrons.rosz": {{"Necron Warriors", "Gauss Flayer"}: 20, {"Necron Monolith", "Gauss Flux Arc"}: 4},
		"7th/03-tau+space-wolves.ros": {
			{"Piranhas", "Burst Cannon"}: 1, {"Piranhas", "Pulse Carbine"}: 0,
			{"Gun Drone (Piranhas)", "Pulse Carbine"}: 2,
		},
		"built/7th-eldar.ros": {
			{"Crimson Hunter", "Bright Lance"}: 2, {"Windriders", "Twin-linked Shuriken Catapult"}: 3,
		},
		"built/7th-grey-knights.ros": {{"Strike Squad", "Storm bolter"}: 5, {"Strike Squad", "Krak grenade"}: 5},
	} {
		read, err := Read(corpus.File(t, "40k/"+file))
		if err != nil {
			t.Fatal(err)
		}
		for names, copies := range want {
			u := battle.First(read.Units, func(u Unit) bool { return u.Name == names[0] })
			if got := u.Copies(names[1]); got != copies || u.Name == "" {
				t.Errorf("%v: %d, want %d", names, got, copies)
			}
		}
	}
}
