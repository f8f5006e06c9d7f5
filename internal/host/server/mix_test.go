//go:build linux

package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/files/textfile"
)

// burden is one kind of heavy request, which some callers each send again as soon as it is answered.
type burden struct {
	name, operation string
	callers         int
	input           object
}

func burdens(b *testing.B) []burden {
	padded := paddedRoster()
	army := object{"values": object{"enemy": "wardens"}, "files": object{"army": padded}}
	sweep := object{"field": "N", "from": "1", "to": "200"}
	return []burden{
		{"listings", "odds", 4, object{"expression": "100d10000"}},
		{"charts", "odds-lab", 4, object{"expression": "100d10000+d6>5"}},
		{"sweeps", "odds-lab", 6, object{"expression": "Nd1000", "sweep": sweep}},
		{"rosters", "game-new", 24, object{"rulebook": "bigfaq", "input": army}},
		{"checks", "check", 4, object{"lists": []textfile.File{padded, padded}}},
		{"syncs", "game-sync", 4, object{"file": bloated(b, 4000, 500_000)}},
		{"long-syncs", "game-sync", 4, object{"file": bloated(b, 2000, 500_000)}},
	}
}

// BenchmarkHeavyMix is 50 moves a second for 20 seconds, and advice twice a second, beside each kind of heavy request
// and then beside all of them.
func BenchmarkHeavyMix(b *testing.B) {
	all := burdens(b)
	for _, one := range all {
		b.Run(one.name, func(b *testing.B) { playBeside(b, one) })
	}
	b.Run("solves-and-rosters", func(b *testing.B) { playBeside(b, all[1], all[3]) })
	b.Run("all", func(b *testing.B) { playBeside(b, all...) })
}

func playBeside(b *testing.B, burdens ...burden) {
	const players, moves, gap = 50, 1000, 20 * time.Millisecond
	p := serve(b, newPath(b))
	battle := p.as("battle").start("game-new", "bigfaq", "", object{"army": "sorcerers", "enemy": "wardens"}).ID
	var over atomic.Bool
	defer over.Store(true)
	for _, heavy := range burdens {
		input := must(json.Marshal(heavy.input))
		for n := range heavy.callers {
			go func() {
				for ; !over.Load(); time.Sleep(gap) {
					status, reply, _ := p.as(fmt.Sprint(heavy.name, n)).send(heavy.operation, input)
					if wrong := status == http.StatusBadRequest || status >= 500; wrong && !over.Load() {
						b.Errorf("%s gives %d %s", heavy.name, status, reply)
					}
				}
			}()
		}
	}

	var playing sync.WaitGroup
	began := time.Now().Add(time.Second)
	// timed does some work at each of its turns, and counts the wait from when it was due.
	timed := func(times []time.Duration, first, step int, gap time.Duration, work func() error) {
		playing.Go(func() {
			for n := first; n < len(times); n += step {
				due := began.Add(time.Duration(n) * gap)
				time.Sleep(time.Until(due))
				if err := work(); err != nil {
					b.Error(err)
				}
				times[n] = time.Since(due)
			}
		})
	}
	moved, advised := make([]time.Duration, moves), make([]time.Duration, moves/25)
	for i := range players {
		name := fmt.Sprint("player ", i)
		w := onlineWriter(p.as(name), name, "")
		timed(moved, i, players, gap, func() error { return w.write(b, p.device, "") })
	}
	for i := range 4 {
		timed(advised, i, 4, 25*gap, func() error {
			_, err := call[object](p.as("battle"), "game-advice", object{"game": battle})
			return err
		})
	}
	playing.Wait()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(moved, 50), "median-ms")
	b.ReportMetric(percentile(moved, 99), "p99-ms")
	b.ReportMetric(percentile(advised, 100), "slowest-advice-ms")
	b.ReportMetric(p.peakMegabytes(), "peak-MB")
}
