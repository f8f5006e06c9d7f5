// Package render makes PDF and Excel files. It is large, so only hosts import it, never the core.
package render
