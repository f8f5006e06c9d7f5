package server

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/fault"
)

// This file is what every request passes before anything else looks at it.

const pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src data:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

var errBusy = fault.Busy.New("The server has too many requests just now").Fix("Wait a moment, and try again")

func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", pagePolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Vary", "Origin")

		origin := r.Header.Get("Origin")
		admitted := slices.Contains(s.Origins, origin)
		if admitted {
			header.Set("Access-Control-Allow-Origin", origin)
			header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type")
			header.Set("Access-Control-Allow-Private-Network", "true")
			header.Set("Access-Control-Max-Age", "7200")
		}
		switch {
		case !s.knowsHost(r.Host):
			refuse(w, fault.Forbidden.New("This server does not go by that name").
				Fix("Use the address that it printed, or start it with --url"))
		case !s.Owner.Hosting.Shared && isForwarded(r):
			// Through a proxy everybody comes from this computer, and would be taken for the owner.
			refuse(w, fault.Forbidden.New("This server is not shared, so it takes nothing through a proxy").
				Fix("Start it with --url"))
		case origin != "" && !admitted && !s.isOwn(origin, r):
			refuse(w, fault.Forbidden.New("That site may not call this server").
				Fix("Start the server with --allow-site"))
		case !s.withinRate(r):
			header.Set("Retry-After", "1")
			refuse(w, errBusy)
		case admitted && r.Method == http.MethodOptions:
			w.WriteHeader(http.StatusNoContent)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// knowsHost stops DNS rebinding, in which a site points a name of its own at this server. Bare addresses are safe.
func (s *server) knowsHost(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	address := net.ParseIP(name)
	if name == "localhost" || address.IsLoopback() {
		return true
	}
	if !s.Owner.Hosting.Shared {
		return false
	}
	machine, _ := os.Hostname()
	machine = strings.ToLower(machine)
	names := []string{machine, machine + ".local", strings.ToLower(s.public().Hostname())}
	return address != nil || name != "" && slices.Contains(names, name)
}

func isForwarded(r *http.Request) bool {
	return r.Header.Get("Forwarded")+r.Header.Get("X-Forwarded-For")+r.Header.Get("X-Real-Ip") != ""
}

func (s *server) public() *url.URL {
	parsed, _ := url.Parse(s.Owner.Hosting.URL) // A bad address matches no host.
	return cmp.Or(parsed, &url.URL{})
}

func (s *server) isOwn(origin string, r *http.Request) bool {
	parsed, err := url.Parse(origin)
	return err == nil && parsed.Host != "" &&
		(strings.EqualFold(parsed.Host, r.Host) || strings.EqualFold(parsed.Host, s.public().Host))
}

// Requests a second, with ten seconds' worth allowed at once. A whole event may come from one address, through a proxy.
const (
	keyRate     = 30
	addressRate = 2000
)

func (s *server) withinRate(r *http.Request) bool {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	if !s.limits.allow(address, addressRate) {
		return false
	}
	key := keyOf(r)
	return !s.Owner.Hosting.Shared || key == "" || s.limits.allow(access.Hash(key), keyRate)
}

// limiter keeps a bucket for each caller. It forgets them all every minute, which bounds its memory.
type limiter struct {
	lock    sync.Mutex
	buckets map[string]*rate.Limiter
	since   time.Time
}

func (l *limiter) allow(caller string, perSecond int) bool {
	l.lock.Lock()
	defer l.lock.Unlock()
	if time.Since(l.since) > time.Minute {
		l.buckets, l.since = map[string]*rate.Limiter{}, time.Now()
	}
	if l.buckets[caller] == nil {
		l.buckets[caller] = rate.NewLimiter(rate.Limit(perSecond), 10*perSecond)
	}
	return l.buckets[caller].Allow()
}
