<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nimsum">
    <file>lessons/all-heaps.xml</file>
    <file>lessons/counting.xml</file>
    <file>lessons/give-back.xml</file>
    <file>lessons/how-to-play.xml</file>
    <file>lessons/last-stone-loses.xml</file>
    <file>lessons/limits.xml</file>
    <file>lessons/more-players.xml</file>
    <file>lessons/nim-sum.xml</file>
    <file>lessons/pairing.xml</file>
    <file>lessons/powers-of-two.xml</file>
    <file>lessons/proof.xml</file>
    <file>lessons/putting-back.xml</file>
    <file>lessons/remainders.xml</file>
    <file>lessons/two-actions.xml</file>
    <file>lessons/two-heaps.xml</file>
    <file>lessons/work-backwards.xml</file>
  </gresource>
</gresources>
