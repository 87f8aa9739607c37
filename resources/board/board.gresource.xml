<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/paydirt">
    <file>board-sidebar.ui</file>
    <file>deck-editor.ui</file>
    <file>player-card.ui</file>
    <file>players-editor.ui</file>
    <file>rules-editor.ui</file>
    <file>rules-note.ui</file>
    <file>square-editor.ui</file>
    <file>square-row.ui</file>
    <file>squares-tab.ui</file>
    <file>trade-side.ui</file>
    <file>trade-window.ui</file>
  </gresource>
</gresources>
