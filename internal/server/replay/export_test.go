package replay

const JobsPerAddress, TurnTime = jobsPerAddress, turnTime

func (q *Queue) Idle() int { return q.idle }

func (c *Checker) TimeLimit() func() error { return c.timeLimit() }
