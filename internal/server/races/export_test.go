package races

// WhileBusy calls a function with the race's lock held, as it is while a long record is replayed.
func (c *Conn) WhileBusy(do func()) {
	c.race.mu.Lock()
	defer c.race.mu.Unlock()
	do()
}
