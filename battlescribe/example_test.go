package battlescribe_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/perils-referee/perils/battlescribe"
)

func ExampleReadFile() {
	roster, err := battlescribe.ReadFile("testdata/roster-2.03.ros")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(roster.Name, roster.Total("pts"))
	for force, unit := range roster.Selections() {
		role, _ := unit.Primary()
		fmt.Printf("%s, %s: %s, %v pts\n", force.Name, role.Name, unit.Name, unit.Total("pts"))
	}
	// Output:
	// Night Watch 160
	// Patrol, HQ: Captain Noé, 110 pts
	// Patrol, Troops: Guards, 50 pts
}

// A list pasted from a chat gives the same tree as a roster file.
func ExampleParse() {
	roster, err := battlescribe.Parse("pasted", []byte(`
++ Patrol (Watchmen) [110pts] ++

+ HQ +

Captain [110pts]: Lamp [10pts]`))
	if err != nil {
		log.Fatal(err)
	}
	for part := range roster.Forces[0].Selections[0].Walk() {
		points, _ := part.Costs.Get("pts")
		fmt.Println(part.Name, points)
	}
	// Output:
	// Captain 100
	// Lamp 10
}

func ExampleLibrary_Resolve() {
	system, err := battlescribe.ReadFile("testdata/system.gst")
	if err != nil {
		log.Fatal(err)
	}
	catalogue, err := battlescribe.ReadFile("testdata/catalogue-2.03.cat")
	if err != nil {
		log.Fatal(err)
	}
	library := battlescribe.NewLibrary(system, catalogue)
	for _, link := range catalogue.Entries {
		unit := library.Resolve(catalogue.ID, link)
		role, _ := unit.Primary()
		fmt.Printf("%s (%s) has %s Wounds\n", unit.Name, role.Name, unit.Profiles[0].Get("W"))
	}
	// Output: Captain (HQ) has 4 Wounds
}

func ExampleError() {
	_, err := battlescribe.Parse("army.ros", []byte("<roster>\n<forces>"))
	if problem, ok := errors.AsType[*battlescribe.Error](err); ok {
		fmt.Println(problem.File, problem.Line, problem.Problem)
	}
	_, err = battlescribe.Parse("notes.txt", []byte("Bring dice."))
	fmt.Println(errors.Is(err, battlescribe.ErrUnknownFormat))
	// Output:
	// army.ros 2 The file is cut short
	// true
}
