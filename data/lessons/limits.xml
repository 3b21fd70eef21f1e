<?xml version="1.0" encoding="UTF-8"?>
<lesson id="limits" assumes="copying groups digits pairs nim-sum rounds strip">
  <title>Limits on Several Heaps</title>
  <summary>Pair the remainders, and then give any heap a value</summary>

  <step id="surprise" position="5 1 max=3">
    <title>Pairing Fails</title>
    <p>Now there are several heaps <em>and</em> a limit: take 1 to 3 stones from one heap. The last
      stone wins.</p>
    <p>These heaps are not paired, so you might expect to win. But to make them equal you would have
      to take 4.</p>
    <claim position="5 1 max=3" mover="loses"/>
    <task kind="replies" target="2">Try two different moves, and watch how each is answered.</task>
    <after>Heap A is a full round of 4 and one stone more. The round makes no difference, because
      whoever starts it sees it finished. What is left is 1 and 1.</after>
  </step>

  <step id="remainders" position="5 7 max=3" view="groups">
    <title>Pair the Remainders</title>
    <p>Put your two ideas together. First set aside each heap’s full rounds. Then split the
      <em>remainders</em> into groups, and pair those.</p>
    <fact position="5 7 max=3" nim-sum="2"/>
    <claim position="5 5 max=3" mover="loses"/>
    <claim position="0 2 5 max=2" mover="loses"/>
    <task kind="mark">Mark what is left over in the remainders.</task>
    <task kind="winning-move">Make a move that pairs the remainders.</task>
    <task kind="winning-move" position="1 2 5 max=2" view="stones">The limit is now 2, so a round is
      3. Work out the remainders in your head, and pair them.</task>
  </step>

  <step id="growing" position="5 2 max=3" view="groups">
    <title>A Remainder Can Grow</title>
    <p>Breaking into a round can make a remainder <em>larger</em>: take 3 from a heap of 5, and its
      remainder goes from 1 to 2.</p>
    <p>That is never a danger to you, since you can finish the round and put the remainder back. But
      it does give you more ways to win.</p>
    <fact position="5 max=3" remainder="1"/>
    <fact position="5 2 max=3" winning-moves="2"/>
    <task kind="all-moves">Find every winning move, then press <em>There are no more</em>.</task>
  </step>

  <step id="odd-amounts" position="8 take=1,3,4" view="groups">
    <title>One, Three or Four</title>
    <p>Here is a stranger rule: take exactly <em>1, 3 or 4</em>. Rounds are no help now, because no
      one total can be made from every move. So go back to the strip.</p>
    <claim position="2 take=1,3,4" mover="loses"/>
    <claim position="7 take=1,3,4" mover="loses"/>
    <task kind="strip">Mark each tile W or L, up to 8.</task>
    <after>The Ls are 0, 2 and 7, and the pattern repeats every 7. That settles one heap. For
      several, W and L are not enough: two Ws together can be a win or a loss.</after>
    <claim position="1 1 take=1,3,4" mover="loses"/>
    <claim position="1 4 take=1,3,4" mover="wins"/>
  </step>

  <step id="values" position="4 7 take=1,3,4" view="groups" teaches="values">
    <title>Values</title>
    <p>A plain heap of 3 can move to 0, 1 and 2, but not to 3. Turn that round, and give each size a
      <em>value</em>: the first of 0, 1, 2, 3… that it <em>cannot</em> move to.</p>
    <p>Size 0 has no move, so its value is 0. Size 1 can move to that 0, so its value is not 0.</p>
    <fact position="0 take=1,3,4" value="0"/>
    <fact position="5 take=1,3,4" value="3"/>
    <task kind="values">Give the value of the lit tile. Look at the tiles 1, 3 and 4 places back,
      and find the first number that is missing from them.</task>
    <after>The values go 0, 1, 0, 1, 2, 3, 2, and then repeat. The Ls are exactly the sizes with
      value 0.</after>
  </step>

  <step id="pair-values" position="10 12 take=1,3,4" view="groups">
    <title>Pair the Values</title>
    <p>A heap can move to any smaller value, and never to its own, just like a plain heap of that
      size. So look up each heap’s value, and pair <em>those</em>.</p>
    <p>A remainder was a value all along.</p>
    <fact position="10 take=1,3,4" value="1"/>
    <fact position="12 take=1,3,4" value="3"/>
    <task kind="win">Beat the computer by pairing the values every turn.</task>
  </step>

  <step id="challenge" position="7 9 11 max=3" challenge="yes">
    <title>Challenge</title>
    <p>Plain stones only. Turn each heap into its remainder or its value, then pair those.</p>
    <task kind="win" fresh="yes" starts="choice">The limit is 3. Choose who starts, and win.</task>
    <task kind="winning-move" position="9 13 take=1,3,4" fresh="yes">Take 1, 3 or 4. Sizes 0 to 6
      have the values 0, 1, 0, 1, 2, 3, 2, and they repeat every 7. Make a winning move.</task>
    <after>Values work for any two-player game that has no luck or secrets, has to end, gives both
      players the same moves, and is won by the last move. Every such game is Nim in
      disguise.</after>
  </step>
</lesson>
