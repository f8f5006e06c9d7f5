package words

import "cmp"

// FileName names a file after a title, in letters that every system allows.
func FileName(title, extension string) string {
	return cmp.Or(Slug(Shorten(title)), "unnamed") + "." + extension
}
