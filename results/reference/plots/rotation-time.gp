# Draw again with: gnuplot rotation-time.gp > rotation-time.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rotation: time against size'
set xlabel 'size'
set logscale x
set xrange [378.685:23152.5]
set xtics nomirror ('21' 441, '41' 1681, '71' 5041, '141' 19881)
set ylabel 'time per maze, with 95% interval'
set logscale y
set yrange [910.509:1.38357e+06]
set ytics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000)
$marks1 << END
441 4966.05 4936.25 4997.74
1681 34740.9 34415.9 35538.5
5041 168148 166785 170166
19881 1.00176e+06 901697 1.05477e+06
END
$marks2 << END
441 1306.62 1296.7 1322.07
1681 2910.07 2877.58 2941.75
5041 7896.62 7803.35 8063.98
19881 31088.5 30883.1 31289.5
END
$marks3 << END
441 4408.76 4383.36 4446.84
1681 25589.4 25238.5 26148.3
5041 133613 132075 136407
19881 896687 860302 923675
END
$marks4 << END
441 1201.07 1194.33 1210.13
1681 2830.37 2809.52 2898.33
5041 7465.95 7386.84 7527.54
19881 25832.3 25229.8 27408.2
END
plot $marks1 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with linespoints lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks2 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks2 with linespoints lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast', \
     $marks3 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks3 with linespoints dt 2 lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra (repeated)', \
     $marks4 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks4 with linespoints dt 2 lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast (repeated)'
