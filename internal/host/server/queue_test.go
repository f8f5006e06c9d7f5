package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/app/store"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/operation"
)

// bench is a server whose operations note that they have started, and run until they are let go.
type bench struct {
	*testing.T
	server  *server
	started chan string
	finish  map[string]context.CancelFunc
	replies map[string]*httptest.ResponseRecorder
}

func onBench(t *testing.T, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		config := Config{Owner: app.New(store.InMemory()), Log: slog.New(slog.DiscardHandler)}
		test(&bench{
			t, &server{Config: config, queues: newQueues()}, make(chan string, 100), map[string]context.CancelFunc{},
			map[string]*httptest.ResponseRecorder{},
		})
	})
}

func (b *bench) send(name string, weight operation.Weight, body string) {
	op := operation.Cancellable(name, "", func(ctx context.Context, _ form.Input) (operation.None, error) {
		if err := operation.Needs(ctx, operation.Slow); err != nil && strings.HasPrefix(name, "long") {
			return operation.None{}, err
		}
		b.started <- name
		<-ctx.Done()
		return operation.None{}, ctx.Err()
	}).Weighing(weight)
	ctx, cancel := context.WithCancel(b.Context())
	b.finish[name], b.replies[name] = cancel, httptest.NewRecorder()
	request := httptest.NewRequestWithContext(ctx, http.MethodPost, "/", strings.NewReader(body))
	go b.server.handle(op)(b.replies[name], request)
	synctest.Wait()
}

func (b *bench) starts(want string) {
	b.Helper()
	synctest.Wait()
	var names []string
	for len(b.started) > 0 {
		names = append(names, <-b.started)
	}
	if got := strings.Join(names, " "); got != want {
		b.Errorf("%q started, want %q", got, want)
	}
}

const withFile = `{"files": {"army": {"name": "a.rosz", "data": "UEs="}}}`

func TestGamesComeBeforeSweepsAndAdviceBeforeFiles(t *testing.T) {
	onBench(t, func(b *bench) {
		for _, n := range "123456" {
			b.send("sweep"+string(n), operation.Slow, "")
			b.send("file"+string(n), operation.Quick, withFile)
		}
		b.starts("sweep1 file1")
		b.send("advice", operation.Solving, "")
		b.send("move", operation.Quick, `{"values": {"data": "1"}}`)
		b.send("brief-advice", operation.Advising, "")
		b.starts("move brief-advice")
		b.finish["file1"]()
		b.starts("advice")
		b.finish["advice"]()
		b.starts("file2")

		b.finish["sweep2"]()
		b.finish["sweep1"]()
		b.starts("sweep3")
	})
}

func TestWorkThatTurnsOutLongLeavesTheGamesQueue(t *testing.T) {
	onBench(t, func(b *bench) {
		b.send("sweep", operation.Slow, "")
		b.send("long-sync", operation.Quick, withFile)
		b.send("advice", operation.Solving, "")
		b.starts("sweep advice")
		b.finish["sweep"]()
		b.starts("long-sync")
	})
}

func TestWorkThatOutlastsItsMinuteIsStoppedInWords(t *testing.T) {
	onBench(t, func(b *bench) {
		b.send("sweep", operation.Slow, "")
		time.Sleep(requestTime)
		b.starts("sweep")
		if reply := b.replies["sweep"]; reply.Code != http.StatusTooManyRequests ||
			!strings.Contains(reply.Body.String(), "one minute") {
			b.Errorf("got %d %s", reply.Code, reply.Body)
		}
	})
}

func TestAnOperationThatSaysNothingOfItsWeightWaitsWithTheSweeps(t *testing.T) {
	onBench(t, func(b *bench) {
		b.send("sweep", operation.Slow, "")
		b.send("new", operation.Operation{}.Weight, "")
		b.starts("sweep")
	})
}
