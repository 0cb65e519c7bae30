package api

// AboutFile tells a page whether there is a server. A build writes it to say
// no, and the API answers in its place, so that asking is never an error.
const AboutFile = "api/about.json"

// AssetsDir is the folder of the built site in which a file's name changes
// whenever its contents do.
const AssetsDir = "assets/"
