package player

// Storage keeps one player's texts for one game.
type Storage interface {
	// Load returns an item, or "" if there is none.
	Load(item string) (string, error)
	// Swap replaces an item, whole or not at all, if it still holds old, and reports
	// whether it did. An empty text removes the item. There is no other way to write.
	Swap(item, old, text string) (bool, error)
}

// Edit changes an item as it is now, and starts again if another writer gets in between.
func Edit(s Storage, item string, change func(text string) string) error {
	for {
		read, err := s.Load(item)
		if err != nil {
			return err
		}
		text := change(read)
		if text == read {
			return nil
		}
		swapped, err := s.Swap(item, read, text)
		if swapped || err != nil {
			return err
		}
	}
}

// set is Edit for an item whose new text does not depend on its old one, such as a mark.
func set(s Storage, item, text string) error {
	return Edit(s, item, func(string) string { return text })
}

// Memory is a [Storage] that lasts as long as it does.
type Memory map[string]string

// Load returns an item.
func (m Memory) Load(item string) (string, error) { return m[item], nil }

// Swap replaces an item if it still holds old.
func (m Memory) Swap(item, old, text string) (bool, error) {
	if m[item] != old {
		return false, nil
	}
	m[item] = text
	return true, nil
}

// A redirection keeps one item in another storage.
type redirection struct {
	usual Storage
	item  string
	to    Storage
}

func (r redirection) of(item string) Storage {
	if item == r.item {
		return r.to
	}
	return r.usual
}

func (r redirection) Load(item string) (string, error) { return r.of(item).Load(item) }

func (r redirection) Swap(item, old, text string) (bool, error) {
	return r.of(item).Swap(item, old, text)
}
