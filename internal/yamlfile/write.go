package yamlfile

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Write encodes a struct through its `yaml` tags, after the format's name and version.
// It knows the options omitempty, inline and flow. The library's own encoder would add 4% to the offline app.
func (f Format) Write(value any) ([]byte, error) {
	w := &writer{}
	w.mapping(append([]member{{key: "format", value: reflect.ValueOf(f.Name)}, {key: "version", value: reflect.ValueOf(f.Version)}},
		members(reflect.Indirect(reflect.ValueOf(value)))...), "", "")
	return []byte(w.String()), w.err
}

type writer struct {
	strings.Builder
	err error
}

// member is one key of a mapping to be written.
type member struct {
	key   string
	value reflect.Value
	flow  bool
}

func members(of reflect.Value) (list []member) {
	if of.Kind() == reflect.Map {
		for key, value := range of.Seq2() {
			list = append(list, member{key: fmt.Sprint(key), value: value})
		}
		slices.SortStableFunc(list, func(a, b member) int { return cmp.Compare(a.key, b.key) })
		return list
	}
	for definition, value := range of.Fields() {
		options := strings.Split(definition.Tag.Get("yaml"), ",")
		switch name := options[0]; {
		case slices.Contains(options[1:], "inline"):
			list = append(list, members(value)...)
		case name != "" && name != "-" && (!slices.Contains(options[1:], "omitempty") || !isEmpty(value)):
			list = append(list, member{name, value, slices.Contains(options[1:], "flow")})
		}
	}
	return list
}

func isEmpty(value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Slice, reflect.Map:
		return value.Len() == 0
	case reflect.Struct:
		if _, isText := value.Interface().(encoding.TextMarshaler); !isText {
			return !slices.ContainsFunc(members(value), func(m member) bool { return !isEmpty(m.value) })
		}
	}
	return value.IsZero()
}

// mapping writes members one under another. The first starts with lead, which in a list holds the dash.
func (w *writer) mapping(list []member, lead, indent string) {
	for _, m := range list {
		w.WriteString(lead + text(m.key) + ":")
		lead = indent
		value := reflect.Indirect(m.value)
		switch short, fits := w.inline(value, m.flow); {
		case fits:
			w.WriteString(" " + short + "\n")
		case value.Kind() == reflect.Slice:
			w.WriteString("\n")
			w.sequence(value, indent+"  ")
		default:
			w.WriteString("\n")
			w.mapping(members(value), indent+"  ", indent+"  ")
		}
	}
}

func (w *writer) sequence(list reflect.Value, indent string) {
	for _, item := range list.Seq2() {
		item = reflect.Indirect(item)
		if short, fits := w.inline(item, item.Kind() == reflect.Slice); fits {
			w.WriteString(indent + "- " + short + "\n")
		} else {
			w.mapping(members(item), indent+"- ", indent+"  ")
		}
	}
}

// inline gives a value on one line, if it is a scalar, is empty, or is to be written in flow style.
func (w *writer) inline(value reflect.Value, flow bool) (short string, fits bool) {
	if !value.IsValid() {
		return "null", true
	}
	if custom, ok := value.Interface().(encoding.TextMarshaler); ok {
		marshalled, err := custom.MarshalText()
		w.err = cmp.Or(w.err, err)
		return text(string(marshalled)), true
	}
	var parts []string
	switch value.Kind() {
	case reflect.String:
		return text(value.String()), true
	case reflect.Bool:
		return strconv.FormatBool(value.Bool()), true
	case reflect.Float32, reflect.Float64:
		return decimal(value.Float()), true
	case reflect.Slice:
		for i := 0; flow && i < value.Len(); i++ {
			item, _ := w.inline(reflect.Indirect(value.Index(i)), true)
			parts = append(parts, item)
		}
		return "[" + strings.Join(parts, ", ") + "]", flow || value.Len() == 0
	case reflect.Struct, reflect.Map:
		list := members(value)
		for i := 0; flow && i < len(list); i++ {
			item, _ := w.inline(reflect.Indirect(list[i].value), true)
			parts = append(parts, text(list[i].key)+": "+item)
		}
		return "{" + strings.Join(parts, ", ") + "}", flow || len(list) == 0
	}
	return strconv.FormatInt(value.Int(), 10), true
}

// decimal never ends in three places, which Read would refuse as a possible thousands group.
func decimal(number float64) string {
	digits := strconv.FormatFloat(number, 'f', -1, 64)
	if _, places, _ := strings.Cut(digits, "."); len(places) == 3 {
		return digits + "0"
	}
	return digits
}

var (
	plainText = regexp.MustCompile(`^\pL([\pL\pN '()+./_-]*[\pL\pN)+.])?$`)
	yamlWords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
)

// text quotes whatever could be read as anything but itself.
func text(value string) string {
	if plainText.MatchString(value) && !slices.Contains(yamlWords, strings.ToLower(value)) {
		return value
	}
	return strconv.Quote(value)
}
