<?xml version="1.0" encoding="UTF-8"?>
<lesson id="remainders">
  <title>Remainders of k+1</title>
  <summary>Win with one heap when there is a limit, k, on how many you may take</summary>

  <step id="limit" position="6 max=3">
    <title>A Limit on Taking</title>
    <p>Here is a different game. There is only one heap, but there is a limit: on your turn you take
      <em>1, 2 or 3</em> stones, never more.</p>
    <p>Whoever takes the last stone still wins.</p>
    <claim position="4 max=3" mover="loses"/>
    <task kind="win">Beat the computer. Think about how many stones you want to leave it.</task>
    <after>You left exactly 4 stones, and the computer was stuck. What is so special about 4?</after>
  </step>

  <step id="four" position="4 max=3">
    <title>Stuck at Four</title>
    <p>Change sides. There are 4 stones, and it is your move. You cannot take them all.</p>
    <claim position="4 max=3" mover="loses"/>
    <task kind="replies" target="3">Try all three moves, and watch how each is answered.</task>
    <after>1 is answered by 3, 2 by 2, and 3 by 1. The second player can always make the two moves add
      up to 4.</after>
  </step>

  <step id="rounds" position="12 max=3" view="groups" teaches="rounds">
    <title>Rounds of 4</title>
    <p>Call two moves that add up to 4 a <em>round</em>. One player starts the round, and the other
      finishes it. Stones that do not fill a round are the <em>remainder</em>.</p>
    <p>Twelve stones make three full rounds, and the computer has to start.</p>
    <fact position="12 max=3" remainder="0"/>
    <claim position="12 max=3" mover="loses"/>
    <task kind="win" starts="computer">Beat the computer by finishing every round.</task>
    <after>Whoever finishes the rounds gets the last stone. So you want to leave the other player
      nothing but full rounds.</after>
  </step>

  <step id="remainder" position="14 max=3">
    <title>The Remainder</title>
    <p>Most heaps do not split into full rounds. Make as many rounds as you can, and what is left is
      the remainder, just as in division.</p>
    <claim position="12 max=3" mover="loses"/>
    <task kind="remainder">Make rounds of 4 from these 14 stones, in your head. What is the
      remainder?</task>
    <task kind="winning-move" view="groups" aids="on">Now make the move that leaves only full
      rounds.</task>
    <after>A remainder is always smaller than a round, so you can take all of it in one move.</after>
  </step>

  <step id="predict" position="16 max=3">
    <title>Who Will Win?</title>
    <p>If there is a remainder, the first player takes it and wins. If there is none, the first player
      has to start a round, and the second player wins.</p>
    <task kind="predict">There are 16 stones. Who can be sure of winning?</task>
    <task kind="predict" position="19 max=3">Now there are 19. Who can be sure of winning?</task>
    <task kind="predict" position="13 max=3">And with 13 stones?</task>
  </step>

  <step id="any-limit" position="15 max=5">
    <title>A New Limit</title>
    <p>The limit has changed: now you may take <em>1 to 5</em> stones. Rounds of 4 no longer work,
      because the other player could take a whole round at once.</p>
    <claim position="4 max=5" mover="wins"/>
    <task kind="round">How many stones should a round have now? You must be able to finish it whatever
      the other player takes.</task>
    <after>A round is always one more than the limit. If we call the limit <em>k</em>, a round has
      <em>k+1</em> stones: too many to take at once, but few enough to finish.</after>
    <task kind="winning-move">Find the winning move from 15 stones.</task>
  </step>

  <step id="challenge" position="21 max=6">
    <title>Beat the Computer</title>
    <p>Here is the whole plan. Divide the heap by k+1, one more than the limit. If there is a remainder, go first and take it. If
      there is none, go second. Then finish every round.</p>
    <task kind="win" starts="choice">Win a game that starts with 21 stones and a limit of 6. First
      you choose who starts.</task>
    <task kind="win" position="18 max=4" starts="choice">Now win one that starts with 18 stones
      and a limit of 4.</task>
    <after>Now you know who wins from any heap, with any limit, and how. Try it on a friend with a pile
      of coins.</after>
  </step>
</lesson>
