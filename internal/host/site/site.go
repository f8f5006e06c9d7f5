// Package site assembles the offline app from the page and the WebAssembly: a static site, and the same as one file.
package site

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perils-referee/perils/internal/fault"
)

// Site is files by name, in one flat folder that works under any path.
type Site map[string][]byte

// policy is the offline app's content security policy, less the sources of its scripts.
// It may call any server, as a player can join any event.
const policy = "default-src 'none'; worker-src 'self' blob:; manifest-src 'self'; img-src 'self' data:; " +
	"font-src data:; connect-src 'self' https: http: data:; base-uri 'none'; form-action 'none'"

// offlineMarker in the page's head is replaced by what only the offline app has.
const offlineMarker = `<meta name="perils-host" content="served" />`

// Assemble joins the built page to a compiled engine.
func Assemble(page, engine fs.FS) (Site, error) {
	s := Site{}
	names, err := fs.Glob(page, "*")
	for i := 0; i < len(names) && err == nil; i++ {
		s[names[i]], err = fs.ReadFile(page, names[i])
	}
	for _, name := range []string{CoreModule, documentsModule, goRuntime} {
		if err == nil {
			s[name], err = fs.ReadFile(engine, name)
		}
	}
	if err != nil {
		return nil, err
	}
	s["worker.js"] = slices.Concat(s[goRuntime], s["worker.js"])
	delete(s, goRuntime)
	s["index.html"] = []byte(strings.Replace(string(s["index.html"]), offlineMarker, head("site", "'self'", "'self'")+
		`<link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="icon-192.png" />`, 1))
	s.stampServiceWorker()
	return s, nil
}

func head(host, scripts, styles string) string {
	return fmt.Sprintf(`<meta name="perils-host" content="%s" /><meta http-equiv="Content-Security-Policy" `+
		`content="%s; script-src %s 'wasm-unsafe-eval'; style-src %s" />`, host, policy, scripts, styles)
}

// stampServiceWorker lists the files to keep, with a digest of them all, so that any change is a new service worker.
func (s Site) stampServiceWorker() {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool {
		return name == "sw.js" || name == "index.html"
	})
	digest := sha256.New()
	for _, name := range append(slices.Clip(names), "index.html") {
		digest.Write(s[name])
	}
	// The page is kept under its folder's address, as some hosts redirect index.html.
	build, _ := json.Marshal(map[string]any{
		"digest": fmt.Sprintf("%.8x", digest.Sum(nil)), "files": append(names, "./"),
	})
	s["sw.js"] = slices.Concat([]byte("const build = "), build, []byte(";\n"), s["sw.js"])
}

// SingleFile is the whole app as one HTML file, which works from a disk with no server.
func (s Site) SingleFile(page fs.FS) ([]byte, error) {
	html, err := fs.ReadFile(page, "index.html")
	script := func(name string) string { return strings.ReplaceAll(string(s[name]), "</script", `<\/script`) }
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	var inlined strings.Builder
	for _, name := range []string{"worker.js", CoreModule, documentsModule} {
		fmt.Fprintf(&inlined, `<script type="text/plain" id="%s">%s</script>`,
			name, base64.StdEncoding.EncodeToString(s[name]))
	}
	return []byte(strings.NewReplacer(
		offlineMarker, head("file", hash(script("theme.js"))+" "+hash(script("app.js")), hash(string(s["app.css"]))),
		`href="icon.svg"`, `href="data:image/svg+xml;base64,`+base64.StdEncoding.EncodeToString(s["icon.svg"])+`"`,
		`<script src="theme.js"></script>`, "<script>"+script("theme.js")+"</script>",
		`<link rel="stylesheet" href="app.css" />`, "<style>"+string(s["app.css"])+"</style>",
		`<script src="app.js"></script>`, inlined.String()+"<script>"+script("app.js")+"</script>",
	).Replace(string(html))), err
}

// Save writes the site into a folder, over an earlier build if there is one.
func (s Site) Save(folder string) error {
	err := os.MkdirAll(folder, 0o755)
	for name, data := range s {
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, name), data, 0o644)
		}
	}
	if err != nil {
		return fault.New("The site cannot be written (%v)", err).In(folder).Fix("Name another folder")
	}
	return nil
}

// Size is the bytes in all the files.
func (s Site) Size() (total int) {
	for _, data := range s {
		total += len(data)
	}
	return total
}
