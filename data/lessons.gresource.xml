<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nimsum">
    <file>lessons/pairing.xml</file>
    <file>lessons/powers-of-two.xml</file>
    <file>lessons/remainders.xml</file>
  </gresource>
</gresources>
