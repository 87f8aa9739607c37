gtk_dep = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

app_sources = files(
  'compat/pd-compat.c',
  'compat/pd-file-chooser.c',
  'compat/pd-question.c',
  'compat/pd-shortcuts-window.c',
  'files/pd-autosave.c',
  'files/pd-exporter.c',
  'files/pd-keeper.c',
  'files/pd-opener.c',
  'files/pd-preview-window.c',
  'files/pd-recovery.c',
  'files/pd-shelf.c',
  'files/pd-transfer.c',
  'pd-application.c',
  'pd-chart.c',
  'pd-controls.c',
  'pd-examples-menu.c',
  'pd-explanation.c',
  'pd-fold.c',
  'pd-frame-hold.c',
  'pd-help-window.c',
  'pd-numbers-window.c',
  'pd-pane.c',
  'pd-pipeline.c',
  'pd-places.c',
  'pd-player.c',
  'pd-progress.c',
  'pd-runner.c',
  'pd-scroller.c',
  'pd-settings.c',
  'pd-shortcuts.c',
  'pd-stages.c',
  'pd-store.c',
  'pd-tabs.c',
  'pd-toasts.c',
  'pd-typed-number.c',
  'pd-widgets.c',
  'pd-window.c',
  'pd-wrap.c',
  'sidebars/pd-choice-row.c',
  'sidebars/pd-entry.c',
  'sidebars/pd-field-row.c',
)

subdir('sidebars/mines')
subdir('sidebars/dice')
subdir('sidebars/board')

app_lib = static_library('app', app_sources,
  dependencies: [config_dep, formats_dep, views_dep, gtk_dep],
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: '.',
  dependencies: [formats_dep, views_dep, gtk_dep],
)

app = executable('paydirt', 'main.c', resources,
  dependencies: app_dep,
  install: true,
  install_rpath: get_option('prefix') / get_option('libdir'),
)
