<?xml version="1.0" encoding="UTF-8"?>
<lesson id="powers-of-two">
  <title>Powers of Two</title>
  <summary>Learn the rules, then find the groups hidden in every heap</summary>

  <step id="rules" position="3">
    <title>Take the Last Stone</title>
    <p>Nim is a game for two players. The stones lie in <em>heaps</em>. On your turn, pick one heap and
      take as many of its stones as you like, at least one.</p>
    <p><em>Whoever takes the last stone wins.</em></p>
    <claim position="3" mover="wins"/>
    <claim position="1 1" mover="loses"/>
    <task kind="win">Win by taking all three stones at once. Click the first stone: it and every stone
      after it are chosen. Then press <em>Take</em>.</task>
    <after>One heap is too easy. Next, try two.</after>
    <task kind="win" position="1 2">Beat the computer. You can take from heap A or heap B, but not
      from both in one turn.</task>
    <after>You left two single stones. The computer could take only one, so the last was
      yours.</after>
  </step>

  <step id="first-game" position="3 4 5">
    <title>A Real Game</title>
    <p>With three heaps, Nim gets hard. There is a way for you to win this game, but if you miss it
      even once, the computer will beat you.</p>
    <p>Do not worry about losing. Just play, and watch what it does.</p>
    <claim position="3 4 5" mover="wins"/>
    <task kind="play">Play one game to the end. It does not matter who wins.</task>
    <after>The computer is not lucky, and it does not try every move. It knows a secret, and you can
      learn it too. The secret starts with a new way to look at a heap.</after>
  </step>

  <step id="merge" position="6">
    <title>Groups That Join</title>
    <p>Put the game aside for a moment and look at one heap. Each stone starts in a <em>group</em>
      of its own.</p>
    <p>There is one rule: two groups of the <em>same size</em> can join to make one group.</p>
    <fact position="6" groups="4 2"/>
    <task kind="merge">Choose a group to join it to another of the same size. Keep going until no
      size repeats.</task>
    <after>A 4 and a 2 are different sizes, so they stay apart. In whatever order you join them, six
      stones always end up like this.</after>
  </step>

  <step id="doubling" position="11">
    <title>Bigger Groups</title>
    <p>Two 1s make a 2, and two 2s make a 4. Which size comes next? Could you ever make a group of 3,
      or of 6?</p>
    <task kind="merge">Join these groups until no size repeats, and watch which sizes turn up.</task>
    <after>Joining always doubles, so the only sizes are 1, 2, 4, 8, 16 and so on. These numbers are
      called the <em>powers of two</em>.</after>
  </step>

  <step id="split" position="13" teaches="groups">
    <title>A Quicker Way</title>
    <p>Every heap splits into powers of two (1, 2, 4, 8…) in exactly one way, with no size used
      twice.</p>
    <p>You can find it without any joining. Start with the <em>largest</em> group that fits. Then do
      the same with the stones that are left.</p>
    <task kind="split">Split 13 stones. Switch on the group sizes that you need, then press
      <em>Check</em>.</task>
    <task kind="split" position="10">Now split 10 stones.</task>
    <after>Once the largest group is out, too few stones are left to make that size again. That is why
      no size repeats.</after>
  </step>

  <step id="digits" position="5" view="groups" teaches="digits">
    <title>Have It or Not</title>
    <p>Now each size has its own column: the 4s, the 2s and the 1s. No size repeats, so each column
      asks just one question: does the heap have this group, or not?</p>
    <p>Write <em>1</em> for “have it” and <em>0</em> for “not”.</p>
    <fact position="5" groups="4 1"/>
    <task kind="digits">Press each digit to switch it between 0 and 1. Make them match this heap, then
      press <em>Check</em>.</task>
    <after>One 4, no 2, one 1. Writing numbers this way is called <em>binary</em>. It is how computers
      store them, and you have just done it.</after>
  </step>

  <step id="read" position="6" view="digits">
    <title>Reading the Digits</title>
    <p>It works backwards too. Where you see a <em>1</em>, the heap has the group named at the top of
      that column. Where you see a <em>0</em>, it does not.</p>
    <task kind="read">How many stones are in this heap?</task>
    <task kind="read" position="9">And how many are in this one?</task>
    <after>Stones, groups and digits are three pictures of the same heap. Use the buttons above the
      board to switch between them.</after>
  </step>

  <step id="break" position="6" view="groups">
    <title>Breaking a Group</title>
    <p>Taking stones changes a heap’s groups. Here, one click chooses one whole group.</p>
    <p>To take a different amount, use the − and + buttons. If you break into a group, the rest of it
      falls into smaller groups.</p>
    <task kind="leave" target="2">Take stones so that only a group of 2 is left.</task>
    <task kind="leave" position="8" target="5">Take stones so that a group of 4 and a group of 1 are
      left.</task>
    <after>A large group holds enough stones to make one of each smaller size, so you can trade it for
      whichever of those you need. In the next lesson, that trade wins games.</after>
  </step>
</lesson>
