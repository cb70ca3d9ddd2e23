# Draw again with: gnuplot rooms-256x256-tradeoff.gp > rooms-256x256-tradeoff.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rooms/256x256: cost against time'
set xlabel 'time per query'
set logscale x
set xrange [947.5:3.43281e+07]
set xtics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000, '10 ms' 10000000)
set ylabel 'cost over the best cost, on average'
set yrange [0.994859:1.05655]
set ytics nomirror
$marks1 << END
2.49975e+06 1 1 1
END
$marks2 << END
2.05925e+06 1 1 1
END
$marks3 << END
794620 1 1 1
END
$marks4 << END
280779 1.05141 1.05141 1.05141
END
$marks5 << END
118241 1 1 1
END
$marks6 << END
20506.5 1 1 1
END
$marks7 << END
1397.76 1 1 1
END
$marks8 << END
5.9648e+06 1 1 1
END
$marks9 << END
1.58902e+06 1 1 1
END
$marks10 << END
2.32699e+07 1 1 1
END
$marks11 << END
5.722e+06 1 1 1
END
$marks12 << END
2.36441e+06 1 1 1
END
plot $marks1 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with points lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks2 with yerrorbars lc rgb '#7b3fe4' pt 0 notitle, \
     $marks2 with points lc rgb '#7b3fe4' pt 10 ps 0.8 lw 1.8 title 'dijkstra-bidirectional', \
     $marks3 with yerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks3 with points lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 title 'astar', \
     $marks4 with yerrorbars lc rgb '#332288' pt 0 notitle, \
     $marks4 with points lc rgb '#332288' pt 13 ps 0.8 lw 1.8 title 'astar-weighted', \
     $marks5 with yerrorbars lc rgb '#aa4499' pt 0 notitle, \
     $marks5 with points lc rgb '#aa4499' pt 15 ps 0.8 lw 1.8 title 'jps', \
     $marks6 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks6 with points lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast', \
     $marks7 with yerrorbars lc rgb '#117733' pt 0 notitle, \
     $marks7 with points lc rgb '#117733' pt 5 ps 0.8 lw 1.8 title 'fast-prepared', \
     $marks8 with yerrorbars lc rgb '#999933' pt 0 notitle, \
     $marks8 with points lc rgb '#999933' pt 12 ps 0.8 lw 1.8 title 'boost-dijkstra', \
     $marks9 with yerrorbars lc rgb '#ee3377' pt 0 notitle, \
     $marks9 with points lc rgb '#ee3377' pt 14 ps 0.8 lw 1.8 title 'boost-astar', \
     $marks10 with yerrorbars lc rgb '#666666' pt 0 notitle, \
     $marks10 with points lc rgb '#666666' pt 9 ps 0.8 lw 1.8 title 'igraph-dijkstra', \
     $marks11 with yerrorbars lc rgb '#44aa99' pt 0 notitle, \
     $marks11 with points lc rgb '#44aa99' pt 11 ps 0.8 lw 1.8 title 'lemon-dijkstra', \
     $marks12 with yerrorbars lc rgb '#882255' pt 0 notitle, \
     $marks12 with points lc rgb '#882255' pt 8 ps 0.8 lw 1.8 title 'tcod-astar'
