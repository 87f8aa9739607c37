views_sources = files(
  'pd-answer.c',
  'pd-export.c',
  'pd-numbers.c',
  'pd-subject.c',
  'pd-timing.c',
  'pd-view-option.c',
  'pd-view.c',
)

subdir('mines')
subdir('dice')
subdir('board')

views_lib = static_library('views', views_sources,
  dependencies: [config_dep, model_dep, figure_dep],
)

views_dep = declare_dependency(
  link_with: views_lib,
  include_directories: '.',
  dependencies: [model_dep, figure_dep],
)
