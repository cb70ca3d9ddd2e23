# Draw again with: gnuplot ice-memory.gp > ice-memory.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'ice: peak memory against size'
set xlabel 'size'
set logscale x
set xrange [52.291:12239.2]
set xtics nomirror ('8' 64, '12' 144, '16' 256, '20' 400, '26' 676, '34' 1156, '50' 2500, '100' 10000)
set ylabel 'peak memory'
set logscale y
set yrange [635.771:1.04711e+08]
set ytics nomirror ('1 B' 1, '32 B' 32, '1 KiB' 1024, '32 KiB' 32768, '1 MiB' 1048576, '32 MiB' 33554432)
$marks1 << END
64 992 992 992
144 1312 1312 1312
256 2656 2656 2656
END
$marks2 << END
64 992 992 992
144 1056 1056 1056
256 1120 1120 1120
400 2720 2720 2720
END
$marks3 << END
64 13320 13320 13320
144 17740 17740 17740
256 23188 23188 23188
400 30404 30404 30404
676 36692 36692 36692
1156 51168 51168 51168
2500 80216 80216 80216
END
$marks4 << END
64 8064 8064 8064
144 65440 65440 65440
256 524224 524224 524224
400 8.38858e+06 8.38858e+06 8.38858e+06
676 6.71089e+07 6.71089e+07 6.71089e+07
END
$marks5 << END
64 12616 12616 12616
144 16728 16728 16728
256 20832 20832 20832
400 24948 24948 24948
676 31592 31592 31592
1156 39820 39820 39820
2500 57252 57252 57252
10000 323676 323676 323676
END
$marks6 << END
64 12488 12488 12488
144 16600 16600 16600
256 20704 20704 20704
400 24820 24820 24820
676 31196 31196 31196
1156 39436 39436 39436
2500 56356 56356 56356
10000 321756 321756 321756
END
$marks7 << END
64 12872 12872 12872
144 16984 16984 16984
256 21088 21088 21088
400 25204 25204 25204
676 32348 32348 32348
1156 40588 40588 40588
2500 59044 59044 59044
10000 327516 327516 327516
END
$marks8 << END
64 12872 12872 12872
144 16984 16984 16984
256 21088 21088 21088
400 25204 25204 25204
676 32348 32348 32348
1156 40588 40588 40588
2500 59044 59044 59044
10000 327516 327516 327516
END
$marks9 << END
64 3957 3957 3957
144 6849 6849 6849
256 6851 6851 6851
400 10792 10792 10792
676 16420 16420 16420
1156 24843 24843 24843
2500 45301 45301 45301
10000 126354 126354 126354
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
