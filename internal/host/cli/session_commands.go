package cli

import (
	"context"
	"strings"
	"time"

	"github.com/perils-referee/perils/internal/app/play"
	"github.com/perils-referee/perils/internal/engine/board"
	"github.com/perils-referee/perils/internal/engine/form"
	"github.com/perils-referee/perils/internal/engine/odds"
	"github.com/perils-referee/perils/internal/engine/script"
	"github.com/perils-referee/perils/internal/fault"
	"github.com/perils-referee/perils/internal/words"
)

// This file is what a player can type that is not a move.

// runCommand carries out a line if it is not a move.
func (s *session) runCommand(tokens []string) (done bool, err error) {
	rest := strings.ToLower(strings.Join(tokens[1:], " "))
	switch strings.ToLower(tokens[0]) {
	case "quit", "exit":
		err = errQuit
	case "show":
		err = s.showTab(rest)
	case "log":
		err = s.showLog()
	case "advice":
		err = s.advise(rest)
	case "help", "?":
		err = s.help(tokens[1:])
	default:
		return false, nil
	}
	return true, err
}

func (s *session) tabField() form.Typed[string] {
	tabs := form.Named(allTabs)
	for _, tab := range s.view.Board.Tabs {
		tabs = append(tabs, form.Option{ID: tab.ID, Label: tab.Title})
	}
	return form.Choice("tab", "Tab", tabs...).Or("")
}

func (s *session) showTab(name string) error {
	chosen, err := s.tabField().Read(name)
	if err == nil {
		s.showBoard(chosen)
	}
	return err
}

func (s *session) speller() speller {
	order := map[string][]string{}
	return func(button board.Button) string {
		if order[button.Action] == nil {
			// Without the fields, the values are spelt out by name.
			if fields, err := s.form(button.Action); err == nil {
				order[button.Action] = form.Names(fields(form.Input{Values: button.Args}))
			}
		}
		return spelling(button, order[button.Action])
	}
}

func (s *session) showBoard(tab string) {
	s.say.board(s.view.Board, tab, s.speller())
	if waiting := s.view.Waiting; waiting != nil {
		s.say.paragraph(bold(waiting.Title))
		s.say.lines(waiting.Lines)
	}
	s.ask()
}

func (s *session) showLog() error {
	history, err := play.Steps(s.ctx, s.owner, s.id())
	for _, step := range history.Steps {
		s.say.step(step)
	}
	return err
}

func (s *session) advise(setting string) error {
	switch number, err := words.Whole(setting); {
	case setting == "on" || setting == "off":
		s.advising = setting == "on"
		return nil
	case err == nil:
		s.aim = odds.Aim{Goal: odds.Reach, AtLeast: number}
	case setting == string(odds.Most) || setting == string(odds.Safest):
		s.aim = odds.Aim{Goal: odds.Goal(setting)}
	case setting != "":
		return fault.New("%q is not an aim", words.Shorten(setting)).
			Fix("Use most, safest, a number to reach, on or off")
	}
	found, err := play.Advise(s.ctx, s.owner, play.AdviceRequest{GameID: s.id(), Aim: s.aim})
	if err == nil && len(found.Advice) == 0 {
		s.say.line("There is no choice to weigh just now.")
	}
	for _, advice := range found.Advice {
		s.say.advice(advice)
	}
	return err
}

// adviseBriefly gives the advice on the open prompt if it comes at once. Typing "advice" waits for it.
func (s *session) adviseBriefly() {
	ctx, cancel := context.WithTimeout(s.ctx, 300*time.Millisecond)
	defer cancel()
	found, _ := play.Advise(ctx, s.owner, play.AdviceRequest{GameID: s.id(), Aim: s.aim})
	for _, advice := range found.Advice {
		if advice.Key == s.view.Waiting.Prompt.Key {
			s.say.advice(advice)
		}
	}
}

// help lists the actions, or one action's fields as they stand after any values that follow its name.
func (s *session) help(about []string) error {
	var rows grid
	if len(about) == 0 {
		s.say.line(plain(helpText("moves")))
		s.say.blank()
		for _, action := range s.book(s.view.Rulebook).Game.Actions {
			rows.add(typed(action.ID), plain(action.Label))
		}
		s.say.columns(1, rows)
		return nil
	}
	_, fields, err := s.formAfter(about)
	for _, field := range fields {
		rows.add(typed(field.Name+"="+field.Default), plain(fieldHelp(field)))
	}
	s.say.columns(1, rows)
	if err == nil && len(fields) == 0 {
		s.say.indented(1, "It needs nothing more.")
	}
	return err
}

// formAfter reads an action's name and the values typed so far, and gives its fields as they then stand.
func (s *session) formAfter(tokens []string) (form.Input, []form.Field, error) {
	fields, err := s.form(strings.ToLower(tokens[0]))
	if err != nil {
		return form.Input{}, nil, err
	}
	input, err := script.Fill(tokens[1:], fields, s.openNear)
	if err != nil {
		return input, nil, err
	}
	return input, fields(input), nil
}
