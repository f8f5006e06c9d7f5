package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/web"
)

func (a *program) siteCommand() *cobra.Command {
	var folder string
	cmd := &cobra.Command{
		Use: "site", Short: "Make the offline app: a site to publish, and the same as one file",
		Long: "Make the offline app. The folder gets site/, to publish on any HTTPS host, " +
			"and perils.html, which works from a disk.",
		Example: "perils site\nperils site -o ~/Desktop/perils", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			built, err := a.offlineApp(cmd.Context())
			if err != nil {
				return err
			}
			single, err := built.SingleFile(web.Page())
			if err != nil {
				return err
			}
			made := map[string]string{
				"site": filepath.Join(folder, "site"), "file": filepath.Join(folder, "perils.html"),
			}
			if err := built.Save(made["site"]); err != nil {
				return err
			}
			if err := a.save(made["file"], single); err != nil {
				return err
			}
			return a.show(made, func() {
				size := float64(built.Size()) / 1e6
				a.out.line(plain(fmt.Sprintf("Publish the folder %s (%.1f MB) on any HTTPS host.", made["site"], size)))
			})
		},
	}
	cmd.Flags().StringVarP(&folder, "output", "o", "perils-site", "the `FOLDER` to make")
	return cmd
}

// offlineApp uses the WebAssembly that a release carries, or else compiles it.
func (a *program) offlineApp(ctx context.Context) (site.Site, error) {
	if site.HasEngine(web.Engine()) {
		return site.Assemble(web.Page(), web.Engine())
	}
	folder, err := os.MkdirTemp("", "perils-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	a.warn.line("Compiling the offline app, which takes a minute the first time.")
	if err := site.CompileEngine(ctx, folder, app.Version()); err != nil {
		return nil, err
	}
	return site.Assemble(web.Page(), os.DirFS(folder))
}
