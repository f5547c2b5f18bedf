package engine

import "example.com/umpire/lang"

// Replay runs again one command, not a block, that an earlier run has already
// reported: [Options.Strict] does not apply, and no callback is called. The
// step is valid until the next command.
func (s *Session) Replay(command *lang.Command) (*Step, error) {
	options := s.options
	defer func() { s.options = options }()
	s.options.Strict, s.options.OnStep, s.options.OnWarning = false, nil, nil
	if err := s.executeSingle(command); err != nil {
		return nil, err
	}
	return &s.step, nil
}
