package store

// Store writes over whatever an item holds, to set a test up.
func (s Items) Store(item, text string) error {
	old, err := s.Load(item)
	if err == nil {
		_, err = s.Swap(item, old, text)
	}
	return err
}
