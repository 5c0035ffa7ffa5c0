"""Rules as sentences whose blanks open menus, and the other entries of a design as forms."""
