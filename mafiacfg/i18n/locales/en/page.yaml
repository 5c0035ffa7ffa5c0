# The fixed wording of the phone page, besides what it shares with print.yaml and mixes.yaml.
language: English  # this language's own name for itself, for the menu
choose_language: Language
mix: The mix
draw: Draw a mix
choose_mix: Choose a mix
table_row: The usual mix
own_mix: Your mix
lacking: Pieces that you have
lacking_advice: Untick each piece that you lack tonight.
token: "{piece} {number} of {count}"
simple: Draw only roles that suit a first game
assemble: Change the mix by hand
fewer: One {piece} fewer
more: One {piece} more
standard: Standard mix
drawn: "Drawn: {pieces}."
drawn_custom: These pieces make no standard mix, so a custom one was drawn.
no_draw: No legal mix for this many players could be drawn from these pieces.
make_standard: "Make it standard:"
make_custom: "Make it legal:"
packing: What goes where
no_script: This viewer does not run the page, so here is the reference alone. Open the file in a browser to draw and check mixes.
with_piece: "{piece} in play: {text}"  # before a `text_with`, on the page and in print, where the mix is not known
