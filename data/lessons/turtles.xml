<?xml version="1.0" encoding="UTF-8"?>
<lesson id="turtles" assumes="copying groups pairs disguise">
  <title>Turning Turtles</title>
  <summary>Find the heaps in a game where nothing moves</summary>

  <step id="try" position="2 5 turtles">
    <title>Heads and Tails</title>
    <p>A coin with a turtle is a <em>head</em>. Turn one head to tails. Then, if you like, turn over
      one coin with a lower number, whichever side it shows.</p>
    <p>Whoever leaves no heads wins.</p>
    <fact position="2 5 turtles" winning-moves="1"/>
    <task kind="winning-move" scaffold="none">Win in one move.</task>
    <how>Choose a head, then the second coin, then press <em>Turn Over</em>.</how>
    <claim position="1 2 3 turtles" mover="loses"/>
    <task kind="win" position="1 2 5 turtles" scaffold="none">Three heads cannot go in one move. Beat
      the computer.</task>
    <after>You left heads on 1, 2 and 3. Do those numbers ring a bell?</after>
  </step>

  <step id="one-head" position="6 turtles">
    <title>Where Is the Heap?</title>
    <p>Think of one head alone. You can turn just that coin, or bring up a new head on any lower
      number as well.</p>
    <fact position="6 turtles" nim-sum="6"/>
    <task kind="choice" scaffold="none">Which Nim heap gives you the same choices?</task>
    <option>A heap of 1, because there is one head</option>
    <reply>A heap of 1 allows only one move. Count the moves here.</reply>
    <option>A heap of 5, because there are five tails</option>
    <reply>That leaves out one move: turning the head alone.</reply>
    <option right="yes">A heap of 6</option>
    <reply>It can become 5, 4, 3, 2, 1 or nothing.</reply>
    <after>Each head is a hidden heap, as large as its number.</after>
    <claim position="2 4 6 turtles" mover="loses"/>
    <fact position="2 4 7 turtles" winning-moves="1"/>
    <task kind="winning-move" position="2 4 7 turtles" aids="on">Decide what one heap must become,
      and turn two coins to make it so.</task>
    <how>Switch to <em>Unmasked</em> to see the groups.</how>
  </step>

  <step id="cancel" position="1 2 3 4 7 turtles" aids="on">
    <title>When Heads Meet</title>
    <p>Sometimes a heap must shrink to a number that is a head already. Turning that coin does not
      make a second head: it makes a tail.</p>
    <claim position="1 2 3 4 4" mover="loses"/>
    <claim position="1 2 3 turtles" mover="loses"/>
    <task kind="choice">In Nim you would shrink the 7 to 4, and leave two heaps of 4. Here both heads
      go. Is that as good?</task>
    <option>No. It takes 8 stones too many.</option>
    <reply>The number of stones never decided who wins. Look at the partners.</reply>
    <option right="yes">Yes. Two equal heaps are partners for each other.</option>
    <reply>With them or without them, the same groups are left over.</reply>
    <option>Only if they are the largest heaps.</option>
    <reply>Two equal heaps of any size have just the same groups.</reply>
    <after>Two equal heaps <em>cancel</em>. So the move from Nim always works, whichever side the
      second coin shows.</after>
    <claim position="1 4 5 turtles" mover="loses"/>
    <fact position="1 3 4 5 8 turtles" winning-moves="1"/>
    <task kind="winning-move" position="1 3 4 5 8 turtles">Find the winning move.</task>
  </step>

  <step id="predict" position="3 5 6 turtles">
    <title>Read the Row</title>
    <p>Now nothing is marked. Split each head’s number into groups, and look for leftovers.</p>
    <task kind="predict" scaffold="none">Who can be sure of winning?</task>
    <task kind="predict" position="1 2 4 6 turtles" scaffold="none">And here?</task>
  </step>

  <step id="challenge" position="3 6 9 11 turtles" challenge="yes">
    <title>Challenge</title>
    <p>Find the hidden heaps before you decide.</p>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <after>Nothing was taken and nothing moved, and still it was Nim.</after>
    <easier kind="win" position="1 4 6 turtles" aids="on">The heaps are drawn for you. Leave nothing
      but pairs, every turn.</easier>
  </step>

  <notes minutes="10">
    <aim>Pupils see each head as a Nim heap, and explain why two equal heaps may be left out.</aim>
    <ask>A move can bring up a new head. Why must the game end?</ask>
    <answer>The new head has a lower number than the old one, so the total of the heads’ numbers
      falls with every move.</answer>
    <ask>There are just two heads. Who wins?</ask>
    <answer>The first player, who turns both. Two heads are never equal heaps.</answer>
    <mistake>Counting the heads. It is their numbers that matter.</mistake>
    <mistake>Turning the coin whose number is the amount to take. The second coin is what the heap
      must become.</mistake>
  </notes>
</lesson>
