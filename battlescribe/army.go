package battlescribe

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// Links multiply options, so the work is bounded. This is 200,000 options, or some tenths of a second.
const (
	mostSteps   = 20_000_000
	deepestNode = 40
)

// Army is some selections in their places, against which a catalogue's conditions are worked out.
// It is not safe for concurrent use.
type Army struct {
	library *Library
	roster  *Document
	root    *Node
	// version changes with the selections, and puts every worked-out value out of date.
	version int
	counts  map[question]float64
	*work
}

// work is what has been done for one request.
type work struct {
	resolved map[resolving]*Entry
	steps    int
	unread   []string
}

func newWork() *work { return &work{resolved: map[resolving]*Entry{}} }

type resolving struct {
	catalogueID string
	entry       *Entry
}

// Node is a force, a selection, or an option or group that is on offer at one place in an army.
type Node struct {
	// Entry is the catalogue's, resolved but not modified: see Current. For a selection that the catalogue lacks, it
	// is the roster's, with the Kind Selection.
	Entry *Entry
	// Listed is the roster's selection, if it came from one.
	Listed *Entry
	// Number is how many were chosen in all. It is 0 for what is only on offer.
	Number int
	// Parent is the selection or force that holds it, and Group is the innermost group that lies between them.
	Parent, Group *Node
	// Children are its selections, and then any forces.
	Children []*Node

	army        *Army
	catalogueID string
	listedForce *Force
	// linkID is the id of the link that led here, or else the entry's own.
	linkID string
	depth  int
	// offer is the option that a selection was made from.
	offer   *Node
	options []*Node

	categories memo[[]Category]
	costs      memo[Costs]
	hidden     memo[bool]
}

func (l *Library) newArmy(roster *Document) *Army {
	a := &Army{library: l, roster: roster, version: 1, counts: map[question]float64{}, work: newWork()}
	a.root = &Node{Entry: &Entry{Name: "the roster"}, Number: 1, army: a}
	return a
}

// Evaluate matches each selection of a roster with its catalogue's entry: by its ids, or in an export, by its name.
func (l *Library) Evaluate(roster *Document) *Army {
	a := l.newArmy(roster)
	for _, force := range roster.Forces {
		a.root.addForce(force)
	}
	return a
}

// NewForce starts an army of one empty force from a catalogue, of the first kind that is on offer, with some limits
// on its cost. Fill it with Node.Take or Node.Build.
func (l *Library) NewForce(catalogueID string, limits ...Cost) *Node {
	return l.NewForces(catalogueID, limits...)[0]
}

// NewForces starts such an army for each kind of force on offer. There is always one, and they share a limit on work.
func (l *Library) NewForces(catalogueID string, limits ...Cost) (forces []*Node) {
	shared := newWork()
	start := func(kindID string) *Node {
		a := l.newArmy(&Document{CostLimits: limits})
		a.work = shared
		return a.root.addForce(&Force{EntryID: kindID, CatalogueID: catalogueID})
	}
	for _, d := range l.reach(catalogueID) {
		for _, kind := range d.ForceEntries {
			if force := start(kind.ID); shared.spend(1000) && !force.Hidden() {
				forces = append(forces, force)
			}
		}
	}
	if forces == nil {
		return []*Node{start("")}
	}
	return forces
}

func (n *Node) addForce(listed *Force) *Node {
	l := n.army.library
	force := &Node{Number: 1, Parent: n, army: n.army, catalogueID: listed.CatalogueID, listedForce: listed}
	for _, d := range l.Documents() {
		if l.Document(force.catalogueID) == nil && d.Kind == Catalogue && words.Same(d.Name, listed.CatalogueName) {
			force.catalogueID = d.ID
		}
	}
	kind, _ := find(l, force.catalogueID, lastID(listed.EntryID), func(x *index) map[string]*Entry { return x.forces })
	// A kind of force that one catalogue alone defines says which that is, even if its id has since changed.
	defines := func(x *index) bool { return kind != nil && x.forces[kind.ID] == kind }
	if l != nil && !slices.ContainsFunc(slices.Concat(l.imported(force.catalogueID), l.systems), defines) {
		if i := slices.IndexFunc(l.all, defines); i >= 0 {
			force.catalogueID = l.all[i].document.ID
		}
	}
	force.Entry = cmp.Or(kind, &Entry{Kind: ForceEntry, ID: listed.EntryID, Name: listed.Name})
	n.adopt(force)
	for _, selection := range listed.Selections {
		force.addListed(selection)
	}
	for _, inner := range listed.Forces {
		force.addForce(inner)
	}
	return force
}

func lastID(path string) string { return path[strings.LastIndex(path, ":")+1:] }

func (n *Node) addListed(listed *Entry) {
	id := lastID(listed.EntryID)
	offer := n.offerOf(listed, func(o *Node) bool { return id != "" && (o.Entry.ID == id || o.linkID == id) })
	// An export has no ids, and another revision of the catalogue may have changed one, or moved its entry.
	if offer == nil {
		offer = n.offerOf(listed, func(o *Node) bool { return words.Same(o.Entry.Name, listed.Name) })
	}
	if moved := n.army.library.Entry(n.catalogueID, id); offer == nil && moved != nil && id != "" {
		offer = n.newOption(moved, nil)
	} else if offer == nil {
		offer = n.newOption(listed, nil)
	}
	selection := offer.Take(max(1, listed.Number))
	selection.Listed = listed
	for _, child := range listed.Children {
		selection.addListed(child)
	}
}

// offerOf finds a selection's option. Of several links to one entry, it takes the one that the roster names most of.
func (n *Node) offerOf(listed *Entry, isIt func(*Node) bool) (best *Node) {
	path, bestFit := append(strings.Split(listed.EntryID, "::"), listed.Via...), -1
	for option := range n.AllOptions() {
		if !isIt(option) || option.Entry.Kind != Option {
			continue
		}
		fit := 0
		for step := option; step != nil; step = step.Group {
			if slices.Contains(path, step.linkID) || slices.Contains(listed.Groups, step.Entry.Name) {
				fit++
			}
		}
		if fit > bestFit {
			best, bestFit = option, fit
		}
	}
	return best
}

// Army is the army that the node is in.
func (n *Node) Army() *Army { return n.army }

// Forces lists the top-level forces.
func (a *Army) Forces() []*Node { return a.root.Children }

// Units visits the top-level selections of every force.
func (a *Army) Units() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for n := range a.root.Walk() {
			if n.isSelection() && !n.Parent.isSelection() && !yield(n) {
				return
			}
		}
	}
}

// Walk visits the node and everything chosen under it, parents first.
func (n *Node) Walk() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { walk(n, func(n *Node) []*Node { return n.Children }, yield) }
}

func (n *Node) isForce() bool     { return n.Entry.Kind == ForceEntry }
func (n *Node) isSelection() bool { return n.Parent != nil && !n.isForce() }

// Known reports whether the catalogue has the entry.
func (n *Node) Known() bool { return n.Entry.Kind != Selection }

// ID tells an option from the others beside it: it is the id of its link, or else of its entry.
func (n *Node) ID() string { return n.linkID }

// Options lists what is on offer directly in a force, a selection or a group, hidden or not.
func (n *Node) Options() []*Node {
	if n.options != nil || !n.Known() {
		return n.options
	}
	entries, holder, group := n.Entry.Children, n, (*Node)(nil)
	if n.isForce() {
		entries = n.army.library.offered(n.catalogueID)
	} else if n.Entry.Kind == Group {
		holder, group = n.Parent, n
	}
	n.options = []*Node{}
	for _, entry := range entries {
		if n.depth > deepestNode {
			n.army.steps = mostSteps
		}
		if !n.army.spend(100) {
			break
		}
		// A link back to an entry that holds it would never end.
		if option := holder.newOption(entry, group); option.Entry.Kind == Link {
			n.army.report("%q links to something that is not in the catalogues", cmp.Or(entry.Name, n.Entry.Name))
		} else if entry.Kind != Link || !n.liesIn(option.Entry.ID) {
			n.options = append(n.options, option)
		}
	}
	return n.options
}

// OwnOptions are those of a force's Options that its own catalogue gives, and not an import or the game system.
func (n *Node) OwnOptions() []*Node {
	own := map[string]bool{}
	for _, entry := range cmp.Or(n.army.library.Document(n.catalogueID), &Document{}).Entries {
		own[entry.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(n.Options()), func(option *Node) bool { return !own[option.linkID] })
}

// Shared lists the entries of a force's catalogues that are there to be linked to, whether or not any unit does.
// Those of its own catalogue come first, and those of the game system last.
func (n *Node) Shared() (shared []*Node) {
	for _, d := range n.army.library.reach(n.catalogueID) {
		for _, entry := range d.Shared {
			shared = append(shared, n.force().newOption(entry, nil))
		}
	}
	return shared
}

func (n *Node) liesIn(id string) bool {
	return n != nil && (n.Entry.ID == id || cmp.Or(n.Group, n.Parent).liesIn(id))
}

func (n *Node) newOption(entry *Entry, group *Node) *Node {
	a, key := n.army, resolving{n.catalogueID, entry}
	if a.resolved[key] == nil {
		a.resolved[key] = a.library.Resolve(n.catalogueID, entry)
	}
	return &Node{
		Entry: a.resolved[key], Parent: n, Group: group, army: a, catalogueID: n.catalogueID, linkID: entry.ID,
		depth: cmp.Or(group, n).depth + 1,
	}
}

// AllOptions visits the Options, and those in their groups.
func (n *Node) AllOptions() iter.Seq[*Node] {
	inGroup := func(option *Node) []*Node {
		if option == n || option.Entry.Kind == Group {
			return option.Options()
		}
		return nil
	}
	return func(yield func(*Node) bool) {
		walk(n, inGroup, func(option *Node) bool { return option == n || n.army.spend(1) && yield(option) })
	}
}

// Take chooses an option some number of times in all, and gives the selection.
func (n *Node) Take(number int) *Node {
	selection := &Node{
		Entry: n.Entry, Number: number, Parent: n.Parent, Group: n.Group,
		army: n.army, catalogueID: n.catalogueID, linkID: n.linkID, depth: n.depth, offer: n,
	}
	n.Parent.adopt(selection)
	return selection
}

func (n *Node) adopt(child *Node) {
	n.Children = append(n.Children, child)
	n.army.changed()
}

// Remove takes a selection out of the army.
func (n *Node) Remove() {
	n.Parent.Children = slices.DeleteFunc(slices.Clone(n.Parent.Children), func(other *Node) bool { return other == n })
	n.army.changed()
}

func (a *Army) changed() {
	a.version++
	clear(a.counts)
}

// spend reports whether the army may do some more work.
func (w *work) spend(steps int) bool {
	w.steps += steps
	return w.steps < mostSteps
}

// Err is set once the catalogue has asked for more work than any real one does. Results are then incomplete.
func (a *Army) Err() error {
	if a.steps < mostSteps {
		return nil
	}
	return published("", fault.TooLarge.New(
		"Through its links, the catalogue has more options than the limit, or they go more than %d deep", deepestNode).
		Fix("Mend the catalogue, or leave it out"))
}

func (a *Army) report(format string, args ...any) {
	const enough = 50
	if text := fmt.Sprintf(format, args...); len(a.unread) < enough && !slices.Contains(a.unread, text) {
		a.unread = append(a.unread, text)
	}
}

// Unread lists what has been met in the catalogues so far that could not be evaluated, and was passed over.
func (a *Army) Unread() []string { return a.unread }
