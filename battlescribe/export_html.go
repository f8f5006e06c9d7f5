package battlescribe

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

func isHTML(text string) bool {
	start := strings.ToLower(text[:min(len(text), 1024)])
	return strings.HasPrefix(start, "<") && !strings.Contains(start, "<roster") &&
		slices.ContainsFunc([]string{"<html", "<!doctype html", "<body", "<div"}, func(tag string) bool {
			return strings.Contains(start, tag)
		})
}

// formattingTag starts an element such as <b>. The parser copies each unclosed one into every later paragraph, so a
// small page could fill the memory. Only their text matters here, so they are swapped for a tag that holds nothing.
var formattingTag = words.Pattern(`(?i)<(?:a|b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)([\s/>])`)

func parseHTML(file, text string) (*Document, error) {
	page, err := html.Parse(strings.NewReader(formattingTag.ReplaceAllString(text, "<wbr$1")))
	if err != nil {
		return nil, unknownFormat(file)
	}
	title, costs := cutCosts(firstText(page, "h1"))
	document := &Document{Kind: Roster, Costs: costs}
	document.Name, document.GameSystemName = cutParenthesis(title)
	for _, item := range nearest(page, "li") {
		if hasClass(item, "force") {
			document.Forces = append(document.Forces, htmlForce(item))
		}
	}
	if len(document.Forces) == 0 {
		// A saved mail or forum post holds a text export.
		var shown strings.Builder
		writeShown(&shown, page, false)
		return parseText(file, shown.String())
	}
	if !strings.Contains(strings.ToLower(text[max(0, len(text)-4096):]), "</html>") && strings.Contains(text, "<html") {
		return nil, fault.New("The file is cut short").In(file).Fix("Export it again, or have it sent again")
	}
	describeRules(page, document)
	return document, nil
}

var blockTags = []string{"br", "p", "div", "li", "tr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}

// writeShown writes a page's text in the lines that a browser would show.
func writeShown(out *strings.Builder, node *html.Node, keepLines bool) {
	switch {
	case node.Type == html.TextNode && keepLines:
		out.WriteString(node.Data)
	case node.Type == html.TextNode:
		out.WriteString(strings.ReplaceAll(node.Data, "\n", " "))
	case node.Data != "head" && node.Data != "script" && node.Data != "style":
		for child := range node.ChildNodes() {
			isBlock := child.Type == html.ElementNode && slices.Contains(blockTags, child.Data)
			if isBlock && child.Data != "br" {
				out.WriteByte('\n')
			}
			if writeShown(out, child, keepLines || node.Data == "pre"); isBlock {
				out.WriteByte('\n')
			}
		}
	}
}

// nearest lists the elements with a tag under a node, without looking inside them or inside any list item.
func nearest(node *html.Node, tag string) (found []*html.Node) {
	for child := range node.ChildNodes() {
		if child.Type == html.ElementNode && child.Data == tag {
			found = append(found, child)
		} else if child.Data != "li" {
			found = append(found, nearest(child, tag)...)
		}
	}
	return found
}

func hasClass(node *html.Node, class string) bool {
	return slices.ContainsFunc(node.Attr, func(a html.Attribute) bool {
		return a.Key == "class" && slices.Contains(strings.Fields(a.Val), class)
	})
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for part := range node.Descendants() {
		if part.Type == html.TextNode {
			text.WriteString(part.Data)
		} else if part.Data == "br" {
			text.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func firstText(node *html.Node, tag string) string {
	if found := nearest(node, tag); found != nil {
		return textOf(found[0])
	}
	return ""
}

func htmlForce(item *html.Node) *Force {
	force, _ := exportedForce(firstText(item, "h2"))
	for _, part := range nearest(item, "li") {
		if hasClass(part, "force") {
			force.Forces = append(force.Forces, htmlForce(part))
			continue
		}
		role, _ := cutCosts(firstText(part, "h3"))
		force.Categories = append(force.Categories, Category{Name: role})
		for _, root := range nearest(part, "li") {
			selection := htmlSelection(root, htmlProfiles(root), Category{Name: role, Primary: true})
			settleCosts(selection)
			force.Selections = append(force.Selections, selection)
		}
	}
	return force
}

// htmlSelection reads a list item.
// A unit's profiles are all in its tables, and each part of it names those that are its own.
func htmlSelection(item *html.Node, profiles []Profile, categories ...Category) *Entry {
	entry := exportedSelection(firstText(item, "h4"))
	entry.Categories = categories
	var named string
	for _, paragraph := range nearest(item, "p") {
		if hasClass(paragraph, "profile-names") {
			named = textOf(paragraph) + ","
		} else if label, list, ok := strings.Cut(textOf(paragraph), ":"); ok {
			entry.describe(label, list)
		}
	}
	entry.claim(profiles, named)
	for _, child := range nearest(item, "li") {
		entry.Children = append(entry.Children, htmlSelection(child, profiles))
	}
	if len(categories) > 0 {
		entry.Profiles = append(entry.Profiles, unclaimed(entry, profiles)...)
	}
	return entry
}

// claim takes the profiles that a list such as "Unit: Squire, Weapon: Club," names.
func (e *Entry) claim(profiles []Profile, named string) {
	// A unit with more profiles than this is refused once it is read.
	for _, profile := range profiles[:min(len(profiles), maxUnitParts)] {
		if named == "" || len(e.Profiles) > len(named) {
			break
		}
		if _, names, ok := strings.Cut(named, profile.Type+":"); ok && strings.Contains(names, " "+profile.Name+",") {
			e.Profiles = append(e.Profiles, profile)
		}
	}
}

func unclaimed(unit *Entry, profiles []Profile) []Profile {
	claimed := map[[2]string]bool{}
	for part := range unit.Walk() {
		for _, profile := range part.Profiles {
			claimed[[2]string{profile.Type, profile.Name}] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(profiles), func(p Profile) bool { return claimed[[2]string{p.Type, p.Name}] })
}

func htmlProfiles(item *html.Node) []Profile {
	var profiles []Profile
	for _, table := range nearest(item, "table") {
		var headings []string
		for _, row := range nearest(table, "tr") {
			for _, heading := range nearest(row, "th") {
				headings = append(headings, textOf(heading))
			}
			cells := nearest(row, "td")
			if len(cells) == 0 || len(headings) == 0 {
				continue
			}
			texts := make([]string, len(cells))
			for i, cell := range cells {
				texts[i] = textOf(cell)
			}
			profiles = append(profiles, tableProfile(headings, texts))
		}
	}
	return profiles
}

func tableProfile(headings, cells []string) Profile {
	profile := Profile{Type: headings[0], Name: cells[0]}
	for i := 1; i < min(len(cells), len(headings)); i++ {
		if headings[i] != "Ref" {
			cell := Characteristic{Name: headings[i], Value: cells[i]}
			profile.Characteristics = append(profile.Characteristics, cell)
		}
	}
	return profile
}

// describeRules gives each rule its text from the summary at the end of the page.
func describeRules(page *html.Node, document *Document) {
	descriptions := map[string]string{}
	for _, paragraph := range nearest(page, "p") {
		label := firstText(paragraph, "span")
		text := strings.TrimSuffix(strings.TrimPrefix(textOf(paragraph), label), "()")
		descriptions[strings.TrimSuffix(label, ":")] = strings.TrimSpace(text)
	}
	document.describeRules(descriptions)
}

func (d *Document) describeRules(descriptions map[string]string) {
	for _, selection := range d.Selections() {
		for part := range selection.Walk() {
			for i, rule := range part.Rules {
				part.Rules[i].Description = descriptions[rule.Name]
			}
		}
	}
}
