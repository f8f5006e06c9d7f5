package cli

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/host/server"
	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/internal/words"
	"github.com/perils-referee/perils/web"
)

const (
	defaultPort = "8040"
	defaultAddr = "127.0.0.1:" + defaultPort
)

type serveFlags struct {
	addr, url         string
	share, offline    bool
	signOut           bool
	certFile, keyFile string
	sites             []string
	// started is told the address to open, once the server is listening.
	started func(url string)
}

func (a *program) serveCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use: "serve", Args: cobra.NoArgs,
		RunE: func(_ *cobra.Command, _ []string) error { return a.serve(flags) },
	}
	a.addDBFlag(cmd)
	f := cmd.Flags()
	f.StringVar(&flags.addr, "addr", "", "listen on `HOST:PORT` (default "+defaultAddr+")")
	f.BoolVar(&flags.share, "share", false, "let other devices on this network join")
	f.StringVar(&flags.url, "url", "", "the `ADDRESS` that players use, as through a proxy; this shares the server")
	f.StringVar(&flags.certFile, "tls-cert", "", "serve HTTPS with this certificate `FILE`")
	f.StringVar(&flags.keyFile, "tls-key", "", "the certificate's key `FILE`")
	f.BoolVar(&flags.offline, "offline-app", false,
		"host the offline app at /offline/, compiling it if this build does not carry it")
	f.StringArrayVar(&flags.sites, "allow-site", nil,
		"let the offline app at this `ADDRESS` sync with the server; this shares the server")
	f.BoolVar(&flags.signOut, "sign-out", false, "unseat every device that has used an owner's link")
	return cmd
}

func (a *program) serve(flags serveFlags) (err error) {
	config := server.Config{Page: web.Page(), Log: slog.New(slog.NewTextHandler(a.stderr, nil))}
	if flags.offline || site.HasEngine(web.Engine()) {
		if config.Offline, err = a.offlineApp(); err != nil {
			return err
		}
	}
	listener, err := flags.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	if err := a.openGames(); err != nil {
		return err
	}
	config.Owner = a.owner
	if err := flags.setHosting(listener, &config); err != nil {
		return err
	}
	if err := a.announce(flags); err != nil {
		return err
	}
	server.TuneRuntime()
	return server.Serve(a.ctx, listener, server.New(config), config.Log)
}

func (f serveFlags) listen() (net.Listener, error) {
	addr := defaultAddr
	if f.share {
		addr = ":" + defaultPort
	}
	addr = cmp.Or(f.addr, addr)
	var secure *tls.Config
	if f.certFile != "" || f.keyFile != "" {
		certificate, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
		if err != nil {
			return nil, fault.New("The certificate cannot be used (%v)", err).
				Fix("Give both --tls-cert and --tls-key, as PEM files")
		}
		secure = &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{"h2", "http/1.1"}}
	}
	listener, err := net.Listen("tcp", addr)
	switch {
	case err != nil:
		return nil, fault.New("perils cannot listen on %s (%v)", addr, err).
			Fix("It may be running already. If not, choose another port with --addr").Because(err)
	case secure != nil:
		return tls.NewListener(listener, secure), nil
	}
	return listener, nil
}

// setHosting works out how the server is reached. If another device could reach it, it is shared and needs keys.
func (f serveFlags) setHosting(listener net.Listener, config *server.Config) error {
	bound := listener.Addr().(*net.TCPAddr)
	hosting := &config.Owner.Hosting
	hosting.Shared = f.share || f.url != "" || len(f.sites) > 0 || !bound.IP.IsLoopback()

	own := url.URL{Scheme: "http", Host: (&net.TCPAddr{IP: reachable(bound.IP), Port: bound.Port}).String()}
	if f.certFile != "" {
		own.Scheme = "https"
	}
	public, err := webAddress(cmp.Or(f.url, own.String()))
	if err != nil {
		return err
	}
	hosting.URL = public.String()
	if config.Offline != nil && (public.Scheme == "https" || bound.IP.IsLoopback() && f.url == "") {
		hosting.OfflineURL = hosting.URL + "offline/"
	}
	for _, address := range f.sites {
		admitted, err := webAddress(address)
		if err != nil {
			return err
		}
		config.Origins = append(config.Origins, admitted.Scheme+"://"+strings.ToLower(admitted.Host))
		hosting.OfflineURL = admitted.String()
	}
	return nil
}

func webAddress(text string) (*url.URL, error) {
	parsed, err := url.Parse(strings.TrimSuffix(strings.TrimSuffix(text, "index.html"), "/") + "/")
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fault.New("%q is not a web address", words.Shorten(text)).
			Fix("Write it in full, as in https://perils.example.org")
	}
	return parsed, nil
}

// reachable gives this computer's address on its network, if the server listens on all of them.
func reachable(bound net.IP) net.IP {
	if !bound.IsUnspecified() {
		return bound
	}
	addresses, _ := net.InterfaceAddrs() // With none, loopback is all that there is.
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP
		}
	}
	return net.IPv4(127, 0, 0, 1)
}

func (a *program) announce(flags serveFlags) error {
	hosting := a.owner.Hosting
	printed := map[string]string{"url": strings.TrimSuffix(hosting.URL, "/")}
	if hosting.Shared || flags.signOut {
		link, err := a.owner.OwnerLink(a.ctx, flags.signOut)
		if err != nil {
			return err
		}
		printed["owner_link"] = hosting.URL + "#/join/" + link.Token
	}
	if flags.started != nil {
		defer flags.started(printed["url"])
	}
	return a.show(printed, func() {
		fmt.Fprintln(a.stdout, printed["url"])
		if hosting.Shared {
			fmt.Fprintln(a.stdout,
				"The owner's link, which opens every game here. Keep it to yourself:\n"+printed["owner_link"])
		}
		hint := "Open that address in a browser. Games are kept in " + a.dbPath() + ". Press Ctrl-C to stop."
		a.warn.line(faint(hint))
	})
}

// launch is what a double-click does: it runs the app, or finds it already running, and opens it in the browser.
func (a *program) launch(addr string) error {
	usual := "http://" + addr
	err := a.serve(serveFlags{addr: addr, started: openBrowser})
	if _, portTaken := errors.AsType[*net.OpError](err); !portTaken {
		return err
	}
	if !isRunningAt(usual) {
		return a.serve(serveFlags{addr: "127.0.0.1:0", started: openBrowser})
	}
	a.out.line(plain("perils is already running at " + usual))
	openBrowser(usual)
	return nil
}

func isRunningAt(url string) bool {
	response, err := (&http.Client{Timeout: 2 * time.Second}).Get(url + "/api/openapi.json")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	description, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	return strings.Contains(string(description), `"title":"perils"`)
}

// openBrowser may fail unseen, as the address has been printed.
func openBrowser(url string) {
	command := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		command = exec.Command("open", url)
	case "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	go command.Run() //nolint:errcheck // see above
}
