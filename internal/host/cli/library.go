package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/operation"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/files/textfile"
)

func (a *program) libraryCommand() *cobra.Command {
	var name, output string
	cmd := a.onLibrary("library", cobra.NoArgs,
		a.listLibrary)
	a.addDBFlag(cmd)
	add := a.onLibrary("add FILE...", cobra.MinimumNArgs(1), func(paths []string) error {
		return a.addToLibrary(paths, name)
	})
	add.Flags().StringVar(&name, "name", "", "call it `NAME`, in place of the name that it gives itself")
	export := a.onLibrary("export NAME", cobra.ExactArgs(1), func(args []string) error {
		return a.exportFromLibrary(args[0], output)
	})
	export.Flags().StringVarP(&output, "output", "o", "", "write to `FILE`, or - for the screen")
	cmd.AddCommand(add, export,
		a.onLibrary("rename NAME NEW-NAME", cobra.ExactArgs(2), func(args []string) error {
			item, err := library.Rename(a.ctx, a.owner,
				library.Renaming{Which: library.Which{Item: args[0]}, Name: args[1]})
			return a.tellOf(item, "It is now named ", err)
		}),
		a.onLibrary("delete NAME", cobra.ExactArgs(1), func(args []string) error {
			item, err := library.Delete(a.ctx, a.owner, library.Which{Item: args[0]})
			return a.tellOf(item, "Deleted ", err)
		}))
	return cmd
}

func (a *program) onLibrary(use string, args cobra.PositionalArgs, run func([]string) error) *cobra.Command {
	cmd := &cobra.Command{Use: use, Args: args, RunE: func(_ *cobra.Command, args []string) error {
		if err := a.openGames(); err != nil {
			return err
		}
		return run(args)
	}}
	return cmd
}

// fromLibrary gives what the library keeps under a name, if no file has that name.
func (a *program) fromLibrary(name string) (file textfile.File, kept bool) {
	if _, err := os.Stat(name); err == nil || !a.hasGames() {
		return file, false
	}
	file, err := library.Open(a.ctx, a.owner, library.Which{Item: name})
	return file, err == nil
}

func (a *program) tellOf(item library.Item, what string, err error) error {
	if err != nil {
		return err
	}
	return a.show(item, func() { a.out.line(plain(what + item.Name)) })
}

func (a *program) listLibrary([]string) error {
	all, err := library.List(a.ctx, a.owner, operation.None{})
	if err != nil {
		return err
	}
	if len(all.Items) == 0 && !a.json {
		a.out.line(plain("Your library is empty. Add to it with"), typed("perils library add FILE"))
		return nil
	}
	return a.showItems(all)
}

func (a *program) showItems(all library.Items) error {
	return a.show(all, func() {
		var rows grid
		for _, item := range all.Items {
			rows.add(bold(item.Name), plain(string(item.Kind)), faint(strings.Join(item.Rulebooks, ", ")))
		}
		a.out.columns(0, rows)
	})
}

func (a *program) addToLibrary(paths []string, name string) error {
	var added library.Items
	for _, path := range paths {
		file, err := a.openOrPack(path)
		if err != nil {
			return err
		}
		item, err := library.Keep(a.ctx, a.owner, library.Keeping{File: file, Name: name})
		if err != nil {
			return err
		}
		added.Items = append(added.Items, item)
	}
	return a.showItems(added)
}

// openOrPack takes a folder for one set of catalogues.
func (a *program) openOrPack(path string) (textfile.File, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return a.open(path)
	}
	var input form.Input
	err := a.attachData(&input, path)
	file := input.Files[dataName]
	if file.Name == filepath.Clean(path) {
		file.Name += ".zip"
	}
	return file, err
}

func (a *program) exportFromLibrary(name, output string) error {
	file, err := library.Open(a.ctx, a.owner, library.Which{Item: name})
	if err != nil {
		return err
	}
	path := cmp.Or(output, filepath.Base(file.Name))
	if _, missing := os.Stat(path); output == "" && missing == nil {
		return fault.New("There is a file of that name already").In(path).Fix("Say where to save it, with -o")
	}
	return a.saveExactly(path, file.Data)
}
