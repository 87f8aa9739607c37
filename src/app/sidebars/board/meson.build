app_sources += files(
  'pd-board-sidebar.c',
  'pd-deck-editor.c',
  'pd-rules-editor.c',
  'pd-rules-note.c',
  'pd-square-editor.c',
  'pd-squares-tab.c',
  'players/pd-player-card.c',
  'players/pd-players-editor.c',
  'players/pd-trade-side.c',
  'players/pd-trade-window.c',
)
