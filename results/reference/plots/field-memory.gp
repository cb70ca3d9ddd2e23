# Draw again with: gnuplot field-memory.gp > field-memory.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'field: peak memory against size'
set xlabel 'size'
set logscale x
set xrange [205.074:81810.6]
set xtics nomirror ('16' 256, '32' 1024, '64' 4096, '128' 16384, '256' 65536)
set ylabel 'peak memory'
set logscale y
set yrange [895.217:3.65036e+06]
set ytics nomirror ('1 B' 1, '4 B' 4, '16 B' 16, '64 B' 64, '256 B' 256, '1 KiB' 1024, '4 KiB' 4096, '16 KiB' 16384, '64 KiB' 65536, '256 KiB' 262144, '1 MiB' 1048576)
$marks1 << END
256 20892 20892 20892
1024 37964 37964 37964
4096 211412 211412 211412
16384 410828 410828 410828
65536 1.33807e+06 1.33807e+06 1.33807e+06
END
$marks2 << END
256 20764 20764 20764
1024 37580 37580 37580
4096 210516 210516 210516
16384 408908 408908 408908
65536 1.33819e+06 1.33819e+06 1.33819e+06
END
$marks3 << END
256 21148 21148 21148
1024 38732 38732 38732
4096 213204 213204 213204
16384 414668 414668 414668
65536 1.35009e+06 1.35009e+06 1.35009e+06
END
$marks4 << END
256 42400 42400 42400
1024 75488 75488 75488
4096 422240 422240 422240
16384 820832 820832 820832
65536 2.68298e+06 2.68298e+06 2.68298e+06
END
$marks5 << END
256 22156 22156 22156
1024 40788 40788 40788
4096 225492 225492 225492
16384 439244 439244 439244
65536 1.59585e+06 1.59585e+06 1.59585e+06
END
$marks6 << END
256 1218 1218 1218
1024 4448 4448 4448
4096 18144 18144 18144
16384 68958 68958 68958
65536 273056 273056 273056
END
plot $marks1 with yerrorbars lc rgb '#009e73' pt 0 notitle, \
     $marks1 with linespoints lc rgb '#009e73' pt 5 ps 0.8 lw 1.8 title 'bfs', \
     $marks2 with yerrorbars lc rgb '#56b4e9' pt 0 notitle, \
     $marks2 with linespoints lc rgb '#56b4e9' pt 8 ps 0.8 lw 1.8 title 'dijkstra-scan', \
     $marks3 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks3 with linespoints lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks4 with yerrorbars lc rgb '#7b3fe4' pt 0 notitle, \
     $marks4 with linespoints lc rgb '#7b3fe4' pt 10 ps 0.8 lw 1.8 title 'dijkstra-bidirectional', \
     $marks5 with yerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks5 with linespoints lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 title 'astar', \
     $marks6 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks6 with linespoints lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast'
