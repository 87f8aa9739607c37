pangocairo_dep = [dependency('pangocairo'), dependency('cairo-pdf'), dependency('cairo-svg')]

figure_lib = static_library('figure',
  'pd-arcs.c',
  'pd-bars.c',
  'pd-canvas.c',
  'pd-cells.c',
  'pd-extent.c',
  'pd-figure.c',
  'pd-gnuplot-run.c',
  'pd-gnuplot-script.c',
  'pd-highlight.c',
  'pd-layer.c',
  'pd-line.c',
  'pd-list.c',
  'pd-notes.c',
  'pd-panel.c',
  'pd-picture.c',
  'pd-rect.c',
  'pd-script.c',
  'pd-shapes.c',
  'pd-table.c',
  'pd-targets.c',
  'pd-text.c',
  'pd-theme.c',
  dependencies: [config_dep, gio_dep, math_dep, pangocairo_dep],
)

figure_dep = declare_dependency(
  link_with: figure_lib,
  include_directories: '.',
  dependencies: [gio_dep, math_dep, pangocairo_dep],
)
