# Draw again with: gnuplot day-16-141x141-work.gp > day-16-141x141-work.svg
set terminal svg size 760,270 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'day-16/141x141: states expanded'
set xlabel 'states expanded'
set logscale x
set xrange [1902.88:19731.3]
set xtics nomirror ('1' 1, '2' 2, '5' 5, '10' 10, '20' 20, '50' 50, '100' 100, '200' 200, '500' 500, '1k' 1000, '2k' 2000, '5k' 5000, '10k' 10000, '20k' 20000, '50k' 50000)
set ylabel ''
set yrange [5.6:0.4]
set ytics nomirror ('dijkstra' 1, 'astar' 2, 'fast' 3, 'boost-dijkstra' 4, 'boost-astar' 5)
$marks1 << END
18093 1 18093 18093
END
$marks2 << END
17879 2 17879 17879
END
$marks3 << END
2075.06 3 2075.06 2075.06
END
$marks4 << END
18094 4 18094 18094
END
$marks5 << END
17880 5 17880 17880
END
plot $marks1 with xerrorbars lc rgb '#0072b2' pt 0 notitle, \
     $marks1 with points lc rgb '#0072b2' pt 7 ps 0.8 lw 1.8 notitle, \
     $marks2 with xerrorbars lc rgb '#d55e00' pt 0 notitle, \
     $marks2 with points lc rgb '#d55e00' pt 6 ps 0.8 lw 1.8 notitle, \
     $marks3 with xerrorbars lc rgb '#000000' pt 0 notitle, \
     $marks3 with points lc rgb '#000000' pt 4 ps 0.8 lw 1.8 notitle, \
     $marks4 with xerrorbars lc rgb '#999933' pt 0 notitle, \
     $marks4 with points lc rgb '#999933' pt 12 ps 0.8 lw 1.8 notitle, \
     $marks5 with xerrorbars lc rgb '#ee3377' pt 0 notitle, \
     $marks5 with points lc rgb '#ee3377' pt 14 ps 0.8 lw 1.8 notitle
