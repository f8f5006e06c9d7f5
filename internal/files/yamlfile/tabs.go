package yamlfile

import (
	"errors"
	"reflect"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// margin is a line's indentation, with the dashes of any list items that start on it.
func margin(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t-"))] }

// firstTabbedLine is the number of the first line that is indented with a tab, or 0.
func firstTabbedLine(text string) int {
	number := 0
	for line := range strings.Lines(text) {
		if number++; strings.Contains(margin(line), "\t") {
			return number
		}
	}
	return 0
}

// readTabbed reads a file that is indented with tabs, which YAML forbids because editors give them different widths.
// It tries each usual width, and takes the result if all that make sense agree.
func (f Format) readTabbed(name, text string, line int, target any) error {
	into := reflect.ValueOf(target).Elem()
	var found reflect.Value
	var nearest error
	for _, width := range []int{2, 4, 8} {
		attempt := reflect.New(into.Type())
		attempt.Elem().Set(into)
		err := f.read(name, expandTabs(text, width), attempt.Interface())
		switch {
		case fault.KindOf(err) == fault.TooLarge:
			return err
		case err != nil:
			if nearest == nil || mistakes(err) < mistakes(nearest) {
				nearest = err
			}
		case found.IsValid() && !reflect.DeepEqual(found.Interface(), attempt.Interface()):
			return fault.New("What the file means depends on how wide a tab is").At(name, line).
				Fix("Indent with spaces")
		default:
			found = attempt
		}
	}
	switch {
	case found.IsValid():
		into.Set(found.Elem())
		return nil
	case errors.Is(nearest, errSyntax):
		return errors.Join(nearest, fault.New("This line is indented with a tab, which may be the cause").
			At(name, line).Fix("Indent with spaces"))
	}
	return nearest
}

// mistakes ranks a failed reading by how many it has. One that did not parse ranks after all others.
func mistakes(err error) int {
	if errors.Is(err, errSyntax) {
		return mostProblems + 1
	}
	return strings.Count(err.Error(), "\n")
}

func expandTabs(text string, width int) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		start := out.Len()
		for range strings.Count(margin(line), "\t") {
			before, after, _ := strings.Cut(line, "\t")
			out.WriteString(before)
			out.WriteString(strings.Repeat(" ", width-(out.Len()-start)%width))
			line = after
		}
		out.WriteString(line)
	}
	return out.String()
}
