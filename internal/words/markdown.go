package words

import "strings"

var markdown = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", "&lt;", "&", "&amp;", "#", `\#`, "~", `\~`,
	"|", `\|`, "\n", " ",
)

// Markdown escapes text so that it stays text, on one line, in a Markdown document or table.
func Markdown(text string) string { return markdown.Replace(Safe(text)) }
