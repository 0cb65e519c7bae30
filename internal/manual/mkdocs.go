package manual

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"
)

// mkDocs is what is read of mkdocs.yml.
type mkDocs struct {
	DocsDir    string    `yaml:"docs_dir"`
	Nav        yaml.Node `yaml:"nav"`
	Exclude    yaml.Node `yaml:"exclude_docs"`
	Drafts     yaml.Node `yaml:"draft_docs"`
	Extensions yaml.Node `yaml:"markdown_extensions"`
	Pages      yaml.Node `yaml:"pages"`
	Inherit    yaml.Node `yaml:"INHERIT"`

	name, docsDir string // from the content folder
}

// readMkDocs returns the mkdocs.yml, in the content folder or beside it, that describes these pages, or nil.
func (l *Library) readMkDocs() (*mkDocs, error) {
	for _, name := range []string{"mkdocs.yml", "mkdocs.yaml", "../mkdocs.yml", "../mkdocs.yaml"} {
		text, err := l.Folder.ReadNearby(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return nil, err
		}
		l.noteSource(name)
		config := &mkDocs{name: name}
		if err := l.Folder.DecodeYAML(name, "bad MkDocs settings", text, config, false); err != nil {
			return nil, err
		}
		config.docsDir = l.Folder.Shortest(path.Join(path.Dir(name), cmp.Or(config.DocsDir, "docs")))
		if path.Dir(name) == "." && config.DocsDir == "" && !l.Folder.IsDir(config.docsDir) {
			config.docsDir = "." // the file was put among the pages
		}
		if fs.ValidPath(config.docsDir) {
			l.applyMkDocs(config)
			return config, nil
		}
		l.warn(name, 0, "this is not read, because its docs_dir, %q, is not the content folder", cmp.Or(config.DocsDir, "docs"))
	}
	return nil, nil
}

func (l *Library) applyMkDocs(config *mkDocs) {
	if config.Pages.Line > 0 {
		l.warn(config.name, config.Pages.Line, "pages is not read: write the contents as nav")
	}
	if config.Inherit.Line > 0 {
		l.warn(config.name, config.Inherit.Line, "INHERIT is not read: copy nav and exclude_docs into this file")
	}
	lists := []yaml.Node{config.Exclude}
	if !l.Filter.WithDrafts {
		lists = append(lists, config.Drafts)
	}
	for _, list := range lists {
		patterns := strings.Split(list.Value, "\n")
		for _, item := range list.Content {
			patterns = append(patterns, item.Value)
		}
		for _, pattern := range patterns {
			pattern, _, _ = strings.Cut(" "+pattern, " #")
			pattern = strings.TrimSpace(pattern)
			if pattern == "" {
				continue
			}
			if err := CheckPattern(pattern); err != nil {
				l.warn(config.name, list.Line, "%w", err)
				continue
			}
			if config.docsDir != "." && strings.Contains(strings.TrimSuffix(pattern, "/"), "/") {
				pattern = path.Join(config.docsDir, pattern)
			}
			l.Filter.mkDocsExclude = append(l.Filter.mkDocsExclude, pattern)
		}
	}
}

// snippetFolders returns where MkDocs looks for an included file, from the content folder.
func (c *mkDocs) snippetFolders() (folders []string) {
	if c == nil {
		return []string{"..", "."}
	}
	for _, base := range valuesOf(&c.Extensions, "base_path", false) {
		folders = append(folders, path.Join(path.Dir(c.name), base))
	}
	return append(folders, path.Dir(c.name), c.docsDir)
}

// valuesOf returns the scalars that are under a name, at any depth.
func valuesOf(n *yaml.Node, name string, isUnder bool) (values []string) {
	if n.Kind == yaml.ScalarNode && isUnder {
		return []string{n.Value}
	}
	for i, child := range n.Content {
		isValue := n.Kind == yaml.MappingNode && i%2 == 1 && n.Content[i-1].Value == name
		values = append(values, valuesOf(child, name, isUnder || isValue)...)
	}
	return values
}

// readNav returns the entries of a list, of a mapping from labels, or of one path.
func (o outliner) readNav(n *yaml.Node, depth int) (entries []*Entry) {
	switch n.Kind {
	case yaml.SequenceNode:
		for _, item := range n.Content {
			entries = append(entries, o.readNav(item, depth)...)
		}
	case yaml.MappingNode:
		for i := 0; i+1 < len(n.Content); i += 2 {
			entries = append(entries, o.readNavItem(n.Content[i].Value, n.Content[i+1], depth)...)
		}
	case yaml.ScalarNode:
		if n.Tag != "!!null" {
			return o.entries("", n.Value, n.Line, nil)
		}
	case yaml.AliasNode:
		o.library.warn(o.file, n.Line, "an alias in nav is not read: write its entries out")
	}
	return entries
}

func (o outliner) readNavItem(label string, value *yaml.Node, depth int) []*Entry {
	if value.Kind == yaml.ScalarNode {
		return o.entries(label, value.Value, value.Line, nil)
	}
	section := &Entry{Label: label, IsPart: depth == 0, Children: o.readNav(value, depth+1)}
	if len(section.Children) == 0 {
		return nil
	}
	return []*Entry{section}
}
