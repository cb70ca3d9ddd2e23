# Draw again with: gnuplot puzzle-time.gp > puzzle-time.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'puzzle: time against size'
set xlabel 'size'
set logscale x
set xrange [93.3685:102329]
set xtics nomirror ('11' 121, '21' 441, '31' 961, '41' 1681, '71' 5041, '141' 19881, '281' 78961)
set ylabel 'time per maze, with 95% interval'
set logscale y
set yrange [352.766:3.32905e+08]
set ytics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000, '10 ms' 10000000, '100 ms' 100000000)
$marks1 << END
121 1295.31 1263.75 1731.95
441 46543.5 45972 48218.8
END
$aside1 << END
961 2e+08
441 46543.5
END
$marks2 << END
121 1175.78 1156.11 1246.01
441 25344.6 25142.5 25626
END
$aside2 << END
844.172 2e+08
441 25344.6
END
$marks3 << END
121 1452.86 1317.36 1808.79
441 21466.1 21274.6 22168.2
961 155529 153734 157562
1681 598003 593885 631460
5041 1.41917e+07 1.07997e+07 1.79329e+07
END
$aside3 << END
19881 2e+08
5041 1.41917e+07
END
$marks4 << END
121 1905.67 1874.19 2403.2
441 143505 141610 146407
961 8.78371e+06 8.03512e+06 9.12358e+06
END
$aside4 << END
1681 2e+08
961 8.78371e+06
END
$marks5 << END
121 1065.05 904.948 1268.54
441 4605.12 4563.84 4639.56
961 13949.2 13846.2 14091
1681 25999.2 25848.3 26459.2
5041 111852 111056 112856
19881 695480 680524 759338
78961 8.02145e+06 6.78668e+06 1.05245e+07
END
$marks6 << END
121 906.41 863.897 1268.44
441 6709.55 6658.66 6868.18
961 29137.6 28807.5 29475.1
1681 57026 56508.5 57724.3
5041 299169 291575 308668
19881 2.4065e+06 2.34662e+06 2.47113e+06
78961 2.28369e+07 1.86925e+07 2.65997e+07
END
$marks7 << END
121 883.64 861.029 1159.96
441 5101.56 5085.27 5183.46
961 19136 18966.1 19408.5
1681 37022.1 36726.2 37501.9
5041 160506 159818 163955
19881 890103 874227 902810
78961 6.78303e+06 5.14781e+06 7.60297e+06
END
$marks8 << END
121 1045.49 1000.27 1467.41
441 5651.96 5612.76 5711.03
961 23675.5 23504.9 24010.1
1681 45924.7 45359.1 46464.8
5041 202315 199913 204508
19881 1.11179e+06 1.0943e+06 1.18841e+06
78961 8.06309e+06 7.5224e+06 9.74949e+06
END
$marks9 << END
121 593.879 587.187 706.887
441 1294.36 1278.77 1310.14
961 1917.92 1902.34 1934.68
1681 3028.63 2987.36 3069.36
5041 7930.11 7869.31 8071.23
19881 31621.9 31438.4 31940.6
78961 106392 105348 107008
END
plot $marks1 with yerrorbars lc rgb '#882255' pt 0 notitle, \
     $marks1 with linespoints lc rgb '#882255' pt 9 ps 0.8 lw 1.8 title 'dfs', \
     $aside1 with lines lc rgb '#882255' dt 3 notitle, \
     $aside1 every ::0::0 with points lc rgb '#882255' pt 2 ps 1.2 lw 2 notitle, \
     $marks2 with yerrorbars lc rgb '#e69f00' pt 0 notitle, \
     $marks2 with linespoints lc rgb '#e69f00' pt 11 ps 0.8 lw 1.8 title 'dfs-sorted', \
     $aside2 with lines lc rgb '#e69f00' dt 3 notitle, \
     $aside2 every ::0::0 with points lc rgb '#e69f00' pt 2 ps 1.2 lw 2 notitle, \
     $marks3 with yerrorbars lc rgb '#cc79a7' pt 0 notitle, \
     $marks3 with linespoints lc rgb '#cc79a7' pt 13 ps 0.8 lw 1.8 title 'dfs-memo', \
     $aside3 with lines lc rgb '#cc79a7' dt 3 notitle, \
     $aside3 every ::0::0 with points lc rgb '#cc79a7' pt 2 ps 1.2 lw 2 notitle, \
     $marks4 with yerrorbars lc rgb '#8c6d31' pt 0 notitle, \
     $marks4 with linespoints lc rgb '#8c6d31' pt 15 ps 0.8 lw 1.8 title 'bfs-per-path', \
     $aside4 with lines lc rgb '#8c6d31' dt 3 notitle, \
     $aside4 every ::0::0 with points lc rgb '#8c6d31' pt 2 ps 1.2 lw 2 notitle, \
     $marks5 with yerrorbars lc rgb '#009e73' pt 0 notitle, \
     $marks5 with linespoints lc rgb '#009e73' pt 5 ps 0.8 lw 1.8 title 'bfs', \
     $marks6 with yerrorbars lc rgb '#56b4e9' pt 0 notitle, \
     $marks6 with linespoints lc rgb '#56b4e9' pt 8 ps 0.8 lw 1.8 title 'dijkstra-scan', \
     $marks7 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks7 with linespoints lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks8 with yerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks8 with linespoints lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 title 'astar', \
     $marks9 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks9 with linespoints lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast', \
     keyentry with points lc rgb 'black' pt 2 ps 1.2 lw 2 title 'gave up'
