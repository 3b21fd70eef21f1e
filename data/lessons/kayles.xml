<?xml version="1.0" encoding="UTF-8"?>
<lesson id="kayles" assumes="copying groups pairs disguise">
  <title>The Mirror</title>
  <summary>Win any single row of Kayles</summary>

  <step id="rules" position="6 kayles">
    <title>Knock Them Down</title>
    <p>In <em>Kayles</em> you knock down one pin, or two that are neighbours. A gap in the middle
      breaks a row into two rows.</p>
    <task kind="play">Play a game. The last pin wins.</task>
    <how>Click a pin, and its neighbour too if you want both. Then press
      <em>Knock Down</em>.</how>
  </step>

  <step id="twins" position="4 4 kayles">
    <title>Two of a Kind</title>
    <p>These rows are the same length, and the computer has to start. You have met something like
      this in Nim.</p>
    <claim position="4 4 kayles" mover="loses"/>
    <task kind="win" starts="computer">Beat the computer.</task>
    <after>Copying works here too. While every row has a <em>twin</em>, each move has an answer in
      the twin.</after>
    <easier kind="win" position="2 2 kayles" starts="computer">Whatever it knocks down in one row,
      knock down the same in the other.</easier>
  </step>

  <step id="one-row" position="5 kayles">
    <title>Nothing to Copy?</title>
    <p>Now there is just one row, and you start. What would you like to leave for the computer?</p>
    <task kind="winning-move">Find the one move that wins.</task>
    <fact position="5 kayles" winning-moves="1"/>
    <claim position="2 2 kayles" mover="loses"/>
    <after>You made your own twins. The gap is like a <em>mirror</em>, with the same on both
      sides.</after>
    <task kind="winning-move" position="8 kayles">This row has an even number of pins. Find the one
      move that wins.</task>
    <fact position="8 kayles" winning-moves="1"/>
    <claim position="3 3 kayles" mover="loses"/>
    <after>An even row has two pins in its middle, and you may knock down both.</after>
    <easier kind="winning-move" position="3 kayles">Leave two rows of the same length.</easier>
  </step>

  <step id="why" position="4 4 kayles">
    <title>Why It Cannot Fail</title>
    <p>These twins were a row of 9, until you knocked down its middle pin.</p>
    <task kind="choice">Why will you always be able to copy?</task>
    <option right="yes">No move can reach across the gap.</option>
    <reply>A move touches one side only, so the same pins are still standing on the other.</reply>
    <option>An even number of pins is left.</option>
    <reply>That is not enough. Rows of 1 and 3 have four pins, but the player to move wins.</reply>
    <claim position="1 3 kayles" mover="wins"/>
    <option>The other player cannot break a row again.</option>
    <reply>They can. Then you break its twin in the same place.</reply>
    <after>You always have a move, so the last pin is yours. That works for a row of any
      length.</after>
  </step>

  <step id="challenge" position="14 kayles" challenge="yes">
    <title>Challenge</title>
    <p>One long row, and you start.</p>
    <task kind="win" fresh="yes">Beat the computer.</task>
    <after>You can win any single row. Rows of different lengths keep their secret a little
      longer.</after>
    <easier kind="win" position="5 kayles">Knock down the middle pin. Then copy each move on the
      other side of the gap.</easier>
  </step>

  <notes minutes="10">
    <aim>Pupils win a single row of Kayles by splitting it into twins and copying, and say why the
      copy is always there.</aim>
    <ask>A row has 100 pins. What is your move?</ask>
    <answer>Knock down pins 50 and 51, which leaves two rows of 49.</answer>
    <claim position="49 49 kayles" mover="loses"/>
    <ask>Ten pins stand in a circle. Would you rather go first or second?</ask>
    <answer>Second. The first move leaves a single row, and whoever faces that wins.</answer>
    <claim position="9 kayles" mover="wins"/>
    <claim position="8 kayles" mover="wins"/>
    <mistake>Knocking down one pin near the middle of an even row, which leaves two different
      lengths.</mistake>
    <mistake>Copying how many pins fell, but not where.</mistake>
  </notes>
</lesson>
