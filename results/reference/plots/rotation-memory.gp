# Draw again with: gnuplot rotation-memory.gp > rotation-memory.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'rotation: peak memory against size'
set xlabel 'size'
set logscale x
set xrange [378.685:23152.5]
set xtics nomirror ('21' 441, '41' 1681, '71' 5041, '141' 19881)
set ylabel 'peak memory'
set logscale y
set yrange [6523.08:2.22602e+06]
set ytics nomirror ('1 B' 1, '4 B' 4, '16 B' 16, '64 B' 64, '256 B' 256, '1 KiB' 1024, '4 KiB' 4096, '16 KiB' 16384, '64 KiB' 65536, '256 KiB' 262144, '1 MiB' 1048576)
$marks1 << END
441 103556 103556 103556
1681 186452 186452 186452
5041 926628 926628 926628
19881 1.79354e+06 1.79354e+06 1.79354e+06
END
$marks2 << END
441 8096 8096 8096
1681 13088 13088 13088
5041 26528 26528 26528
19881 67232 67232 67232
END
$marks3 << END
441 103556 103556 103556
1681 186452 186452 186452
5041 926628 926628 926628
19881 1.79354e+06 1.79354e+06 1.79354e+06
END
$marks4 << END
441 8096 8096 8096
1681 13088 13088 13088
5041 26528 26528 26528
19881 67232 67232 67232
END
plot $marks1 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with linespoints lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra', \
     $marks2 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks2 with linespoints lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast', \
     $marks3 with yerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks3 with linespoints dt 2 lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 title 'dijkstra (repeated)', \
     $marks4 with yerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks4 with linespoints dt 2 lc rgb '#000000' pt 4 ps 0.8 lw 1.8 title 'fast (repeated)'
