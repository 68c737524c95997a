package token

// Name is an interned spelling. The zero Name is the empty string.
type Name uint32

// Names interns the spellings of one compilation. It is a hash table of its own
// because the lexer hashes an identifier in the loop that scans it.
type Names struct {
	texts []string // by Name
	slots []slot   // open addressing with linear probing; a power of two, and at most half full
}

type slot struct {
	hash uint32
	name Name
}

// NewNames returns a table that holds only the empty name.
func NewNames() *Names {
	return &Names{texts: make([]string, 1, 2048), slots: make([]slot, 4096)}
}

// HashStep folds one more byte into the hash of a spelling, which starts at zero.
func HashStep(hash uint32, c byte) uint32 { return hash*31 + uint32(c) }

// Intern returns the Name of text.
func (n *Names) Intern(text string) Name {
	if text == "" {
		return 0
	}
	return n.InternHashed(text, hashOf(text))
}

// InternHashed is Intern for a text that is not empty and whose hash is known.
func (n *Names) InternHashed(text string, hash uint32) Name {
	i := n.place(text, hash)
	if known := n.slots[i].name; known != 0 {
		return known
	}
	name := Name(len(n.texts))
	n.texts = append(n.texts, text)
	n.slots[i] = slot{hash, name}
	if len(n.texts)*2 > len(n.slots) {
		n.grow()
	}
	return name
}

// Find returns the Name of text, or zero if that has not been interned.
func (n *Names) Find(text string) Name { return n.slots[n.place(text, hashOf(text))].name }

func hashOf(text string) (hash uint32) {
	for i := range len(text) {
		hash = HashStep(hash, text[i])
	}
	return hash
}

// place returns the slot that holds text, or else the free one where it belongs.
func (n *Names) place(text string, hash uint32) int {
	for i := n.home(hash); ; i = n.after(i) {
		if s := n.slots[i]; s.name == 0 || s.hash == hash && n.texts[s.name] == text {
			return i
		}
	}
}

func (n *Names) after(i int) int { return (i + 1) & (len(n.slots) - 1) }

// home returns the first slot to try. The multiplication, by 2^32 over the golden ratio, spreads a weak hash.
func (n *Names) home(hash uint32) int {
	const golden = 0x9e3779b1
	return int(uint64(hash*golden) * uint64(len(n.slots)) >> 32)
}

func (n *Names) grow() {
	old := n.slots
	n.slots = make([]slot, 4*len(old))
	for _, s := range old {
		if s.name == 0 {
			continue
		}
		i := n.home(s.hash)
		for n.slots[i].name != 0 {
			i = n.after(i)
		}
		n.slots[i] = s
	}
}

// Text returns the spelling of name.
func (n *Names) Text(name Name) string { return n.texts[name] }

// Table maps names to values. Most scopes hold a few names, so it searches a
// slice until that grows long. The zero Table is empty.
type Table[V any] struct {
	entries []tableEntry[V]
	index   map[Name]int32 // one more than the place in entries, or nil while the table is short
}

type tableEntry[V any] struct {
	name  Name
	value V
}

func (t *Table[V]) find(name Name) int {
	if t.index != nil {
		return int(t.index[name]) - 1
	}
	for i := range t.entries {
		if t.entries[i].name == name {
			return i
		}
	}
	return -1
}

// Len counts the names.
func (t *Table[V]) Len() int { return len(t.entries) }

// Get returns the value of name, or the zero V.
func (t *Table[V]) Get(name Name) (value V) {
	if i := t.find(name); i >= 0 {
		return t.entries[i].value
	}
	return value
}

// Set gives name a value.
func (t *Table[V]) Set(name Name, value V) {
	if i := t.find(name); i >= 0 {
		t.entries[i].value = value
		return
	}
	t.entries = append(t.entries, tableEntry[V]{name, value})
	const longestSearch = 16
	if t.index != nil {
		t.index[name] = int32(len(t.entries))
	} else if len(t.entries) > longestSearch {
		t.index = make(map[Name]int32, 4*longestSearch)
		for i, e := range t.entries {
			t.index[e.name] = int32(i + 1)
		}
	}
}

// All yields the entries in the order in which their names were first set.
func (t *Table[V]) All(yield func(Name, V) bool) {
	for _, e := range t.entries {
		if !yield(e.name, e.value) {
			return
		}
	}
}
