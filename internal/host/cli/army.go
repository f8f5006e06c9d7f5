package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/perils-referee/perils/internal/battle/datasheet"
	"github.com/perils-referee/perils/internal/battle/effect"
	"github.com/perils-referee/perils/internal/books/bigfaq/check"
	"github.com/perils-referee/perils/internal/books/shelf"
	"github.com/perils-referee/perils/internal/words"
)

func (a *program) armyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "army LIST", Args: cobra.ExactArgs(1)}
	data := cmd.Flags().String(dataName, "", "a `DIR` of "+dataGives)
	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var request shelf.ArmyRequest
		if request.List, err = a.open(args[0]); err != nil {
			return err
		}
		if *data != "" || check.KindOf(request.List) == check.DataKind {
			request.Data, err = a.dataFor(args[0], *data)
		}
		if err != nil {
			return err
		}
		all, err := shelf.Army(request)
		if err != nil {
			return err
		}
		a.warn.each(0, caution, all.Warnings...)
		return a.show(all, func() { a.drawDatasheets(all) })
	}
	return cmd
}

var useStyles = map[effect.Use]func(string) styled{effect.Applied: good, effect.Asked: caution, effect.Reminder: faint}

func (a *program) drawDatasheets(all datasheet.Datasheets) {
	about := fmt.Sprintf("%dth edition, %s", all.Edition, words.Count(len(all.Units), "unit"))
	a.out.line(heading(all.Name), faint(about))
	for _, u := range all.Units {
		size := words.Count(u.Models, "model")
		if u.Wounds > 0 {
			size += ", " + words.Count(u.Wounds, "wound")
		}
		a.out.paragraph(bold(u.Name), faint(size))
		var rows grid
		add := func(kind string, i int, name string, use effect.Use, does string) {
			if i > 0 {
				kind = ""
			}
			rows.add(faint(kind), useStyles[use](string(use)), join("  ", plain(name), faint(does)))
		}
		for i, w := range u.Weapons {
			add("Weapons", i, strconv.Itoa(w.Count)+" × "+w.Name, w.Use, "")
		}
		for i, p := range u.Powers {
			if p.Charge > 0 {
				p.Name += fmt.Sprintf(" (warp charge %d)", p.Charge)
			}
			add("Powers", i, p.Name, p.Use, p.Does)
		}
		for i, r := range u.Rules {
			add("Rules", i, r.Name, r.Use, r.Does)
		}
		a.out.columns(1, rows)
	}
	a.out.paragraph(faint("Below, each name counts once."))
	a.out.line(bold("Weapons:"), plain(wordCounts(all.WeaponCounts)))
	a.out.line(bold("Rules:"), plain(wordCounts(all.RuleCounts)))
	a.out.line(bold("Powers:"), plain(wordCounts(all.PowerCounts)))
}

func wordCounts(c datasheet.UseCounts) string {
	return fmt.Sprintf("%d applied, %d asked, %s", c.Applied, c.Asked, words.Count(c.Reminder, "reminder"))
}
