package game

// This file takes in entries that were made on another device.

// Shared is how many entries two logs have in common before they part.
func Shared(a, b []Entry) int {
	n := 0
	for n < len(a) && n < len(b) && a[n].ID == b[n].ID {
		n++
	}
	return n
}

// Adopt takes in entries in order, and refuses a state that they leave unfit to draw.
func (g *Game) Adopt(entries []Entry, judged bool) error {
	if err := checkLinks(g.Setup.ID, g.Snapshot.Head, g.Snapshot.Length, entries); err != nil {
		return err
	}
	for _, entry := range entries {
		if err := g.adopt(entry, judged); err != nil {
			return err
		}
	}
	return g.checkState()
}

// adopt adds an entry made elsewhere. Its dice are trusted.
// If it is judged, and the rules here would not have made it, it is kept and flagged.
func (g *Game) adopt(entry Entry, judged bool) error {
	if judged && entry.Flag == "" {
		entry.Flag = g.doubt(entry)
	}
	if err := g.add(entry); err != nil {
		return damagedAt(g.Snapshot.Length, err)
	}
	return nil
}

func (g *Game) doubt(entry Entry) string {
	var again Entry
	var err error
	switch {
	case entry.Kind == Answer && entry.Answer != nil && entry.Answer.Drawn:
		again, _, err = g.answer(Host, *entry.Answer)
	default:
		again, _, err = g.judge(entry.Seat, Move{entry.Kind, entry.Action, entry.Input, entry.Answer})
	}
	switch {
	case err != nil:
		return "This came from perils " + entry.Engine + ", and the rules here refuse it: " + err.Error()
	case (again.Closes == nil) != (entry.Closes == nil), again.Closes != nil && !Same(again.Closes.Patches, entry.Closes.Patches):
		return "This came from perils " + entry.Engine + ", and the rules here give another result. It is kept as it was played."
	}
	return ""
}

// checkState refuses a state that its rulebook cannot draw, as a file edited by hand may hold.
func (g *Game) checkState() (err error) {
	defer func() {
		if recover() != nil {
			err = damaged(nil)
		}
	}()
	_, err = g.View(Host)
	return err
}

// Same reports whether two values are the same as JSON, whatever the order of their keys.
func Same(a, b any) bool {
	return sameJSON(encodeJSON(a), encodeJSON(b))
}

// FromStart is a game as it was set up, to which entries can be adopted.
func FromStart(setup Setup) Record { return Record{setup, setup.first()} }
