package player

import "strconv"

const asideInfix = "-aside-"

func asideName(item string, n int) string { return item + asideInfix + strconv.Itoa(n) }

// copyAside stores a text under the first free name beside its item's, unless it
// is there already, and returns that name.
func copyAside(storage Storage, item, text string) (string, error) {
	for n := 1; ; n++ {
		name := asideName(item, n)
		other, err := storage.Load(name)
		if err != nil || other == text {
			return name, err
		}
		if other == "" {
			if stored, err := swap(storage, name, "", text); stored || err != nil {
				return name, err
			}
		}
	}
}

// moveAside clears an item of a text that cannot be used, and tells the player
// why. If there is no room for a copy, the item is protected instead.
func (it *Items) moveAside(item, text, why string) {
	name, err := copyAside(it.storage, item, text)
	if err == nil {
		_, err = swap(it.storage, item, text, "")
	}
	if err != nil {
		it.protect(item, why+" It is left as it is, so nothing is saved over it.")
	} else {
		it.tell(why + " It has been set aside as " + name + ".")
	}
}

// asides returns the texts that an item has had set aside, oldest first.
func (it *Items) asides(item string) (texts []string) {
	for {
		text := it.Load(asideName(item, len(texts)+1))
		if text == "" {
			return texts
		}
		texts = append(texts, text)
	}
}

// dropAside removes one of those, by moving each later one down.
func (it *Items) dropAside(item, text string) (err error) {
	texts, found := append(it.asides(item), ""), false
	for i := 0; i+1 < len(texts) && err == nil; i++ {
		if found = found || texts[i] == text; found {
			err = it.Store(asideName(item, i+1), texts[i+1])
		}
	}
	return err
}
