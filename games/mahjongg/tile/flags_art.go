package tile

// nations are tiles 1 to 34, four to a strip, with their Olympic codes.
var nations = [...]struct {
	codes string
	flags strip
}{
	{"USA CAN MEX CUB", `
BBBBBBBBBBBBBrrrrrrrrrrrrrrrrr rrrrrrr................rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rBBBBBBBBBBBBBBBBBBBBBBBBBBBBB
B.B.B.B.B.B.Brrrrrrrrrrrrrrrrr rrrrrrr................rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrBBBBBBBBBBBBBBBBBBBBBBBBBBB
BBBBBBBBBBBBB................. rrrrrrr................rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrrBBBBBBBBBBBBBBBBBBBBBBBBBB
BB.B.B.B.B.BB................. rrrrrrr.......rr.......rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrrrrBBBBBBBBBBBBBBBBBBBBBBBB
BBBBBBBBBBBBBrrrrrrrrrrrrrrrrr rrrrrrr.....r.rr.r.....rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrrrrrr......................
B.B.B.B.B.B.Brrrrrrrrrrrrrrrrr rrrrrrr.....rrrrrr.....rrrrrrr GGGGGGGGGG....NN....rrrrrrrrrr rrrrrrrrrr....................
BBBBBBBBBBBBB................. rrrrrrr..rr..rrrr..rr..rrrrrrr GGGGGGGGGG...NNNN...rrrrrrrrrr rrrrr.rrrrrr..................
BB.B.B.B.B.BB................. rrrrrrr.rrrr.rrrr.rrrr.rrrrrrr GGGGGGGGGG..yNNNNN..rrrrrrrrrr rrrrr.rrrrrrrBBBBBBBBBBBBBBBBB
BBBBBBBBBBBBBrrrrrrrrrrrrrrrrr rrrrrrr..rrrrrrrrrrrr..rrrrrrr GGGGGGGGGG...NNNNN..rrrrrrrrrr rr.......rrrrrrBBBBBBBBBBBBBBB
BBBBBBBBBBBBBrrrrrrrrrrrrrrrrr rrrrrrr..rrrrrrrrrrrr..rrrrrrr GGGGGGGGGG.g..NN.Ng.rrrrrrrrrr rrr.....rrrrrrrBBBBBBBBBBBBBBB
.............................. rrrrrrr....rrrrrrrr....rrrrrrr GGGGGGGGGG.g..g...g.rrrrrrrrrr rrrr...rrrrrrBBBBBBBBBBBBBBBBB
.............................. rrrrrrr.....rrrrrr.....rrrrrrr GGGGGGGGGG..ggCCgg..rrrrrrrrrr rrr..r..rrrr..................
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrr....rrrrrrrr....rrrrrrr GGGGGGGGGG...gggg...rrrrrrrrrr rrrrrrrrrr....................
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrr.......rr.......rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrrrrrr......................
.............................. rrrrrrr.......rr.......rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrrrrBBBBBBBBBBBBBBBBBBBBBBBB
.............................. rrrrrrr................rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrrBBBBBBBBBBBBBBBBBBBBBBBBBB
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrr................rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rrrBBBBBBBBBBBBBBBBBBBBBBBBBBB
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrr................rrrrrrr GGGGGGGGGG..........rrrrrrrrrr rBBBBBBBBBBBBBBBBBBBBBBBBBBBBB`},
	{"JAM COL BRA CHI", `
yyyyggggggggggggggggggggggyyyy yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggggggggggggggggggggggg BBBBBBBBBBB...................
yyyyyggggggggggggggggggggyyyyy yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ggggggggggggggyygggggggggggggg BBBBB.BBBBB...................
#yyyyyyggggggggggggggggyyyyyy# yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ggggggggggggyyyyyygggggggggggg BBBBB.BBBBB...................
###yyyyyyggggggggggggyyyyyy### yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggggyyyyyyyyggggggggggg BB.......BB...................
#####yyyyyggggggggggyyyyy##### yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggyyyyyyyyyyyyggggggggg BBB.....BBB...................
######yyyyyyggggggyyyyyy###### yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggyyyyyBBBBBByyyyyggggggg BBBB...BBBB...................
########yyyyyyggyyyyyy######## yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ggggggyyyyBBBBBBBBBByyyygggggg BBB..B..BBB...................
##########yyyyyyyyyy########## yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ggggyyyyyy....BBBBBByyyyyygggg BBBBBBBBBBB...................
###########yyyyyyyy########### yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ggyyyyyyyBBBBB....BBByyyyyyygg BBBBBBBBBBB...................
###########yyyyyyyy########### BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB ggyyyyyyyBBBBBBBBB..Byyyyyyygg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
##########yyyyyyyyyy########## BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB ggggyyyyyyBB.BBBBBBByyyyyygggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
########yyyyyyggyyyyyy######## BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB ggggggyyyyBBBBB.BBBByyyygggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
######yyyyyyggggggyyyyyy###### BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB gggggggyyyyyBBBBBByyyyyggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
#####yyyyyggggggggggyyyyy##### rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggyyyyyyyyyyyyggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
###yyyyyyggggggggggggyyyyyy### rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggggyyyyyyyyggggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
#yyyyyyggggggggggggggggyyyyyy# rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ggggggggggggyyyyyygggggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
yyyyyggggggggggggggggggggyyyyy rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ggggggggggggggyygggggggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
yyyyggggggggggggggggggggggyyyy rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggggggggggggggggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr`},
	{"ARG EGY GBR FRA", `
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rr..BBBBBBB..rrrr..BBBBBBB..rr BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ..r...BBBBB..rrrr..BBBBB...r.. BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr B..rr...BBB..rrrr..BBB...rr..B BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BB...rr..BB..rrrr..BB..rr...BB BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BBBB...r.....rrrr.....r...BBBB BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BBBBBB..rr...rrrr...rr..BBBBBB BBBBBBBBBB..........rrrrrrrrrr
.............................. ..............NN.............. .............rrrr............. BBBBBBBBBB..........rrrrrrrrrr
.............yyyy............. ............NyNNyN............ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBB..........rrrrrrrrrr
............yyNNyy............ ............NyyyyN............ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBB..........rrrrrrrrrr
............yyNNyy............ ............NyNNyN............ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBB..........rrrrrrrrrr
.............yyyy............. ............NyyyyN............ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBB..........rrrrrrrrrr
.............................. .............NNNN............. .............rrrr............. BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ############################## BBBBBB..rr...rrrr...rr..BBBBBB BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ############################## BBBB...r.....rrrr.....r...BBBB BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ############################## BB...rr..BB..rrrr..BB..rr...BB BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ############################## B..rr...BBB..rrrr..BBB...rr..B BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ############################## ..r...BBBBB..rrrr..BBBBB...r.. BBBBBBBBBB..........rrrrrrrrrr
bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ############################## rr..BBBBBBB..rrrr..BBBBBBB..rr BBBBBBBBBB..........rrrrrrrrrr`},
	{"GER ITA ESP SUI", `
############################## gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
############################## gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
############################## gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
############################## gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrr......rrrrrrrrrrrr
############################## gggggggggg..........rrrrrrrrrr yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy rrrrrrrrrrrr......rrrrrrrrrrrr
############################## gggggggggg..........rrrrrrrrrr yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy rrrrrrrrrrrr......rrrrrrrrrrrr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........rrrrrrrrrr yyyyyyyrNryyyyyyyyyyyyyyyyyyyy rrrrrrrrrrrr......rrrrrrrrrrrr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........rrrrrrrrrr yyyyysyNNNysyyyyyyyyyyyyyyyyyy rrrrrrr................rrrrrrr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........rrrrrrrrrr yyyyysyrr.ysyyyyyyyyyyyyyyyyyy rrrrrrr................rrrrrrr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........rrrrrrrrrr yyyyyryrr.yryyyyyyyyyyyyyyyyyy rrrrrrr................rrrrrrr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........rrrrrrrrrr yyyyysyNrrysyyyyyyyyyyyyyyyyyy rrrrrrr................rrrrrrr
rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........rrrrrrrrrr yyyyysyyryysyyyyyyyyyyyyyyyyyy rrrrrrrrrrrr......rrrrrrrrrrrr
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggg..........rrrrrrrrrr yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy rrrrrrrrrrrr......rrrrrrrrrrrr
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggg..........rrrrrrrrrr yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy rrrrrrrrrrrr......rrrrrrrrrrrr
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrr......rrrrrrrrrrrr
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy gggggggggg..........rrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr`},
	{"SWE NOR GRE KEN", `
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbb...bbbbbbbbbbbbbbbbbbbbbb ##############################
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbb...bbbbbbbbbbbbbbbbbbbbbb ##############################
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbb...bbbbb................. ##############################
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbb...bbbbb................. ##########.###rr###.##########
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr .............bbbbbbbbbbbbbbbbb ###########.#r..r#.###########
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr .............bbbbbbbbbbbbbbbbb ............rr..rr............
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbb...bbbbb................. RRRRRRRRRRRRrr..rrRRRRRRRRRRRR
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ..........BBB................. bbbbb...bbbbb................. RRRRRRRRRRR#rrrrrr#RRRRRRRRRRR
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB bbbbb...bbbbbbbbbbbbbbbbbbbbbb RRRRRRRRRRR##r..r##RRRRRRRRRRR
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB bbbbb...bbbbbbbbbbbbbbbbbbbbbb RRRRRRRRRRR##r..r##RRRRRRRRRRR
yyyyyyyyyyyyyyyyyyyyyyyyyyyyyy ..........BBB................. .............................. RRRRRRRRRRR#rrrrrr#RRRRRRRRRRR
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr .............................. RRRRRRRRRRRRrr..rrRRRRRRRRRRRR
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb ............rr..rr............
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb GGGGGGGGGGG.Gr..rG.GGGGGGGGGGG
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr .............................. GGGGGGGGGG.GGGrrGGG.GGGGGGGGGG
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr .............................. GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG
BBBBBBBBByyyyBBBBBBBBBBBBBBBBB rrrrrrrrr.BBB.rrrrrrrrrrrrrrrr bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG`},
	{"JPN CHN KOR IND", `
.............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr .............................. yryryryryryryryryryryryryryryr
.............................. rrrrrrrrrryyrrrrrrrrrrrrrrrrrr ....#....................#.... ryryryryryryryryryryryryryryry
.............................. rrrrryrrrrrrrrrrrrrrrrrrrrrrrr ....#.#................#.#.... yryryryryryryryryryryryryryryr
.............................. rrrrryrrrrrrryyrrrrrrrrrrrrrrr ...#..#.#............#.#...... ryryryryryryryryryryryryryryry
............rrrrrr............ rryyyyyyyrrrrrrrrrrrrrrrrrrrrr ..#..#..#............#..#..#.. yryryryryryryryryryryryryryryr
..........rrrrrrrrrr.......... rrryyyyyrrrrryyrrrrrrrrrrrrrrr ..#.#..#....rrrrrr.......#.#.. ryryryryryryryryryryryryryryry
.........rrrrrrrrrrrr......... rrrryyyrrrrrrrrrrrrrrrrrrrrrrr ....#.#...rrrrrrrrrr...#.#.... .............BBBB.............
........rrrrrrrrrrrrrr........ rrryyryyrrrrrrrrrrrrrrrrrrrrrr ......#...rrrrrrrrrr...#...... ............B.BB.B............
........rrrrrrrrrrrrrr........ rrrrrrrrrryyrrrrrrrrrrrrrrrrrr .........rrrrrrrBBBBr......... ...........B.BBBB.B...........
........rrrrrrrrrrrrrr........ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr .........BrrrrBBBBBBB......... ...........B.BBBB.B...........
........rrrrrrrrrrrrrr........ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ......#...BBBBBBBBBB...#...... ............B.BB.B............
.........rrrrrrrrrrrr......... rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ....#.#...BBBBBBBBBB...#.#.... .............BBBB.............
..........rrrrrrrrrr.......... rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ..#.#..#....BBBBBB.......#.#.. gggggggggggggggggggggggggggggg
............rrrrrr............ rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ..#.....#............#.....#.. gggggggggggggggggggggggggggggg
.............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ...#..#.#............#.#...... gggggggggggggggggggggggggggggg
.............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ....#.#................#.#.... gggggggggggggggggggggggggggggg
.............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ....#....................#.... gggggggggggggggggggggggggggggg
.............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr .............................. gggggggggggggggggggggggggggggg`},
	{"PAK BAN THA VIE", `
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG .............................. rrrrrrrrrrrrrryyrrrrrrrrrrrrrr
........GGGGGGGG.GGGGGGGGGGGGG GGGGGGGGGGrrrrrrrGGGGGGGGGGGGG .............................. rrrrrrrrrrrrrryyrrrrrrrrrrrrrr
........GGGGGG..GGGGGG.GGGGGGG GGGGGGGGrrrrrrrrrrrGGGGGGGGGGG .............................. rrrrrrrrrrrrryyyyrrrrrrrrrrrrr
........GGGGG..GGGGG.....GGGGG GGGGGGGrrrrrrrrrrrrrGGGGGGGGGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB rrrrrrrryyyyyyyyyyyyyyrrrrrrrr
........GGGG...GGGGGG...GGGGGG GGGGGGGrrrrrrrrrrrrrGGGGGGGGGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB rrrrrrrrryyyyyyyyyyyyrrrrrrrrr
........GGGG...GGGGGG.G.GGGGGG GGGGGGGrrrrrrrrrrrrrGGGGGGGGGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB rrrrrrrrrrryyyyyyyyrrrrrrrrrrr
........GGGG....GGGGGGGGGGGGGG GGGGGGGrrrrrrrrrrrrrGGGGGGGGGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB rrrrrrrrrrrryyyyyyrrrrrrrrrrrr
........GGGG....GGGGGGGGGGGGGG GGGGGGGrrrrrrrrrrrrrGGGGGGGGGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB rrrrrrrrrrryyyyyyyyrrrrrrrrrrr
........GGGGG.....GGGGGGGGGGGG GGGGGGGrrrrrrrrrrrrrGGGGGGGGGG BBBBBBBBBBBBBBBBBBBBBBBBBBBBBB rrrrrrrrrrryyyrryyyrrrrrrrrrrr
........GGGGGG..........GGGGGG GGGGGGGGrrrrrrrrrrrGGGGGGGGGGG .............................. rrrrrrrrrryyrrrrrryyrrrrrrrrrr
........GGGGGGGG......GGGGGGGG GGGGGGGGGGrrrrrrrGGGGGGGGGGGGG .............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG .............................. rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr
........GGGGGGGGGGGGGGGGGGGGGG GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr`},
	{"PHI NGR GHA RSA", `
.BBBBBBBBBBBBBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggg...rrrrrrrrrrrrrrrrrrrrrrr
...BBBBBBBBBBBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggg..rrrrrrrrrrrrrrrrrrrrrr
.yy..BBBBBBBBBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ggggggg..rrrrrrrrrrrrrrrrrrrrr
.......BBBBBBBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr yygggggg...rrrrrrrrrrrrrrrrrrr
........BBBBBBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr #yyggggggg..rrrrrrrrrrrrrrrrrr
..........BBBBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr ##yyygggggg...rrrrrrrrrrrrrrrr
............BBBBBBBBBBBBBBBBBB gggggggggg..........gggggggggg yyyyyyyyyyyyyyy#yyyyyyyyyyyyyy ####yyggggggg.................
....yyyy......BBBBBBBBBBBBBBBB gggggggggg..........gggggggggg yyyyyyyyyyyyyy###yyyyyyyyyyyyy #####yyggggggggggggggggggggggg
...yyyyyy...yy..BBBBBBBBBBBBBB gggggggggg..........gggggggggg yyyyyyyyyyy#########yyyyyyyyyy #######yyggggggggggggggggggggg
...yyyyyy...yy..rrrrrrrrrrrrrr gggggggggg..........gggggggggg yyyyyyyyyyyyy#####yyyyyyyyyyyy #######yyggggggggggggggggggggg
....yyyy......rrrrrrrrrrrrrrrr gggggggggg..........gggggggggg yyyyyyyyyyyyy##y##yyyyyyyyyyyy #####yyggggggggggggggggggggggg
............rrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg yyyyyyyyyyyy##yyy##yyyyyyyyyyy ####yyggggggg.................
..........rrrrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG ##yyygggggg...BBBBBBBBBBBBBBBB
........rrrrrrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG #yyggggggg..BBBBBBBBBBBBBBBBBB
.......rrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG yygggggg...BBBBBBBBBBBBBBBBBBB
.yy..rrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG ggggggg..BBBBBBBBBBBBBBBBBBBBB
...rrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG gggggg..BBBBBBBBBBBBBBBBBBBBBB
.rrrrrrrrrrrrrrrrrrrrrrrrrrrrr gggggggggg..........gggggggggg GGGGGGGGGGGGGGGGGGGGGGGGGGGGGG gggg...BBBBBBBBBBBBBBBBBBBBBBB`},
	{"TAN SOM", `
gggggggggggggggggggggyyy###### bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
ggggggggggggggggggggyyy####### bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
ggggggggggggggggggyyy######### bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
ggggggggggggggggyyy##########y bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
gggggggggggggggyyy#########yyy bbbbbbbbbbbbbb..bbbbbbbbbbbbbb
gggggggggggggyyy##########yyyC bbbbbbbbbbbbbb..bbbbbbbbbbbbbb
gggggggggggyyy##########yyyCCC bbbbbbbbbbbbb....bbbbbbbbbbbbb
ggggggggggyyy#########yyyCCCCC bbbbbbbb..............bbbbbbbb
ggggggggyyy##########yyyCCCCCC bbbbbbbbb............bbbbbbbbb
ggggggyyy##########yyyCCCCCCCC bbbbbbbbbbb........bbbbbbbbbbb
gggggyyy#########yyyCCCCCCCCCC bbbbbbbbbbbb......bbbbbbbbbbbb
gggyyy##########yyyCCCCCCCCCCC bbbbbbbbbbb........bbbbbbbbbbb
gyyy##########yyyCCCCCCCCCCCCC bbbbbbbbbbb...bb...bbbbbbbbbbb
yyy#########yyyCCCCCCCCCCCCCCC bbbbbbbbbb..bbbbbb..bbbbbbbbbb
y##########yyyCCCCCCCCCCCCCCCC bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
#########yyyCCCCCCCCCCCCCCCCCC bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
#######yyyCCCCCCCCCCCCCCCCCCCC bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
######yyyCCCCCCCCCCCCCCCCCCCCC bbbbbbbbbbbbbbbbbbbbbbbbbbbbbb`},
}

// The Jolly Roger, the chequered flag, the rainbow flag and the Blue Peter.
const specialFlags strip = `
######################## ####wwww####wwww####wwww rrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBBBBBBBBBBBBBBBB
#########wwwwww######### ####wwww####wwww####wwww rrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBBBBBBBBBBBBBBBB
########wwwwwwww######## ####wwww####wwww####wwww rrrrrrrrrrrrrrrrrrrrrrrr BBBBBBBBBBBBBBBBBBBBBBBB
########w##ww##w######## wwww####wwww####wwww#### ryryryryryryryryryryryry BBBBBBBBBBBBBBBBBBBBBBBB
########w##ww##w######## wwww####wwww####wwww#### yryryryryryryryryryryryr BBBBBBBBBBBBBBBBBBBBBBBB
########wwwwwwww######## wwww####wwww####wwww#### yyyyyyyyyyyyyyyyyyyyyyyy BBBBBBBwwwwwwwwwwBBBBBBB
##########wwww########## ####wwww####wwww####wwww yyyyyyyyyyyyyyyyyyyyyyyy BBBBBBBwwwwwwwwwwBBBBBBB
#####ww###wwww###ww##### ####wwww####wwww####wwww yyyyyyyyyyyyyyyyyyyyyyyy BBBBBBBwwwwwwwwwwBBBBBBB
#####wwww######wwww##### ####wwww####wwww####wwww gggggggggggggggggggggggg BBBBBBBwwwwwwwwwwBBBBBBB
########wwwwwwww######## wwww####wwww####wwww#### gggggggggggggggggggggggg BBBBBBBwwwwwwwwwwBBBBBBB
##########wwww########## wwww####wwww####wwww#### BBBBBBBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBBBBBBB
#####wwwww####wwwww##### wwww####wwww####wwww#### BBBBBBBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBBBBBBB
#####ww##########ww##### ####wwww####wwww####wwww BBBBBBBBBBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBBBBBBBBBB
######################## ####wwww####wwww####wwww MMMMMMMMMMMMMMMMMMMMMMMM BBBBBBBBBBBBBBBBBBBBBBBB
######################## ####wwww####wwww####wwww MMMMMMMMMMMMMMMMMMMMMMMM BBBBBBBBBBBBBBBBBBBBBBBB`

// North, east, south and west.
const compasses strip = `
............................... ............................... ............................... ...............................
..........###########.......... ..........###########.......... ..........###########.......... ..........###########..........
........###wwwwrwwww###........ ........###wwwwswwww###........ ........###wwwwBwwww###........ ........###wwwwswwww###........
......##wwwwwwwrwwwwwww##...... ......##wwwwwwwswwwwwww##...... ......##wwwwwwwBwwwwwww##...... ......##wwwwwwwswwwwwww##......
....##wwwwwwwwrrrwwwwwwww##.... ....##wwwwwwwwwswwwwwwwww##.... ....##wwwwwwwwBBBwwwwwwww##.... ....##wwwwwwwwwswwwwwwwww##....
...##wSSwwwwwwrrrwwwwwwSSw##... ...##wSSwwwwwwwswwwwwwwSSw##... ...##wSSwwwwwwBBBwwwwwwSSw##... ...##wSSwwwwwwwswwwwwwwSSw##...
..##wwwwwwwwwwrrrwwwwwwwwww##.. ..##wwwwwwwwwwssswwwwwwwwww##.. ..##wwwwwwwwwwBBBwwwwwwwwww##.. ..##wwwwwwwwwwssswwwwwwwwww##..
..#wwwwwwwwwwrrrrrwwwwwwwwww#.. ..#wwwwwwwwwwwssswwwwwwwwwww#.. ..#wwwwwwwwwwBBBBBwwwwwwwwww#.. ..#wwwwwwwwwwwssswwwwwwwwwww#..
.##wwwwwwwwwwrrrrrwwwwwwwwww##. .##wwwwwwwwwwwssswwwwwwwwwww##. .##wwwwwwwwwwBBBBBwwwwwwwwww##. .##wwwwwwwwwwwssswwwwwwwwwww##.
.#wwwwwwwwwwwrrrrrwwwwwwwwwww#. .#wwwwwwwwwwBBBrrrrwwwwwwwwww#. .#wwwwwwwwwwwBBBBBwwwwwwwwwww#. .#wwwwwwwwwwrrrBBBBwwwwwwwwww#.
.#wwwwwwwwssrrrwrrrsswwwwwwww#. .#wwwwwBBBBBBBBwrrrrrrrrwwwww#. .#wwwwwwwwssBBBwBBBsswwwwwwww#. .#wwwwwrrrrrrrrwBBBBBBBBwwwww#.
.#ssssssssssBBwwwBBssssssssss#. .#BBBBBBBBBBBBwwwrrrrrrrrrrrr#. .#ssssssssssrrwwwrrssssssssss#. .#rrrrrrrrrrrrwwwBBBBBBBBBBBB#.
.#wwwwwwwwssBBBwBBBsswwwwwwww#. .#wwwwwBBBBBBBBwrrrrrrrrwwwww#. .#wwwwwwwwssrrrwrrrsswwwwwwww#. .#wwwwwrrrrrrrrwBBBBBBBBwwwww#.
.#wwwwwwwwwwwBBBBBwwwwwwwwwww#. .#wwwwwwwwwwBBBrrrrwwwwwwwwww#. .#wwwwwwwwwwwrrrrrwwwwwwwwwww#. .#wwwwwwwwwwrrrBBBBwwwwwwwwww#.
.##wwwwwwwwwwBBBBBwwwwwwwwww##. .##wwwwwwwwwwwssswwwwwwwwwww##. .##wwwwwwwwwwrrrrrwwwwwwwwww##. .##wwwwwwwwwwwssswwwwwwwwwww##.
..#wwwwwwwwwwBBBBBwwwwwwwwww#.. ..#wwwwwwwwwwwssswwwwwwwwwww#.. ..#wwwwwwwwwwrrrrrwwwwwwwwww#.. ..#wwwwwwwwwwwssswwwwwwwwwww#..
..##wwwwwwwwwwBBBwwwwwwwwww##.. ..##wwwwwwwwwwssswwwwwwwwww##.. ..##wwwwwwwwwwrrrwwwwwwwwww##.. ..##wwwwwwwwwwssswwwwwwwwww##..
...##wSSwwwwwwBBBwwwwwwSSw##... ...##wSSwwwwwwwswwwwwwwSSw##... ...##wSSwwwwwwrrrwwwwwwSSw##... ...##wSSwwwwwwwswwwwwwwSSw##...
....##wwwwwwwwBBBwwwwwwww##.... ....##wwwwwwwwwswwwwwwwww##.... ....##wwwwwwwwrrrwwwwwwww##.... ....##wwwwwwwwwswwwwwwwww##....
......##wwwwwwwBwwwwwww##...... ......##wwwwwwwswwwwwww##...... ......##wwwwwwwrwwwwwww##...... ......##wwwwwwwswwwwwww##......
........###wwwwBwwww###........ ........###wwwwswwww###........ ........###wwwwrwwww###........ ........###wwwwswwww###........
..........###########.......... ..........###########.......... ..........###########.......... ..........###########..........`
