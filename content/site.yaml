title: Arcade
description: Games of the 1980s and 90s, remade with their manuals. Play here, offline, or in a terminal.
# Where the site is published, such as https://example.org/arcade/. The sitemap and link previews need it.
base_url: ""
# What follows "ssh" in the command on the home page. Leave it empty if there is no SSH server.
ssh: -p 2222 localhost
# Whether pages may hold raw HTML, and links such as javascript:.
raw_html: false
