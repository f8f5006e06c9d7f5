package cli

import (
	"context"
	"log/slog"
	"net"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/api"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/server"
	"github.com/perils-referee/perils/web"
)

func (a *app) serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use: "serve", Short: "Run the app", Example: "perils serve", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.serve(cmd.Context(), addr) },
	}
	a.addDBFlag(cmd)
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8040", "listen on `HOST:PORT`")
	return cmd
}

func (a *app) launch(ctx context.Context) error { return a.serve(ctx, "127.0.0.1:8040") }

func (a *app) serve(ctx context.Context, addr string) error {
	return a.withGames(ctx, func(service *api.Service) error {
		listener, err := net.Listen("tcp", addr)
		if err != nil {
			return fault.New("Cannot listen on %s (%v)", addr, err).Fix("Choose another port with --addr")
		}
		a.out.line(plain("http://" + listener.Addr().String()))
		return server.Serve(ctx, listener, server.New(server.Config{Service: service, Page: web.Page(), Log: slog.New(slog.NewTextHandler(a.stderr, nil))}))
	})
}
