// Package e2e tests the page in a real Chromium, as a user would: by what is written on the screen.
//
// The tests use the embedded page, so run `npm run build` in web first if you have changed it.
// Set PERILS_SHOTS to a folder to keep a screenshot of every Look, at phone and desktop width.
// Add -lag 300ms to slow the server at random, which finds a test that reads the page too early.
package e2e
