package mystic_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/battle/catalogues"
	"github.com/perils-referee/perils/internal/books/mystic"
	"github.com/perils-referee/perils/internal/books/mystic/fortyk"
	"github.com/perils-referee/perils/internal/engine/table"
	"github.com/perils-referee/perils/internal/testkit/corpus"
	"github.com/perils-referee/perils/internal/testkit/ruletest"
)

func TestRealSeventhEditionRostersAreFieldedWhole(t *testing.T) {
	for file, want := range map[string][]string{
		"01-necrons.rosz":           {`24" S4 AP5 Rapid Fire`, "S7, Two-handed, +2 S, power weapon", "Reanimation Protocols"},
		"02-crimson-slaughter.rosz": {"gives Sorcerer no Toughness, so it has 4"},
		"03-tau+space-wolves.ros":   {`18" S5 AP5 Assault 2, Pinning`, "+1 A with a pistol", "the players apply Concussive"},
	} {
		g := ruletest.Play[mystic.State](t, mystic.Book, "army=warband enemy="+corpus.Path(t, "40k/7th/"+file))
		for _, text := range want {
			g.Shows(text)
		}
		if leftOut := g.State().Army(table.B).LeftOut; strings.Contains(strings.Join(leftOut, ""), "is left out") {
			t.Errorf("%s: %v", file, leftOut)
		}
	}
}

func TestAConvertedArmyPlaysOutAgainstARealRoster(t *testing.T) {
	ruletest.Monkey(t, mystic.Book, "army=warband enemy="+corpus.Path(t, "40k/built/7th-grey-knights.ros"), sound)
}

func TestUnitsArePickedFromACatalogue(t *testing.T) {
	g := ruletest.Play[mystic.State](t, mystic.Book, "army=warband enemy=testdata/rangers.cat first=enemy")
	g.Do("pick-unit enemy Rangers 7 weapons=heat-gun,big-fist", "pick-unit enemy Crawler")
	rangers := g.State().Unit("rangers")
	if rangers.ModelsLeft() != 8 || rangers.Points != 7*10+15+5+20 {
		t.Errorf("%d models for %d points", rangers.ModelsLeft(), rangers.Points)
	}
	g.Shows("Ranger with Heat gun")
	g.Shows("S8, power fist")
	if hull := g.State().Unit("crawler").Hull; hull.Armour != [3]int{12, 11, 10} || !hull.OpenTopped {
		t.Errorf("the Crawler is %+v", hull)
	}
	g.Shows("no plain stat line for Shapeless One")
}

func TestAllOfTheRealFifthEditionCataloguesCanBePickedFrom(t *testing.T) {
	system, offered := corpus.Files(t, "40k/data-5th/*.gstz"), 0
	for _, file := range corpus.Files(t, "40k/data-5th/*.catz") {
		catalogue, library, err := catalogues.Open(file, system)
		if err != nil || !fortyk.Is(catalogue) {
			t.Fatalf("%s: %v", file.Name, err)
		}
		codex, _, _ := fortyk.NewCodex(catalogue, library)
		for i, offer := range codex.Offers() {
			for _, extra := range offer.Extras {
				if _, err := codex.Offers()[i].Build(offer.Size()+1, nil, []fortyk.Extra{extra}).Unit(); err != nil {
					t.Errorf("%s with %s: %v", offer.Sheet.Name, extra.Name, err)
				}
			}
			offered++
		}
	}
	if t.Logf("%d units are on offer", offered); offered < 250 {
		t.Error("want at least 250 of their 258")
	}
}

func TestNoRealFantasyListIsTakenForFortyK(t *testing.T) {
	for _, file := range slices.Concat(corpus.Files(t, "fantasy/*/*.ros*"), corpus.Files(t, "40k/8th/*.ros*")) {
		if document, err := battlescribe.Parse(file.Name, file.Data); err == nil && fortyk.Is(document) {
			t.Error(file.Name)
		}
	}
}

func TestVehiclesMeetATwinLinkedTemplateTwice(t *testing.T) {
	g := ruletest.Play[mystic.State](t, mystic.Book, "army=warband enemy=testdata/rangers.cat first=enemy")
	g.Do("pick-unit enemy Crawler", "add-unit Cart 1 BS3 armour='10 10 10' side=army",
		"shoot crawler twin-linked-burner cart", "1", "2")
	if label := g.Prompt().Label; !strings.Contains(label, "penetration") {
		t.Fatalf("after a failure, it asks for %s", label)
	}
	g.Do("6", "5")
	g.Told("wrecked")
}
