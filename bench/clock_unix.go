//go:build unix

package main

import (
	"syscall"
	"time"
)

// spent is the processor time that this process has used, on every thread. Unlike the time of day, it hardly depends
// on what else the machine is doing.
func spent() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It cannot fail with these arguments.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
