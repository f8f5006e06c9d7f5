// Package promises tests, from outside, that programs written against a release keep working, and that what it stored
// still opens.
//
// The files in testdata were recorded from the released program. Each line is a subject and the facts about it. Today's
// build may add facts, and may not lose one. Edit a line by hand only to mend a fault of the release. To record a new
// test's file, or to see the tests pass for the release itself, name its binary and its source:
//
//	go test ./internal/promises -run NAME -released BINARY -source FOLDER -record
package promises

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/perils-referee/perils/internal/host/cli"
)

var (
	released = flag.String("released", "", "test this `binary` in place of today's build")
	source   = flag.String("source", "../..", "the `folder` that holds the source of the binary under test")
	record   = flag.Bool("record", false, "write the fixtures from the released binary")
)

// TestMain lets the test binary stand in for perils, so that go test knows when the program has changed.
func TestMain(m *testing.M) {
	if os.Getenv("PERILS_AS_COMMAND") != "" {
		os.Exit(cli.Main())
	}
	if flag.Parse(); *record && *released == "" {
		fmt.Println("Fixtures come only from a release: give -released too.")
		os.Exit(2)
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// facts are what is known of each subject.
type facts map[string][]string

func (f facts) add(subject string, found ...string) {
	known := f[subject]
	for _, fact := range found {
		if fact = strings.ReplaceAll(strings.TrimSpace(fact), "; ", ", "); !slices.Contains(known, fact) {
			known = append(known, fact)
		}
	}
	f[subject] = known
}

func readFacts(path string) facts {
	f := facts{}
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		subject, list, _ := strings.Cut(strings.TrimSpace(line), " => ")
		if f.add(subject); list != "" {
			f.add(subject, strings.Split(list, "; ")...)
		}
	}
	return f
}

// recorded gives the release's facts from a file. Under -record, it first writes these facts there.
func (f facts) recorded(t *testing.T, name string) facts {
	path := filepath.Join("testdata", name)
	if *record {
		var text bytes.Buffer
		for _, subject := range slices.Sorted(maps.Keys(f)) {
			fmt.Fprintln(&text, strings.TrimSuffix(subject+" => "+strings.Join(f[subject], "; "), " => "))
		}
		write(t, path, text.Bytes())
	}
	return readFacts(path)
}

// keep fails for each subject or fact in a fixture that is not among these.
func (f facts) keep(t *testing.T, name string) {
	t.Helper()
	was := f.recorded(t, name)
	for _, subject := range slices.Sorted(maps.Keys(was)) {
		now, found := f[subject]
		lost := slices.DeleteFunc(was[subject], func(fact string) bool { return slices.Contains(now, fact) })
		if !found {
			t.Errorf("%s: %s is gone", name, subject)
		} else if len(lost) > 0 {
			t.Errorf("%s: %s has lost %q, and now has %q", name, subject, lost, now)
		}
	}
}

// program is perils with a database of its own.
type program struct {
	*testing.T
	db string
	// url is set once it is serving, and key is the caller's on a shared server.
	url, key string
}

func newProgram(t *testing.T) *program {
	return &program{T: t, db: filepath.Join(t.TempDir(), "perils.db")}
}

func (p *program) command(args ...string) *exec.Cmd {
	binary := *released
	if binary == "" {
		binary = must(os.Executable())
	}
	cmd := exec.CommandContext(p.Context(), binary, args...)
	cmd.Env = append(os.Environ(), "PERILS_AS_COMMAND=1", "PERILS_DB="+p.db)
	return cmd
}

// run gives what a command prints.
func (p *program) run(stdin string, args ...string) []byte {
	p.Helper()
	var complaint bytes.Buffer
	cmd := p.command(args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(stdin), &complaint
	output, err := cmd.Output()
	if err != nil {
		p.Fatalf("perils %s: %v\n%s", strings.Join(args, " "), err, &complaint)
	}
	return output
}

// serve starts the server, and gives the JSON that it prints.
func (p *program) serve(flags ...string) (printed json.RawMessage) {
	cmd := p.command(append([]string{"serve", "--json", "--addr", "127.0.0.1:0"}, flags...)...)
	output := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		p.Fatal(err)
	}
	p.Cleanup(func() { _ = cmd.Wait() }) // The test's context has ended it.
	if err := json.NewDecoder(bufio.NewReader(output)).Decode(&printed); err != nil {
		p.Fatalf("perils serve did not start: %v", err)
	}
	p.url = decode[struct{ URL string }](printed).URL
	return printed
}

func (p *program) request(method, path string, body []byte) *http.Response {
	request := must(http.NewRequestWithContext(p.Context(), method, p.url+path, bytes.NewReader(body)))
	if p.key != "" {
		request.Header.Set("Authorization", "Bearer "+p.key)
	}
	return must(http.DefaultClient.Do(request))
}

type object = map[string]any

// try calls an operation, and gives its status and its reply.
func (p *program) try(operation string, input any) (int, json.RawMessage) {
	response := p.request(http.MethodPost, "/api/"+operation, encode(input))
	defer response.Body.Close()
	return response.StatusCode, must(io.ReadAll(response.Body))
}

func (p *program) call(operation string, input any) json.RawMessage {
	p.Helper()
	status, reply := p.try(operation, input)
	if status != http.StatusOK {
		p.Fatalf("%s: %d %s", operation, status, reply)
	}
	return reply
}

func decode[T any](data []byte) (value T) {
	err := json.Unmarshal(data, &value)
	return must(value, err)
}

func encode(value any) []byte { return must(json.Marshal(value)) }
