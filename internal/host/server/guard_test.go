package server_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// ask hands a request straight to the handler, so that any Host can be named with no connection made to it.
func (h hosted) ask(method, host, path string, body io.Reader, headers ...string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(method, path, body), httptest.NewRecorder()
	request.Host = host
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	h.handler.ServeHTTP(reply, request)
	return reply
}

func TestAForeignHostOrOriginIsRefusedOnEveryKindOfRoute(t *testing.T) {
	private, shared := host(t, newPath(t), false), host(t, newPath(t), true)
	const own = "localhost:8040"
	for _, c := range []struct {
		host, header, value string
		private, shared     bool
	}{
		{own, "Origin", "", true, true},
		{"127.0.0.1:8040", "Origin", "http://127.0.0.1:8040", true, true},
		{"[::1]:8040", "Origin", "", true, true},
		{"192.0.2.7:8040", "Origin", "http://192.0.2.7:8040", false, true},
		{"Perils.Test", "Origin", "https://perils.test", false, true},
		{own, "Origin", "https://perils.test", false, true},
		{own, "Origin", allowedSite, false, true},
		{own, "X-Forwarded-For", "192.0.2.7", false, true},
		{"other.test", "Origin", "", false, false},
		{"localhost.other.test", "Origin", "", false, false},
		{"", "Origin", "", false, false},
		{own, "Origin", "https://other.test", false, false},
		{own, "Origin", allowedSite + ".other.test", false, false},
		{own, "Origin", "http://localhost:9999", false, false},
		{own, "Origin", "null", false, false},
	} {
		for _, route := range []string{
			"GET /", "GET /offline/", "GET /healthz", "GET /api/openapi.json", "POST /api/games", "GET /api/changes",
		} {
			method, path, _ := strings.Cut(route, " ")
			for h, admitted := range map[*hosted]bool{&private: c.private, &shared: c.shared} {
				if admitted && path == "/api/changes" {
					continue // It would never end.
				}
				want := map[bool]int{true: http.StatusOK, false: http.StatusForbidden}[admitted]
				if got := h.ask(method, c.host, path, nil, c.header, c.value).Code; got != want {
					t.Errorf("%s with %+v gives %d, want %d", route, c, got, want)
				}
			}
		}
	}
}

func TestOnlyAnAllowedSiteIsToldThatItMayReadReplies(t *testing.T) {
	h := host(t, newPath(t), true)
	for origin, want := range map[string]string{allowedSite: allowedSite, "https://other.test": ""} {
		reply := h.ask(http.MethodOptions, "localhost", "/api/game-sync", nil, "Origin", origin)
		if got := reply.Header().Get("Access-Control-Allow-Origin"); got != want ||
			(reply.Code == http.StatusNoContent) != (want != "") {
			t.Errorf("%s gets %d and %q", origin, reply.Code, got)
		}
	}
}

func TestThePageMayLoadNothingFromElsewhere(t *testing.T) {
	header := host(t, newPath(t), false).ask(http.MethodGet, "localhost", "/", nil).Header()
	policy := header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
		strings.Contains(policy, "*") ||
		!strings.Contains(policy, "frame-ancestors 'none'") || header.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("the headers are %v", header)
	}
}

type spaces struct{}

func (spaces) Read(into []byte) (int, error) { return copy(into, strings.Repeat(" ", len(into))), nil }

func TestABadRequestIsRefusedInWords(t *testing.T) {
	h := host(t, newPath(t), true)
	for _, c := range []struct {
		operation, key string
		body           io.Reader
		status         int
		phrase         string
	}{
		{"games", "", io.LimitReader(spaces{}, 64<<20+1), http.StatusRequestEntityTooLarge, "64 MB"},
		{"remember", keyFor("a"), strings.NewReader(`{"topic":"` + strings.Repeat("x", 1<<20+1) + `"}`),
			http.StatusRequestEntityTooLarge, "1 MB"},
		{"games", "password", nil, http.StatusForbidden, "too short"},
		{"game-view", "", strings.NewReader(`{"game":`), http.StatusBadRequest, "openapi.json"},
		{"game-view", "", strings.NewReader(`{"gaem":"x"}`), http.StatusBadRequest, "gaem"},
		{"game-veiw", "", nil, http.StatusNotFound, "no such operation"},
	} {
		reply := h.ask(http.MethodPost, "localhost", "/api/"+c.operation, c.body, "Authorization", "Bearer "+c.key)
		if reply.Code != c.status || !strings.Contains(reply.Body.String(), c.phrase) {
			t.Errorf("%s gives %d %s, want %d and %q", c.operation, reply.Code, reply.Body, c.status, c.phrase)
		}
	}
}

func TestAKeyOrAnAddressThatAsksTooOftenIsToldToWait(t *testing.T) {
	h := host(t, newPath(t), true)
	ask := func(key string) *httptest.ResponseRecorder {
		return h.ask(http.MethodGet, "localhost", "/healthz", nil, "Authorization", "Bearer "+key)
	}
	// The allowance refills while it is used, so more than it may pass.
	untilRefused := func(key string, allowance int) {
		for passed := range 10 * allowance {
			if reply := ask(key); reply.Code != http.StatusOK {
				if passed < allowance || reply.Code != http.StatusTooManyRequests ||
					reply.Header().Get("Retry-After") == "" {
					t.Errorf("%d after %d requests, with an allowance of %d", reply.Code, passed, allowance)
				}
				return
			}
		}
		t.Errorf("the allowance of %d is never used up", allowance)
	}
	untilRefused(keyFor("eager"), 300)
	if ask(keyFor("patient")).Code != http.StatusOK {
		t.Error("one key's haste holds up another")
	}
	h = host(t, newPath(t), true)
	untilRefused("", 20_000)
}
