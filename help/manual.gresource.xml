<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nimsum/manual">
    <file>disguise.page</file>
    <file>exploring.page</file>
    <file>games.page</file>
    <file>hints.page</file>
    <file>homework.page</file>
    <file>index.page</file>
    <file>keys.page</file>
    <file>learners.page</file>
    <file>learning.page</file>
    <file>lists.page</file>
    <file>marks.page</file>
    <file>pictures.page</file>
    <file>playing.page</file>
    <file>practice.page</file>
    <file>presenting.page</file>
    <file>puzzles.page</file>
    <file>week.page</file>
    <file>worksheets.page</file>
    <file>writing-lessons.page</file>
  </gresource>
</gresources>
