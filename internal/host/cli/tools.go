package cli

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/app/library"
	"github.com/perils-referee/perils/internal/engine/rulebook"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/host/documents"
	"github.com/perils-referee/perils/internal/words"
)

// toolCommands makes `perils RULEBOOK TOOL` for each tool.
func (a *program) toolCommands() (commands []*cobra.Command) {
	for _, book := range a.shelf {
		var tools []*cobra.Command
		for i := 0; a.mayRun(book) && i < len(book.Tools); i++ {
			tools = append(tools, a.toolCommand(book.ID, book.Tools[i].Whole()))
		}
		if book.Tools != nil {
			commands = append(commands, a.groupCommand(book.ID, "TOOL", "Tools for "+book.Name, tools))
		}
	}
	return commands
}

func (a *program) toolCommand(book string, tool rulebook.Tool) *cobra.Command {
	var output, app string
	cmd := formCommand("perils "+book, tool.Name, tool.Title, tool.Help, tool.Fields)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		use := library.ToolRequest{Rulebook: book, Tool: tool.Name, App: app}
		if use.Input, err = a.fieldInput(cmd, tool.Fields, args); err != nil {
			return err
		}
		if use.Rulings, err = a.switches(); err != nil {
			return err
		}
		made, err := library.UseTool(a.ctx, use)
		if err == nil && output != "" {
			err = a.saveOutput(made, output)
		}
		if err != nil || output == "-" {
			return err
		}
		return a.show(made, func() { a.drawOutput(made, output != "") })
	}
	cmd.Flags().StringVarP(&output, "output", "o", "",
		"save what it makes to `FILE`; a name that ends in .pdf gets the printout")
	cmd.Flags().StringVar(&app, "link", "", "the `URL` at which your players open perils, for a link and a QR code")
	return cmd
}

func (a *program) saveOutput(made rulebook.Output, path string) error {
	switch {
	case made.Printout != nil && (extension(path) == ".pdf" || made.File == nil && !misnames(path, ".pdf")):
		pdf, err := documents.Printout(*made.Printout)
		if err != nil {
			return err
		}
		return a.save(path, pdf.Data)
	case made.File == nil:
		return fault.New("This tool makes no such file").In(path).Fix("Run it without -o to see what it offers")
	case extension(made.File.Name) == ".txt" && markups[extension(path)] != nil:
		return a.save(path, []byte(markups[extension(path)](string(made.File.Data))))
	case misnames(path, made.File.Name), markups[extension(path)] != nil:
		return fault.New("This tool makes a %s file", extension(made.File.Name)).In(path).
			Fix("Use a name such as %s", quoted(made.File.Name))
	}
	return a.save(path, made.File.Data)
}

// markups set plain text in the markup that a path's ending asks for, so that a name in it stays text.
var markups = map[string]func(text string) string{
	".md": asMarkdown, ".markdown": asMarkdown, ".html": asHTML, ".htm": asHTML,
}

func asMarkdown(text string) string {
	var out strings.Builder
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		var lines []string
		for line := range strings.SplitSeq(paragraph, "\n") {
			lines = append(lines, words.Markdown(line))
		}
		// Two spaces keep a line's end.
		out.WriteString(strings.Join(lines, "  \n") + "\n\n")
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func asHTML(text string) string {
	title, _, _ := strings.Cut(text, "\n")
	return "<!doctype html>\n<meta charset=\"utf-8\">\n<title>" + html.EscapeString(title) + "</title>\n" +
		`<div style="white-space: pre-wrap">` + html.EscapeString(text) + "</div>\n"
}

// misnames reports whether a path's ending would tell other programs that a file is of another kind than it is.
func misnames(path, made string) bool {
	kind := func(name string) string { return strings.Replace(extension(name), ".yml", ".yaml", 1) }
	return kind(path) != kind(made) && slices.Contains([]string{".pdf", ".csv", ".xlsx", ".yaml", ".json"}, kind(path))
}

func (a *program) drawOutput(made rulebook.Output, saved bool) {
	a.out.board(made.Board, allTabs, nil)
	if made.Link != "" {
		fmt.Fprintln(a.stdout, "\n"+words.Safe(made.Link))
	} else if made.Invite != nil {
		a.warn.line("For a link that starts a game with it, add --link and the address of your players' perils")
	}
	if made.File != nil && !saved {
		a.warn.line(plain("To save it, add -o " + quoted(made.File.Name)))
	}
	if made.Printout != nil && !saved {
		a.warn.line("To print it, add -o printout.pdf")
	}
}
