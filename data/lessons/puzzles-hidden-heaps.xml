<?xml version="1.0" encoding="UTF-8"?>
<lesson id="puzzles-hidden-heaps" assumes="copying groups pairs disguise values">
  <title>Hidden Heaps</title>
  <summary>Coins, turtles and pins, each with Nim underneath</summary>

  <step id="piggyback" position="2 6 6 9 nimble">
    <title>Piggyback</title>
    <task kind="winning-move">Find the only winning move.</task>
    <after>Two coins on one square are twin heaps, so you can forget them. Make twins of the other
      two as well.</after>
    <fact position="2 6 6 9 nimble" winning-moves="1"/>
    <claim position="6 6 nimble" mover="loses"/>
    <claim position="2 6 6 2 nimble" mover="loses"/>
  </step>

  <step id="bookends" position="4 9 4 kayles">
    <title>Bookends</title>
    <task kind="winning-move">Find the only winning move.</task>
    <after>The short rows are twins already. Knock down the middle pin of the long row, and it
      becomes its own pair of twins.</after>
    <fact position="4 9 4 kayles" winning-moves="1"/>
    <claim position="4 4 4 4 kayles" mover="loses"/>
  </step>

  <step id="open-road" position="1 4 11 14 slide">
    <title>The Open Road</title>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>The long stretch in the middle is not a heap. Take the coins two by two, and both gaps
      are 2.</after>
    <fact position="1 4 11 14 slide" winning-moves="0"/>
    <fact position="1 4 slide" value="2"/>
    <fact position="11 14 slide" value="2"/>
  </step>

  <step id="two-birds" position="1 2 3 6 9 turtles">
    <title>Two Birds, One Stone</title>
    <task kind="winning-move">Find the only winning move.</task>
    <after>Heads on 1, 2 and 3 are paired already. In Nim you would shrink the 9 to match the 6, so
      here you turn them both to tails.</after>
    <fact position="1 2 3 6 9 turtles" winning-moves="1"/>
    <claim position="1 2 3 turtles" mover="loses"/>
    <claim position="1 2 3 6 6" mover="loses"/>
  </step>

  <step id="traffic-jam" position="2 6 9 15 slide">
    <title>The Traffic Jam</title>
    <task kind="turning-point" moves="2 6 9 13; 0 6 9 13; 0 6 9 10; 0 1 9 10">Two players took
      turns. Which move threw a win away?</task>
    <after>Move 3 closed one gap and left the other open. When a gap is widened, follow with the
      coin behind, and the gaps are equal again.</after>
    <claim position="2 6 9 13 slide" mover="loses"/>
    <claim position="0 4 9 13 slide" mover="loses"/>
    <claim position="0 6 9 10 slide" mover="wins"/>
  </step>

  <step id="fancy-dress" position="4 6 7 kayles">
    <title>Fancy Dress</title>
    <p>Rows of 1 to 8 pins have the values 1, 2, 3, 1, 4, 3, 2 and 1.</p>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>As heaps of stones, 4, 6 and 7 would be a win. But these rows stand for heaps of 1, 3 and
      2, where every group has a partner.</after>
    <fact position="4 6 7 kayles" winning-moves="0"/>
    <claim position="4 6 7" mover="wins"/>
    <fact position="1 kayles" value="1"/>
    <fact position="2 kayles" value="2"/>
    <fact position="3 kayles" value="3"/>
    <fact position="4 kayles" value="1"/>
    <fact position="5 kayles" value="4"/>
    <fact position="6 kayles" value="3"/>
    <fact position="7 kayles" value="2"/>
    <fact position="8 kayles" value="1"/>
  </step>

  <step id="elbow-room" position="3 6 9 slide">
    <title>Elbow Room</title>
    <task kind="all-moves">Find every winning move.</task>
    <how>Make each in turn. When you have them all, press <em>There are no more</em>.</how>
    <after>The gap at the wall is 3, and the other is 2. You can narrow the first, or
      <em>widen</em> the second.</after>
    <fact position="3 6 9 slide" winning-moves="2"/>
    <claim position="2 6 9 slide" mover="loses"/>
    <claim position="3 5 9 slide" mover="loses"/>
  </step>

  <step id="unfair-shares" position="3 8 grundy">
    <title>Unfair Shares</title>
    <p>In Grundy’s game, a move splits one row into two of different sizes. Rows of 1 to 8 have the
      values 0, 0, 1, 0, 2, 1, 0 and 2.</p>
    <task kind="winning-move">Make a winning move.</task>
    <after>The row of 3 has value 1, and needs a partner. Split the 8 into 2 and 6, which have the
      values 0 and 1.</after>
    <claim position="3 2 6 grundy" mover="loses"/>
    <fact position="1 grundy" value="0"/>
    <fact position="2 grundy" value="0"/>
    <fact position="3 grundy" value="1"/>
    <fact position="4 grundy" value="0"/>
    <fact position="5 grundy" value="2"/>
    <fact position="6 grundy" value="1"/>
    <fact position="7 grundy" value="0"/>
    <fact position="8 grundy" value="2"/>
  </step>

  <step id="funfair" position="3 6 turtles + 6 kayles + 2">
    <title>The Funfair</title>
    <p>Rows of 1 to 8 pins have the values 1, 2, 3, 1, 4, 3, 2 and 1.</p>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>The hidden heaps are 3, 6, 3 and 2. The 3s are twins, though they are in different games,
      so turn the head on 6 into a head on 2.</after>
    <fact position="3 6 turtles + 6 kayles + 2" winning-moves="1"/>
    <fact position="6 kayles" value="3"/>
    <claim position="2 3 turtles + 6 kayles + 2" mover="loses"/>
  </step>

  <step id="uphill" position="6 grundy + 1 3 nimble">
    <title>Uphill</title>
    <p>In Grundy’s game, a move splits one row into two of different sizes. Rows of 1 to 8 have the
      values 0, 0, 1, 0, 2, 1, 0 and 2.</p>
    <task kind="all-moves">Find all three winning moves.</task>
    <how>Make each in turn. When you have them all, press <em>There are no more</em>.</how>
    <after>The row has value 1, and the coins have value 2. Bring the coins down to 1, or split the
      row into 1 and 5, either way round, which <em>raises</em> its value to 2.</after>
    <fact position="6 grundy + 1 3 nimble" winning-moves="3"/>
    <fact position="6 grundy" value="1"/>
    <fact position="1 3 nimble" value="2"/>
    <fact position="1 5 grundy" value="2"/>
    <claim position="6 grundy + 1 0 nimble" mover="loses"/>
    <claim position="1 5 grundy + 1 3 nimble" mover="loses"/>
  </step>
</lesson>
