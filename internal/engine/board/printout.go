package board

// Layout is how a printout is set on paper.
type Layout string

// The layouts.
const (
	// Sleeves sets each card at 63 by 88 mm, with cut lines.
	Sleeves Layout = "sleeves"
	// Sheet sets all the cards on one page, as a handout.
	Sheet Layout = "sheet"
)

// Printout is something to print, as data. Package render makes the PDF, which keeps that weight out of the rules.
type Printout struct {
	Layout Layout `json:"layout" enum:"sleeves,sheet"`
	Title  string `json:"title"`
	Note   string `json:"note,omitempty"`
	Cards  []Card `json:"cards"`
	// Link goes on a Sheet, as a QR code and as something to tap.
	Link string `json:"link,omitempty"`
	// Letter is for US Letter paper in place of A4.
	Letter    bool `json:"letter,omitempty"`
	InkSaving bool `json:"ink_saving,omitempty"`
}
