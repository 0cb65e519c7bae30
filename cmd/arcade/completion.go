package main

import (
	"strings"

	"github.com/spf13/cobra"

	"arcade/internal/game"
)

// addCompletions teaches the shell the games and their options, for each
// command whose usage line or flags ask for them.
func addCompletions(cmd *cobra.Command) {
	if usage := strings.Fields(cmd.Use); len(usage) > 1 && strings.Trim(usage[1], "[]") == "GAME" {
		cmd.ValidArgsFunction = completeGame
	}
	if cmd.Flags().Lookup("game") != nil {
		cmd.RegisterFlagCompletionFunc("game", func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return completeGame(cmd, nil, typed)
		})
	}
	if cmd.Flags().Lookup("set") != nil {
		cmd.RegisterFlagCompletionFunc("set", completeOption)
	}
	for _, sub := range cmd.Commands() {
		addCompletions(sub)
	}
}

func completeGame(_ *cobra.Command, args []string, typed string) (found []cobra.Completion, _ cobra.ShellCompDirective) {
	for _, g := range games {
		if len(args) == 0 && strings.HasPrefix(g.ID, typed) {
			found = append(found, cobra.CompletionWithDesc(g.ID, g.Title))
		}
	}
	return found, cobra.ShellCompDirectiveNoFileComp
}

// completeOption offers the names of a game's options, and after = their values.
func completeOption(_ *cobra.Command, args []string, typed string) (found []cobra.Completion, directive cobra.ShellCompDirective) {
	directive = cobra.ShellCompDirectiveNoFileComp
	if len(args) == 0 || game.Find(games, game.Lower(args[0])) == nil {
		return nil, directive
	}
	name, start, named := strings.Cut(typed, "=")
	for _, option := range game.Find(games, game.Lower(args[0])).Options {
		switch {
		case !named && strings.HasPrefix(option.Name, name):
			found = append(found, cobra.CompletionWithDesc(option.Name+"=", option.Label+": "+option.Range()))
			directive |= cobra.ShellCompDirectiveNoSpace
		case named && option.Name == name:
			for _, value := range likelyValues(option) {
				if strings.HasPrefix(value, start) {
					found = append(found, name+"="+value)
				}
			}
		}
	}
	return found, directive
}

func likelyValues(option game.Setting) []string {
	switch option.Kind {
	case game.Choice:
		return option.Choices
	case game.Toggle:
		return []string{game.On, game.Off}
	}
	return []string{option.Default}
}
