package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app"
	"github.com/perils-referee/perils/internal/host/site"
	"github.com/perils-referee/perils/web"
)

func (a *program) siteCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "site", Args: cobra.NoArgs}
	folder := cmd.Flags().StringP("output", "o", "perils-site", "the `FOLDER` to make")
	cmd.RunE = func(*cobra.Command, []string) error {
		return a.saveSite(filepath.Join(*folder, "site"), filepath.Join(*folder, "perils.html"))
	}
	return cmd
}

func (a *program) saveSite(folder, file string) error {
	built, err := a.offlineApp()
	if err != nil {
		return err
	}
	single, err := built.SingleFile(web.Page())
	if err != nil {
		return err
	}
	if err := built.Save(folder); err != nil {
		return err
	}
	if err := a.save(file, single); err != nil {
		return err
	}
	done := fmt.Sprintf("Publish the folder %s (%.1f MB) on any HTTPS host.", folder, float64(built.Size())/1e6)
	return a.report(map[string]string{"site": folder, "file": file}, done)
}

// offlineApp uses the WebAssembly that a release carries, or else compiles it.
func (a *program) offlineApp() (site.Site, error) {
	if site.HasEngine(web.Engine()) {
		return site.Assemble(web.Page(), web.Engine())
	}
	folder, err := os.MkdirTemp("", "perils-engine")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	a.warn.line("Compiling the offline app, which takes a minute the first time.")
	if err := site.CompileEngine(a.ctx, folder, app.Version()); err != nil {
		return nil, err
	}
	return site.Assemble(web.Page(), os.DirFS(folder))
}
