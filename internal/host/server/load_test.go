//go:build linux

package server_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/engine/game"
)

// Each benchmark here is one fixed piece of work: run it with -benchtime 1x.

func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return times[(len(times)-1)*percent/100].Seconds() * 1000
}

func (p process) peakMegabytes() (kilobytes float64) {
	_, peak, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid)))),
		"VmHWM:")
	must(fmt.Sscan(peak, &kilobytes))
	return kilobytes * 1024 / 1e6
}

// watch does as the page does: it asks again whenever there is news, at most once in each pause.
func watch(b *testing.B, d device, id string, pause time.Duration, over *atomic.Bool, operations ...string) {
	news, heard := d.listen(id), make(chan bool, 1)
	go func() {
		defer close(heard)
		defer news.Close()
		for news.next() != "" {
			select {
			case heard <- true:
			default:
			}
		}
		if !over.Load() {
			b.Errorf("a stream ends early, with status %d", news.status)
		}
	}()
	go func() {
		for range heard {
			for _, operation := range operations {
				if _, err := call[struct{}](d, operation, object{"game": id}); err != nil && !over.Load() {
					b.Error(err)
				}
			}
			time.Sleep(pause)
		}
	}()
}

// BenchmarkEvent is 400 connected players and the organisers' board, with 100 entries a second for a minute.
// Half of the players move on the server, and half hand in from the offline app.
// An entry is timed from when it was due, so a stall counts against every entry that waits behind it.
func BenchmarkEvent(b *testing.B) {
	const devices, entries, gap = 400, 6000, 10 * time.Millisecond
	p := serve(b, newPath(b))
	event := p.as("team").start("event-new", "phenomena", "", nil).ID
	link := p.as("team").invite(event, game.Player)
	var over atomic.Bool
	defer over.Store(true)
	writers := make([]*writer, devices)
	for i := range writers {
		name := fmt.Sprint("player ", i)
		if d := p.as(name).join(link); i%2 == 0 {
			writers[i] = onlineWriter(d, name, event)
		} else {
			writers[i] = offlineWriter(b, name)
			// Real phones have processors of their own, so their part is done before the clock starts.
			for range 1 + entries/devices {
				writers[i].playAhead(b, event)
			}
			check(writers[i].write(b, p.device, event))
		}
		watch(b, p.as(name), writers[i].game, 0, &over, "game-view")
	}
	watch(b, p.as("team"), event, time.Second, &over, "game-view", "event-board")

	times, began := make([]time.Duration, entries), time.Now().Add(time.Second)
	var playing sync.WaitGroup
	for i, w := range writers {
		playing.Go(func() {
			for n := i; n < entries; n += devices {
				due := began.Add(time.Duration(n) * gap)
				time.Sleep(time.Until(due))
				if err := w.write(b, p.device, event); err != nil {
					b.Error(err)
				}
				times[n] = time.Since(due)
			}
		})
	}
	playing.Wait()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(percentile(times, 50), "median-ms")
	b.ReportMetric(percentile(times, 99), "p99-ms")
	b.ReportMetric(p.peakMegabytes(), "peak-MB")

	over.Store(true)
	path := p.command.Args[len(p.command.Args)-1]
	check(p.end(syscall.SIGTERM))
	b.ReportMetric((p.command.ProcessState.UserTime() + p.command.ProcessState.SystemTime()).Seconds(), "cpu-s")
	p = serve(b, path)
	for _, w := range writers {
		w.check(b, p.device)
	}
}

// BenchmarkLongGame takes turns between a new game and one of 5,000 entries, so that both meet the same load.
func BenchmarkLongGame(b *testing.B) {
	p := serve(b, newPath(b))
	long := offlineWriter(b, "long")
	for range 4999 {
		long.play(b)
	}
	check(long.write(b, p.device, ""))
	timed := func(w *writer) time.Duration {
		if w.phone != nil {
			w.playAhead(b, "")
		}
		began := time.Now()
		check(w.write(b, p.device, ""))
		return time.Since(began)
	}
	medians := func(name string, fresh *writer) {
		var inNew, inLong []time.Duration
		for range 100 {
			inNew, inLong = append(inNew, timed(fresh)), append(inLong, timed(long))
		}
		b.ReportMetric(percentile(inNew, 50), "new-"+name+"-ms")
		b.ReportMetric(percentile(inLong, 50), "long-"+name+"-ms")
	}
	medians("sync", offlineWriter(b, "new"))
	long.phone = nil
	medians("move", onlineWriter(p.as("new"), "new", ""))
	if view := must(call[game.View](p.as("long"), "game-view", access.GameID{Game: long.game})); view.Length != 5200 {
		b.Errorf("the long game has %d entries", view.Length)
	}
	b.ReportMetric(0, "ns/op")
}
