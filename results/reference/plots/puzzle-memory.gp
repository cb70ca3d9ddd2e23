# Draw again with: gnuplot puzzle-memory.gp > puzzle-memory.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'puzzle: peak memory against size'
set xlabel 'size'
set logscale x
set xrange [93.3685:102329]
set xtics nomirror ('11' 121, '21' 441, '31' 961, '41' 1681, '71' 5041, '141' 19881, '281' 78961)
set ylabel 'peak memory'
set logscale y
set yrange [1701.86:2.38988e+07]
set ytics nomirror ('1 B' 1, '32 B' 32, '1 KiB' 1024, '32 KiB' 32768, '1 MiB' 1048576)
$marks1 << END
121 2488 2488 2488
441 9544 9544 9544
END
$marks2 << END
121 2424 2424 2424
441 5448 5448 5448
END
$marks3 << END
121 64076 64076 64076
441 112188 112188 112188
961 163052 163052 163052
1681 214764 214764 214764
5041 1.00571e+06 1.00571e+06 1.00571e+06
END
$marks4 << END
121 3992 3992 3992
441 263848 263848 263848
961 1.6779e+07 1.6779e+07 1.6779e+07
END
$marks5 << END
121 61940 61940 61940
441 103300 103300 103300
961 144804 144804 144804
1681 185860 185860 185860
5041 925524 925524 925524
19881 1.78975e+06 1.78975e+06 1.78975e+06
78961 5.86111e+06 5.86111e+06 5.86111e+06
END
$marks6 << END
121 61812 61812 61812
441 103172 103172 103172
961 144676 144676 144676
1681 185732 185732 185732
5041 924740 924740 924740
19881 1.78778e+06 1.78778e+06 1.78778e+06
78961 5.847e+06 5.847e+06 5.847e+06
END
$marks7 << END
121 62196 62196 62196
441 103556 103556 103556
961 145060 145060 145060
1681 186452 186452 186452
5041 926628 926628 926628
19881 1.79354e+06 1.79354e+06 1.79354e+06
78961 5.85823e+06 5.85823e+06 5.85823e+06
END
$marks8 << END
121 62196 62196 62196
441 103556 103556 103556
961 145060 145060 145060
1681 186548 186548 186548
5041 927220 927220 927220
19881 1.79354e+06 1.79354e+06 1.79354e+06
78961 5.86095e+06 5.86095e+06 5.86095e+06
END
$marks9 << END
121 4448 4448 4448
441 8096 8096 8096
961 8352 8352 8352
1681 13088 13088 13088
5041 26528 26528 26528
19881 67232 67232 67232
78961 227872 227872 227872
END
plot $marks1 with yerrorbars lc rgb '#882255' pt 0 notitle, \
     $marks1 with linespoints lc rgb '#882255' pt 9 ps 0.8 lw 1.8 title 'dfs', \
     $marks2 with yerrorbars lc rgb '#e69f00' pt 0 notitle, \
     $marks2 with linespoints lc rgb '#e69f00' pt 11 ps 0.8 lw 1.8 title 'dfs-sorted', \
     $marks3 with yerrorbars lc rgb '#cc79a7' pt 0 notitle, \
     $marks3 with linespoints lc rgb '#cc79a7' pt 13 ps 0.8 lw 1.8 title 'dfs-memo', \
     $marks4 with yerrorbars lc rgb '#8c6d31' pt 0 notitle, \
     $marks4 with linespoints lc rgb '#8c6d31' pt 15 ps 0.8 lw 1.8 title 'bfs-per-path', \
     $marks5 with yerrorbars lc rgb '#009e73' pt 0 notitle, \
     $marks5 with linespoints lc rgb '#009e73' pt 5 ps 0.8 lw 1.8 title 'bfs', \
     $marks6 with yerrorbars lc rgb '#56b4e9' pt 0 notitle, \
     $marks6 with linespoints lc rgb '#56b4e9' pt 8 ps 0.8 lw 1.8 title 'dijkstra-scan', \
     $marks7 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks7 with linespoints lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks8 with yerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks8 with linespoints lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 title 'astar', \
     $marks9 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks9 with linespoints lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast'
