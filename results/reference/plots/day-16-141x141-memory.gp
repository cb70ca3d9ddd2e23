# Draw again with: gnuplot day-16-141x141-memory.gp > day-16-141x141-memory.svg
set terminal svg size 760,326 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'day-16/141x141: peak memory'
set xlabel 'peak memory'
set logscale x
set xrange [58633.4:2.35929e+06]
set xtics nomirror ('1 B' 1, '2 B' 2, '4 B' 4, '8 B' 8, '16 B' 16, '32 B' 32, '64 B' 64, '128 B' 128, '256 B' 256, '512 B' 512, '1 KiB' 1024, '2 KiB' 2048, '4 KiB' 4096, '8 KiB' 8192, '16 KiB' 16384, '32 KiB' 32768, '64 KiB' 65536, '128 KiB' 131072, '256 KiB' 262144, '512 KiB' 524288, '1 MiB' 1048576, '2 MiB' 2097152)
set ylabel ''
set yrange [7.6:0.4]
set ytics nomirror ('dijkstra' 1, 'astar' 2, 'fast' 3, 'boost-dijkstra' 4, 'boost-astar' 5, 'igraph-dijkstra' 6, 'lemon-dijkstra' 7)
$marks1 << END
1.79354e+06 1 1.79354e+06 1.79354e+06
END
$marks2 << END
1.79354e+06 2 1.79354e+06 1.79354e+06
END
$marks3 << END
67232 3 67232 67232
END
$marks4 << END
1.70546e+06 4 1.70546e+06 1.70546e+06
END
$marks5 << END
1.70546e+06 5 1.70546e+06 1.70546e+06
END
$marks6 << END
2.05755e+06 6 2.05755e+06 2.05755e+06
END
$marks7 << END
1.9209e+06 7 1.9209e+06 1.9209e+06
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
     $marks7 with points lc rgb '#44aa99' pt 11 ps 0.8 lw 1.8 notitle
