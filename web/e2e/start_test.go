//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// slow lets a process group run for 5 ms in every 5×times, until it is told to stop.
// Chromium's own CPU throttling would not do, as it spares workers, where the WebAssembly runs.
func slow(group, times int) (stop func()) {
	done, stopped := make(chan bool), make(chan bool)
	go func() {
		defer close(stopped)
		for times > 1 {
			_ = syscall.Kill(-group, syscall.SIGSTOP) // The browser may have gone.
			paused := time.Now()
			time.Sleep(time.Duration(times-1) * 5 * time.Millisecond)
			_ = syscall.Kill(-group, syscall.SIGCONT)
			select {
			case <-done:
				return
			case <-time.After(time.Since(paused) / time.Duration(times-1)):
			}
		}
	}()
	return func() {
		close(done)
		<-stopped
	}
}

// TestStartTime measures, and asserts only that the app starts. It is a test because the browser kit needs one.
func TestStartTime(t *testing.T) {
	if os.Getenv("PERILS_MEASURE") == "" {
		t.Skip("a measurement: set PERILS_MEASURE=1, and add -v")
	}
	host, base, _ := publish(t, offlineApp(t))
	profile := t.TempDir()
	first := launch(t, base, profile)
	first.Go("")
	first.See("Ready offline")
	first.quit()
	host.Close()

	for _, times := range []int{1, 4} {
		var taken []int
		for range 5 {
			var process *exec.Cmd
			b := launch(t, base, profile, chromedp.ModifyCmdFunc(func(cmd *exec.Cmd) {
				process, cmd.SysProcAttr = cmd, &syscall.SysProcAttr{Setpgid: true}
			}))
			b.BeforeEachPage(`window.started = new Promise((done) => new MutationObserver(() => {
				if (document.querySelector(".drop")) done(Math.round(performance.now()));
			}).observe(document, { childList: true, subtree: true }))`)
			time.Sleep(2 * time.Second) // The browser's own start is not the app's.
			stop := slow(process.Process.Pid, times)
			b.do(chromedp.Navigate(base))
			milliseconds, err := strconv.Atoi(b.Eval("window.started"))
			stop()
			must(t, err)
			b.quit()
			taken = append(taken, milliseconds)
		}
		slices.Sort(taken)
		t.Logf("slowed %d times, the first screen takes %d ms (the median of %v)", times, taken[2], taken)
	}
}
