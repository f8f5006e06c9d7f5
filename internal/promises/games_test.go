package promises

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The release played each script in testdata/scripts, and saved the game at its "# stopped" and "# finished" lines.
// Both games are in testdata/v1 as exports, and in its database. testdata/v2 has the wargames, stopped at the same line
// with their states in version 2, and a released game that was played on, and so holds an upgrade.

var rulebooks = []string{"bigfaq", "mystic", "psykers", "ichron", "phenomena"}

const savedDatabase = "testdata/v1/perils.sqlite.gz"

func savedGames() (names []string) {
	for _, book := range rulebooks {
		names = append(names, book+"-stopped", book+"-finished")
	}
	return names
}

func savedPath(name string) string { return filepath.Join("testdata", "v1", name+".perils.json") }

func savedFile(name string) []byte { return must(os.ReadFile(savedPath(name))) }

// script gives the lines that led to a saved game, and those that carry on from it.
func script(name string) (before, after string) {
	book, stage, _ := strings.Cut(name, "-")
	before, after, _ = strings.Cut(string(must(os.ReadFile("testdata/scripts/"+book+".play"))), "\n# "+stage+"\n")
	return before, after
}

type stat struct{ Label, Value string }

type line struct {
	Text  string
	Faces []int
	Again bool
}

type step struct {
	Title, Flag string
	Lines       []line
	Undone      bool
}

type view struct {
	ID, Rulebook, Title, Head string
	Length                    int
	Event                     bool
	CanUndo                   bool `json:"can_undo"`
	Rulings                   map[string]string
	Actions                   []struct{ ID string }
	Recent                    []step
	Waiting                   *struct {
		Title, Problem string
		Lines          []line
		Prompt         struct{ Kind string }
	}
	Board struct {
		Headline string
		Sides    []string
		Stats    []stat
		Tabs     []struct {
			Groups []struct {
				Stats []stat
				Cards []struct {
					Title string
					Stats []stat
				}
			}
		}
	}
}

// show adds what a player would know a game by: whose turn it is, what is being asked, and every number on the board.
func (f facts) show(when string, v view) {
	stats := func(subject string, stats []stat) {
		for _, s := range stats {
			f.add(subject, s.Label+" "+s.Value)
		}
	}
	f.add(when, append(v.Board.Sides, v.Title, v.Board.Headline)...)
	if v.Waiting == nil {
		f.add(when, "nothing is waiting")
	} else {
		f.add(when, v.Waiting.Title+" waits for a "+v.Waiting.Prompt.Kind+v.Waiting.Problem)
	}
	stats(when, v.Board.Stats)
	for _, tab := range v.Board.Tabs {
		for _, group := range tab.Groups {
			stats(when, group.Stats)
			for _, card := range group.Cards {
				stats(when+", "+card.Title, card.Stats)
			}
		}
	}
}

func (p *program) importGame(path string) view {
	file := object{"name": filepath.Base(path), "data": must(os.ReadFile(path))}
	return decode[view](p.call("game-import", object{"file": file}))
}

func (p *program) move(v view, kind string) view {
	return decode[view](p.call("game-move", object{"game": v.ID, "head": v.Head, "move": object{"kind": kind}}))
}

func (p *program) undoAll(v view) view {
	for range v.Length {
		if v.CanUndo {
			v = p.move(v, "undo")
		}
	}
	return v
}

// saveGames makes the fixtures in testdata/v1. It never replaces them, as they stand for what users have saved.
func saveGames(t *testing.T) {
	if _, err := os.Stat(savedDatabase); err == nil {
		return
	}
	p := newProgram(t)
	for _, name := range savedGames() {
		before, _ := script(name)
		p.run(before, "play", "--script", "-", "--seed", "1")
		write(t, savedPath(name), p.run("", "play", "export"))
	}
	pack(t, p.db, savedDatabase)
}

func pack(t *testing.T, database, fixture string) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write(must(os.ReadFile(database))))
	write(t, fixture, must(&packed, packer.Close()).Bytes())
}

func unpack(fixture string) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(fixture)))))))
}

func TestSavedGamesOpenPlayOnAndUndo(t *testing.T) {
	if *record {
		saveGames(t)
	}
	database := unpack(savedDatabase)
	for _, name := range savedGames() {
		for source, open := range map[string]func(*program) view{
			"export": func(p *program) view {
				p.serve()
				return p.importGame(savedPath(name))
			},
			"database": func(p *program) view {
				write(p.T, p.db, database)
				p.serve()
				id := decode[struct{ Setup view }](savedFile(name)).Setup.ID
				return decode[view](p.call("game-view", object{"game": id}))
			},
		} {
			t.Run(name+" "+source, func(t *testing.T) {
				found := facts{}
				playOn(newProgram(t), open, name, found)
				undo(newProgram(t), open, found)
				found.keep(t, "v1/"+name+".txt")
			})
		}
	}
}

// The same moves were made in each version, so the release's facts are the expected ones.
func TestVersion2GamesOpenAsTheReleasedOnesDid(t *testing.T) {
	for _, book := range []string{"bigfaq", "mystic", "psykers", "ichron"} {
		name, found := book+"-stopped", facts{}
		open := func(p *program) view {
			p.serve()
			return p.importGame("testdata/v2/" + name + ".perils.json")
		}
		playOn(newProgram(t), open, name, found)
		undo(newProgram(t), open, found)
		if book == "bigfaq" {
			p := newProgram(t)
			p.serve()
			upgraded := p.importGame("testdata/v2/bigfaq-upgraded.perils.json")
			maps.DeleteFunc(found, func(subject string, _ []string) bool {
				return strings.HasPrefix(subject, "played on, and")
			})
			found.show("played on, and exported", upgraded)
			found.show("played on, and undone", p.undoAll(upgraded))
		}
		found.keep(t, "v1/"+name+".txt")
	}
}

// playOn opens a game, plays the rest of its script, carries it to another device, and there undoes it all.
func playOn(p *program, open func(*program) view, name string, found facts) {
	v := open(p)
	found.show("opened", v)
	for ruling, value := range v.Rulings {
		found.add("ruling "+ruling, value)
	}
	for i, s := range decode[struct{ Steps []step }](p.call("game-history", object{"game": v.ID})).Steps {
		found.add(fmt.Sprintf("step %02d", i+1), s.Title, fmt.Sprint(len(s.Lines), " lines, undone ", s.Undone))
	}
	_, after := script(name)
	found.show("played on", decode[view](p.run(after, "play", "resume", v.ID, "--json", "--seed", "1")))

	other := newProgram(p.T)
	other.serve()
	v = decode[view](other.call("game-import", object{"file": p.call("game-export", object{"game": v.ID})}))
	found.show("played on, and exported", v)
	found.show("played on, and undone", other.undoAll(v))
}

// undo takes a game back to its start. First it has the app roll any dice that are waiting, which were rolled before.
func undo(p *program, open func(*program) view, found facts) {
	v := open(p)
	if v.Waiting != nil && v.Waiting.Prompt.Kind == "roll" {
		v = p.move(v, "roll")
		lines := v.Recent[len(v.Recent)-1].Lines
		if v.Waiting != nil {
			lines = v.Waiting.Lines
		}
		for _, l := range lines {
			if l.Again {
				found.add("held dice", fmt.Sprint(l.Faces))
			}
		}
	}
	found.show("undone", p.undoAll(v))
}

func TestReleasedScriptsPlayAlike(t *testing.T) {
	t.Parallel()
	found := facts{}
	for _, book := range rulebooks {
		played := newProgram(t).run("", "play", "--script", "testdata/scripts/"+book+".play", "--json", "--seed", "1")
		found.show(book, decode[view](played))
	}
	found.keep(t, "surface/scripts.txt")
}
