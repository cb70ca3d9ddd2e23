# Draw again with: gnuplot rotation-work.gp > rotation-work.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rotation: states expanded against size'
set xlabel 'size'
set logscale x
set xrange [378.685:23152.5]
set xtics nomirror ('21' 441, '41' 1681, '71' 5041, '141' 19881)
set ylabel 'states expanded'
set logscale y
set yrange [58.4646:22666.9]
set ytics nomirror ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000)
$marks1 << END
441 198.938 198.938 198.938
1681 1002.81 1002.81 1002.81
5041 3851.91 3851.91 3851.91
19881 18177 18177 18177
END
$marks2 << END
441 72.906 72.906 72.906
1681 210.719 210.719 210.719
5041 572.75 572.75 572.75
19881 2089.84 2089.84 2089.84
END
$marks3 << END
441 198.938 198.938 198.938
1681 1002.81 1002.81 1002.81
5041 3851.91 3851.91 3851.91
19881 18177 18177 18177
END
$marks4 << END
441 72.906 72.906 72.906
1681 210.719 210.719 210.719
5041 572.75 572.75 572.75
19881 2089.84 2089.84 2089.84
END
plot $marks1 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with linespoints lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks2 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks2 with linespoints lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast', \
     $marks3 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks3 with linespoints dt 2 lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra (repeated)', \
     $marks4 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks4 with linespoints dt 2 lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast (repeated)'
