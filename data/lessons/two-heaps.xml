<?xml version="1.0" encoding="UTF-8"?>
<lesson id="two-heaps">
  <title>Two Heaps</title>
  <summary>Make them equal, then copy</summary>

  <step id="small" position="2 3">
    <title>Back to Nim</title>
    <p>From here on there is no limit: take as many stones as you like, from <em>one</em> heap. The
      last stone wins.</p>
    <p>Emptying a heap looks tempting. But what would the computer do with the other one?</p>
    <claim position="2 2" mover="loses"/>
    <task kind="win">Beat the computer.</task>
    <after>Your first move left two heaps of the same size. That was no accident.</after>
  </step>

  <step id="copy" position="5 5" teaches="copying mirror" was="pairing/copy">
    <title>The Copycat</title>
    <p>These two heaps are the same size, and the computer has to go first. Whatever it does to one
      heap, you can do to the other.</p>
    <claim position="5 5" mover="loses"/>
    <task kind="win" starts="computer">Beat the computer by copying its moves.</task>
    <after>As long as the computer had a move, so did you. So you could not be the one to run
      out.</after>
  </step>

  <step id="mirror" position="4 6" aids="on">
    <title>The Mirror</title>
    <p>Picture a mirror between the heaps. Each stone has a <em>twin</em> on the other side, until
      the smaller heap runs out.</p>
    <p>Copying works only when every stone has a twin.</p>
    <claim position="4 4" mover="loses"/>
    <task kind="winning-move">Take the stones that have no twin.</task>
    <task kind="win" position="9 4" aids="off">Now without the mirror: make the heaps equal, then
      copy.</task>
  </step>

  <step id="two-games" position="3 6">
    <title>Two Games From 3 and 6</title>
    <p>Here are two games from the same heaps. In the first, neither player knows about copying, and
      the win changes hands again and again.</p>
    <claim position="2 6" mover="wins"/>
    <claim position="2 1" mover="wins"/>
    <task kind="replay" moves="2 6; 2 1; 0 1; 0 0">Each time, make the move that the player ought to
      make. Then see what they really did.</task>
    <task kind="replay" moves="3 3; 3 1; 1 1; 0 1; 0 0">In the second game, Player 1 knows the
      trick. Predict each of Player 1’s moves.</task>
  </step>

  <step id="why" position="4 4">
    <title>Why It Cannot Fail</title>
    <p>Make the heaps equal, then copy: that has worked so far. But a trick that has worked five
      times might fail on the sixth. To trust it, you need a reason that covers <em>every</em>
      move.</p>
    <claim position="4 4" mover="loses"/>
    <task kind="choice">The heaps are equal, and it is the other player’s turn. What can you be sure
      of, after their move?</task>
    <option>They will have taken an odd number of stones.</option>
    <reply>They may take 2, or 4. The amount does not matter.</reply>
    <option right="yes">The heaps will be different sizes.</option>
    <reply>A move changes one heap and leaves the other alone. So you can always even them up
      again.</reply>
    <option>The heaps may still be equal, if they are clever.</option>
    <reply>However many they take from one of these heaps, the other still has 4.</reply>
    <after>The empty board is two equal heaps of 0. You are the only one who ever leaves equal
      heaps, so you are the one who gets there.</after>
  </step>

  <step id="challenge" position="12 15" challenge="yes">
    <title>Challenge</title>
    <p>If the heaps differ, start, and make them equal. If they are equal already, let the computer
      start.</p>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <task kind="win" position="9 9" fresh="yes" starts="choice">And once more.</task>
    <after>Two heaps hold no more secrets for you. Does copying work with three?</after>
  </step>

  <notes minutes="15">
    <aim>Pupils win with two heaps by making them equal and then copying, and give the reason that
      it cannot fail.</aim>
    <ask>The heaps are 100 and 73. What is your move?</ask>
    <answer>Take 27 from the larger heap.</answer>
    <ask>How do you know that the copycat never runs out of moves?</ask>
    <answer>Before each of the other player’s moves the heaps are equal, so what was taken from one
      is still there in the other.</answer>
    <claim position="73 73" mover="loses"/>
    <mistake>Copying when the heaps are not equal yet. The first job is to make them
      equal.</mistake>
    <mistake>Emptying a heap, which hands the whole of the other to the other player.</mistake>
  </notes>
</lesson>
