package app_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	stdsync "sync"
	"testing"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/app/sync"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/host/sqlite"
)

// The titles of the actions hurt, null and bloodied, which tell histories apart.
const hurt, null, bloodied = "Lose Endurance", "Hit by a Null call", "Bloodied"

func TestEachEntryIsTakenOnceHoweverItsFilesAreRepeatedReorderedOrRaced(t *testing.T) {
	p := newVenue(t).phone("Ysolde")
	var files []textfile.File
	for action := range strings.FieldsSeq("major spend minor spend draw undo regain hurt") {
		file := p.do(action).file()
		files = append(files, file, file, file)
	}
	rand.New(rand.NewPCG(8, 0)).Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	var racing stdsync.WaitGroup
	for _, file := range files {
		racing.Go(func() {
			synced, err := p.handIn(file)
			for errors.Is(err, store.ErrHeadMoved) {
				synced, err = p.handIn(file)
			}
			if err != nil || synced.Diverged {
				t.Errorf("diverged: %v (%v)", synced.Diverged, err)
			}
		})
	}
	racing.Wait()
	p.agrees()
	equal(t, "players", len(p.board().Players), 1)
	equal(t, "alarms", len(p.board().Alarms), 1)
	equal(t, "the shared error's file", store.ErrHeadMoved.File, "")
}

func TestOfMovesThatRaceFromOneHeadOneIsMade(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend")
	p.sync()
	move := begin(p.game, "spend")
	move.Head = log(t, p.owner, p.game)[0]
	var racing stdsync.WaitGroup
	made := make(chan bool, 20)
	for range cap(made) {
		racing.Go(func() {
			if _, err := play.Move(t.Context(), p.as(p.name), move); err == nil {
				made <- true
			} else if !errors.Is(err, store.ErrHeadMoved) {
				t.Error(err)
			}
		})
	}
	racing.Wait()
	equal(t, "moves made, entries and alarms", []int{len(made), len(log(t, p.owner, p.game)), len(p.board().Alarms)},
		[]int{1, 2, 1})
}

// faltering is a Store whose memberships cannot be written, as when the disk fills between two statements.
type faltering struct{ *sqlite.DB }

func (f faltering) SetMembership(context.Context, string, store.Membership) error {
	return fault.Storage.New("The disk is full")
}

func (f faltering) Together(ctx context.Context, change func(store.Store) error) error {
	return f.DB.Together(ctx, func(within store.Store) error { return change(faltering{within.(*sqlite.DB)}) })
}

func TestASyncThatFailsHalfWayLeavesNothingAndCanBeRepeated(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major")
	s := p.as(p.name)
	s.Store, s.Changed = faltering{s.Store.(*sqlite.DB)}, func(topic string) {
		t.Errorf("%s is said to have changed", topic)
	}
	_, err := sync.HandIn(t.Context(), s, sync.ImportRequest{File: p.file(), Event: p.event})
	equal(t, "the refusal", fault.KindOf(err), fault.Storage)
	equal(t, "games", len(must(play.List(t.Context(), p.owner, operation.None{})).Games), 1)
	p.sync()
	p.agrees()
}

func TestADeviceThatIsBehindCatchesUpUnlessItHasPlayedOn(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major")
	spare := p.copied("spare")
	p.do("minor").sync()
	head, late := log(t, spare.own, p.game)[0], must(spare.handIn(spare.file()))
	stale := spare.file()
	spare.sync()
	spare.agrees()
	_, err := sync.Adopt(t.Context(), spare.own, sync.AdoptRequest{File: *late.Adopt, Head: head})
	equal(t, "a late reply", fault.KindOf(err), fault.Conflict)
	must(sync.Adopt(t.Context(), spare.own, sync.AdoptRequest{File: stale, Head: log(t, spare.own, p.game)[1]}))
	spare.agrees()
}

func TestEitherOfTwoHistoriesCanBeChosenAndTheOtherIsKept(t *testing.T) {
	for _, change := range []bool{false, true} {
		first := newVenue(t).phone("Ysolde").do("major")
		second := first.copied("spare")
		first.do("hurt").sync()
		equal(t, "diverged", []bool{second.do("minor").sync(), second.do("null").sync(), second.sync(), first.sync()},
			[]bool{true, true, true, false})
		f := first.forks()[null]
		equal(t, "forks, and the steps of each side", []int{len(first.forks()), len(f.Current), len(f.Other)},
			[]int{1, 1, 2})
		equal(t, "the board's tag", strings.Contains(string(must(json.Marshal(first.board()))), "Two histories"), true)

		chosen, left, leftTitle := first, second, null
		if change {
			chosen, left, leftTitle = second, first, hurt
		}
		want, was := log(t, chosen.own, first.game), log(t, left.own, first.game)
		second.choose(null, change)
		equal(t, "diverged after the choice", []bool{first.sync(), second.sync()}, []bool{false, false})
		equal(t, "the server's log", log(t, first.owner, first.game), want)
		first.agrees()
		second.agrees()
		equal(t, "the device's own forks", len(must(sync.ListForks(t.Context(), left.own, id(first.game))).Forks), 1)

		equal(t, "set aside", first.forks()[leftTitle].Settled, true)
		first.choose(leftTitle, true)
		left.sync()
		equal(t, "after a change of mind", log(t, left.own, first.game), was)
	}
}

func TestThreeHistoriesAreEachKeptOnceWhicheverIsChosen(t *testing.T) {
	first := newVenue(t).phone("Ysolde")
	second := first.copied("second").do("major")
	third := second.copied("third")
	first.do("hurt").sync()
	second.do("null").sync()
	third.do("bloodied").sync()
	kept := func() []string { return slices.Sorted(maps.Keys(first.forks())) }
	equal(t, "kept", kept(), []string{bloodied, null})

	first.choose(bloodied, true)
	equal(t, "diverged", []bool{second.sync(), third.sync()}, []bool{true, false})
	equal(t, "kept after one is chosen", kept(), []string{null, hurt})
	first.choose(null, false)
	for _, p := range []phone{first, second, third} {
		equal(t, p.name+" diverged", p.sync(), false)
		p.agrees()
	}
}

func TestPlayingOnInAHistoryThatWasSetAsideAsksAgain(t *testing.T) {
	first := newVenue(t).phone("Ysolde")
	second := first.copied("spare")
	first.do("hurt").sync()
	second.do("null").sync()
	first.choose(null, false)
	equal(t, "diverged", second.do("bloodied").sync(), true)
	equal(t, "kept", slices.Collect(maps.Keys(first.forks())), []string{bloodied})
}

func TestASyncedEntryThatReplaysDifferentlyIsKeptAndFlagged(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("spend")
	file := p.file()
	file.Data = bytes.Replace(file.Data, []byte(`"old":2,"new":1`), []byte(`"old":2,"new":9`), 1)
	must(p.handIn(file))
	steps := must(play.Steps(t.Context(), p.as("team"), id(p.game))).Steps
	equal(t, "flagged", len(steps) == 1 && strings.Contains(steps[0].Flag, "another result"), true)
	equal(t, "the board's tag", strings.Contains(string(must(json.Marshal(p.board()))), "doubtful"), true)

	home := app.New(store.InMemory())
	equal(t, "the flag on one's own file",
		must(sync.Import(t.Context(), home, sync.ImportRequest{File: file})).Recent[0].Flag, "")
}

func TestANewerOrDifferentGameIsRefusedAndNothingIsKept(t *testing.T) {
	p := newVenue(t).phone("Ysolde").do("major")
	edited := func(edit func(*game.Export)) textfile.File {
		export := must(game.ReadExport(p.file()))
		edit(&export)
		return textfile.File{Name: "y.json", Data: must(json.Marshal(export))}
	}
	for want, edit := range map[string]func(*game.Export){
		"newer perils":       func(e *game.Export) { e.Setup.StateVersion++ },
		"is not a character": func(e *game.Export) { e.Setup.Rulebook = "bigfaq" },
		"damaged":            func(e *game.Export) { e.Setup.State, e.Entries = []byte(`{"will":"lots"}`), nil },
	} {
		if _, err := p.handIn(edited(edit)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	equal(t, "games", len(must(play.List(t.Context(), p.owner, operation.None{})).Games), 1)

	p.sync()
	impostor := edited(func(e *game.Export) { e.Setup.Title = "Another" })
	_, err := p.handIn(impostor)
	equal(t, "another game under the same id", fault.KindOf(err), fault.Forbidden)
	_, err = sync.Adopt(t.Context(), p.own, sync.AdoptRequest{File: impostor, Head: log(t, p.own, p.game)[0]})
	equal(t, "adopting it", fault.KindOf(err), fault.Forbidden)
}
