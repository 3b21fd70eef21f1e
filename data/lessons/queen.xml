<?xml version="1.0" encoding="UTF-8"?>
<lesson id="queen" assumes="copying groups pairs disguise">
  <title>Corner the Queen</title>
  <summary>Find the squares that win Wythoff’s game</summary>

  <step id="trap" position="5 5 wythoff">
    <title>A Race to the Corner</title>
    <p>You share one queen, and take turns to move it left, down or diagonally, as far as you
      like.</p>
    <p>Think of its column and row numbers as two heaps. <em>Wythoff’s game</em> is Nim with one new
      move: take the same from both.</p>
    <claim position="5 5" mover="loses"/>
    <task kind="winning-move">In Nim, 5 and 5 would be lost for you. Find a move that wins
      here.</task>
    <after>So much for the copycat. This game needs a new secret.</after>
    <claim position="1 2 wythoff" mover="loses"/>
    <task kind="replies" position="1 2 wythoff" target="3">Now the queen is on (1, 2): column 1,
      row 2. Try three different moves.</task>
    <after>Whoever has to move from (1, 2) loses. It is a <em>losing square</em>, and so is the
      corner.</after>
    <claim position="0 0 wythoff" mover="loses"/>
  </step>

  <step id="sweep" position="9 13 wythoff">
    <title>Cross Them Out</title>
    <p>A square that can reach a losing square is a win. Here each losing square gets a ring, and
      lines mark all the squares that can reach it.</p>
    <task kind="sweep">In the lit column, find the lowest square with no line. Which row is it
      in?</task>
    <after>From each new ring, every move lands on a line, and hands the other player a win.</after>
    <task kind="win" aids="on">Use your rings to beat the computer.</task>
    <after>You landed on a ring every turn, and the computer never could.</after>
    <easier kind="winning-move" position="4 5 wythoff" aids="on">Put the queen where the other
      player will have to move from a ring.</easier>
  </step>

  <step id="gap" position="8 13 wythoff" aids="on">
    <title>Mind the Gap</title>
    <p>You found (1, 2), (3, 5), (4, 7), (6, 10) and (8, 13). Compare the two numbers in each.</p>
    <claim position="3 5 wythoff" mover="loses"/>
    <claim position="4 7 wythoff" mover="loses"/>
    <claim position="6 10 wythoff" mover="loses"/>
    <claim position="8 13 wythoff" mover="loses"/>
    <task kind="choice">The losing square in column 9 is too high for this board. Which is
      it?</task>
    <option>(9, 14)</option>
    <reply>From there, one diagonal step reaches the ring on (8, 13).</reply>
    <option right="yes">(9, 15)</option>
    <reply>The numbers differ by 1, 2, 3, 4, 5, and now by 6.</reply>
    <option>(9, 16)</option>
    <reply>That is too high. How far apart are the two numbers of each losing square so far?</reply>
    <after>The difference is called the <em>gap</em>. Each new pair of rings starts with the
      smallest number not yet used, and has a gap one larger.</after>
    <claim position="9 15 wythoff" mover="loses"/>
    <claim position="9 14 wythoff" mover="wins"/>
    <claim position="9 16 wythoff" mover="wins"/>
  </step>

  <step id="lines" position="14 20 wythoff" aids="on">
    <title>From Far Away</title>
    <p>Here are the rings on a larger board. What shape do they make?</p>
    <task kind="winning-move">Make a winning move.</task>
    <after>The rings keep close to two straight lines. The steeper one climbs about 1.618 rows for
      each column. That number is the <em>golden ratio</em>.</after>
    <claim position="12 20 wythoff" mover="loses"/>
    <claim position="16 26 wythoff" mover="loses"/>
  </step>

  <step id="golden" position="6 10 wythoff" aids="on" teaches="queen">
    <title>The Golden Ratio</title>
    <p>Multiply a gap by the golden ratio and round down: that is the smaller number of its losing
      square. A gap of 4 gives about 6.47, so the square is (6, 10).</p>
    <task kind="choice">Which losing square has a gap of 10?</task>
    <option right="yes">(16, 26)</option>
    <reply>16.18 rounds down to 16, and the other number is 10 more.</reply>
    <option>(10, 16)</option>
    <reply>Those numbers have a gap of 6.</reply>
    <option>(17, 27)</option>
    <reply>10 × 1.618 is 16.18. Round down, not up.</reply>
    <after>Willem Wythoff published this rule in 1907. It works on a board of any size.</after>
  </step>

  <step id="challenge" position="12 15 wythoff" challenge="yes">
    <title>Challenge</title>
    <p>The rings are hidden now. Work out the losing squares before you choose.</p>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <after>You have cornered the queen, and the Owl with it.</after>
    <easier kind="win" position="7 9 wythoff" starts="choice" aids="on">The rings are back. Choose
      who starts, and win.</easier>
  </step>

  <notes minutes="20">
    <aim>Pupils find the losing squares of Wythoff’s game by working back from the corner, describe
      their pattern, and use it to win.</aim>
    <ask>Why can two losing squares never be in the same row?</ask>
    <answer>The queen could move from one to the other, and that would be a winning move.</answer>
    <ask>Why does each new pair need a new gap?</ask>
    <answer>A diagonal move keeps the gap. With an old gap, it could reach an old ring.</answer>
    <ask>Which losing square has a gap of 100?</ask>
    <answer>(161, 261), and its mirror image.</answer>
    <claim position="161 261 wythoff" mover="loses"/>
    <mistake>Making the two numbers equal, as in Nim. One diagonal move then reaches the
      corner.</mistake>
    <mistake>Avoiding the losing squares. They lose for whoever moves next, so they are the ones to
      land on.</mistake>
  </notes>
</lesson>
