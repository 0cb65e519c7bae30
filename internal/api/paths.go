package api

import "strings"

// AboutFile tells a page whether there is a server. A build writes it to say
// no, and the API answers in its place, so that asking is never an error.
const AboutFile = "api/about.json"

// AssetsDir is the folder of the built site that holds its scripts, styles, icons and games.
const AssetsDir = "assets/"

// IsHashedAsset reports whether the name of a site's file changes whenever its contents do.
// An author's own folder "assets" is published in [AssetsDir] too, and its names do not change.
func IsHashedAsset(name string) bool {
	hash, extension, _ := strings.Cut(name[strings.LastIndexByte(name, '-')+1:], ".")
	fromBuild := len(hash) == 10 && strings.Trim(hash, "0123456789abcdef") == ""
	fromBundler := len(hash) == 8 && strings.Trim(hash, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "" && extension == "js"
	return strings.HasPrefix(name, AssetsDir) && (fromBuild || fromBundler)
}
