# Draw again with: gnuplot field-work.gp > field-work.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'field: states expanded against size'
set xlabel 'size'
set logscale x
set xrange [205.074:81810.6]
set xtics nomirror ('16' 256, '32' 1024, '64' 4096, '128' 16384, '256' 65536)
set ylabel 'states expanded'
set logscale y
set yrange [62.3372:62095.2]
set ytics nomirror ('1' 1, '10' 10, '100' 100, '1k' 1000, '10k' 10000)
$marks1 << END
256 135.875 135.875 135.875
1024 667.375 667.375 667.375
4096 2862.69 2862.69 2862.69
16384 11837 11837 11837
65536 48085 48085 48085
END
$marks2 << END
256 136.375 136.375 136.375
1024 667.625 667.625 667.625
4096 2862.75 2862.75 2862.75
16384 11837 11837 11837
65536 48085 48085 48085
END
$marks3 << END
256 136.563 136.563 136.563
1024 667.563 667.563 667.563
4096 2863.19 2863.19 2863.19
16384 11837 11837 11837
65536 48085 48085 48085
END
$marks4 << END
256 100.313 100.313 100.313
1024 523.313 523.313 523.313
4096 2386 2386 2386
16384 10301 10301 10301
65536 43012 43012 43012
END
$marks5 << END
256 80.5 80.5 80.5
1024 276.125 276.125 276.125
4096 1018.56 1018.56 1018.56
16384 2734.31 2734.31 2734.31
65536 10330 10330 10330
END
$marks6 << END
256 135.875 135.875 135.875
1024 667.375 667.375 667.375
4096 2862.69 2862.69 2862.69
16384 11837 11837 11837
65536 48085 48085 48085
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
