# Draw again with: gnuplot puzzle-work.gp > puzzle-work.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'puzzle: states expanded against size'
set xlabel 'size'
set logscale x
set xrange [93.3685:102329]
set xtics nomirror ('11' 121, '21' 441, '31' 961, '41' 1681, '71' 5041, '141' 19881, '281' 78961)
set ylabel 'states expanded'
set logscale y
set yrange [13.5449:733206]
set ytics nomirror ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000, '100k' 100000)
$marks1 << END
121 50.375 50.375 50.375
441 2222.28 2222.28 2222.28
END
$marks2 << END
121 39.281 39.281 39.281
441 1022.44 1022.44 1022.44
END
$marks3 << END
121 48.25 48.25 48.25
441 885.281 885.281 885.281
961 6716.03 6716.03 6716.03
1681 26112 26112 26112
5041 489681 489681 489681
END
$marks4 << END
121 39.5 39.5 39.5
441 960.594 960.594 960.594
961 27959 27959 27959
END
$marks5 << END
121 36.563 36.563 36.563
441 218.813 218.813 218.813
961 659.719 659.719 659.719
1681 1181.78 1181.78 1181.78
5041 4939.94 4939.94 4939.94
19881 28989 28989 28989
78961 175105 175105 175105
END
$marks6 << END
121 33.656 33.656 33.656
441 198.938 198.938 198.938
961 576.438 576.438 576.438
1681 1002.94 1002.94 1002.94
5041 3851.97 3851.97 3851.97
19881 18177 18177 18177
78961 74983 74983 74983
END
$marks7 << END
121 33.563 33.563 33.563
441 198.938 198.938 198.938
961 576.469 576.469 576.469
1681 1002.81 1002.81 1002.81
5041 3851.91 3851.91 3851.91
19881 18177 18177 18177
78961 74982 74982 74982
END
$marks8 << END
121 27.813 27.813 27.813
441 163.438 163.438 163.438
961 516.688 516.688 516.688
1681 910 910 910
5041 3677.75 3677.75 3677.75
19881 17984 17984 17984
78961 74719 74719 74719
END
$marks9 << END
121 20.281 20.281 20.281
441 72.906 72.906 72.906
961 124.813 124.813 124.813
1681 210.719 210.719 210.719
5041 572.75 572.75 572.75
19881 2089.84 2089.84 2089.84
78961 7708.06 7708.06 7708.06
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
