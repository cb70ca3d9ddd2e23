# Draw again with: gnuplot ice-time.gp > ice-time.svg
set terminal svg size 760,440 font 'sans-serif,15' background 'white' noenhanced
set encoding utf8
set border 3 lc rgb '#555555'
set errorbars 0.6
set grid lc rgb '#dddddd' dt 1 lt 1
set key outside right top Left reverse samplen 2
set title 'ice: time against size'
set xlabel 'size'
set logscale x
set xrange [52.291:12239.2]
set xtics nomirror ('8' 64, '12' 144, '16' 256, '20' 400, '26' 676, '34' 1156, '50' 2500, '100' 10000)
set ylabel 'time per maze, with 95% interval'
set logscale y
set yrange [315.668:3.34331e+08]
set ytics nomirror ('1 ns' 1, '10 ns' 10, '100 ns' 100, '1 µs' 1000, '10 µs' 10000, '100 µs' 100000, '1 ms' 1000000, '10 ms' 10000000, '100 ms' 100000000)
$marks1 << END
64 4002.39 3516.57 4964.94
144 26764.1 26398.8 27510.5
256 2.94713e+06 2.85531e+06 3.26928e+06
END
$aside1 << END
400 2e+08
256 2.94713e+06
END
$marks2 << END
64 1584.33 1557.1 1868.86
144 15702 15435.3 15917.4
256 59159.2 58396.2 60330.1
400 1.20168e+06 1.16941e+06 1.22897e+06
END
$aside2 << END
676 2e+08
400 1.20168e+06
END
$marks3 << END
64 1979.97 1945.26 2073.1
144 9759.76 9636.52 9893.12
256 27195.5 26950.3 27506.2
400 122480 120772 124553
676 250692 246665 253747
1156 655343 631179 746715
2500 5.46308e+06 5.32779e+06 6.85151e+06
END
$aside3 << END
10000 2e+08
2500 5.46308e+06
END
$marks4 << END
64 1422.01 1394.45 1454.79
144 13504 13430.7 13721.9
256 53015.4 52758.4 53637.1
400 640490 630690 660683
676 8.59942e+06 6.21546e+06 9.95803e+06
END
$aside4 << END
1156 2e+08
676 8.59942e+06
END
$marks5 << END
64 590.352 581.509 634.168
144 1103.65 1082.55 1208.25
256 3384.59 3336.15 3423.75
400 9551.64 9341.91 9579.91
676 12712.6 12639.7 12822.1
1156 24066.8 23855.3 24598.3
2500 63577.8 63053 63876
10000 275335 265462 324080
END
$marks6 << END
64 626.023 618.531 651.87
144 1306.98 1274.43 1545.01
256 4839.24 4775.76 4892.39
400 13424.3 13178.3 13481.4
676 18604.3 18519 18730
1156 37798.9 37382.4 38542.9
2500 115043 113639 116305
10000 677865 668881 691938
END
$marks7 << END
64 611.57 602.044 637.416
144 1184.95 1149.44 1227.25
256 4010.04 3959.29 4048.5
400 10582.6 10498.3 10659.5
676 14664.5 14375 14821.2
1156 27842 27538.2 28384.6
2500 74546.4 73160.4 75046.4
10000 326267 316953 381214
END
$marks8 << END
64 533.129 527.688 548.039
144 1014.81 997.628 1027.43
256 1793.64 1762.5 1823.51
400 7564.26 7430.33 7627.01
676 11753.8 11624 11816.5
1156 24209.2 23946.3 24497.5
2500 72423.3 71570.8 73219.3
10000 354648 345479 410712
END
$marks9 << END
64 570.121 563.059 593.8
144 933.582 924.673 991.792
256 1137.19 1122.87 1150.08
400 2679.82 2638.27 2718.41
676 2647.24 2610.39 2690.54
1156 4422.47 4365.86 4518.97
2500 10392.6 10134.5 10488.6
10000 47175.1 46268.8 47578.1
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
