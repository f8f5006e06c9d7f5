// Command openapi prints the API's description, from which the page's types are generated.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/perils-referee/perils/internal/host/server"
)

func main() {
	if err := json.NewEncoder(os.Stdout).Encode(server.OpenAPI()); err != nil {
		log.Fatal(err)
	}
}
