// This runs before anything is drawn, so that a reload in the dark never flashes.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("perils/v1/theme-shown") ?? '"dark"');
} catch {
  // Without storage the page starts dark.
}

// It is built for very old browsers too, so that it can tell one that the rest will not run.
// The oldest that pass are those named in index.html.
const isRecent = () =>
  "DecompressionStream" in window &&
  "toReversed" in Array.prototype &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)");
const isServed = document.querySelector('meta[name="perils-host"][content="served"]');
if (!isRecent()) document.documentElement.dataset.unfit = "old";
else if (!isServed && !("WebAssembly" in window)) document.documentElement.dataset.unfit = "locked";
