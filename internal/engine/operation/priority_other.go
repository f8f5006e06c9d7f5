//go:build !linux

package operation

// politely just runs the work, as only Linux gives each thread a priority of its own through a plain call.
func politely(work func()) { work() }
