# Draw again with: gnuplot day-16-process-141x141-time.gp > day-16-process-141x141-time.svg
set terminal svg size 760,326 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'day-16/process/141x141: time, by hyperfine'
set xlabel 'time per process, with 95% interval'
set logscale x
set xrange [1.19577e+06:5.15278e+07]
set xtics nomirror ('1 ns' 1, '2 ns' 2, '5 ns' 5, '10 ns' 10, '20 ns' 20, '50 ns' 50, '100 ns' 100, '200 ns' 200, '500 ns' 500, '1 µs' 1000, '2 µs' 2000, '5 µs' 5000, '10 µs' 10000, '20 µs' 20000, '50 µs' 50000, '100 µs' 100000, '200 µs' 200000, '500 µs' 500000, '1 ms' 1000000, '2 ms' 2000000, '5 ms' 5000000, '10 ms' 10000000, '20 ms' 20000000, '50 ms' 50000000)
set ylabel ''
set yrange [7.6:0.4]
set ytics nomirror ('dijkstra' 1, 'astar' 2, 'fast' 3, 'boost-dijkstra' 4, 'boost-astar' 5, 'igraph-dijkstra' 6, 'lemon-dijkstra' 7)
$marks1 << END
6.7465e+06 1 6.01314e+06 7.796e+06
END
$aside1 << END
1.49927e+06 1
6.7465e+06 1
END
$marks2 << END
7.63207e+06 2 6.39334e+06 8.03942e+06
END
$aside2 << END
1.42296e+06 2
7.63207e+06 2
END
$marks3 << END
1.60582e+06 3 1.46026e+06 1.64692e+06
END
$aside3 << END
1.37461e+06 3
1.60582e+06 3
END
$marks4 << END
3.02248e+07 4 2.34274e+07 3.30463e+07
END
$aside4 << END
2.37168e+07 4
3.02248e+07 4
END
$marks5 << END
3.16263e+07 5 3.13458e+07 3.39744e+07
END
$aside5 << END
2.30451e+07 5
3.16263e+07 5
END
$marks6 << END
4.27562e+07 6 4.10268e+07 4.48238e+07
END
$aside6 << END
2.41639e+07 6
4.27562e+07 6
END
$marks7 << END
2.96907e+07 7 2.88244e+07 3.09242e+07
END
$aside7 << END
2.31559e+07 7
2.96907e+07 7
END
plot $marks1 with xerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with points lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 notitle, \
     $aside1 with lines lc rgb '#0072b2' dt 3 notitle, \
     $aside1 every ::0::0 with points lc rgb '#0072b2' pt 1 ps 1.2 lw 2 notitle, \
     $marks2 with xerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks2 with points lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 notitle, \
     $aside2 with lines lc rgb '#d55e00' dt 3 notitle, \
     $aside2 every ::0::0 with points lc rgb '#d55e00' pt 1 ps 1.2 lw 2 notitle, \
     $marks3 with xerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks3 with points lc rgb '#000000' pt 4 ps 0.8 lw 1.8 notitle, \
     $aside3 with lines lc rgb '#000000' dt 3 notitle, \
     $aside3 every ::0::0 with points lc rgb '#000000' pt 1 ps 1.2 lw 2 notitle, \
     $marks4 with xerrorbars lc rgb '#999933' pt 0 notitle, \
     $marks4 with points lc rgb '#999933' pt 12 ps 0.8 lw 1.8 notitle, \
     $aside4 with lines lc rgb '#999933' dt 3 notitle, \
     $aside4 every ::0::0 with points lc rgb '#999933' pt 1 ps 1.2 lw 2 notitle, \
     $marks5 with xerrorbars lc rgb '#ee3377' pt 0 notitle, \
     $marks5 with points lc rgb '#ee3377' pt 14 ps 0.8 lw 1.8 notitle, \
     $aside5 with lines lc rgb '#ee3377' dt 3 notitle, \
     $aside5 every ::0::0 with points lc rgb '#ee3377' pt 1 ps 1.2 lw 2 notitle, \
     $marks6 with xerrorbars lc rgb '#666666' pt 0 notitle, \
     $marks6 with points lc rgb '#666666' pt 9 ps 0.8 lw 1.8 notitle, \
     $aside6 with lines lc rgb '#666666' dt 3 notitle, \
     $aside6 every ::0::0 with points lc rgb '#666666' pt 1 ps 1.2 lw 2 notitle, \
     $marks7 with xerrorbars lc rgb '#44aa99' pt 0 notitle, \
     $marks7 with points lc rgb '#44aa99' pt 11 ps 0.8 lw 1.8 notitle, \
     $aside7 with lines lc rgb '#44aa99' dt 3 notitle, \
     $aside7 every ::0::0 with points lc rgb '#44aa99' pt 1 ps 1.2 lw 2 notitle, \
     keyentry with points lc rgb 'black' pt 1 ps 1.2 lw 2 title 'start-up alone'
