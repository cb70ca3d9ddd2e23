# Draw again with: gnuplot field-time.gp > field-time.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'field: time against size'
set xlabel 'size'
set logscale x
set xrange [205.074:81810.6]
set xtics nomirror ('16' 256, '32' 1024, '64' 4096, '128' 16384, '256' 65536)
set ylabel 'time per maze, with 95% interval'
set logscale y
set yrange [1162.68:2.26291e+07]
set ytics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000, '10 ms' 10000000)
$marks1 << END
256 3448.81 3410.06 3484.05
1024 21970 21594.2 22368.6
4096 101572 95687 125471
16384 407920 399159 416774
65536 1.68951e+06 1.65634e+06 1.88191e+06
END
$marks2 << END
256 6078.11 5979.9 6206.69
1024 45012.3 44144.4 45615.6
4096 364516 257402 398548
16384 1.50533e+06 1.46596e+06 1.54837e+06
65536 1.06361e+07 1.02767e+07 1.56967e+07
END
$marks3 << END
256 3884.22 3825.9 4025.97
1024 33820.7 33347.2 34810.6
4096 176579 147271 180611
16384 607090 597605 621205
65536 2.67271e+06 2.54761e+06 2.73764e+06
END
$marks4 << END
256 3497.61 3466.91 3564.85
1024 27567.9 27396.5 27819.5
4096 181636 136815 187504
16384 649167 636630 682819
65536 4.09833e+06 3.82828e+06 4.37333e+06
END
$marks5 << END
256 3122.11 3058.01 3156.7
1024 19202 18879.5 19550.9
4096 100618 81066.6 103918
16384 239730 236586 244513
65536 940860 927449 965593
END
$marks6 << END
256 1689.98 1676.18 1708.06
1024 6757.86 6671.95 6811.25
4096 28900.7 28449.4 30114.5
16384 128299 126546 129751
65536 530129 527055 544516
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
