package build

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"strings"

	"arcade/internal/manual"
)

// A repository makes links to the code host that has the site's sources.
type repository struct {
	checkout manual.Checkout
	// These come before a path in the repository. They are empty unless the settings name one.
	filePrefix, folderPrefix, editPrefix string
}

var addressOfAFolder = regexp.MustCompile(`\A/[^/]+/.+/(tree|blob|edit|src/branch)/`)

// setAddress knows the paths of GitLab and Codeberg, and takes any other host to have GitHub's.
func (r *repository) setAddress(address, branch string) error {
	if address == "" {
		return nil
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || strings.ContainsAny(address, "?#") || addressOfAFolder.MatchString(u.Path) {
		return errors.New("repository must be the address of its front page, like https://github.com/NAME/PROJECT")
	}
	address = strings.TrimSuffix(strings.TrimSuffix(address, "/"), ".git")
	file, folder, edit := "/blob/", "/tree/", "/edit/"
	switch {
	case strings.Contains(u.Host, "gitlab"):
		file, folder, edit = "/-/blob/", "/-/tree/", "/-/edit/"
	case u.Host == "codeberg.org":
		file, folder, edit, branch = "/src/branch/", "/src/branch/", "/_edit/", cmp.Or(branch, "main")
	}
	if branch == "" { // HEAD is the default branch, whatever its name, but an editor needs a real one
		branch, edit = "HEAD", file
	}
	branch = escapePath(branch) + "/"
	r.filePrefix, r.folderPrefix, r.editPrefix = address+file+branch, address+folder+branch, address+edit+branch
	return nil
}

// EditAddress returns where the page's file can be edited, or "".
func (v *view) EditAddress() string {
	r := v.Site.repository
	if r.editPrefix == "" || v.Path == "" {
		return ""
	}
	return r.editPrefix + escapePath(path.Join(r.checkout.Content, v.Path))
}

// link returns the address of a file or folder that exists but is no part of the site, or "" if there is none.
// The place is from the content folder.
func (r repository) link(written, place string) (string, error) {
	if r.checkout.Files == nil {
		return "", nil
	}
	name := path.Join(r.checkout.Content, place)
	info, err := fs.Stat(r.checkout.Files, name)
	if err != nil && strings.HasPrefix(written, "/") { // a code host reads that from the repository's top
		name = place
		info, err = fs.Stat(r.checkout.Files, name)
	} else if err == nil && fs.ValidPath(place) && !info.IsDir() {
		return "", nil
	}
	switch {
	case err != nil:
		return "", nil
	case r.filePrefix == "":
		return "", fmt.Errorf("%q is outside the site: set repository in %s, and it becomes a link to your code host", written, settingsFile)
	case name == ".":
		return r.folderPrefix, nil
	case info.IsDir():
		return r.folderPrefix + escapePath(name), nil
	}
	return r.filePrefix + escapePath(name), nil
}
