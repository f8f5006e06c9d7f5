package army

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/files/textfile"
)

func TestSeventhEditionTextLists(t *testing.T) {
	const first = `+++ Watch (Second Company) (200pts) +++

++ Space Marines: Codex (2015) (Combined Arms Detachment) (200pts) ++

+ HQ (90pts) +

Librarian (90pts) [Force Axe, Mastery Level 2 (25pts)]

+ Troops (110pts) +

Scout Squad (55pts) [4x Scout (44pts)]
····Scout Sergeant (11pts) [Bolt Pistol, Boltgun]

see you on Saturday

Scout Squad (55pts)
`
	later, err := textfile.Open("../../bigfaq/check/testdata/sent/seventh-text-dead-end.txt")
	if err != nil {
		t.Fatal(err)
	}
	formation := strings.Replace(string(later.Data), "Combined Arms Detachment", "Tenth Company Task Force", 1)
	for how, text := range map[string]string{"1.15": first, "2.00": string(later.Data), "a formation": formation} {
		read, err := Read(textfile.File{Data: []byte(text)})
		if err != nil || len(read.Units) != 3 || read.Units[0].Mastery != 2 || read.Units[2].Name != "Scout Squad" {
			t.Errorf("%s: %+v, %v", how, read, err)
			continue
		}
		if notes := strings.Join(read.Units[0].Notes, " "); strings.Contains(notes, "Saturday") != (how == "1.15") {
			t.Errorf("%s: the notes are %s", how, notes)
		}
	}
	eighth := "++ Patrol Detachment (Orks) [4 PL, 62pts] ++\n+ HQ +\nWeirdboy [4 PL, 62pts]"
	_, err = Read(textfile.File{Data: []byte(eighth)})
	if err == nil || !strings.Contains(err.Error(), "7th edition") {
		t.Errorf("a list with Power gives %v", err)
	}
}
