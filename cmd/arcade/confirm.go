package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// confirmDeletion asks a question, and reports whether the answer was yes.
func confirmDeletion(in io.Reader, out io.Writer, question string) bool {
	fmt.Fprint(out, question, " [y/N] ")
	answer, _ := bufio.NewReader(in).ReadString('\n')
	answer = strings.ToLower(strings.TrimSpace(answer))
	if answer == "y" || answer == "yes" {
		return true
	}
	fmt.Fprintln(out, "Nothing was deleted.")
	return false
}
