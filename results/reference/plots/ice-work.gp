# Draw again with: gnuplot ice-work.gp > ice-work.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'ice: states expanded against size'
set xlabel 'size'
set logscale x
set xrange [52.291:12239.2]
set xtics nomirror ('8' 64, '12' 144, '16' 256, '20' 400, '26' 676, '34' 1156, '50' 2500, '100' 10000)
set ylabel 'states expanded'
set logscale y
set yrange [6.08502:162083]
set ytics nomirror ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000, '100k' 100000)
$marks1 << END
64 82.094 82.094 82.094
144 613.656 613.656 613.656
256 105894 105894 105894
END
$marks2 << END
64 30.594 30.594 30.594
144 249.375 249.375 249.375
256 933.156 933.156 933.156
400 14467 14467 14467
END
$marks3 << END
64 43.188 43.188 43.188
144 137.25 137.25 137.25
256 374.063 374.063 374.063
400 1294.31 1294.31 1294.31
676 4420.69 4420.69 4420.69
1156 12330 12330 12330
2500 111130 111130 111130
END
$marks4 << END
64 29.344 29.344 29.344
144 160.969 160.969 160.969
256 636 636 636
400 4884.91 4884.91 4884.91
676 64143 64143 64143
END
$marks5 << END
64 13.719 13.719 13.719
144 28.844 28.844 28.844
256 47.781 47.781 47.781
400 82.469 82.469 82.469
676 146.188 146.188 146.188
1156 266.063 266.063 266.063
2500 686.531 686.531 686.531
10000 2961.97 2961.97 2961.97
END
$marks6 << END
64 13.844 13.844 13.844
144 28.969 28.969 28.969
256 47.938 47.938 47.938
400 82.75 82.75 82.75
676 146.625 146.625 146.625
1156 266.5 266.5 266.5
2500 687.5 687.5 687.5
10000 2962.38 2962.38 2962.38
END
$marks7 << END
64 13.844 13.844 13.844
144 28.969 28.969 28.969
256 48.125 48.125 48.125
400 82.844 82.844 82.844
676 146.75 146.75 146.75
1156 266.563 266.563 266.563
2500 687.406 687.406 687.406
10000 2962.34 2962.34 2962.34
END
$marks8 << END
64 8.875 8.875 8.875
144 19.469 19.469 19.469
256 30.75 30.75 30.75
400 53.594 53.594 53.594
676 107.125 107.125 107.125
1156 209.969 209.969 209.969
2500 603.781 603.781 603.781
10000 2928.53 2928.53 2928.53
END
$marks9 << END
64 12.125 12.125 12.125
144 25.094 25.094 25.094
256 31.719 31.719 31.719
400 52.531 52.531 52.531
676 91.281 91.281 91.281
1156 154.438 154.438 154.438
2500 370.469 370.469 370.469
10000 1496.69 1496.69 1496.69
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
