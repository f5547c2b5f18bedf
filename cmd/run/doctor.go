package main

import (
	"context"
	"errors"

	"example.com/umpire/internal/submission"
)

func init() {
	subcommands = append(subcommands, subcommand{"doctor", "Show the toolchains found and the isolation available.", func() command { return &doctorCommand{} }})
}

type doctorCommand struct{}

func (*doctorCommand) run(c *console) error {
	checkup, err := submission.Examine(context.Background())
	if err != nil {
		return err
	}
	checkup.Write(c.stdout)
	if !checkup.Healthy() {
		return errors.New("a toolchain is installed but does not work")
	}
	return nil
}
