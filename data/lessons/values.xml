<?xml version="1.0" encoding="UTF-8"?>
<lesson id="values" assumes="copying groups pairs disguise queen fibonacci">
  <title>The Hidden Heap</title>
  <summary>Find the Nim heap inside a row of pins</summary>

  <step id="odd-couple" position="1 4 kayles">
    <title>Not Twins</title>
    <p>Back to Kayles. These two rows are not twins, and no move makes them twins.</p>
    <task kind="replies" target="2">Try two different moves, and watch the answers.</task>
    <claim position="1 4 kayles" mover="loses"/>
    <after>Every move loses, just as it does with twins. Somehow a row of 4 is worth the same as a
      row of 1.</after>
  </step>

  <step id="first-rows" position="2 kayles" teaches="values">
    <title>The First One Missing</title>
    <p>A Nim heap of 3 can become 0, 1 or 2, but never 3. Its size is the smallest number that
      <em>no move leaves</em>.</p>
    <p>Give each row of pins a number in the same way, and call it the row’s <em>value</em>.</p>
    <task kind="row-values">Start with a row of no pins. Each time, which is the smallest value
      that no move leaves?</task>
    <fact position="1 kayles" value="1"/>
    <fact position="2 kayles" value="2"/>
    <after>So far, each row plays like a Nim heap of its own size.</after>
  </step>

  <step id="two-pieces" position="1 1 kayles">
    <title>Two Pieces</title>
    <p>A longer row can fall in two. Two rows get a value in the same way: the smallest that no move
      leaves.</p>
    <task kind="choice">These two rows each have value 1. What is their value together?</task>
    <option right="yes">0</option>
    <reply>The only move leaves value 1, so 0 is missing. The two 1s pair up, and nothing is left
      over.</reply>
    <option>1</option>
    <reply>A move leaves a single pin, which has value 1. So 1 is not missing.</reply>
    <option>2</option>
    <reply>Values do not simply add. Can one move leave 0 here?</reply>
    <fact position="1 1 kayles" value="0"/>
    <task kind="choice" position="1 2 kayles">And these, with values 1 and 2?</task>
    <option>0</option>
    <reply>A move can leave two single pins, which have value 0. So 0 is not missing.</reply>
    <option>1</option>
    <reply>A move can leave one pin, which has value 1. So 1 is not missing.</reply>
    <option right="yes">3</option>
    <reply>Moves leave 0, 1 and 2. Neither the 1 nor the 2 has a partner, so both are left
      over.</reply>
    <fact position="1 2 kayles" value="3"/>
    <after>It is pairing, as in Nim: pair the groups in the two values, and count what is
      <em>left over</em>.</after>
  </step>

  <step id="more-rows" position="6 kayles">
    <title>Build the Strip</title>
    <p>Now you can go on. The board shows what each move leaves.</p>
    <task kind="row-values" target="3">Give the rows of 3 to 6 their values: each time, the smallest
      that no move leaves.</task>
    <fact position="3 kayles" value="3"/>
    <fact position="4 kayles" value="1"/>
    <fact position="5 kayles" value="4"/>
    <fact position="6 kayles" value="3"/>
    <after>A row of 4 has value 1. So rows of 1 and 4 were twins after all, in disguise.</after>
  </step>

  <step id="use-them" position="2 5 kayles" aids="on">
    <title>Beyond the Mirror</title>
    <p>No move makes twins here. But under each row lies its hidden Nim heap, and you know how to win
      at Nim.</p>
    <task kind="winning-move">Find the move that gives every hidden group a partner.</task>
    <how>Choose a move to see the value that it would leave.</how>
    <fact position="2 5 kayles" winning-moves="2"/>
    <claim position="2 1 3 kayles" mover="loses"/>
    <after>Pieces of 1 and 3 have value 2 together, which partners the other row.</after>
    <easier kind="winning-move" position="2 4 1 kayles" aids="on">The two hidden 1s are partners.
      Get rid of the hidden 2.</easier>
  </step>

  <step id="challenge" position="4 5 6 kayles" challenge="yes">
    <title>Challenge</title>
    <p>A row of 1, 2 or 3 pins has its size as its value. A row of 4 has value 1, a row of 5 has
      value 4, and a row of 6 has value 3.</p>
    <p>Each turn, leave every hidden group with a partner.</p>
    <task kind="win" fresh="yes" starts="choice" scaffold="none">Choose who starts, and win.</task>
    <after>The smallest missing number found the Nim heaps in Kayles. Nothing in it needs the rows
      to be made of pins.</after>
    <easier kind="win" position="2 6 kayles" aids="on">The hidden heaps are shown for you. Each
      turn, leave every group with a partner.</easier>
  </step>

  <notes minutes="20">
    <aim>Pupils find the value of a row as the smallest number that its moves do not leave, combine
      two values by pairing groups, and use them to win.</aim>
    <ask>What is the value of a row of 7?</ask>
    <answer>2. Its moves leave the values 0, 1, 3, 4 and 5.</answer>
    <fact position="7 kayles" value="2"/>
    <fact position="3 3 kayles" value="0"/>
    <fact position="2 3 kayles" value="1"/>
    <fact position="1 5 kayles" value="5"/>
    <fact position="2 4 kayles" value="3"/>
    <ask>A row of 4 has value 1, but can move to value 3. Why does that not spoil the Nim?</ask>
    <answer>From value 3 there is a move to every smaller value, so the other player goes straight
      back to 1.</answer>
    <mistake>Giving one more than the largest value left. Look for the first gap, counting from
      0.</mistake>
    <mistake>Adding the values of two pieces, or pairing the numbers of pins in place of their
      values.</mistake>
  </notes>
</lesson>
