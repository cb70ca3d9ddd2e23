# Draw again with: gnuplot rooms-256x256-time.gp > rooms-256x256-time.svg
set terminal svg size 760,494 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rooms/256x256: time'
set xlabel 'time per query, with 95% interval'
set logscale x
set xrange [704.125:3.87489e+07]
set xtics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000, '10 ms' 10000000)
set ylabel ''
set yrange [13.6:0.4]
set ytics nomirror ('dijkstra' 1, 'dijkstra-bidirectional' 2, 'astar' 3, 'astar-weighted' 4, 'jps' 5, 'fast' 6, 'fast-prepared' 7, 'boost-dijkstra' 8, 'boost-astar' 9, 'igraph-dijkstra' 10, 'lemon-dijkstra' 11, 'tcod-astar' 12, 'fast-prepared (twin)' 13)
$marks1 << END
2.49975e+06 1 2.3111e+06 2.7213e+06
END
$marks2 << END
2.05925e+06 2 1.919e+06 2.67097e+06
END
$marks3 << END
794620 3 780223 1.02683e+06
END
$marks4 << END
280779 4 265458 326282
END
$marks5 << END
118241 5 114164 161138
END
$marks6 << END
20506.5 6 14887 21502
END
$marks7 << END
1397.76 7 1054.94 1626.65
END
$marks8 << END
5.9648e+06 8 5.55786e+06 6.24285e+06
END
$marks9 << END
1.58902e+06 9 1.49863e+06 1.73884e+06
END
$marks10 << END
2.32699e+07 10 2.08623e+07 2.58632e+07
END
$marks11 << END
5.722e+06 11 5.57341e+06 5.89018e+06
END
$marks12 << END
2.36441e+06 12 2.22384e+06 3.7425e+06
END
$marks13 << END
1575.78 13 1086.9 1605.54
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
     $marks9 with points lc rgb '#ee3377' pt 14 ps 0.8 lw 1.8 notitle, \
     $marks10 with xerrorbars lc rgb '#666666' pt 0 notitle, \
     $marks10 with points lc rgb '#666666' pt 9 ps 0.8 lw 1.8 notitle, \
     $marks11 with xerrorbars lc rgb '#44aa99' pt 0 notitle, \
     $marks11 with points lc rgb '#44aa99' pt 11 ps 0.8 lw 1.8 notitle, \
     $marks12 with xerrorbars lc rgb '#882255' pt 0 notitle, \
     $marks12 with points lc rgb '#882255' pt 8 ps 0.8 lw 1.8 notitle, \
     $marks13 with xerrorbars lc rgb '#117733' pt 0 notitle, \
     $marks13 with points lc rgb '#117733' pt 5 ps 0.8 lw 1.8 notitle
