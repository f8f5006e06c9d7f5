// Package rulebook says what a rulebook offers: clauses, rulings, odds questions and a game.
package rulebook
