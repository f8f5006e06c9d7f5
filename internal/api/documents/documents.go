// Package documents is the operations that make PDF and Excel files.
// They are apart from package api because they double its size in WebAssembly, where they are a second module.
package documents

import (
	"github.com/perils-referee/perils/internal/api"
)

// Operations need no store. Every name starts with "document-", which is how the page knows where to send it.
var Operations = []api.Operation{
	api.Define("document-printout", "Make a PDF of a tool's printout", Printout),
	api.Define("document-convert", "Save a converted army as PDF or Excel, or make the Excel template", Conversion),
}
