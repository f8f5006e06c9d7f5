package cli

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/access"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/host/server"
	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/internal/words"
	"github.com/perils-referee/perils/web"
)

const defaultPort = "8040"

// serveFlags is how the user asked for the server to be run.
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
		Use: "serve", Short: "Run the app, for yourself or for other phones",
		Long: "Run the app. By default only this computer can reach it.\n" +
			"When it is shared, anyone who can reach it can start games, " +
			"and sees only those that they start or are invited to.",
		Example: "perils serve\nperils serve --share\nperils serve --url https://perils.example.org",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), flags) },
	}
	a.addDBFlag(cmd)
	f := cmd.Flags()
	f.StringVar(&flags.addr, "addr", "", "listen on `HOST:PORT` (default 127.0.0.1:"+defaultPort+")")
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

func (a *program) serve(ctx context.Context, flags serveFlags) (err error) {
	config := server.Config{Page: web.Page(), Log: slog.New(slog.NewTextHandler(a.stderr, nil))}
	if flags.offline || site.HasEngine(web.Engine()) {
		if config.Offline, err = a.offlineApp(ctx); err != nil {
			return err
		}
	}
	listener, err := flags.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	return a.withGames(ctx, func(owner *access.Caller) error {
		config.Owner = owner
		if err := flags.describe(listener, &config); err != nil {
			return err
		}
		if err := a.announce(ctx, owner, flags); err != nil {
			return err
		}
		return server.Serve(ctx, listener, server.New(config), config.Log)
	})
}

func (f serveFlags) listen() (net.Listener, error) {
	addr := "127.0.0.1:" + defaultPort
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

// describe works out how the server is reached. Anything that another device could reach is shared, and needs keys.
func (f serveFlags) describe(listener net.Listener, config *server.Config) error {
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

func (a *program) announce(ctx context.Context, owner *access.Caller, flags serveFlags) error {
	printed := map[string]string{"url": strings.TrimSuffix(owner.Hosting.URL, "/")}
	if owner.Hosting.Shared || flags.signOut {
		link, err := owner.OwnerLink(ctx, flags.signOut)
		if err != nil {
			return err
		}
		printed["owner_link"] = owner.Hosting.URL + "#/join/" + link.Token
	}
	if flags.started != nil {
		defer flags.started(printed["url"])
	}
	return a.show(printed, func() {
		fmt.Fprintln(a.stdout, printed["url"])
		if owner.Hosting.Shared {
			fmt.Fprintln(a.stdout,
				"The owner's link, which opens every game here. Keep it to yourself:\n"+printed["owner_link"])
		}
		a.warn.line(paint(faint,
			"Open that address in a browser. Games are kept in "+a.dbPath()+". Press Ctrl-C to stop."))
	})
}
