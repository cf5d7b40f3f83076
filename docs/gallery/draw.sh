#!/bin/sh
# Redraws the gallery: sh docs/gallery/draw.sh
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/referee" ../../cmd/referee

draw() {
  "$work/referee" draw -o "${1%% *}.png" "$@" >/dev/null
}

draw poison 'take 1' 'take 3'
draw coins 'take 1'
draw 'houses 12 15' 'take 3 from B'
draw nim 'take 2 from C'
draw 'puppies 10 7' 'leave 8 5'
draw grundy 'split 13 into 8 5' 'split 8 into 7 1' 'split 7 into 6 1'
draw daisy 'pick 1' 'pick 12' 'pick 8 9'
draw kayles 'pick 1' 'pick 11 12'
draw subdivvy 'subtract 15'
draw fifteen 'claim 4' 'claim 5' 'claim 2' 'claim 9'
draw picking 'claim 3'
draw thirtyseven 'move 2' 'move 6' 'move 1' 'move 2' 'move 5'
draw factor 'claim 29' 'claim 1' 'claim 23' 'claim 25' 'claim 5' 'claim 19' 'claim 17' 'claim 27' 'claim 3 9' \
  'claim 15' 'claim 21' 'claim 7' 'claim 26'
draw peasants 'claim 6' 'claim 3' 'claim 7' 'claim 5' 'claim 4' 'claim 1' 'claim 9' 'claim 11' 'claim 15'
draw train 'add large thick red square' 'add small thick red square' 'add small thick blue square' \
  'add small thick blue triangle' 'add small thin blue triangle' 'add small thin blue circle'
draw boxes a4-a5 e6-f6 f2-f3 a4-b4 b5-c5 f5-f6 c3-c4 e3-e4 a6-b6 b3-b4 d3-d4 b1-b2 d6-e6 b2-b3 a2-a3 d2-e2 b2-c2 \
  e2-f2 c2-d2 b6-c6 d5-d6 c1-d1 f4-f5 d4-d5 d1-e1 f1-f2 a1-b1 e4-f4 c5-d5 c4-d4 'take all' b4-c4
draw sprouts 1-3 1-1 2-3 3-4b
draw angles 'angle A G J' 'angle B E I'
draw geoboard 'obstacle a4 c3 c5' 'obstacle c4 d5 c5' 'corner e5' 'corner e1' 'peg d4 from d5 to e4' \
  'peg c1 from d1 to e2' 'peg c1 from d4 to d5' 'peg d2 from c1 to e2' 'peg e3 from d4 to e4' \
  'peg d3 from c1 to e2' 'peg d3 from c1 to e3' 'peg e3 from d3 to e2' 'peg c2 from c1 to d5'
draw pencils 'place (0,0) 0' 'place (3,10) 150' 'place (-3,-10) 150' 'place (-6,8) 0' 'place (6,-8) 0' \
  'place (-7,4) 165' 'place (-8,-2) 0' 'place (-8,12) 165'
draw chomp 'eat e3' 'eat c4'
draw domineering b1-b2 c4-d4 d1-d2 a4-b4 c2-c3
draw cram c2-c3 a1-b1 d4-e4
draw 'toads row=TTT..FFF' 'move 3 to 4' 'move 6 to 5' 'move 4 to 6'
draw 'sum coins 10 take=1,3,4 + nim 3 5 + chomp 3 4 + domineering 4 4' '4: b2-b3' '3: c2' '2: 2 from B'
draw sonar random ready random ready 'spy (-7,7)' 'report SE obtuse' 'sweep x=7' 'report SE right' \
  'report SW obtuse' 'spy (-7,3)' 'report NW acute' 'spy (-4,9)' 'report SE obtuse' 'report NW acute' \
  'spy (-9,-3)' 'spy (3,-2)' 'report NE parallel' 'report SW parallel' 'report NE acute' 'report SE parallel'
draw octal 'pick 5 to 7' 'pick 13 to 15'
draw corner 'move 5 3'
draw fibonacci 'take 2'
draw 'euclid 100 27' 'take 27'
