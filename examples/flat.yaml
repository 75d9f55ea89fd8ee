image: flat.pgm
mode: trinary
resolution: 0.1
origin: [-1.2, -1.6, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
