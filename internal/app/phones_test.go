package app_test

import (
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/game"
	"github.com/perils-referee/perils/internal/engine/table"
)

func TestSharingASideGivesItAwayUntilItsLinkIsRevoked(t *testing.T) {
	v := newVenue(t)
	setup := play.Setup{Rulebook: "bigfaq", Input: form.Input{Values: map[string]string{"army": "sorcerers"}}}
	battle := must(play.New(t.Context(), v.as("starter"), play.NewGame{Setup: setup})).ID
	endTurn := func(name string) error {
		_, err := play.Move(t.Context(), v.as(name), begin(battle, "end-turn"))
		return err
	}
	side := func(name string) table.Side { return must(play.View(t.Context(), v.as(name), id(battle))).Side }
	equal(t, "the starter's side, alone", side("starter"), table.Anyone)

	must(access.Join(t.Context(), v.as("guest"), v.invite("starter", battle, game.SeatB)))
	equal(t, "the sides", []table.Side{side("starter"), side("guest")}, []table.Side{table.A, table.B})
	equal(t, "ending the starter's own turn", endTurn("starter"), nil)
	if err := endTurn("starter"); err == nil || !strings.Contains(err.Error(), "other player") {
		t.Errorf("the starter ends the guest's turn: %v", err)
	}

	link := must(access.Invites(t.Context(), v.as("starter"), id(battle))).Links[0].ID
	must(access.Revoke(t.Context(), v.as("starter"), access.RevokeRequest{GameID: id(battle), Link: link}))
	equal(t, "ending it once the side is taken back", endTurn("starter"), nil)
}
