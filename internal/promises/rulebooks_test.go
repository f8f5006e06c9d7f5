package promises

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing"
)

type field struct {
	Name, Kind, Default string
	Optional            bool
	Options             []struct{ ID string }
}

// needed is true of a field that must be filled in.
func (f field) needed() bool { return f.Default == "" && !f.Optional }

// fieldFacts numbers the fields, as a script may give their values by position.
func fieldFacts(fields []field) (found []string) {
	for i, f := range fields {
		found = append(found, fmt.Sprint(i+1, " ", f.Name, " ", f.Kind))
	}
	return found
}

func TestRulebooksKeepTheirSetUpsQuestionsAndTools(t *testing.T) {
	t.Parallel()
	p, found := newProgram(t), facts{}
	p.serve()
	form := func(subject string, fields []field) {
		needed := []string{"needs"}
		for _, f := range fields {
			found.add(subject, f.Name+" "+f.Kind)
			if f.needed() {
				needed = append(needed, f.Name)
			}
			for _, option := range f.Options {
				found.add(subject+" --"+f.Name, option.ID)
			}
		}
		found.add(subject, strings.Join(needed, " "))
	}
	type job struct {
		Name   string
		Fields []field
	}
	for _, book := range decode[struct {
		Rulebooks []struct {
			ID   string
			Game struct {
				Setup   []field
				Actions []struct{ ID string }
			}
			Event            *struct{ Setup []field }
			Questions, Tools []job
			Rulings          []struct {
				Name   string
				Values []string
			}
		}
	}](p.call("rulebooks", nil)).Rulebooks {
		form(book.ID+" set-up", book.Game.Setup)
		found.add(book.ID+" set-up order", fieldFacts(book.Game.Setup)...)
		if book.Event != nil {
			form(book.ID+" event", book.Event.Setup)
		}
		for _, action := range book.Game.Actions {
			found.add(book.ID+" actions", action.ID)
		}
		for _, question := range book.Questions {
			form(book.ID+" question "+question.Name, question.Fields)
		}
		for _, tool := range book.Tools {
			form(book.ID+" tool "+tool.Name, tool.Fields)
		}
		for _, ruling := range book.Rulings {
			found.add(book.ID+" ruling "+ruling.Name, append(ruling.Values, "default "+ruling.Values[0])...)
		}
	}
	found.keep(t, "surface/rulebooks.txt")
}

// An action's fields depend on the game and on those filled in. A subject is a saved game, an action and values.
func TestActionsKeepTheirFieldsInOrder(t *testing.T) {
	t.Parallel()
	p, found := newProgram(t), facts{}
	p.serve()
	views := map[string]view{}
	for _, name := range savedGames() {
		views[name] = p.importGame(savedPath(name))
	}
	ask := func(subject string) []field {
		name, query, _ := strings.Cut(subject, " ")
		action, query, _ := strings.Cut(query, " ")
		values := object{}
		for key, value := range must(url.ParseQuery(query)) {
			values[key] = value[0]
		}
		input := object{"game": views[name].ID, "action": action, "input": object{"values": values}}
		return decode[struct{ Fields []field }](p.call("game-form", input)).Fields
	}
	subjects := differentForms(views, ask)
	for _, subject := range subjects {
		found.add(subject, fieldFacts(ask(subject))...)
	}
	found.keep(t, "surface/actions.txt")
}

// differentForms gives the recorded subjects. To record them, it tries each option of each choice, two choices deep.
func differentForms(views map[string]view, ask func(subject string) []field) (subjects []string) {
	if !*record {
		return slices.Sorted(maps.Keys(readFacts("testdata/surface/actions.txt")))
	}
	seen := map[string]bool{}
	var try func(game, action string, values url.Values)
	try = func(game, action string, values url.Values) {
		subject := strings.TrimSpace(game + " " + action + " " + values.Encode())
		fields := ask(subject)
		if shape := fmt.Sprint(views[game].Rulebook, action, fieldFacts(fields)); !seen[shape] {
			seen[shape], subjects = true, append(subjects, subject)
		}
		i := slices.IndexFunc(fields, func(f field) bool { return f.Kind == "choice" && !values.Has(f.Name) })
		if i < 0 || len(values) == 2 {
			return
		}
		for _, option := range fields[i].Options {
			more := maps.Clone(values)
			more.Set(fields[i].Name, option.ID)
			try(game, action, more)
		}
	}
	for _, game := range savedGames() {
		for _, action := range views[game].Actions {
			try(game, action.ID, url.Values{})
		}
	}
	return subjects
}
