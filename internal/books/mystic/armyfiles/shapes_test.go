package armyfiles_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/books/mystic/convert"
	"github.com/perils-referee/perils/internal/files/textfile"
)

// These write the pieces of a catalogue, in the shapes that sixth-edition files have.

func entry(kind, name string, points, number int, inside ...string) string {
	return fmt.Sprintf(`<selectionEntries><selectionEntry id=%q name=%[1]q type=%q>
		<costs><cost name="pts" typeId="points" value="%d"/></costs><constraints>
		<constraint id="min" type="min" field="selections" scope="parent" value="%d"/>
		<constraint id="max" type="max" field="selections" scope="parent" value="%d"/></constraints>%s
		</selectionEntry></selectionEntries>`, name, kind, points, number, max(1, 4*number-3), strings.Join(inside, ""))
}

func has(name string, points int, inside ...string) string {
	return entry("upgrade", name, points, 1, inside...)
}

func group(name string, inside ...string) string {
	return fmt.Sprintf(`<selectionEntryGroups><selectionEntryGroup id=%q name=%[1]q>%s</selectionEntryGroup>
		</selectionEntryGroups>`, name, strings.Join(inside, ""))
}

func profile(kind, name, headings, values string) (cells string) {
	for i, value := range strings.Split(values, "|") {
		cells += fmt.Sprintf(`<characteristic name=%q>%s</characteristic>`, strings.Fields(headings)[i], value)
	}
	return fmt.Sprintf(`<profiles><profile id="p%s" name=%[1]q typeName=%q><characteristics>%s</characteristics>
		</profile></profiles>`, name, kind, cells)
}

func stats(name, values string) string {
	return profile("Profile", name, "Mv WS BS S T W I A Ld Sv US", strings.ReplaceAll(values, " ", "|"))
}

func weapon(name, values string) string {
	return profile("Weapon", name, "Range Strength Rules", values)
}

func rule(name, text string) string {
	return fmt.Sprintf(`<rules><rule id="r%s" name=%[1]q><description>%s</description></rule></rules>`, name, text)
}

func filed(categories ...string) (links string) {
	for i, name := range categories {
		links += fmt.Sprintf(`<categoryLink id=%q targetId=%[1]q name=%[1]q primary="%t"/>`, name, i == 0)
	}
	return "<categoryLinks>" + links + "</categoryLinks>"
}

// facts words a unit as its price, category and size, then each part with its saves and weapons, and then its rules.
func facts(u convert.Unit) string {
	text := fmt.Sprint(u.Problem, u.FantasyPoints, " ", u.Category, " ", u.Models)
	for _, p := range u.Parts {
		text += fmt.Sprintf("; %s %d %s %d/%d", p.Role, p.Count, p.Name, p.FantasySave, p.InvulnerableSave)
		for _, w := range p.Melee {
			text += strings.TrimPrefix(fmt.Sprintf(" %s S%d", w.Name, w.Strength), " Basic attacks S3")
		}
		for _, w := range p.Ranged {
			text += " fires " + w.Name
		}
	}
	if text += "; " + strings.Join(u.Rules, ", "); u.Psyker != nil {
		text += fmt.Sprintf("; level %d %s with %d", u.Psyker.Level, u.Psyker.Lore, len(u.Psyker.Spells))
	}
	return text + "."
}

func TestUnitsAreReadFromTheShapesThatFilesGiveThem(t *testing.T) {
	const soldier, captain, nag = "4 3 3 3 3 1 3 1 7", "4 5 5 3 4 2 5 3 8", "8 3 0 3 3 1 3 1 5"
	men := filed("Core") + entry("model", "Guards", 10, 5, stats("Guard", soldier))
	hero := filed("Special Characters", "Heroes") + stats("Hero", captain)
	spell := func(name string) string { return profile("Spell", name, "Cast", "6") }
	for _, c := range []struct {
		name         string
		points       int
		inside, want string
	}{
		{"A base price leaves a horse each", 20, men + stats("Warhorse", nag), "mount 5 Warhorse 0/0"},
		{"A horse's bonus counts once", 0, men + stats("Warhorse", nag) + profile("Armour", "Warhorse", "Save", "-1"),
			"model 5 Guard 6/0; mount 5 Warhorse 0/0"},
		{"A steed much like its riders is no champion", 0, men + has("Disc", 0, stats("Disc", "4 3 0 3 3 1 3 1 7")),
			"model 5 Guard 6/0; mount 5 Disc"},
		{"A mount is known by its rule", 0, men + has("Slug", 50, stats("Slug", soldier), rule("Daemonic Mount", "")),
			"100 Core 5; model 5 Guard 6/0; mount 5 Slug"},
		{"A leader keeps his own gear", 20, men + stats("Leo", captain) +
			group("Command", has("Leo", 0, has("Pistol", 0))),
			"70 Core 5; model 4 Guard 0/0; champion 1 Leo 0/0 fires Pistol;"},
		{"A champion that was not bought is left out", 0, men + stats("Gorehoof", "4 3 3 3 3 1 3 2 7"),
			"50 Core 5; model 5 Guard 0/0; ."},
		{"A bearer with a model's price is one more", 0,
			men + group("Command", has("Ibn (Standard Bearer)", 10, stats("Ibn", captain))),
			"60 Core 6; model 5 Guard 0/0; model 1 Ibn 0/0; Standard."},
		{"A base price buys more leaders than models", 100,
			filed("Core") + entry("model", "Guards", 10, 2, stats("Guard", soldier)) +
				group("Command", has("Al", 0, stats("Al", captain)), has("Sufti", 0, stats("Sufti", captain))),
			"120 Core 4; model 2 Guard"},
		{"A pack is many rats and one handler", 0, filed("Core") + stats("Giant Rat", soldier) +
			stats("Packmaster", soldier) + entry("model", "Giant Rat Pack", 30, 2) + has("6 Giant Rats each pack", 0) +
			has("Packmaster each pack", 0, has("Light Armour", 0)),
			"60 Core 12; model 12 Giant Rat 0/0; crew 2 Packmaster 6/0"},
		{"A good save needs the armour on offer", 0, filed("Core") + entry("upgrade", "Light Armour", 1, 0) +
			entry("model", "Guards", 10, 5, stats("Guard", soldier+" 3")), "Guard 0/0"},
		{"A crewman's cell has his armour in it", 50, hero +
			has("Bodyguard", 0, stats("Gulag", soldier+" 4"), has("Heavy Armour", 0), has("Shield", 0)), "Gulag 4/0"},
		{"A spear is no crossbow", 0, men + has("Spears", 0, weapon("Crossbow", "30|4")), "Guard 0/0 Spears S3;"},
		{"Claws count as what they say", 0, men + has("Claws (counts as halberds)", 0), "halberds S4"},
		{"An unlisted weapon keeps its bonus", 0, men + weapon("Claw", "CC|+2 Strength"), "Claw S5"},
		{"A flame template is fired", 0, men + weapon("Thrower", "Artillery dice|5|Flame Template"), "fires Thrower"},
		{"A grudge is hatred", 0, men + rule("Grudge (Hate Elves)", "Old."), "Preferred Enemy (Elves)"},
		{"Armour may have only a rule", 50, hero + has("Chaos Armour", 0, rule("Chaos Armour", "Odd.")), "Hero 4/0"},
		{"A suit may be only a rule", 50, hero + rule("Armour of Iron", "This gives him a 2+ save."), "Hero 2/0"},
		{"A ward may be spaced out", 50, hero + rule("Mark", "He has a 6 + ward save."), "Hero 0/6"},
		{"A ward may have a condition", 50, hero + rule("Curse", "As soon as he is hurt he has a 2+ ward save."),
			"0/0"},
		{"A second form is no second model", 50, hero + stats("Hero (Weary)", soldier), "Hero 0/0; Independent"},
		{"An armoury's item is magic anywhere", 50, hero + `<entryLinks><entryLink id="a" targetId="Bane"/></entryLinks>`,
			"Bane S8"},
		{"A gnoblar is no magic weapon", 50, hero + group("Magic Items", has("Sword Gnoblar", 0,
			weapon("Sword-Gnoblar", "CC|S2"))), "Hero 0/0; Independent"},
		{"A Rare character is a character", 50, filed("Renown", "Rare", "Characters", "Heroes") +
			stats("Seer", captain), "50 Hero 1"},
		{"A whole lore is picked from", 50, hero + has("Level 2", 0) +
			has("Lore of Mud", 0, spell("1. Ooze"), spell("2. Sink"), spell("3. Slide")), "level 2 Lore of Mud with 2"},
		{"A lore may be only a rule", 50, hero + has("Level 1", 0) + rule("Lore of Ice", "Cold."),
			"level 1 Lore of Ice"},
		{"An item may add a level", 50, hero + has("Level 4", 0) +
			group("Magic Items", has("Crown", 0, rule("Crown", "Adds 1 Wizard Level."))), "level 5"},
		{"A lone free level is taken", 50, hero + group("Wizardry", entry("upgrade", "Level 2", 0, 0)), "level 2"},
		{"A signature spell is not all", 50, hero + has("Level 2", 0) + group("Lore of Mud",
			has("0. Ooze (Signature)", 0, spell("0. Ooze (Signature)")),
			entry("upgrade", "1. Sink", 0, 0, spell("1. Sink")), entry("upgrade", "2. Slide", 0, 0, spell("2. Slide"))),
			"level 2 Lore of Mud with 2"},
		{"A foe's rule is not its bearer's", 50, hero + group("Magic Items",
			has("Charm", 0, rule("Charm", "+1 To Hit on models with Fly special rule"))), "; Independent Character."},
		{"A champion's gun replaces his men's", 0, filed("Core") +
			entry("model", "Guards", 10, 5, stats("Guard", soldier), has("Bow", 0)) +
			group("Command", has("Leo", 0, stats("Leo", captain), has("Pistol", 0))), "Leo 0/0 fires Pistol;"},
		{"A named leader is the champion", 20, men + stats("Khan", captain) + has("Champion", 0),
			"model 5 Guard 0/0; model 1 Khan 0/0; ."},
		{"A banner has only its own rules", 0, men + has("Dark Banner (Magic Standard)", 10,
			rule("Dark Banner", "Grim."), rule("Gem", "4+ Ward save")), "Guard 0/0"},
		{"A gun's flames are its own", 0, men + has("Spit", 0, weapon("Spit", "8|4|Flaming Attacks"),
			rule("Flaming Attacks", "")), "fires Spit; ."},
		{"Melkhior has the level that is known of him", 50, hero, "level 4"},
		{"A waived price is used", 50,
			hero + `<modifiers><modifier type="set" field="points" value="0"/></modifiers>`, "50 Hero 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			armoury := group("Magic Weapons", has("Bane", 0, rule("Bane", "Sharp.")))
			file := textfile.File{Name: "a.cat", Data: []byte(`<catalogue id="a" name="A">` +
				entry("unit", c.name, c.points, 0, c.inside) +
				strings.ReplaceAll(armoury, "selectionEntryGroups", "sharedSelectionEntryGroups") + `</catalogue>`)}
			if got := facts(converted(t, *read(t, file).Army).Units[0]); !strings.Contains(got, c.want) {
				t.Errorf("got %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestTwoLoresMayShareTheirSpells(t *testing.T) {
	text := `<catalogue id="a" name="A">`
	for _, lore := range []string{"Lore of Mud", "Lore of Silt"} {
		spells := ""
		for _, name := range []string{"1. Ooze", "2. Sink", "3. Slide"} {
			spells += profile("Spell", name, "Cast", "6")
		}
		text += entry("unit", "Mage with the "+lore, 50, 0, filed("Heroes"), stats("Mage", "4 3 3 3 3 2 3 1 7"),
			has("Level 2", 0), has(lore, 0, spells))
	}
	file := textfile.File{Name: "a.cat", Data: []byte(text + `</catalogue>`)}
	for _, u := range converted(t, *read(t, file).Army).Units {
		if got := facts(u); !strings.HasSuffix(got, "with 2.") {
			t.Errorf("%s has %s", u.Name, got)
		}
	}
}
