// This runs before anything is drawn, so that a reload in the dark never flashes.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("perils/v1/theme-shown") ?? '"dark"');
} catch {
  // Without storage the page starts dark.
}
