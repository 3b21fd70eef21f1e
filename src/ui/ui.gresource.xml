<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/nimsum">
    <file>style.css</file>
    <file>window.ui</file>
    <file>board/coach-card.ui</file>
    <file>board/table.ui</file>
    <file>learn/answer-bar.ui</file>
    <file>learn/lesson-list.ui</file>
    <file>learn/lesson-page.ui</file>
    <file>learn/task-view.ui</file>
    <file>learners/learners-dialog.ui</file>
    <file>play/new-game-dialog.ui</file>
    <file>play/play-page.ui</file>
    <file>play/position-editor.ui</file>
    <file>play/review-strip.ui</file>
    <file>play/seats-editor.ui</file>
    <file>practice/practice-page.ui</file>
    <file>practice/skill-list.ui</file>
  </gresource>
</gresources>
