<?xml version="1.0" encoding="UTF-8"?>
<lesson id="puzzles-other-boards" assumes="copying groups pairs disguise queen fibonacci">
  <title>Other Boards</title>
  <summary>The queen, Fibonacci Nim and the poisoned chocolate</summary>

  <step id="boomerang" position="6 1 1 chomp">
    <title>The Boomerang</title>
    <task kind="winning-move">Find the only winning move.</task>
    <after>The arms are heaps of 5 and 2, because the poison belongs to neither. Make them equal,
      and then mirror.</after>
    <fact position="6 1 1 chomp" winning-moves="1"/>
    <claim position="3 1 1 chomp" mover="loses"/>
  </step>

  <step id="tower" position="3 9 wythoff">
    <title>The Tower</title>
    <task kind="winning-move">Find the only winning move.</task>
    <after>Each column has just one losing square. In column 3 it is (3, 5), straight below the
      queen.</after>
    <fact position="3 9 wythoff" winning-moves="1"/>
    <claim position="3 5 wythoff" mover="loses"/>
  </step>

  <step id="pine-cone" position="32 fibonacci">
    <title>The Pine Cone</title>
    <task kind="winning-move">Find the only winning move.</task>
    <after>32 is 21 + 8 + 3. Take the smallest group, and the 8 is beyond the other player’s limit
      of 6.</after>
    <fact position="32 fibonacci" winning-moves="1"/>
    <claim position="29 max=6 fibonacci" mover="loses"/>
  </step>

  <step id="looking-glass" position="10 6 wythoff">
    <title>The Looking Glass</title>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>Columns and rows follow the same rules. (6, 10) is a losing square, so (10, 6) is one
      too.</after>
    <fact position="10 6 wythoff" winning-moves="0"/>
    <claim position="6 10 wythoff" mover="loses"/>
  </step>

  <step id="nibble" position="5 2 1 1 1 chomp">
    <title>Just a Nibble</title>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>The arms are equal, but one square belongs to neither. Eat it, and the other player has
      to spoil the L.</after>
    <claim position="5 2 1 1 1 chomp" mover="wins"/>
    <claim position="5 1 1 1 1 chomp" mover="loses"/>
  </step>

  <step id="top-shelf" position="26 max=4 fibonacci">
    <title>The Top Shelf</title>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>26 is 21 + 5, and your limit is 4. With the smallest group out of reach, every move
      loses.</after>
    <fact position="26 max=4 fibonacci" winning-moves="0"/>
    <claim position="26 max=5 fibonacci" mover="wins"/>
  </step>

  <step id="doorstep" position="5 4 1 chomp">
    <title>The Doorstep</title>
    <task kind="winning-move">Make a winning move.</task>
    <after>Two steps are hiding in this bar. One is the top two rows, and the other is the first two
      columns.</after>
    <fact position="5 4 1 chomp" winning-moves="2"/>
    <claim position="5 4 chomp" mover="loses"/>
    <claim position="2 2 1 chomp" mover="loses"/>
  </step>

  <step id="one-too-many" position="21 fibonacci">
    <title>One Too Many</title>
    <task kind="turning-point" moves="19; 18; 17; 15; 13">Two players took turns. Which move threw a
      win away?</task>
    <after>17 is 13 + 3 + 1, so move 4 should have taken 1. Taking 2 broke the group of 3, and left
      its last piece within reach.</after>
    <claim position="21 fibonacci" mover="loses"/>
    <claim position="18 max=2 fibonacci" mover="loses"/>
    <claim position="16 max=2 fibonacci" mover="loses"/>
    <claim position="15 max=4 fibonacci" mover="wins"/>
    <claim position="13 max=4 fibonacci" mover="loses"/>
  </step>

  <step id="crossroads" position="13 15 wythoff">
    <title>The Crossroads</title>
    <task kind="all-moves">Find all three winning moves.</task>
    <how>Make each in turn. When you have them all, press <em>There are no more</em>.</how>
    <after>Each direction has its own losing square: (9, 15) to the left, (13, 8) below, and (3, 5)
      along the diagonal.</after>
    <fact position="13 15 wythoff" winning-moves="3"/>
    <claim position="9 15 wythoff" mover="loses"/>
    <claim position="13 8 wythoff" mover="loses"/>
    <claim position="3 5 wythoff" mover="loses"/>
  </step>

  <step id="gold-rush" position="14 22 wythoff">
    <title>The Gold Rush</title>
    <p>The golden ratio is about 1.618.</p>
    <task kind="move-or-none">Make a winning move, if there is one.</task>
    <after>A diagonal move keeps the gap of 8, and 8 × 1.618 rounds down to 12. So (12, 20) is a
      losing square on the queen’s diagonal.</after>
    <fact position="14 22 wythoff" winning-moves="1"/>
    <claim position="12 20 wythoff" mover="loses"/>
  </step>
</lesson>
