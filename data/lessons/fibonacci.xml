<?xml version="1.0" encoding="UTF-8"?>
<lesson id="fibonacci" assumes="copying groups pairs disguise queen">
  <title>Twice as Many</title>
  <summary>One heap, and a limit that every move changes</summary>

  <step id="limit" position="4 fibonacci">
    <title>A Limit That Moves</title>
    <p>There is one heap, and the last stone wins. The first move may take any number, but not all.
      After that, the <em>limit</em> is twice what the other player has just taken.</p>
    <task kind="win" scaffold="none">Beat the computer.</task>
    <how>The stones in the ring are within the limit.</how>
    <after>You left 3 stones and a limit of 2. The more you take, the more they may take.</after>
    <fact position="4 fibonacci" winning-moves="1"/>
    <claim position="3 max=2 fibonacci" mover="loses"/>
  </step>

  <step id="bad-heaps" position="3 fibonacci">
    <title>Bad Heaps to Start</title>
    <p>Whoever starts with 2 stones has to take 1, and loses. Which other heaps are bad to
      start?</p>
    <claim position="2 fibonacci" mover="loses"/>
    <task kind="predict" scaffold="none">Here are 3 stones. Who can be sure of winning?</task>
    <task kind="win" position="5 fibonacci" starts="choice" scaffold="none">Now there are 5. Choose
      who starts, and win.</task>
    <task kind="winning-move" position="7 fibonacci" scaffold="none">Here are 7. Leave a bad heap,
      with a limit too small to take it all.</task>
    <task kind="win" position="8 fibonacci" starts="choice" scaffold="none">And 8. Choose who
      starts, and win.</task>
    <after>From 4, 6 or 7 the first player can win. The bad heaps so far are 2, 3, 5 and 8.</after>
    <claim position="3 fibonacci" mover="loses"/>
    <claim position="4 fibonacci" mover="wins"/>
    <claim position="5 fibonacci" mover="loses"/>
    <claim position="6 fibonacci" mover="wins"/>
    <claim position="7 fibonacci" mover="wins"/>
    <claim position="8 fibonacci" mover="loses"/>
    <easier kind="winning-move" position="6 fibonacci" scaffold="none">A heap of 5 is bad for
      whoever gets it, unless they may take it all. Can you leave one?</easier>
    <claim position="5 max=4 fibonacci" mover="loses"/>
  </step>

  <step id="pattern" position="8 fibonacci">
    <title>What Comes Next?</title>
    <p>The bad heaps begin 2, 3, 5, 8. Each comes from the two before it.</p>
    <task kind="choice" scaffold="none">Which is the next bad heap?</task>
    <option>11</option>
    <reply>From 11 you can take 3. That leaves 8, with a limit of only 6.</reply>
    <claim position="8 max=6 fibonacci" mover="loses"/>
    <option>12</option>
    <reply>The gaps do begin 1, 2, 3, but from 12 the first player can win. How do 3 and 5 make
      8?</reply>
    <claim position="12 fibonacci" mover="wins"/>
    <option right="yes">13</option>
    <reply>2 + 3 = 5, 3 + 5 = 8, and 5 + 8 = 13.</reply>
    <claim position="13 fibonacci" mover="loses"/>
    <after>1, 2, 3, 5, 8, 13, 21 and so on are the <em>Fibonacci numbers</em>. This game is
      <em>Fibonacci Nim</em>.</after>
  </step>

  <step id="groups" position="12 fibonacci" view="groups" teaches="fibonacci">
    <title>New Groups</title>
    <p>A heap falls into groups of Fibonacci numbers. Always make the largest that fits: 12 is
      8 + 3 + 1.</p>
    <task kind="winning-move">Take a group, so that every group that is left is over the other
      player’s limit.</task>
    <how>One click chooses a group, with any that are smaller.</how>
    <after>You took the <em>smallest group</em>. The next one is more than twice as large, so it is
      out of reach.</after>
    <fact position="12 fibonacci" winning-moves="1"/>
    <claim position="11 max=2 fibonacci" mover="loses"/>
    <task kind="choice" position="20 fibonacci" view="stones" scaffold="none">Which groups does a
      heap of 20 fall into?</task>
    <option>8 + 8 + 3 + 1</option>
    <reply>A larger Fibonacci number than 8 fits in 20.</reply>
    <option right="yes">13 + 5 + 2</option>
    <reply>13 fits in 20, then 5 fits in the other 7, and 2 are left.</reply>
    <option>13 + 3 + 3 + 1</option>
    <reply>After the 13 there are 7 stones. A larger group than 3 fits in those.</reply>
  </step>

  <step id="out-of-reach" position="18 max=4 fibonacci" view="groups" aids="on">
    <title>Changing Sides</title>
    <p>From 20, the Owl has taken the group of 2. Your limit is 4, and the smallest group is 5.</p>
    <claim position="18 max=4 fibonacci" mover="loses"/>
    <task kind="replies" target="2">Try two different moves, and watch how each is answered.</task>
    <how>Choose the smallest group, then press + to take more of it.</how>
    <after>You have to break a group, and its smallest piece is always within the Owl’s limit. Only
      the Owl ever finishes a group, so the Owl takes the last stone.</after>
  </step>

  <step id="challenge" position="24 fibonacci" view="groups" challenge="yes">
    <title>Challenge</title>
    <p>You want the computer to be the one who cannot take a whole group.</p>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <after>In Nim the secret was in groups of 1, 2, 4 and 8. Here it was in groups of 1, 2, 3, 5 and
      8.</after>
    <easier kind="win" position="10 fibonacci" aids="on">Take the smallest group, every
      turn.</easier>
  </step>

  <notes minutes="15">
    <aim>Pupils find that the losing openings are the Fibonacci numbers, split a heap into them, and
      win by taking the smallest group.</aim>
    <ask>You start with 100 stones. What is a winning move?</ask>
    <answer>100 is 89 + 8 + 3, so take 3. Taking 11 wins too, because twice 11 is less than
      89.</answer>
    <claim position="97 max=6 fibonacci" mover="loses"/>
    <claim position="89 max=22 fibonacci" mover="loses"/>
    <ask>Why are two groups never neighbours, such as 5 and 8?</ask>
    <answer>Together they make the next Fibonacci number, 13, which would have been made
      first.</answer>
    <ask>Why does it lose to take a third of the heap or more, unless you take it all?</ask>
    <answer>What is left is at most twice what you took, so the other player takes it all.</answer>
    <mistake>Leaving a Fibonacci number at any cost. From 12, taking 4 leaves 8 with a limit of 8,
      and the other player takes them all.</mistake>
    <claim position="8 max=8 fibonacci" mover="wins"/>
    <mistake>Doubling their own last move. The limit comes from the other player’s.</mistake>
  </notes>
</lesson>
