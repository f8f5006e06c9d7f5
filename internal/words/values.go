package words

import (
	"math"
	"strconv"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// YesNo reads the ways that people write a yes or a no.
func YesNo(text string) (bool, error) {
	switch Fold(text) {
	case "yes", "y", "true", "on", "1", "x":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, fault.New("%q is not a yes or a no", Shorten(text)).Fix("Write yes or no")
}

var (
	// groupedDigits uses one separator throughout, as "1,250.000" is a fraction.
	groupedDigits = Pattern(`^[+-]?[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[ ']\d{3})+)$`)
	// plainNumber may have the exponent that a spreadsheet writes, as in 2E+00.
	plainNumber = Pattern(`^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?$`)
	ungroup     = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// Whole reads a whole number.
// It takes "2,000", "2.000" and "2 000" for two thousand, and "5+" for 5, as a roll is written.
func Whole(text string) (int, error) {
	digits := strings.TrimSuffix(Fold(text), "+")
	// Every default of every form comes this way at each start, so plain digits compile no pattern.
	if number, err := strconv.ParseInt(digits, 10, 16); err == nil {
		return int(number), nil
	}
	if groupedDigits.MatchString(digits) {
		digits = ungroup.Replace(digits)
	}
	number, err := Decimal(digits)
	if err != nil || number != math.Trunc(number) {
		return 0, fault.New("%q is not a whole number", Shorten(text)).Fix("Write it in digits, such as 3")
	}
	return int(number), nil
}

// Decimal reads a number with a decimal point or comma.
// It refuses "1,250", which could be either a fraction or thousands.
func Decimal(text string) (float64, error) {
	digits := Fold(text)
	switch mark := strings.LastIndexAny(digits, ",."); {
	case groupedDigits.MatchString(digits):
		if strings.Count(digits, ",")+strings.Count(digits, ".") == 1 {
			return 0, fault.New("%q could be a fraction or thousands", Shorten(text)).Fix("Write it as 1250 or as 1.25")
		}
		digits = ungroup.Replace(digits)
	case mark > 0 && strings.IndexByte(digits, digits[mark]) == mark && groupedDigits.MatchString(digits[:mark]):
		digits = ungroup.Replace(digits[:mark]) + digits[mark:]
	}
	number, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if err != nil || !plainNumber.MatchString(digits) || math.Abs(number) > 1e9 {
		return 0, fault.New("%q is not a usable number", Shorten(text)).Fix("Write it in digits, such as 12 or 4.5")
	}
	return number, nil
}
