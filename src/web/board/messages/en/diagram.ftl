diagram-png = A picture of this position
diagram-svg = The same as a drawing, sharp at any size
diagram-numbers = Number the stones from move
diagram-first =
    .title = Leave this empty for plain stones
    .placeholder = none
diagram-failed = The browser could not make the picture. Try .svg.
