// Package examples holds Ichron III's weather table, and a sample table and armies of our own invention.
package examples

import _ "embed" // For the files below.

// Weather is the table of Ichron III.
//
//go:embed weather.yaml
var Weather []byte

// WeekSeven is a sample of an edited table.
//
//go:embed week-7.yaml
var WeekSeven []byte

// Warband is a sample army of Daemons and psykers.
//
//go:embed warband.yaml
var Warband []byte

// Outriders is a sample army of riders and vehicles.
//
//go:embed outriders.yaml
var Outriders []byte
