title: My manuals
description: What this site is about, in one sentence.
# The games on the home page, in order: any of quix, maze, mines, frac and mahjongg. Building them needs Go.
games: []
accent: "#2f7d6d"
# logo: logo.png
# style: site.css
# base_url: https://example.org/
