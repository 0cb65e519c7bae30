package bridge

// RefreshAccount asks the server who the player is, and for their latest game.
func (e *Engine) RefreshAccount() { e.client.Online.RefreshAccount() }
