<?xml version="1.0" encoding="UTF-8"?>
<!-- The lessons that ship. The first chapter is the main route, and the others are branches, in the
     order in which they are offered. Each lesson is the file lessons/ID.xml, and has its idea as a
     picture: a position that is quick to solve, in a view, with or without aids. -->
<course>
  <chapter>
    <title>The Secret</title>
    <lesson id="how-to-play" picture="3 5 7" view="stones"/>
    <lesson id="two-heaps" picture="4 4" view="stones" aids="true"/>
    <lesson id="powers-of-two" picture="7" view="groups"/>
    <lesson id="pairing" picture="1 2 3" view="groups" aids="true"/>
    <lesson id="give-back" picture="2 3 6" view="groups" aids="true"/>
    <lesson id="say-why" picture="2 5 7" view="groups" aids="true"/>
    <lesson id="rematch" picture="3 5 7" view="stones"/>
  </chapter>
  <chapter>
    <title>The Other Ending</title>
    <lesson id="last-stone-loses" picture="3 2 1 misere" view="stones"/>
  </chapter>
  <chapter>
    <title>Binary and the Proof</title>
    <lesson id="binary" picture="5" view="digits"/>
    <lesson id="nim-sum" picture="3 5 6" view="digits" aids="true"/>
    <lesson id="proof" picture="3 5 6" view="groups" aids="true"/>
  </chapter>
  <chapter>
    <title>One Heap</title>
    <lesson id="work-backwards" picture="4 take=1,2" view="groups" aids="true"/>
    <lesson id="remainders" picture="7 max=2" view="groups" aids="true"/>
    <lesson id="counting" picture="count=12 max=3" view="groups" aids="true"/>
  </chapter>
  <chapter>
    <title>Change the Rules</title>
    <lesson id="limits" picture="5 6 max=3" view="groups" aids="true"/>
    <lesson id="all-heaps" picture="2 4 6 lockstep" view="stones"/>
    <lesson id="all-heaps-limit" picture="5 7 lockstep max=3" view="groups" aids="true"/>
    <lesson id="putting-back" picture="2 3 adds=1 grow=2" view="stones"/>
    <lesson id="two-actions" picture="3 3 3 reach=2" view="groups" aids="true"/>
    <lesson id="more-players" picture="count=8 at=3 players=3" view="stones" aids="true"/>
  </chapter>
  <chapter>
    <title>Nim in Disguise</title>
    <lesson id="coins" picture="2 5 7 nimble" view="stones"/>
    <lesson id="turtles" picture="2 3 6 turtles" view="stones"/>
    <lesson id="kayles" picture="3 3 kayles" view="stones"/>
    <lesson id="queen" picture="4 6 wythoff" view="stones" aids="true"/>
    <lesson id="fibonacci" picture="20 fibonacci" view="groups"/>
    <lesson id="chomp" picture="4 4 3 chomp" view="stones"/>
    <lesson id="values" picture="7 grundy" view="stones"/>
    <lesson id="stand-in" picture="3 kayles + 3" view="stones"/>
    <lesson id="mixture" picture="2 + 3 kayles + 1 3 nimble" view="stones"/>
  </chapter>
  <chapter puzzles="true">
    <title>Puzzles</title>
    <lesson id="puzzles-warm-up" picture="4 3 4" view="stones"/>
    <lesson id="puzzles-partners" picture="3 5 7" view="groups"/>
    <lesson id="puzzles-detective" picture="6 2 6" view="groups"/>
    <lesson id="puzzles-bare-stones" picture="3 6 9" view="stones"/>
    <lesson id="puzzles-misere" picture="1 4 1 misere" view="stones"/>
    <lesson id="puzzles-new-rules" picture="5 6 max=3" view="groups"/>
    <lesson id="puzzles-hidden-heaps" picture="1 3 6 slide" view="stones"/>
    <lesson id="puzzles-other-boards" picture="5 4 wythoff" view="stones"/>
  </chapter>
</course>
