<?xml version="1.0" encoding="UTF-8"?>
<lesson id="mixture" assumes="copying groups pairs disguise values">
  <title>Every Game Is Nim</title>
  <summary>Beat perfect play at three games at once</summary>

  <step id="one-heap" position="3 5 nimble + 2">
    <title>One Game, One Heap</title>
    <p>In a mixture it helps to give each game a single value. These coins are heaps of 3 and 5 in
      disguise, and their groups of 1 pair off.</p>
    <task kind="choice">What is the value of the two coins together?</task>
    <option>8</option>
    <reply>That counts both groups of 1. A pair cancels, like twin heaps.</reply>
    <option right="yes">6</option>
    <reply>A 2 and a 4 have no partner, and they make 6.</reply>
    <option>2</option>
    <reply>The 2 has no partner, but neither has the 4 in the heap of 5.</reply>
    <after>Add up the groups with no partner, and you have the value of the whole game.</after>
    <fact position="3 5 nimble" value="6"/>
  </step>

  <step id="three" position="3 + 5 kayles + 3 5 nimble" aids="on">
    <title>Three at Once</title>
    <p>Stones, pins and coins: each game’s value is shown beside its name. That makes three heaps,
      and you have beaten three heaps before.</p>
    <fact position="5 kayles" value="4"/>
    <task kind="winning-move">Leave three values in which every group has a partner.</task>
    <how>Switch to <em>Unmasked</em> to see the heaps.</how>
    <after>Unmask each game, find the move in Nim, and make it on the real board.</after>
    <task kind="predict" position="1 + 6 kayles + 1 3 nimble" aids="off">The values are hidden now. A
      row of 6 pins has value 3. Who can be sure of winning?</task>
    <after>These are heaps of 1, 3 and 2, and they are paired already.</after>
    <claim position="1 + 6 kayles + 1 3 nimble" mover="loses"/>
  </step>

  <step id="any-game" position="2 3 wythoff + 3 2 2 chomp" aids="on">
    <title>Even the Queen</title>
    <p>The queen and the chocolate looked nothing like Nim. But their positions have values too,
      found in the same way: the smallest number that the moves miss. Here the computer has worked
      them out.</p>
    <task kind="winning-move">Make a winning move.</task>
    <after>In the 1930s, Roland Sprague and Patrick Grundy each discovered that every game like these
      is a Nim heap in disguise.</after>
  </step>

  <step id="limits" position="3 + 4 kayles">
    <title>Which Games?</title>
    <p>These are not the only games with a hidden heap.</p>
    <p>A position can be given a value if both players have the same moves, nothing is hidden or
      left to luck, the game must end, and the last move wins.</p>
    <task kind="choice">Which other game is Nim in disguise?</task>
    <option>Chess, where each player moves the pieces of one colour</option>
    <reply>The two players do not have the same moves.</reply>
    <option>Snakes and ladders, where the first to reach the top wins</option>
    <reply>The dice decide what happens.</reply>
    <option right="yes">Laying dominoes on a grid, in turn, until none fits</option>
    <reply>Both have the same moves, the grid fills up, and the last move wins.</reply>
    <after>You can make up such a game yourself, under <em>Invent</em> in Explore.</after>
  </step>

  <step id="challenge" position="5 + 6 kayles + 3 6 nimble" challenge="yes">
    <title>The Final Challenge</title>
    <p>Three games, against an opponent that never slips.</p>
    <p>A row of 1, 2 or 3 pins has its size as its value. A row of 4 has value 1, a row of 5 has
      value 4, and a row of 6 has value 3.</p>
    <fact position="6 kayles" value="3"/>
    <fact position="4 kayles" value="1"/>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <after>Three different games, and you saw just one.</after>
    <easier kind="win" position="2 + 3 kayles + 1 2 nimble" aids="on">The values are shown. Leave
      them paired after each of your moves.</easier>
  </step>

  <notes minutes="20">
    <aim>Pupils replace each game of a mixture by its value, find the move as in Nim, and make it
      in the real game.</aim>
    <ask>Two games are each won by whoever starts. Who wins when they are played together?</ask>
    <answer>It depends on their values. If those are equal the second player wins, and otherwise
      the first.</answer>
    <claim position="6 kayles + 3" mover="loses"/>
    <claim position="6 kayles + 2" mover="wins"/>
    <ask>You add a game of value 0 to a mixture. Does that change who wins?</ask>
    <answer>No. It is like adding an empty heap: a move in it can be answered in it.</answer>
    <claim position="6 kayles + 3 + 2 2 nimble" mover="loses"/>
    <mistake>Adding the values in the ordinary way.</mistake>
    <mistake>Trying to win each game by itself.</mistake>
  </notes>
</lesson>
