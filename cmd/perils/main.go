// Command perils is the referee for psykers and the Warp.
package main

import (
	"os"

	"github.com/perils-referee/perils/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
