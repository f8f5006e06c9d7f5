// Command perils is the referee for psykers and the Warp.
package main

import (
	"os"

	"github.com/perils-referee/perils/internal/host/cli"
)

func main() {
	os.Exit(cli.Main())
}
