package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/term"

	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/words"
)

// styled is text that is safe to print. Only plain and paint make it from a string, so no name can drive the terminal.
type styled string

func plain(text string) styled { return styled(words.Safe(text)) }

func paint(style lipgloss.Style, text string) styled {
	if text == "" {
		return ""
	}
	return styled(style.Render(words.Safe(text)))
}

// painter makes a function that paints in one style.
func painter(style lipgloss.Style) func(string) styled {
	return func(text string) styled { return paint(style, text) }
}

// cells makes a row in one style.
func cells(style func(string) styled, texts ...string) (row []styled) {
	for _, text := range texts {
		row = append(row, style(text))
	}
	return row
}

// grid is rows of cells, for screen.columns.
type grid [][]styled

func (g *grid) add(row ...styled) { *g = append(*g, row) }

// enclosed puts text in a pair of brackets, such as "()", unless it is empty.
func enclosed(brackets, text string) string {
	if text == "" {
		return ""
	}
	return brackets[:1] + text + brackets[1:]
}

// The terminal's own sixteen colours suit its background, light or dark.
var (
	normal = lipgloss.NewStyle()
	tones  = map[board.Tone]lipgloss.Style{
		board.Good: normal.Foreground(lipgloss.Green), board.Warning: normal.Foreground(lipgloss.Yellow),
		board.Danger: normal.Foreground(lipgloss.Red), board.Warp: normal.Foreground(lipgloss.Magenta),
	}

	bold    = painter(normal.Bold(true))
	faint   = painter(normal.Faint(true))
	heading = painter(tones[board.Warning].Bold(true))
	good    = painter(tones[board.Good])
	caution = painter(tones[board.Warning])
	danger  = painter(tones[board.Danger])
	warp    = painter(tones[board.Warp])
	typed   = painter(normal.Foreground(lipgloss.Cyan))
)

// screen writes text for people. Colour is dropped for pipes and NO_COLOR, and lines wrap only on a terminal.
type screen struct {
	w     io.Writer
	width int
}

func newScreen(w io.Writer) *screen {
	colours := colorprofile.NewWriter(w, os.Environ())
	// The library heeds NO_COLOR only if it reads as true, but any value should do.
	if os.Getenv("NO_COLOR") != "" {
		colours.Profile = min(colours.Profile, colorprofile.Ascii)
	}
	s := &screen{w: colours}
	if file, ok := w.(*os.File); ok {
		lipgloss.EnableLegacyWindowsANSI(file)
		if width, _, err := term.GetSize(int(file.Fd())); err == nil {
			s.width = min(width, 110)
		}
	}
	return s
}

// line prints some parts with a space between each two.
func (s *screen) line(parts ...styled) { s.indented(0, parts...) }

func (s *screen) indented(depth int, parts ...styled) {
	s.withLead(strings.Repeat("  ", depth), join(" ", parts...))
}

func (s *screen) blank() { fmt.Fprintln(s.w) }

// paragraph is a line after a blank one.
func (s *screen) paragraph(parts ...styled) {
	s.blank()
	s.line(parts...)
}

// each prints a line for each text that is not empty.
func (s *screen) each(depth int, style func(string) styled, texts ...string) {
	for _, text := range texts {
		if text != "" {
			s.indented(depth, style(text))
		}
	}
}

// section prints some rows under a heading, or nothing if there are none.
func (s *screen) section(title string, rows grid, right ...int) {
	if len(rows) > 0 {
		s.paragraph(heading(title))
		s.columns(1, rows, right...)
	}
}

// list prints some items after a label, or nothing if there are none.
func (s *screen) list(depth int, label styled, items []string, separator string) {
	if len(items) > 0 {
		s.indented(depth, label, plain(strings.Join(items, separator)))
	}
}

// withLead prints text after a lead, and lines up what wraps beneath its start.
func (s *screen) withLead(lead string, text styled) {
	const narrowest = 20
	lines, margin := string(text), lipgloss.Width(lead)
	if s.width > margin+narrowest {
		lines = wrap(lines, s.width-margin)
	}
	for line := range strings.SplitSeq(lines, "\n") {
		fmt.Fprintln(s.w, strings.TrimRight(lead+line, " "))
		lead = strings.Repeat(" ", margin)
	}
}

// wrap breaks lines only at spaces, so that an id, a flag or an address can be copied whole.
func wrap(text string, width int) string {
	var wrapped strings.Builder
	w := lipgloss.NewWrapWriter(&wrapped) // It carries a style across each break.
	for line := range strings.Lines(text) {
		used, space := 0, ""
		for word := range strings.SplitSeq(line, " ") {
			length := lipgloss.Width(strings.TrimSuffix(word, "\n"))
			if used > 0 && length > 0 && used+len(space)+length > width {
				fmt.Fprintln(w)
				used, space = 0, ""
			}
			fmt.Fprint(w, space, word)
			used, space = used+len(space)+length, " "
		}
	}
	w.Close()
	return wrapped.String()
}

// columns prints rows with their cells lined up. The columns whose indexes are listed are set to the right,
// and a last column of text wraps.
func (s *screen) columns(depth int, rows grid, right ...int) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(string(cell)))
		}
	}
	for _, row := range rows {
		lead := strings.Repeat("  ", depth)
		var last styled
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-lipgloss.Width(string(cell)))
			switch {
			case widths[i] == 0:
			case slices.Contains(right, i):
				lead += padding + string(cell) + "  "
			case i == len(row)-1:
				last = cell
			default:
				lead += string(cell) + padding + "  "
			}
		}
		s.withLead(lead, last)
	}
}

// join puts a separator between the parts that are not empty.
func join(separator string, parts ...styled) styled {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, string(part))
		}
	}
	return styled(strings.Join(kept, separator))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
