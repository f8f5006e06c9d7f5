package operation

import (
	"runtime"
	"syscall"
)

// politely runs heavy work on a thread that the system sets aside whenever a move wants the processor.
func politely(work func()) {
	const niceness = 15
	done := make(chan struct{})
	go func() {
		defer close(done)
		// It is never unlocked, so the thread ends with the work: only root could give it its priority back.
		runtime.LockOSThread()
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, syscall.Gettid(), niceness) // The work is right at any priority.
		work()
	}()
	<-done
}
