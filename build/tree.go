package build

import (
	"html"
	"net/url"
	"path"
	"slices"
	"strings"

	"arcade/internal/manual"
)

// A branch is a line of the sidebar, with what is below it in reading order.
type branch struct {
	label, href string // ready for HTML; href is from the site's root
	first       *page  // its own page, or else the first below it, or nil
	isElsewhere bool   // href is on another site
	isPart      bool   // it is a title over its children
	staysOpen   bool
	children    []*branch
	parent      *branch
}

func (b *branch) add(child *branch) {
	child.parent = b
	b.children = append(b.children, child)
}

func (b *branch) leadTo(p *page) {
	b.first, b.href = p, html.EscapeString(escapePath(p.URL))
}

// newTree gives each page its branch, and returns the root. The home page comes first. The tree is
// the author's outline, or else the folders. A game's folder that no outline lists is a tree of its own.
func newTree(pages []*page, outline []*manual.Entry) *branch {
	root := new(branch)
	bySource := map[*manual.Page]*page{}
	for _, p := range pages {
		bySource[p.Page] = p
	}
	addEntries(root, outline, bySource)
	folders := map[string]*branch{"": root}
	var find func(place string, first *page) *branch
	find = func(place string, first *page) *branch {
		if b := folders[place]; b != nil {
			return b
		}
		folder, name := path.Split(strings.TrimSuffix(place, "/"))
		b := &branch{label: html.EscapeString(name)}
		b.leadTo(first)
		if folder == "" && first.Game != nil {
			new(branch).add(b)
		} else {
			find(folder, first).add(b)
		}
		folders[place] = b
		return b
	}
	for _, p := range pages {
		if p.Unlisted || p.URL == "" && p.branch == nil {
			p.branch = root
		} else if p.branch == nil {
			p.branch = find(p.Place, p)
			p.branch.label = html.EscapeString(p.Title)
		}
	}
	openParts(root)
	groupLongLists(root)
	for place, b := range folders {
		if place != "" && b.parent.parent == nil && b.parent != root { // a game's
			groupLongLists(b)
		}
	}
	return root
}

func addEntries(parent *branch, entries []*manual.Entry, pages map[*manual.Page]*page) {
	for _, e := range entries {
		b := &branch{label: html.EscapeString(e.Name()), isPart: e.IsPart}
		parent.add(b)
		if p := pages[e.Page]; p != nil {
			b.leadTo(p)
			b.href += html.EscapeString((&url.URL{Fragment: strings.ToLower(e.Anchor)}).String())
			if p.branch == nil {
				p.branch = b
			}
		} else if e.Address != "" {
			b.href, b.isElsewhere = html.EscapeString(e.Address), true
		}
		addEntries(b, e.Children, pages)
		for _, child := range b.children {
			if b.first == nil && !b.isElsewhere && child.first != nil {
				b.leadTo(child.first)
			}
		}
		// A branch opens when its page is visited, so one that leads to no page of this site could never open.
		b.staysOpen = b.first == nil || b.first.URL == ""
	}
}

// Every page lists its neighbours, so a site's size would grow with the square of a list's length.
// A list of more than longestList is therefore shown in groups.
const (
	longestList = 300
	groupSize   = 100
)

// openParts shows the chapters of every part, unless there are too many.
func openParts(root *branch) {
	count := 0
	for _, b := range root.children {
		if b.isPart {
			count += len(b.children)
		}
	}
	for _, b := range root.children {
		b.staysOpen = b.staysOpen || b.isPart && count <= longestList
	}
}

func groupLongLists(b *branch) {
	for _, child := range b.children {
		groupLongLists(child)
	}
	if len(b.children) <= longestList {
		return
	}
	children := b.children
	b.children = nil
	for members := range slices.Chunk(children, groupSize) {
		group := &branch{label: members[0].label + " – " + members[len(members)-1].label}
		for _, member := range members {
			group.add(member)
			if group.first == nil && member.first != nil && member.first.URL != "" {
				group.leadTo(member.first)
			}
		}
		group.staysOpen = group.first == nil
		b.add(group)
	}
}
