<?xml version="1.0" encoding="UTF-8"?>
<lesson id="chomp" assumes="copying groups pairs">
  <title>The Poisoned Chocolate</title>
  <summary>Prove that you can win, without knowing how</summary>

  <step id="play" position="5 5 5 chomp">
    <title>Take a Bite</title>
    <p>This game is called <em>Chomp</em>. Pick a square, and eat the whole block from there to the
      bottom right.</p>
    <p>Nobody eats the poison square. Whoever is left with only that one loses.</p>
    <task kind="play">Play a game, and see how it ends.</task>
    <how>Click a square to see the whole bite, then press <em>Eat</em>.</how>
    <after>One bite can change several rows, so the rows are not Nim heaps. You need a new
      trick, or an old one in a new place.</after>
  </step>

  <step id="mirror" position="4 1 1 1 chomp">
    <title>Two Arms</title>
    <p>Some bars hide a game that you know. Look along the top row, and down the left column.</p>
    <claim position="4 1 1 1 chomp" mover="loses"/>
    <task kind="win" starts="computer">This bar has been eaten down to an L. Let the computer
      start, and beat it.</task>
    <after>The arms are two equal heaps. Whatever happens to one, you <em>mirror</em> in the
      other.</after>
    <claim position="5 1 1 1 1 chomp" mover="loses"/>
    <task kind="winning-move" position="5 5 5 5 5 chomp">Now you start, on a square bar. Find the
      bite that wins.</task>
    <after>From there you can mirror. The same bite wins every larger square bar too.</after>
    <fact position="5 5 5 5 5 chomp" winning-moves="1"/>
    <easier kind="winning-move" position="4 1 1 chomp" aids="on">One of these arms is longer. Make
      the move that lets you be the copycat.</easier>
  </step>

  <step id="step" position="3 3 chomp">
    <title>Two Rows</title>
    <p>Bite two long rows down to an L, and its arms will not be equal. You need another trick.</p>
    <claim position="3 1 chomp" mover="wins"/>
    <claim position="3 2 chomp" mover="loses"/>
    <task kind="win">Beat the computer.</task>
    <after>Your first bite left a <em>step</em>: the top row was one square longer than the
      other.</after>
    <fact position="3 3 chomp" winning-moves="1"/>
    <task kind="win" position="7 4 chomp" aids="on">Does that work on longer rows? Beat the computer
      again.</task>
    <after>Every bite spoils a step, and one bite makes a smaller one. The smallest step of all is
      the poison by itself.</after>
    <easier kind="winning-move" position="2 2 chomp" aids="on">Start smaller. This bar has only
      three bites: find the one that wins.</easier>
  </step>

  <step id="steal" position="7 7 7 7 chomp">
    <title>The Stolen Move</title>
    <p>Neither trick fits this bar. Yet you can prove that whoever starts can win it, without
      finding the move.</p>
    <p>Begin with the corner furthest from the poison. Take care: some sentences sound right, and are
      not.</p>
    <claim position="7 7 7 7 chomp" mover="wins"/>
    <claim position="3 3 2 chomp" mover="wins"/>
    <claim position="3 1 1 chomp" mover="loses"/>
    <claim position="3 2 chomp" mover="loses"/>
    <claim position="7 1 1 1 chomp" mover="wins"/>
    <claim position="7 chomp" mover="wins"/>
    <claim position="4 1 1 1 chomp" mover="loses"/>
    <task kind="argument">You start. Why can you win? Choose the next piece.</task>
    <option right="yes" position="7 7 7 7 chomp" leaves="7 7 7 6">Either eating only the corner
      wins, or there is a reply that beats it.</option>
    <reply>There are no draws. If it wins, you are done. If not, what do you know about the
      answer?</reply>
    <option position="3 3 3 chomp" leaves="3 3 2">Eating only the corner wins, whatever the size of
      the rectangle.</option>
    <reply>On this one, the other player would answer by leaving an L with equal arms.</reply>
    <option position="3 3 chomp" leaves="3 2">Eating only the corner is too small a bite ever to
      win.</option>
    <reply>On this bar it leaves a step, and wins.</reply>
    <option right="yes" position="7 7 7 6 chomp" leaves="7 7 4 4">Any answer leaves a bar that I
      could have left in one bite.</option>
    <reply>Here is one answer. Had the corner still been there, this bite would have eaten it too.
      How can you use that?</reply>
    <option position="7 7 7 6 chomp" leaves="7 7 7 5">Any answer leaves a bar that is a full
      rectangle again.</option>
    <reply>This answer does not.</reply>
    <option position="7 7 7 6 chomp" leaves="7 1 1 1">Any answer leaves a bar on which I can copy
      their bite.</option>
    <reply>This answer eats 17 squares, and only 10 are left.</reply>
    <option right="yes" position="7 7 7 7 chomp" leaves="7 7 4 4">If an answer wins, I make that
      bite as my first move.</option>
    <reply>You leave the very same bar, but now it is their turn. What have you proved?</reply>
    <option position="3 3 2 chomp" leaves="3 1 1">If an answer wins, I eat the corner and make that
      bite next.</option>
    <reply>It is their turn in between. Here they make the bite themselves, and win.</reply>
    <option right="yes" position="7 7 7 7 chomp">Either way, some first move wins, though I cannot
      say which.</option>
    <reply>It is the corner, or else an answer to the corner.</reply>
    <option position="7 7 7 7 chomp" leaves="7">Either way, I win, whichever first move I
      make.</option>
    <reply>After this one, the other player eats all but the poison.</reply>
    <option position="4 1 1 1 chomp">Either way, whoever starts can win, on a bar of any
      shape.</option>
    <reply>Whoever starts on this L gets copied. It has no square that every bite eats.</reply>
    <after>That is called <em>stealing a strategy</em>. It works on every rectangle of more than one
      square, and nobody knows a rule that gives the move for them all.</after>
  </step>

  <step id="challenge" position="6 6 4 4 2 1 chomp" challenge="yes">
    <title>Challenge</title>
    <p>A proof that names no move will not beat the Owl. But each of these two bars hides a trick
      that you know.</p>
    <claim position="6 1 1 1 1 1 chomp" mover="loses"/>
    <claim position="2 2 2 2 2 1 chomp" mover="loses"/>
    <task kind="win" fresh="yes">Beat the Owl.</task>
    <after>When the top row is as long as the left column, an L with equal arms is hiding there.
      When it is not, look for a step.</after>
    <task kind="win" position="2 2 2 2 2 1 chomp" starts="choice">Choose who starts, and win.</task>
    <after>A step works in two columns just as it does in two rows.</after>
    <easier kind="winning-move" position="3 3 2 chomp" aids="on">Look along the top row, and down
      the left column. Find a bite that wins.</easier>
  </step>

  <notes minutes="15">
    <aim>Pupils win Chomp on a square bar and on two rows, and prove that the first player can win
      any rectangle of more than one square, without finding the move.</aim>
    <ask>Who can win a bar of 100 rows of 100, and how?</ask>
    <answer>The first player. Eat from square 2 of row B, and then mirror each bite in the other
      arm.</answer>
    <ask>Who can win a bar of 100 rows of 101, and how?</ask>
    <answer>The first player, by the stolen move. But the argument does not say how.</answer>
    <ask>Why does the argument fail on an L?</ask>
    <answer>It needs a square that every bite eats. In an L, a bite in one arm leaves the other
      alone.</answer>
    <mistake>Thinking that the argument says to eat the corner. That is only imagined, and on a bar
      of 3 rows of 3 it loses.</mistake>
    <mistake>Making two rows equal, as with two heaps. In Chomp the top row has to be one square
      longer.</mistake>
    <claim position="4 4 chomp" mover="wins"/>
  </notes>
</lesson>
