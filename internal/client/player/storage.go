package player

// Storage keeps one player's texts for one game.
type Storage interface {
	// Load returns an item, or "" if there is none.
	Load(item string) (string, error)
	// Store replaces an item whole or not at all. An empty text removes it.
	Store(item, text string) error
}

// A Swapper is a [Storage] that other goroutines or processes write to at the
// same moment, and that can compare and store in one step.
type Swapper interface {
	// Swap stores text if the item still holds old, and reports whether it did.
	Swap(item, old, text string) (bool, error)
}

func swap(storage Storage, item, old, text string) (bool, error) {
	if swapper, ok := storage.(Swapper); ok {
		return swapper.Swap(item, old, text)
	}
	if stored, err := storage.Load(item); err != nil || stored != old {
		return false, err
	}
	err := storage.Store(item, text)
	return err == nil, err
}

// Memory is a [Storage] that lasts as long as it does.
type Memory map[string]string

// Load returns an item.
func (m Memory) Load(item string) (string, error) { return m[item], nil }

// Store replaces an item.
func (m Memory) Store(item, text string) error {
	m[item] = text
	return nil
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
func (r redirection) Store(item, text string) error    { return r.of(item).Store(item, text) }

func (r redirection) Swap(item, old, text string) (bool, error) {
	return swap(r.of(item), item, old, text)
}
