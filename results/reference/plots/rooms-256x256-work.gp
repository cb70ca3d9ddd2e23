# Draw again with: gnuplot rooms-256x256-work.gp > rooms-256x256-work.svg
set terminal svg size 760,382 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rooms/256x256: states expanded'
set xlabel 'states expanded'
set logscale x
set xrange [4.13462:40312.6]
set xtics nomirror ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000)
set ylabel ''
set yrange [9.6:0.4]
set ytics nomirror ('dijkstra' 1, 'dijkstra-bidirectional' 2, 'astar' 3, 'astar-weighted' 4, 'jps' 5, 'fast' 6, 'fast-prepared' 7, 'boost-dijkstra' 8, 'boost-astar' 9)
$marks1 << END
28688 1 28688 28688
END
$marks2 << END
17465 2 17465 17465
END
$marks3 << END
6486.84 3 6486.84 6486.84
END
$marks4 << END
1575.74 4 1575.74 1575.74
END
$marks5 << END
149.12 5 149.12 149.12
END
$marks6 << END
69.41 6 69.41 69.41
END
$marks7 << END
5.81 7 5.81 5.81
END
$marks8 << END
28688 8 28688 28688
END
$marks9 << END
6486.31 9 6486.31 6486.31
END
plot $marks1 with xerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with points lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 notitle, \
     $marks2 with xerrorbars lc rgb '#7b3fe4' pt 0 notitle, \
     $marks2 with points lc rgb '#7b3fe4' pt 10 ps 0.8 lw 1.8 notitle, \
     $marks3 with xerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks3 with points lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 notitle, \
     $marks4 with xerrorbars lc rgb '#332288' pt 0 notitle, \
     $marks4 with points lc rgb '#332288' pt 13 ps 0.8 lw 1.8 notitle, \
     $marks5 with xerrorbars lc rgb '#aa4499' pt 0 notitle, \
     $marks5 with points lc rgb '#aa4499' pt 15 ps 0.8 lw 1.8 notitle, \
     $marks6 with xerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks6 with points lc rgb '#000000' pt 4 ps 0.8 lw 1.8 notitle, \
     $marks7 with xerrorbars lc rgb '#117733' pt 0 notitle, \
     $marks7 with points lc rgb '#117733' pt 5 ps 0.8 lw 1.8 notitle, \
     $marks8 with xerrorbars lc rgb '#999933' pt 0 notitle, \
     $marks8 with points lc rgb '#999933' pt 12 ps 0.8 lw 1.8 notitle, \
     $marks9 with xerrorbars lc rgb '#ee3377' pt 0 notitle, \
     $marks9 with points lc rgb '#ee3377' pt 14 ps 0.8 lw 1.8 notitle
