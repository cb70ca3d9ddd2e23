# Draw again with: gnuplot rooms-256x256-memory.gp > rooms-256x256-memory.svg
set terminal svg size 760,466 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rooms/256x256: peak memory'
set xlabel 'peak memory'
set logscale x
set xrange [514835:2.07981e+07]
set xtics nomirror ('1 B' 1, '2 B' 2, '4 B' 4, '8 B' 8, '16 B' 16, '32 B' 32, '64 B' 64, '128 B' 128, '256 B' 256, '512 B' 512, '1 KiB' 1024, '2 KiB' 2048, '4 KiB' 4096, '8 KiB' 8192, '16 KiB' 16384, '32 KiB' 32768, '64 KiB' 65536, '128 KiB' 131072, '256 KiB' 262144, '512 KiB' 524288, '1 MiB' 1048576, '2 MiB' 2097152, '4 MiB' 4194304, '8 MiB' 8388608, '16 MiB' 16777216)
set ylabel ''
set yrange [12.6:0.4]
set ytics nomirror ('dijkstra' 1, 'dijkstra-bidirectional' 2, 'astar' 3, 'astar-weighted' 4, 'jps' 5, 'fast' 6, 'fast-prepared' 7, 'boost-dijkstra' 8, 'boost-astar' 9, 'igraph-dijkstra' 10, 'lemon-dijkstra' 11, 'tcod-astar' 12)
$marks1 << END
1.36572e+06 1 1.36572e+06 1.36572e+06
END
$marks2 << END
2.69936e+06 2 2.69936e+06 2.69936e+06
END
$marks3 << END
1.39849e+06 3 1.39849e+06 1.39849e+06
END
$marks4 << END
2.72976e+06 4 2.72976e+06 2.72976e+06
END
$marks5 << END
1.33601e+06 5 1.33601e+06 1.33601e+06
END
$marks6 << END
1.39184e+06 6 1.39184e+06 1.39184e+06
END
$marks7 << END
648144 7 648144 648144
END
$marks8 << END
7.29832e+06 8 7.29832e+06 7.29832e+06
END
$marks9 << END
7.29832e+06 9 7.29832e+06 7.29832e+06
END
$marks10 << END
1.81355e+07 10 1.81355e+07 1.81355e+07
END
$marks11 << END
1.2007e+07 11 1.2007e+07 1.2007e+07
END
$marks12 << END
590422 12 590422 590422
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
     $marks12 with points lc rgb '#882255' pt 8 ps 0.8 lw 1.8 notitle
