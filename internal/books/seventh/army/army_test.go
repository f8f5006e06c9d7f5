package army

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

// summary gives a line for each unit: its name, type, models, Mastery Level and rules.
func summary(t *testing.T, file textfile.File) string {
	t.Helper()
	read, err := Read(file)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, u := range read.Units {
		line := fmt.Sprintf("%s: %d %s", u.Name, len(u.Models), u.Type.Title())
		if u.Mastery > 0 {
			line += fmt.Sprintf(" ML%d", u.Mastery)
		} else if u.AskMastery {
			line += " ML?"
		}
		lines = append(lines, strings.Join(append([]string{line}, u.Rules...), ", "))
	}
	return strings.Join(lines, "\n")
}

func TestRealRosters(t *testing.T) {
	for name, want := range map[string][]string{
		"01-necrons.rosz": {
			"Necron Overlord: 1 Infantry", "Royal Court: 2 Infantry", "Lychguards: 10 Infantry",
			"Immortals: 10 Infantry", "Immortals: 10 Infantry",
			"Necron Warriors: 20 Infantry", "Necron Warriors: 20 Infantry", "Necron Monolith: 1 Skimmer, Heavy",
		},
		"02-crimson-slaughter.rosz": {"Sorcerer: 1 Infantry ML?"},
		"03-tau+space-wolves.ros": {
			"Aun'Shi: 1 Infantry", "Fire Warrior Team: 6 Infantry", "Fire Warrior Team: 6 Infantry",
			"Piranhas: 1 Skimmer, Fast, Open-topped",
			"Gun Drone (Piranhas): 2 Jet Pack Infantry", "Wolf Priest: 1 Infantry", "Blood Claws: 5 Infantry",
		},
	} {
		if got := summary(t, corpus.File(t, "40k/7th/"+name)); got != strings.Join(want, "\n") {
			t.Errorf("%s gives\n%s", name, got)
		}
	}
}

func TestOtherEditionsAreRefused(t *testing.T) {
	for _, pattern := range []string{"40k/8th/3[0-6]*", "40k/9th/01*", "40k/10th/01*", "40k/other/age*"} {
		for _, file := range corpus.Files(t, pattern) {
			if _, err := Read(file); err == nil || !strings.Contains(err.Error(), "7th edition") {
				t.Errorf("%s: got %v, want a refusal", file.Name, err)
			}
		}
	}
}

func entry(name, kind string, number int, inside string, children ...string) string {
	return fmt.Sprintf(`<selection name=%q type=%q number="%d">%s<selections>%s</selections></selection>`,
		name, kind, number, inside, strings.Join(children, ""))
}

func profiles(namesAndTypes ...string) string {
	text := "<profiles>"
	for i := 0; i < len(namesAndTypes); i += 2 {
		cells := `<characteristic name="Unit Type" value=%q/><characteristic name="W" value="1"/><characteristic ` +
			`name="Ld" value="8"/>`
		if ReadType(namesAndTypes[i+1]).HasHull() {
			cells = `<characteristic name="Type" value=%q/><characteristic name="HP" value="3"/>`
		}
		text += fmt.Sprintf(`<profile name=%q><characteristics>`+cells+`</characteristics></profile>`, namesAndTypes[i],
			namesAndTypes[i+1])
	}
	return text + "</profiles>"
}

func rule(name string) string { return fmt.Sprintf(`<rules><rule name=%q/></rules>`, name) }

func TestRosterShapes(t *testing.T) {
	for want, selection := range map[string]string{
		"Squad: 10 Infantry, Stealth\nCarrier (Squad): 1 Vehicle": entry("Squad", "unit", 1,
			profiles("Trooper", "Infantry", "Trooper Sergeant", "Infantry (ch)")+rule("Stealth"),
			entry("Trooper", "model", 8, ""), entry("Trooper with flamer", "model", 1, ""),
			entry("Trooper Sergeant", "model", 1, ""),
			entry("Carrier", "model", 1, profiles("Carrier", "Tank, Transport"))),
		"Pack: 7 Beast, Daemon": entry("Pack", "unit", 1, profiles("Hound", "Beasts")+rule("Daemon of Khorne"),
			entry("Hounds", "upgrade", 7, profiles("Hound", "Beasts"))),
		"Elder: 1 Infantry ML2\nNovice: 1 Infantry ML1": entry("Conclave", "unit", 1, "",
			entry("Elder", "model", 1, profiles("Elder", "Infantry")+rule("Independent Character"),
				entry("Mastery Level 2", "upgrade", 1, "")),
			entry("Novice", "model", 1, profiles("Novice", "Infantry")+rule("Independent Character"),
				entry("Mastery Level 1", "upgrade", 1, ""))),
		"Hunter: 1 Infantry": entry("Hunter", "model", 1, profiles("Hunter", "Infantry")+rule("Daemonbane")),
		"Mage: 1 Bike ML3": entry("Mage", "model", 1, profiles("Mage", "Bike (Character")+rule("Psyker [ML 1]"),
			entry("Additional Mastery Level", "upgrade", 2, "")),
		"Mage: 1 Infantry ML?": entry("Mage", "model", 1, profiles("Mage", "Infantry")+rule("Psyker")),
		"Lord: 1 Type unknown": entry("Lord", "model", 1, profiles("Lord", "Infantry"),
			entry("Jump Pack", "upgrade", 1, "")),
		"Thing: 1 Type unknown": entry("Thing", "model", 1, profiles("Thing", "Support Turret")),
		"Bare: 1 Type unknown":  entry("Bare", "unit", 1, ""),
	} {
		roster := `<roster battleScribeVersion="2.00" gameSystemName="Warhammer 40,000 7th Edition"><forces><force ` +
			`name="F"><selections>` + selection + `</selections></force></forces></roster>`
		if got := summary(t, textfile.File{Name: "list.ros", Data: []byte(roster)}); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestSpellingsOfType(t *testing.T) {
	for text, want := range map[string]Type{
		"Infantry (Character": Infantry, "Infanty (ch)": Infantry, "Jump, Infantry": JumpInfantry,
		"Jetpack Infantry":     JetPackInfantry,
		"Bike (Eldar Jetbike)": EldarJetbike, "Jet Bikes": Jetbike, "BIKES": Bike, "Calvary": Cavalry,
		"Artilery":            Artillery,
		"Monsterous Creature": Monster, "Flying Monsterous Creature (Character)": FlyingMonster,
		"Jet Pack Monstrous Creature": JetPackMonster,
		"Jump Gargantuan Creature":    Gargantuan, "Vehicle (Flyer, Hover, Tank)": Flyer, "Tank, Skimmer": Skimmer,
		"Super-heavy Walker": Walker,
		"Open Topped":        Vehicle, "non-skimmer vehicle": Vehicle, "": "", "-": "", "Swarm": "", "Jump Beasts": "",
		"Infantry / Artillery": "",
	} {
		if got := ReadType(text); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
	for _, known := range Types {
		if got := ReadType(known.Title()); got != known {
			t.Errorf("%s reads back as %q", known, got)
		}
	}
}

func TestSpellingsOfMastery(t *testing.T) {
	for text, want := range map[string]int{
		"Psyker (Mastery Level 2)": 2, "Mastery level 3": 3, "Psyker Level 1": 1, "Psyker [ML 2]": 2, "Mastery 4": 4,
		"Prince ML3":     3,
		"Level 2 Psyker": 2, "Mastery Level III": 3, "Weapon Mastery": 0, "Psyker": 0, "Drone (bc&ml)": 0,
	} {
		if got := readMastery(text); got != want {
			t.Errorf("%q is %d, want %d", text, got, want)
		}
	}
}

func TestSpellingsOfSave(t *testing.T) {
	for text, want := range map[string]string{
		"3+": "3+", "3": "3+", "-": "none", "-/4++": "4++", "2+ / 5+": "2+/5++", "2+/4++*": "2+/4++",
		"3+ (5+)": "3+/5++", "3+ 5++": "3+/5++",
		"5+ invulnerable": "5++", "(cover 4+)": "", "2+/4-5++": "", "1+": "",
	} {
		armour, invulnerable, ok := ReadSave(text)
		if got := WriteSave(armour, invulnerable); ok != (want != "") || ok && got != want {
			t.Errorf("%q is %s (%v), want %q", text, got, ok, want)
		}
	}
}

func TestMistakesInAFileNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"type: Infentry":                    `line 3: "Infentry" is not a unit type. Did you mean "Infantry"?`,
		"save: good":                        "line 3: \"good\" is not a save",
		"models: 0":                         "line 3: \"models\" cannot be 0",
		"powers: [{name: Bolt, charge: 1}]": "line 3: A has powers but no Mastery Level",
		"wonds: 2":                          `Did you mean "wounds"?`,
	} {
		_, err := Read(textfile.File{Name: "army.yaml", Data: []byte("units:\n  - name: A\n    " + line)})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}
