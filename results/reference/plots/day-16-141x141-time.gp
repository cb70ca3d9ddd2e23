# Draw again with: gnuplot day-16-141x141-time.gp > day-16-141x141-time.svg
set terminal svg size 760,354 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'day-16/141x141: time'
set xlabel 'time per maze, with 95% interval'
set logscale x
set xrange [22073.7:1.13291e+07]
set xtics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000, '10 ms' 10000000)
set ylabel ''
set yrange [8.6:0.4]
set ytics nomirror ('dijkstra' 1, 'astar' 2, 'fast' 3, 'boost-dijkstra' 4, 'boost-astar' 5, 'igraph-dijkstra' 6, 'lemon-dijkstra' 7, 'fast (twin)' 8)
$marks1 << END
1.06447e+06 1 912408 1.08836e+06
END
$marks2 << END
1.19495e+06 2 1.12965e+06 1.32484e+06
END
$marks3 << END
28471.2 3 27877 28922.4
END
$marks4 << END
1.81769e+06 4 1.74831e+06 3.27268e+06
END
$marks5 << END
2.34048e+06 5 2.23641e+06 3.89455e+06
END
$marks6 << END
6.52173e+06 6 6.06515e+06 8.99114e+06
END
$marks7 << END
1.90008e+06 7 1.86749e+06 1.91936e+06
END
$marks8 << END
28193.2 8 27813.6 28820.1
END
plot $marks1 with xerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with points lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 notitle, \
     $marks2 with xerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks2 with points lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 notitle, \
     $marks3 with xerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks3 with points lc rgb '#000000' pt 4 ps 0.8 lw 1.8 notitle, \
     $marks4 with xerrorbars lc rgb '#999933' pt 0 notitle, \
     $marks4 with points lc rgb '#999933' pt 12 ps 0.8 lw 1.8 notitle, \
     $marks5 with xerrorbars lc rgb '#ee3377' pt 0 notitle, \
     $marks5 with points lc rgb '#ee3377' pt 14 ps 0.8 lw 1.8 notitle, \
     $marks6 with xerrorbars lc rgb '#666666' pt 0 notitle, \
     $marks6 with points lc rgb '#666666' pt 9 ps 0.8 lw 1.8 notitle, \
     $marks7 with xerrorbars lc rgb '#44aa99' pt 0 notitle, \
     $marks7 with points lc rgb '#44aa99' pt 11 ps 0.8 lw 1.8 notitle, \
     $marks8 with xerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks8 with points lc rgb '#000000' pt 4 ps 0.8 lw 1.8 notitle
