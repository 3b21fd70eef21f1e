<?xml version="1.0" encoding="UTF-8"?>
<lesson id="pairing" assumes="groups digits">
  <title>Pairing Powers of Two</title>
  <summary>Use the groups to beat a computer that never slips</summary>

  <step id="copy" position="5 5" teaches="copying">
    <title>The Copycat</title>
    <p>These two heaps are the same size, and the computer has to go first. Whatever it does to one
      heap, you can do to the other.</p>
    <claim position="5 5" mover="loses"/>
    <task kind="win" starts="computer">Beat the computer by copying its moves.</task>
    <after>Every move had a twin, so you never ran out. With three heaps there may be no twin heap to
      copy. But there can still be twin <em>groups</em>.</after>
  </step>

  <step id="leftovers" position="3 4 5" view="groups" teaches="pairs">
    <title>Partners</title>
    <p>Each heap is now split into its groups. Look down a column: two groups of the same size are
      <em>partners</em>, and make a <em>pair</em>.</p>
    <p>A group with no partner is <em>left over</em>.</p>
    <fact position="3 4 5" nim-sum="2"/>
    <task kind="mark">Choose every group that is left over to mark it, then press
      <em>Check</em>.</task>
    <after>The 4s make a pair, and so do the 1s. Only the 2 in heap A is on its own.</after>
    <claim position="1 4 5" mover="loses"/>
    <task kind="winning-move" aids="on">Here is the computer’s secret: <em>after your move, every group
      should have a partner.</em> Take stones from one heap so that nothing is left over.</task>
    <after>Nothing but pairs, just like two equal heaps. Next, see how it feels to be given this
      board.</after>
  </step>

  <step id="trap" position="1 4 5" view="groups" aids="on">
    <title>Changing Sides</title>
    <p>The lines link each pair. Everything is paired, and it is your move. Can you take stones and
      leave it all paired?</p>
    <claim position="1 4 5" mover="loses"/>
    <task kind="replies" target="3">Try three different moves, and watch how each is answered.</task>
    <after>It cannot be done. Partners are always in different heaps and you change only one, so some
      pair breaks. The computer pairs up again, and again, down to the empty board. So <em>it</em>
      takes the last stone.</after>
  </step>

  <step id="cover" position="2 3 6" view="groups">
    <title>Cover a Heap</title>
    <p>Often several columns have a group left over, and you have just one move to mend them all.</p>
    <fact position="2 3 6" nim-sum="7"/>
    <claim position="2 3 1" mover="loses"/>
    <task kind="mark">Mark what is left over. Three groups in a column make one pair and one leftover:
      mark any one of the three.</task>
    <after>Start with the <em>largest</em> leftover, the 4. Nothing can give it a partner, so it has to
      go. That means that your move is in heap C.</after>
    <task kind="cover">Heap C is covered. Look at A and B alone. How many stones must C keep, to give
      their leftovers a partner?</task>
    <after>The 2s in A and B pair with each other. Only the 1 in B needs a partner from C.</after>
    <task kind="winning-move" aids="on">Now leave just 1 stone in heap C. Choose its 4, then press +
      to take more.</task>
    <after>Heap C broke up its 4 and its 2, and kept one stone as a partner for the 1.</after>
  </step>

  <step id="always" position="1 2 8" view="groups">
    <title>There Is Always a Way</title>
    <p>That is the whole method. Find a heap that has the <em>largest leftover</em>, and cover it with your
      hand. Add up the groups in the other heaps that now need a partner. Leave that many stones in the covered
      heap.</p>
    <task kind="winning-move">Find the move that pairs everything.</task>
    <task kind="winning-move" position="5 3 12">And once more.</task>
    <after>This can never fail. An 8 is more than 4 + 2 + 1, and a 4 is more than 2 + 1. So the largest
      leftover always has enough stones to make every smaller partner that is missing.</after>
  </step>

  <step id="predict" position="2 5 6" view="groups">
    <title>Who Will Win?</title>
    <p>Now you can tell who wins before anyone moves, if both play their best.</p>
    <p>If something is left over, the first player pairs everything up and wins. If everything is
      paired already, the first player has to break a pair, and the second player wins.</p>
    <task kind="predict">Check each column. Who can be sure of winning?</task>
    <task kind="predict" position="1 2 5 6">Here are four heaps. Who can be sure of winning?</task>
    <task kind="predict" position="3 5 6 4">One more. Who can be sure of winning?</task>
  </step>

  <step id="nim-sum" position="3 4 6" view="digits" teaches="nim-sum">
    <title>The Nim-Sum</title>
    <p>Digits show the same thing. Each digit 1 is a group, so two of them in the same column are a
      pair.</p>
    <p>Ignore the pairs, and add up the sizes of the groups that are left over. The total is called the
      <em>nim-sum</em>. A leftover 4 and a leftover 2 would make a nim-sum of 6.</p>
    <fact position="4 2" nim-sum="6"/>
    <task kind="nim-sum">What is the nim-sum of these heaps?</task>
    <task kind="nim-sum" position="1 3 7">And what is the nim-sum of these?</task>
    <after>A nim-sum of 0 means that everything is paired. So the whole secret fits in one line:
      <em>always leave a nim-sum of 0.</em></after>
  </step>

  <step id="challenge" position="3 5 7" view="groups">
    <title>Beat the Computer</title>
    <p>The computer plays perfectly, but you get to choose who goes first. Look at the columns before
      you decide. Then leave nothing but pairs, every turn.</p>
    <task kind="win" starts="choice">Win this game. First you choose who starts.</task>
    <task kind="win" position="2 5 7" view="stones" starts="choice">Once more, with plain stones. Can
      you see the groups in your head?</task>
    <after>You beat perfect play, and you know why: a paired board can only be broken, a broken one can
      always be paired, and the empty board is paired.</after>
  </step>
</lesson>
