package check

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/perils-referee/perils/battlescribe"
	"github.com/perils-referee/perils/internal/files/textfile"
	"github.com/perils-referee/perils/internal/testkit/corpus"
)

type expectedDetachment struct {
	Type           string
	Units          int
	SlotErrors     []string                 `json:"slot_errors"`
	BattleBrothers struct{ Verdict string } `json:"battle_brothers"`
}

func data2018(t testing.TB) *battlescribe.Library {
	t.Helper()
	var documents []*battlescribe.Document
	for _, file := range corpus.Files(t, "40k/data-2018/*") {
		document, err := battlescribe.Parse(file.Name, file.Data)
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, document)
	}
	return battlescribe.NewLibrary(documents...)
}

func TestRealRosters(t *testing.T) {
	var expected struct {
		Rosters map[string]struct {
			CommandPoints int `json:"cp_faq1"`
			Units         int
			Detachments   []expectedDetachment
		}
	}
	if err := json.Unmarshal(corpus.File(t, "40k/expected.json").Data, &expected); err != nil {
		t.Fatal(err)
	}
	// These have units that came out after the catalogues of 2018.
	tooNew := []string{"14", "15", "23", "37"}
	for _, checker := range []*Checker{New(nil, Event{}), New(data2018(t), Event{})} {
		for name, want := range expected.Rosters {
			list := checker.File(corpus.File(t, "40k/"+name))
			detachments := slices.DeleteFunc(slices.Clone(want.Detachments), func(d expectedDetachment) bool {
				return d.Units == 0
			})
			if list.CommandPoints != want.CommandPoints || list.Units != want.Units ||
				len(list.Detachments) != len(detachments) {
				t.Fatalf("%s: want %+v, got\n%s", name, want, list.Message)
			}
			for n, d := range detachments {
				got := list.Detachments[n]
				mayDoubt := !checker.hasData || slices.Contains(tooNew, name[4:6])
				agrees := d.BattleBrothers.Verdict == string(got.BattleBrothers) ||
					got.BattleBrothers == Unknown && (mayDoubt || d.BattleBrothers.Verdict != "pass")
				if got.Type != d.Type || !slices.Equal(got.SlotErrors, d.SlotErrors) || !agrees {
					t.Errorf("%s, with data %t: want %+v, got\n%s", name, checker.hasData, d, list.Message)
				}
			}
		}
	}
}

func TestRealYnnariPassOnceYvraineIsWarlord(t *testing.T) {
	members, err := corpus.File(t, "40k/8th/21-drukhari+harlequins.rosz").Members()
	if err != nil {
		t.Fatal(err)
	}
	file, err := members[0].Unpack()
	if err != nil {
		t.Fatal(err)
	}
	expect(t, New(nil, Event{}).File(file), Review, armyOfTheReborn, "Yvraine")
	text := string(file.Data)
	at := strings.Index(text, `name="Yvraine"`)
	file.Data = []byte(text[:at] +
		strings.Replace(text[at:], ">", `><selections><selection name="Warlord"/></selections>`, 1))
	list := New(nil, Event{}).File(file)
	expect(t, list, Legal, armyOfTheReborn, "Harlequins Stratagems")
	if !slices.ContainsFunc(list.Detachments[1].Units, func(u Unit) bool {
		return slices.Contains(u.Lost, "Rising Crescendo")
	}) ||
		slices.ContainsFunc(list.Detachments[0].Units, func(u Unit) bool { return u.Lost != nil }) {
		t.Errorf("abilities were lost in the wrong detachment")
	}
}

// BenchmarkThousandLists reports the time as a multiple of one bare pass of encoding/xml over the same lists, on the
// same cores.
func BenchmarkThousandLists(b *testing.B) {
	rosters := corpus.Files(b, "40k/8th/*")
	sources := make([]Source, 1000)
	for n := range sources {
		sources[n] = Loaded(rosters[n%len(rosters)])
	}
	var checking, scanning time.Duration
	for b.Loop() {
		start := time.Now()
		if _, err := New(nil, Event{}).All(b.Context(), sources, nil); err != nil {
			b.Fatal(err)
		}
		checking += time.Since(start)
		b.StopTimer()
		scanning += tokenPass(b, rosters, len(sources))
		b.StartTimer()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(checking)/float64(scanning), "x-token-pass")
	b.ReportMetric(float64(memory.Sys>>20), "MB-from-OS")
}

// tokenPass times the tokens alone: the lists are unzipped before the clock starts.
func tokenPass(b *testing.B, files []textfile.File, count int) time.Duration {
	b.Helper()
	files = slices.Clone(files)
	for n, file := range files {
		if members, err := file.Members(); err == nil {
			if files[n], err = members[0].Unpack(); err != nil {
				b.Fatal(err)
			}
		}
	}
	turns := make(chan []byte, count)
	for n := range count {
		turns <- files[n%len(files)].Data
	}
	close(turns)
	start := time.Now()
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for data := range turns {
				decoder := xml.NewDecoder(bytes.NewReader(data))
				for _, err := decoder.Token(); err == nil; {
					_, err = decoder.Token()
				}
			}
		})
	}
	workers.Wait()
	return time.Since(start)
}
