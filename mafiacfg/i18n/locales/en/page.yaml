# The fixed wording of the phone page, besides what it shares with print.yaml and mixes.yaml.
language: English  # this language's own name for itself, for the menu
choose_language: Language
mix: The mix
draw: Draw a mix
choose_mix: Choose a mix
table_row: The usual mix
own_mix: Your mix
lacking: Pieces that you have
lacking_advice: Untick each piece that you lack. This device remembers it.
token: "{piece} {number} of {count}"
simple: Suggest only roles that suit a first game
assemble: Change the mix by hand
fewer: One {piece} fewer
more: One {piece} more
standard: Standard mix
drawn: "Drawn: {pieces}."
drawn_custom: These pieces make no standard mix, so a custom one was drawn.
no_draw: No legal mix for this many players could be drawn from these pieces.
make_standard: "Make it standard:"
make_custom: "Make it legal (custom):"
packing: What goes where
no_script: >-
  This viewer runs no scripts, so it cannot draw or check mixes. An iPhone never runs them in a file. Ask the
  sender for a link: from mafiacfg Studio, or to this file put on any web site. You can also play from this page
  as it is, or print it.
with_piece: "{piece} in play: {text}"  # before a `text_with`, on the page and in print, where the mix is not known
only_draw: "Drawn again, since there is no other: {pieces}."
no_simple_draw: No mix could be drawn while “first game” is ticked. Untick it to draw one.
tick_is_cause: These pieces make a standard mix only if you untick “first game”.
play_with: "Play with {pieces} (custom):"
mix_with: With {pieces}
new: new
news: "New in this variant: {pieces}"
undo: Undo
remembered: "Remembered on this device: {things}."
last_setup: your last setup
lacked: you lack {pieces}
simple_only: “first game” is ticked
other_count: "From {before} to {players} players: {changes}."
link_box_used: "The link leaves out {pieces}. This device will not remember that."
link_box_left: The link was made for a box with other pieces. Yours stay as they are.
unread: "Part of the link was left out, since it does not fit this page: {parts}"
share: Share
close: Close
scan: Scan this QR code to open the setup on another phone.
scan_file: >-
  This page is a file, so its link opens only on this device, and the QR code holds the setup in words. For a
  link that opens anywhere, put the file on a web site.
too_long: This link is too long for a QR code. Copy it instead.
in_words: "{title}, {players} players. {pieces}"
copy_link: Copy link
copy_words: Copy as text
copied: Copied.
copy_by_hand: Copy the selected text by hand.
script_advice: Play each step whenever its moment comes, whether or not anybody took the role. Lay the phone on the table. Players who are out close their eyes and write like the rest, but use no power. Nobody may lie in these steps.
read_aloud: Read aloud
no_voice: This browser has no voice for this language. The boss reads the words aloud, with the phone in front of his face.
pause: Pause
repeat: Repeat
next_line: Next
stop: Stop
referee: One phone as referee
about_referee: The phone goes round with the box and plays every secret rule, so that nobody sits out.
let_referee: Let this phone referee
studio: The address of a mafiacfg Studio
about_studio: The referee runs in the Studio, and this page hands it the game and the mix. Ask whoever sent you the page for the address; this device remembers it. If there is none, run “mafiacfg studio” on a laptop, open this page there, and paste the address that it prints.
