//go:build !unix

package main

import "time"

var started = time.Now()

// spent stands in for processor time where that is too coarse or missing.
func spent() time.Duration { return time.Since(started) }
