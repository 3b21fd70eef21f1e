<?xml version="1.0" encoding="UTF-8"?>
<lesson id="stand-in" assumes="copying groups pairs disguise values">
  <title>A Perfect Stand-In</title>
  <summary>Why a game of value 3 can take the place of a heap of 3</summary>

  <step id="cancel" position="6 kayles + 3">
    <title>Two Games at Once</title>
    <p>Here are two games on one table. On your turn you move in either one, and the last move of
      all wins.</p>
    <p>This row of pins has value 3. If it really is a heap of 3 in disguise, the two are twins, and
      whoever starts should lose.</p>
    <fact position="6 kayles" value="3"/>
    <task kind="replies" target="3">Try three different moves, and watch each answer.</task>
    <after>Each was answered. But pins cannot copy stones, so what is the trick?</after>
    <claim position="6 kayles + 3" mover="loses"/>
  </step>

  <step id="down" position="6 kayles + 2" aids="on">
    <title>When One Goes Down</title>
    <p>The other player has taken a stone. Now the values are 3 and 2.</p>
    <task kind="winning-move">Make the values equal again.</task>
    <how>Choose pins, and watch the value change before you move.</how>
    <after>That move had to exist. The row has value 3 because 3 is the smallest value that its
      moves <em>miss</em>. So it has moves to 2, to 1 and to 0, just like a heap of 3.</after>
    <fact position="1 3 kayles" value="2"/>
    <fact position="2 3 kayles" value="1"/>
    <fact position="1 4 kayles" value="0"/>
  </step>

  <step id="up" position="5 kayles + 3" aids="on">
    <title>When It Goes Up</title>
    <p>Pins can do something that stones cannot. This time the other player knocked down an end
      pin, and the value <em>rose</em> from 3 to 4. The heap cannot follow.</p>
    <fact position="5 kayles" value="4"/>
    <task kind="winning-move">Make the values equal again.</task>
    <after>A game of value 4 has a move to each smaller value, so you took it straight back to 3.
      The rise gained them nothing.</after>
    <claim position="3 kayles + 3" mover="loses"/>
  </step>

  <step id="why" position="6 kayles + 3" aids="on">
    <title>Say Why</title>
    <p>The other player has to move, and the two values are equal.</p>
    <task kind="argument">Why do you win? Choose the next piece.</task>
    <option right="yes" position="6 kayles + 3" leaves="6 kayles + 1">Their move makes the two
      values different.</option>
    <reply>A game’s value is one that its moves miss. What if the value goes down?</reply>
    <option position="6 kayles + 3" leaves="5 kayles + 3">Their move makes one value
      smaller.</option>
    <reply>This move raises the value of the pins from 3 to 4.</reply>
    <option right="yes" position="6 kayles + 1" leaves="2 3 kayles + 1">If it goes down, I bring
      the other value down to match.</option>
    <reply>The other game can move to any smaller value. What if the value goes up?</reply>
    <option position="6 kayles + 2" leaves="5 kayles + 2">If it goes down, I take as many from the
      other game as they took.</option>
    <reply>They took one stone here. Knocking down one pin like this leaves values of 4 and
      2.</reply>
    <option right="yes" position="5 kayles + 3" leaves="3 kayles + 3">If it goes up, I bring the
      same game back down.</option>
    <reply>Its old value is a smaller one, so it has a move there. How does it end?</reply>
    <option position="5 kayles + 3">If it goes up, I raise the other value to match.</option>
    <reply>No move can turn this heap of 3 into a heap of 4.</reply>
    <option right="yes" position="0 kayles + 0">I have an answer to every move, so I make the last
      one.</option>
    <reply>The pins and stones must run out, and you are never the one left without a move.</reply>
    <option position="3 kayles + 3">The values can go up and down for ever, so nobody
      wins.</option>
    <reply>Each move takes pins or stones away, even when a value rises.</reply>
    <after>You used nothing about pins but their value. So a game of value 3 can <em>stand in</em>
      for a heap of 3, whatever game it is.</after>
  </step>

  <step id="challenge" position="6 kayles + 4" challenge="yes">
    <title>Challenge</title>
    <p>A row of 1, 2 or 3 pins has its size as its value. A row of 4 has value 1, a row of 5 has
      value 4, and a row of 6 has value 3.</p>
    <fact position="1 kayles" value="1"/>
    <fact position="2 kayles" value="2"/>
    <fact position="3 kayles" value="3"/>
    <fact position="4 kayles" value="1"/>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <after>You played pins against stones, and kept them twins.</after>
    <easier kind="win" position="3 kayles + 2" aids="on">Keep the two values equal after each of
      your moves.</easier>
  </step>

  <notes minutes="20">
    <aim>Pupils win a game beside a Nim heap by keeping the two values equal, and say why that can
      be done each turn.</aim>
    <ask>A game has value 5. To which values can it certainly move, and to which can it not?</ask>
    <answer>It can move to 0, 1, 2, 3 and 4, and not to 5. It may or may not reach larger
      values.</answer>
    <ask>Why does it not matter that a value can rise?</ask>
    <answer>The next player can bring it straight back, and the game has grown shorter.</answer>
    <mistake>Matching the number of pins to the number of stones, in place of the values.</mistake>
    <mistake>Expecting each move to lower a value.</mistake>
  </notes>
</lesson>
