<?xml version="1.0" encoding="UTF-8"?>
<lesson id="coins" assumes="copying groups pairs">
  <title>Coins on a Strip</title>
  <summary>Find the heaps in two games that have no stones</summary>

  <step id="two-coins" position="3 7 nimble">
    <title>A New Game?</title>
    <p>This game is called <em>Nimble</em>. Move one coin as far as you like towards 0. Coins may
      jump, and share a square. The last move wins.</p>
    <claim position="3 3 nimble" mover="loses"/>
    <task kind="win" scaffold="none">Beat the computer.</task>
    <how>Choose a coin, then a square. To land on another coin, choose the dot above it.</how>
    <after>You put the coins together, and then copied. Where have you done that before?</after>
    <claim position="1 1 nimble" mover="loses"/>
    <easier kind="win" position="1 3 nimble" scaffold="none">Leave the computer a board on which you
      can copy its move.</easier>
  </step>

  <step id="unmask" position="3 4 5 nimble" teaches="disguise">
    <title>Behind the Mask</title>
    <p>There is not a stone in sight, and yet you have played this very game.</p>
    <task kind="choice" scaffold="none">Which game of Nim is it?</task>
    <option right="yes">Heaps of 3, 4 and 5</option>
    <reply>A coin on square 5 has 5 steps left, and a move uses up as many as you like.</reply>
    <option>One heap of 3, because there are three coins</option>
    <reply>No coin is ever taken away. What does a move use up?</reply>
    <option>One heap of 12, because 3 + 4 + 5 is 12</option>
    <reply>A single heap could go in one move. These coins need at least three.</reply>
    <after>Each coin is a <em>hidden heap</em>. Nimble is Nim <em>in disguise</em>.</after>
    <fact position="3 4 5 nimble" nim-sum="2"/>
    <task kind="winning-move" aids="on">Move a coin so that every group in the hidden heaps has a
      partner.</task>
    <how>Switch to <em>Unmasked</em> to see the groups.</how>
  </step>

  <step id="no-jumping" position="4 8 slide">
    <title>No Jumping</title>
    <p>Now the coins <em>slide</em>: none may pass another, or share its square. The heaps have found
      a new place to hide.</p>
    <claim position="4 5 slide" mover="loses"/>
    <task kind="win" scaffold="none">Beat the computer.</task>
    <after>You closed the gap, and kept it closed. Each time the front coin ran, you followed.</after>
    <task kind="choice" scaffold="none">Here is the start again. What is the hidden heap?</task>
    <option>The 4 empty squares in front of coin A</option>
    <reply>You won without using those up first. What did your first move empty?</reply>
    <option right="yes">The 3 empty squares between the coins</option>
    <reply>Coin B can shrink that gap to any size, just like a heap.</reply>
    <fact position="4 8 slide" nim-sum="3"/>
    <option>All 7 empty squares</option>
    <reply>Your first move left 4 of those in play, and still the computer was lost.</reply>
  </step>

  <step id="gaps" position="2 5 7 13 slide" aids="on">
    <title>Mind the Gaps</title>
    <p>With more coins, make couples, starting from the right. The gap inside each couple is a
      heap.</p>
    <claim position="2 5 7 10 slide" mover="loses"/>
    <task kind="winning-move">Find a winning move.</task>
    <after>Two equal gaps are two equal heaps.</after>
    <claim position="1 3 6 8 12 slide" mover="loses"/>
    <task kind="winning-move" position="1 3 6 8 14 slide">With five coins, coin A is on its own, and
      its gap reaches to the wall. Find a winning move.</task>
  </step>

  <step id="widening" position="1 6 8 11 slide" aids="on">
    <title>A Heap That Grows</title>
    <p>You left two gaps of 2. But the other player slid coin A from 3 to 1, and made its gap
      <em>wider</em>. No heap in Nim can do that!</p>
    <claim position="3 6 8 11 slide" mover="loses"/>
    <claim position="1 4 8 11 slide" mover="loses"/>
    <fact position="1 6 8 11 slide" winning-moves="1"/>
    <task kind="winning-move">Find the answer.</task>
    <after>The coin behind can always follow, and <em>take the widening back</em>. Coins only move
      towards the wall, so that trick soon runs out.</after>
  </step>

  <step id="challenge" position="3 7 10 14 16 slide" challenge="yes">
    <title>Challenge</title>
    <p>This time nothing is marked. Find the hidden heaps before you decide.</p>
    <task kind="win" fresh="yes" starts="choice">Choose who starts, and win.</task>
    <after>Two new games, and you needed no new secret. You only had to find the heaps.</after>
    <claim position="1 3 5 7 slide" mover="loses"/>
    <easier kind="win" position="1 3 5 9 slide" aids="on">The gaps are marked for you. Make them
      equal, and keep them so.</easier>
  </step>

  <notes minutes="10">
    <aim>Pupils find the Nim heaps that are hidden in two coin games, and win with them.</aim>
    <ask>In Nimble, two coins share a square. What are they as heaps?</ask>
    <answer>Two equal heaps. Whatever is done with one can be copied with the other.</answer>
    <ask>Why does it not help the loser to widen a gap?</ask>
    <answer>The coin behind slides the same distance, and the gap is as it was. Both coins are now
      nearer the wall, so this cannot go on for ever.</answer>
    <mistake>Making couples from the wall outwards. With an odd number of coins, that finds the
      wrong gaps.</mistake>
    <mistake>Subtracting the squares. Coins on 4 and 8 have a gap of 3, not 4.</mistake>
  </notes>
</lesson>
